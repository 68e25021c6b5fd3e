## What a run's result and a person's stats credit

credit-plans = **Plans played:** { $names }.
credit-key =
    .best = Key decision
    .worst = Costliest decision
    .planned = { $what }, planned by { $name }
credit-choice =
    .move = **{ $title }:** { $move } in round { $round }
    .push = **{ $title }:** a push in round { $round }
    .secret = **{ $title }:** in round { $round }
credit-chances =
    .move = Chance to win: about { $chance }%, against { $otherChance }% with { $other }
    .push = Chance to win: about { $chance }%, against { $otherChance }% with the strip laid another way
    .secret = Chance to win: about { $chance }%, against { $otherChance }% with another choice. The move stays secret for now.
credit-earned = { $count } voters earned **{ $title }**
stats-plans = 📝 **{ $played }** of { $posted } { $posted ->
    [one] plan
   *[other] plans
} played
stats-key-decisions = { $decisive ->
    [one] 1 key decision in a win
   *[other] { $decisive } key decisions in wins
}
