board-blocked = I cannot update the board here, so it may be out of date. If this thread is locked, a moderator can unlock it, and the board will catch up by itself.
