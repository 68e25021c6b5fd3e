## Organisers: moderators, and holders of the role that a manager has named

option-organiser = organiser
    .description = A role that may run cups and runs; @everyone means none
settings-organisers =
    .none = **Cups and runs:** organised by moderators
    .role = **Cups and runs:** organised by moderators and { $role }
not-organiser-there = Only an organiser or a moderator of { $channel } can do that.
not-server-organiser = Only an organiser or a moderator of the whole server can do that.
role-not-yours = You cannot ping { $role } yourself, so nothing has changed. Choose another role, or ask a moderator.

## The sign-up of a run

option-run-start = start
    .description = Open a sign-up for later: 1h30m, 8pm, tomorrow 20:00 (organisers)
sign-up-title =
    .classic = Community run
    .heist = Community heist
sign-up-pitch =
    .classic = The whole channel plays one co-op game by voting.
    .heist = The heist of the week, or a practice heist if this server has begun that by then.
sign-up-status =
    .open = Starts **{ $when }**: { $time }
    .delayed = **Waiting for room:** this channel has a match, or the server has too many. It starts as soon as it can, or is called off { $when }.
    .started = The sign-up is over, and the run has started.
    .called-off = **Called off** by an organiser.
    .banned = **Called off:** whoever runs this bot banned this server.
    .missed = **Called off:** I could not start it in time. An organiser can set a new time with `/booty run`.
sign-up-entrants = 👥 **{ $count }** in so far.
sign-up-about = Join to be pinged at the start. Anybody can vote, for up to { $time } a move.
sign-up-call = 🗳️ **The run that you joined has started.** Tap to vote!
sign-up-opened = The sign-up is open.
sign-up-channel-busy = ⚠️ This channel has a match now. The run can start only once that is over.
sign-up-exists = This channel already has a sign-up for a run. Call it off to set another time.
sign-up-joined =
    .pinged = You are in! I will ping you at the start.
    .quiet = You are in! Your pings are off, so I will not call you at the start.
sign-up-not-joined = You have not joined this run.
sign-up-refusal =
    .over = That sign-up is over. If its run is under way, you can still vote on the board.
    .full = The list is full, with { $most } people. You can still vote once the run has started.
sign-up-confirm =
    .start = **Start the run now?** Those who joined are called at once, and not again at the time that was set.
    .call-off = **Call the run off?** Its list is dropped. This cannot be undone.
sign-up-done =
    .start = It starts as soon as this channel is free.
    .call-off = The run is called off.
    .leave = You are off the list, and I will not call you.
button-sign-up =
    .call-off = Call off
    .yes-start = Yes, start it
    .yes-call-off = Yes, call it off
me-sign-up = 🗳️ [A run that you joined]({ $link }) · { $when }

## The ranked try at the heist of the week

ranked-try =
    .alone = **Your vote is in, but nothing moves yet.** This is the server's only ranked try this week, so it waits for a second voter or an organiser's vote.
    .about = It begins once two people or an organiser have voted. You can vote in one server's try a week.
    .rounds = A round's first vote waits up to { $time } for a second voter or an organiser.
    .one-server = You can vote in one server's ranked try a week. Take your vote back to use it elsewhere.
    .taken-back = Your vote is taken back, and you are free to vote on any server.
    .practice-here = You can play a practice heist here instead. The server keeps its try.
    .solo = You can play against the computer right now.
# Small print, of about 44 letters.
ranked-try-brief = Waiting for a second voter or an organiser.
ranked-try-waits = The heist of the week is waiting for voters: { $link }
button-practice-heist = Practice heist
button-take-back-vote = Take back my vote
