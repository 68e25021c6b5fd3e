# Said once, in private, to the owner of stored data that cannot be read.
set-aside =
    .match = The saved data of one of your matches is damaged, so that match is over and counts for nobody. The bot's host has the data.
    .cup = The saved data of a cup is damaged, so that cup cannot go on. Matches that had begun can be played to their end, and an organiser can open another cup. The bot's host has the data.
    .private-game = The saved data of one of your private games is damaged, so that game cannot go on. Your stars are safe.
    .settings = This server's saved settings were damaged. I kept what I could read, and the rest is back to the usual. Please check them, above all where matches are allowed.
    .home = The saved settings of this server's home were damaged. I kept what I could read, but my posts may have stopped or moved to another hour. Please check them.
    .set = The saved data of one of this server's sets was damaged. If I could read another version of it, that is the one listed. Otherwise, add it again. The bot's host has the data.
    .weekly-cup = The saved plan of this server's weekly cup is damaged, so no more of them will open. Open one with `/booty cup` and its `weekly` option to start them again.
button-open-settings = Settings
