## The settings of a server's home

button-home = Home
button-home-time = Hour and zone
button-home-remove = Remove home
button-home-retry = Check again
button-home-allow = Allow matches
button-home-back = Back
button-home-done = Done

home-title = Home
home-none = Choose a channel, and I will keep buttons to play there, and post each day's puzzle and each week's heist and champions.
home-none-note = They ping nobody, and you can switch off any part.
home-pick-channel = Choose a channel
home-pick-other = Choose another channel
home-pick-hour = Choose the hour
home-hour = Post at { $hour }
home-part =
    .standing = Play buttons
    .daily = Daily puzzle
    .heist = Weekly heist
    .champions = Champions
home-time = **Posts at:** { $hour } ({ $zone })
home-next =
    .at = **Next post:** { $when }
    .now = **Next post:** on its way
    .never = **Next post:** none, as all are switched off
home-notes = Tap a part to switch it off or on. Pin the play buttons to keep them at hand.
home-quiet = If nobody taps for two weeks, I go quiet until somebody does.
home-calendar = In this zone the puzzle changes at { $time }. The weekly posts come with the puzzle of Monday (UTC).
home-late = ⚠️ In this zone the puzzle changes at { $time }, soon after this post. Another hour leaves more time to play it.

home-not-manager = Somebody with the **Manage Server** permission can choose my home channel, with `/booty settings`.
home-bot-not-on-server = This server has only my commands, so I cannot post by myself. To give me a home, first invite me: { $link }
home-refused =
    .kind = { $channel } cannot be my home. It takes a text or announcement channel: not a thread, forum, category or voice channel.
    .permissions = I may not write in { $channel }, so it cannot be my home yet.
home-missing = Permissions that I lack there: { $names }.
home-how-to-permit = Give them to me under Edit Channel → Permissions, then check again.
home-without =
    .pictures = Posts come without pictures.
    .history = After an outage a post may come twice.
    .threads = The heist gets no thread of its own.
home-no-matches = ⚠️ Matches are not allowed there, so the buttons open none, and there is no heist.
home-problem =
    .deleted = ⚠️ **My home channel was deleted.** I post nothing until you choose another.
    .forbidden = ⚠️ **I was barred from my home,** { $channel }. I post nothing until I may write there again.
home-post-refused = ⚠️ Discord refused my last post, perhaps because of AutoMod.

## The heist of the week in a home

button-heist-vote = Go and vote
button-heist-start = Start the heist
button-heist-ranking = Ranking
button-heist-current = This week's heist

home-heist =
    .pitch = Bring the last coins home together, one vote at a time. Every server gets the same heist, and one try.
    .last = 🌍 Last week this server was **#{ $rank }** of { $of }.
    .last-unshared = 🌍 Last week this server would have been **#{ $rank }** of { $of }, had it shared its results.
    .in-thread = It is played in this message's thread. A vote is open for up to { $time }, so every time zone has its say. One visit a day is enough to keep up.
    .here = It is played in this channel in one sitting, so gather your crew first.
    .over = That heist is over on this server.
