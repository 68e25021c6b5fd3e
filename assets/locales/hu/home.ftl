## The settings of a server's home

button-home = Otthon
button-home-time = Időpont
button-home-remove = Megszüntetés
button-home-retry = Nézd meg újra
button-home-allow = Lehessen játszani
button-home-back = Vissza
button-home-done = Kész

home-title = Otthon
home-none = Válassz egy csatornát: kiteszem oda a játékindító gombokat, naponta a fejtörőt, hetente pedig a rablást és a bajnokokat.
home-none-note = Senkit sem pingelnek, és bármelyiket kikapcsolhatod.
home-pick-channel = Válassz csatornát
home-pick-other = Válassz másik csatornát
home-pick-hour = Válaszd ki az órát
home-hour = Az üzenetek ideje: { $hour }
home-part =
    .standing = Játékgombok
    .daily = Napi fejtörő
    .heist = Heti rablás
    .champions = Bajnokok
home-time = **Időpont:** { $hour } ({ $zone })
home-next =
    .at = **Következő üzenet:** { $when }
    .now = **Következő üzenet:** már úton van
    .never = **Következő üzenet:** nincs, mind ki van kapcsolva
home-notes = A részeket koppintással kapcsolod ki és be. A játékgombokat érdemes kitűzni.
home-quiet = Ha két hétig senki sem koppint, a következő koppintásig csendben maradok.
home-calendar = Ebben az időzónában { $time } a fejtörőváltás ideje. A heti üzenetek a hétfői (UTC) fejtörővel érkeznek.
home-late = ⚠️ Ebben az időzónában { $time } a fejtörőváltás ideje, nem sokkal az üzenet után. Más időponttal több idő marad a megfejtésre.

home-not-manager = Az otthonomat az választhatja ki, akinek megvan a **Szerver kezelése** jogosultsága: `/booty { command-settings }`.
home-bot-not-on-server = Ezen a szerveren csak a parancsaim vannak meg, így magamtól nem tudok írni. Ha otthont adnál, előbb hívj meg: { $link }
home-refused =
    .kind = { $channel } nem lehet az otthonom. Szöveges vagy bejelentési csatorna kell: gondolatmenet, fórum, kategória és hangcsatorna nem jó.
    .permissions = { $channel } még nem lehet az otthonom, mert nem írhatok oda.
home-missing = Hiányzó jogosultságaim: { $names }.
home-how-to-permit = A Csatorna szerkesztése → Jogosultságok alatt adhatod meg őket, aztán megnézem újra.
home-without =
    .pictures = Az üzenetekben nem lesz kép.
    .history = Leállás után egy üzenet megismétlődhet.
    .threads = A rablás nem kap gondolatmenetet.
home-no-matches = ⚠️ Ott nem szabad játékot nyitni, így a gombokkal sem lehet, és rablás sincs.
home-problem =
    .deleted = ⚠️ **Az otthonom csatornáját törölték.** Nem írok semmit, amíg nem választasz másikat.
    .forbidden = ⚠️ **Kizártak az otthonomból:** { $channel }. Nem küldök semmit, amíg újra nem írhatok oda.
home-post-refused = ⚠️ A Discord elutasította a legutóbbi üzenetemet, talán az AutoMod miatt.

## The heist of the week in a home

button-heist-vote = Megyek szavazni
button-heist-start = Induljon a rablás
button-heist-ranking = Ranglista
button-heist-current = Az e heti rablás

home-heist =
    .pitch = Vigyétek haza együtt az utolsó érméket, szavazásról szavazásra. Minden szerver ugyanazt a rablást kapja, és egyszer próbálkozhat.
    .last = 🌍 Múlt heti helyezésetek: **{ $rank }.** (összesen { $of }).
    .last-unshared = 🌍 Ha a szerver megosztaná az eredményeit, a múlt heti helyezésetek ez lenne: **{ $rank }.** (összesen { $of }).
    .in-thread = A játék az üzenet gondolatmenetében zajlik. Egy szavazás leghosszabb ideje { $time }, így minden időzóna sorra kerül. Elég naponta egyszer benézni.
    .here = A játék ebben a csatornában zajlik, egy ültő helyben, ezért előbb hívd össze a bandát.
    .over = Ez a rablás ezen a szerveren már véget ért.
