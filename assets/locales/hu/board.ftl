## The text and buttons of a board

button-back = Itt vagyok
button-resume = Folytatás
button-agree-to-end = Elég volt
turn-move = { $who } lép
turn-pawn = { $who } lép { $number ->
    [1] az
   *[other] a
} { $number }-{ $number ->
    [3] assal
   *[other] essel
}
turn-wizard = { $who } lép a { -wizard-val }
turn-push = { $who } betol egy lapkát
turn-push-briefly = { $who } tol
turn-no-choice = (kényszerlépés)
turn-computer = (gép)
board-progress = { $round }\. kör · még { $count } lapka van
board-order = A kezdési sorrendet eldöntő dobások (egyenlőségnél új dobás): { $rolls }
board-paused = **Szünet:** { $why }
board-closed = **Vége:** { $why }
board-is-here = Itt a tábla: { $link }
note-goal =
    .ffa = Indulj fel egy érméért, és hozd vissza a start mezőre (0. sor). { $goal ->
        [3] Három
       *[2] Két
    } érme kell a győzelemhez. A piros nyíl egy béka nyelve elé visz.
    .sprint = Indulj fel egy érméért. Az nyer, aki elsőként hoz vissza egyet a start mezőre (0. sor). A piros nyíl egy béka nyelve elé visz.
    .coop = Minden bábunak vissza kell hoznia egy érmét a start mezőre (0. sor). A piros nyíl egy béka nyelve elé visz.
note-paused = Bármelyik játékos folytathatja. Ha senki sem teszi, a játék { $when } lezárul.
note-away = { $count ->
    [one] { $names } távol van. A helyén a gép játszik, amíg nem koppint az **{ button-back }** gombra.
   *[other] { $names } távol vannak. A helyükön a gép játszik, amíg nem koppintanak az **{ button-back }** gombra.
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
button-undo = Vissza
board-undone = ↩️ { $who } visszavonta a lépést.

## Each of these must fit one line of a phone: about 34 letters, or 44 of small print.

board-opening = Sorrend: { $order }
board-paused-briefly = **Szünet**
board-closes = Lezárul { $when }.
brief =
    .goal = Indulj fel egy érméért, és hozd le a 0. sorba.
    .sprint = Nyer, aki elsőként hoz érmét a 0. sorba.
    .wizard = A nyilak most a fehér { -wizard-t } mozgatják.
    .paused = Bármelyik játékos folytathatja.
    .lapsed = Lejárt egy kérés a játék befejezésére.
brief-pawn = A nyilak most { $number ->
    [1] az
   *[other] a
} { $number }-{ $number ->
    [3] as
   *[other] es
} bábut mozgatják.
tip =
    .two-pawns = 💡 Két bábud van, körönként mindkettő lép.
    .other-pawn = 💡 Most a másik bábud jön. Ő is hozhat érmét.
    .wizard = 💡 A leghátsó játékos lép a { -wizard-val } is.
    .switch = 💡 A zöld középső gomb a { -wizard-ra } vált.
    .switch-back = 💡 A zöld középső gomb a bábudra vált.
    .alarm = 💡 Riadó: ami fölötted van, alád csúszik.
    .push = 💡 A lapkád felül kerül be, a padló lecsúszik.
    .red-arrow = 💡 A piros nyíl egy béka nyelve elé visz.
    .carry = 💡 Vidd le az érmét a 0. sorba.
    .plan = 💡 Vársz? A { button-plan } gombbal előre dönthetsz.
brief-more = Még { $count } dolog történt: lásd a Súgót.
brief-away = { $count ->
    [one] { $names } távol van.
   *[other] { $names } távol vannak.
}
brief-asked-to-end = { $count ->
    [one] { $names } befejezné a játékot.
   *[other] { $names } befejeznék a játékot.
}
