## Seasons of ranked play

league-name =
    .camp = Camp League
    .dungeon = Dungeon League
    .frog = Frog League
    .thief = Thief League
    .treasure = Treasure League
# What a pawn wears.
league-mark =
    .camp = pennant
    .dungeon = candle
    .frog = water lily
    .thief = key
    .treasure = gem

season-to-place = { $count ->
    [one] 1 more game places you in a league.
   *[other] { $count } more games place you in a league.
}
season-to-settle = { $count ->
    [one] 1 more game settles it, and places you in a league.
   *[other] { $count } more games settle it, and place you in a league.
}
season-next = { $league }, { $points ->
    [one] 1 point
   *[other] { $points } points
} from the { $next }.
season-top = { $league }, the highest.
season-ends = The season ends { $when }.
season-news =
    .placed = 🎉 **You are placed in the { $league }!**
    .promoted = 🎉 **Promoted to the { $league }!**

button-season =
    .open = Season
    .past = Past seasons
    .earlier = Earlier
    .share = Share
    .play = Play on

season-title = Season of { $month }
season-rule = { $games } games in a month place you, once your rating has settled. From then on your best rating decides your league, so **you never drop**.
season-league = { $league }, from { $rating }
season-reward = All of the next month, your pawn wears your league's mark in every match. Your rating carries over.

season-closed = Season over: { $month }
season-closed-in =
    .worn = You closed in the **{ $league }**. Your pawn wears its { $mark } until { $until }.
    .past = You closed in the **{ $league }**.
    .unplaced = You played too few games for a league.
season-share-risk = Sharing this can give your alias away.
season-shared =
    .placed = { $who } closed the season of { $month } in the **{ $league }**.
    .unplaced = { $who } played in the season of { $month }.
season-shared-already = You shared that less than { $minutes } minutes ago.

season-picture =
    .unplaced = Not placed
    .players = { $count ->
        [one] Of 1 player
       *[other] Of { $count } players
    }
    .place = #{ $rank }
    .best = Best rating
    .games = Games won
    .won = { $wins } of { $games }
    .leaders = The season's best
season-alt =
    .placed = { $name }'s pawn stands on the step of the { $league }, with its { $mark }, at the close of { $month }. Place { $rank } of { $of }, best rating { $best }.
    .unplaced = { $name }'s pawn stands at the foot of the leagues' steps, not placed, at the close of { $month }.

help-marks = Marks of last season's leagues, just for show: { $wearers }.
