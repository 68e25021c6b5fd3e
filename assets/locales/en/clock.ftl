## The clock

option-clock = clock
    .description = A bank of time for each player, who is out when it is gone

clock-rule =
    .brief = clock: { $minutes } min + { $seconds } s a decision
    .whole = **Clock:** { $minutes } minutes each, and { $seconds } seconds more for every decision.
    .limited = **Clock:** { $minutes } minutes each, and { $seconds } seconds more for each of your first { $count } decisions.
clock-stakes =
    .duel = Whoever runs out loses. A planned move costs no time.
    .seat = Whoever runs out loses their seat to a computer. A planned move costs no time.
    .chat = Whoever runs out is out of the match.

lobby-clock =
    .on = Play with a clock
    .off = Play without a clock
lobby-clock-menu =
    .levels = Host: clock and computers
    .removals = Host: clock and players
    .both = Host: clock, computers, players

clock-conflict = `{ option-clock }` gives each player a few minutes, and a relaxed `{ option-pace }` gives them a day for every decision, so a match cannot have both. Which will it be?
button-clock =
    .on = With a clock
    .off = Relaxed

chat-clock-note = No pings or ratings. If this scrolls away, `/booty new` brings it back.
clock-reminder = ⏳ { $who }, it is your turn. Your time runs out { $when }. { $link }
brief-out-of-time = { $names } ran out of time.
note-out-of-time = { $count ->
    [one] { $names } ran out of time, so a computer plays that seat.
   *[other] { $names } ran out of time, so computers play their seats.
}

## Resigning

button-resign = Resign
    .yes = Yes, resign
resign-confirm =
    .unrated = **Resign?** The duel ends at once, and you lose it. It is not rated.
    .rated = **Resign?** The duel ends at once, and you lose it. That can cost you rating once you have played { $rounds } rounds.
    .ranked = **Resign?** The game ends at once, and counts as a loss for your ranked rating.
    .void = **Resign?** Until each side has moved, that voids the game, and you may have to wait for your next. After that it is a rated loss.
    .ends-chat = **Resign?** That ends the match for both of you, with no winner.
resign-done = You have resigned.

conceded =
    .resigned = { $who } resigned in round { $round }.
    .out-of-time = { $who } ran out of time in round { $round }.
# $outcome says who won.
won-by =
    .resigned = { $outcome } (by resignation)
    .out-of-time = { $outcome } (on time)
gave-up =
    .resigned = { $name } (resigned)
    .out-of-time = { $name } (out of time)
history-gave-up =
    .resigned = resigned in round { $round }
    .out-of-time = ran out of time
