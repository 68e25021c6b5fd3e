## A player's or voter's private board

own-turn =
    .move = Te lépsz: { $who }
    .push = Te tolsz
    .briefly = Te jössz
own-board-waiting = Ez a tábla követi a játékot. Csak te látod.
own-vote = A szavazatod: { $choice }

own-board-changed = A tábla közben megváltozott, így nem történt semmi.
puzzle-moved-on = A feladvány közben továbblépett.
board-asleep =
    .title = 💤 **A táblád elaludt.**
    .why = A Discord egy koppintás után csak 14 percig engedi frissítenem.
    .until-tap = 💤 A tábla a következő koppintásig alszik.
button-board =
    .own = Táblám
    .back = Vissza a táblához
    .turn = Te jössz! Vissza a táblához
    .vote = Szavazz! Vissza a táblához
    .over = Vége: nézd meg az eredményt
    .asleep = 💤 Ébreszd fel a táblát
    .wake = Ébreszd fel
