## A user's pings and data

command-pings = pings
    .description = Turn your turn pings and reminders off or on
command-forget-me = forget-me
    .description = Remove your data from this bot, on every server
option-enabled = enabled
    .description = Whether you are pinged; left out, it switches

button-forget-yes = Yes, forget me
button-forget = Remove my data…
button-forget-no = Keep my data
button-forget-check = Check again

pings-on = Pings are on: for each relaxed turn, when your time is nearly up, and for the alerts that you ask for.
pings-off = Pings are off, on every server. Deadlines still run. Use `/booty pings` again to turn them on.
forget-confirm = **Remove your data for good?** This cannot be undone.
    - Your name, Discord id and records go, on every server.
    - You leave your open matches. Past ones stay for the others, without your name.
    -# A coded note stays for good, so that no backup can bring your data back and blocks and bars hold. If you have begun today's puzzle, another stays until midnight UTC, and you cannot play it again.
forget-cancelled = Nothing was removed.
forget-done = **Your data is gone.**
    Messages already posted in Discord stay there until somebody deletes them.
    -# A coded note keeps a backup from bringing it back. Any note about today's puzzle goes at midnight UTC.
forget-under-way = You are out of your open matches and off the leaderboards. I am still removing your name and id from { $count ->
    [one] 1 past match
   *[other] { $count } past matches
}. That finishes by itself, even if I restart.
forget-daily-used = You began today's puzzle before you had your data removed, and there is only one first try a day. The next puzzle comes at midnight UTC.
