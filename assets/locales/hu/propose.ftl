## Trying out a plan in a run, and its picture

button-propose = Tervezek
line-alt = { $banner }, { $round }. kör. Ha megvalósul:
line-push = A lapka így kerül be: { $letter }.
    .name = { $letter } lapka
line-danger =
    .hole = A következő tolás lyukat hozna { $who } alá ({ $cell }).
    .tongue = A következő tolás békanyelvet hozna { $who } mezőjére ({ $cell }).
