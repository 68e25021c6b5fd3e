button-expedition = Expedition
    .ranking = Month’s ranking
    .week = Week’s ranking
    .map = Map
    .previous = Previous leg
    .next = Next leg

expedition-title = 🗺️ { $name } · { $leg }/{ $legs }
expedition-about = An expedition is a month’s weekly heists, which grow harder. A lost week does not end it.
expedition-leg = Leg { $leg }, { $place }: { $state }.
expedition-map = A map of the expedition “{ $name }”.
expedition-state =
    .won = won
    .lost = lost
    .missed = missed
    .unfinished = no ranked result
    .late = still being played
    .current = this week’s heist
    .coming = still to come
expedition-wins = { $wins ->
    [0] no leg won
    [one] 1 leg won
   *[other] { $wins } legs won
    }
expedition-rank =
    .alone = Expedition: { $wins }.
    .shared = Expedition: { $wins }, **#{ $rank }** of { $of } servers.
    .unshared = Expedition: { $wins }. It would be **#{ $rank }** of { $of } servers.
expedition-played = { $count } played

leaders-expedition = Expedition
    .earlier = Earlier expedition
    .later = Later expedition
    .ranks = The most legs won come first, then the most strips left in those wins, then the most legs played.
    .empty = No server has shared a result for this expedition yet.
    .no-try = This server has finished no leg of this expedition.
    .menu = Other months and leaderboards
