## The welcome

welcome = Hello! I am **Booty Hunter**, a five-minute board game: grab the coins, dodge the frogs and rob your friends, right here in the chat.
welcome-alt = Booty Hunter. A masked red pawn leaps over a frog with a coin. Blue gives chase, Green cheers on a heap of gold, Orange tumbles into a hole, and the wizard looks on.
button-welcome-home = Choose a home channel

## The home's standing message

standing-title = What shall we play?
standing-game =
    .sprint = **Sprint**: a five-minute race for coins.
    .classic = **Classic**: the full-length race.
    .coop = **Co-op**: all of you against the dungeon.
button-standing-game =
    .sprint = Sprint
    .classic = Classic
    .coop = Co-op
button-standing-puzzle = Puzzle
button-standing-me = My matches
button-standing-alerts = Lobby alerts

## The daily post

daily-post-title = Daily puzzle
daily-post-task = Can you get { $who } home in { $par } rounds?
daily-post-par = Par: { $par } rounds
daily-post-alt = The daily puzzle of { $date }: a dungeon of holes and frogs, from which { $who } must bring a coin home. Par is { $par } rounds. Inside the puzzle, Help describes every square.
daily-post-solvers = { $count ->
    [one] Yesterday's solver
   *[other] Yesterday's { $count } solvers
}
daily-post-streak =
    .safe = 🔥 Server streak: **{ $count }**
    .at-stake = 🔥 Server streak: **{ $count }**. Solve this to keep it!
    .record = 🔥 Server streak: **{ $count }** (best { $best })
daily-post-yesterday = Yesterday: { $names }
daily-post-more = and { $count } more
daily-post-legend =
    .par = ⭐ at par
    .streak = 🔥 streak
button-daily-post-play = Play
button-daily-post-solution = Yesterday's solution

## The week's champions

champions-heading = Champions of the week
champions-cup =
    .title = { $count ->
        [one] Cup champion
       *[other] Cup champions
    }
    .value = { $cups ->
        [one] First of { $players }
       *[other] { $cups } cups
    }
champions-title =
    .wins = Most wins
    .rating = Classic rating gain
    .sprint = Sprint rating gain
    .daily = Puzzle master
    .teams = Best co-op win
    .runs = Best run
    .heists = Best heist
champions-crew = A crew of { $count }
champions-rank = #{ $rank } of { $of } servers
champions-rank-unshared = #{ $rank } of { $of } if shared
champions-brief = 🏆 **Champions:** { $names }
champions-gone = That week's champions are no longer on the leaderboards.
button-champions = Champions
button-champions-play = Play a sprint

## The heist's post

heist-last-week =
    .won = Last week this server brought every coin home.
    .lost = Last week this server fell { $count ->
        [one] one coin
       *[other] { $count } coins
    } short.
heist-last-month = Last month · { $result }
heist-brief =
    .in-thread = 💰 This week's heist is on, in the thread.
    .here = 💰 Gather your crew, then start this week's heist.
