## The position in words, and the text board

button-describe = Describe
describe-state = Round { $round }, { $count ->
    [one] 1 strip
   *[other] { $count } strips
} left. { $floor }. { $who } is to play.
describe-mover = { $who } is on { $cell } and can go:
describe-mover-with-coin = { $who } is on { $cell }, carrying a coin, and can go:
describe-move = { $direction } to { $cell }
describe-blocked = Blocked: { $directions }.
describe-push = The new strip can lie these ways:
describe-around = Around { $cell }, nearest first. Columns run from a in the west to e, and rows from home, 0, north to { $top }. Other cells are free floor.
describe-ring = { $steps ->
    [0] Here: { $things }.
    [one] 1 step away: { $things }.
   *[other] { $steps } steps away: { $things }.
}
describe-pawn = { $who }
describe-carrier = { $who } carrying a coin
describe-coins = { $count ->
    [one] coin
   *[other] { $count } coins
}
direction =
    .n = north
    .ne = north-east
    .e = east
    .se = south-east
    .s = south
    .sw = south-west
    .w = west
    .nw = north-west
tile =
    .hole = hole
    .sunstone = sunstone
    .frog-n = frog facing north
    .frog-s = frog facing south
    .frog-w = frog facing west
    .frog-e = frog facing east
would =
    .hop = a hop
    .pay = costs { $cards } sun cards
    .picked-up = picks up a coin
    .stole = steals { $victim }'s coin
    .sunstone = gains a sun card
    .banked = banks the coin
    .reach-coin = ends on a coin
    .warded = { $who } wards off a frog and ends on { $cell }
    .eaten = { $who } is eaten and ends on { $cell }
    .fell = { $who } falls
    .rescued = { $who } is rescued to { $cell }
    .sent-to-start = { $who } goes back to { $cell }
    .meet-hole = the next push brings a hole there
    .meet-tongue = the next push brings a tongue there
    .ended = the game ends
    .nothing = nobody is caught
standing-seat = { $who }: { $banked } banked, { $carried } carried, { $cards ->
    [one] 1 sun card
   *[other] { $cards } sun cards
}.
standing-wizard = Wizard: { $banked } banked, { $carried } carried.
text-board-legend = Pawns: { $pawns }, W wizard. `*` carries a coin, `$` coin, `o` hole, `s` sunstone, `^ v < >` frog and its tongue.
text-board-why = Give me the **{ $permission }** permission here to bring the pictures back.
