ranking-scope =
    .all = Players of all servers
    .server = Those who play from here
ranking-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
ranking-empty =
    .all = Nobody yet. A place takes { $count } rated games.
    .server = Nobody from here yet. A place takes { $count } rated games.
ranking-absent = { $name } is not on this list.
ranking-provisional = { $count ->
    [one] 1 more rated game earns a place.
   *[other] { $count } more rated games earn a place.
}
ranking-unlisted =
    .resting = A rated game brings the place back.
    .elsewhere = That takes a ranked game played here.
    .hidden = A moderator took them off it.
    .banned = Whoever runs this bot took them off it.
ranking-about =
    .listed = A place takes { $count } rated games, one of them this month or last.
    .gap = A win over somebody { $gap } or more below is not rated.
    .same = Above { $high }, wins over one person stop counting after { $most } points.
    .server = **{ option-scope.choice-server }** lists those who have played a ranked game here.
ranking-title =
    .own = Your ranked games
    .named = { $name } in ranked games
ranking-won = 🏆 Won **{ $wins }** of { ranking-games }
ranking-none =
    .own = You have not finished a ranked game yet.
    .other = There is no ranked rating to show for this player.
button-ranking =
    .leaderboard = Leaderboard
    .stats = Ranked
