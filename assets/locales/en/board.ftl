## The text and buttons of a board

# These three stand beside the pad, where there is room for about nine letters.
button-back = I'm back
button-resume = Resume
button-agree-to-end = End it
# It begins a line, where Discord would take "3. " for a list.
board-progress = Round { $round } · { $count ->
    [one] 1 strip left
   *[other] { $count } strips left
}
turn-move = { $who } to move
turn-pawn = { $who } to move pawn { $number }
turn-wizard = { $who } to move the { -wizard }
turn-push = { $who } to push a strip
# For when a name and the countdown leave little room.
turn-push-briefly = { $who } to push
turn-no-choice = (no choice)
turn-computer = (computer)
board-order = Roll for order (ties roll again): { $rolls }
board-paused = **Paused:** { $why }
board-closed = **Ended:** { $why }
board-is-here = The board is here: { $link }
note-goal =
    .ffa = Head up for a coin, then bring it back to row 0. { $goal ->
        [3] Three
       *[2] Two
    } coins win. A red arrow ends at a frog's tongue.
    .sprint = Head up for a coin. The first to bring one back to row 0 wins. A red arrow ends at a frog's tongue.
    .coop = Each pawn fetches one coin and brings it back to row 0. A red arrow ends at a frog's tongue.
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
button-undo = Undo
board-undone = ↩️ { $who } undid a move.

## Each of these must fit one line of a phone: about 34 letters, or 44 of small print.

board-opening = Turn order: { $order }
board-paused-briefly = **Paused**
board-closes = It closes { $when }.
# Small print.
brief =
    .goal = Head up for a coin, and bring it back to row 0.
    .sprint = The first to bring a coin to row 0 wins.
    .wizard = The arrows now move the white { -wizard }.
    .paused = Any player can resume.
    .lapsed = A request to end the match has lapsed.
brief-pawn = The arrows now move pawn { $number }.
# Small print for newcomers, each at the moment when it matters.
tip =
    .two-pawns = 💡 You have two pawns. Both move each round.
    .other-pawn = 💡 Now your other pawn. It hunts coins too.
    .wizard = 💡 Whoever is last moves the { -wizard } too.
    .switch = 💡 Tap the green centre to move { -wizard-emblem } first.
    .switch-back = 💡 The green centre switches to your pawn.
    .alarm = 💡 Alarm: what is above you slides under you.
    .push = 💡 Your strip goes in on top. The floor slides.
    .red-arrow = 💡 A red arrow ends at a frog's tongue.
    .carry = 💡 Carry this pawn's coin down to row 0.
    .plan = 💡 Waiting? Tap { button-plan } to pick your move now.
brief-more = { $count ->
    [one] One more thing happened: see { button-help }.
   *[other] { $count } more things happened: see { button-help }.
}
brief-away = { $count ->
    [one] { $names } is away.
   *[other] { $names } are away.
}
brief-asked-to-end = { $count ->
    [one] { $names } wants to end the match.
   *[other] { $names } want to end the match.
}
