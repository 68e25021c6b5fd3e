## Reminders, leaving and ending

command-board = tábla
    .description = Hozd le a táblát a beszélgetés aljára
command-leave = kilépés
    .description = Lépj ki a játékból; a helyedet a gép veszi át
command-end = befejezés
    .description = Fejezd be a játékot, ha a többiek is akarják, vagy ha moderátor vagy
button-end-yes = Igen, legyen vége
button-end-no = Játsszunk tovább
stop-reason =
    .all-away = mindenki távol van
    .unseen = nem tudtam megmutatni a táblát
    .removed = eltávolítottak a szerverről
    .paused-by-moderator = egy szervező szünetelteti
    .idle = túl sokáig nem történt semmi
    .abandoned = mindenki kiszállt
    .agreed = a jelen lévő játékosok megegyeztek a befejezésben
    .moderator = egy moderátor leállította
    .organiser = egy szervező leállította
    .declined = nem fogadták el
    .cup-paused = szünetel a kupa
    .by-cup = a kupának már nem kellett ez a játék
    .settled = egy szervező döntötte el az asztal eredményét
    .replayed = egy szervező újrajátszatja ezt az asztalt
    .cup-called-off = lefújták a kupát
    .resigned = az egyik játékos feladta
    .out-of-time = az utolsó játékos ideje is lejárt
    .claimed = az utolsó ember kérte a győzelmet
    .cancelled = lefújták
    .channel-gone = törölték a csatornáját
    .no-first-move = az egyik játékos egyet sem lépett
    .ended-alone = egy játékos leállította, amikor más már nem játszott
    .banned = letiltották ezt a szervert
reminder = ⏳ { $who }, te jössz! Ha nem lépsz, { $when } a gép lép helyetted. { $link }
button-end-withdraw = Visszavonom
button-leave-yes = Igen, kilépek
left-lobby = Kiléptél a váróteremből.
left-match = Kiléptél a játékból. Innentől a gép játszik helyetted.
left-and-closed = Kiléptél, és nem maradt senki, aki folytatná, így a játék lezárult.
end-confirm = Befejezed a játékot mindenki számára? Utána nem lehet folytatni.
end-confirm-asking = Kéred a játék befejezését? Akkor ér véget, ha minden jelen lévő játékos beleegyezik; addig megy tovább.
end-cancelled = A játék megy tovább.
end-asked = Kérted a játék befejezését. A többiek a tábla alatti gombbal egyezhetnek bele, legkésőbb eddig: { $round }. kör vége.
end-done = A játék véget ért.
end-cost = Ez a játék értékszámra megy. Ha idő előtt ér véget, senki értékszáma nem nő, aki pedig hátrányban van, azé csökkenhet.
end-cost-ruling = Ha moderátor állítja le a játékot, senki értékszáma nem változik.
end-withdrawn = Visszavontad a befejezési kérésedet.
leave-confirm =
    .unrated = Kilépsz a játékból? A helyeden a gép játssza végig, és nem térhetsz vissza.
    .closes = Kilépsz a játékból? Más nincs benne, így lezárul, és nem lehet folytatni.
    .rated = Kilépsz ebből az értékszámra menő játékból? A helyeden a gép játssza végig. Utolsónak számítasz, így ha már játszottál négy kört, csökkenhet az értékszámod.
leave-cancelled = Továbbra is játékban vagy.
button-claim =
    .short = Győzelem
    .long = Kérem a győzelmet
claim-offer = Mindenki más kilépett vagy régóta távol van, így most győztesként zárhatod le a játékot.
claim-done = Megnyerted a játékot.
brief-left = { $names } { $count ->
    [one] kilépett,
   *[other] kiléptek,
} a gép folytatja.
brief-removed = Kizárták a kupából: { $names }.
brief-claim = { $names } egyedül maradt, és nyerhet.
note-left = { $count ->
    [one] { $names } kilépett, a helyén a gép játszik.
   *[other] { $names } kiléptek, a helyükön a gép játszik.
}
note-removed = { $names } helyén kizárás miatt a gép játszik.
note-claim = Más nem maradt, így { $names } a **{ button-claim.short }** gombbal győztesként lezárhatja a játékot, vagy tovább is játszhat.
