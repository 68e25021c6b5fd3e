## A player's or voter's private board

# Each must fit one line of a phone, the first three beside a countdown.
own-turn =
    .move = Your turn: move { $who }
    .push = Your turn to push
    .briefly = Your turn
own-board-waiting = This board follows the match. Only you see it.
own-vote = Your vote: { $choice }

own-board-changed = The board has changed since that button, so nothing happened.
puzzle-moved-on = The puzzle has moved on since that tap.
board-asleep =
    .title = 💤 **Your board is asleep.**
    .why = Discord lets me update it for only 14 minutes after a tap.
    .until-tap = 💤 This board is asleep until the next tap.
button-board =
    .own = My board
    .back = Back to the board
    .turn = Your turn! Back to the board
    .vote = Vote now! Back to the board
    .over = It is over: see the result
    .asleep = 💤 Wake the board
    .wake = Wake it
