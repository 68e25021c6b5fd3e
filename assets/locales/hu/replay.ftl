## Replays

button-replay = Visszajátszás
button-replay-steps = Lépésenként
button-replay-chances = Esélyek
button-replay-share = Megosztás a csatornában
button-replay-previous = Előző
button-replay-next = Következő
button-replay-round-on = Következő kör
replay-jump =
    .menu = Ugrás…
    .first = Az elejére
    .turning = A fordulóponthoz
    .last = A végére

replay-refusal =
    .unknown = Ezen a szerveren nem találok ilyen játékot.
    .open = Ez a játék még tart. Amint véget ér, visszanézheted.
    .empty = Ez a játék az első lépés előtt véget ért, így nincs mit visszajátszani.
    .unplayable = A játék lépései nem illenek a mai szabályokhoz, így nem tudom visszajátszani. Az eredménye érvényes, az exportját itt találod: `/booty { command-history }`.
    .shared = Ezt a visszajátszást pár perce már megosztották ebben a csatornában.
    .shown = Az imént kérted ezt a visszajátszást. Fentebb jelenik meg.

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
    .eaten = { $who } egy béka szájába került
    .rescued = { $who } megmenekült
    .fell = { $who } lyukba esett
    .dropped = { $who } elejtett egy érmét
    .warded = { $who } kivédte a béka támadását
    .picked-up = { $who } felvett egy érmét
    .alarm = Beindult a biztonsági rendszer
    .moved = { $who } ide lépett: { $cell }
    .stayed = { $who } beszorult itt: { $cell }
    .rolled = { $who } dobása: { $value }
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
replay-progress = ⏳ Készül a visszajátszás. Itt fog megjelenni.
