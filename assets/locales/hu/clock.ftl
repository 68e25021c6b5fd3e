## The clock

option-clock = óra
    .description = Mindenki időkeretet kap, és kiesik, ha elfogy

clock-rule =
    .brief = óra: { $minutes } perc + döntésenként { $seconds } mp
    .whole = **Óra:** fejenként { $minutes } perc, és minden döntésért még { $seconds } másodperc.
    .limited = **Óra:** fejenként { $minutes } perc, és az első { $count } döntésed mindegyikéért még { $seconds } másodperc.
clock-stakes =
    .duel = Akinek elfogy, veszít. A megtervezett lépés nem fogyaszt időt.
    .seat = Akinek elfogy, annak a helyét a gép veszi át. A megtervezett lépés nem fogyaszt időt.
    .chat = Akinek elfogy, kiesik a játékból.

lobby-clock =
    .on = Játék órával
    .off = Játék óra nélkül
lobby-clock-menu =
    .levels = Házigazda: óra és gépek
    .removals = Házigazda: óra és játékosok
    .both = Házigazda: óra, gépek, játékosok

clock-conflict = Az `{ option-clock }` fejenként néhány percet ad, a ráérős `{ option-pace }` viszont döntésenként egy napot, így a kettő nem fér össze. Melyik legyen?
button-clock =
    .on = Órával
    .off = Ráérősen

chat-clock-note = Nincs értesítés és értékszám. Ha ez elgördül, így hozhatod vissza: `/booty { command-new }`.
clock-reminder = ⏳ { $who }, te jössz! Az időd { $when } lejár. { $link }
brief-out-of-time = { $names }: lejárt az idő.
note-out-of-time = { $count ->
    [one] { $names } kifutott az időből, a helyén a gép játszik.
   *[other] { $names } kifutottak az időből, a helyükön a gép játszik.
}

## Resigning

button-resign = Feladom
    .yes = Igen, feladom
resign-confirm =
    .unrated = **Feladod?** A párbaj azonnal véget ér, és elveszíted. Nem megy értékszámra.
    .rated = **Feladod?** A párbaj azonnal véget ér, és elveszíted. Ha már játszottál { $rounds } kört, csökkenhet az értékszámod.
    .ranked = **Feladod?** A játék azonnal véget ér, és vereségként számít a rangsorolt értékszámodba.
    .void = **Feladod?** Amíg nem lépett mindkét fél, a játék ezzel érvénytelen lesz, és lehet, hogy várnod kell a következőre. Utána már vereségnek számít.
    .ends-chat = **Feladod?** Ezzel mindkettőtöknek véget ér a játék, győztes nélkül.
resign-done = Feladtad.

conceded =
    .resigned = { $who } feladta ({ $round }. kör).
    .out-of-time = { $who } kifutott az időből ({ $round }. kör).
won-by =
    .resigned = { $outcome } (feladással)
    .out-of-time = { $outcome } (időtúllépéssel)
gave-up =
    .resigned = { $name } (feladta)
    .out-of-time = { $name } (lejárt az ideje)
history-gave-up =
    .resigned = feladta ({ $round }. kör)
    .out-of-time = lejárt az ideje
