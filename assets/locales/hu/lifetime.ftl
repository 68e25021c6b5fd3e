## How many of their duels each of two people has won

lifetime-score =
    .alone = Összesen: { $scores }
    .with-series = Összesen: { $scores } (most { $lately })
