## Alerts: following a run, and the reminder of a streak

button-follow = Follow
button-reminder = Remind me
button-my-alerts = My alerts
button-alert-vote = Go and vote
button-alerts-stop-all = Stop all
button-alert-start =
    .run = Follow
    .streak = Remind me
    .again = Try again
button-alert-stop =
    .run = Stop following
    .streak = Stop reminding

alert-on =
    .run = 🔔 **You follow this run.** When it needs your vote, I send you a direct message: at most one a day, and none within an hour of your last vote.
    .heist = 🔔 **You follow the server's weekly heists**, also those to come. When one needs your vote, I send you a direct message: at most one a day, and none within an hour of your last vote.
    .streak = 🔔 **Your reminder is on.** I send you one direct message when your streak is about to end.
alert-off =
    .run = 🔕 **You do not follow this run.**
    .heist = 🔕 **You do not follow the server's weekly heists.**
    .streak = 🔕 **Your reminder is off.** If you like, I send you one direct message when your streak is about to end.
alert-stopped =
    .ignored = I stopped, as my last messages went unanswered.
    .closed = Discord does not let me message you.
    .left = I stopped, as you had left that server.
    .hidden = I stopped, as you could not see the run's channel.
    .barred = I stopped, as you were barred from that server's games.
alert-note =
    .closed = 🔕 **I cannot send you direct messages, so this alert is off.**
    .open-chats = Allow **Direct Messages** in the **Privacy Settings** of a server that I am on, unblock me if you need to, and try again.
    .untried = If Discord refuses the message, `/booty me` will say so.
    .evening = It comes by day or in the evening, in your time zone.
    .no-zone = With no time zone, it comes at about the hour at which you last solved a puzzle.
    .ceases = If { $count } in a row go unanswered, I stop.
alert-gone = 🔕 There is nothing left to follow here, so you will hear no more of it.

alert-name =
    .lobby = Lobby alerts
    .run = A run
    .heist = Weekly heists
    .streak = Streak reminder
alerts-list =
    .none = You have asked for no alerts. Tap **Follow** on a run, or choose one below.
    .here = this server
    .pick = Switch one off

## Their direct messages

alert-greeting =
    .run = 🔔 This is where I will call you to vote.
    .streak = 🔔 This is where I will remind you of your streak.
alert-call =
    .run = 🗳️ **The run on { $server } needs your vote.**
    .heist = 🗳️ **The heist on { $server } needs your vote.**
    .closes = ⏳ Deadline: { $when }
    .last = 🔕 This is my last call, unless you vote within a day.
alert-vote =
    .plan = ✅ The plan that you last backed was played.
    .played = ✅ Your last vote, { $choice }, was played.
    .outvoted = You last voted { $choice }, and the team chose { $played }.
    .push-played = ✅ The strip was laid as you last voted.
    .push-outvoted = The team laid the strip another way than you last voted.
    .since = Since then: { $news }
    .earlier-heist = That was in an earlier heist. { $how }
alert-reminder =
    .ends = 🔥 **To keep your streak of { $count }**, solve another puzzle by { $when }.
    .last = 🔕 This is my last reminder, unless you play within a day.
    .on-server = Played here, it also counts on the server where you last played one.
    .here = Played here, it counts for your streak alone. For a server's ranking too, use `/booty daily` there.
