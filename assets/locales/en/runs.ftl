## Community runs

command-run = run
    .description = Start a co-op run that the whole channel plays by voting
command-pause = pause
    .description = Pause this channel's community run, or resume it (moderators)
option-vote = vote
    .description = The longest that a vote stays open (30 seconds by default); moderators can change it later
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
run-too-late = That vote had just closed. The next few wait up to { $seconds } seconds for you, even when the others agree.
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
run-rules-stay = The house rules of a run that has begun cannot be changed.
run-moderator-changes = Only a moderator can change its vote time.
