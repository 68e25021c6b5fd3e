## Lobbies and matches

command-new = új
    .description = Nyiss új játékot ebben a csatornában
command-board = tábla
    .description = Hozd le a táblát a beszélgetés aljára
command-leave = kilépés
    .description = Lépj ki a játékból; a helyedet a gép veszi át
command-end = befejezés
    .description = Fejezd be a játékot, ha a többiek is akarják, vagy ha moderátor vagy
option-mode = mód
    .description = Egymás ellen (alapból) vagy együtt
    .choice-ffa = Mindenki mindenki ellen
    .choice-coop = Csapatjáték
option-pace = tempó
    .description = Mennyi idő jut egy döntésre (alapból 90 másodperc)
    .choice-live = Élő: 90 másodperc
    .choice-relaxed = Ráérős: egy nap, értesítéssel
option-seats = helyek
    .description = Két játékosnál alapból két hely van, két-két bábuval, különben négy
    .choice-2 = Két hely, két-két bábuval
    .choice-4 = Négy hely
option-length = hossz
    .description = Milyen messze vannak az érmék (alapból normál)
    .choice-short = Rövid: a 7. sorig
    .choice-standard = Normál: a 8. sorig
    .choice-long = Hosszú: a 10. sorig
option-die = kocka
    .description = Milyen gyorsan csúszik a padló (alapból szelíd)
    .choice-gentle = Szelíd: 0 1 1 1 2 2
    .choice-wild = Vad: 0 1 1 2 2 3
option-recycle = visszaforgatás
    .description = Egymás ellen: 2-es vagy 3-as dobásnál egy lapka visszakerül a húzópakliba (alapból igen)
option-strips = lapkák
    .description = Mely lapkákból álljon a padló (alapból az összesből)
    .choice-all = Mind a 47
    .choice-patterned = A 36 mintás, békákkal és napkövekkel
option-computers = gépek
    .description = Milyen erősek a gépek (alapból közepesek); a váróteremben helyenként is állítható
    .choice-easy = Könnyű
    .choice-normal = Közepes
    .choice-hard = Nehéz

button-join = Beszállok
button-leave = Kiszállok
button-start = Indítás
button-every-seat = Minden bábuval én lépek
button-back = Visszajöttem
button-resume = Folytatás
button-agree-to-end = Fejezzük be
button-end-yes = Igen, legyen vége
button-end-no = Játsszunk tovább
button-rematch = Visszavágó

lobby-title =
    .ffa = Booty Hunter: mindenki mindenki ellen
    .coop = Booty Hunter: csapatjáték
lobby-goal =
    .ffa = Juss fel a kazamata tetejére, szerezz egy érmét, és vidd haza. Az győz, aki elsőként visz haza kettőt.
    .coop = Minden bábunak és a varázslónak is haza kell vinnie egy érmét, mielőtt elfogynak a lapkák.
lobby-host = { $name } (házigazda)
lobby-two-seats = Mindkét játékos két bábuval lép.
lobby-expires = Szállj be, vagy koppints egy színre. Ha semmi sem változik, a váróterem { $when } bezár.
lobby-closed = Ez a váróterem bezárt: { $why }. Újat így nyithatsz: `/booty new`.

turn-move = { $who } lép
turn-wizard = { $who } lép a varázslóval
turn-push = { $who } betol egy lapkát
turn-computer = (gép)
turn-forced = (nincs más lehetőség, ezért én lépek helyette)
board-progress = { $round }\. kör · még { $count } lapka van
board-order = A kezdési sorrendet eldöntő dobások (egyenlőségnél új dobás): { $rolls }
board-paused = **Szünet:** { $why }
board-closed = **Vége:** { $why }
board-is-here = Itt a tábla: { $link }
stop-reason =
    .all-away = mindenki távol van
    .unseen = nem tudtam megmutatni a táblát
    .removed = eltávolítottak a szerverről
    .paused-by-moderator = egy moderátor szünetelteti
    .idle = túl sokáig nem történt semmi
    .abandoned = mindenki kiszállt
    .agreed = a jelen lévő játékosok megegyeztek a befejezésben
    .moderator = egy moderátor leállította
    .cancelled = lefújták
    .channel-gone = törölték a csatornáját
    .ended-alone = egy játékos leállította, amikor más már nem játszott
note-goal =
    .ffa = Indulj fel egy érméért, és hozd vissza a start mezőre (0. sor). A piros nyíl egy béka nyelve elé visz.
    .coop = Minden bábunak vissza kell hoznia egy érmét a start mezőre (0. sor). A piros nyíl egy béka nyelve elé visz.
note-push = Válassz egy betűt: a lapka úgy kerül be felül, ahogy a képen annál a betűnél áll, a padló pedig lejjebb csúszik.
note-switch = Te vagy leghátul, így a varázslóval is te lépsz. Ha vele kezdenél, koppints a zöld középső gombra.
note-switch-back = A nyilak most a varázslót mozgatják. Ha a bábuddal kezdenél, koppints a zöld középső gombra.
note-wizard = A nyilak most a fehér varázslót mozgatják. Az egyedül leeső bábu helyet cserél vele.
note-paused = Bármelyik játékos folytathatja. Ha senki sem teszi, a játék { $when } lezárul.
note-away = { $count ->
    [one] { $names } távol van. A helyén a gép játszik, amíg nem koppint a **{ button-back }** gombra.
   *[other] { $names } távol vannak. A helyükön a gép játszik, amíg nem koppintanak a **{ button-back }** gombra.
}
note-asked-to-end = { $count ->
    [one] { $names } szeretné befejezni a játékot.
   *[other] { $names } szeretnék befejezni a játékot.
} A többiek eddig egyezhetnek bele: { $round }. kör vége.
note-away-paused = { $count ->
    [one] { $names } távol van: egymás után két döntést kihagyott.
   *[other] { $names } távol vannak: egymás után két döntést kihagytak.
}
note-request-lapsed = { $names } kérése a játék befejezésére lejárt.
reminder = ⏳ { $who }, te jössz! Ha nem lépsz, { $when } a gép lép helyetted. { $link }

lobby-computer = { $colour }: gép, { $level }
lobby-level-menu = Házigazda: állítsd be a gépek erejét
lobby-level-all = Minden gép: { $level }
lobby-level-one = { $colour }: { $level }
lobby-others-start = A házigazda már most indíthat, a többi játékos ettől kezdve: { $time }.

button-undo = Visszavonás
button-end-withdraw = Visszavonom
button-leave-yes = Igen, kilépek
board-undone = ↩️ { $who } visszavont egy lépést.

left-lobby = Kiléptél a váróteremből.
left-match = Kiléptél a játékból. Innentől a gép játszik helyetted.
left-and-closed = Kiléptél, és nem maradt senki, aki folytatná, így a játék lezárult.
end-confirm = Befejezed a játékot mindenki számára? Utána nem lehet folytatni.
end-confirm-asking = Kéred a játék befejezését? Akkor ér véget, ha minden jelen lévő játékos beleegyezik; addig megy tovább.
end-cancelled = A játék megy tovább.
end-asked = Kérted a játék befejezését. A többiek a tábla alatti gombbal egyezhetnek bele, legkésőbb eddig: { $round }. kör vége.
end-done = A játék véget ért.
end-cost = Ez a játék értékszámra megy. Ha idő előtt ér véget, senki értékszáma nem nő, aki pedig hátrányban van, azé csökkenhet.
end-withdrawn = Visszavontad a befejezési kérésedet.

refusal =
    .no-match = Ebben a csatornában nincs nyitott játék. Így indíthatsz egyet: `/booty { command-new }`.
    .unknown-match = Ez a gomb a csatorna egyik játékához sem tartozik.
    .channel-busy = Ebben a csatornában már van játék: { $link }
    .server-full = Ezen a szerveren nem lehet több nyitott játék. Előbb játsszatok végig vagy fejezzetek be egyet.
    .too-many-matches = Ennél több nyitott játékban nem lehetsz benne. Előbb játssz végig egyet, vagy lépj ki valamelyikből.
    .match-over = Ez a játék véget ért. Így indíthatsz újat: `/booty { command-new }`.
    .already-started = Ez a játék már elkezdődött.
    .not-started = Ez a játék még nem kezdődött el.
    .already-joined = Már benne vagy: { $link }
    .lobby-full = Minden hely foglalt.
    .colour-taken = Ez a szín már másé.
    .not-host = Ezt csak a házigazda teheti meg.
    .not-alone = Csak csapatjátékban lehet minden bábu a tiéd, és csak ha más nem szállt be.
    .not-playing = Ebben a játékban nincs helyed. Sajátot így indíthatsz: `/booty { command-new }`.
    .has-left = Kiléptél ebből a játékból, a helyeden a gép játszik.
    .is-away = A helyeden most a gép játszik. A **{ button-back }** gombbal veheted vissza a helyedet.
    .not-away = A helyed most is a tiéd.
    .paused = A játék szünetel. Koppints a **{ button-resume }** gombra.
    .old-board = A tábla azóta megváltozott, így nem történt semmi. Itt a mostani: { $link }
    .not-your-turn = Nem te jössz: { $who } következik.
    .illegal = Ez a lépés itt nem szabályos.
    .too-late-to-undo = Ezt nem lehet visszavonni. Egy lépést csak egyszer vonhatsz vissza, és csak addig, amíg más nem lépett, és nem volt dobás vagy lapkahúzás.
    .not-your-move = Csak a saját lépésedet vonhatod vissza.
    .rated = Értékszámra menő játékban és közös portyán nincs tipp.
    .not-a-run = Ez a játék nem közös portya.
    .run-has-no-seats = A közös portyán senkinek sincs saját helye: akkor szavazol, amikor kedved tartja.
    .not-moderator = Ezt csak moderátor teheti meg.
    .not-paused = A portya nem szünetel.
    .may-not-end = A játékot csak a játékosok vagy egy moderátor fejezheti be, a várótermet pedig csak a házigazda vagy egy moderátor zárhatja be.
    .already-asked = Már kérted a játék befejezését. A többieknek is bele kell egyezniük.
    .damaged-match = Ennek a játéknak megsérültek a mentett adatai, ezért félretettem. Így indíthatsz újat: `/booty { command-new }`.
    .host-starts = Egyelőre csak a házigazda indíthat. Ha nem tesz semmit, a váróteremben kiírt időponttól te is indíthatsz.
    .paused-by-moderator = A portyát egy moderátor szünetelteti, és csak moderátor folytathatja.
    .not-asked = Nincs érvényes kérésed a játék befejezésére.
leave-confirm = Kilépsz ebből az értékszámra menő játékból? A helyeden a gép játssza végig. Utolsónak számítasz, így ha már játszottál négy kört, csökkenhet az értékszámod.
leave-cancelled = Továbbra is játékban vagy.
rematch-joined = Benne vagy a visszavágóban: { $link }
