## The rules pages

command-rules = rules
    .description = Read the rules, with pictures

button-rules-details = Details
button-rules-picture = Picture

rules-goal =
    Fetch a coin from the top and carry it back to row 0. That **banks** it.
    The first to bank two wins. In a **sprint**, one is enough.
    .details =
        - In **co-op**, all four pawns and the { -wizard } must each bank one.
        - The game also ends when the pile of floor strips runs out. Then the most banked coins win, and carried ones break a tie. A co-op team loses.
    .title = The goal
    .alt = Before and after: one pawn takes a coin from the top row, and another banks one in row 0.
rules-moving =
    Move one cell, in any of eight directions. A pawn in your way is **jumped**.
    .details =
        - You must move if you can. In round 1 you go up, straight or diagonally.
        - Two pawns in a row cannot be jumped.
        - You cannot step into a **hole**, unless a coin covers it.
        - An arrow names the cell where you would land, or warns with ⚠️.
    .title = Step and jump
    .alt = Before and after: the cells that a pawn can reach, and its jump over another pawn.
rules-frogs =
    Move onto a frog and you **bounce** straight on, which is the quick way to travel.
    End up at a **red tongue** and you are eaten.
    .details =
        - If eaten, you drop your coin and come out at the next frog down that column, or at the start.
        - Without sun cards you cannot bounce on a frog that faces you, or land at the tongue of the one you bounced on.
        - A frog with a pawn on it is harmless.
    .title = Frogs
    .alt = Before and after: a pawn steps in front of a tongue, is eaten and is back at the start.
rules-sunstones =
    Land on a sunstone to get a **sun card**. Three cards save you from a frog.
    .details =
        - When a frog strikes, the three are spent, and you stand on the frog.
        - Three also pay for bouncing on a frog that faces you.
    .title = Sunstones
    .alt = A pawn lands on a sunstone, and three sun cards ward off a frog.
rules-floor =
    After the **alarm**, the floor slides down under you. A hole that arrives drops you, and a tongue strikes.
    ⚠️ marks a move that the next push would punish.
    .details =
        - The alarm goes off once three pawns reach row 3, or after round 8.
        - After each round the players take turns to roll a die, and push that many strips in at the top.
        - **Whoever pushes chooses how each strip lies**: either side up, and either way round.
        - Pawns and coins stay put. Rows 0 and 1 are always safe.
    .title = The floor slides
    .alt = Before and after a push: holes slide under two pawns, and both go back to the start.
rules-wizard =
    Whoever is **last** moves the white { -wizard } too. A pawn that falls alone swaps places with him.
    .details =
        - He belongs to nobody, and moves just before or after the last pawn.
        - Last means the coloured pawn in the lowest row as the round begins, or the leftmost if several are there.
        - When two or more fall at once, they all go back to the start.
    .title = The { -wizard }
    .alt = A falling pawn swaps places with the { -wizard }, who hovers on his { -ring }.
rules-coins =
    Step onto a coin, and you take it when you **step off**.
    To steal one, **jump over** a rival who carries it.
    .details =
        - A pawn carries one coin at a time, and drops it if it falls or is eaten.
        - In co-op, pawns do not rob each other.
    .title = Coins and theft
    .alt = One pawn picks up a coin, and another steals one by jumping its carrier.
