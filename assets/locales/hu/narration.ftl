## What happened in a match

event-stepped = { $who } ide lépett: { $cell }.
event-hopped = { $who } ide ugrott: { $cell } (ugródeszka: { $over }).
event-stayed = { $who } beszorult, itt maradt: { $cell }.
event-paid = Szembement egy békával, ennek { $cards } napkártya volt az ára.
event-picked-up = **{ $who } felvett egy érmét.**
event-stole = **{ $who } ellopta { $victim } érméjét!**
event-sunstone = { $who } napkártyát kapott itt: { $cell }.
event-warded = **{ $who } kivédett egy békát** három napkártyával, és most rajta áll: { $cell }.
event-eaten = **{ $who } egy béka szájában kötött ki**, és itt bukkant elő: { $cell }.
event-eaten-to-start = **{ $who } egy béka szájában kötött ki**, és visszakerült a start mezőre.
event-lost-coin = Az érme itt maradt: { $cell }.
event-banked = **{ $who } hazavitt egy érmét!**
event-banked-and-done = **{ $who } hazavitt egy érmét**, és végleg célba ért!
event-alarm =
    .pawns = 🚨 **Beindult a biztonsági rendszer:** három bábu elérte a 3. sort, mostantól csúszik a padló.
    .round = 🚨 **Beindult a biztonsági rendszer:** ez már a 8. kör, mostantól csúszik a padló.
event-rolled = { $value ->
    [0] { $who } nullát dobott: nincs tolás.
    [one] { $who } egyest dobott: egy tolás jön.
   *[other] { $who } dobása { $value }: { $value } tolás jön.
}
event-pushed = { $who } betolt egy lapkát.
event-pushed-and-recycled = { $who } betolt egy lapkát, a kieső pedig a húzópakli aljára került.
event-fell = **{ $who } lyukba esett** itt: { $cell }.
event-wizard-fell = Lyuk nyílt a varázsló alatt: { $cell }.
event-rescued =
    .swap = **{ $who } megmenekült:** helyet cserélt a varázslóval, új helye { $cell }.
    .ring = **{ $who } megmenekült** a varázsló karikáján, új helye { $cell }.
event-sent-to-start =
    .many-fell = { $who } visszakerült a start mezőre.
    .gave-ring = A varázsló a karikája nélkül visszakerült a start mezőre.
event-hovered = Ott lebeg tovább a karikáján.
cause =
    .forced = (Nem volt más lehetőség.)
    .timeout = (Lejárt az idő, a gép választott.)
