## Ranked play

command-play = play
    .description = Play a rated game against somebody from any server, or a computer

button-ranked =
    .open = Ranked game
    .lonely = Nobody here? Play a ranked game
    .find = Find a game
    .computer = Play a computer
    .leave = Leave
    .withdraw = Take it back
    .last = Last game
    .settings = Name and blocks
    .board = Go to the board
    .complain = Block or report
    .block = Block
    .blocks = Blocked players

ranked-title = Ranked game
ranked-about = A sprint against somebody from any server, on a clock. The first coin home wins.
ranked-own-rating =
    .new = You start with a rating of **{ $rating }**.
    .provisional = Your provisional rating is **{ $rating }**.
    .settled = Your rating is **{ $rating }**.
ranked-waiting-then = { $count ->
    [0] Nobody was waiting at { $time }.
    [one] 1 person was waiting at { $time }.
   *[other] { $count } people were waiting at { $time }.
}
ranked-computer = 🤖 **{ $name }** ({ $rating }), a computer, can play now. That game is rated too.
ranked-card =
    .above = Computer
    .below = Rating { $rating }
ranked-news =
    .left = **You have left the queue.**
    .lapsed = **Nobody was found in time, so your place in the queue has lapsed.**
    .withdrawn = **You have taken back your offer of a rematch.**
    .offer-lapsed = **Your offer of a rematch has lapsed.**
    .no-rematch = **That rematch can no longer be played.**
ranked-barred = A missed start means a wait, which grows if it happens again. Yours is up { $when }.
ranked-off = A manager has switched ranked games off on this server.
    .elsewhere = `/booty play` still works on other servers, and in a direct message with me.
me-ranked =
    .playing = **Your ranked game is under way.**
    .rating = Ranked rating

## Waiting

ranked-searching = Looking for an opponent…
ranked-others = { $count ->
    [0] Nobody else is waiting.
    [one] 1 other person is waiting.
   *[other] { $count } other people are waiting.
}
ranked-others-at-least = At least { $count } other people are waiting.
ranked-stay = This message becomes your board, and you then have { $seconds } seconds to move. I keep your place until { $time }.
ranked-call = 🔔 { $who }, your game is on!
ranked-reminder = ⏳ { $who }, it is your turn. Your time runs out { $when }.

## Name or alias

ranked-name =
    .question = What should opponents call you?
    .choices =
        Your alias: **{ $alias }**
        Your name here: **{ $name }**
    .about = Opponents and the all-servers leaderboards show the one that you choose, and never link it to your account. You can change it later.
    .colour = none that I can draw, so your colour
    .alias = Strangers see your alias, **{ $alias }**.
    .shared = Strangers see the name that you have where you begin a game. Here that is **{ $name }**.
    .change = This also holds for the all-servers leaderboards. A game keeps the name that it began with.

## The board and the result

ranked-masked = Masked { $animal }
ranked-you = You
ranked-opening =
    .own = Rated game. Move in time, or it is void.
    .theirs = Rated once you have both moved.
    .computer = Rated once you have moved.
ranked-help = This game is rated, so it has no hints and no undo.
ranked-result =
    .won = 🏆 **You beat { $who }!**
    .lost = **You lost to { $who }.**
    .drew = **You drew with { $who }.**
ranked-rating-title =
    .provisional = Provisional rating
    .settled = Your rating
ranked-to-settle = { $count ->
    [one] It settles after 1 more game.
   *[other] It settles after { $count } more games.
}
ranked-guard =
    .far-apart = A win over somebody { $gap } or more below changes no rating.
    .same-opponent = The winner has had all the points that this opponent can give.
    .weakened = I was busy, so the computer played below its rating.
ranked-void =
    .title = **The game is void. No rating changes.**
    .own = You did not move in time, or resigned, before it counted.
    .theirs = Your opponent did not move in time, or resigned, before it counted. That costs them a wait, and you none.
    .unseen = A board could not be kept up to date. That is nobody's fault.
ranked-offer =
    .waiting = **Rematch offered.** If { $name } wants it too, this message becomes your board.
    .until = The offer lapses { $when }.
    .asked = 🔁 **{ $name } wants a rematch.**

## Blocks and reports

ranked-complaint =
    .block = **Block** them, and you are never paired again. They are not told.
    .is-blocked = **Blocked.** You will not be paired again. They are not told.
    .report = A **report** gives the bot's host this game, their account and your reason.
    .menu = Report them for…
    .no-opponent = One of you has had their data removed, so that game leaves nobody to block or report.
ranked-reason =
    .name = An offensive name
    .stalling = Stalling
    .cheating = Cheating
    .boosting = Losing on purpose
ranked-report =
    .reported = **Reported** to the bot's host. Thank you.
    .already = You have already reported this game.
    .too-many = **Not reported:** you can make { $most } reports in 24 hours.
ranked-blocks =
    .count = { $count ->
        [0] You have blocked nobody.
        [one] You have blocked 1 player.
       *[other] You have blocked { $count } players.
    }
    .about = The result of a ranked game has a button that blocks its opponent.
    .menu = Lift the block on…
    .lifted = **The block is lifted.**
    .full = **Not blocked:** you can block { $most } players. Lift one of your blocks first.

## For managers

settings-ranked =
    .on = **Ranked games:** allowed
    .off = **Ranked games:** switched off
button-ranked-switch =
    .on = Allow ranked games
    .off = Switch ranked off
