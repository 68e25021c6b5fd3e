## Errors, permissions and threads

button-thread = Play in a new thread

thread-offer = Or play your own match in a thread.
thread-opened = Your lobby is waiting in { $channel }.
thread-already = You have already opened that thread.
thread-impossible = I cannot start a thread here. Make one yourself and use `/booty new` in it.
play-elsewhere =
    .post = Or make a new post in this forum, and use `/booty new` in it.
    .channel = For a match of your own, use `/booty new` in another channel.

thread-locked = This thread is locked, so I cannot keep a board up to date in it. A moderator can unlock it.
bot-not-in-thread = I am not a member of this private thread, so I cannot keep a board up to date in it. Mention { $bot } in a message here to add me.
bot-not-on-server = This server has my commands, but I am not a member of it, so I cannot keep a board up to date. Somebody who manages the server can [invite me]({ $link }). `/booty daily` works without that.
board-blocked = Discord does not let me update the board here, so it may be out of date. I try again at every tap.
role-not-mentionable = I cannot ping { $role }, so nothing has changed. Turn on **Allow anyone to @mention this role** in the role's settings, or choose another role.
uploads-limited = Discord has limited file uploads on this server, so I cannot attach the picture or file.

text-board-legend = Pawns: { $pawns }, W { -wizard }. `*` carries a coin, `$` coin, `o` hole, `s` sunstone, `^ v < >` frog and its tongue.
text-board-busy = I am very busy. Play on, or wait for the picture.
text-board-why = No pictures: I lack **{ $permission }** here, or Discord limits this server's uploads.

missing-permissions = I need the { $names } { $count ->
    [one] permission
   *[other] permissions
} in this channel to keep a board up to date. Somebody who manages the server can give me { $count ->
    [one] it
   *[other] them
}.
permission =
    .ViewChannel = View Channel
    .SendMessages = Send Messages
    .SendMessagesInThreads = Send Messages in Threads
    .AttachFiles = Attach Files
    .ReadMessageHistory = Read Message History
    .CreatePublicThreads = Create Public Threads
    .Connect = Connect
error-unknown-button = That button is out of date, so this tap changed nothing. Use the buttons that its message has now, or go on from here.
error-old-chat-board = If you have a match in this chat, `/booty new` brings its board back.
error-unknown-command = I do not know that command. Restart Discord to get the current list.
error-bad-option = That is not one of the choices for `{ $option }`.
error-needs-server = That needs a server that has added Booty Hunter. Here you can play alone, solve the daily puzzle, or start a duel with `/booty new` in a chat with a friend.
error-too-fast = That is more than { $clicks } clicks in { $seconds } seconds. Wait a moment and try again.
error-restarting = I am restarting. Nothing is lost: try again in a moment.
error-discord-busy = Discord turned my request away for now. Try again in a moment.
error-storage = I cannot reach my database just now, so that was probably not saved. Nothing is lost: try again in a moment.
error-unexpected = Something went wrong on my side. If it happens again, give the bot's host this id: `{ $id }`
