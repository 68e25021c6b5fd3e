## The privacy policy, and where to report a problem

command-privacy = privacy
    .description = What this bot stores, and how to report a problem

button-privacy-policy = Privacy policy
button-report-problem = Report a problem

privacy-title = Your data
privacy-summary =
    I keep your Discord id, your name and what you play, to run the game.
    I never store your messages.
    You can have your data removed at any time.
privacy-menu = Read about…
privacy-topic =
    .stored = What I store
    .invitations = Invitations and moderation
    .shown = What others see
    .removal = Deleting
    .backups = Backups
    .report = Reporting a problem
privacy-stored =
    - Your Discord id and name
    - Your matches, cups, votes, ratings, stars, achievements and daily puzzles
    - Your preferences, time zone included
    - In ranked play: your blocks, no-shows and reports
    - For a private board, a short-lived token that lets me update it
    - For a server: its settings and sets, when it last used me, and the ids of the channels and messages of its matches and my posts
    The bot's host keeps these to run the game.
privacy-invitations =
    - To limit pings, I note who invited whom and when, also if it was declined, and for each alert that you ask for, your language and when it last came.
    - A server's moderators can read for 90 days what they and its organisers did, and to whom. A bar or a ban is kept until it is lifted.
    - A lobby remembers the names of those invited and, until its match ends, whom its host removed.
    - Discord tells me of new messages in channels that I can see, with the text if one mentions me. I only count them.
privacy-shown =
    - **This server** sees your name, matches, scores, achievements and streak, also in my daily and weekly posts.
    - **Other servers** see your scores only if this one joins the all-servers leaderboards. They see an alias, unless you choose your name in `/booty me`.
    - **In ranked play** anybody sees your rating, with your name or alias. If you are reported, the host sees your id.
    - **A duel** shows how often each of you two has won, on any server or in any chat, but not where or when. Games under an alias count apart.
privacy-removal =
    - `/booty forget-me` removes your data on every server.
    - A coded note stays for good, so that no backup brings you back and blocks and bars hold.
    - If you have begun today's puzzle, a coded note of that stays until midnight UTC. One of where you voted in a week's heist stays up to two weeks.
    - A server's data goes once I have been off it, and nobody there has used me, for { $days } days.
    - Messages already posted in Discord stay.
privacy-backups =
    - Deleted data stays in a backup until that is deleted.
    - My automatic backups are kept for 14 days of my running time, unless the host has chosen otherwise.
    - Any other copy is up to the host.
privacy-report =
    .link = Tell the bot's host with the button below.
    .host =
        - Tell the bot's host. They have given no address, so ask whoever added me to this server.
        - You can also report any of my messages to Discord from its menu.
