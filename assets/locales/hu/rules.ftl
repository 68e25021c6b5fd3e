## The rules pages

command-rules = szabályok
    .description = Olvasd el a szabályokat, képekkel


rules-goal =
    Az érmék a kazamata tetején hevernek. Szerezz meg egyet, és **vidd haza** a start mezőre, a 0. sorba.
    - **Mindenki mindenki ellen:** az győz, aki elsőként visz haza kettőt. **Sprintben** egy is elég.
    - **Csapatjáték:** mind a négy bábunak és a { -wizard-nak } is haza kell vinnie egyet.
    A játék akkor is véget ér, ha elfogynak a lapkák a húzópakliból. Ilyenkor az győz, aki a legtöbb érmét vitte haza (egyenlőségnél az úton lévők döntenek), csapatjátékban pedig a csapat veszít.
    .title = A játék célja
    .alt = Előtte és utána: az egyik bábu érmét vesz fel a felső sorból, a másik hazavisz egyet a 0. sorba.
rules-moving =
    Ha te jössz, lépned kell: egy mezőt, a nyolc irány bármelyikébe. Az első körben csak felfelé, egyenesen vagy átlósan.
    - Az utadban álló bábut **átugrod**, de két egymás mögött állót nem ugorhatsz át.
    - **Lyukba** nem léphetsz, csak ha érme takarja.
    Minden nyíl mellett ott van, hogy melyik mezőre érkeznél.
    .title = Lépés és ugrás
    .alt = Előtte és utána: a mezők, amelyeket egy bábu elér, és az ugrása egy másik bábu fölött.
rules-frogs =
    Ha békára lépsz, egyenesen **továbbugrasz** róla: így lehet gyorsan haladni. Napkártyák nélkül a veled szembenéző békát nem ugorhatod át, és az átugrott béka nyelve elé sem érkezhetsz.
    Ha egy **piros nyelv** elé kerülsz, a béka bekap: elejted az érmédet, és az oszlopban lejjebb ülő első békán bukkansz elő, ha pedig nincs ilyen, a start mezőn. Az a béka, amelyiken bábu áll, ártalmatlan.
    .title = Békák
    .alt = Előtte és utána: egy bábu a nyelv elé lép, a béka bekapja, ő pedig visszakerül a start mezőre.
rules-sunstones =
    Ha sárga napkőre érkezel, kapsz egy **napkártyát**.
    Három kártya megvéd a békától: eldobod őket, és ráállsz a békára. Ugyanennyiért a veled szembenéző békát is átugorhatod.
    .title = Napkövek
    .alt = Az egyik bábu napkőre érkezik, a másik három napkártyával kivédi egy béka támadását.
rules-floor =
    Amint három bábu eléri a 3. sort, de legkésőbb a 8. kör után, beindul a **biztonsági rendszer**. Onnantól minden kör végén a soron következő játékos dob a kockával, és annyi lapkát tol be felül, amennyit dobott. **Aki tol, az dönti el, hogyan álljon a lapka**: bármelyik oldalára fordíthatja, és meg is forgathatja.
    A padló **lefelé** csúszik, a bábuk és az érmék a helyükön maradnak. Figyeld a fölötted lévő mezőket: feléd tartanak. Ha lyuk ér alád, leesel; ha békanyelv ér hozzád, a béka bekap. A 0. és az 1. sor mindig biztonságos.
    .title = Csúszik a padló
    .alt = Tolás előtt és után: két bábu alá lyuk csúszik, és mindkettő visszakerül a start mezőre.
rules-wizard =
    A fehér { -wizard } közös bábu. Az lép vele, aki **leghátul** van, közvetlenül a saját bábuja előtt vagy után. Leghátul az a színes bábu van, amelyik a kör elején a legalsó sorban áll; ha több ilyen van, akkor a bal szélső.
    Ha **egyetlen** bábu esik le, helyet cserél a { -wizard-val }, ezért nem mindegy, hol áll a { -wizard }. Ha egyszerre kettő vagy több esik le, mind visszakerülnek a start mezőre.
    .title = A { -wizard }
    .alt = A leeső bábu helyet cserél a { -wizard-val }, aki a { -ring-on } lebeg.
rules-coins =
    Lépj rá egy érmére, és amikor **lelépsz** róla, felveszed. Egy bábu egyszerre egyet vihet, és elejti, ha leesik, vagy ha bekapja egy béka.
    Ha egymás ellen játszotok, **ugord át** az érmét cipelő ellenfelet, és ellopod tőle.
    .title = Érmék és lopás
    .alt = Az egyik bábu felvesz egy érmét, a másik ellop egyet: átugorja azt, aki viszi.
