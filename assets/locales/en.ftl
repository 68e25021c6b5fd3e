### Everything that players read, in Project Fluent's syntax. Discord's markdown works in all but buttons,
### commands and the words in pictures.

# The language's own name, and the locale that gives its dates, numbers and lists.
language = English
    .formats = en-GB

## Commands. A message's value is the name that people type.

command-booty =
    .description = Play Booty Hunter: race up a sliding dungeon for coins
command-new = new
    .description = Open a match in this channel
command-board = board
    .description = Bring the board to the bottom of the chat
command-leave = leave
    .description = Leave the match; a computer takes your seat
command-end = end
    .description = End the match, if the players agree or you are a moderator
command-rules = rules
    .description = Read the rules, with pictures
command-export = export
    .description = Get this channel's last finished match as a file
command-pings = pings
    .description = Turn your turn pings and reminders off or on
command-settings = settings
    .description = Choose where and how this server plays (needs Manage Server)
command-forget-me = forget-me
    .description = Remove your data from this bot, on every server
command-run = run
    .description = Start a co-op run that the whole channel plays by voting
command-pause = pause
    .description = Pause this channel's community run, or resume it (moderators)
command-daily = daily
    .description = Play today's one-minute puzzle, the same for everybody
command-learn = learn
    .description = Learn the game by playing, in about a minute
command-leaderboard = leaderboard
    .description = Ratings, wins, co-op teams, community runs and the daily puzzle
command-stats = stats
    .description = Your matches, rating and mishaps on this server, or somebody else's
command-history = history
    .description = This server's past matches, each of which can be exported

option-mode = mode
    .description = Against each other (the default) or together
    .choice-ffa = Free-for-all
    .choice-coop = Co-op
option-pace = pace
    .description = How long each decision may take (live by default)
    .choice-live = Live: 90 seconds
    .choice-relaxed = Relaxed: a day, with a ping
option-seats = seats
    .description = By default two people get two pawns each, and any other number four seats
    .choice-2 = Two seats, two pawns each
    .choice-4 = Four seats
option-length = length
    .description = How far it is to the coins (standard by default)
    .choice-short = Short: to row 7
    .choice-standard = Standard: to row 8
    .choice-long = Long: to row 10
option-die = die
    .description = How fast the floor slides (gentle by default)
    .choice-gentle = Gentle: 0 1 1 1 2 2
    .choice-wild = Wild: 0 1 1 2 2 3
option-recycle = recycle
    .description = Free-for-all: a roll of 2 or 3 returns a strip to the pile (on by default)
option-strips = strips
    .description = Which strips make the floor (all by default)
    .choice-all = All 47
    .choice-patterned = The 36 with frogs and sunstones
option-computers = computers
    .description = How well the computers play (normal by default); the lobby can set each seat
    .choice-easy = Easy
    .choice-normal = Normal
    .choice-hard = Hard
option-enabled = enabled
    .description = Whether you are pinged; left out, it switches
option-allow = allow
    .description = Add a channel to those where matches may be opened
option-disallow = disallow
    .description = Take a channel off that list
option-reset = reset
    .description = Go back to the standard settings
option-vote = vote
    .description = The longest that a vote stays open (30 seconds by default)
    .choice-15 = 15 seconds
    .choice-30 = 30 seconds
    .choice-60 = 1 minute
    .choice-300 = 5 minutes
    .choice-1800 = 30 minutes
    .choice-3600 = 1 hour
    .choice-14400 = 4 hours
    .choice-43200 = 12 hours
option-role = role
    .description = A role to ping, also for a run under way; @everyone means none (moderators)
option-board = board
    .description = What to rank (rating by default)
    .choice-rating = Free-for-all rating
    .choice-wins = Wins
    .choice-teams = Co-op teams
    .choice-runs = Community runs
    .choice-daily = Daily puzzle
option-period = period
    .description = All time by default. Weeks begin on Monday, in UTC
    .choice-week = This week
    .choice-month = This month
    .choice-all = All time
option-scope = scope
    .description = This server (the default), or all servers that share their boards
    .choice-server = This server
    .choice-all = All servers
option-page = page
    .description = The page to open at
option-player = player
    .description = Whose records to show
option-share = share
    .description = Show this server's name, and its players' names and results, on the all-servers boards
option-language = language
    .description = The language of what the whole channel sees
    .choice-automatic = Automatic: follow the server's language

## Names

colour =
    .red = Red
    .blue = Blue
    .green = Green
    .orange = Orange
wizard = Wizard
# When each seat has two pawns.
numbered-pawn = { $colour } { $number }
computer = Computer
frogs = { $count ->
    [one] a frog
   *[other] { $count } frogs
}
round = Round { $round }
page = Page { $page } of { $pages }
done = Done.

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-every-seat = Play every seat
button-rules = Rules
button-help = Help
button-stay = Stay put
button-back = I'm back
button-resume = Resume
button-agree-to-end = Agree to end
button-end-yes = Yes, end it
button-end-no = Keep playing
button-forget-yes = Yes, forget me
button-forget-no = Keep my data
button-rematch = Rematch
button-thread = Play in a new thread
button-previous = Back
button-next = Next
# On an arrow that cannot be taken. As short as a cell's name, so that the pad stays square.
pad-blocked = no

## The lobby

lobby-title =
    .ffa = Booty Hunter: free-for-all
    .coop = Booty Hunter: co-op
lobby-goal =
    .ffa = Race up the dungeon, grab a coin and carry it home. The first to bank two wins.
    .coop = Every pawn and the wizard must carry one coin home before the floor runs out.
lobby-host = { $name } (host)
lobby-two-seats = Each player moves two pawns.
lobby-expires = Join, or tap a colour, to take a seat. The host can start at any time; otherwise this closes { $when }.
lobby-closed = This lobby is closed: { $why }. Open another with `/booty new`.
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
house-recycle = recycling
house-pace =
    .live = 90 seconds a decision
    .relaxed = a day a decision
thread-offer = Or play your own match in a thread.
thread-opened = Your lobby is waiting in { $channel }.
thread-already = You have already opened that thread.
thread-impossible = I cannot start a thread here. Make one yourself and use `/booty new` in it.
channel-not-allowed = This server plays Booty Hunter in { $channels }.

## The board

# It begins a line, where Discord would take "3. " for a list.
board-progress = Round { $round } · { $count ->
    [one] 1 strip left
   *[other] { $count } strips left
}
turn-move = { $who } to move
turn-wizard = { $who } to move the wizard
turn-push = { $who } to push a strip
turn-computer = (computer)
turn-forced = (no choice, so I will play it)
board-order = Roll for order (ties roll again): { $rolls }
board-paused = **Paused:** { $why }
board-closed = **Ended:** { $why }
board-blocked = I cannot update the board here, so it may be out of date. If this thread is locked, a moderator can unlock it, and the board will catch up by itself.
board-is-here = The board is here: { $link }
stop-reason =
    .all-away = everyone is away
    .unseen = I could not show the board
    .removed = I was removed from the server
    .paused-by-moderator = a moderator called a break
    .idle = nobody came
    .abandoned = everyone left
    .agreed = the players agreed to stop
    .moderator = a moderator stopped it
    .cancelled = it was called off
    .channel-gone = its channel was deleted
note-goal =
    .ffa = Head up for a coin, then bring it back to row 0. A red arrow ends at a frog's tongue.
    .coop = Each pawn fetches one coin and brings it back to row 0. A red arrow ends at a frog's tongue.
note-push = Pick a letter from the picture. That strip goes in at the top, and the floor slides down.
note-switch = You are furthest back, so you move the wizard too. Tap the green centre button to move him first.
note-switch-back = The arrows now move the wizard. Tap the green centre button to move your pawn first.
note-wizard = The arrows now move the white wizard. A pawn that falls alone swaps places with him.
note-paused = Any player can resume. Otherwise the match closes { $when }.
note-away = { $count ->
    [one] { $names } is away, so a computer holds the seat.
   *[other] { $names } are away, so computers hold their seats.
}
note-asked-to-end = { $count ->
    [one] { $names } wants to end the match.
   *[other] { $names } want to end the match.
}
reminder = ⏳ { $who }, it is your turn. A computer takes it { $when }. { $link }

## What happened

event-stepped = { $who } stepped to { $cell }.
event-hopped = { $who } hopped over { $over } to { $cell }.
event-stayed = { $who } is boxed in and stayed on { $cell }.
event-paid = That cost { $cards } sun cards, for meeting a frog head-on.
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
    .pawns = 🚨 **The alarm is on:** three pawns are past row 2, so the floor now slides.
    .round = 🚨 **The alarm is on:** it is round 8, so the floor now slides.
event-rolled = { $value ->
    [0] { $who } rolled 0: the floor holds still.
    [one] { $who } rolled 1: one strip to push.
   *[other] { $who } rolled { $value }: { $value } strips to push.
}
event-pushed = { $who } pushed a strip in.
event-pushed-and-recycled = { $who } pushed a strip in, and the one that dropped out went under the pile.
event-fell = **{ $who } fell** into the hole on { $cell }.
event-wizard-fell = A hole opened under the wizard on { $cell }.
event-rescued =
    .swap = The wizard swapped places and **rescued { $who }**, now on { $cell }.
    .ring = The wizard's ring **rescued { $who }**, now on { $cell }.
event-sent-to-start =
    .many-fell = { $who } is back at the start.
    .gave-ring = Without his ring, the wizard is back at the start.
event-hovered = He hovers there on his ring.
cause =
    .forced = (There was no other choice.)
    .timeout = (Time ran out, so a computer chose.)

## Pictures and their alt text

picture-strips-left = { $count ->
    [one] strip left
   *[other] strips left
}
picture-floor-still = Floor is still
picture-floor-slides = Floor slides
picture-push = Choose how it lies
alt-board = The dungeon in round { $round }, with { $count ->
    [one] 1 strip
   *[other] { $count } strips
} left.
alt-pawn = { $who } is on { $cell }.
alt-pawn-with-coin = { $who } is on { $cell } with a coin.
alt-pawn-home = { $who } is home.

## The result

outcome-ffa = { $count ->
    [0] Nobody wins
    [one] { $names } wins!
   *[other] { $names } share the win!
}
outcome-coop-won = The team wins!
outcome-coop-lost = The dungeon wins
result-ffa =
    .coins = Two coins banked, in round { $round }.
    .time = The strips ran out in round { $round }, so coins banked decide, then coins carried.
result-coop =
    .coins = All five coins came home in round { $round }, with { $strips ->
        [one] 1 strip
       *[other] { $strips } strips
    } to spare.
    .time = The strips ran out in round { $round }, with { $banked } of the 5 coins home.
result-ended = Match ended
result-ended-why = In round { $round }, { $why }.
result-seat = { $colour }: { $name }, { $banked } banked{ $carried ->
    [0] {""}
   *[other] , { $carried } carried
}
result-left = { $name } (left)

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

## Computer players, help, hints and undo

level =
    .easy = easy
    .normal = normal
    .hard = hard
lobby-computer = { $colour }: computer, { $level }
lobby-level-menu = Host: set the computers' level
lobby-level-all = Every computer: { $level }
lobby-level-one = { $colour }: { $level }

button-hint = Hint
button-undo = Undo
button-dangers = What does the next push bring?
board-undone = ↩️ { $who } took a move back.

help-mover = { $count ->
    [0] { $who } can go in every direction.
   *[other] Where { $who } cannot go, and why:
}
obstacle =
    .opening = In round 1 every move goes forward.
    .edge = That leads off the board.
    .two-pawns = Two pawns in a row cannot be jumped.
    .hole = That ends in a hole.
    .facing-frog = Each frog that faces the move costs three sun cards to bounce on (in hand: { $cards }).
    .tongue = That lands at the tongue of the frog just bounced on, which takes three spare sun cards (in hand: { $cards }).
help-push = **A strip is to be pushed.** It goes in at the top, lying as one of the lettered ways in the picture, and the whole floor slides down a row. Pawns and coins stay where they are.
help-legend = In the picture, a pale cell is a landing, a striped cell is in reach of a tongue, and a half coin is one that is being carried.
dangers = { $count ->
    [0] Nothing in view becomes dangerous with the next push.
   *[other] The next push makes these cells dangerous.
}
    .hole = Holes: { $cells }.
    .tongue = Tongues: { $cells }.
dangers-note = The new strip can add dangers in the top two rows, and a pawn that steps onto or off a frog changes this.
dangers-note-still = The alarm is off, so the floor does not slide yet. The new strip can add dangers in the top two rows.

hint = **Hard would play { $choice }**: { $reason }.
hint-switch = Tap the green centre button first, to switch between your pawn and the wizard.
reason =
    .wins = it wins the game
    .banks = it banks a coin
    .steals = it steals a coin
    .picks-up = stepping off the coin picks it up
    .reaches-coin = it ends on a coin, to be picked up with the next step
    .rides-frog = being eaten there only moves the pawn to a frog further down
    .wards = three sun cards ward off the frog, and the pawn ends up standing on it
    .escapes-hole = the next push would open a hole where the pawn stands, and brings none to the new cell
    .escapes-tongue = the next push would bring a tongue to where the pawn stands, and as things stand brings none to the new cell
    .sunstone = the sunstone gives a sun card, and three of those ward off a frog
    .hops-to-coins = the hop gains more than one step toward a coin
    .hops-home = the hop brings the coin more than one row nearer home
    .nears-coins = it is a step nearer a coin
    .nears-home = it brings the coin a row nearer home
    .safe = as things stand, the next push brings no hole or tongue to that cell
    .harms-rival = lying that way, the strip catches a rival that another way would miss
    .spares = lying another way, the strip would catch a pawn on your side
    .holes-miss = its holes come down none of the columns in which your side stands
    .holes-at-rival = it sends a hole down a column in which a rival stands
    .best = nothing gains at once, and this came out best when hard looked ahead

## Community runs

run-task = { $count ->
    [0] Vote: how does the strip lie?
    [one] Vote: move { $first }
   *[other] Vote: move { $first } or { $second }
}
run-asleep = Anyone can tap to vote. The clock starts with the next vote.
run-gathering = This vote stays open while people gather. A tie goes to the choice with the oldest vote.
run-how = It closes early once most recent voters agree. A tie goes to the choice with the oldest vote.
run-paused = Unless it is resumed, the run closes { $when }.
run-about = Community run · { $time } a vote · { $voters ->
    [0] nobody has voted yet
    [one] 1 voter
   *[other] { $voters } voters
}
run-welcome =
    You are in, and your vote is counted. { $choice }
    Tap again to change it while the vote is open. From now on your votes show only in the tally. Together you must bring a coin home with each pawn and the wizard before the strips run out.
run-too-late = That vote had just closed. The next one waits for you too.
run-role = This run now pings { $role }.
run-no-role = This run now pings nobody.
run-did-pause = The run is paused. Use `/booty pause` again to resume it.
run-did-resume = The run goes on.
run-credits = { $count ->
    [0] Nobody voted.
   *[other] **Played by** { $names }.
}
run-voter = { $name } ({ $ballots })
run-others = { $count ->
    [one] 1 other
   *[other] { $count } others
}

## Leaving, ending and other replies

left-lobby = You have left the lobby.
left-match = You have left the match. A computer plays your seat from here.
left-and-closed = You were the last one in, so the match is closed.
end-confirm = End this match for everyone? It cannot be resumed.
end-confirm-asking = Ask to end this match? It ends once every player has agreed, and goes on until then.
end-cancelled = The match goes on.
end-asked = You have asked to end the match. The others can agree with the button under the board.
end-done = The match has ended.
export-none = No match has been played to its end in this channel yet. A running match is not exported, since its pile is secret.
export-here = Here is the match: its first position and every action. `booty-hunter referee` and `booty-hunter render` read this file.
pings-on = Pings are on: for each relaxed turn, and when your time is nearly up.
pings-off = Pings are off, on every server. Deadlines still run. Use `/booty pings` again to turn them on.
forget-confirm = Remove your name, your Discord id and all your records from this bot, on every server? You leave your open matches, and past ones stay for the others without your name. This cannot be undone.
forget-cancelled = Nothing was removed.
forget-done = Your data is gone. Messages already posted in Discord stay there until somebody deletes them.
settings-title = Booty Hunter on this server
settings-channels = { $count ->
    [0] **Channels:** any
   *[other] **Channels:** { $channels }, and their threads
}
settings-defaults = **New matches:** { $rules }
settings-sharing = **All-servers boards:** taking part as { $name }
settings-not-sharing = **All-servers boards:** not taking part
settings-language =
    .automatic = **Language in the channel:** follows the server's
    .chosen = **Language in the channel:** { $name }
settings-how = Change these with the options of `/booty settings`. Whoever opens a match can still choose other rules for it.
settings-not-manager = Only people with the **Manage Server** permission can use the settings.
settings-too-many-channels = At most { $most } channels can be listed. Take one off first.

## Refusals and errors

refusal =
    .no-match = No match is open in this channel. Start one with `/booty new`.
    .unknown-match = That button belongs to no match in this channel.
    .channel-busy = This channel already has a match: { $link }
    .server-full = This server has as many open matches as it may. Finish or end one first.
    .too-many-matches = You are in as many open matches as one person may be. Finish or leave one first.
    .match-over = That match is over. Start another with `/booty new`.
    .already-started = That match has already started.
    .not-started = That match has not started yet.
    .already-joined = You are already in. The host starts the match.
    .lobby-full = Every seat is taken.
    .colour-taken = Somebody else has that colour.
    .not-host = Only the host can do that.
    .not-alone = You can play every seat only in co-op, when nobody else has joined.
    .not-playing = You have no seat in this match. Use `/booty new` to play one of your own.
    .has-left = You left this match, so a computer has your seat.
    .is-away = A computer is holding your seat. Tap **I'm back** to take it again.
    .not-away = Your seat is already yours.
    .paused = The match is paused. Tap **Resume** to go on.
    .old-board = The board has changed since that button, so nothing happened. Here it is now: { $link }
    .not-your-turn = It is not your turn: { $who } is to play.
    .illegal = That is not a legal move here.
    .too-late-to-undo = That cannot be undone. You can take a move back once, and only until somebody else acts or something is rolled or drawn.
    .not-your-move = You can undo only your own move.
    .rated = There are no hints in a rated match or a community run.
    .not-a-run = This match is not a community run.
    .run-has-no-seats = Nobody holds a seat in a community run: vote when you like, and stop when you like.
    .not-moderator = Only a moderator can do that.
    .not-paused = The run is not paused.
    .may-not-end = Only the players or a moderator can end a match, and only the host or a moderator a lobby.
    .already-asked = You have already asked to end the match. The other players must agree too.
missing-permissions = I need the { $names } { $count ->
    [one] permission
   *[other] permissions
} in this channel to keep a board up to date. Somebody who manages the server can give me { $count ->
    [one] it
   *[other] them
}.
permission =
    .ViewChannel = View Channel
    .SendMessages = Send Messages
    .SendMessagesInThreads = Send Messages in Threads
    .AttachFiles = Attach Files
    .ReadMessageHistory = Read Message History
    .CreatePublicThreads = Create Public Threads
error-unknown-button = I do not know that button, so nothing happened.
error-unknown-command = I do not know that command. Restart Discord to get the current list.
error-bad-option = That is not one of the choices for `{ $option }`.
error-not-in-server = Booty Hunter is played in a server's channels.
error-too-fast = That is more than { $clicks } clicks in { $seconds } seconds. Wait a moment and try again.
error-restarting = I am restarting. Nothing is lost: try again in a moment.
error-storage = I cannot reach my database just now, so that was probably not saved. Nothing is lost: try again in a moment.
error-unexpected = Something went wrong on my side. If it happens again, give the bot's host this id: `{ $id }`

## The rules pages

rules-goal =
    Coins lie at the top of the dungeon. Fetch one and carry it back to row 0 to **bank** it.
    - **Free-for-all:** the first to bank two wins.
    - **Co-op:** all four pawns and the wizard must each bank one.
    The game also ends when the pile of floor strips runs out: then the most coins win, and a co-op team loses.
    .title = The goal
    .alt = Before and after: one pawn takes a coin from the top row, and another banks one in row 0.
rules-moving =
    On your turn you must move, one cell in any of eight directions. In round 1 you go forward.
    - A pawn in your way is **jumped**, but not two in a row.
    - You cannot step into a **hole**, unless a coin covers it.
    Each arrow names the cell where you would land.
    .title = Step and jump
    .alt = Before and after: the cells that a pawn can reach, and its jump over another pawn.
rules-frogs =
    Move onto a frog and you **bounce** straight on, which is the quick way to travel. You cannot bounce on one that faces you, or land at the tongue of the one you bounced on.
    End up at a **red tongue** and you are eaten: you drop your coin and come out at the next frog down that column, or at the start. A frog with a pawn on it is harmless.
    .title = Frogs
    .alt = Before and after: a pawn steps in front of a tongue, is eaten and is back at the start.
rules-sunstones =
    Land on a yellow sunstone to get a **sun card**.
    Three cards save you from a frog's strike: they are spent, and you stand on the frog. Three also pay for bouncing on a frog that faces you.
    .title = Sunstones
    .alt = A pawn lands on a sunstone, and three sun cards ward off a frog.
rules-floor =
    Once three pawns reach row 3, or after round 8, the **alarm** goes off. From then on a die is rolled after each round, and that many strips are pushed in at the top.
    The floor slides **down** while pawns and coins stay put. Look at the cells above you: they are coming. A hole that arrives under you drops you, and a tongue that arrives strikes. Rows 0 and 1 are always safe.
    .title = The floor slides
    .alt = Before and after a push: holes slide under two pawns, and both go back to the start.
rules-wizard =
    The white wizard belongs to nobody. Whoever is **last** moves him, just before or after their own pawn.
    When **one** pawn falls, it swaps places with him, so where he stands matters. When two or more fall at once, they all go back to the start.
    .title = The wizard
    .alt = A falling pawn swaps places with the wizard, who hovers on his ring.
rules-coins =
    Step onto a coin, and you take it when you **step off**. A pawn carries one at a time, and drops it if it falls or is eaten.
    In free-for-all, **jump over** a rival who carries a coin to steal it.
    .title = Coins and theft
    .alt = One pawn picks up a coin, and another steals one by jumping its carrier.

## The tutorial. A lesson has a goal (or one for each of its parts), what it taught, nudges after a miss, and the
## scenery of its first picture as alt text.

button-learn = Learn in a minute
button-learn-skip = Skip
button-learn-retry = Try again
button-learn-next = Next: { $title }
button-learn-match = Play a real match

learn-heading = **{ $title }** · { $bar } { $number }/{ $count }
learn-you = You
learn-progress = Lesson { $number } of { $count }
learn-stale = That button is not part of the lesson now, so nothing happened.
learn-closing = **Fetch a coin from the top and carry it home to row 0.** The first to bank two wins. Ready to try it against easy computer players?

learn-moving =
    .title = Step and jump
    .goal-step = You are ❤️ Red, hunting coins. Tap an arrow to step next to 🔷 Blue.
    .goal-closer = No jump reaches a coin from here. Take one more step, to a cell next to 🔷 Blue.
    .goal-jump = Now jump to a coin: tap the arrow that points at 🔷 Blue.
    .learnt = Each turn, step one cell any way or jump a pawn. Holes block you.
    .nudge = Get next to Blue in two steps at most, then tap the arrow that points at Blue.
    .alt = Row 2 is all holes but for c2. Coins lie on b3, c3 and d3.

learn-frogs =
    .title = Frogs
    .goal = Bounce on the frogs to reach the coin in one move. Avoid the red tongues.
    .learnt = Frogs are springboards, unless they face you. Stop at a red tongue and you are eaten.
    .nudge = Tap the arrow that points at the nearest frog. You bounce from one to the next.
    .nudge-eaten = A red arrow ends at a tongue. Aim at the frog itself to bounce over it.
    .alt = A frog on c2 faces left, and one on d3 faces right. A coin lies on e4.

learn-sunstones =
    .title = Sunstones
    .goal-collect = Three sun cards beat a frog, and you have two. Land on the yellow sunstone.
    .goal-ward = That makes three. Now dare the tongue: tap the red arrow.
    .learnt = Each sunstone gives a card. Three cards save you from one frog.
    .nudge = First the sunstone on b2, then the tongue on c2.
    .nudge-eaten = Two cards are not enough. Get the third from the sunstone first.
    .alt = A sunstone lies on b2. A frog on c3 faces down. Red has two sun cards.

learn-floor =
    .title = Sliding floor
    .goal-climb = The floor is about to slide down one row. Move up to a cell with no hole above it.
    .goal-push = The die says 1, so you push one strip in at the top. Tap any letter, and watch the holes slide.
    .learnt = The floor slides down, but pawns stay put. What is above you is coming!
    .nudge = Safe, but no nearer the treasure. Climb to row 3, where no hole is coming.
    .nudge-fell = What is above you slides under you. Pick the cell in row 3 with solid floor above it.
    .alt = There are holes on b4 and c4.

learn-wizard =
    .title = The wizard
    .goal = Red will fall and swap places with the 🧙 wizard. Move **him** to the coin.
    .learnt = Whoever is furthest back moves the wizard too. He saves a pawn only if it falls alone.
    .nudge = You land wherever the wizard stands. Put him on the coin at e4.
    .alt = There is a hole on b3, just above Red. A coin lies on e4.

learn-coins =
    .title = Coins and theft
    .goal-take = You stand on a coin: step off to take it. Go down to row 0 to bank it.
    .goal-steal = One more wins. Jump over 🔷 Blue to steal that coin.
    .goal-bank = Now jump back to row 0.
    .learnt = **Two coins banked: you win!** Ready for a match against easy computer players?
    .nudge = To steal, tap the arrow that points at Blue.
    .nudge-unbanked = You can carry only one coin, so bank this one first: step down to row 0.
    .nudge-astray = A coin counts only in row 0. Jump back over Blue to get there.
    .alt = A coin lies under Red.

## The daily puzzle

button-daily-give-up = Give up
button-daily-restart = Start over
button-daily-retry = Try again
button-daily-share = Share
button-daily-solution = Yesterday's solution
button-daily-today = Today's puzzle
button-daily-play = Play the daily puzzle

## The daily puzzle: a try

daily-heading = 🧩 **Daily puzzle, { $date }** · Par { $par } rounds · { $tries ->
    [1] First try
   *[other] Try { $tries }
}
daily-goal = Get { $who } to row 0 with a coin. Running straight home will not do.
daily-rounds-left = { $count ->
    [one] Last round
   *[other] { $count } rounds left
}
daily-cards = { $count ->
    [one] 1 sun card
   *[other] { $count } sun cards
}
daily-push = Choose how the strip lies
daily-note-rules = Move the pawn and the wizard, who can jump each other; then the floor slides down by the next roll. The first try counts.
daily-note-switch = Tap the green centre button to move the wizard first.
daily-note-yesterday = This is yesterday's puzzle. Finish it or give up, and today's is next.
daily-rolled = { $value ->
    [0] Rolled 0: the floor holds still.
   *[other] Rolled { $value }.
}
daily-pushed = The strip went in.
daily-pushed-forced = I pushed a strip that lies only one way.
daily-played-out = That was the last round, so I played out the rest.
daily-forecast = Coming rolls: { $rolls }. Strips: { $strips }.
daily-two-faces = { $face }; flipped: { $back }
daily-tile =
    .hole = hole { $column }
    .sunstone = sunstone { $column }
    .frog-up = frog { $column } up
    .frog-down = frog { $column } down
    .frog-left = frog { $column } left
    .frog-right = frog { $column } right
daily-picture-forecast = Coming next
daily-alt-row = Row { $row }: { $tiles }.
daily-alt-coins = Coins lie on { $cells }.

## The daily puzzle: its result

daily-result =
    .par = ⭐ Home in { $rounds } rounds: that is par!
    .solved = ✅ Home in { $rounds } rounds. It can be done in { $par }.
    .missed = 🕳️ The strips ran out.
    .gave-up = 🏳️ You gave up.
daily-trick =
    .hop = **a frog hop**: bouncing on a frog carries a pawn further
    .strip = **a well-turned strip**: how it lies decides what slides under you
    .rescue = **a rescue**: a pawn that falls drops its coin and swaps places with the wizard, and any coin will do
daily-hint = Hint: it takes { $trick }.
daily-trick-found = The trick was { $trick }.
daily-points = { $points } points.
daily-points-stand = Your first try stands, with { $points } points.
daily-streak = 🔥 Streak: { $current } (best { $best })
daily-next = Retries are free. The next puzzle comes { $when }.
daily-share =
    .par = 🧩 { $who } solved the daily puzzle of { $date } at par ⭐ Streak: { $streak }
    .solved = 🧩 { $who } solved the daily puzzle of { $date } ✅ Streak: { $streak }
    .missed = 🧩 The daily puzzle of { $date } got the better of { $who } 🕳️

## The daily puzzle: a past solution, and refusals

daily-solution-heading = 🧩 **Solution of { $date }** · Step { $step } of { $steps }
daily-solution-intro = Home in { $par } rounds, by { $trick }.

daily-refusal =
    .unknown = That button belongs to no puzzle of yours. Open today's with `/booty daily`.
    .expired = That puzzle is closed. Open today's with `/booty daily`.
    .stale = The puzzle has moved on since that button, so nothing happened. `/booty daily` shows where you are.
    .illegal = That is not a legal move here.
    .try-over = That try is over. `/booty daily` shows how it went.
    .first-try-open = Finish your first try, or give up, before that.
    .already-shared = You have already shared that result.
    .not-yet = A puzzle's solution is shown once its day is over, at midnight UTC.

## Ratings and places, in the result of a match

rated-changes = 📈 **Ratings:** { $changes }
rated-change = { $name } **{ $rating }** ({ $gain })
rated-provisional = ? marks a provisional rating, from fewer than { $matches } rated matches.
rated-early = Ended early: nobody gains, and those who left or were behind take their loss.
rated-grace = Not rated: it was called off within { $rounds } rounds.
placed =
    .run = 🏅 This run is **#{ $rank }** of { $of } on this server under these rules.
    .team = 🏅 This team's best yet: **#{ $rank }** of { $of } on this server under these rules.
    .team-before = 🏅 This team has done better before, and stays **#{ $rank }** of { $of } on this server under these rules.
    .everywhere = 🌍 Across all servers: **#{ $rank }** of { $of }.

## Leaderboards

leaders-gained = Rating gained
leaders-row = `#{ $rank }` { $name } · **{ $value }** · { $detail }
leaders-own = { $name }'s place:
leaders-own-server = This server's best:
leaders-unranked = { $name } is not on this board yet.
leaders-no-run = This server has no run on this board yet.
leaders-not-sharing = This server is not taking part. A manager can join with `/booty settings share:True`.
leaders-someone = A player
leaders-some-server = A server
leaders-run = Run of { $date }
leaders-run-on = { $server }, { $date }
leaders-people-on = { $names } ({ $server })
leaders-alt-row = { $rank }. { $name }, { $value }
leaders-alt = Leaderboard: { $title }. { $subtitle }. { $rows }
leaders-empty =
    .rating = Nobody yet. Play a free-for-all with a friend.
    .wins = Nobody yet. Win a free-for-all against a friend.
    .teams = No team yet. Play a co-op match under these rules.
    .runs = No run yet. Start one with /booty run.
    .daily = Nobody yet. Try today's puzzle with /booty daily.
leaders-wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
leaders-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
leaders-strips = { $count ->
    [one] 1 strip left
   *[other] { $count } strips left
}
leaders-home = { $count } of 5 home
leaders-rounds = { $count } rounds
leaders-matches = { $count ->
    [one] 1 match
   *[other] { $count } matches
}
leaders-puzzles = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
leaders-voters = { $count ->
    [one] 1 voter
   *[other] { $count } voters
}
button-my-rank = My rank

## Stats

stats-none = { $name } has not finished a match or a puzzle on this server yet. `/booty new` opens a match.
stats-title = { $name } on this server
stats-rating = 📈 **Rating { $rating }** · #{ $rank } of { $of } · { $rated ->
    [one] 1 rated match
   *[other] { $rated } rated matches
}
stats-unrated = 📈 **No rating yet.** It takes a free-for-all with another person.
stats-matches = 🎲 **Matches:** { $matches }
stats-wins = 🏆 **Wins:** { $wins } against people · { $computer_wins } against computers alone · { $coop_wins } in co-op
stats-streak = 🔥 **Wins in a row against people:** { $streak } now · { $best_streak } at best
stats-coins = 💰 **Coins:** { $banked } banked · { $stolen } stolen
stats-mishaps = 🐸 **Mishaps:** { $eaten } eaten · { $fallen } fallen · { $rescued } rescued
stats-daily = 🧩 **Daily puzzle:** { leaders-points } from { $puzzles }
stats-chart = Rating
stats-chart-alt = A chart of the rating from { $from } to { $to }: it began at { $first }, peaked at { $peak } and is now { $last }.
button-history = Past matches

## History

history-title = Past matches on this server
history-title-player = Past matches of { $name }
history-empty = None yet. `/booty new` opens a match.
history-entry = **#{ $serial }** · { $date } · { $kind } · { $outcome }
history-run = Community run
history-outcome =
    .won = won in round { $round }
    .coop-won = won with { leaders-strips }
    .lost = out of strips
    .closed = ended early in round { $round }
history-computer-won = 🏆 Computer
button-replay-match = Replay #{ $serial }
button-export-match = Export #{ $serial }
history-gone = That match is not among this server's past matches.

## Replays

button-replay = Replay
button-replay-steps = Step by step
button-replay-share = Share in channel
button-replay-first = First
button-replay-previous = Previous
button-replay-next = Next
button-replay-last = Last
button-replay-round-back = Round back
button-replay-round-on = Round on
button-replay-turning = Turning point

replay-refusal =
    .unknown = I have no such match on this server.
    .open = That match is still going. Its replay is ready as soon as it ends.
    .empty = That match ended before anyone moved, so there is nothing to replay.
    .unplayable = That match's moves do not fit today's rules, so I cannot replay it. Its result stands, and its export is in `/booty history`.
    .busy = I am making a lot of replays just now. Please try again in a minute.
    .shared = That replay was shared in this channel a few minutes ago.

replay-title = Replay: { $outcome }
replay-shared = { $who } shared a replay: **{ $outcome }**
replay-turning = **Turning point.** { $moment }.
replay-moment = Round { $round }: { $what }
replay-swing =
    .ffa = In that round, { $who }'s chance of winning went from { $before }% to { $after }%.
    .coop = In that round, the team's chance of winning went from { $before }% to { $after }%.
replay-no-turning = No round changed the chances by much.
replay-estimates = Chances are the computer's estimates, from what the players could see.

replay-step = **Round { $round } · step { $ply } of { $plies }**
replay-step-start = The game begins.
replay-step-turning = ⭐ This is the turning point.

# Inside the animation, where there is room for two short lines.
replay-heading = Replay
replay-opening = From the start
replay-unfinished = Ended unfinished

# What an action is remembered for: a caption in the animation, and the turning point's sentence.
replay-what =
    .stole = { $who } stole { $victim }'s coin
    .banked = { $who } banked a coin
    .eaten = { $who } was eaten by a frog
    .rescued = The wizard rescued { $who }
    .fell = { $who } fell into a hole
    .warded = { $who } warded off a frog
    .picked-up = { $who } picked up a coin
    .alarm = The alarm went off
    .moved = { $who } moved to { $cell }
    .stayed = { $who } was boxed in on { $cell }
    .rolled = { $who } rolled { $value }
    .pushed = { $who } pushed a strip in

replay-chart =
    .ffa = Who was ahead
    .coop = The team's prospects
    .start = Start
    .turning = Turning point: round { $round }

replay-alt = An animation of the whole match, which ended in round { $round }. It opens on the last position: { $outcome }
replay-chart-alt = A chart of the chance of winning, round by round.
replay-chart-alt-line = { $who }: { $first }% at the start, { $most }% at best, { $last }% at the end.
replay-team = The team
