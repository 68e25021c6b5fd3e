## The privacy policy, and where to report a problem

command-privacy = adatvédelem
    .description = Mit tárol a bot, és hol jelezhetsz hibát

button-privacy-policy = Adatvédelmi tájékoztató
button-report-problem = Hiba jelzése

privacy-title = Az adataid
privacy-stored = **Amit tárolok:** a Discord-azonosítód és a neved, a játékaid, a kupáid, a szavazataid, az értékszámaid, a csillagaid, a kitüntetéseid, a napi fejtörőid, és a saját beállításaid, az időzónáddal együtt. A szerverről a beállításait, a készleteit, az utolsó használat idejét, valamint a játékok és a bejegyzéseim csatornáinak és üzeneteinek azonosítóit. Ezeket a bot üzemeltetője őrzi, hogy működjön a játék.
privacy-invitations = **Meghívók:** hogy ne kapj túl sok értesítést, feljegyzem, ki kit és mikor hívott meg, az elutasítást is, és hogy mikor szóltam neked utoljára induló játékról. A kezdésig tudom a meghívottak nevét is, és azt, hogy kit küldött el a házigazda.
privacy-messages = **Az üzeneteid:** a Discord jelzi nekem az új üzeneteket azokban a csatornákban, amelyeket látok, és a szövegüket is elküldi, ha megemlítenek bennük. Nem használom és nem tárolom őket.
privacy-shown = **Amit mások látnak:** a szerver tagjai láthatják a nevedet, a játékaidat, a pontjaidat, a kitüntetéseidet és a sorozatodat, a napi és heti bejegyzéseimben is. Ha a szerver részt vesz a szerverközi ranglistákon, a pontjaidat más szerverek álnéven látják, hacsak a `/booty { command-me }` alatt mást nem kérsz.
privacy-removal = **Törlés:** a `/booty { command-forget-me }` minden szerveren törli az adataidat. Ha a mai fejtörőt már elkezdted, erről egy kódolt jelzés megmarad UTC szerint éjfélig. Egy másik végleg, hogy mentésből se kerülj vissza. Egy szerver adatait akkor törlöm, ha már { $days } napja nem vagyok a tagja, és ott senki sem használt. A Discordon már elküldött üzenetek megmaradnak.
privacy-backups = **Biztonsági mentések:** a törölt adat addig marad meg egy mentésben, amíg a mentés megvan. Az automatikus mentéseimet 14 napnyi működés után törlöm, hacsak az üzemeltető mást nem állított be. Minden más másolatról az üzemeltető dönt.
privacy-report =
    .link = **Hibák:** az alábbi gombbal jelezheted őket a bot üzemeltetőjének.
    .host = **Hibák:** jelezd őket a bot üzemeltetőjének. Nem adott meg elérhetőséget, ezért kérdezd azt, aki hozzáadott ehhez a szerverhez. Bármelyik üzenetemet jelentheted a Discordnak is, az üzenet menüjéből.
