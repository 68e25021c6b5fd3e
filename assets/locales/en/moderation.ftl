## Bars, a plan's text, and the record of who did what

button-moderation =
    .open = Moderation
    .back = Back
    .settings = Settings
    .deeds = Who did what
    .bars = Barred ({ $count })
    .bar = Bar from games
    .bar-yes = Yes, bar them
    .lift = Lift the bar
    .lift-yes = Yes, lift it
    .people = Moderate the server
    .remove-text = Remove text
    .remove-text-yes = Yes, remove it
moderation-about = Pick a member to bar them from this server's games, or to take them off its leaderboards.
moderation-pick = Pick a member…
# In place of the name of somebody who has used forget-me.
moderation-forgotten = Somebody forgotten

gate =
    .barred = **A moderator has barred you from my games on this server.** Only its moderators can lift that. It does not hold anywhere else.
    .banned = **Whoever runs this bot has banned you from it,** on every server and in every chat. Only they can lift that.
    .server-banned = **Whoever runs this bot has banned this server.** That is no ban on you: you can play anywhere else.
gate-data = You can still have your data removed, which does not lift it.

subject =
    .free = Not barred.
    .barred = Barred { $when }.
    .hidden = Taken off the leaderboards.
bar-refused =
    .self = You cannot bar yourself.
    .bot = That is a bot, and bots do not play.
    .moderator = They moderate this server too, so they cannot be barred while they do.
    .rival = You are playing against them in a rated match or a cup. Another moderator can bar them, or you can once that is over.
bar-confirm = Bar **{ $name }** from this server's games? They can no longer play, vote or post through me here.
bar-cost =
    .seats = They leave { $count ->
            [one] their match or lobby
           *[other] their { $count } matches and lobbies
        }, at the usual cost of leaving.
    .runs = In open runs their votes go, and their plans lose name and text.
    .cups = They leave { $count ->
            [one] their cup
           *[other] their { $count } cups
        }, for good if play has begun.
    .rest = Their records stay, and a ranked game plays on. You can lift the bar, but that gives back no seat.
bar-done = **{ $name }** is barred. They are told when they next tap.
bar-too-many = This server has { $most } bars, which is the most. Lift one first.
bars-title = Barred
bars-none = Nobody is barred.
bars-pick = Lift a bar…
lift-confirm = Lift the bar on **{ $name }**? They can then play here again.
lift-done = **{ $name }** can play here again.
lift-gone = That bar has been lifted already.

texts-title = The plans' texts
texts-none = No open plan has a text.
texts-pick = Remove a text…
text-confirm = Remove this text for good? The plan keeps its moves and its backers.
text-done = The text by **{ $name }** is removed.
text-gone = That text has gone already.

deeds-none = Nothing yet. What moderators and organisers do is listed here.
deeds-hidden = Something in a channel that you cannot view, or that is gone
deeds-kept = I keep the last { $most }, for { $days } days.
deed =
    .barred = { $who } barred **{ $target }**
    .bar-lifted = { $who } lifted the bar on **{ $target }**
    .text-removed = { $who } removed the text of a plan by **{ $target }**
    .hidden = { $who } took **{ $target }** off the leaderboards
    .unhidden = { $who } put **{ $target }** back on the leaderboards
    .match-ended = { $who } ended a match of **{ $target }**
    .run-ended = { $who } ended a run
    .run-paused = { $who } paused a run
    .run-resumed = { $who } resumed a run
    .run-changed = { $who } changed a run's settings
    .run-scheduled = { $who } opened a run's sign-up
    .run-started = { $who } started a run early
    .run-called-off = { $who } called off a run
    .ranked-try = { $who } opened the ranked try at the heist
    .cup-opened = { $who } opened a cup
    .cup-start = { $who } started a cup
    .cup-next-round = { $who } ended a cup's break
    .cup-pause = { $who } paused a cup
    .cup-resume = { $who } resumed a cup
    .cup-call-off = { $who } called off a cup
    .cup-remove = { $who } removed **{ $target }** from a cup
    .cup-give-up = { $who } left a cup, to rule in it
    .cup-settle = { $who } settled a cup's table
    .cup-again = { $who } had a cup's table replayed
    .weekly-cup-begun = { $who } set up the weekly cup
    .weekly-cup-stopped = { $who } stopped the weekly cup
    .home = { $who } changed the home
    .channels = { $who } changed where matches may be played
    .defaults = { $who } changed the rules of new matches
    .language = { $who } changed the language
    .look = { $who } changed the white pawn's look
    .champion-role = { $who } changed the champion's role
    .organiser-role = { $who } changed the organisers' role
    .sharing-on = { $who } joined the all-servers leaderboards
    .sharing-off = { $who } left the all-servers leaderboards
    .ranked-on = { $who } allowed ranked games
    .ranked-off = { $who } switched off ranked games
    .set-saved = { $who } saved the set **{ $target }**
    .set-reverted = { $who } undid a change of the set **{ $target }**
    .set-deleted = { $who } deleted the set **{ $target }**
    .unknown = { $who } did something that I can no longer read
