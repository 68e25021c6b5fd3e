## How many of their duels each of two people has won

lifetime-score =
    .alone = All time: { $scores }
    .with-series = All time: { $scores } (series { $lately })
