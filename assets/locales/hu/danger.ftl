## What the next push would do to a move, and what each way of a push does

danger-note = ⚠️ Veszélyes, ha csúszik a padló.
    .odds = ⚠️ Veszélyes, ha csúszik a padló (esély: { $faces }/{ $of }).
    .alarm = ⚠️ Veszélyes, ha most megindul a padló.
danger-help = { $who } számára veszélyes:
    .hole = ⚠️ { $arrows } A következő tolás lyukat hoz.
    .tongue = ⚠️ { $arrows } A következő tolás békanyelvet hoz.
    .struck = { $arrows } A piros nyíl után rögtön lecsap egy béka.
danger-limits = A figyelmeztetés egy tolással számol, és azzal, hogy a többiek a helyükön maradnak. A felső két sorban az új lapka is veszélyes lehet.
push-chance = A kör végén { $faces }/{ $of } eséllyel lesz tolás.
    .alarm = Ha ebben a körben beindul a biztonsági rendszer, { $faces }/{ $of } eséllyel lesz tolás.
    .none = Ebben a körben nem lehet tolás.
danger-alt = Veszélyes, ha csúszik a padló: { $cells }.
danger-text-board = `!` veszélyes, ha csúszik a padló.
danger-point = { $who } { $moves } irányba léphet, { $count ->
    [0] egyiknél sincs figyelmeztetés.
   *[other] ebből { $count } veszélyes.
}
    .stay = { $who } csak helyben maradhat.
danger-stay = Vigyázat: { $hazard }.
danger-warning = vigyázat: { $hazard }

way-label =
    .fell = { $who } { $count ->
        [one] leesik
       *[other] leesnek
    }
    .eaten = bekapja: { $who }
    .warded = { $who } kivédi
    .hits = találat: { $who }
    .hole = lyuk → { $who }
    .tongue = béka → { $who }
    .none = nem talál
    .no-more = semmi más
way-every-label = Mindenképp: { $what }

way =
    .fell = { $who } lyukba esik
    .eaten = { $who } egy béka szájába kerül
    .warded = { $who } kivéd egy békát
    .column = lyuk indul { $who } oszlopában
    .hole = lyuk indul { $who } felé
    .tongue = béka indul { $who } felé
    .none = az új lapka senkit sem fenyeget
way-sentence = { $letter }: { $what }.
way-every = Mindenképp
way-detail =
    .coin = elejti az érméjét
    .this-roll = még ebben a dobásban odaér
    .pushes = { $count } tolással később ér oda
way-point-none = Az új lapka sehogyan sem fenyeget senkit.
way-help = **Felül bekerül egy lapka,** és a padló egy sorral lejjebb csúszik a bábuk és az érmék alatt.
