## Reminders, leaving and ending

command-board = board
    .description = Bring the board to the bottom of the chat
command-leave = leave
    .description = Leave the match; a computer takes your seat
command-end = end
    .description = End the match, if the players agree or you are a moderator
button-end-yes = Yes, end it
button-end-no = Keep playing
stop-reason =
    .all-away = everyone is away
    .unseen = I could not show the board
    .removed = I was removed from the server
    .paused-by-moderator = an organiser called a break
    .idle = nothing happened for too long
    .abandoned = everyone left
    .agreed = the players who were present agreed to stop
    .moderator = a moderator stopped it
    .organiser = an organiser stopped it
    .declined = it was declined
    .cup-paused = the cup is paused
    .by-cup = the cup no longer needed this match
    .settled = an organiser settled this table
    .replayed = an organiser ordered this table to be played again
    .cup-called-off = the cup was called off
    .resigned = a player resigned
    .out-of-time = the last player ran out of time
    .claimed = the last person left claimed the win
    .cancelled = it was called off
    .channel-gone = its channel was deleted
    .no-first-move = a player made no first move
    .ended-alone = one player stopped it while nobody else was playing
    .banned = this server was banned
reminder = ⏳ { $who }, it is your turn. A computer takes it { $when }. { $link }
button-end-withdraw = Withdraw
button-leave-yes = Yes, leave
left-lobby = You have left the lobby.
left-match = You have left the match. A computer plays your seat from here.
left-and-closed = You have left, and nobody remains who wants to play, so the match is closed.
end-confirm = End this match for everyone? It cannot be resumed.
end-confirm-asking = Ask to end this match? It ends once every player who is not away has agreed, and goes on until then.
end-cancelled = The match goes on.
end-asked = You have asked to end the match. The others can agree, with the button under the board, until the end of round { $round }.
end-done = The match has ended.
end-cost = This match is rated. If it ends early nobody gains rating, and whoever is behind can lose some.
end-cost-ruling = No rating changes when a moderator ends a match.
end-withdrawn = You have withdrawn your request to end the match.
leave-confirm =
    .unrated = Leave this match? A computer takes your seat for the rest of it, and you cannot come back.
    .closes = Leave this match? Nobody else is in it, so it closes, and cannot be resumed.
    .rated = Leave this rated match? A computer takes your seat for the rest of it. You count as last, which can cost you rating once you have played four rounds.
leave-cancelled = You are still in the match.
button-claim =
    .short = Claim win
    .long = Claim the win
claim-offer = Everybody else has left or stayed away, so you can end the match now as its winner.
claim-done = You have won the match.
# Each is one line of small print on the board.
brief-left = { $names } left; { $count ->
    [one] a computer plays on.
   *[other] computers play on.
}
brief-removed = Removed from the cup: { $names }.
brief-claim = { $names } is left alone, and can claim the win.
note-left = { $count ->
    [one] { $names } has left, so a computer plays that seat.
   *[other] { $names } have left, so computers play their seats.
}
note-removed = A computer plays instead of { $names }, removed from the cup.
note-claim = Nobody else is left, so { $names } can end the match as its winner with **{ button-claim.short }**, or play on.
