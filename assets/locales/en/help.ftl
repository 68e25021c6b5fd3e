## Help, Describe and hints

button-describe = Describe
describe-recent = What has just happened:
describe-progress = Round { $round }, { $count ->
    [one] 1 strip
   *[other] { $count } strips
} left. { $floor }.
describe-state =
    .turn = { $who } is to play.
    .substitute = A computer is to play for { $who }.
    .forced = The next action needs no vote, so I will play it.
    .vote = The channel votes on the next choice.
    .paused = The match is paused, so nobody can play. When it goes on, these are the choices.
describe-boxed-in = { $who } is boxed in on { $cell }, and as things stand can only stay put.
describe-mover = { $who } is on { $cell } and can go:
describe-mover-with-coin = { $who } is on { $cell }, carrying a coin, and can go:
describe-move = { $direction } to { $cell }
describe-blocked = Blocked: { $directions }.
describe-push = The new strip can lie these ways:
describe-around = **Around { $cell }, nearest first.** Columns run from a in the west to e, and rows from home, 0, north to { $top }. Other cells are free floor.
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
    .none = bare floor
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
    .eaten-with-coin = { $who } is eaten, drops the coin and ends on { $cell }
    .fell = { $who } falls
    .fell-with-coin = { $who } falls and drops the coin
    .hovered = { $who } hovers over { $cell }
    .alarm = the alarm goes off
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
standing-wizard = { -Wizard }: { $banked } banked, { $carried } carried.

button-hint = Hint

help-mover = { $count ->
    [0] { $who } can go in every direction.
   *[other] Where { $who } cannot go, and why:
}
obstacle =
    .opening = In round 1 every move goes forward.
    .edge = That leads off the board, at once or after a hop.
    .two-pawns = Two pawns in a row cannot be jumped.
    .hole = That ends in a hole.
    .facing-frog = Each frog that faces the move costs three sun cards to bounce on (in hand: { $cards }).
    .tongue = That lands at the tongue of the frog just bounced on, which takes three spare sun cards (in hand: { $cards }).
obstacle-for-wizard =
    .facing-frog = Bouncing on a frog that faces the move costs sun cards, which the { -wizard } cannot use.
    .tongue = Landing at the tongue of the frog just bounced on takes sun cards, which the { -wizard } cannot use.
help-wizard =
    .switch = { $who } began the round furthest back, so you move the { -wizard } too. Tap the green centre button to move him first.
    .switch-back = The arrows now move the { -wizard }. Tap the green centre button to move your pawn first.
    .theirs = { $who } began the round furthest back, so that player moves the { -wizard } too.
    .run = { $who } began the round furthest back, so the { -wizard } moves just before or after that pawn. The green centre button switches between them.
    .alone = The white { -wizard } is to move. A pawn that falls alone swaps places with him.
help-plan = While you wait, the arrows of your own board plan your next move and a second choice, in secret. The first that still ends as shown is played.
help-legend = In the picture, arrows mark the landings. Yellow is unsafe at the next push, and on red a frog strikes at once.

hint = **Hard would play { $choice }**: { $reason }.
alt-hint = The hinted choice, marked with a star: { $choice }
reason =
    .wins = it wins the game
    .shares-win = it ends the game with a share of the win
    .banks = it banks a coin
    .steals = it steals a coin
    .picks-up = stepping off the coin picks it up
    .reaches-coin = it ends on a coin, to be picked up with the next step
    .rides-frog = being eaten there only moves the pawn to a frog further down
    .despite-eaten = the pawn is eaten there, yet this came out best when hard looked ahead
    .despite-lost-coin = the pawn is eaten there and loses its coin, yet this came out best when hard looked ahead
    .wards = three sun cards ward off the frog, and the pawn ends up standing on it
    .sunstone = the sunstone gives a sun card, and three of those ward off a frog
    .hops-to-coins = the hop gains more than one step toward a coin
    .hops-home = the hop brings the coin more than one row nearer home
    .nears-coins = it is a step nearer a coin
    .nears-home = it brings the coin a row nearer home
    .safe = as things stand, the next push brings no hole or tongue to that cell
    .harms-rival = lying that way, the strip catches a rival
    .spares = lying that way, the strip catches no friendly pawn
    .holes-miss = its holes come down no column in which a friendly pawn then stands
    .holes-at-rival = it sends a hole down a column in which a rival then stands
    .only-choice = that pawn has no other move
    .best = this came out best when hard looked ahead
