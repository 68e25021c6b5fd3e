## The privacy policy, and where to report a problem

command-privacy = privacy
    .description = What this bot stores, and how to report a problem

button-privacy-policy = Privacy policy
button-report-problem = Report a problem

privacy-title = Your data
privacy-stored = **Stored:** your Discord id and name, your matches, cups, votes, ratings, stars, achievements and daily puzzles, and your preferences, time zone included. For a server: its settings and sets, when it last used me, and the ids of the channels and messages of its matches and my posts. The bot's host keeps these to run the game.
privacy-invitations = **Invitations:** to limit pings, I note who invited whom and when, also if it was declined, and when you last had a lobby alert. An open lobby remembers the names of those invited, and whom its host removed.
privacy-messages = **Your messages:** Discord tells me of new messages in channels that I can see, and includes the text if one mentions me. I neither use nor store them.
privacy-shown = **Shown:** people on this server can see your name, matches, scores, achievements and streak, also in my daily and weekly posts. If the server joins the all-servers leaderboards, other servers see your scores under an alias, or under your name if you choose so in `/booty me`.
privacy-removal = **Deleting:** `/booty forget-me` removes your data on every server. If you have begun today's puzzle, a coded note of that stays until midnight UTC. Another stays for good, so that no backup brings you back. A server's data goes once I have been off it, and nobody there has used me, for { $days } days. Messages already posted in Discord stay.
privacy-backups = **Backups:** deleted data stays in a backup until that is deleted. My automatic backups are kept for 14 days of my running time, unless the host has chosen otherwise. Any other copy is up to the host.
privacy-report =
    .link = **Problems:** tell the bot's host with the button below.
    .host = **Problems:** tell the bot's host. They have given no address, so ask whoever added me to this server. You can also report any of my messages to Discord from its menu.
