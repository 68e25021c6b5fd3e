## Trying out a plan in a run, and its picture

button-propose = Propose
line-alt = { $banner }, for round { $round }. If it is played:
line-push = The strip is pushed in as { $letter }.
    .name = Strip { $letter }
line-danger =
    .hole = The next push would bring a hole under { $who } on { $cell }.
    .tongue = The next push would bring a frog's tongue to { $who } on { $cell }.

button-sketch =
    .undo = Undo
    .text = Text
    .post = Post
# These lines must not wrap on a phone.
sketch-task =
    .move = Try a move: { $who }
    .move-briefly = Try: { $who }
    .push = Try a way for the strip
    .push-briefly = Try a way
    .done = Your plan is ready
    .done-briefly = Ready
sketch-empty = Nothing counts until you post it.
sketch-note = Try out the rest of the round.
    .part = Go on, or post this much.
    .done = Post it, or tap { button-sketch.text } to post it with a reason.
sketch-moved-on = The run has moved on.
    .left = The run moved on. { $count ->
        [0] Try again from here.
        [one] 1 of your moves still holds.
       *[other] { $count } of your moves still hold.
    }
sketch-posted = Your plan is posted, and you back it.
sketch-not-posted = Not posted: the run has moved on.
    .text = What you wrote is kept under { button-sketch.text }.
sketch-merged = 🤝 **{ $name } had the same plan,** so yours merged with it. You now back it.
    .own = **You have posted this plan already,** and you back it.
    .text = A plan stays as it was first posted, so your text was not added.
sketch-form = Post your plan
    .label = Why this plan?
    .hint = One line, which the whole channel sees under your name.
sketch-help = **Try out the rest of the round.** Only you see it until you post it.
    .text = { button-sketch.text } posts it with one line of your own.
    .switch = The middle button switches who moves first.
    .last = Your plan is complete. This is the board before its last step.
sketch-describe = **If your plan is played:**
    .then = **The board would then be:**
