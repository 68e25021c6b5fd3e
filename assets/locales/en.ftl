### Everything that players read, in Project Fluent's syntax. Discord's markdown works in all but buttons,
### commands and the words in pictures.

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
option-enabled = enabled
    .description = Whether you are pinged; left out, it switches
option-allow = allow
    .description = Add a channel to those where matches may be opened
option-disallow = disallow
    .description = Take a channel off that list
option-reset = reset
    .description = Go back to the standard settings

## Names

colour =
    .red = Red
    .blue = Blue
    .green = Green
    .orange = Orange
wizard = Wizard
computer = Computer
frogs = { $count ->
    [one] a frog
   *[other] { $count } frogs
}
round = Round { $round }
strips-left = { $count ->
    [one] 1 strip left
   *[other] { $count } strips left
}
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

turn-move = { $who } to move
turn-wizard = { $who } to move the wizard
turn-push = { $who } to push a strip
turn-computer = (computer)
turn-forced = (no choice, so I will play it)
board-order = Roll for order (ties roll again): { $rolls }
board-paused = **Paused:** { $why }
board-closed = **Ended:** { $why }
board-is-here = The board is here: { $link }
halt =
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
note-switch = You are last, so you move the wizard too. Tap the green centre button to move him first.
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
error-storage = I cannot reach my database just now, so that was not saved. Nothing is lost: try again in a moment.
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
