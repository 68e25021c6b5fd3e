## Community runs

command-run = run
    .description = Start a co-op run that the whole channel plays by voting
command-pause = pause
    .description = Pause this channel's community run, or resume it (organisers)
option-vote = vote
    .description = The longest that a vote stays open (30 seconds by default); organisers can change it later
    .choice-15 = 15 seconds
    .choice-30 = 30 seconds
    .choice-60 = 1 minute
    .choice-300 = 5 minutes
    .choice-1800 = 30 minutes
    .choice-3600 = 1 hour
    .choice-14400 = 4 hours
    .choice-43200 = 12 hours
option-role = role
    .description = A role to ping, also for a run under way; @everyone means none (organisers)
option-every-push = every-push
    .description = Vote on every push, not only on those that matter soon
option-run-format = format
    .description = A whole game (the default), or a heist of at most 30 votes
    .choice-classic = Classic
    .choice-heist = Heist

button-about-run = About

# Each must fit one line of a phone, the first four beside a countdown.
run-task =
    .move = Vote: move { $who }
    .briefly = Vote: { $who }
    .push = Vote: how does the strip lie?
    .push-briefly = Vote: the strip
    .forced = No choice, so I will play it
    .laid = No vote needed: I lay this strip
run-laid = I laid the strip.
run-opening =
    .classic = Community run: tap to vote!
    .weekly = Heist of the week: tap to vote!
    .practice = Practice heist: tap to vote!
# Small print, of about 44 letters.
run-aim = Aim: { $who } { $pawns ->
    [one] to row 0 with a coin.
   *[other] to row 0, each with a coin.
}
run-brief =
    .asleep = The clock starts with the next vote.
    .other-mover = The green button lets { $who } move first.
    .gathering = This vote stays open while people gather.
    .voters = { $count ->
        [one] 1 voter
       *[other] { $count } voters
    } · { $time } a vote
    .moderator = An organiser can resume it.
    .paused = Anyone can resume it.

run-about =
    .classic = **Community run.** The whole channel plays one co-op game by voting.
    .weekly = **Heist of the week.** Every server gets the same position, strips and rolls, and one try. It takes at most 30 votes.
    .practice = **Practice heist.** It is not ranked, and leaves the server's try at the heist of the week alone. This one takes at most 30 votes.
    .aim = 🎯 Get { $who } { $pawns ->
        [one] to row 0 with a coin
       *[other] to row 0, each with a coin,
    } before { $count ->
        [one] the last strip is
       *[other] the last { $count } strips are
    } pushed in.
    .voting-unhurried = 🗳️ A vote is open for up to { $time }, so that every time zone has its say. If the heist falls behind, votes speed up.
    .voting = 🗳️ A vote is open for up to { $time }, and closes early once most recent voters agree.
    .plans = 📜 **Propose** lets you try out the round and post it as a plan. Whoever backs it votes for all its moves. If most voters do, it is played to its end.
    .pushes = I lay a strip myself unless its ways soon differ for the team.
    .voters = Tap again to change your vote. A tie goes to the choice with the oldest vote. { $count ->
        [0] Nobody has voted yet.
        [one] 1 person has voted.
       *[other] { $count } people have voted.
    }
run-help = 🗳️ Vote on the pad, or **Propose** a whole round for others to back.
run-welcome = You are in! Vote counted. { $choice }
run-late =
    .agreed = Good call: that was just played. Vote on!
    .other = That vote just closed. Join the next one above!
    .carried = That vote just closed, so yours counts in the next: { $choice }
    .waits = The next few wait up to { $seconds } seconds for you.
heist-no-house-rules = A heist has its own rules. Leave out `{ option-length }`, `{ option-die }`, `{ option-strips }` and `{ option-set }`, or start a classic run.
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
run-vote-time = Votes now stay open for up to { $time }.
run-pushes =
    .every = Every push now goes to a vote.
    .some = A push now goes to a vote only if it matters soon.
run-rules-stay = The house rules of a run that has begun cannot be changed.
run-organiser-changes = Only an organiser can change its vote time.
