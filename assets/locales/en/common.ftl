### Everything that players read, in Project Fluent's syntax. Discord's markdown works in all but buttons,
### commands and the words in pictures.

## Names and short texts that many features use, and the words in pictures

# The language's own name, and the locale that gives its dates, numbers and lists.
language = English
    .formats = en-GB

# The rulebook gives the game both names.
game-title = Booty Hunter: Kazamata

command-booty =
    .description = Play Booty Hunter: race up a sliding dungeon for coins

colour =
    .red = Red
    .blue = Blue
    .green = Green
    .orange = Orange
# As a label, at the start of a sentence, and inside one.
wizard = { -Wizard }
    .first = { -Wizard }
    .inside = { -Wizard }
    .emblem = { -wizard-emblem }
# When each seat has two pawns.
numbered-pawn = { $name }'s pawn { $number }
frogs = { $count ->
    [one] a frog
   *[other] { $count } frogs
}
round = Round { $round }
page = Page { $page } of { $pages }
done = Done.

button-rules = Rules
button-help = Help
button-stay = Stay put
button-previous = Back
button-next = Next
# Above the letters of the ways that a strip can lie.
pad-push = Pick a letter

house-length =
    .short = Short dungeon
    .standard = Standard dungeon
    .long = Long dungeon
house-die =
    .gentle = gentle die
    .wild = wild die
house-strips =
    .all = 47 strips
    .patterned = 36 strips
house-pace =
    .live = 90 seconds a decision
    .relaxed = a day a decision

picture-strips = { $count ->
    [one] strip
   *[other] strips
}
picture-strips-left = { $count ->
    [one] strip left
   *[other] strips left
}
picture-floor-still = Floor is still
picture-floor-slides = Floor slides
picture-push = Push
picture-push-if-alarm = If alarm
picture-push-chance = { $faces } in { $of }
alt-board = The dungeon in round { $round }, with { $count ->
    [one] 1 strip
   *[other] { $count } strips
} left.
alt-describe = For all of it in words, press { button-help } and then { button-describe }.
alt-pawn = { $who } is on { $cell }.
alt-pawn-with-coin = { $who } is on { $cell } with a coin.
alt-pawn-home = { $who } is home.

outcome-ffa = { $count ->
    [0] Nobody wins
    [one] { $names } wins!
   *[other] { $names } share the win!
}
outcome-coop-won = The team wins!
outcome-coop-lost = The dungeon wins

level =
    .easy = easy
    .normal = normal
    .hard = hard
    .master = master
