## A player's own page

command-me = me
    .description = Your turns, puzzle, ratings and preferences

button-me-open = My matches
button-me-go = Go to the match
button-me-sprint = Play a sprint
button-me-more = More matches
button-me-refresh = Refresh
button-me-finish = Finish the puzzle
button-me-preferences = Preferences
button-me-pings =
    .on = Turn pings on
    .off = Turn pings off
button-me-leave-pushes = Leave pushes to the computer
button-me-zone = Time zone
button-me-no-zone = No time zone
button-me-back = Back

me-welcome = **The dungeon is waiting!** Grab a coin, dodge the frogs and get home first. Learn how in a minute, or jump into a sprint. Your matches will be listed here.
me-no-matches = **You are in no match on any server.** Time for a sprint?
me-heading =
    .waiting = ⏳ **Waiting for you ({ $count })**
    .others = 🎲 **Your other matches ({ $count })**
    .none-waiting = 🎲 **Your matches ({ $count })**
    .ended = 🏁 **Ended lately**
me-kind =
    .classic = Classic
    .sprint = Sprint
    .coop = Co-op
    .run = Community run
    .heist = Heist
# Each is one line of small print, which me-elsewhere may follow. $when reads "in 5 minutes".
me-state =
    .my-turn = Your turn ends { $when }
    .invited = Invitation ends { $when }
    .asked = You are asked to end it
    .claim = You can claim the win
    .inviting = Waiting for an answer
    .away = A computer stands in for you
    .paused = Paused in round { $round }
    .lobby = Not started yet
    .playing = Round { $round }
me-elsewhere = other server
me-puzzle =
    .new = 🧩 Today's puzzle is waiting.
    .begun = 🧩 You have begun today's puzzle.
    .begun-yesterday = 🧩 Yesterday's puzzle can still score.
    .par = 🧩 Today's puzzle: solved at par ⭐
    .solved = 🧩 Today's puzzle: solved ✅
    .missed = 🧩 Today's puzzle got away 🕳️
    .forgotten = 🧩 You have had today's try.
me-streak = 🔥 Streak: { $current } (best { $best })
me-alerts =
    .on = 🔔 Alerts that you asked for: { $count }
    .stopped = 🔕 I had to stop an alert: see Preferences.
me-streak-ends = It ends { $when } unless you solve another.

me-preferences = Your preferences
me-pings =
    .on = **Pings:** on, on every server.
    .off = **Pings:** off, on every server.
    .about = For relaxed turns, deadlines, invitations and alerts. Deadlines run either way.
me-zone =
    .chosen = **Time zone:** { $city } ({ $time }).
    .none = **Time zone:** none.
    .about-chosen = A solved puzzle keeps your streak at least until your next day is over.
    .about-none = Your streak forgives one skipped puzzle at a time.
me-zone-choose = With a time zone, your streak follows your own day: solve a puzzle each day, at any hour. Without one, it forgives one skipped puzzle at a time.
me-zone-change = A change applies from the next puzzle that you solve, so it takes nothing from your streak. New puzzles come at midnight UTC for everybody.

## /booty help

command-help = help
    .description = What you can do here, and where to begin

button-guide-commands = Commands
button-guide-privacy = Privacy

guide-intro = Race up a sliding dungeon, grab a coin and get it home. Mind the frogs.
# Each follows its command, on the same line.
guide-command =
    .learn = a one-minute lesson
    .new = play friends or computers
    .play = rated, against anybody
    .daily = today's puzzle
    .run = the channel plays as one
    .solo = a ladder of rivals, alone
    .cup = a tournament for the server
    .me = your turns and preferences
    .leaderboard = who is on top
    .settings = set up this server
guide-anywhere = In a chat with a friend, { $new } starts a duel. The rest needs a server.
guide-in-match = In a match, { $board } brings the board back, and { $leave } takes you out.
