## Help, Describe and hints

button-describe = Leírás
describe-recent = Ami az imént történt:
describe-progress = Az állás: { $round }. kör, még { $count } lapka van hátra. { $floor }.
describe-state =
    .turn = { $who } következik.
    .substitute = { $who } helyett a gép következik.
    .forced = A következő lépéshez nem kell szavazás, ezért meglépem.
    .vote = A következő lépésről a csatorna szavaz.
    .paused = A játék szünetel, így most senki sem léphet. Ha folytatódik, ezek lesznek a lehetőségek.
describe-boxed-in = { $who } beszorult ({ $cell }), ezért a mostani állás szerint csak helyben maradhat.
describe-mover = { $who } itt áll: { $cell }. Ezekbe az irányokba léphet:
describe-mover-with-coin = { $who } érmét visz, és itt áll: { $cell }. Ezekbe az irányokba léphet:
describe-move = { $direction } felé, ide: { $cell }
describe-blocked = Erre nem léphet: { $directions }.
describe-push = Az új lapkát így lehet betolni:
describe-around = **{ $cell } környéke, a legközelebbivel kezdve.** Az oszlopok nyugatról keletre a-tól e-ig tartanak. A start a 0. sor, a legészakibb sor száma pedig { $top }. A fel nem sorolt mezők üresek.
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
    .none = üres padló
    .hole = lyuk
    .sunstone = napkő
    .frog-n = északra néző béka
    .frog-s = délre néző béka
    .frog-w = nyugatra néző béka
    .frog-e = keletre néző béka
would =
    .hop = ez ugrás
    .pay = { $cards } napkártyába kerül
    .picked-up = felvesz egy érmét
    .stole = ellopja { $victim } érméjét
    .sunstone = kap egy napkártyát
    .banked = hazaviszi az érmét
    .reach-coin = egy érmére érkezik
    .warded = { $who } kivédi egy béka támadását, és ide kerül: { $cell }
    .eaten = { $who } egy béka szájába kerül, és itt bukkan elő: { $cell }
    .eaten-with-coin = { $who } egy béka szájába kerül, elejti az érméjét, és itt bukkan elő: { $cell }
    .fell = { $who } leesik
    .fell-with-coin = { $who } leesik, és elejti az érméjét
    .hovered = { $who } a lyuk fölött lebeg ({ $cell })
    .alarm = beindul a biztonsági rendszer
    .rescued = { $who } megmenekül, és ide kerül: { $cell }
    .sent-to-start = { $who } visszakerül ide: { $cell }
    .meet-hole = a következő tolás lyukat hoz oda
    .meet-tongue = a következő tolás békanyelvet hoz oda
    .ended = véget ér a játék
    .nothing = senki sem jár pórul
standing-seat = { $who }: { $banked } érme otthon, { $carried } úton, { $cards } napkártya.
standing-wizard = { -Wizard }: { $banked } érme otthon, { $carried } úton.

button-hint = Tipp

help-mover = { $count ->
    [0] { $who } bármerre léphet.
   *[other] Merre nem léphet { $who }, és miért:
}
obstacle =
    .opening = Az első körben csak előre lehet lépni.
    .edge = Arra a bábu lelépne vagy leugrana a tábláról.
    .two-pawns = Két egymás mögötti bábut nem lehet átugrani.
    .hole = Ott lyukba érkezne.
    .facing-frog = A szembenéző békák átugrása békánként három napkártyába kerül (kézben: { $cards }).
    .tongue = Az átugrott béka nyelve elé érkezne, ehhez pedig három megmaradó napkártya kell (kézben: { $cards }).
obstacle-for-wizard =
    .facing-frog = A szembenéző béka átugrásához napkártya kellene, de azt a { -wizard } nem használhat.
    .tongue = Az átugrott béka nyelve elé csak napkártyával lehet érkezni, de azt a { -wizard } nem használhat.
help-wizard =
    .switch = { $who } volt leghátul a kör elején, így a { -wizard-val } is te lépsz. Ha vele kezdenél, koppints a zöld középső gombra.
    .switch-back = A nyilak most a { -wizard-t } mozgatják. Ha a bábuddal kezdenél, koppints a zöld középső gombra.
    .theirs = { $who } volt leghátul a kör elején, így a { -wizard-val } is ez a játékos lép.
    .run = { $who } volt leghátul a kör elején, így a { -wizard } közvetlenül előtte vagy utána lép. A zöld középső gomb vált köztük.
    .alone = A fehér { -wizard } következik. Az egyedül leeső bábu helyet cserél vele.
help-plan = Amíg vársz, a saját táblád nyilaival titokban választhatsz lépést és tartalékot. Az elsőt lépem meg, amelyik még ugyanúgy végződne.
help-legend = A képen a nyilas mezőkre lehet lépni. A sárga a következő toláskor veszélyes, a piroson azonnal lecsap egy béka.

hint = **A { level.hard } gép ezt választaná: { $choice }** – { $reason }.
alt-hint = A javasolt választás, csillaggal jelölve: { $choice }
reason =
    .wins = ez a lépés győzelmet ér
    .shares-win = ezzel véget ér a játék, holtversenyes győzelemmel
    .banks = a bábu hazavisz egy érmét
    .steals = a bábu ellop egy érmét
    .picks-up = a bábu lelép az érméről, és ezzel felveszi
    .reaches-coin = a bábu egy érmére érkezik, és a következő lépéssel felveheti
    .rides-frog = a béka bekapja ugyan a bábut, de az csak átkerül egy lejjebb ülő békára
    .despite-eaten = a bábut ott bekapja egy béka, a gép számítása szerint mégis ez a legjobb
    .despite-lost-coin = a bábut ott bekapja egy béka, és az érméjét is elveszíti, a gép számítása szerint mégis ez a legjobb
    .wards = három napkártya kivédi a támadást, és a bábu rááll a békára
    .sunstone = a napkő egy napkártyát ad, és három kártya megvéd egy békától
    .hops-to-coins = az ugrással a bábu több lépéssel kerül közelebb egy érméhez
    .hops-home = az ugrással több sorral kerül közelebb az érme a starthoz
    .nears-coins = egy lépéssel közelebb visz egy érméhez
    .nears-home = egy sorral közelebb viszi az érmét a starthoz
    .safe = a mostani állás szerint oda sem lyukat, sem békanyelvet nem hoz a következő tolás
    .harms-rival = így forgatva a lapka elkap egy ellenfelet
    .spares = így forgatva a lapka egy saját bábut sem kap el
    .holes-miss = a lapka lyukai elkerülik azokat az oszlopokat, ahol a tolás után saját bábu áll
    .holes-at-rival = így egy lyuk indul el lefelé az egyik ellenfél oszlopában
    .only-choice = ennek a bábunak nincs más lépése
    .best = a gép számítása szerint ez a legjobb
