## The privacy policy, and where to report a problem

command-privacy = adatvédelem
    .description = Mit tárol a bot, és hol jelezhetsz hibát

button-privacy-policy = Adatvédelmi tájékoztató
button-report-problem = Hiba jelzése

privacy-title = Az adataid
privacy-summary =
    A Discord-azonosítódat, a nevedet és a játékaidat őrzöm, hogy működjön a játék.
    Az üzeneteidet sosem tárolom.
    Az adataidat bármikor töröltetheted.
privacy-menu = Miről olvasnál?
privacy-topic =
    .stored = Amit tárolok
    .invitations = Meghívók és moderálás
    .shown = Amit mások látnak
    .removal = Törlés
    .backups = Biztonsági mentések
    .report = Hibák jelzése
privacy-stored =
    - A Discord-azonosítód és a neved
    - A játékaid, kupáid, szavazataid, értékszámaid, csillagaid, kitüntetéseid és napi fejtörőid
    - A beállításaid, az időzónáddal együtt
    - A rangsorolt játékból a tiltásaid, mulasztásaid és bejelentéseid
    - Privát táblához egy rövid életű kulcs, amellyel frissítem
    - A szerver beállításai, készletei, utolsó használata, valamint a játékok és a bejegyzéseim csatornáinak és üzeneteinek azonosítói
    Ezeket a bot üzemeltetője őrzi, hogy működjön a játék.
privacy-invitations =
    - Hogy ne kapj túl sok értesítést, feljegyzem, ki kit és mikor hívott meg, az elutasítást is, a kért jelzéseidhez pedig a nyelvedet, és hogy mikor szóltam utoljára.
    - A moderátorok 90 napig látják, mit tettek ők és a szervezők, és kivel. Az eltiltást a feloldásáig őrzöm.
    - A kezdésig tudom a meghívottak nevét, a játék végéig pedig azt, hogy kit küldött el a házigazda.
    - A Discord jelzi az új üzeneteket azokban a csatornákban, amelyeket látok, a szövegükkel együtt, ha megemlítenek. Csak számolom őket.
privacy-shown =
    - **Ez a szerver** látja a nevedet, a játékaidat, a pontjaidat, a kitüntetéseidet és a sorozatodat, a napi és heti bejegyzéseimben is.
    - **Más szerverek** csak akkor látják a pontjaidat, ha ez a szerver részt vesz a szerverközi ranglistákon. Álnevet látnak, hacsak a `/booty { command-me }` alatt mást nem kérsz.
    - **Rangsorolt értékszámodat** bárki látja, a neveddel vagy álnévvel. Ha bejelentenek, az üzemeltető látja az azonosítódat.
    - **Párbajnál** látszik, ki hányszor nyert kettőtök közül bármely szerveren vagy csevegésben, de az nem, hogy hol és mikor. Az álneves játékok külön számítanak.
privacy-removal =
    - A `/booty { command-forget-me }` minden szerveren törli az adataidat.
    - Egy kódolt jelzés végleg megmarad, hogy mentésből se kerülj vissza, és a tiltások is éljenek.
    - Ha a mai fejtörőt elkezdted, erről egy kódolt jelzés megmarad UTC szerint éjfélig. Arról, hogy hol szavaztál a hét rablásában, legfeljebb két hétig.
    - Egy szerver adatait akkor törlöm, ha { $days } napja nem vagyok a tagja, és ott senki sem használt.
    - A Discordon már elküldött üzenetek megmaradnak.
privacy-backups =
    - A törölt adat addig marad meg egy mentésben, amíg a mentés megvan.
    - Az automatikus mentéseimet 14 napnyi működés után törlöm, hacsak az üzemeltető mást nem állított be.
    - Minden más másolatról az üzemeltető dönt.
privacy-report =
    .link = A hibákat az alábbi gombbal jelezheted a bot üzemeltetőjének.
    .host =
        - Szólj a bot üzemeltetőjének. Nem adott meg elérhetőséget, ezért kérdezd azt, aki hozzáadott ehhez a szerverhez.
        - Bármelyik üzenetemet jelentheted a Discordnak is, az üzenet menüjéből.
