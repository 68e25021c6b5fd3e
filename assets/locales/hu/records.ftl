## Results, ratings, leaderboards, stats and history

command-export = exportálás
    .description = Töltsd le a csatorna legutóbb végigjátszott játékát
command-leaderboard = ranglista
    .description = Értékszámok, győzelmek, csapatok, közös portyák és a napi fejtörő
command-stats = statisztika
    .description = A te játékaid, értékszámod és baleseteid ezen a szerveren, vagy valaki máséi
command-history = előzmények
    .description = A szerver korábbi játékai; bármelyik exportálható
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

export-none = Ebben a csatornában még egy játékot sem játszottak végig. Futó játékot nem exportálok, mert a húzópaklija titkos.
export-here = Tessék, a játék: a kezdőállás és minden lépés. A fájlt a `booty-hunter referee` és a `booty-hunter render` olvassa.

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
