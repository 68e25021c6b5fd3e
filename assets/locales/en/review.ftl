## The review of a game

button-review =
    .open = Review
    .show = Show me
    .again = Try it again
review-progress = 🔎 Going through the game…
review-refusal =
    .unknown = I do not know that game here.
    .open = A game can be reviewed once it is over.
    .unplayable = That game cannot be played through again, so I cannot review it.
    .no-decisions = A review is of your own decisions, and you made none in that game.
review-looked =
    .own = { $count ->
        [one] I looked at your one decision.
       *[other] I looked at your { $count } decisions.
    }
    .crowd = { $count ->
        [one] I looked at the voters' one decision.
       *[other] I looked at the voters' { $count } decisions.
    }
review-flawless = No clear mistake
review-mistakes = { $count ->
    [one] 1 mistake to learn from
   *[other] { $count } mistakes to learn from
}
review-line =
    .mistake = ❌ The biggest, in round { $round }, cut the chance to win from { $from }% to **{ $to }%**.
    .best = ⭐ The best move was in round { $round }.
review-luck =
    .even = 🎲 Luck was about even.
    .good = 🎲 Luck was with you: it added { $points } points to your chance.
    .bad = 🎲 Luck was against you: it took { $points } points off your chance.
review-note = Chances assume that everybody plays on like the normal computer. A move is judged by what could be seen at the time.
review-heading =
    .mistake = ❌ Mistake { $page } · round { $round }
    .best = ⭐ Best move · round { $round }
review-choice =
    .played = Played: { $choice } · { $chance }% to win
    .better = ⭐ Better: { $choice } · **{ $chance }%**
    .next = Next best: { $choice } · { $chance }%
review-flaw =
    .loses-coin = { $worse } loses a coin.
    .caught = { $worse } gets a friendly pawn caught.
    .hole-next = After { $worse }, the next push would open a hole under the pawn.
    .tongue-next = After { $worse }, the next push would bring a tongue to the pawn.
review-threat =
    .open-to-theft = After { $worse }, a rival stands ready to hop over the coin and steal it.
    .blocks = After { $better }, no rival can get a coin home in one move.
    .threatens = { $better } sets up a hop over a rival's coin.
review-why =
    .merit = { $better }: { $reason }.
    .often = In trials of { $rounds } rounds, { $what } { $more }% of the time after { $first }, and { $less }% after { $second }.
    .when = In most trials { $what } by round { $afterBetter } after { $better }, but by round { $afterWorse } after { $worse }.
    .nothing = { $better } did better in the trials, with no one cause that stands out.
review-fate =
    .robbed = { $who } is robbed
    .drops-coin = { $who } drops a coin
    .falls = { $who } falls
    .eaten = { $who } is eaten
    .steals = { $who } steals a coin
    .picks-up = { $who } picks up a coin
    .banks = { $who } gets a coin home
