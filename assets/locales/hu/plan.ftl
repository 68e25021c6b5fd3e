## Planning ahead, and the settings of a running match

button-plan = Terv
button-plan-cancel = Terv törlése
button-match-settings = Beállítások

plan-note =
    .first = Tervezz egy nyíllal. Csak te látod.
    .next-round = Terv a következő körre. Még csúszhat a padló.
    .other = Most tervezd meg { $who } lépését.
    .second = A terv: { $first }. Koppints egy tartalékra is.
    .both = { $first }, különben { $second }. Koppintva törlöd.
    .outdated = Ez a lépés épp megváltozott. Nézd meg újra.
plan-news =
    .dropped = A terv elmarad: { $why }
    .failing = Tervezz újra: { $why }
    .second-next = Tartalék jön: { $why }
    .second-played = Tartalékkal léptél: { $why }
plan-why =
    .fell = { $who } lyukba esett.
    .eaten = { $who } béka szájába került.
    .warded = { $who } békát hárított el.
    .swapped = { $who } megmentett egy bábut.
    .moved = { $who } máshová került.
    .not-yours = { $who } most nem a tiéd.
    .lost-coin = { $who } elvesztette az érmét.
    .blocked = { $who } elfoglalta: { $cell }.
    .hole = lyuk került az útba.
    .barred = elzárult az út.
    .can-move = { $who } újra tudott lépni.
    .elsewhere = nem { $cell } lenne a vége.
    .frog = béka csapna le itt: { $cell }.
    .changed = más érme vagy kártya járna.
    .unsafe = { $cell } veszélyes lett ⚠️
picture-plan = A terved

pushes-now =
    .own = **Tolások:** te döntöd el, hogyan feküdjenek a lapkáid.
    .match = **Tolások:** ebben a játékban a gép dönt helyetted.
    .always = **Tolások:** minden játékban a gép dönt helyetted.
pushes-about = Ha a gépre hagyod őket, ritkábban kell rád várni. A gép közepes szinten tol.
button-pushes =
    .own = Én döntök a tolásaimról
    .match = A gép tol, ebben a játékban
    .always = A gép tol, mindig
speed-now =
    .normal = **Gépek:** normál tempó, minden lépés előtt szünettel.
    .quick = **Gépek:** gyors tempó, minden lépésről külön képpel.
    .instant = **Gépek:** azonnal lépnek, az összes lépésük egy képen van.
speed-host-only = A tempót csak a házigazda állíthatja.
button-speed =
    .normal = Normál
    .quick = Gyors
    .instant = Azonnali

undo-confirm = A lépésed óta láttál egy dobást vagy egy lapkát. Ha visszavonod, ez a játék nem kerül fel a csapatok ranglistájára.
button-undo-yes = Mégis visszavonom
undo-done = A lépésed vissza van vonva.
