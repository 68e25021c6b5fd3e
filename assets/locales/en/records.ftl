## Results, ratings, leaderboards, stats and history

command-export = export
    .description = Get this channel's last finished match as a file
command-leaderboard = leaderboard
    .description = Ratings, wins, co-op teams, community runs and the daily puzzle
command-stats = stats
    .description = Your matches, rating and mishaps on this server, or somebody else's
command-history = history
    .description = This server's past matches, each of which can be exported
option-board = board
    .description = What to rank (rating by default)
    .choice-rating = Free-for-all rating
    .choice-wins = Wins
    .choice-teams = Co-op teams
    .choice-runs = Community runs
    .choice-daily = Daily puzzle
option-period = period
    .description = All time by default. Weeks begin on Monday, in UTC
    .choice-week = This week
    .choice-month = This month
    .choice-all = All time
option-scope = scope
    .description = This server (the default), or all servers that share their boards
    .choice-server = This server
    .choice-all = All servers
option-page = page
    .description = The page to open at
option-player = player
    .description = Whose records to show

result-ffa =
    .coins = Two coins banked, in round { $round }.
    .time = The strips ran out in round { $round }, so coins banked decide, then coins carried.
result-coop =
    .coins = All five coins came home in round { $round }, with { $strips ->
        [one] 1 strip
       *[other] { $strips } strips
    } to spare.
    .time = The strips ran out in round { $round }, with { $banked } of the 5 coins home.
result-ended = Match ended
result-ended-why = In round { $round }, { $why }.
result-seat = { $colour }: { $name }, { $banked } banked{ $carried ->
    [0] {""}
   *[other] , { $carried } carried
}
result-left = { $name } (left)

export-none = No match has been played to its end in this channel yet. A running match is not exported, since its pile is secret.
export-here = Here is the match: its first position and every action. `booty-hunter referee` and `booty-hunter render` read this file.

rated-changes = 📈 **Ratings:** { $changes }
rated-change = { $name } **{ $rating }** ({ $gain })
rated-provisional = ? marks a provisional rating, from fewer than { $matches } rated matches.
rated-early = Ended early: nobody gains, and those who left or were behind take their loss.
rated-grace = Not rated: it was called off within { $rounds } rounds.
placed =
    .run = 🏅 This run is **#{ $rank }** of { $of } on this server under these rules.
    .team = 🏅 This team's best yet: **#{ $rank }** of { $of } on this server under these rules.
    .team-before = 🏅 This team has done better before, and stays **#{ $rank }** of { $of } on this server under these rules.
    .everywhere = 🌍 Across all servers: **#{ $rank }** of { $of }.

leaders-gained = Rating gained
leaders-row = `#{ $rank }` { $name } · **{ $value }** · { $detail }
leaders-own = { $name }'s place:
leaders-own-server = This server's best:
leaders-unranked = { $name } is not on this board yet.
leaders-no-run = This server has no run on this board yet.
leaders-not-sharing = This server is not taking part. A manager can join with `/booty settings share:True`.
leaders-someone = A player
leaders-some-server = A server
leaders-run = Run of { $date }
leaders-run-on = { $server }, { $date }
leaders-people-on = { $names } ({ $server })
leaders-alt-row = { $rank }. { $name }, { $value }
leaders-alt = Leaderboard: { $title }. { $subtitle }. { $rows }
leaders-empty =
    .rating = Nobody yet. Play a free-for-all with a friend.
    .wins = Nobody yet. Win a free-for-all against a friend.
    .teams = No team yet. Play a co-op match under these rules.
    .runs = No run yet. Start one with /booty run.
    .daily = Nobody yet. Try today's puzzle with /booty daily.
leaders-wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
leaders-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
leaders-strips = { $count ->
    [one] 1 strip left
   *[other] { $count } strips left
}
leaders-home = { $count } of 5 home
leaders-rounds = { $count } rounds
leaders-matches = { $count ->
    [one] 1 match
   *[other] { $count } matches
}
leaders-puzzles = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
leaders-voters = { $count ->
    [one] 1 voter
   *[other] { $count } voters
}
button-my-rank = My rank

stats-none = { $name } has not finished a match or a puzzle on this server yet. `/booty new` opens a match.
stats-title = { $name } on this server
stats-rating = 📈 **Rating { $rating }** · #{ $rank } of { $of } · { $rated ->
    [one] 1 rated match
   *[other] { $rated } rated matches
}
stats-unrated = 📈 **No rating yet.** It takes a free-for-all with another person.
stats-matches = 🎲 **Matches:** { $matches }
stats-wins = 🏆 **Wins:** { $wins } against people · { $computer_wins } against computers alone · { $coop_wins } in co-op
stats-streak = 🔥 **Wins in a row against people:** { $streak } now · { $best_streak } at best
stats-coins = 💰 **Coins:** { $banked } banked · { $stolen } stolen
stats-mishaps = 🐸 **Mishaps:** { $eaten } eaten · { $fallen } fallen · { $rescued } rescued
stats-daily = 🧩 **Daily puzzle:** { leaders-points } from { $puzzles }
stats-chart = Rating
stats-chart-alt = A chart of the rating from { $from } to { $to }: it began at { $first }, peaked at { $peak } and is now { $last }.
button-history = Past matches

history-title = Past matches on this server
history-title-player = Past matches of { $name }
history-empty = None yet. `/booty new` opens a match.
history-entry = **#{ $serial }** · { $date } · { $kind } · { $outcome }
history-run = Community run
history-outcome =
    .won = won in round { $round }
    .coop-won = won with { leaders-strips }
    .lost = out of strips
    .closed = ended early in round { $round }
history-computer-won = 🏆 Computer
button-replay-match = Replay #{ $serial }
button-export-match = Export #{ $serial }
history-gone = That match is not among this server's past matches.
