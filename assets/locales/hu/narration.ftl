## What happened in a match

event-stepped = { $who } ide lépett: { $cell }.
event-hopped = { $who } átugrott { $over } fölött, és ide érkezett: { $cell }.
event-stayed = { $who } nem tudott lépni, ezért itt maradt: { $cell }.
event-paid = Ez { $cards } napkártyába került, mert { $frogs ->
    [one] egy béka
   *[other] { $frogs } béka
} szembenézett vele.
event-picked-up = **{ $who } felvett egy érmét.**
event-stole = **{ $who } ellopta { $victim } érméjét!**
event-sunstone = { $who } napkőre lépett ({ $cell }), és kapott egy napkártyát.
event-warded = **{ $who } kivédte egy béka támadását** három napkártyával, és most a békán áll ({ $cell }).
event-eaten = **{ $who } egy béka szájában kötött ki**, és itt bukkant elő: { $cell }.
event-eaten-to-start = **{ $who } egy béka szájában kötött ki**, és visszakerült a start mezőre.
event-lost-coin = Az érméje itt maradt: { $cell }.
event-banked = **{ $who } hazavitt egy érmét!**
event-banked-and-done = **{ $who } hazavitt egy érmét**, és ezzel célba ért!
event-alarm =
    .pawns = 🚨 **Beindult a biztonsági rendszer:** legalább három bábu elérte a 3. sort, mostantól csúszik a padló.
    .round = 🚨 **Beindult a biztonsági rendszer:** ez már a 8. kör, mostantól csúszik a padló.
event-rolled = { $value ->
    [0] { $who } nullát dobott: nincs tolás.
    [one] { $who } egyest dobott: ez egy tolás.
    [2] { $who } kettest dobott: ez két tolás.
    [3] { $who } hármast dobott: ez három tolás.
   *[other] { $who } dobása: { $value }.
}
event-pushed = { $who } betolt egy lapkát.
event-pushed-and-recycled = { $who } betolt egy lapkát, a kieső lapka pedig a húzópakli aljára került.
event-fell = **{ $who } beleesett egy lyukba** ({ $cell }).
event-wizard-fell = Lyuk nyílt a { -wizard } alatt ({ $cell }).
event-rescued =
    .swap = **{ $who } megmenekült:** helyet cserélt a { -wizard-val }, és ide került: { $cell }.
    .ring = **{ $who } megmenekült** a { -wizard } { -ring-on }, és ide került: { $cell }.
event-sent-to-start =
    .many-fell = { $who } visszakerült a start mezőre.
    .gave-ring = A { -wizard } a { -ring } nélkül visszakerült a start mezőre.
event-hovered = A { -wizard } a { -ring-on } lebeg a lyuk fölött ({ $cell }).
cause =
    .forced = (Nem volt más lehetőség.)
    .timeout = (Lejárt az idő, ezért a gép választott.)

news =
    .stepped = { $who } ide lépett: { $cell }.
    .hopped = { $who } ide ugrott: { $cell }.
    .stayed = { $who } beszorult.
    .picked-up = { $who } érmét vett fel.
    .stole = { $who } elvette { $victim } érméjét!
    .sunstone = { $who } napkártyát kapott.
    .warded = { $who } kivédett egy békát.
    .eaten = { $who } békaeledel lett.
    .fell = { $who } lyukba esett.
    .lost-coin = { $who } érmét vesztett!
    .rescued = { $who } megmenekült.
    .banked = { $who } érmét vitt haza!
    .alarm = 🚨 Riadó! Csúszik a padló.
    .rolled = { $who } dobása: { $value }.
    .pushed = { $who } betolt egy lapkát.
    .timeout = { $who } kifutott az időből.
