## A player's own page

command-me = én
    .description = A játékaid, a fejtörőd, az értékszámaid és a beállításaid

button-me-open = Játékaim
button-me-go = Irány a játék
button-me-sprint = Jöhet egy sprint
button-me-more = További játékok
button-me-refresh = Frissítés
button-me-finish = Befejezem
button-me-preferences = Beállításaim
button-me-pings =
    .on = Kérek értesítést
    .off = Nem kérek értesítést
button-me-leave-pushes = A gépre hagyom a tolásokat
button-me-zone = Időzóna
button-me-no-zone = Ne legyen időzónám
button-me-back = Vissza

me-welcome = **Vár a kazamata!** Szerezz egy érmét, kerüld ki a békákat, és érj haza elsőként. Egy perc alatt megtanulod, de rögtön belevághatsz egy sprintbe is. A játékaidat itt találod majd.
me-no-matches = **Most egy szerveren sem játszol.** Jöhet egy sprint?
me-heading =
    .waiting = ⏳ **Rád várnak ({ $count })**
    .others = 🎲 **A többi játékod ({ $count })**
    .none-waiting = 🎲 **A játékaid ({ $count })**
    .ended = 🏁 **Nemrég ért véget**
me-kind =
    .classic = Klasszikus
    .sprint = Sprint
    .coop = Csapatjáték
    .run = Közös portya
    .heist = Rablás
me-state =
    .my-turn = Az időd { $when } lejár
    .invited = Meghívó: { $when } lejár
    .asked = A befejezését kérik
    .claim = Kérheted a győzelmet
    .inviting = A meghívó válaszra vár
    .away = A gép játszik helyetted
    .paused = Szünetel: { $round }. kör
    .lobby = Még nem indult el
    .playing = { $round }. kör
me-elsewhere = máshol
me-puzzle =
    .new = 🧩 Vár a mai fejtörő.
    .begun = 🧩 A mai fejtörőt már elkezdted.
    .begun-yesterday = 🧩 A tegnapi fejtörő még pontot érhet.
    .par = 🧩 A mai fejtörő: tökéletes ⭐
    .solved = 🧩 A mai fejtörőt megoldottad ✅
    .missed = 🧩 A mai fejtörő kifogott rajtad 🕳️
    .forgotten = 🧩 A mai próbádat már elhasználtad.
me-streak = 🔥 Sorozat: { $current } (rekord: { $best })
me-alerts =
    .on = 🔔 Kért jelzéseid: { $count }
    .stopped = 🔕 Egy jelzésed leállt, lásd: Beállításaim.
me-streak-ends = Új megoldás nélkül { $when } megszakad.

me-preferences = A beállításaid
me-pings =
    .on = **Értesítések:** minden szerveren kéred.
    .off = **Értesítések:** egy szerveren sem kéred.
    .about = Szólok, ha egy ráérős játékban te jössz, ha fogy az időd, ha meghívnak, és ha jelzést kértél. A határidők enélkül is érvényesek.
me-zone =
    .chosen = **Időzóna:** { $city } ({ $time }).
    .none = **Időzóna:** nincs megadva.
    .about-chosen = Egy megoldás legalább a következő napod végéig életben tartja a sorozatodat.
    .about-none = A sorozatod egyszerre egy kihagyott fejtörőt elnéz.
me-zone-choose = Ha megadod az időzónádat, a sorozatod a te napjaidhoz igazodik: oldj meg naponta egy fejtörőt, bármikor. Időzóna nélkül egyszerre egy kihagyott fejtörőt néz el.
me-zone-change = A változás a következő megoldásodtól érvényes, így a sorozatodból semmit sem vesz el. Új fejtörő mindenkinek UTC szerint éjfélkor érkezik.

## /booty help

command-help = súgó
    .description = Mit lehet itt csinálni, és hol érdemes kezdeni

button-guide-commands = Parancsok
button-guide-privacy = Adatvédelem

guide-intro = Fuss fel a csúszó padlón, szerezz egy érmét, és vidd haza. Vigyázz a békákkal!
guide-command =
    .learn = egyperces gyorstalpaló
    .new = játék barátokkal, géppel
    .play = értékszámért, bárkivel
    .daily = a mai fejtörő
    .run = az egész csatorna játszik
    .solo = ellenfelek létrája, egyedül
    .cup = bajnokság a szervernek
    .me = játékaid, beállításaid
    .leaderboard = ki áll az élen
    .settings = szerverbeállítások
guide-anywhere = Egy barátoddal közös beszélgetésben így párbajozhattok: { $new }. A többihez szerver kell.
guide-in-match = Játék közben így hozhatod elő a táblát: { $board }, és így léphetsz ki: { $leave }.
