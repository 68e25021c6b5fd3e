## Errors, permissions and threads

button-thread = Play in a new thread

thread-offer = Or play your own match in a thread.
thread-opened = Your lobby is waiting in { $channel }.
thread-already = You have already opened that thread.
thread-impossible = I cannot start a thread here. Make one yourself and use `/booty new` in it.

board-blocked = I cannot update the board here, so it may be out of date. If this thread is locked, a moderator can unlock it, and the board will catch up by itself.

text-board-legend = Pawns: { $pawns }, W wizard. `*` carries a coin, `$` coin, `o` hole, `s` sunstone, `^ v < >` frog and its tongue.
text-board-why = Give me the **{ $permission }** permission here to bring the pictures back.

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
error-unknown-button = I do not know that button, so nothing happened.
error-unknown-command = I do not know that command. Restart Discord to get the current list.
error-bad-option = That is not one of the choices for `{ $option }`.
error-not-in-server = Booty Hunter is played in a server's channels.
error-too-fast = That is more than { $clicks } clicks in { $seconds } seconds. Wait a moment and try again.
error-restarting = I am restarting. Nothing is lost: try again in a moment.
error-storage = I cannot reach my database just now, so that was probably not saved. Nothing is lost: try again in a moment.
error-unexpected = Something went wrong on my side. If it happens again, give the bot's host this id: `{ $id }`
