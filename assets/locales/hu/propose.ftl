## Trying out a plan in a run, and its picture

button-propose = Tervezek
line-alt = { $banner }, { $round }. kör. Ha megvalósul:
line-push = A lapka így kerül be: { $letter }.
    .name = Lapka: { $letter }
line-danger =
    .hole = A következő tolás lyukat hozna { $who } alá ({ $cell }).
    .tongue = A következő tolás békanyelvet hozna { $who } mezőjére ({ $cell }).

button-sketch =
    .undo = Vissza
    .text = Írok
    .post = Küld
sketch-task =
    .move = Próbálj lépni: { $who }
    .move-briefly = Próba: { $who }
    .push = Próbáld ki a lapkát
    .push-briefly = Próba
    .done = Kész a terved
    .done-briefly = Kész
sketch-empty = Ez csak próba, míg el nem küldöd.
sketch-note = Próbáld ki a kör hátralévő részét.
    .part = Folytasd, vagy küldd el így.
    .done = Küldd el. Az { button-sketch.text } gombbal indokolhatod is.
sketch-moved-on = A játék továbbment.
    .left = A játék továbbment. { $count ->
        [0] Próbáld újra innen.
       *[other] { $count } lépésed még érvényes.
    }
sketch-posted = A terved kikerült, és támogatod.
sketch-not-posted = Nem került ki: a játék továbbment.
    .text = A szöveged megvan az { button-sketch.text } gomb alatt.
sketch-merged = 🤝 **{ $name } ugyanezt tervezte,** így a két terv eggyé vált. Mostantól támogatod.
    .own = **Ezt a tervet már elküldted,** és támogatod.
    .text = A terv úgy marad, ahogy először kikerült, ezért a szöveged nem került mellé.
sketch-form = A terved elküldése
    .label = Miért jó ez a terv?
    .hint = Egy sor, amelyet az egész csatorna lát a neved alatt.
sketch-help = **Próbáld ki a kör hátralévő részét.** A csatorna csak akkor látja, ha elküldöd.
    .text = Az { button-sketch.text } gombbal egy sor szöveggel együtt küldöd el.
    .switch = A középső gombbal váltasz, hogy ki lépjen előbb.
    .last = A terved kész. Ez az utolsó lépése előtti állás.
sketch-describe = **Ha megvalósul a terved:**
    .then = **Ez lenne az állás:**
