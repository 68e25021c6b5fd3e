## Lobbies and matches

command-new = new
    .description = Open a match in this channel
command-board = board
    .description = Bring the board to the bottom of the chat
command-leave = leave
    .description = Leave the match; a computer takes your seat
command-end = end
    .description = End the match, if the players agree or you are a moderator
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

button-join = Join
button-leave = Leave
button-start = Start
button-every-seat = Play every seat
button-back = I'm back
button-resume = Resume
button-agree-to-end = Agree to end
button-end-yes = Yes, end it
button-end-no = Keep playing
button-rematch = Rematch

lobby-title =
    .ffa = Booty Hunter: free-for-all
    .coop = Booty Hunter: co-op
lobby-goal =
    .ffa = Race up the dungeon, grab a coin and carry it home. The first to bank two wins.
    .coop = Every pawn and the wizard must carry one coin home before the floor runs out.
lobby-host = { $name } (host)
lobby-two-seats = Each player moves two pawns.
lobby-expires = Join, or tap a colour, to take a seat. If nothing changes, this lobby closes { $when }.
lobby-closed = This lobby is closed: { $why }. Open another with `/booty new`.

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
board-is-here = The board is here: { $link }
stop-reason =
    .all-away = everyone is away
    .unseen = I could not show the board
    .removed = I was removed from the server
    .paused-by-moderator = a moderator called a break
    .idle = nothing happened for too long
    .abandoned = everyone left
    .agreed = the players who were present agreed to stop
    .moderator = a moderator stopped it
    .cancelled = it was called off
    .channel-gone = its channel was deleted
    .ended-alone = one player stopped it while nobody else was playing
note-goal =
    .ffa = Head up for a coin, then bring it back to row 0. A red arrow ends at a frog's tongue.
    .coop = Each pawn fetches one coin and brings it back to row 0. A red arrow ends at a frog's tongue.
note-push = Pick a letter from the picture. That strip goes in at the top, and the floor slides down.
note-switch = You are furthest back, so you move the wizard too. Tap the green centre button to move him first.
note-switch-back = The arrows now move the wizard. Tap the green centre button to move your pawn first.
note-wizard = The arrows now move the white wizard. A pawn that falls alone swaps places with him.
note-paused = Any player can resume. Otherwise the match closes { $when }.
note-away = { $count ->
    [one] { $names } is away, so a computer holds the seat until they tap **{ button-back }**.
   *[other] { $names } are away, so computers hold their seats until they tap **{ button-back }**.
}
note-asked-to-end = { $count ->
    [one] { $names } wants to end the match.
   *[other] { $names } want to end the match.
} The others can agree until the end of round { $round }.
note-away-paused = { $count ->
    [one] { $names } is away, after missing two decisions in a row.
   *[other] { $names } are away, after missing two decisions in a row.
}
note-request-lapsed = The request of { $names } to end the match has lapsed.
reminder = ⏳ { $who }, it is your turn. A computer takes it { $when }. { $link }

lobby-computer = { $colour }: computer, { $level }
lobby-level-menu = Host: set the computers' level
lobby-level-all = Every computer: { $level }
lobby-level-one = { $colour }: { $level }
lobby-others-start = The host can start now, and the other players from { $time }.

button-undo = Undo
button-end-withdraw = Withdraw
button-leave-yes = Yes, leave
board-undone = ↩️ { $who } took a move back.

left-lobby = You have left the lobby.
left-match = You have left the match. A computer plays your seat from here.
left-and-closed = You have left, and nobody remains who wants to play, so the match is closed.
end-confirm = End this match for everyone? It cannot be resumed.
end-confirm-asking = Ask to end this match? It ends once every player who is not away has agreed, and goes on until then.
end-cancelled = The match goes on.
end-asked = You have asked to end the match. The others can agree, with the button under the board, until the end of round { $round }.
end-done = The match has ended.
end-cost = This match is rated. If it ends early nobody gains rating, and whoever is behind can lose some.
end-withdrawn = You have withdrawn your request to end the match.

refusal =
    .no-match = No match is open in this channel. Start one with `/booty new`.
    .unknown-match = That button belongs to no match in this channel.
    .channel-busy = This channel already has a match: { $link }
    .server-full = This server has as many open matches as it may. Finish or end one first.
    .too-many-matches = You are in as many open matches as one person may be. Finish or leave one first.
    .match-over = That match is over. Start another with `/booty new`.
    .already-started = That match has already started.
    .not-started = That match has not started yet.
    .already-joined = You are already in: { $link }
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
    .damaged-match = That match's saved data is damaged, so I have set it aside. Start another with `/booty new`.
    .host-starts = Only the host can start for now. If they do nothing, you can start at the time that the lobby shows.
    .paused-by-moderator = A moderator has paused the run, and only a moderator can resume it.
    .not-asked = You have no open request to end the match.
leave-confirm = Leave this rated match? A computer takes your seat for the rest of it. You count as last, which can cost you rating once you have played four rounds.
leave-cancelled = You are still in the match.
rematch-joined = You are in the rematch: { $link }
