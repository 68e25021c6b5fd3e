## Replays

button-replay = Replay
button-replay-steps = Step by step
button-replay-chances = Win chances
button-replay-share = Share in channel
button-replay-previous = Previous
button-replay-next = Next
button-replay-round-on = Next round
replay-jump =
    .menu = Jump to…
    .first = The start
    .turning = The turning point
    .last = The end

replay-refusal =
    .unknown = I have no such match on this server.
    .open = That match is still going. Its replay is ready as soon as it ends.
    .empty = That match ended before anyone moved, so there is nothing to replay.
    .unplayable = That match's moves do not fit today's rules, so I cannot replay it. Its result stands, and its export is in `/booty history`.
    .shared = That replay was shared in this channel a few minutes ago.
    .shown = You have just asked for this replay. It appears above.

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
    .rescued = The { -wizard } rescued { $who }
    .fell = { $who } fell into a hole
    .dropped = { $who } dropped a coin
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
replay-progress = ⏳ Making the replay. It will appear here.
