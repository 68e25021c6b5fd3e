## The tutorial

command-learn = tanulás
    .description = Tanuld meg a szabályokat játék közben, nagyjából egy perc alatt

button-learn = Gyorstalpaló
button-learn-skip = Kihagyom
button-learn-retry = Újra

learn-heading = **{ $title }** · { $bar } { $number }/{ $count }
learn-progress = Lecke: { $number }/{ $count }
learn-closing = **Hozz le egy érmét fentről a 0. sorba.** A sprintet az nyeri, aki elsőként visz haza egyet. Jöhet egy játék? Más nem látja, és nincs óra.

learn-moving =
    .title = Lépés és ugrás
    .goal-step =
        Te vagy a ❤️ Piros, érmére vadászol.
        Lépj egy nyíllal a 🔷 Kék mellé.
    .goal-closer =
        Innen nem ugorhatsz érmére.
        Lépj a 🔷 Kék mellé.
    .goal-jump =
        Most ugorj egy érmére: koppints
        a 🔷 Kék felé mutató nyílra.
    .learnt = Körönként egyet lépsz bármerre, vagy átugrasz egy bábut. Lyukba nem léphetsz.
    .nudge = Érj a Kék mellé egy-két lépésből, aztán koppints a felé mutató nyílra.
    .alt = A 2. sor csupa lyuk, kivéve a c2 mezőt. A b3, a c3 és a d3 mezőn érme van.

learn-frogs =
    .title = Békák
    .goal =
        Ugrálj át a békákon az érméig.
        Egy lépés elég. Kerüld a nyelveket!
    .learnt = A békát átugorhatod, ha nem néz veled szembe. Ha a nyelve előtt állsz meg, bekap.
    .nudge = Koppints a legközelebbi béka felé mutató nyílra. Egyikről a másikra ugrasz majd.
    .nudge-eaten = A piros nyíl a nyelv elé visz. Magát a békát célozd meg, úgy átugrod.
    .alt = A c2 mezőn balra, a d3 mezőn jobbra néző béka ül. Az e4 mezőn érme van.

learn-sunstones =
    .title = Napkövek
    .goal-collect =
        Három napkártya legyőz egy békát.
        Kettőd már van: lépj a napkőre.
    .goal-ward =
        Megvan a három. Irány a nyelv:
        koppints a piros nyílra.
    .learnt = Minden napkő egy kártyát ad. Három kártya megvéd egy békától.
    .nudge = Előbb lépj a napkőre (b2), aztán a nyelv elé (c2).
    .nudge-eaten = Két kártya nem elég. Előbb szerezd meg a harmadikat a napkőről.
    .alt = A b2 mezőn napkő van. A c3 mezőn lefelé néző béka ül. A Pirosnak két napkártyája van.

learn-floor =
    .title = Csúszó padló
    .goal-climb =
        A padló egy sorral lejjebb csúszik.
        Lépj felfelé, de ne ⚠️ jelű nyíllal.
    .goal-push =
        Egyest dobtál: betolsz egy lapkát.
        Válassz betűt, és figyeld a lyukakat.
    .learnt = Riadó után lefelé csúszik alattad a padló. A ⚠️ azt jelzi, hová érne lyuk vagy nyelv.
    .nudge = Megúsztad, de az érmék fent vannak. Lépj a 3. sorba, oda, ahová nem jön lyuk.
    .nudge-fell = Ami fölötted van, alád csúszik. Azzal a nyíllal lépj felfelé, amelyiken nincs ⚠️.
    .alt = A b4 és a c4 mezőn lyuk van.

learn-wizard =
    .title = A { -wizard }
    .goal =
        Le fogsz esni, és a { -wizard-emblem } helyére kerülsz.
        Lépj hát **a { -wizard-val }** az érmére.
    .learnt = A leghátsó (legalul, azon belül balra) lép a { -wizard-val } is. Ő csak az egyedül leeső bábut menti meg.
    .nudge = Oda érkezel, ahol a { -wizard } áll. Állítsd az érmére (e4).
    .alt = A b3 mezőn, épp a Piros fölött lyuk van. Az e4 mezőn érme van.

learn-coins =
    .title = Haza az érmével
    .goal-take =
        Ha lelépsz az érméről, felveszed.
        Vidd le a 0. sorba.
    .goal-bank =
        Az érme a tiéd, egyelőre.
        Vidd le a 0. sorba.
    .learnt = A sprintet az első hazavitt érme eldönti. A klasszikus játékban kettő kell.
    .nudge = Az érme csak a 0. sorban számít. Lépj egyenesen lefelé.
    .alt = A Piros alatt egy érme van.

learn-theft =
    .title = Lopás
    .goal-steal =
        A 🔷 Kék mindjárt hazaér az érmével.
        Ugord át, és lopd el tőle!
    .goal-bank =
        Megvan! Vidd le a 0. sorba,
        mielőtt téged ugrana át valaki.
    .learnt = **Győztél!** Jöhet egy igazi játék? Más nem látja, és nincs óra.
    .nudge = A lopáshoz koppints a Kék felé mutató nyílra.
    .nudge-astray = Az érme csak a 0. sorban számít. A lopás után lépj egyenesen lefelé.
    .alt = A Kék közvetlenül a Piros jobb oldalán áll.
