## The tutorial. A lesson has a goal (or one for each of its parts), what it taught, nudges after a miss, and the
## scenery of its first picture as alt text. A goal is exactly two lines, of about 35 letters at most, which must not
## wrap on a small phone: test/phone measures them.

command-learn = learn
    .description = Learn the game by playing, in about a minute

button-learn = Learn in a minute
button-learn-skip = Skip
button-learn-retry = Try again

learn-heading = **{ $title }** · { $bar } { $number }/{ $count }
learn-progress = Lesson { $number } of { $count }
learn-closing = **Fetch a coin from the top and carry it home to row 0.** In a sprint, the first coin home wins. Ready for a game? It is private, and has no clock.

learn-moving =
    .title = Step and jump
    .goal-step =
        You are ❤️ Red, hunting coins.
        Tap an arrow to get next to 🔷 Blue.
    .goal-closer =
        No jump reaches a coin from here.
        Step next to 🔷 Blue.
    .goal-jump =
        Now jump to a coin:
        tap the arrow that points at 🔷 Blue.
    .learnt = Each turn, step one cell any way or jump a pawn. Holes block you.
    .nudge = Get next to Blue in one or two steps, then tap the arrow that points at Blue.
    .alt = Row 2 is all holes but for c2. Coins lie on b3, c3 and d3.

learn-frogs =
    .title = Frogs
    .goal =
        Bounce over the frogs to the coin.
        It takes one tap. Mind the tongues!
    .learnt = Frogs are springboards, unless they face you. Stop at a tongue and you are eaten.
    .nudge = Tap the arrow that points at the nearest frog. You bounce from one to the next.
    .nudge-eaten = A red arrow ends at a tongue. Aim at the frog itself to bounce over it.
    .alt = A frog on c2 faces left, and one on d3 faces right. A coin lies on e4.

learn-sunstones =
    .title = Sunstones
    .goal-collect =
        Three sun cards beat a frog.
        You have two: step on the sunstone.
    .goal-ward =
        That makes three. Dare the tongue:
        tap the red arrow.
    .learnt = Each sunstone gives a card. Three cards save you from one frog.
    .nudge = First the sunstone on b2, then the tongue on c2.
    .nudge-eaten = Two cards are not enough. Get the third from the sunstone first.
    .alt = A sunstone lies on b2. A frog on c3 faces down. Red has two sun cards.

learn-floor =
    .title = Sliding floor
    .goal-climb =
        The floor will slide down one row.
        Go up, but not by a ⚠️ arrow.
    .goal-push =
        You rolled 1, so one strip goes in.
        Tap any letter, and watch the holes.
    .learnt = After the alarm, the floor slides down under you. ⚠️ marks where a hole or tongue would come.
    .nudge = Safe, but no nearer the coins. Climb to row 3, where no hole is coming.
    .nudge-fell = What is above you slides under you. Go up by the arrow with no ⚠️.
    .alt = There are holes on b4 and c4.

learn-wizard =
    .title = The { -wizard }
    .goal =
        You will fall, and swap with { -wizard-emblem }.
        So move **the { -wizard }** to the coin.
    .learnt = Whoever is last (lowest, then leftmost) moves the { -wizard } too. He saves a pawn only if it falls alone.
    .nudge = You land wherever the { -wizard } stands. Put him on the coin at e4.
    .alt = There is a hole on b3, just above Red. A coin lies on e4.

learn-coins =
    .title = Bringing a coin home
    .goal-take =
        Step off this coin to pick it up.
        Carry it down to row 0.
    .goal-bank =
        The coin is yours, for now.
        Get it down to row 0.
    .learnt = The first coin home wins a sprint. A classic match takes two.
    .nudge = A coin counts only in row 0. Step straight down.
    .alt = A coin lies under Red.

learn-theft =
    .title = Theft
    .goal-steal =
        🔷 Blue is about to win with a coin.
        Jump over Blue to steal it!
    .goal-bank =
        Stolen! Now get it down to row 0
        before anybody jumps over you.
    .learnt = **You win!** Ready for a real game? It is private, and has no clock.
    .nudge = To steal, tap the arrow that points at Blue.
    .nudge-astray = A coin counts only in row 0. After the theft, step straight down.
    .alt = Blue is just to the right of Red.
