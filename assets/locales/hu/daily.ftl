## The daily puzzle

command-daily = napi
    .description = Oldd meg a mai egyperces fejtörőt, amely mindenkinek ugyanaz

button-daily-give-up = Feladom
button-daily-restart = Elölről
button-daily-retry = Újra
button-daily-share = Megosztás
button-daily-solution = A tegnapi megoldás
button-daily-today = A mai fejtörő
button-daily-play = Jöhet a napi fejtörő

daily-heading = 🧩 **Napi fejtörő, { $date }** · Szintidő: { $par } kör · { $tries ->
    [1] Első próba
   *[other] { $tries }. próba
}
daily-goal = { $who } érjen a 0. sorba egy érmével. Egyenesen hazafutni nem lesz elég.
daily-rounds-left = { $count ->
    [one] Utolsó kör
   *[other] Még { $count } kör
}
daily-cards = { $count } napkártya
daily-push = Válaszd ki, hogyan tolod be a lapkát
daily-note-rules = Lépj a bábuval és a varázslóval (átugorhatják egymást), aztán a padló a következő dobás szerint csúszik le. Az első próba számít.
daily-note-switch = Ha a varázslóval kezdenél, koppints a zöld középső gombra.
daily-note-yesterday = Ez a tegnapi fejtörő. Fejezd be vagy add fel, és jön a mai.
daily-rolled = { $value ->
    [0] A dobás 0: nincs tolás.
   *[other] A dobás { $value }.
}
daily-pushed = A lapka a helyére került.
daily-pushed-forced = Betoltam egy lapkát, amely csak egyféleképpen állhat.
daily-played-out = Ez volt az utolsó kör, a többit lejátszottam.
daily-forecast = Következő dobások: { $rolls }. Lapkák: { $strips }.
daily-two-faces = { $face }; megfordítva: { $back }
daily-tile =
    .hole = lyuk { $column }
    .sunstone = napkő { $column }
    .frog-up = béka { $column } fel
    .frog-down = béka { $column } le
    .frog-left = béka { $column } balra
    .frog-right = béka { $column } jobbra
daily-picture-forecast = Ez következik
daily-alt-row = { $row }. sor: { $tiles }.
daily-alt-coins = Érmék: { $cells }.

daily-result =
    .par = ⭐ Hazaértél { $rounds } kör alatt: megvan a szintidő!
    .solved = ✅ Hazaértél { $rounds } kör alatt. { $par } kör is elég lehet.
    .missed = 🕳️ Elfogytak a lapkák.
    .gave-up = 🏳️ Feladtad.
daily-trick =
    .hop = **egy békaugrás**: a békáról elrugaszkodva messzebb jut a bábu
    .strip = **egy jól forgatott lapka**: az állásán múlik, mi csúszik alád
    .rescue = **egy mentés**: a leeső bábu elejti az érméjét, és helyet cserél a varázslóval, neked pedig bármelyik érme jó
daily-hint = Tipp: a kulcs { $trick }.
daily-trick-found = A trükk { $trick }.
daily-points = { $points } pont.
daily-points-stand = Az első próbád számít: { $points } pont.
daily-streak = 🔥 Sorozat: { $current } (rekord: { $best })
daily-next = Bármennyiszer újrapróbálhatod. Új fejtörő: { $when }.
daily-share =
    .par = 🧩 { $who } szintidőre megoldotta a napi fejtörőt ({ $date }) ⭐ Sorozat: { $streak }
    .solved = 🧩 { $who } megoldotta a napi fejtörőt ({ $date }) ✅ Sorozat: { $streak }
    .missed = 🧩 { $who } ezúttal alulmaradt a napi fejtörővel szemben ({ $date }) 🕳️

daily-solution-heading = 🧩 **Megoldás, { $date }** · Lépés: { $step }/{ $steps }
daily-solution-intro = Hazaút { $par } kör alatt. A trükk { $trick }.

daily-refusal =
    .unknown = Ez a gomb egyik fejtörődhöz sem tartozik. A mait így nyithatod meg: `/booty { command-daily }`.
    .expired = Ez a fejtörő lezárult. A mait így nyithatod meg: `/booty { command-daily }`.
    .stale = A fejtörő azóta továbbhaladt, így nem történt semmi. A `/booty { command-daily }` megmutatja, hol tartasz.
    .illegal = Ez a lépés itt nem szabályos.
    .try-over = Ez a próba véget ért. A `/booty { command-daily }` megmutatja, hogy sikerült.
    .first-try-open = Előbb fejezd be vagy add fel az első próbádat.
    .already-shared = Ezt az eredményt már megosztottad.
    .not-yet = A megoldás akkor látható, ha a fejtörő napja véget ért, UTC szerint éjfélkor.
