## The tutorial

command-learn = tanulás
    .description = Tanuld meg a szabályokat játék közben, nagyjából egy perc alatt

button-learn = Gyorstalpaló
button-learn-skip = Kihagyom
button-learn-retry = Újra
button-learn-match = Jöhet egy igazi játék

learn-heading = **{ $title }** · { $bar } { $number }/{ $count }
learn-you = Te
learn-progress = Lecke: { $number }/{ $count }
learn-stale = Ez a gomb most nem része a leckének, így nem történt semmi.
learn-closing = **Hozz le egy érmét fentről a start mezőre, a 0. sorba.** Az győz, aki elsőként visz haza kettőt. Kipróbálod könnyű gépi ellenfelekkel?

learn-moving =
    .title = Lépés és ugrás
    .goal-step = Te vagy a ❤️ Piros, és érmékre vadászol. Koppints egy nyílra, és lépj a 🔷 Kék mellé.
    .goal-closer = Innen nem ugorhatsz érmére. Lépj még egyet, a 🔷 Kék mellé.
    .goal-jump = Most ugorj egy érmére: koppints a 🔷 Kék felé mutató nyílra.
    .learnt = Körönként egyet lépsz bármerre, vagy átugrasz egy bábut. Lyukba nem léphetsz.
    .nudge = Érj a Kék mellé legfeljebb két lépésből, aztán koppints a felé mutató nyílra.
    .alt = A 2. sor csupa lyuk, kivéve a c2 mezőt. A b3, a c3 és a d3 mezőn érme van.

learn-frogs =
    .title = Békák
    .goal = Ugrálj a békákon, és érd el az érmét egyetlen lépéssel. Kerüld a piros nyelveket.
    .learnt = A békáról továbbugorhatsz, ha nem néz veled szembe. Ha a piros nyelve előtt állsz meg, bekap.
    .nudge = Koppints a legközelebbi béka felé mutató nyílra. Egyikről a másikra ugrasz majd.
    .nudge-eaten = A piros nyíl a nyelv elé visz. Magát a békát célozd meg, úgy átugrod.
    .alt = A c2 mezőn balra, a d3 mezőn jobbra néző béka ül. Az e4 mezőn érme van.

learn-sunstones =
    .title = Napkövek
    .goal-collect = Három napkártya megvéd a békától, de neked csak kettő van. Lépj a sárga napkőre.
    .goal-ward = Megvan a három. Most lépj bátran a nyelv elé: koppints a piros nyílra.
    .learnt = Minden napkő egy kártyát ad. Három kártya megvéd egy békától.
    .nudge = Előbb lépj a napkőre (b2), aztán a nyelv elé (c2).
    .nudge-eaten = Két kártya nem elég. Előbb szerezd meg a harmadikat a napkőről.
    .alt = A b2 mezőn napkő van. A c3 mezőn lefelé néző béka ül. A Pirosnak két napkártyája van.

learn-floor =
    .title = Csúszó padló
    .goal-climb = A padló mindjárt lejjebb csúszik egy sorral. Lépj fel oda, ahol nincs fölötted lyuk.
    .goal-push = Egyest dobtál, így betolsz felül egy lapkát. Te döntöd el, hogyan álljon: koppints egy betűre, és figyeld a lyukakat.
    .learnt = A padló lefelé csúszik, a bábuk a helyükön maradnak. Ami fölötted van, az hamarosan alád ér!
    .nudge = Megúsztad, de nem kerültél közelebb a kincshez. Lépj a 3. sorba, oda, ahová nem jön lyuk.
    .nudge-fell = Ami fölötted van, alád csúszik. Válaszd a 3. sorban azt a mezőt, amely fölött ép a padló.
    .alt = A b4 és a c4 mezőn lyuk van.

learn-wizard =
    .title = A varázsló
    .goal = A Piros le fog esni, és helyet cserél a 🧙 varázslóval. Lépj **a varázslóval** az érmére.
    .learnt = Aki leghátul van (legalul, azon belül balra), az lép a varázslóval is. A varázsló csak az egyedül leeső bábut menti meg.
    .nudge = Oda érkezel, ahol a varázsló áll. Állítsd az érmére (e4).
    .alt = A b3 mezőn, épp a Piros fölött lyuk van. Az e4 mezőn érme van.

learn-coins =
    .title = Érmék és lopás
    .goal-take = Érmén állsz: ha lelépsz róla, felveszed. Vidd haza, le a 0. sorba.
    .goal-steal = Még egy érme, és győztél. Ugord át a 🔷 Kéket, és lopd el az érméjét.
    .goal-bank = Most ugorj vissza a 0. sorba.
    .learnt = **Két érme otthon: győztél!** Jöhet egy játék könnyű gépi ellenfelekkel?
    .nudge = A lopáshoz koppints a Kék felé mutató nyílra.
    .nudge-unbanked = Egyszerre csak egy érmét vihetsz, ezért előbb vidd haza ezt: lépj le a 0. sorba.
    .nudge-astray = Az érme csak a 0. sorban számít. Ugord át a Kéket visszafelé, és ott vagy.
    .alt = A Piros alatt egy érme van.
