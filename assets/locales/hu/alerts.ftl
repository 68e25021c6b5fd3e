## Alerts: following a run, and the reminder of a streak

button-follow = Követés
button-reminder = Emlékeztess
button-my-alerts = Jelzéseim
button-alert-vote = Megyek szavazni
button-alerts-stop-all = Egyiket sem
button-alert-start =
    .run = Követem
    .streak = Emlékeztess
    .again = Újrapróbálom
button-alert-stop =
    .run = Nem követem
    .streak = Ne emlékeztess

alert-on =
    .run = 🔔 **Követed ezt a portyát.** Ha kell a szavazatod, privát üzenetet küldök: naponta legfeljebb egyet, és csak ha már egy órája nem szavaztál.
    .heist = 🔔 **Követed a szerver heti rablásait**, a későbbieket is. Ha kell a szavazatod, privát üzenetet küldök: naponta legfeljebb egyet, és csak ha már egy órája nem szavaztál.
    .streak = 🔔 **Kérsz emlékeztetőt.** Egy privát üzenetet küldök, mielőtt megszakadna a sorozatod.
alert-off =
    .run = 🔕 **Nem követed ezt a portyát.**
    .heist = 🔕 **Nem követed a szerver heti rablásait.**
    .streak = 🔕 **Nem kérsz emlékeztetőt.** Ha szeretnéd, egy privát üzenetet küldök, mielőtt megszakadna a sorozatod.
alert-stopped =
    .ignored = Leállítottam, mert nem jöttél a hívásra.
    .closed = A Discord nem engedi, hogy írjak neked.
    .left = Leállítottam, mert kiléptél arról a szerverről.
    .hidden = Leállítottam, mert nem láttad a portya csatornáját.
    .barred = Leállítottam, mert kizártak a szerver játékaiból.
alert-note =
    .closed = 🔕 **Nem tudok privát üzenetet küldeni neked, így nem is szólhatok.**
    .open-chats = Engedélyezd a **közvetlen üzeneteket** egy közös szerverünk **adatvédelmi beállításaiban**, oldd fel a letiltásomat, ha kell, és próbáld újra.
    .untried = Ha a Discord nem kézbesíti, a `/booty { command-me }` megmondja.
    .evening = Az időzónád szerint napközben vagy este érkezik.
    .no-zone = Időzóna nélkül nagyjából abban az órában érkezik, amikor a legutóbbi fejtörőt megoldottad.
    .ceases = Ha egymás után { $count } üzenetre nem jössz, abbahagyom.
alert-gone = 🔕 Itt már nincs mit követni, így erről többet nem szólok.

alert-name =
    .lobby = Szólj, ha van játék
    .run = Egy portya
    .heist = Heti rablások
    .streak = Emlékeztető
alerts-list =
    .none = Nem kértél jelzést. Koppints egy portyánál a **Követés** gombra, vagy válassz lent.
    .here = ez a szerver
    .pick = Melyiket kapcsolod ki?

## Their direct messages

alert-greeting =
    .run = 🔔 Itt szólok majd, ha kell a szavazatod.
    .streak = 🔔 Itt szólok majd, mielőtt megszakadna a sorozatod.
alert-call =
    .run = 🗳️ **{ $server }: kell a szavazatod a portyán.**
    .heist = 🗳️ **{ $server }: kell a szavazatod a rablásban.**
    .closes = ⏳ Határidő: { $when }
    .last = 🔕 Többet nem szólok, ha egy napon belül nem szavazol.
alert-vote =
    .plan = ✅ Megléptük a tervet, amelyet legutóbb támogattál.
    .played = ✅ Azt léptük, amire legutóbb szavaztál: { $choice }.
    .outvoted = Legutóbb erre szavaztál: { $choice }, a csapat pedig ezt választotta: { $played }.
    .push-played = ✅ A lapka úgy került be, ahogy legutóbb szavaztál.
    .push-outvoted = A csapat másképp tolta be a lapkát, mint ahogy legutóbb szavaztál.
    .since = Azóta: { $news }
    .earlier-heist = Ez még egy korábbi rablásban volt. { $how }
alert-reminder =
    .ends = 🔥 **A sorozatod ({ $count }) megmarad**, ha eddig megoldasz még egy fejtörőt: { $when }.
    .last = 🔕 Többet nem emlékeztetlek, ha egy napon belül nem játszol.
    .on-server = Itt megoldva azon a szerveren is számít, ahol legutóbb fejtörőt játszottál.
    .here = Itt megoldva csak a sorozatodba számít. Ha egy szerver ranglistájára is fel akarsz kerülni, ott indítsd: `/booty { command-daily }`.
