## The rules pages

command-rules = rules
    .description = Read the rules, with pictures


rules-goal =
    Coins lie at the top of the dungeon. Fetch one and carry it back to row 0 to **bank** it.
    - **Free-for-all:** the first to bank two wins. In a **sprint**, one is enough.
    - **Co-op:** all four pawns and the { -wizard } must each bank one.
    The game also ends when the pile of floor strips runs out: then the most banked coins win, with carried ones breaking a tie, and a co-op team loses.
    .title = The goal
    .alt = Before and after: one pawn takes a coin from the top row, and another banks one in row 0.
rules-moving =
    On your turn you must move, one cell in any of eight directions. In round 1 you go up, straight or diagonally.
    - A pawn in your way is **jumped**, but not two in a row.
    - You cannot step into a **hole**, unless a coin covers it.
    Each arrow names the cell where you would land.
    .title = Step and jump
    .alt = Before and after: the cells that a pawn can reach, and its jump over another pawn.
rules-frogs =
    Move onto a frog and you **bounce** straight on, which is the quick way to travel. Without sun cards you cannot bounce on one that faces you, or land at the tongue of the one you bounced on.
    End up at a **red tongue** and you are eaten: you drop your coin and come out at the next frog down that column, or at the start. A frog with a pawn on it is harmless.
    .title = Frogs
    .alt = Before and after: a pawn steps in front of a tongue, is eaten and is back at the start.
rules-sunstones =
    Land on a yellow sunstone to get a **sun card**.
    Three cards save you from a frog's strike: they are spent, and you stand on the frog. Three also pay for bouncing on a frog that faces you.
    .title = Sunstones
    .alt = A pawn lands on a sunstone, and three sun cards ward off a frog.
rules-floor =
    Once three pawns reach row 3, or after round 8, the **alarm** goes off. From then on the players take turns to roll a die after each round, and push that many strips in at the top. **Whoever pushes chooses how each strip lies**: either side up, and either way round.
    The floor slides **down** while pawns and coins stay put. Look at the cells above you: they are coming. A hole that arrives under you drops you, and a tongue that arrives strikes. Rows 0 and 1 are always safe.
    .title = The floor slides
    .alt = Before and after a push: holes slide under two pawns, and both go back to the start.
rules-wizard =
    The white { -wizard } belongs to nobody. Whoever is **last** moves him, just before or after their own pawn. Last means the coloured pawn in the lowest row as the round begins, or the leftmost if several are there.
    When **one** pawn falls, it swaps places with him, so where he stands matters. When two or more fall at once, they all go back to the start.
    .title = The { -wizard }
    .alt = A falling pawn swaps places with the { -wizard }, who hovers on his { -ring }.
rules-coins =
    Step onto a coin, and you take it when you **step off**. A pawn carries one at a time, and drops it if it falls or is eaten.
    In free-for-all, **jump over** a rival who carries a coin to steal it.
    .title = Coins and theft
    .alt = One pawn picks up a coin, and another steals one by jumping its carrier.
