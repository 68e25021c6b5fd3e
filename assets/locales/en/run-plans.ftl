## What the channel sees of a run's plans

button-back-plan = Back this plan
button-vote-on-pad = Vote
button-plans = Plans{ $count ->
    [0] { "" }
   *[other] { " " }({ $count })
}
# Also on a button, and on the picture, which has room for about nine letters.
run-plan = Plan { $number }
# Small print of about 44 letters, the first beside a countdown.
run-plans =
    .heading = 👣 steps to go · ⚠️ in danger
    .none = No plans yet. Tap Propose to make one.
    .backed = You back plan { $number }. You can still switch.
    .counted = You backed plan { $number }, and the vote closed.
    .backs = You back this plan.
    .explained = To back it is to vote for all its moves.
    .facts = 👣 { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } to go in all{ $dangers ->
        [0] { "" }
       *[other] { " " }· ⚠️ { $dangers } in danger
    }
    .late-played = Good call: plan { $number } was chosen already.
    .late-other = Too late: the vote went another way.
    .gone = That plan was played, or has lapsed.
    .welcome = Got an idea for the round? Tap Propose.
# Each must fit one line of a phone.
run-plan-news =
    .playing = Playing { $name }'s plan
    .playing-unnamed = Playing plan { $number }
    .played = That was { $name }'s plan.
    .played-unnamed = That was plan { $number }.
run-plan-backers = { $count ->
    [one] 1 backer
   *[other] { $count } backers
} · no vote until it is played
