## What the next push would do to a move, and what each way of a push does

# Each is one line of small print under a pad that has a warning on it.
danger-note = ⚠️ Unsafe if the floor slides.
    .odds = ⚠️ Unsafe if the floor slides ({ $faces } in { $of } chance).
    .alarm = ⚠️ Unsafe if the alarm sets the floor sliding.
danger-help = Unsafe for { $who }:
    .hole = ⚠️ { $arrows } The next push brings a hole.
    .tongue = ⚠️ { $arrows } The next push brings a tongue.
    .struck = { $arrows } A red arrow: a frog strikes at once.
danger-limits = A warning looks one push ahead, with the others where they are now. The new strip can also catch whoever is in the top two rows.
push-chance = The chance of a push this round is { $faces } in { $of }.
    .alarm = If the alarm goes off this round, the chance of a push is { $faces } in { $of }.
    .none = No push can come this round.
danger-alt = Unsafe if the floor slides: { $cells }.
danger-text-board = `!` unsafe if the floor slides.
danger-point = { $who } has { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, { $count ->
    [0] none
   *[other] { $count }
} with a warning.
    .stay = { $who } can only stay put.
danger-stay = Warning: { $hazard }.
danger-warning = warning: { $hazard }

# On a button half as wide as a phone, after the way's letter. $who is one or more emblems.
way-label =
    .fell = { $who } { $count ->
        [one] falls
       *[other] fall
    }
    .eaten = { $who } eaten
    .warded = frog hits { $who }
    .hits = hits { $who }
    .hole = hole → { $who }
    .tongue = frog → { $who }
    .none = misses all
    .no-more = nothing more
way-every-label = Every way: { $what }

# What a way does to one figure. It follows the way's letter, or `way-every`.
way =
    .fell = drops { $who } into a hole
    .eaten = feeds { $who } to a frog
    .warded = makes { $who } ward off a frog
    .column = sends a hole down { $who }'s column
    .hole = sends a hole toward { $who }
    .tongue = sends a frog toward { $who }
    .none = aims the new strip at nobody
way-sentence = { $letter } { $what }.
way-every = Every way
way-detail =
    .coin = coin lost
    .this-roll = within this roll
    .pushes = { $count ->
        [one] 1 push later
       *[other] { $count } pushes later
    }
way-point-none = No way of the new strip threatens anybody.
way-help = **A strip goes in at the top,** and the floor slides down a row under pawns and coins.
