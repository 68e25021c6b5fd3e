# Why a replay, review, hint, picture, heist, puzzle or a set's forecast was not begun.
busy =
    .person = I am still working on what you asked for before. Try again when that is ready.
    .server = This server is already waiting for several of these. Try again in a minute.
    .everybody = Many people are waiting for the same kind of thing just now. Try again in a minute.
