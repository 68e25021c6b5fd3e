## The daily puzzle

command-daily = daily
    .description = Play today's one-minute puzzle, the same for everybody

button-daily-give-up = Give up
button-daily-give-up-yes = Yes, give up
button-daily-give-up-no = Keep playing
button-daily-restart = Start over
button-daily-retry = Try again
button-daily-share = Share
# Short, so that its row does not wrap on a phone.
button-daily-solution = Last solution
button-daily-solution-yes = Give up and show it
button-daily-solution-no = Play it first
button-daily-today = Today's puzzle
button-daily-play = Play the daily puzzle

# Above the pad are a heading, a turn line and one note. None may wrap on a phone: test/phone measures them.
daily-heading = 🧩 **{ $date }** · Par { $par } · { $tries ->
    [1] Only this try scores
   *[other] Try { $tries }
}
daily-heading-yesterday = 🧩 **Yesterday's puzzle** · Par { $par } · { $tries ->
    [1] Still scores
   *[other] Try { $tries }
}
daily-goal = Get { $who } and the coin home to row 0.
daily-goal-no-coin = { $who } needs a coin, and then row 0.
daily-rounds-left = { $count ->
    [one] Last round
   *[other] { $count } rounds left
}
daily-cards = { $count ->
    [one] 1 sun card
   *[other] { $count } sun cards
}
daily-move = { $who } to move
daily-push = Push a strip
daily-note-push = Pick a letter: that is how the strip will lie.
daily-note-wizard = The { -wizard } moves too. Then the floor slides.
daily-note-switch = To move the { -wizard } first, tap the centre.
daily-note-switch-back = To move your pawn first, tap the centre.
daily-short-hint =
    .hop = Hint: it takes a frog hop.
    .strip = Hint: it takes a well-turned strip.
    .rescue = Hint: it takes a rescue by the { -wizard }.
daily-news =
    .rescued = { $who } fell, and the { -wizard } came to the rescue.
    .fell = { $who } fell into a hole.
    .eaten = { $who } was eaten by a frog.
    .stole = { $who } took the { -wizard }'s coin.
    .robbed = The { -wizard } took { $who }'s coin.
    .picked-up = { $who } picked up a coin. Now for row 0!
    .warded = { $who } warded off a frog with three cards.
    .paid = { $who } paid sun cards to pass a frog.
    .forced-push = I pushed a strip that lies only one way.
    .forced-move = I played a move that had no alternative.
daily-rolled = { $value ->
    [0] Rolled 0: the floor holds still.
   *[other] Rolled { $value }.
}
daily-pushed = The strip went in.
daily-pushed-forced = I pushed a strip that lies only one way.
daily-played-out = That was the last round, so I played out the rest.
daily-forecast = Coming rolls: { $rolls }. { $strips }
daily-strip = Strip { $number }: { $tiles }.
daily-two-faces = { $face }; flipped: { $back }
daily-tile =
    .hole = hole in { $column }
    .sunstone = sunstone in { $column }
    .frog-up = frog in { $column } facing up
    .frog-down = frog in { $column } facing down
    .frog-left = frog in { $column } facing left
    .frog-right = frog in { $column } facing right
daily-picture-over = The end
daily-picture-forecast = Coming next
daily-alt-row = Row { $row }: { $tiles }.
daily-alt-coins = Coins lie on { $cells }.

daily-help-goal = **Get { $who } to row 0 with the coin** { $count ->
    [one] in this round.
   *[other] within { $count } rounds, this one included.
}
daily-help-goal-no-coin = **{ $who } has no coin: step on and off any coin, and reach row 0** { $count ->
    [one] in this round.
   *[other] within { $count } rounds, this one included.
}
daily-help-round = The pawn and the { -wizard } move once a round, in either order. After this round the floor { $roll ->
    [0] holds still.
    [one] slides down one row.
   *[other] slides down { $roll } rows.
}
daily-help-points = Only your first try scores, and running straight home will not do. Getting home in { $par } rounds (par) scores { $most } points, and getting home later { $fewer }.
daily-help-points-par-only = Only your first try scores, and running straight home will not do. Getting home scores { $most } points.
daily-describe = { $rounds }. { $who } has { $cards }.

daily-give-up-confirm = **Give up the puzzle of { $date }?** It scores 0 points, and no later try can change that.
daily-give-up-streak = It also ends your streak of { $count ->
    [one] 1 puzzle.
   *[other] { $count } puzzles.
}
daily-solution-confirm = **You can still finish the puzzle of { $date }.** Seeing its solution gives it up, for 0 points.
daily-give-up-yesterday = That day will not count toward a streak.

daily-result =
    .par = ⭐ Home in { $rounds } rounds: that is par!
    .solved = ✅ Home in { $rounds } rounds. Par is { $par }.
    .missed = 🕳️ The strips ran out.
    .gave-up = 🏳️ You gave up.
daily-trick =
    .hop = **a frog hop**: bouncing on a frog carries a pawn further
    .strip = **a well-turned strip**: how it lies decides what slides under you
    .rescue = **a rescue**: a pawn that falls drops its coin and swaps places with the { -wizard }, and any coin will do
daily-hint = Hint: it takes { $trick }.
daily-trick-found = The trick was { $trick }.
daily-points = { $points } points.
daily-points-stand = First try: { $points } points.
daily-streak = 🔥 Streak: { $current } (best { $best })
daily-next = Next puzzle { $when }.
daily-share =
    .par = 🧩 { $who } solved the puzzle of { $date } at par
    .solved = 🧩 { $who } solved the puzzle of { $date }
    .missed = 🧩 The puzzle of { $date } got the better of { $who }
daily-grid-legend =
    .par = on course
    .solved = par lost
    .missed = no way home

daily-solution-heading = 🧩 **Solution of { $date }** · Step { $step } of { $steps }
daily-solution-intro = Home in { $par } rounds, by { $trick }.

daily-refusal =
    .unknown = That button belongs to no puzzle of yours.
    .expired = That puzzle is closed.
    .stale = The puzzle has moved on since that button, so nothing happened. `/booty daily` shows where you are.
    .illegal = That is not a legal move here.
    .try-over = That try is over. `/booty daily` shows how it went.
    .first-try-open = Finish your first try, or give up, before that.
    .already-shared = You have already shared that result.
    .not-yet = A puzzle's solution is shown once its day is over, at midnight UTC.

## Past puzzles, played for no points

button-past-puzzles = Past puzzles
button-past-older = Older
button-past-newer = Newer
button-past-solution = Solution
button-past-for-points = Play for points
button-past-another = Pick another

past-intro = 🧩 **Past puzzles**
    Play any from the last { $count } days, as often as you like. They score no points, and leave your streak as it is.
past-pick = Pick a day
past-grade =
    .par = ⭐ You solved it at par
    .solved = ✅ You solved it
    .missed = 🕳️ This one got away
past-heading = 🧩 **{ $date }** · Par { $par } · No points
past-no-points = A past puzzle scores no points.
past-still-scores = **Your first try at the puzzle of { $date } can still score.** Finish it or give it up, and then you can play it freely.
