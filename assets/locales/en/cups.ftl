## The command

command-cup = cup
    .description = See this channel's tournament, or open one (organisers)
option-name = name
    .description = What the cup is called
option-start = start
    .description = Such as 1h30m, 8pm or tomorrow 20:00; without it there is a Start button
option-cup-format = format
    .description = Sprints (the default) or full matches
    .choice-classic = Classic
    .choice-sprint = Sprint
option-system = system
    .description = Rounds for everybody and a final (the default), or a knockout
    .choice-points = Points and a final
    .choice-knockout = Knockout
option-weekly = weekly
    .description = Repeat it every week in the home channel

# The words that may follow a number in a start time, separated by spaces.
cup-bad-name = A cup's name can have at most { $most } characters.
cup-wrong-channel = A cup needs a text channel in which I can start a thread for each table. Open it there, not in a thread, forum or voice chat.
cup-missing = Each table of a cup plays in a thread. For that I need these permissions in this channel: { $names }. Somebody who manages the server can give them to me.
cup-none = No cup is open in this channel. An organiser can open one with `/booty cup`.
cup-opened = Sign-up is open. Tap **Join** if you play too. Your controls are under ⚙️.
cup-weekly =
    .no-start = A weekly cup needs a `start`, such as `fri 20:00`.
    .no-home = A weekly cup is held in my home channel, and there is none yet. A manager can choose it with `/booty settings home:`.
    .not-home = A weekly cup is held in my home channel. Open it there: { $channel }
    .begun = It repeats every week, and each sign-up opens a day ahead.
    .replaced = It takes the place of the earlier weekly cup.
    .left-out = 🏆 **There is no cup this week.**

cup-refusal =
    .unknown-cup = I do not know that cup any more.
    .channel-has-cup = This channel already has a cup. Another can open when it is over, or in another channel.
    .too-many-cups = A server can have { $cups } open cups at most.
    .cup-over = That cup is over.
    .cup-full = The cup is full: it takes { $most } players. Try again if somebody leaves.
    .already-entered = You are already in this cup.
    .not-entered = There is no such entry in this cup, so nothing has changed.
    .removed = You have been removed from this cup.
    .entry-closed = It is too late to join this cup, but you can watch every table.
    .too-few = A cup needs at least { $fewest } players, and this one has { $count }.
    .already-started = The cup has already started.
    .not-started = The cup has not started yet.
    .paused = The cup is already paused.
    .not-paused = The cup is not paused.
    .no-break = The cup is not between two rounds now.
    .old-table = That table's round is over, or the table is being played again. Nothing has changed.
    .table-changed = Somebody at that table has gone or come back since, so nothing has changed. Pick the table again.
    .after-ruling = A ruling has been made in this cup, so organisers cannot join it any more.
    .own-cup = You play in this cup, so you cannot rule in it. Ask another organiser, or give up your place under ⚙️.
    .own-table = You can give up your place once your table has its result.

## The cup's message

button-cup =
    .points = Points
    .ties = Tie-breaks
    .open = The cup
    .mine = My table
    .next = What next?
    .go = To my table
    .watch = Watch the final
    .come-back = Come back
    .entrants = Entrants
    .standings = Standings
    .tables = Tables
    .replay = Replay the final
    .hall-of-fame = Hall of fame
    .manage = Manage
    .rule = Settle or replay a table
    .again = Play it again
    .give-up = Give up my place
    .yes = Yes
    .cups = Cups
    .settings = Cup settings
    .stop-weekly = Stop the weekly cup
    .drop-role = Stop giving the role

cup-name =
    .usual = Booty Cup
    .weekly = Weekly Cup
cup-final = Final
cup-table = Table { $table }
cup-table-of-round = Round { $round } · Table { $table }
cup-round-of = Round { $round } of { $rounds }
cup-players = { $count ->
    [one] 1 player
   *[other] { $count } players
    }
cup-pitch =
    .points = Everybody plays 2 to 4 rounds. Then the best four play the final.
    .knockout = Knockout: the best two of each table go on, until four play the final.
cup-pace =
    .live = 90 seconds a move
    .relaxed = a day a move
    .weekly = every week
cup-entrants =
    .few = 👥 **{ $count }** in so far. { $fewest } are enough: computers fill the table.
    .small = 👥 **{ $count }** in so far. Computers fill the table, and can win the final.
    .enough = 👥 **{ $count }** in so far.
cup-status =
    .by-hand = An organiser starts it.
    .timed = Starts **{ $when }**: { $time }
    .round = { $done } of { $tables } tables done. Time is up { $when }.
    .one-table = Time is up { $when }.
    .break = The next round starts **{ $when }**.
    .last-break = The final starts **{ $when }**.
    .overdue = Time is up. Computers are finishing the last tables.
    .finished = The cup is over, and **{ $name }** is the champion.
    .computer-won = The cup is over. **{ $name }** won the final, so there is no champion.
cup-paused =
    .moderator = ⏸️ **An organiser has paused the cup.** It is called off { $when } unless one resumes it.
    .no-tables = ⏸️ **Paused: I cannot open threads here.** An organiser can check my thread permissions, or close other threads, and resume under ⚙️.
    .lost-threads = ⏸️ **Paused: a table's thread keeps being locked or deleted.** Its game goes on when an organiser resumes under ⚙️.
cup-called-off =
    .moderator = **Called off** by an organiser. There is no champion.
    .too-few = **Called off:** too few players came. A cup needs { $fewest }.
    .idle = **Called off:** it waited too long for an organiser.
    .missed-start = **Called off:** I was offline when it should have started. Sorry!
    .channel-gone = **Called off:** its channel was deleted.
    .no-rival = **No champion:** a title takes two players who have really played in the cup.
    .no-final = **No champion:** too few were left for a final.
    .final-missed = **No champion:** nobody played the final to its end.
    .final-unplayed = **No champion:** the final could not be held.
    .banned = **Called off:** whoever runs this bot banned this server.
cup-opening = More tables are opening.
cup-final-here = It is played in this channel.
cup-leaders = In the lead: { $names }
cup-still-in = Still in: { $names }
cup-call = ⏰ **{ $name }** starts { $when }. If you cannot play, tap **Leave**.
cup-ruling =
    .remove = ⚖️ **{ $name }** was removed from the cup.
    .settle = ⚖️ An organiser settled **{ $table }**:
    .replay = ⚖️ An organiser has **{ $table }** played again.
    .resume = ▶️ **The cup goes on.**
    .no-place = No place: { $names }
    .replaces = That replaces this table's result in the cup. No rating changes.
cup-champion = { $name } is the champion!
cup-computer =
    .label = computer
    .stand-in = A stand-in
    .wins = { $name } wins the cup!
    .no-champion = A computer won, so there is no new champion.
    .no-points = Computers get no points, but can win the final.
cup-won-by =
    .play = The final decided the first places.
    .position = The final was cut short, so its position decided.
    .moderator = An organiser settled the final.
    .unplayed = The final was not played, so the finalists' standings decided.
    .no-final = Too few were left for a final, so the standings decided.

cup-picture =
    .banner = four pawns around a trophy
    .cut = Above this line: the final
    .withdrawn = withdrawn
    .more-tables = +{ $count } tables
    .first = Champion
    .winner = Winner
    .second = Second
    .third = Third
cup-picture-wins = { $count ->
    [0] { "" }
    [one] 1 win
   *[other] { $count } wins
    }

## One person's view

cup-me =
    .outside = You are not in this cup.
    .removed = You have been removed from this cup.
    .entered = ✅ **You are in.** Your table gets a thread, where I ping you unless your pings are off.
    .entered-timed = ✅ **You are in.** Unless your pings are off, I call you five minutes ahead, and again at your table.
    .opening = Your table is about to open.
    .playing = **Your table is playing now.**
    .leaving = You leave the cup after this match.
    .waiting = You play in the next round.
    .through = **You are through** to the next round.
    .near-final = As things stand, **you are in the final.**
    .off-final = You have played your rounds. As things stand, you are not among the four for the final.
    .out = Your cup is over. Stay and watch!
    .withdrawn = **You are withdrawn,** because you left, or were not there at the end of a match.
cup-my-rank =
    .points = You are **#{ $rank }** of { $of }. Your points: **{ $points }**.
    .place = You finished **#{ $rank }** of { $of }.
cup-list =
    .points = **{ $points }** { $points ->
        [one] point
       *[other] points
    }
    .ties = Equal points go by wins, then by the average points of the rivals met.
    .tie-breaks = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }, rivals { $opponents }
    .withdrawn = 💤 withdrawn
    .nobody = Nobody yet.
    .no-tables = The tables are drawn when the cup starts.
    .still-in = still in
    .out = out in round { $round }
cup-table-state =
    .waiting = not open yet
    .playing = playing
    .play = done
    .position = cut short, and counted as it stood
    .moderator = settled by an organiser
    .unplayed = could not be played
cup-rules =
    .points = **Points:** four people get 7, 5, 3 and 1, three get 7, 4 and 1, and two 7 and 1. You meet players with points like yours. The best four play the final, and the leader moves first.
    .knockout = **Knockout:** each round is drawn by lot, and the best two of each table go on. The last table is the final.
    .table = **Places** go by coins banked, then a coin in hand, then who is further on their way. A computer fills an empty seat. It gets a place only in the final of a cup for two or three.
    .cap = **A round** lasts { $cap } at most. Then computers finish it.
    .absent-points = **Leave, or be away at the end or for most moves,** and you get no points. If you are gone, you are withdrawn until you tap Join. Newcomers can join until the last round before the final begins.
    .absent-knockout = **Leave, or be away at the end or for most moves,** and you are out. Nobody can join after the start.
    .ties = Ties go to more wins, then stronger opponents, then whoever joined first.

## At a table

cup-hold =
    .cup-paused = It goes on when an organiser resumes.
    .taken-over = Computers are finishing this table.
cup-result =
    .points = **+{ $points }** in the cup
    .through = **goes on**
    .out = is out
    .settled = An organiser settled this order.
    .computers = A computer takes no place in this cup.
cup-no-place =
    .absent = never moved, no place
    .away = away, no place
    .substituted = mostly away, no place
    .left = left, no place
    .removed = removed from the cup

## Organisers

button-cup-step =
    .start = Start now
    .next-round = Next round
    .pause = Pause
    .resume = Resume
    .call-off = Call off
cup-manage =
    .pick-entrant = Remove an entrant
    .pick-table = Settle or replay a table
    .no-entrant = That person is not in this cup.
    .place = To settle it, tap who takes place **{ $place }**.
    .or-again = Or have the same people play it again.
    .only-players = Whoever has left, is away or has not played gets no place.
    .no-place = no place
    .player = You play in this cup, so rulings are for the other organisers. To make one, give up your place.
cup-confirm =
    .start = **Start the cup now?** The tables open at once, with those who have joined.
    .pause = **Pause the cup?** Every table and the round's clock stop until an organiser resumes it. A pause that reaches { $longest } calls the cup off.
    .call-off = **Call off the cup?** There is no champion. This cannot be undone.
    .remove = **Remove { $name }?** They lose any place in the standings, and cannot join this cup again.
    .give-up = **Give up your place?** You leave the standings and cannot join this cup again. You can then rule in it.
    .settle = **Settle the table in this order?**
    .settle-final = **Settle the final in this order?** That ends the cup, and cannot be undone.
    .again = **Play this table again?** Any result no longer counts in the cup, and the round gets its full time again.
    .stop-weekly = **Stop the weekly cup?** A cup that is already open goes on.
    .leave-table = In the cup it counts as a missed match.
cup-cost =
    .matches = The matches being played end, and the ruling costs nobody any rating.
    .open-match = Its match ends now, and the ruling costs nobody any rating.
    .ended-match = Its match has ended, and keeps its ratings and its line in the history.
    .seat = A computer plays their seat. That costs them no rating, unless they had already left.
    .no-champion = **The cup will have no champion,** because too few have played.
cup-done =
    .start = The cup has started.
    .next-round = The break is over.
    .pause = Paused.
    .resume = Resumed.
    .call-off = Done.
    .remove = Removed.
    .give-up = You are out of the cup, and can rule in it.
    .settle = The table is settled.
    .again = The table will be played again.

## Honours and settings

cup-fame =
    .subtitle = This server's cups
    .empty = No champion yet. An organiser can open a cup with `/booty cup`.
    .latest = The latest champions:
cup-fame-titles = { $count ->
    [one] 1 cup
   *[other] { $count } cups
    }
cup-fame-podiums = { $count ->
    [one] 1 podium
   *[other] { $count } podiums
    }
cup-role =
    .given = The role { $role } passes to the champion.
    .refused = Discord did not let me give the champion { $role }.
    .unchanged = Nothing has changed.
cup-role-problem =
    .no-bot = I cannot give roles, because I am not a member of this server.
    .deleted = I cannot give the champion's role, because it was deleted.
    .managed = I cannot give { $role }, because it belongs to an app or to Discord. Choose an ordinary role.
    .powerful = I will not give { $role } as a prize, because it has moderators' permissions. Choose a role without them.
    .no-permission = I cannot give { $role } without the **Manage Roles** permission. Turn it on for my role, under Server Settings → Roles.
    .too-high = I cannot give { $role }, because it is above my own role. Drag mine above it, under Server Settings → Roles.
cup-settings =
    .weekly = **Weekly cup:** { $name }, next on { $time }. Its sign-up opens { $when }.
    .no-weekly = **Weekly cup:** none
    .how-weekly = Open one in the home channel, with `/booty cup` and its options `start` and `weekly`.
    .no-home = ⚠️ It is left out until I have a home channel that I can write in.
    .role = **The champion's role:** { $role }
    .no-role = **The champion's role:** none
    .how-role = A manager can name one with `/booty settings champion:`.
