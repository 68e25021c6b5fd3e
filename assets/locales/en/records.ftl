## Results, ratings, leaderboards, stats and history

command-export = export
    .description = Get the last match that ended in this channel as a file
command-leaderboard = leaderboard
    .description = Ranked games, ratings, wins, co-op teams, community runs, heists and the daily puzzle
command-stats = stats
    .description = Your matches, rating and mishaps on this server, or somebody else's
command-history = history
    .description = This server's past matches, each of which can be exported
option-board = board
    .description = What to rank (by default, the first that has results)
    .choice-rating = Classic rating
    .choice-sprint = Sprint rating
    .choice-wins = Wins
    .choice-teams = Co-op teams
    .choice-runs = Community runs
    .choice-heists = Heists
    .choice-daily = Daily puzzle
    .choice-ranked = Ranked rating
option-period = period
    .description = All time by default. Weeks begin on Monday, in UTC
    .choice-week = This week
    .choice-month = This month
    .choice-all = All time
option-scope = scope
    .description = This server (the default), or all servers that share their leaderboards
    .choice-server = This server
    .choice-all = All servers
option-page = page
    .description = The page to open at
option-player = player
    .description = Whose records to show

result-ffa =
    .claimed = The win was claimed in round { $round }, with no other person left.
    .tie-break = Level on coins in round { $round }, so the cup's tie-break decides.
    .coins = { $goal ->
        [one] The first coin came home in round { $round }.
       *[other] { $goal } coins banked, in round { $round }.
    }
    .time = { $goal ->
        [one] The strips ran out in round { $round } with no coin home, so coins carried decide.
       *[other] The strips ran out in round { $round }, so coins banked decide, then coins carried.
    }
    .no-coins = The strips ran out in round { $round }, and no player had a coin.
result-heist =
    .coins = The heist came off: every coin is home, with { $strips ->
        [one] 1 strip
       *[other] { $strips } strips
    } to spare.
    .time = The strips ran out, and the heist ended { $short ->
        [one] 1 coin
       *[other] { $short } coins
    } short.
result-coop =
    .coins = All five coins came home in round { $round }, with { $strips ->
        [one] 1 strip
       *[other] { $strips } strips
    } to spare.
    .time = The strips ran out in round { $round }, with { $banked } of the 5 coins home.
result-ended = Match ended
result-ended-why = In round { $round }, { $why }.
result-seat = { $name }: { $banked ->
    [0] { $carried ->
        [0] no coins
        [one] 1 coin carried
       *[other] { $carried } coins carried
    }
   *[other] { $banked ->
        [one] 1 coin
       *[other] { $banked } coins
    } banked{ $carried ->
        [0] {""}
       *[other] , { $carried } carried
    }
}
result-top-voter = { $name } ({ $ballots ->
    [one] 1 vote
   *[other] { $ballots } votes
})
result-part =
    .left = { $name } (left)
    .removed = { $name } (removed)
    .away = { $name } (away)
    .substituted = { $name } (mostly away)
    .absent = { $name } (never moved)
    .computer = { $name } (computer)
result-computer = { $name } (computer, { $level })
result-weakened = I was busy, so { $emblems } played below full strength, and counts for no achievement.
result-taken-seat =
    .left = { $name } (computer; { $holder } left)
    .other = { $name } (computer, for { $holder })
button-leaderboard = Leaderboard

export-running = The match that is running here cannot be exported until it ends, since its pile is secret.
export-none = No match has ended in this channel yet.
export-here = Here is match **#{ $serial }**, which ended { $date }: its first position and every action. `booty-hunter referee` and `booty-hunter render` read this file.

rated-change =
    .up = { $title } **{ $rating }**, up { $by }
    .down = { $title } **{ $rating }**, down { $by }
    .same = { $title } **{ $rating }**, unchanged
rated-title =
    .classic = Rating
    .sprint = Sprint rating
rated-provisional-title =
    .classic = Provisional rating
    .sprint = Provisional sprint rating
rated-early = Ended early: nobody gains, and leaving or being behind can cost points.
rated-unchanged = Ended early: no rating changed.
rated-grace = Not rated: it ended within { $rounds } rounds.
rated-alone = Not rated: that takes a second person.
rated-void = Not rated: the players did not choose to stop.
rated-exempt =
    .removed = Not rated for { $names }: a ruling costs no rating.
    .away = No gain for { $names }: a computer finished for them.
    .hardly-played = Not rated for { $names }, who played fewer than { $rounds } rounds.
    .no-opponent = Not rated for { $names }: no opponent played enough of the match.
    .ended-without = Not rated for { $names }: it was ended while they were away.
    .substituted = No gain for { $names }: a computer made most of their moves.
placed =
    .run = This run is **#{ $rank }** of { $of } on this server under these rules.
    .team = This team's best yet: **#{ $rank }** of { $of } on this server under these rules.
    .team-before = This team has done better before, and stays **#{ $rank }** of { $of } on this server under these rules.
    .everywhere = 🌍 Across all servers: **#{ $rank }** of { $of }.
    .ended-early = It ended early, so it is on no leaderboard.
    .peeked = An undo took back a roll or a drawn strip, so this match is not on the team leaderboard.
    .heist = This heist is **#{ $rank }** of { $of } on this server.
    .weekly = 🌍 Heist of the week: **#{ $rank }** of { $of } among the servers so far.
    .weekly-unshared = 🌍 Heist of the week: it would be **#{ $rank }** of { $of } among the servers so far.
    .practice = A practice heist: it is not ranked against other servers.

leaders-gained =
    .classic = Classic rating gained
    .sprint = Sprint rating gained
leaders-weekly-heist = Heist of the week
leaders-week = Week of { $date }
leaders-heist = Heist of { $date }
leaders-heists =
    .own = Heists differ, so servers are compared only on the heist of the week.
    .weekly = Every server gets the same heist and one ranked try. Practice heists do not count.
leaders-own-try = This server is **#{ $rank }** of { $of }.
leaders-no-try = This server has no result for that week.
leaders-row = **#{ $rank }** { $name }
leaders-own = { $name } is **#{ $rank }** of { $of }.
leaders-own-server = This server's best is **#{ $rank }** of { $of }.
leaders-undrawn = #{ $rank } is { $name }
leaders-ranks =
    .rating = A rating starts at 1000. It rises when you beat people in classic matches, and falls when they beat you. It is provisional until { $matches } rated matches.
    .sprint = A rating starts at 1000. It rises when you beat people in sprints, and falls when they beat you. It is provisional until { $matches } rated matches.
    .wins = The most wins against people come first.
    .teams = Each team's best match counts: the most strips left, then the fewest rounds. Losses come after wins.
    .runs = The most strips left come first, then the fewest rounds. Losses come after wins.
    .heists = The most strips left come first, then the fewest rounds. Losses come after wins.
    .daily = Points come from each first try at a daily puzzle.
leaders-unranked = { $name } is not on this leaderboard yet.
leaders-hidden = A moderator took { $name } off this server's leaderboards.
leaders-elsewhere =
    .teams = { $count ->
        [one] 1 team is
       *[other] { $count } teams are
    } ranked under other house rules: pick them in the menu below.
    .runs = { $count ->
        [one] 1 run is
       *[other] { $count } runs are
    } ranked under other house rules: pick them in the menu below.
leaders-solo = Only rated matches count here. Wins against computers are in My stats, and solo co-op is under Co-op teams.
leaders-menu = Other leaderboards
leaders-menu-weeks = Other weeks and leaderboards
leaders-no-run = This server has no run on this leaderboard yet.
leaders-not-sharing = This server is not taking part. A manager can join with `/booty settings share:True`.
leaders-someone = A player
leaders-some-server = A server
leaders-run = Run of { $date }
leaders-run-on = { $server }, { $date }
leaders-people-on = { $names } ({ $server })
leaders-alt-row = { $rank }. { $name }, { $value }, { $detail }
leaders-alt = Leaderboard: { $title }. { $rows }
leaders-vacant = The crown is free to take!
leaders-empty =
    .rating = Nobody yet. Play a classic match against a friend.
    .sprint = Nobody yet. Play a sprint against a friend.
    .wins = Nobody yet. Win a free-for-all against a friend.
    .teams = No team yet. Play a co-op match under these rules.
    .runs = No run yet. Start one with /booty run.
    .heists = No heist yet. Start one with /booty run format:heist.
    .weekly-heist = No server has shared a result for this heist yet.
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
leaders-short = { $count ->
    [one] 1 coin short
   *[other] { $count } coins short
}
leaders-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
leaders-matches = { $count ->
    [one] 1 match
   *[other] { $count } matches
}
leaders-few-matches = only { leaders-matches }
leaders-puzzles = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
leaders-voters = { $count ->
    [one] 1 voter
   *[other] { $count } voters
}
button-my-rank = My rank
button-leaders =
    .play = Play
    .text = As text
    .picture = As a picture
    .more = More
    .back = Back to the list
button-my-stats = My stats
button-earlier-week = Earlier week
button-later-week = Later week
button-own-heists = Our heists

button-moderate = Moderate
button-hide = Take off the leaderboards
button-unhide = Put back on the leaderboards
button-hide-yes = Yes, take them off
button-hide-undo = Yes, put them back
hide-pick = Pick a player to take off this server's leaderboards, or to put back.
hide-nobody = No player of this server is on this page, and nobody has been taken off.
hide-others = For anybody who is not listed, use `/booty stats` with their name or user id, and tap **{ button-stats-details }**.
hide-menu =
    .shown = Take off the leaderboards…
    .hidden = Put back on the leaderboards…
hide-unknown = That player has no records on this server.
hide-confirm = Take **{ $name }** off all of this server's leaderboards? Their teams stay under the other members' names, nobody's score changes, and you can put them back. An alias in ranked games stays listed.
hide-confirm-back = Put **{ $name }** back on this server's leaderboards?
hide-done = **{ $name }** is off this server's leaderboards. Messages that are already posted stay as they are.
hide-undone = **{ $name }** is back on this server's leaderboards.

stats-none = { $name } has not finished a match, a run or a puzzle on this server yet.
stats-title = { $name } on this server
stats-rating = 📈 { $title } **{ $rating }**
stats-rank = #{ $rank } of { $of }
stats-rated = { $rated ->
    [one] 1 rated match
   *[other] { $rated } rated matches
}
stats-provisional = provisional: { $rated } of { $needed } matches played
stats-hidden = A moderator took this player off the leaderboards.
stats-unrated = No rating yet: that takes a free-for-all against another person.
stats-won = 🏆 Won **{ $wins }** of { leaders-matches }
stats-wins = { $wins } against people, { $computer_wins } against computers, { $coop_wins } in co-op
stats-streak = 🔥 **{ $streak }** in a row against people
stats-best-streak = Best streak: { leaders-wins }
stats-coins = 💰 Banked **{ $banked }** { $banked ->
    [one] coin
   *[other] coins
}, stole **{ $stolen }**
stats-mishaps = 🐸 Eaten { $eaten ->
    [one] **once**
   *[other] **{ $eaten }** times
}, fell { $fallen ->
    [one] **once**
   *[other] **{ $fallen }** times
}
stats-rescued = Rescued by the { -wizard } { $rescued ->
    [one] once
   *[other] { $rescued } times
}
stats-runs = 🗳️ Won **{ $wins }** of { $runs } community { $runs ->
    [one] run
   *[other] runs
}
stats-votes = { $ballots ->
    [one] 1 vote
   *[other] { $ballots } votes
} cast
stats-cups = 🏅 Won **{ $titles }** of { $played } { $played ->
    [one] cup
   *[other] cups
}
stats-podiums = On the podium { $podiums ->
    [one] once
   *[other] { $podiums } times
}
stats-daily = 🧩 **{ leaders-points }** from { $puzzles }
button-stats-details = Details
button-stats-back = Back to stats
stats-chart-alt = { $title }, as a chart from { $from } to { $to }: it began at { $first }, peaked at { $peak } and is now { $last }.
button-history = Past matches
button-chart =
    .classic = Classic chart
    .sprint = Sprint chart

history-title = Past matches on this server
history-title-player = Past matches of { $name }
history-empty = None yet. `/booty new` opens a match.
history-entry = { $kind } · { $outcome } · { $date }
history-menu = Open a match…
history-match = Match #{ $serial }
history-ended = Ended { $date }
button-export = Export
button-history-back = Back to the list
history-run = Community run
history-sprint = Sprint
history-heist = Heist
history-outcome =
    .removed = removed from the cup
    .substituted = a computer played the seat
    .finished = finished in round { $round }
    .won = won in round { $round }
    .lost = lost in round { $round }
    .left = left before the end
    .nobody-won = out of strips, nobody won
    .coop-won = won with { leaders-strips }
    .coop-lost = lost, with { $home } of 5 coins home
    .heist-lost = lost, { $short }
    .closed = ended early in round { $round }
history-unreadable = **#{ $serial }** · This match is damaged and cannot be read. It is kept for the bot's host, under the id `{ $id }`.
button-replay-match = Replay #{ $serial }
history-gone = That match is not among this server's past matches.
