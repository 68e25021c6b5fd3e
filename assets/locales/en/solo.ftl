## The ladder

command-solo = solo
    .description = Climb a ladder of rivals, alone and in private
button-play-now = Play now
button-solo =
    .open = Play alone
    .play = Play
    .ladder = Ladder
    .next = Next stage
    .again = Try again
    .retry = Resume the retry
    .try = Try the ladder
    .friend = Play a friend
    .lessons = Lessons

rival =
    .dozy = Dozy
    .pip = Pip
    .rush = Rush
    .sunny = Sunny
    .magpie = Magpie
    .prudence = Prudence
    .scout = Scout
    .tinker = Tinker
    .captain = Captain
    .sleuth = Sleuth
    .knight = Knight
    .oracle = Oracle
    .sage = Sage
    .master = Master
stage-number = Stage { $number }
stage-total = { $stars }/{ $most } stars
stage-against = against { $names }
stage-rescue = a co-op rescue
stage-pick = Choose a stage
stage-waits = Your game is waiting where you left it.
stage-title =
    .first-coin = First coin
    .way-home = The way home
    .leapfrog = Leapfrog
    .sun-cards = Sun cards
    .last-two = The last two
    .swamp = The swamp
    .thief = Stop, thief!
    .two-coins = Two coins
    .deep-rescue = Nobody left behind
    .cheese = Full of holes
    .sage = The long view
    .master = The master
stage-lesson =
    .first-coin = Take either of your two pawns up to a coin, and bring it back down. **Dozy** is half asleep.
    .way-home = Bring the last coin home before the strips run out. Look **above** each cell: that is what slides under you next.
    .leapfrog = Hop over pawns and frogs to gain two rows in one move. **Pip** is a beginner.
    .sun-cards = Each sunstone gives a card, and three cards ward off a frog. **Sunny** goes out of her way for them.
    .last-two = Two pawns still need a coin. One that falls alone takes the **{ -wizard }'s** cell, so place him well.
    .swamp = This dungeon teems with frogs. Keep off their tongues, and bounce on their backs. **Rush** never looks at what is coming.
    .thief = Whoever hops over a coin with empty hands takes it. **Magpie** lies in wait for yours.
    .two-coins = The classic race is for two coins, so keep both pawns busy. **Prudence** steers clear of every trap that she can see.
    .deep-rescue = Three pawns and the { -wizard } each need a coin. The **slowest** decides, so let the others help it to hop.
    .cheese = Holes everywhere, a die that pushes up to three strips, and three rivals. When you push, **aim the holes** at them.
    .sage = **Sage** plans whole routes and sees thefts coming. Think two rounds ahead.
    .master = The **Master** is the best player in the dungeon. Use all that you have learnt.
star =
    .win = Win
    .by-round = Win by round { $count }
    .strips-left = Win with { $count } strips or more left
    .unharmed = Win with no pawn eaten or fallen
    .keeps-coins = Win without losing a coin
    .hops = Win with { $count } hops or more
    .sunstones = Win with { $count } sunstones or more
    .wards = Ward off a frog, and win
    .thefts = Steal a coin, and win

## A match with no clock

solo-opening =
    .first-stage = Fetch a coin, and bring it back down.
    .stage = Take your time: there is no clock.
    .retry = From here, with new rolls and strips.
    .duel = There is no clock, and no ping.
solo-give-up =
    .stage = **Give up this game?** It wins no stars. Those that you have stay.
    .alone = **Give up this game?** Nothing depends on it.
solo-try-lessons = New to the game? The lessons take a minute.
solo-friend-elsewhere = **A friend cannot join you here.** Type `/booty new` on a server that has added Booty Hunter or, if it is among your own apps, in a chat with your friend.
solo-gave-up = { $who } gave up.
solo-shared = { $who } won **{ $title }** in round { $round }: { $stars }
solo-already-shared = You have already shared this result.

## A match in a chat

chat-note = No clock, pings or ratings. If this scrolls away, `/booty new` brings it back.
chat-has-no-pace = I cannot ping anybody in a chat, so its matches have no pace. Leave out `{ option-pace }`, or use `{ option-clock }`.
chat-busy =
    .own = You already have a match in this chat. End it before you open another.
    .other = This chat already has a match. Another can be opened once it is over, or has had no move for { $days } days.
button-show-board = Show it
