## The rules pages

command-rules = szabályok
    .description = Olvasd el a szabályokat, képekkel

button-rules-details = Részletek
button-rules-picture = Kép

rules-goal =
    Szerezz egy érmét a kazamata tetejéről, és **vidd haza** a 0. sorba.
    Az győz, aki elsőként visz haza kettőt. **Sprintben** egy is elég.
    .details =
        - **Csapatjátékban** mind a négy bábunak és a { -wizard-nak } is haza kell vinnie egyet.
        - A játék akkor is véget ér, ha elfogynak a lapkák a húzópakliból. Ilyenkor az győz, aki a legtöbb érmét vitte haza; egyenlőségnél az úton lévők döntenek. Csapatjátékban a csapat veszít.
    .title = A játék célja
    .alt = Előtte és utána: az egyik bábu érmét vesz fel a felső sorból, a másik hazavisz egyet a 0. sorba.
rules-moving =
    Lépj egy mezőt a nyolc irány bármelyikébe. Az utadban álló bábut **átugrod**.
    .details =
        - Ha tudsz, lépned kell. Az első körben csak felfelé, egyenesen vagy átlósan.
        - Két egymás mögött álló bábut nem ugorhatsz át.
        - **Lyukba** nem léphetsz, csak ha érme takarja.
        - A nyíl mellett az a mező áll, ahová érkeznél, veszély esetén pedig ⚠️.
    .title = Lépés és ugrás
    .alt = Előtte és utána: a mezők, amelyeket egy bábu elér, és az ugrása egy másik bábu fölött.
rules-frogs =
    Ha békára lépsz, egyenesen **továbbugrasz** róla: így lehet gyorsan haladni.
    Ha egy **piros nyelv** elé kerülsz, a béka bekap.
    .details =
        - Ha bekap, elejted az érmédet, és az oszlopban lejjebb ülő első békán bukkansz elő, ennek híján a start mezőn.
        - Napkártyák nélkül a veled szembenéző békát nem ugorhatod át, és az átugrott béka nyelve elé sem érkezhetsz.
        - Az a béka, amelyiken bábu áll, ártalmatlan.
    .title = Békák
    .alt = Előtte és utána: egy bábu a nyelv elé lép, a béka bekapja, ő pedig visszakerül a start mezőre.
rules-sunstones =
    Ha napkőre érkezel, kapsz egy **napkártyát**. Három kártya megvéd a békától.
    .details =
        - Ha a béka támad, eldobod a három kártyát, és ráállsz a békára.
        - Ugyanennyiért a veled szembenéző békát is átugorhatod.
    .title = Napkövek
    .alt = Az egyik bábu napkőre érkezik, a másik három napkártyával kivédi egy béka támadását.
rules-floor =
    Ha beindul a **biztonsági rendszer**, lefelé csúszik a padló. Ha lyuk ér alád, leesel; ha nyelv ér hozzád, a béka bekap.
    A ⚠️ jelű lépést a következő tolás megbünteti.
    .details =
        - Akkor indul be, amikor három bábu eléri a 3. sort, de legkésőbb a 8. kör után.
        - Minden kör végén a soros játékos dob, és annyi lapkát tol be felül.
        - **Aki tol, az dönti el, hogyan álljon a lapka**: átfordíthatja és megforgathatja.
        - A bábuk és az érmék a helyükön maradnak. A 0. és az 1. sor mindig biztonságos.
    .title = Csúszik a padló
    .alt = Tolás előtt és után: két bábu alá lyuk csúszik, és mindkettő visszakerül a start mezőre.
rules-wizard =
    Aki **leghátul** van, az lép a fehér { -wizard-val } is. Ha egyetlen bábu esik le, helyet cserél vele.
    .details =
        - A { -wizard } közös bábu. Közvetlenül a leghátsó bábu előtt vagy után lép.
        - Leghátul az a színes bábu van, amelyik a kör elején a legalsó sorban áll; ha több ilyen van, akkor a bal szélső.
        - Ha egyszerre kettő vagy több esik le, mind visszakerülnek a start mezőre.
    .title = A { -wizard }
    .alt = A leeső bábu helyet cserél a { -wizard-val }, aki a { -ring-on } lebeg.
rules-coins =
    Lépj rá egy érmére, és amikor **lelépsz** róla, felveszed.
    Az érmét cipelő ellenfelet **ugord át**, és ellopod tőle.
    .details =
        - Egy bábu egyszerre egy érmét vihet, és elejti, ha leesik, vagy ha bekapja egy béka.
        - Csapatjátékban a bábuk nem lopnak egymástól.
    .title = Érmék és lopás
    .alt = Az egyik bábu felvesz egy érmét, a másik ellop egyet: átugorja azt, aki viszi.
