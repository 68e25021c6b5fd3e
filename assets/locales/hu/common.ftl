### Hungarian, in the order of the English files. Model-written, and not yet reviewed by a native speaker.
### No name, cell or number that varies takes a suffix or a/az, and a noun stays singular after a number.
### A colour that is written out takes the article: "a Kék".
### Private replies name commands in Hungarian. Public ones use the English names, which everybody has.

## Names and short texts that many features use, and the words in pictures

language = Magyar
    .formats = hu

game-title = Kazamata (Booty Hunter)

command-booty =
    .description = Kazamata (Booty Hunter): versenyfutás az érmékért a csúszó padlón

colour =
    .red = Piros
    .blue = Kék
    .green = Zöld
    .orange = Narancs
wizard = { -Wizard }
    .first = A { -wizard }
    .inside = a { -wizard }
    .emblem = { -wizard-emblem }
# Without the brackets, "Kék 2 érméjét" would be two coins.
numbered-pawn = { $name } { $number }-{ $number ->
    [3] as
   *[other] es
} bábuja
frogs = { $count ->
    [one] egy béka
   *[other] { $count } béka
}
round = { $round }. kör
page = Oldal: { $page }/{ $pages }
done = Kész.

button-rules = Szabályok
button-help = Súgó
button-stay = Maradok
button-previous = Előző
button-next = Tovább
pad-push = Válassz betűt

house-length =
    .short = Rövid kazamata
    .standard = Normál kazamata
    .long = Hosszú kazamata
house-die =
    .gentle = szelíd kocka
    .wild = vad kocka
house-strips =
    .all = 47 lapka
    .patterned = 36 lapka
house-pace =
    .live = döntésenként 90 másodperc
    .relaxed = döntésenként egy nap

picture-strips = lapka
picture-strips-left = lapka maradt
picture-floor-still = A padló áll
picture-floor-slides = Csúszik a padló
picture-push = Tolás
picture-push-if-alarm = Tolás?
picture-push-chance = { $faces }/{ $of }
alt-board = A kazamata, { $round }. kör, még { $count } lapka van hátra.
alt-describe = A teljes állás szövegesen: { button-help }, majd { button-describe }.
alt-pawn = { $who } itt áll: { $cell }.
alt-pawn-with-coin = { $who } érmét visz, és itt áll: { $cell }.
alt-pawn-home = { $who } hazaért.

outcome-ffa = { $count ->
    [0] Senki sem győzött
    [one] { $names } győzött!
   *[other] { $names } holtversenyben győzött!
}
outcome-coop-won = Győzött a csapat!
outcome-coop-lost = A kazamata győzött

level =
    .easy = könnyű
    .normal = közepes
    .hard = nehéz
    .master = mester
