## An onlooker takes over a computer's seat

button-take-seat = Beszállok
button-replace = { $name } helyére
seat-none = Ebben a játékban nincs helyed.
seat-offer = **Beszállsz egy gép helyére?**
seat-offer-terms = Értékszám és kitüntetés nem jár érte. A győzelem akkor a tiéd, ha a hely lépéseinek legalább felét te teszed meg.
seat-yours = Mostantól te vagy { $emblem }.

brief-joined = { $names } beszállt. Nincs értékszám.
brief-offers-seats = { $names }: jöhet néző? Lásd: { button-help }.
brief-unrated = Nincs értékszám: beszállhatnak a nézők.
note-joined = { $names } átvette egy gép helyét, ezért a játék nem megy értékszámra.
note-offers-seats = { $names } lemondana az értékszámról, hogy a nézők átvehessék a gépek helyét. Itt érthetsz egyet: **{ button-match-settings }**.

onlookers-now =
    .in = **A nézők** átvehetik egy gép helyét, ha senki sem ellenzi.
    .out = **A nézők** nem vehetik át a gépek helyét.
    .rated = **A nézők** átvehetik egy gép helyét, ha minden játékos egyetért. A játék ekkor nem megy értékszámra.
    .agreed = **A nézőket** te beengednéd, értékszám nélkül. Ez 3 kör után elévül, ha nem ért egyet mindenki.
button-onlookers =
    .in = Jöhetnek a nézők
    .out = Ne jöjjenek nézők

rated-opened = Nem számít az értékszámba: beszállhattak a nézők.
result-joined-late = { $name } (később szállt be)
rated-walkover = Nem volt valódi ellenfél, így ez nem számít bele a statisztika győzelmeibe.
result-joined-late-winner = { $name } (gép; { $holder } későn szállt be)
