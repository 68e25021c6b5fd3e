## The tutorial. A lesson has a goal (or one for each of its parts), what it taught, nudges after a miss, and the
## scenery of its first picture as alt text.

command-learn = learn
    .description = Learn the game by playing, in about a minute

button-learn = Learn in a minute
button-learn-skip = Skip
button-learn-retry = Try again
button-learn-match = Play a real match

learn-heading = **{ $title }** · { $bar } { $number }/{ $count }
learn-you = You
learn-progress = Lesson { $number } of { $count }
learn-stale = That button is not part of the lesson now, so nothing happened.
learn-closing = **Fetch a coin from the top and carry it home to row 0.** The first to bank two wins. Ready to try it against easy computer players?

learn-moving =
    .title = Step and jump
    .goal-step = You are ❤️ Red, hunting coins. Tap an arrow to step next to 🔷 Blue.
    .goal-closer = No jump reaches a coin from here. Take one more step, to a cell next to 🔷 Blue.
    .goal-jump = Now jump to a coin: tap the arrow that points at 🔷 Blue.
    .learnt = Each turn, step one cell any way or jump a pawn. Holes block you.
    .nudge = Get next to Blue in two steps at most, then tap the arrow that points at Blue.
    .alt = Row 2 is all holes but for c2. Coins lie on b3, c3 and d3.

learn-frogs =
    .title = Frogs
    .goal = Bounce on the frogs to reach the coin in one move. Avoid the red tongues.
    .learnt = Frogs are springboards, unless they face you. Stop at a red tongue and you are eaten.
    .nudge = Tap the arrow that points at the nearest frog. You bounce from one to the next.
    .nudge-eaten = A red arrow ends at a tongue. Aim at the frog itself to bounce over it.
    .alt = A frog on c2 faces left, and one on d3 faces right. A coin lies on e4.

learn-sunstones =
    .title = Sunstones
    .goal-collect = Three sun cards beat a frog, and you have two. Land on the yellow sunstone.
    .goal-ward = That makes three. Now dare the tongue: tap the red arrow.
    .learnt = Each sunstone gives a card. Three cards save you from one frog.
    .nudge = First the sunstone on b2, then the tongue on c2.
    .nudge-eaten = Two cards are not enough. Get the third from the sunstone first.
    .alt = A sunstone lies on b2. A frog on c3 faces down. Red has two sun cards.

learn-floor =
    .title = Sliding floor
    .goal-climb = The floor is about to slide down one row. Move up to a cell with no hole above it.
    .goal-push = The die says 1, so you push one strip in at the top. You choose how it lies: tap any letter, and watch the holes slide.
    .learnt = The floor slides down, but pawns stay put. What is above you is coming!
    .nudge = Safe, but no nearer the treasure. Climb to row 3, where no hole is coming.
    .nudge-fell = What is above you slides under you. Pick the cell in row 3 with solid floor above it.
    .alt = There are holes on b4 and c4.

learn-wizard =
    .title = The wizard
    .goal = Red will fall and swap places with the 🧙 wizard. Move **him** to the coin.
    .learnt = Whoever is last (lowest row, then leftmost) moves the wizard too. He saves a pawn only if it falls alone.
    .nudge = You land wherever the wizard stands. Put him on the coin at e4.
    .alt = There is a hole on b3, just above Red. A coin lies on e4.

learn-coins =
    .title = Coins and theft
    .goal-take = You stand on a coin: step off to take it. Go down to row 0 to bank it.
    .goal-steal = One more wins. Jump over 🔷 Blue to steal that coin.
    .goal-bank = Now jump back to row 0.
    .learnt = **Two coins banked: you win!** Ready for a match against easy computer players?
    .nudge = To steal, tap the arrow that points at Blue.
    .nudge-unbanked = You can carry only one coin, so bank this one first: step down to row 0.
    .nudge-astray = A coin counts only in row 0. Jump back over Blue to get there.
    .alt = A coin lies under Red.
