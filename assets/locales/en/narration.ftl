## What happened in a match

event-stepped = { $who } stepped to { $cell }.
event-hopped = { $who } hopped over { $over } to { $cell }.
event-stayed = { $who } is boxed in and stayed on { $cell }.
event-paid = That cost { $cards } sun cards, for meeting { $frogs ->
    [one] a frog
   *[other] { $frogs } frogs
} head-on.
event-picked-up = **{ $who } picked up a coin.**
event-stole = **{ $who } stole { $victim }'s coin!**
event-sunstone = { $who } got a sun card on { $cell }.
event-warded = **{ $who } warded off a frog** with three sun cards and stands on it at { $cell }.
event-eaten = **{ $who } was eaten by a frog** and came out at { $cell }.
event-eaten-to-start = **{ $who } was eaten by a frog** and is back at the start.
event-lost-coin = The coin stays on { $cell }.
event-banked = **{ $who } banked a coin!**
event-banked-and-done = **{ $who } banked a coin** and is home for good!
event-alarm =
    .pawns = 🚨 **The alarm is on:** at least three pawns are past row 2, so the floor now slides.
    .round = 🚨 **The alarm is on:** it is round 8, so the floor now slides.
event-rolled = { $value ->
    [0] { $who } rolled 0: the floor holds still.
    [one] { $who } rolled 1: one strip to push.
   *[other] { $who } rolled { $value }, which calls for { $value } strips.
}
event-pushed = { $who } pushed a strip in.
event-pushed-and-recycled = { $who } pushed a strip in, and the one that dropped out went under the pile.
event-fell = **{ $who } fell** into the hole on { $cell }.
event-wizard-fell = A hole opened under the { -wizard } on { $cell }.
event-rescued =
    .swap = The { -wizard } swapped places and **rescued { $who }**, now on { $cell }.
    .ring = The { -wizard }'s { -ring } **rescued { $who }**, now on { $cell }.
event-sent-to-start =
    .many-fell = { $who } is back at the start.
    .gave-ring = Without his { -ring }, the { -wizard } is back at the start.
event-hovered = The { -wizard } hovers over { $cell } on his { -ring }.
cause =
    .forced = (There was no other choice.)
    .timeout = (Time ran out, so a computer chose.)

# On the board, where each must fit one line of a phone with its names.
news =
    .stepped = { $who } stepped to { $cell }.
    .hopped = { $who } hopped to { $cell }.
    .stayed = { $who } was boxed in.
    .picked-up = { $who } picked up a coin.
    .stole = { $who } robbed { $victim }!
    .sunstone = { $who } got a sun card.
    .warded = { $who } warded off a frog.
    .eaten = { $who } was eaten.
    .fell = { $who } fell into a hole.
    .lost-coin = { $who } dropped a coin!
    .rescued = { $who } was rescued.
    .banked = { $who } banked a coin!
    .alarm = 🚨 Alarm! The floor now slides.
    .rolled = { $who } rolled { $value }.
    .pushed = { $who } pushed a strip.
    .timeout = { $who } ran out of time.
