## Seasons of ranked play

league-name =
    .camp = Táborliga
    .dungeon = Kazamataliga
    .frog = Békaliga
    .thief = Tolvajliga
    .treasure = Kincsliga
league-mark =
    .camp = zászlót
    .dungeon = gyertyát
    .frog = tavirózsát
    .thief = kulcsot
    .treasure = drágakövet

season-to-place = Még { $count } játék, és ligába kerülsz.
season-to-settle = Még { $count } játék, és nem lesz ideiglenes, te pedig ligába kerülsz.
season-next = { $league }. Következő: { $next }, még { $points } pont.
season-top = { $league }, ennél nincs feljebb.
season-ends = A szezon vége: { $when }.
season-news =
    .placed = 🎉 **Ligába kerültél: { $league }!**
    .promoted = 🎉 **Feljutottál: { $league }!**

button-season =
    .open = Szezon
    .past = Korábbi szezonok
    .earlier = Korábbi
    .share = Megosztás
    .play = Tovább

season-title = Szezon: { $month }
season-rule = Havi { $games } játék után kerülsz ligába, ha az értékszámod már nem ideiglenes. Onnantól a legjobb értékszámod dönt, így **kiesni nem lehet**.
season-league = { $league }: { $rating } ponttól
season-reward = A bábud a következő hónapban minden játékban a ligád jelét viseli. Az értékszámod megmarad.

season-closed = Szezonzárás: { $month }
season-closed-in =
    .worn = Itt zártál: **{ $league }**. A bábud { $mark } visel eddig: { $until }
    .past = Itt zártál: **{ $league }**.
    .unplaced = Ligába kerüléshez nem játszottál eleget.
season-share-risk = Ha megosztod, kiderülhet az álneved.
season-shared =
    .placed = { $who } itt zárta a szezont ({ $month }): **{ $league }**.
    .unplaced = { $who } játszott a szezonban ({ $month }).
season-shared-already = Ezt még nincs { $minutes } perce, hogy megosztottad.

season-picture =
    .unplaced = Liga nélkül
    .players = { $count } játékosból
    .place = { $rank }. hely
    .best = Legjobb érték
    .games = Győzelmek
    .won = { $wins } / { $games }
    .leaders = A szezon legjobbjai
season-alt =
    .placed = { $name } bábuja a ligája lépcsőfokán áll ({ $league }), és { $mark } visel. A szezon: { $month }. { $of } játékosból { $rank }. hely, a legjobb értékszáma { $best }.
    .unplaced = { $name } bábuja liga nélkül áll a ligák lépcsőjének aljában. A szezon: { $month }.

help-marks = Az előző szezon ligáinak jelei, csak dísznek: { $wearers }.
