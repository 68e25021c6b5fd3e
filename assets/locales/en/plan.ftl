## Planning ahead, and the settings of a running match

button-plan = Plan
button-plan-cancel = Drop plan
button-match-settings = Settings

# A note, and a line of news with its reason, must not wrap on a phone.
plan-note =
    .first = Tap an arrow to plan. Only you see it.
    .next-round = Plan for next round. { $slide }
    .warnings-now = ⚠️ can still change. { $slide }
    .other = Now plan a move for { $who }.
    .second = { $first } is planned. Tap a second choice.
    .both = { $first }, or else { $second }. Tap one to undo it.
    .outdated = That move has just changed. Look again.
plan-slide =
    .may = The floor may slide first.
    .will = The floor slides first.
plan-news =
    .dropped = Plan dropped: { $why }
    .failing = Plan again: { $why }
    .second-next = 2nd choice now: { $why }
    .second-played = 2nd choice played: { $why }
# $who is a figure's emblem, and $cell is where it was to land.
plan-why =
    .fell = { $who } fell into a hole.
    .eaten = a frog ate { $who }.
    .warded = a frog struck at { $who }.
    .swapped = { $who } saved a falling pawn.
    .moved = { $who } has been moved.
    .not-yours = { $who } is not yours to move.
    .lost-coin = { $who } lost the coin.
    .blocked = { $who } blocked { $cell }.
    .hole = a hole was in the way.
    .barred = the way was blocked.
    .can-move = { $who } could move again.
    .elsewhere = it would not land on { $cell }.
    .frog = a frog would strike on { $cell }.
    .changed = coins or cards would differ.
    .unsafe = { $cell } became unsafe ⚠️
picture-plan = Your plan

pushes-now =
    .own = **Pushes:** you choose how your strips lie.
    .match = **Pushes:** the computer chooses yours, in this match.
    .always = **Pushes:** the computer chooses yours, in every match.
pushes-about = Leave them to the computer and the table waits for you less often. It plays them at the normal level.
button-pushes =
    .own = I choose my pushes
    .match = Computer pushes, this match
    .always = Computer pushes, always
speed-now =
    .normal = **Computers:** normal speed, with a pause before each move.
    .quick = **Computers:** quick, with a picture for each move.
    .instant = **Computers:** instant, with all their moves in one picture.
speed-host-only = Only the host can change the speed.
button-speed =
    .normal = Normal
    .quick = Quick
    .instant = Instant

undo-confirm = You have seen a roll or a strip since that move. If you undo it, this match stays off the team leaderboard.
button-undo-yes = Undo anyway
undo-done = Your move is taken back.
