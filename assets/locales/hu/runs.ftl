## Community runs

command-run = portya
    .description = Indíts közös portyát, amelyet az egész csatorna szavazással játszik
command-pause = szünet
    .description = Szüneteltesd vagy folytasd a csatorna közös portyáját (szervezőknek)
option-vote = szavazás
    .description = Legfeljebb meddig tart egy szavazás (alapból 30 másodpercig); szervező később is módosíthatja
    .choice-15 = 15 másodperc
    .choice-30 = 30 másodperc
    .choice-60 = 1 perc
    .choice-300 = 5 perc
    .choice-1800 = 30 perc
    .choice-3600 = 1 óra
    .choice-14400 = 4 óra
    .choice-43200 = 12 óra
option-role = rang
    .description = Melyik rangot értesítsem, akár futó portyánál is; @everyone esetén senkit (szervezőknek)
option-every-push = minden-tolás
    .description = Minden tolásról szavazzatok, ne csak a fontosakról
option-run-format = forma
    .description = Teljes játék (alapból) vagy legfeljebb 30 szavazásos rablás
    .choice-classic = Klasszikus
    .choice-heist = Rablás

button-about-run = Infó

run-task =
    .move = Szavazz: merre lépjen { $who }?
    .briefly = Szavazz: { $who }
    .push = Szavazz: hogyan álljon a lapka?
    .push-briefly = Betolás
    .forced = Nincs választás, meglépem
    .laid = Ezt a lapkát én tolom be
run-laid = A lapkát én toltam be.
run-opening =
    .classic = Közös portya: koppints, szavazz!
    .weekly = A hét rablása: koppints, szavazz!
    .practice = Gyakorló rablás: szavazz!
run-aim = Cél: { $who } { $pawns ->
    [one] egy
   *[other] egy-egy
} érmével a 0. sorba.
run-brief =
    .asleep = Az óra a következő szavazattal indul.
    .other-mover = A zöld gombbal { $who } léphet előbb.
    .gathering = A szavazás megvárja, míg gyűlik a csapat.
    .voters = { $count } szavazó · szavazásonként { $time }
    .moderator = Szervező folytathatja.
    .paused = Bárki folytathatja.

run-about =
    .classic = **Közös portya.** Az egész csatorna egyetlen közös játékot játszik, szavazással.
    .weekly = **A hét rablása.** Minden szervernek ugyanaz, és egy próba jut rá. Legfeljebb 30 szavazásból áll.
    .practice = **Gyakorló rablás.** Nem rangsorolt, és nem számít a szerver heti próbájának. Ez a rablás legfeljebb 30 szavazásból áll.
    .aim = 🎯 { $who } érjen a 0. sorba { $pawns ->
        [one] egy
       *[other] egy-egy
    } érmével, mielőtt elfogy a hátralévő { $count } lapka.
    .voting-unhurried = 🗳️ Egy szavazás legfeljebb { $time }, hogy mindenki sorra kerüljön. Ha lemaradtok, felgyorsul.
    .voting = 🗳️ Egy szavazás leghosszabb ideje { $time }, de hamarabb lezárul, ha a legutóbbi szavazók többsége egyetért.
    .plans = 📜 **Tervezek:** próbáld ki a kört, és küldd el tervként. Ha a többség támogatja, végigjátsszuk.
    .pushes = A lapkát én tolom be, ha a csapatnak egyelőre mindegy, hogyan áll.
    .voters = Újabb koppintással módosíthatod a szavazatodat. Egyenlőségnél a legkorábbi szavazat dönt. { $count ->
        [0] Még senki sem szavazott.
       *[other] Eddig { $count } játékos szavazott.
    }
run-help = 🗳️ Szavazz a gombokkal, vagy javasolj egy egész kört: **Tervezek**.
run-welcome = Benne vagy, a szavazatod számít! { $choice }
run-late =
    .agreed = Jó ötlet: épp ezt léptük. Szavazz tovább!
    .other = Ez a szavazás épp lezárult. Fent vár a következő!
    .carried = Ez a szavazás épp lezárult, így a szavazatod a következőben számít: { $choice }
    .waits = A következő néhány legfeljebb { $seconds } másodpercig vár rád.
heist-no-house-rules = A rablásnak saját szabályai vannak. Hagyd ki ezeket: `{ option-length }`, `{ option-die }`, `{ option-strips }`, `{ option-set }`, vagy indíts klasszikus portyát.
run-role = A portya mostantól ezt a rangot értesíti: { $role }.
run-no-role = A portya mostantól senkit sem értesít.
run-did-pause = A portya szünetel. Így folytathatod: `/booty { command-pause }`.
run-did-resume = A portya folytatódik.
run-credits = { $count ->
    [0] Senki sem szavazott.
    [one] **Játszotta:** { $names }.
   *[other] **Játszották:** { $names }.
}
run-voter = { $name } ({ $ballots })
run-others = még { $count } játékos
run-vote-time = Egy szavazás leghosszabb ideje mostantól { $time }.
run-pushes =
    .every = Mostantól minden tolásról szavaztok.
    .some = Mostantól csak arról a tolásról szavaztok, amely hamarosan számít.
run-rules-stay = Egy elkezdett portya háziszabályai nem módosíthatók.
run-organiser-changes = A szavazási időt csak szervező módosíthatja.
