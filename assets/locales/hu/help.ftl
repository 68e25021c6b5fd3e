## Help, Describe and hints

button-describe = Leírás
describe-state = Állás: { $round }. kör, még { $count } lapka. { $floor }. { $who } következik.
describe-mover = { $who } helye { $cell }, és erre mehet:
describe-mover-with-coin = { $who } helye { $cell }, érmét visz, és erre mehet:
describe-move = { $direction }, cél: { $cell }
describe-blocked = Nem járható: { $directions }.
describe-push = Az új lapkát így lehet betolni:
describe-around = { $cell } környéke, a legközelebbivel kezdve. Az oszlopok nyugatról keletre a-tól e-ig tartanak. A start a 0. sor, a legészakibb sor száma { $top }. A többi mező szabad.
describe-ring = { $steps ->
    [0] Itt: { $things }.
   *[other] { $steps } lépésre: { $things }.
}
describe-pawn = { $who }
describe-carrier = { $who } érmével
describe-coins = { $count ->
    [one] érme
   *[other] { $count } érme
}
direction =
    .n = észak
    .ne = északkelet
    .e = kelet
    .se = délkelet
    .s = dél
    .sw = délnyugat
    .w = nyugat
    .nw = északnyugat
tile =
    .hole = lyuk
    .sunstone = napkő
    .frog-n = északra néző béka
    .frog-s = délre néző béka
    .frog-w = nyugatra néző béka
    .frog-e = keletre néző béka
would =
    .hop = ugrás
    .pay = ára { $cards } napkártya
    .picked-up = felvesz egy érmét
    .stole = ellopja { $victim } érméjét
    .sunstone = napkártyát kap
    .banked = hazaviszi az érmét
    .reach-coin = érmére érkezik
    .warded = { $who } kivéd egy békát, új helye { $cell }
    .eaten = { $who } béka szájába kerül, új helye { $cell }
    .fell = { $who } leesik
    .rescued = { $who } megmenekül, új helye { $cell }
    .sent-to-start = { $who } visszakerül ide: { $cell }
    .meet-hole = a következő tolás lyukat hoz oda
    .meet-tongue = a következő tolás békanyelvet hoz oda
    .ended = véget ér a játék
    .nothing = senki sem jár pórul
standing-seat = { $who }: { $banked } érme otthon, { $carried } úton, { $cards } napkártya.
standing-wizard = Varázsló: { $banked } érme otthon, { $carried } úton.

button-hint = Tipp
button-dangers = Mit hoz a következő tolás?

help-mover = { $count ->
    [0] { $who } bármerre léphet.
   *[other] Merre nem léphet { $who }, és miért:
}
obstacle =
    .opening = Az első körben csak előre lehet lépni.
    .edge = Arra véget ér a tábla.
    .two-pawns = Két egymás mögötti bábut nem lehet átugrani.
    .hole = Ott lyukba érkeznél.
    .facing-frog = Minden szembenéző békán három napkártyába kerül az ugrás (nálad: { $cards }).
    .tongue = Az átugrott béka nyelve elé érkeznél, ehhez három szabad napkártya kell (nálad: { $cards }).
help-push = **Tolás következik.** A lapka felül kerül be, úgy forgatva, ahogy a kép valamelyik betűje mutatja, és az egész padló egy sorral lejjebb csúszik. A bábuk és az érmék a helyükön maradnak.
help-legend = A képen a világos mezőkre léphetsz, a csíkosakat eléri egy béka nyelve, a fél érmét pedig éppen viszi valaki.
dangers = { $count ->
    [0] A következő tolással semmi sem válik veszélyessé abból, ami most látszik.
    [one] A következő tolással ez a mező válik veszélyessé.
   *[other] A következő tolással ezek a mezők válnak veszélyessé.
}
    .hole = Lyuk: { $cells }.
    .tongue = Békanyelv: { $cells }.
dangers-note = Az új lapka további veszélyt hozhat a felső két sorba, és az is számít, ha egy bábu békára lép, vagy lelép róla.
dangers-note-still = A biztonsági rendszer még nem indult be, így a padló áll. Az új lapka további veszélyt hozhat a felső két sorba.

hint = **A nehéz gép választása: { $choice }**, mert { $reason }.
hint-switch = Előbb koppints a zöld középső gombra: azzal váltasz a bábud és a varázsló között.
reason =
    .wins = ezzel megnyeri a játékot
    .banks = hazavisz egy érmét
    .steals = ellop egy érmét
    .picks-up = az érméről lelépve felveszi azt
    .reaches-coin = érmére érkezik, és a következő lépéssel felveheti
    .rides-frog = ha ott bekapják, a bábu csak egy lejjebb ülő békára kerül
    .wards = három napkártya kivédi a békát, és a bábu rááll
    .escapes-hole = a következő tolás lyukat nyitna a bábu alatt, az új mezőn viszont nem
    .escapes-tongue = a következő tolás békanyelvet hozna a bábuhoz, az új mezőre viszont a mostani állás szerint nem
    .sunstone = a napkő napkártyát ad, és három ilyen kivéd egy békát
    .hops-to-coins = az ugrás egy lépésnél többet hoz az érme felé
    .hops-home = az ugrással több sorral kerül közelebb az érme a starthoz
    .nears-coins = egy lépéssel közelebb visz egy érméhez
    .nears-home = egy sorral közelebb viszi az érmét a starthoz
    .safe = a mostani állás szerint oda sem lyukat, sem békanyelvet nem hoz a következő tolás
    .harms-rival = így forgatva a lapka elkap egy ellenfelet, aki másképp megúszná
    .spares = másképp forgatva a lapka a te oldalad egyik bábuját kapná el
    .holes-miss = a lyukai elkerülik azokat az oszlopokat, ahol a tieid állnak
    .holes-at-rival = lyukat indít el egy ellenfél oszlopában
    .best = azonnali nyereség nincs, és előre számolva ez bizonyult a legjobbnak
