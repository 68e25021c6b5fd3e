## The daily puzzle

command-daily = napi
    .description = Oldd meg a mai egyperces fejtörőt, amely mindenkinek ugyanaz

button-daily-give-up = Feladom
button-daily-give-up-yes = Igen, feladom
button-daily-give-up-no = Játszom tovább
button-daily-restart = Elölről
button-daily-retry = Újra
button-daily-share = Megosztás
button-daily-solution = Tegnapi
button-daily-solution-yes = Feladom, mutasd
button-daily-solution-no = Előbb megoldom
button-daily-today = A mai fejtörő
button-daily-play = Jöhet a napi fejtörő

daily-heading = 🧩 **{ $date }** · Cél: { $par } kör · { $tries ->
    [1] Pontért
   *[other] { $tries }. próba
}
daily-heading-yesterday = 🧩 **Tegnapi fejtörő** · Cél: { $par } kör · { $tries ->
    [1] Pontért
   *[other] { $tries }. próba
}
daily-goal = A bábud: { $who }. Vidd le az érmét a 0. sorba.
daily-goal-no-coin = A bábud: { $who }. Vigyél egy érmét a 0. sorba.
daily-rounds-left = { $count ->
    [one] Utolsó kör
   *[other] Még { $count } kör
}
daily-cards = { $count } napkártya
daily-move = { $who } lép
daily-push = Told be a lapkát
daily-note-push = Válassz betűt: úgy fog állni a lapka.
daily-note-wizard = A { -wizard } is lép, aztán csúszik a padló.
daily-note-switch = A középső gombbal a { -wizard-ra } válthatsz.
daily-note-switch-back = A középső gombbal a bábudra válthatsz.
daily-short-hint =
    .hop = Tipp: egy békaugrás kell hozzá.
    .strip = Tipp: egy jól forgatott lapka kell hozzá.
    .rescue = Tipp: a { -wizard-nak } meg kell mentenie téged.
daily-news =
    .rescued = { $who } leesett, de a { -wizard } megmentette.
    .fell = { $who } beleesett egy lyukba.
    .eaten = { $who } egy béka gyomrában kötött ki.
    .stole = { $who } elvette a { -wizard } érméjét.
    .robbed = A { -wizard } elvette { $who } érméjét.
    .picked-up = { $who } felvett egy érmét. Irány a 0. sor!
    .warded = { $who } három kártyával elűzött egy békát.
    .paid = { $who } napkártyákért jutott át a békán.
    .forced-push = Betoltam egy lapkát: csak egyféleképp állhat.
    .forced-move = Megléptem az egyetlen lehetséges lépést.
daily-rolled = { $value ->
    [0] A dobás: 0, így nincs tolás.
   *[other] A dobás: { $value }.
}
daily-pushed = A lapka a helyére került.
daily-pushed-forced = Betoltam egy lapkát, amely csak egyféleképpen állhat.
daily-played-out = Ez volt az utolsó kör, a többit lejátszottam.
daily-forecast = A következő dobások: { $rolls }. A lapkák ebben a sorrendben jönnek. { $strips }
daily-strip = { $number }. lapka: { $tiles }.
daily-two-faces = { $face }; a másik oldalán: { $back }
daily-tile =
    .hole = lyuk ({ $column } oszlop)
    .sunstone = napkő ({ $column } oszlop)
    .frog-up = felfelé néző béka ({ $column } oszlop)
    .frog-down = lefelé néző béka ({ $column } oszlop)
    .frog-left = balra néző béka ({ $column } oszlop)
    .frog-right = jobbra néző béka ({ $column } oszlop)
daily-picture-over = Vége
daily-picture-forecast = Ez következik
daily-alt-row = { $row }. sor: { $tiles }.
daily-alt-coins = Az érmék helye: { $cells }.

daily-help-goal = A bábud: { $who }. **Vidd le vele az érmét a 0. sorba.** { $count ->
    [one] Ez az utolsó kör.
   *[other] Ezzel együtt még { $count } köröd van.
}
daily-help-goal-no-coin = A bábud: { $who }. **Nincs nála érme: lépj rá bármelyikre, és vidd le a 0. sorba.** { $count ->
    [one] Ez az utolsó kör.
   *[other] Ezzel együtt még { $count } köröd van.
}
daily-help-round = A bábu és a { -wizard } körönként egyszer lép, tetszőleges sorrendben. Ennek a körnek a végén a padló { $roll ->
    [0] nem mozdul.
    [one] egy sorral csúszik lejjebb.
   *[other] { $roll } sorral csúszik lejjebb.
}
daily-help-points = Csak az első próba ér pontot, és egyenesen hazafutni nem lesz elég. Ha { $par } kör alatt hazaérsz, { $most } pontot kapsz; ha később, akkor { $fewer } pontot.
daily-help-points-par-only = Csak az első próba ér pontot, és egyenesen hazafutni nem lesz elég. Ha hazaérsz, { $most } pontot kapsz.
daily-describe = { $rounds }. A bábud: { $who }, nála { $cards } van.

daily-give-up-confirm = **Feladod ezt a fejtörőt ({ $date })?** 0 pontot kapsz érte, és ezen a későbbi próbák sem változtatnak.
daily-give-up-streak = Ezzel megszakad a sorozatod is ({ $count } fejtörő).
daily-solution-confirm = **Ezt a fejtörőt ({ $date }) még befejezheted.** Ha megnézed a megoldását, azzal feladod, és 0 pontot kapsz.
daily-give-up-yesterday = Az a nap nem számít bele a sorozatodba.

daily-result =
    .par = ⭐ Hazaértél { $rounds } kör alatt: ez a legjobb!
    .solved = ✅ Hazaértél { $rounds } kör alatt. A cél { $par }.
    .missed = 🕳️ Elfogytak a lapkák.
    .gave-up = 🏳️ Feladtad.
daily-trick =
    .hop = **egy békaugrás**: a békáról elrugaszkodva messzebb jut a bábu
    .strip = **egy jól forgatott lapka**: azon múlik, mi csúszik alád, hogy hogyan tolod be
    .rescue = **egy mentés**: a leeső bábu elejti az érméjét, és helyet cserél a { -wizard-val }. Bármelyik érme jó
daily-hint = Tipp: a megoldás kulcsa { $trick }.
daily-trick-found = A megoldás kulcsa { $trick }.
daily-points = { $points } pont.
daily-points-stand = 1. próba: { $points } pont.
daily-streak = 🔥 { $current } (rekord: { $best })
daily-next = A következő fejtörő { $when } érkezik.
daily-share =
    .par = 🧩 { $who } hibátlanul oldotta meg a fejtörőt ({ $date })
    .solved = 🧩 { $who } megoldotta a fejtörőt ({ $date })
    .missed = 🧩 { $who } alulmaradt a fejtörővel szemben ({ $date })
daily-grid-legend =
    .par = jó úton
    .solved = kerülővel
    .missed = nincs hazaút

daily-solution-heading = 🧩 **Megoldás, { $date }** · Lépés: { $step }/{ $steps }
daily-solution-intro = { $par } kör alatt haza lehet érni. A megoldás kulcsa { $trick }.

daily-refusal =
    .unknown = Ez a gomb egyik fejtörődhöz sem tartozik.
    .expired = Ez a fejtörő lezárult.
    .stale = Azóta megváltozott az állás, így nem történt semmi. A `/booty { command-daily }` megmutatja, hol tartasz.
    .illegal = Ez a lépés itt nem szabályos.
    .try-over = Ez a próba véget ért. A `/booty { command-daily }` megmutatja, hogy sikerült.
    .first-try-open = Előbb fejezd be vagy add fel az első próbádat.
    .already-shared = Ezt az eredményt már megosztottad.
    .not-yet = A megoldás akkor látható, ha a fejtörő napja véget ért, UTC szerint éjfélkor.

## Past puzzles, played for no points

button-past-puzzles = Régi fejtörők
button-past-older = Régebbiek
button-past-newer = Újabbak
button-past-solution = Megoldás
button-past-for-points = Pontért játszom
button-past-another = Másikat kérek

past-intro = 🧩 **Régi fejtörők**
    Az elmúlt { $count } nap bármelyik fejtörőjével játszhatsz, ahányszor csak akarsz. Pont nem jár értük, és a sorozatodat sem érintik.
past-pick = Válassz napot
past-grade =
    .par = ⭐ A legkevesebb körből oldottad meg
    .solved = ✅ Megoldottad
    .missed = 🕳️ Ez kifogott rajtad
past-heading = 🧩 **{ $date }** · Cél: { $par } kör · Nem ér pontot
past-no-points = Régi fejtörőért nem jár pont.
past-still-scores = **Ennél a fejtörőnél ({ $date }) az első próbád még pontot érhet.** Fejezd be vagy add fel, utána szabadon gyakorolhatsz rajta.
