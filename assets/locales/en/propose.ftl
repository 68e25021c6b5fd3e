## Trying out a plan in a run, and its picture

button-propose = Propose
line-alt = { $banner }, for round { $round }. If it is played:
line-push = The strip is pushed in as { $letter }.
    .name = Strip { $letter }
line-danger =
    .hole = The next push would bring a hole under { $who } on { $cell }.
    .tongue = The next push would bring a frog's tongue to { $who } on { $cell }.
