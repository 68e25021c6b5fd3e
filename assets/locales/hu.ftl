### Hungarian, in the order of en.ftl. Model-written, and not yet reviewed by a native speaker.
### No name, cell or number that varies takes a suffix or a/az, and a noun stays singular after a number.
### Private replies name commands in Hungarian. Public ones use the English names, which everybody has.

language = Magyar
    .formats = hu

## Commands

command-booty =
    .description = Booty Hunter: versenyfutás az érmékért egy csúszó padlójú kazamatában
command-new = új
    .description = Nyiss új játékot ebben a csatornában
command-board = tábla
    .description = Hozd le a táblát a beszélgetés aljára
command-leave = kilépés
    .description = Lépj ki a játékból; a helyedet a gép veszi át
command-end = befejezés
    .description = Fejezd be a játékot, ha a többiek is akarják, vagy ha moderátor vagy
command-rules = szabályok
    .description = Olvasd el a szabályokat, képekkel
command-export = exportálás
    .description = Töltsd le a csatorna legutóbb végigjátszott játékát
command-pings = értesítések
    .description = Kapcsold ki vagy be az értesítéseidet és emlékeztetőidet
command-settings = beállítások
    .description = Hol és hogyan játsszon a szerver (Szerver kezelése jog kell hozzá)
command-forget-me = felejts-el
    .description = Töröld az adataidat a botból, minden szerveren
command-run = portya
    .description = Indíts közös portyát, amelyet az egész csatorna szavazással játszik
command-pause = szünet
    .description = Szüneteltesd vagy folytasd a csatorna közös portyáját (moderátoroknak)
command-daily = napi
    .description = Oldd meg a mai egyperces fejtörőt, amely mindenkinek ugyanaz
command-learn = tanulás
    .description = Tanuld meg a játékot játszva, nagyjából egy perc alatt
command-leaderboard = ranglista
    .description = Értékszámok, győzelmek, csapatok, közös portyák és a napi fejtörő
command-stats = statisztika
    .description = A te játékaid, értékszámod és baleseteid ezen a szerveren, vagy valaki máséi
command-history = előzmények
    .description = A szerver korábbi játékai; bármelyik exportálható

option-mode = mód
    .description = Egymás ellen (alapból) vagy együtt
    .choice-ffa = Mindenki mindenki ellen
    .choice-coop = Csapatjáték
option-pace = tempó
    .description = Mennyi idő jut egy döntésre (alapból élő)
    .choice-live = Élő: 90 másodperc
    .choice-relaxed = Ráérős: egy nap, értesítéssel
option-seats = helyek
    .description = Alapból két játékos két-két bábut kap, máskor négy hely van
    .choice-2 = Két hely, két-két bábuval
    .choice-4 = Négy hely
option-length = hossz
    .description = Milyen messze vannak az érmék (alapból normál)
    .choice-short = Rövid: a 7. sorig
    .choice-standard = Normál: a 8. sorig
    .choice-long = Hosszú: a 10. sorig
option-die = kocka
    .description = Milyen gyorsan csúszik a padló (alapból szelíd)
    .choice-gentle = Szelíd: 0 1 1 1 2 2
    .choice-wild = Vad: 0 1 1 2 2 3
option-recycle = visszaforgatás
    .description = Egymás ellen: 2-es vagy 3-as dobásnál egy lapka visszakerül a húzópakliba (alapból igen)
option-strips = lapkák
    .description = Mely lapkákból álljon a padló (alapból az összesből)
    .choice-all = Mind a 47
    .choice-patterned = A 36 mintás, békákkal és napkövekkel
option-computers = gépek
    .description = Milyen erősek a gépek (alapból közepesek); a váróban helyenként is állítható
    .choice-easy = Könnyű
    .choice-normal = Közepes
    .choice-hard = Nehéz
option-enabled = bekapcsolva
    .description = Kérsz-e értesítést; ha kihagyod, átvált
option-allow = engedélyezés
    .description = Vegyél fel egy csatornát azok közé, ahol játék nyitható
option-disallow = levétel
    .description = Vegyél le egy csatornát erről a listáról
option-reset = alaphelyzet
    .description = Állítsd vissza az alapbeállításokat
option-vote = szavazás
    .description = Legfeljebb meddig tart egy szavazás (alapból 30 másodpercig)
    .choice-15 = 15 másodperc
    .choice-30 = 30 másodperc
    .choice-60 = 1 perc
    .choice-300 = 5 perc
    .choice-1800 = 30 perc
    .choice-3600 = 1 óra
    .choice-14400 = 4 óra
    .choice-43200 = 12 óra
option-role = rang
    .description = Az értesítendő rang, már futó portyához is; @everyone esetén senki (moderátoroknak)
option-board = lista
    .description = Mi szerint rangsoroljak (alapból értékszám)
    .choice-rating = Egyéni értékszám
    .choice-wins = Győzelmek
    .choice-teams = Csapatok
    .choice-runs = Közös portyák
    .choice-daily = Napi fejtörő
option-period = időszak
    .description = Alapból mindenkori. A hét hétfőn indul, UTC szerint
    .choice-week = E heti
    .choice-month = E havi
    .choice-all = Mindenkori
option-scope = hatókör
    .description = Ez a szerver (alapból), vagy mindegyik, amely megosztja a ranglistáit
    .choice-server = Ez a szerver
    .choice-all = Minden szerver
option-page = oldal
    .description = Melyik oldalon nyíljon meg
option-player = játékos
    .description = Kinek az eredményeit mutassam
option-share = megosztás
    .description = A szerver neve, játékosainak neve és eredményei látszanak a szerverközi ranglistákon
option-language = nyelv
    .description = Milyen nyelvű legyen, amit az egész csatorna lát
    .choice-automatic = Automatikus: a szerver nyelve

## Names

colour =
    .red = Piros
    .blue = Kék
    .green = Zöld
    .orange = Narancs
wizard = Varázsló
# Without the brackets, "Kék 2 érméjét" would be two coins.
numbered-pawn = { $colour } ({ $number })
computer = Gép
frogs = { $count ->
    [one] egy béka
   *[other] { $count } béka
}
round = { $round }. kör
page = Oldal: { $page }/{ $pages }
done = Kész.

## Buttons

button-join = Beszállok
button-leave = Kiszállok
button-start = Indítás
button-every-seat = Minden bábu az enyém
button-rules = Szabályok
button-help = Súgó
button-stay = Maradok
button-back = Itt vagyok
button-resume = Folytatás
button-agree-to-end = Fejezzük be
button-end-yes = Igen, legyen vége
button-end-no = Játsszunk tovább
button-forget-yes = Igen, felejts el
button-forget-no = Maradjanak az adataim
button-rematch = Visszavágó
button-thread = Játék új gondolatmenetben
button-previous = Vissza
button-next = Tovább
# Short for "nem", and no wider than a cell's name.
pad-blocked = ne

## The lobby

lobby-title =
    .ffa = Booty Hunter: mindenki mindenki ellen
    .coop = Booty Hunter: csapatjáték
lobby-goal =
    .ffa = Szaladj fel a kazamatán, szerezz egy érmét, és vidd haza. Az győz, aki elsőként juttat haza kettőt.
    .coop = Minden bábunak és a varázslónak is haza kell vinnie egy érmét, mielőtt elfogynak a lapkák.
lobby-host = { $name } (házigazda)
lobby-two-seats = Mindkét játékos két bábuval lép.
lobby-expires = Szállj be, vagy koppints egy színre. A házigazda bármikor indíthat; ha nem teszi, a váró bezár { $when }.
lobby-closed = Ez a váró bezárt: { $why }. Újat így nyithatsz: `/booty new`.
house-length =
    .short = Rövid kazamata
    .standard = Normál kazamata
    .long = Hosszú kazamata
house-die =
    .gentle = szelíd kocka
    .wild = vad kocka
house-strips =
    .all = 47 lapka
    .patterned = 36 lapka
house-recycle = visszaforgatás
house-pace =
    .live = döntésenként 90 másodperc
    .relaxed = döntésenként egy nap
thread-offer = Vagy játssz külön, egy gondolatmenetben.
thread-opened = Itt találod a váródat: { $channel }.
thread-already = Ezt a gondolatmenetet már megnyitottad.
thread-impossible = Itt nem tudok gondolatmenetet nyitni. Nyiss egyet te, és írd be ott: `/booty { command-new }`.
channel-not-allowed = Ezen a szerveren itt megy a Booty Hunter: { $channels }.

## The board

turn-move = { $who } lép
turn-wizard = { $who } lép a varázslóval
turn-push = { $who } tol be egy lapkát
turn-computer = (gép)
turn-forced = (nincs más lehetőség, ezt meglépem én)
board-progress = { $round }\. kör · még { $count } lapka
board-order = Dobás a kezdési sorrendért (egyenlőségnél újra): { $rolls }
board-paused = **Szünet:** { $why }
board-closed = **Vége:** { $why }
board-blocked = Itt nem tudom frissíteni a táblát, így lehet, hogy elavult. Ha a gondolatmenet le van zárva, egy moderátor feloldhatja, és a tábla magától frissül.
board-is-here = Itt a tábla: { $link }
stop-reason =
    .all-away = mindenki távol van
    .unseen = nem tudtam megmutatni a táblát
    .removed = eltávolítottak a szerverről
    .paused-by-moderator = egy moderátor pihenőt rendelt el
    .idle = senki sem jött
    .abandoned = mindenki kiszállt
    .agreed = a játékosok megegyeztek a befejezésben
    .moderator = egy moderátor leállította
    .cancelled = lefújták
    .channel-gone = törölték a csatornáját
note-goal =
    .ffa = Indulj fel egy érméért, és hozd vissza a start mezőre (0. sor). A piros nyíl egy béka nyelve elé visz.
    .coop = Minden bábu egy érmét hoz vissza a start mezőre (0. sor). A piros nyíl egy béka nyelve elé visz.
note-push = Válassz egy betűt a képről. A lapka úgy kerül be felül, a padló pedig lejjebb csúszik.
note-switch = Te vagy leghátul, így a varázslóval is te lépsz. Ha vele kezdenél, koppints a zöld középső gombra.
note-switch-back = A nyilak most a varázslót mozgatják. Ha a bábuddal kezdenél, koppints a zöld középső gombra.
note-wizard = A nyilak most a fehér varázslót mozgatják. Az egyedül leeső bábu helyet cserél vele.
note-paused = Bármelyik játékos folytathatja. Ha senki sem teszi, a játék lezárul { $when }.
note-away = { $count ->
    [one] { $names } távol van, a helyén a gép játszik.
   *[other] { $names } távol vannak, a helyükön a gép játszik.
}
note-asked-to-end = { $count ->
    [one] { $names } szeretné befejezni a játékot.
   *[other] { $names } szeretnék befejezni a játékot.
}
reminder = ⏳ { $who }, te jössz! Ha nem lépsz, a gép lép helyetted { $when }. { $link }

## What happened

event-stepped = { $who } ide lépett: { $cell }.
event-hopped = { $who } ide ugrott: { $cell } (ugródeszka: { $over }).
event-stayed = { $who } beszorult, itt maradt: { $cell }.
event-paid = Szembement egy békával, ennek { $cards } napkártya volt az ára.
event-picked-up = **{ $who } felvett egy érmét.**
event-stole = **{ $who } ellopta { $victim } érméjét!**
event-sunstone = { $who } napkártyát kapott itt: { $cell }.
event-warded = **{ $who } kivédett egy békát** három napkártyával, és most rajta áll: { $cell }.
event-eaten = **{ $who } egy béka szájában kötött ki**, és itt bukkant elő: { $cell }.
event-eaten-to-start = **{ $who } egy béka szájában kötött ki**, és visszakerült a start mezőre.
event-lost-coin = Az érme itt maradt: { $cell }.
event-banked = **{ $who } hazavitt egy érmét!**
event-banked-and-done = **{ $who } hazavitt egy érmét**, és végleg célba ért!
event-alarm =
    .pawns = 🚨 **Beindult a biztonsági rendszer:** három bábu elérte a 3. sort, mostantól csúszik a padló.
    .round = 🚨 **Beindult a biztonsági rendszer:** ez már a 8. kör, mostantól csúszik a padló.
event-rolled = { $value ->
    [0] { $who } nullát dobott: nincs tolás.
    [one] { $who } egyest dobott: egy tolás jön.
   *[other] { $who } dobása { $value }: { $value } tolás jön.
}
event-pushed = { $who } betolt egy lapkát.
event-pushed-and-recycled = { $who } betolt egy lapkát, a kieső pedig a húzópakli aljára került.
event-fell = **{ $who } lyukba esett** itt: { $cell }.
event-wizard-fell = Lyuk nyílt a varázsló alatt: { $cell }.
event-rescued =
    .swap = **{ $who } megmenekült:** helyet cserélt a varázslóval, új helye { $cell }.
    .ring = **{ $who } megmenekült** a varázsló karikáján, új helye { $cell }.
event-sent-to-start =
    .many-fell = { $who } visszakerült a start mezőre.
    .gave-ring = A varázsló a karikája nélkül visszakerült a start mezőre.
event-hovered = Ott lebeg tovább a karikáján.
cause =
    .forced = (Nem volt más lehetőség.)
    .timeout = (Lejárt az idő, a gép választott.)

## Pictures and their alt text

picture-strips-left = lapka maradt
picture-floor-still = A padló áll
picture-floor-slides = Csúszik a padló
picture-push = Hogyan tolod be?
alt-board = A kazamata, { $round }. kör, még { $count } lapka.
alt-pawn = { $who } helye { $cell }.
alt-pawn-with-coin = { $who } helye { $cell }, érmét visz.
alt-pawn-home = { $who } hazaért.

## The result

outcome-ffa = { $count ->
    [0] Senki sem győzött
    [one] { $names } győzött!
   *[other] { $names } győztek!
}
outcome-coop-won = Győzött a csapat!
outcome-coop-lost = A kazamata győzött
result-ffa =
    .coins = Megvan a két érme ({ $round }. kör).
    .time = Elfogytak a lapkák ({ $round }. kör), így a hazavitt érmék döntenek, utánuk a cipeltek.
result-coop =
    .coins = Mind az öt érme hazaért ({ $round }. kör), és még { $strips } lapka maradt.
    .time = Elfogytak a lapkák ({ $round }. kör). Az öt érméből { $banked } ért haza.
result-ended = A játék véget ért
result-ended-why = Az ok: { $why } ({ $round }. kör).
result-seat = { $colour }: { $name }, { $banked } érme otthon{ $carried ->
    [0] {""}
   *[other] , { $carried } úton
}
result-left = { $name } (kilépett)

## The position in words, and the text board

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
text-board-legend = Bábuk: { $pawns }, W varázsló. `*` érmét visz, `$` érme, `o` lyuk, `s` napkő, `^ v < >` béka és a nyelve.
text-board-why = A képekhez ez a jogosultság kell itt nekem: **{ $permission }**.

## Computer players, help, hints and undo

level =
    .easy = könnyű
    .normal = közepes
    .hard = nehéz
lobby-computer = { $colour }: gép, { $level }
lobby-level-menu = Házigazda: állítsd be a gépek erejét
lobby-level-all = Minden gép: { $level }
lobby-level-one = { $colour }: { $level }

button-hint = Tipp
button-undo = Vissza
button-dangers = Mit hoz a következő tolás?
board-undone = ↩️ { $who } visszavont egy lépést.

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

## Community runs

run-task = { $count ->
    [0] Szavazz: hogyan toljuk be a lapkát?
    [one] Szavazz: merre lépjen { $first }?
   *[other] Szavazz: merre lépjen { $first } vagy { $second }?
}
run-asleep = Bárki szavazhat egy koppintással. Az óra a következő szavazattal indul.
run-gathering = Ez a szavazás nyitva marad, amíg gyűlik a csapat. Egyenlőségnél a legrégebbi szavazat dönt.
run-how = Hamarabb lezárul, ha a legutóbbi szavazók többsége egyetért. Egyenlőségnél a legrégebbi szavazat dönt.
run-paused = Ha nem folytatják, a portya lezárul { $when }.
run-about = Közös portya · szavazásonként { $time } · { $voters ->
    [0] még senki sem szavazott
   *[other] { $voters } szavazó
}
run-welcome =
    Benne vagy a csapatban, a szavazatod számít. { $choice }
    Amíg tart a szavazás, egy újabb koppintással módosíthatod. Mostantól a szavazataid csak az összesítésben látszanak. Együtt kell minden bábuval és a varázslóval hazavinnetek egy-egy érmét, mielőtt elfogynak a lapkák.
run-too-late = Ez a szavazás épp lezárult. A következő már rád is vár.
run-role = A portya mostantól ezt a rangot értesíti: { $role }.
run-no-role = A portya mostantól senkit sem értesít.
run-did-pause = A portya szünetel. Így folytathatod: `/booty { command-pause }`.
run-did-resume = A portya folytatódik.
run-credits = { $count ->
    [0] Senki sem szavazott.
    [one] **Játszotta:** { $names }.
   *[other] **Játszották:** { $names }.
}
run-voter = { $name } ({ $ballots })
run-others = még { $count } játékos

## Leaving, ending and other replies

left-lobby = Kiléptél a váróból.
left-match = Kiléptél a játékból. Innentől a gép játszik helyetted.
left-and-closed = Te voltál az utolsó, így a játék lezárult.
end-confirm = Befejezed a játékot mindenki számára? Utána nem lehet folytatni.
end-confirm-asking = Kéred a játék befejezését? Akkor ér véget, ha mindenki beleegyezik; addig megy tovább.
end-cancelled = A játék megy tovább.
end-asked = Kérted a játék befejezését. A többiek a tábla alatti gombbal egyezhetnek bele.
end-done = A játék véget ért.
export-none = Ebben a csatornában még egy játékot sem játszottak végig. Futó játékot nem exportálok, mert a húzópaklija titkos.
export-here = Tessék, a játék: a kezdőállás és minden lépés. A fájlt a `booty-hunter referee` és a `booty-hunter render` olvassa.
pings-on = Értesítések bekapcsolva: szólok, ha ráérős játékban te jössz, és ha fogytán az időd.
pings-off = Értesítések kikapcsolva, minden szerveren. A határidők továbbra is élnek. Így kapcsolhatod vissza: `/booty { command-pings }`.
forget-confirm = Töröljem a nevedet, a Discord-azonosítódat és minden eredményedet, az összes szerveren? A futó játékaidból kilépsz, a régiek a neved nélkül maradnak meg a többieknek. Ezt nem lehet visszavonni.
forget-cancelled = Semmit sem töröltem.
forget-done = Az adataidat töröltem. A Discordon már elküldött üzenetek megmaradnak, amíg valaki le nem törli őket.
settings-title = A Booty Hunter ezen a szerveren
settings-channels = { $count ->
    [0] **Csatornák:** bármelyik
    [one] **Csatorna:** { $channels } és a gondolatmenetei
   *[other] **Csatornák:** { $channels }, a gondolatmeneteikkel együtt
}
settings-defaults = **Új játékok:** { $rules }
settings-sharing = **Szerverközi ranglisták:** részt vesz, ezen a néven: { $name }
settings-not-sharing = **Szerverközi ranglisták:** nem vesz részt
settings-language =
    .automatic = **Nyelv a csatornában:** a szerverét követi
    .chosen = **Nyelv a csatornában:** { $name }
settings-how = Ezeket a `/booty { command-settings }` opcióival módosíthatod. Aki játékot nyit, ahhoz más szabályokat is választhat.
settings-not-manager = A beállításokhoz **Szerver kezelése** jogosultság kell.
settings-too-many-channels = Legfeljebb { $most } csatorna lehet a listán. Előbb vegyél le egyet.

## Refusals and errors

refusal =
    .no-match = Ebben a csatornában nincs nyitott játék. Így indíthatsz egyet: `/booty { command-new }`.
    .unknown-match = Ez a gomb a csatorna egyik játékához sem tartozik.
    .channel-busy = Ebben a csatornában már van játék: { $link }
    .server-full = Ezen a szerveren nem lehet több nyitott játék. Előbb játsszatok végig vagy fejezzetek be egyet.
    .too-many-matches = Ennél több nyitott játékban nem lehetsz benne. Előbb játssz végig egyet, vagy lépj ki valamelyikből.
    .match-over = Ez a játék véget ért. Így indíthatsz újat: `/booty { command-new }`.
    .already-started = Ez a játék már elkezdődött.
    .not-started = Ez a játék még nem kezdődött el.
    .already-joined = Már benne vagy. A játékot a házigazda indítja.
    .lobby-full = Minden hely foglalt.
    .colour-taken = Ez a szín már másé.
    .not-host = Ezt csak a házigazda teheti meg.
    .not-alone = Csak csapatjátékban lehet minden bábu a tiéd, és csak ha más nem szállt be.
    .not-playing = Ebben a játékban nincs helyed. Sajátot így indíthatsz: `/booty { command-new }`.
    .has-left = Kiléptél ebből a játékból, a helyeden a gép játszik.
    .is-away = A helyeden most a gép játszik. Az **{ button-back }** gombbal veheted vissza.
    .not-away = A helyed most is a tiéd.
    .paused = A játék szünetel. Koppints a **{ button-resume }** gombra.
    .old-board = A tábla azóta megváltozott, így nem történt semmi. Itt a mostani: { $link }
    .not-your-turn = Nem te jössz: { $who } következik.
    .illegal = Ez a lépés itt nem szabályos.
    .too-late-to-undo = Ezt nem lehet visszavonni. Egy lépést egyszer vonhatsz vissza, és csak amíg más nem lép, és nincs dobás vagy húzás.
    .not-your-move = Csak a saját lépésedet vonhatod vissza.
    .rated = Értékszámra menő játékban és közös portyán nincs tipp.
    .not-a-run = Ez a játék nem közös portya.
    .run-has-no-seats = A közös portyán senkinek sincs saját helye: akkor szavazol, amikor kedved tartja.
    .not-moderator = Ezt csak moderátor teheti meg.
    .not-paused = A portya nem szünetel.
    .may-not-end = A játékot csak a játékosok vagy egy moderátor fejezheti be, a várót pedig csak a házigazda vagy egy moderátor zárhatja be.
    .already-asked = Már kérted a játék befejezését. A többieknek is bele kell egyezniük.
missing-permissions = { $count ->
    [one] A tábla frissítéséhez ez a jogosultság kell nekem ebben a csatornában: { $names }. A szerver kezelője megadhatja.
   *[other] A tábla frissítéséhez ezek a jogosultságok kellenek nekem ebben a csatornában: { $names }. A szerver kezelője megadhatja őket.
}
permission =
    .ViewChannel = Csatorna megtekintése
    .SendMessages = Üzenetek küldése
    .SendMessagesInThreads = Üzenetek küldése gondolatmenetekben
    .AttachFiles = Fájlok csatolása
    .ReadMessageHistory = Üzenetelőzmények olvasása
    .CreatePublicThreads = Nyilvános gondolatmenetek létrehozása
error-unknown-button = Ezt a gombot nem ismerem, így nem történt semmi.
error-unknown-command = Ezt a parancsot nem ismerem. Indítsd újra a Discordot, hogy frissüljön a lista.
error-bad-option = Ez az érték nem választható ennél az opciónál: `{ $option }`.
error-not-in-server = A Booty Huntert egy szerver csatornáiban lehet játszani.
error-too-fast = Ez több mint { $clicks } kattintás { $seconds } másodperc alatt. Várj egy kicsit, és próbáld újra.
error-restarting = Éppen újraindulok. Semmi sem veszett el: próbáld újra egy pillanat múlva.
error-storage = Most nem érem el az adatbázisomat, így ezt valószínűleg nem mentettem el. Semmi sem veszett el: próbáld újra egy pillanat múlva.
error-unexpected = Valami elromlott nálam. Ha megismétlődik, add meg ezt az azonosítót a bot üzemeltetőjének: `{ $id }`

## The rules pages

rules-goal =
    Az érmék a kazamata tetején hevernek. Szerezz meg egyet, és **vidd haza** a start mezőre, a 0. sorba.
    - **Mindenki mindenki ellen:** az győz, aki elsőként visz haza kettőt.
    - **Csapatjáték:** mind a négy bábunak és a varázslónak is haza kell vinnie egyet.
    A játék akkor is véget ér, ha elfogy a lapkák húzópaklija: ilyenkor a legtöbb érme győz, a csapat pedig veszít.
    .title = A játék célja
    .alt = Előtte és utána: az egyik bábu érmét vesz fel a felső sorból, a másik hazavisz egyet a 0. sorba.
rules-moving =
    Ha te jössz, lépned kell: egy mezőt, a nyolc irány bármelyikébe. Az első körben csak előre.
    - Az utadban álló bábut **átugrod**, de két egymás mögöttit nem lehet.
    - **Lyukba** nem léphetsz, csak ha érme takarja.
    Minden nyílon az a mező áll, ahová érkeznél.
    .title = Lépés és ugrás
    .alt = Előtte és utána: a mezők, amelyeket egy bábu elér, és az ugrása egy másik bábu fölött.
rules-frogs =
    Ha békára lépsz, egyenesen **továbbugrasz** róla: így lehet gyorsan haladni. A veled szembenéző békán nem ugorhatsz, és az átugrott béka nyelve elé sem érkezhetsz.
    Ha egy **piros nyelv** elé kerülsz, a béka bekap: elejted az érmédet, és az oszlopban lejjebb ülő első békán bukkansz elő, vagy a start mezőn. Az a béka, amelyiken bábu áll, ártalmatlan.
    .title = Békák
    .alt = Előtte és utána: egy bábu a nyelv elé lép, a béka bekapja, ő pedig visszakerül a start mezőre.
rules-sunstones =
    Ha sárga napkőre érkezel, kapsz egy **napkártyát**.
    Három kártya megvéd a békától: eldobod őket, és ráállsz a békára. Ugyanennyiért a veled szembenéző békán is ugorhatsz.
    .title = Napkövek
    .alt = Egy bábu napkőre érkezik, és három napkártya kivéd egy békát.
rules-floor =
    Amint három bábu eléri a 3. sort, de legkésőbb a 8. kör után, beindul a **biztonsági rendszer**. Onnantól minden kör végén dobunk a kockával, és annyi lapkát tolunk be felül, amennyit mutat.
    A padló **lefelé** csúszik, a bábuk és az érmék a helyükön maradnak. Figyeld a fölötted lévő mezőket: feléd tartanak. Ha lyuk ér alád, leesel; ha békanyelv ér hozzád, a béka bekap. A 0. és az 1. sor mindig biztonságos.
    .title = Csúszik a padló
    .alt = Tolás előtt és után: két bábu alá lyuk csúszik, és mindkettő visszakerül a start mezőre.
rules-wizard =
    A fehér varázsló közös bábu. Az lép vele, aki **leghátul** van, közvetlenül a saját bábuja előtt vagy után.
    Ha **egyetlen** bábu esik le, helyet cserél vele, ezért nem mindegy, hol áll. Ha egyszerre kettő vagy több esik le, mind visszakerülnek a start mezőre.
    .title = A varázsló
    .alt = A leeső bábu helyet cserél a varázslóval, aki a karikáján lebeg.
rules-coins =
    Lépj rá egy érmére, és amikor **lelépsz** róla, felveszed. Egy bábu egyszerre egyet vihet, és elejti, ha leesik, vagy ha bekapja egy béka.
    Ha egymás ellen játszotok, **ugord át** az érmét cipelő ellenfelet, és ellopod tőle.
    .title = Érmék és lopás
    .alt = Az egyik bábu felvesz egy érmét, a másik ellop egyet: átugorja azt, aki viszi.

## The tutorial

button-learn = Tanuld meg egy perc alatt
button-learn-skip = Kihagyom
button-learn-retry = Újra
button-learn-next = Tovább: { $title }
button-learn-match = Jöhet egy igazi játék

learn-heading = **{ $title }** · { $bar } { $number }/{ $count }
learn-you = Te
learn-progress = Lecke: { $number }/{ $count }
learn-stale = Ez a gomb most nem része a leckének, így nem történt semmi.
learn-closing = **Hozz le egy érmét fentről a start mezőre, a 0. sorba.** Az győz, aki elsőként visz haza kettőt. Kipróbálod könnyű gépi ellenfelekkel?

learn-moving =
    .title = Lépés és ugrás
    .goal-step = Te vagy ❤️ Piros, és érmére vadászol. Lépj egy nyíllal 🔷 Kék mellé.
    .goal-closer = Innen nem ugorhatsz érmére. Lépj még egyet, 🔷 Kék mellé.
    .goal-jump = Most ugorj egy érmére: koppints a 🔷 Kék felé mutató nyílra.
    .learnt = Körönként egyet lépsz bármerre, vagy átugrasz egy bábut. Lyukba nem léphetsz.
    .nudge = Érj Kék mellé legfeljebb két lépésből, aztán koppints a felé mutató nyílra.
    .alt = A 2. sor csupa lyuk, kivéve c2-t. Érmék: b3, c3 és d3.

learn-frogs =
    .title = Békák
    .goal = Ugrálj a békákon, és érd el az érmét egyetlen lépéssel. Kerüld a piros nyelveket.
    .learnt = A béka ugródeszka, ha nem néz veled szembe. Ha a piros nyelve előtt állsz meg, bekap.
    .nudge = Koppints a legközelebbi béka felé mutató nyílra. Egyikről a másikra ugrasz majd.
    .nudge-eaten = A piros nyíl a nyelv elé visz. Magát a békát célozd meg, úgy átugrod.
    .alt = A c2 mezőn balra, a d3 mezőn jobbra néző béka ül. Az e4 mezőn érme van.

learn-sunstones =
    .title = Napkövek
    .goal-collect = Három napkártya kivéd egy békát, neked kettő van. Lépj a sárga napkőre.
    .goal-ward = Megvan a három. Most bátran a nyelv elé: koppints a piros nyílra.
    .learnt = Minden napkő egy kártyát ad. Három kártya megvéd egy békától.
    .nudge = Előbb a napkő (b2), aztán a nyelv (c2).
    .nudge-eaten = Két kártya nem elég. Előbb szerezd meg a harmadikat a napkőről.
    .alt = A b2 mezőn napkő van. A c3 mezőn lefelé néző béka ül. Pirosnak két napkártyája van.

learn-floor =
    .title = Csúszó padló
    .goal-climb = A padló mindjárt lejjebb csúszik egy sorral. Lépj fel oda, ahol nincs fölötted lyuk.
    .goal-push = Egyest dobtál, így betolsz felül egy lapkát. Koppints egy betűre, és figyeld a lyukakat.
    .learnt = A padló lefelé csúszik, a bábuk maradnak. Ami fölötted van, az jön!
    .nudge = Megúsztad, de a kincs nem lett közelebb. Lépj a 3. sorba, oda, ahová nem jön lyuk.
    .nudge-fell = Ami fölötted van, alád csúszik. Válaszd a 3. sorban azt a mezőt, amely fölött ép a padló.
    .alt = A b4 és a c4 mezőn lyuk van.

learn-wizard =
    .title = A varázsló
    .goal = Piros le fog esni, és helyet cserél a 🧙 varázslóval. Lépj **a varázslóval** az érmére.
    .learnt = Aki leghátul van, a varázslóval is lép. Ő csak az egyedül leeső bábut menti meg.
    .nudge = Oda érkezel, ahol a varázsló áll. Állítsd az érmére (e4).
    .alt = A b3 mezőn, épp Piros fölött lyuk van. Az e4 mezőn érme van.

learn-coins =
    .title = Érmék és lopás
    .goal-take = Érmén állsz: ha lelépsz róla, felveszed. Vidd haza, le a 0. sorba.
    .goal-steal = Még egy, és győztél. Ugord át 🔷 Kéket, és lopd el az érméjét.
    .goal-bank = Most ugorj vissza a 0. sorba.
    .learnt = **Két érme otthon: győztél!** Jöhet egy játék könnyű gépi ellenfelekkel?
    .nudge = A lopáshoz koppints a Kék felé mutató nyílra.
    .nudge-unbanked = Egyszerre csak egy érmét vihetsz, ezért előbb vidd haza ezt: lépj le a 0. sorba.
    .nudge-astray = Az érme csak a 0. sorban számít. Ugord át Kéket visszafelé, és ott vagy.
    .alt = Piros alatt egy érme van.

## The daily puzzle

button-daily-give-up = Feladom
button-daily-restart = Elölről
button-daily-retry = Újra
button-daily-share = Megosztás
button-daily-solution = A tegnapi megoldás
button-daily-today = A mai fejtörő
button-daily-play = Jöhet a napi fejtörő

## The daily puzzle: a try

daily-heading = 🧩 **Napi fejtörő, { $date }** · Szintidő: { $par } kör · { $tries ->
    [1] Első próba
   *[other] { $tries }. próba
}
daily-goal = { $who } érjen a 0. sorba egy érmével. Egyenesen hazafutni nem lesz elég.
daily-rounds-left = { $count ->
    [one] Utolsó kör
   *[other] Még { $count } kör
}
daily-cards = { $count } napkártya
daily-push = Válaszd ki, hogyan tolod be a lapkát
daily-note-rules = Lépj a bábuval és a varázslóval (átugorhatják egymást), aztán a padló a következő dobás szerint csúszik le. Az első próba számít.
daily-note-switch = Ha a varázslóval kezdenél, koppints a zöld középső gombra.
daily-note-yesterday = Ez a tegnapi fejtörő. Fejezd be vagy add fel, és jön a mai.
daily-rolled = { $value ->
    [0] A dobás 0: nincs tolás.
   *[other] A dobás { $value }.
}
daily-pushed = A lapka a helyére került.
daily-pushed-forced = Betoltam egy lapkát, amely csak egyféleképpen állhat.
daily-played-out = Ez volt az utolsó kör, a többit lejátszottam.
daily-forecast = Következő dobások: { $rolls }. Lapkák: { $strips }.
daily-two-faces = { $face }; megfordítva: { $back }
daily-tile =
    .hole = lyuk { $column }
    .sunstone = napkő { $column }
    .frog-up = béka { $column } fel
    .frog-down = béka { $column } le
    .frog-left = béka { $column } balra
    .frog-right = béka { $column } jobbra
daily-picture-forecast = Ez következik
daily-alt-row = { $row }. sor: { $tiles }.
daily-alt-coins = Érmék: { $cells }.

## The daily puzzle: its result

daily-result =
    .par = ⭐ Hazaértél { $rounds } kör alatt: megvan a szintidő!
    .solved = ✅ Hazaértél { $rounds } kör alatt. { $par } kör is elég lehet.
    .missed = 🕳️ Elfogytak a lapkák.
    .gave-up = 🏳️ Feladtad.
daily-trick =
    .hop = **egy békaugrás**: a békáról elrugaszkodva messzebb jut a bábu
    .strip = **egy jól forgatott lapka**: az állásán múlik, mi csúszik alád
    .rescue = **egy mentés**: a leeső bábu elejti az érméjét, és helyet cserél a varázslóval, neked pedig bármelyik érme jó
daily-hint = Tipp: a kulcs { $trick }.
daily-trick-found = A trükk { $trick }.
daily-points = { $points } pont.
daily-points-stand = Az első próbád számít: { $points } pont.
daily-streak = 🔥 Sorozat: { $current } (rekord: { $best })
daily-next = Bármennyiszer újrapróbálhatod. Új fejtörő: { $when }.
daily-share =
    .par = 🧩 { $who } szintidőre megoldotta a napi fejtörőt ({ $date }) ⭐ Sorozat: { $streak }
    .solved = 🧩 { $who } megoldotta a napi fejtörőt ({ $date }) ✅ Sorozat: { $streak }
    .missed = 🧩 { $who } ezúttal alulmaradt a napi fejtörővel szemben ({ $date }) 🕳️

## The daily puzzle: a past solution, and refusals

daily-solution-heading = 🧩 **Megoldás, { $date }** · Lépés: { $step }/{ $steps }
daily-solution-intro = Hazaút { $par } kör alatt. A trükk { $trick }.

daily-refusal =
    .unknown = Ez a gomb egyik fejtörődhöz sem tartozik. A mait így nyithatod meg: `/booty { command-daily }`.
    .expired = Ez a fejtörő lezárult. A mait így nyithatod meg: `/booty { command-daily }`.
    .stale = A fejtörő azóta továbbhaladt, így nem történt semmi. A `/booty { command-daily }` megmutatja, hol tartasz.
    .illegal = Ez a lépés itt nem szabályos.
    .try-over = Ez a próba véget ért. A `/booty { command-daily }` megmutatja, hogy sikerült.
    .first-try-open = Előbb fejezd be vagy add fel az első próbádat.
    .already-shared = Ezt az eredményt már megosztottad.
    .not-yet = A megoldás akkor látható, ha a fejtörő napja véget ért, UTC szerint éjfélkor.

## Ratings and places, in the result of a match

rated-changes = 📈 **Értékszámok:** { $changes }
rated-change = { $name } **{ $rating }** ({ $gain })
rated-provisional = A ? ideiglenes értékszámot jelöl: még nincs mögötte { $matches } értékelt játék.
rated-early = Idő előtt ért véget: senki sem kap pontot, aki pedig kilépett vagy hátrányban volt, veszít.
rated-grace = Nem számít az értékszámba: { $rounds } körön belül lefújták.
placed =
    .run = 🏅 A portya helyezése a szerveren, ezekkel a szabályokkal: **{ $rank }.** (összesen { $of }).
    .team = 🏅 Új csapatrekord! Helyezés a szerveren, ezekkel a szabályokkal: **{ $rank }.** (összesen { $of }).
    .team-before = 🏅 Ment ez már jobban is. A csapat helyezése a szerveren, ezekkel a szabályokkal továbbra is **{ $rank }.** (összesen { $of }).
    .everywhere = 🌍 Az összes szerveren: **{ $rank }.** (összesen { $of }).

## Leaderboards

leaders-gained = Szerzett értékszám
leaders-row = `{ $rank }.` { $name } · **{ $value }** · { $detail }
leaders-own = { $name } helyezése:
leaders-own-server = A szerver legjobbja:
leaders-unranked = { $name } még nincs rajta ezen a listán.
leaders-no-run = A szervernek még nincs portyája ezen a listán.
leaders-not-sharing = Ez a szerver nem vesz részt. A kezelője így léptetheti be: `/booty settings share:True`.
leaders-someone = Egy játékos
leaders-some-server = Egy szerver
leaders-run = Portya, { $date }
leaders-run-on = { $server }, { $date }
leaders-people-on = { $names } ({ $server })
leaders-alt-row = { $rank }. { $name }, { $value }
leaders-alt = Ranglista: { $title }. { $subtitle }. { $rows }
leaders-empty =
    .rating = Még üres. Játssz egy barátod ellen!
    .wins = Még üres. Győzd le egy barátodat!
    .teams = Még üres. Jöhet egy csapatjáték ezekkel a szabályokkal!
    .runs = Még üres. Indíts portyát: /booty run
    .daily = Még üres. Vár a mai fejtörő: /booty daily
leaders-wins = { $count } győzelem
leaders-points = { $count } pont
leaders-strips = { $count } lapka maradt
leaders-home = { $count }/5 otthon
leaders-rounds = { $count } kör
leaders-matches = { $count } játék
leaders-puzzles = { $count } fejtörő
leaders-voters = { $count } szavazó
button-my-rank = Hol állok?

## Stats

stats-none = { $name } még nem fejezett be játékot vagy fejtörőt ezen a szerveren. Játékot így nyithatsz: `/booty { command-new }`.
stats-title = { $name } ezen a szerveren
stats-rating = 📈 **Értékszám: { $rating }** · { $rank }. hely (összesen { $of }) · { $rated } értékelt játék
stats-unrated = 📈 **Még nincs értékszám.** Ehhez egy másik ember ellen kell játszani.
stats-matches = 🎲 **Játékok:** { $matches }
stats-wins = 🏆 **Győzelmek:** { $wins } emberek ellen · { $computer_wins } csak gépek ellen · { $coop_wins } csapatjátékban
stats-streak = 🔥 **Győzelmi sorozat emberek ellen:** most { $streak } · a rekord { $best_streak }
stats-coins = 💰 **Érmék:** { $banked } hazavitt · { $stolen } lopott
stats-mishaps = 🐸 **Balesetek:** { $eaten } békatámadás · { $fallen } leesés · { $rescued } megmenekülés
stats-daily = 🧩 **Napi fejtörő:** { leaders-points }, { $puzzles }
stats-chart = Értékszám
stats-chart-alt = Az értékszám grafikonja ({ $from } – { $to }): kezdetben { $first }, a csúcson { $peak }, most { $last }.
button-history = Korábbi játékok

## History

history-title = Korábbi játékok ezen a szerveren
history-title-player = { $name } korábbi játékai
history-empty = Még egy sincs. Játékot így nyithatsz: `/booty { command-new }`.
history-entry = **#{ $serial }** · { $date } · { $kind } · { $outcome }
history-run = Közös portya
history-outcome =
    .won = győzelem ({ $round }. kör)
    .coop-won = győzelem, { leaders-strips }
    .lost = elfogytak a lapkák
    .closed = félbeszakadt ({ $round }. kör)
history-computer-won = 🏆 Gép
button-replay-match = Visszajátszás #{ $serial }
button-export-match = Export #{ $serial }
history-gone = Ez a játék nincs a szerver korábbi játékai között.

## Replays

button-replay = Visszajátszás
button-replay-steps = Lépésenként
button-replay-share = Megosztás a csatornában
button-replay-first = Eleje
button-replay-previous = Előző
button-replay-next = Tovább
button-replay-last = Vége
button-replay-round-back = Előző kör
button-replay-round-on = Következő kör
button-replay-turning = Fordulópont

replay-refusal =
    .unknown = Ezen a szerveren nincs ilyen játékom.
    .open = Ez a játék még tart. Amint véget ér, visszanézheted.
    .empty = Ez a játék az első lépés előtt véget ért, így nincs mit visszajátszani.
    .unplayable = A játék lépései nem illenek a mai szabályokhoz, így nem tudom visszajátszani. Az eredménye érvényes, az exportját itt találod: `/booty { command-history }`.
    .busy = Most sok visszajátszáson dolgozom. Próbáld újra egy perc múlva.
    .shared = Ezt a visszajátszást pár perce már megosztották ebben a csatornában.

replay-title = Visszajátszás: { $outcome }
replay-shared = { $who } megosztott egy visszajátszást: **{ $outcome }**
replay-turning = **Fordulópont.** { $moment }.
replay-moment = { $round }. kör: { $what }
replay-swing =
    .ffa = { $who } győzelmi esélye a kör előtt { $before }% volt, utána { $after }%.
    .coop = A csapat győzelmi esélye a kör előtt { $before }% volt, utána { $after }%.
replay-no-turning = Egyik kör sem változtatott sokat az esélyeken.
replay-estimates = Az esélyeket a gép becsülte abból, amit a játékosok is láthattak.

replay-step = **{ $round }. kör · lépés: { $ply }/{ $plies }**
replay-step-start = Kezdődik a játék.
replay-step-turning = ⭐ Ez a fordulópont.

replay-heading = Visszajátszás
replay-opening = Az elejétől
replay-unfinished = Félbeszakadt

replay-what =
    .stole = { $who } ellopta { $victim } érméjét
    .banked = { $who } hazavitt egy érmét
    .eaten = { $who } béka szájába került
    .rescued = { $who } megmenekült
    .fell = { $who } lyukba esett
    .warded = { $who } kivédett egy békát
    .picked-up = { $who } felvett egy érmét
    .alarm = Indul a biztonsági rendszer
    .moved = { $who } ide lépett: { $cell }
    .stayed = { $who } beszorult itt: { $cell }
    .rolled = { $who } dobása { $value }
    .pushed = { $who } betolt egy lapkát

replay-chart =
    .ffa = Ki állt jobban?
    .coop = A csapat esélyei
    .start = Start
    .turning = Fordulópont: { $round }. kör

replay-alt = Animáció az egész játékról, amely { $round } körig tartott. Az utolsó állással indul: { $outcome }
replay-chart-alt = A győzelmi esély grafikonja, körről körre.
replay-chart-alt-line = { $who }: az elején { $first }%, a csúcson { $most }%, a végén { $last }%.
replay-team = A csapat
