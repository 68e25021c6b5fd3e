## Errors, permissions and threads

button-thread = Játék új gondolatmenetben

thread-offer = Vagy játssz külön, egy gondolatmenetben.
thread-opened = Itt találod a várótermet: { $channel }.
thread-already = Ezt a gondolatmenetet már megnyitottad.
thread-impossible = Itt nem tudok gondolatmenetet nyitni. Nyiss egyet te, és írd be ott: `/booty { command-new }`.
play-elsewhere =
    .post = Vagy nyiss új bejegyzést ezen a fórumon, és írd be ott: `/booty { command-new }`.
    .channel = Ha külön játszanál, írd be egy másik csatornában: `/booty { command-new }`.

thread-locked = Ez a gondolatmenet le van zárva, így nem tudom frissíteni benne a táblát. Egy moderátor feloldhatja.
bot-not-in-thread = Nem vagyok tagja ennek a privát gondolatmenetnek, így nem tudom frissíteni benne a táblát. Említs meg itt egy üzenetben, és bekerülök: { $bot }
bot-not-on-server = A parancsaim elérhetők ezen a szerveren, de én nem vagyok a tagja, így nem tudom frissíteni a táblát. A szerver kezelője [meghívhat]({ $link }). A `/booty { command-daily }` enélkül is működik.
board-blocked = A Discord itt nem engedi frissítenem a táblát, így lehet, hogy elavult. Minden koppintásnál újra megpróbálom.
role-not-mentionable = Ezt a rangot nem tudom értesíteni, ezért semmi sem változott: { $role }. Engedélyezd a rang beállításaiban, hogy bárki megemlíthesse, vagy válassz másik rangot.
uploads-limited = A Discord korlátozta a fájlfeltöltést ezen a szerveren, így nem tudom csatolni a képet vagy a fájlt.

text-board-legend = A bábuk: { $pawns }, W a { -wizard }. `*` érmét visz, `$` érme, `o` lyuk, `s` napkő, `^ v < >` béka (a nyelve irányával).
text-board-busy = Sok a dolgom. Játssz tovább, vagy várd meg a képet.
text-board-why = Nincs kép: hiányzik egy jogom (**{ $permission }**), vagy a Discord tiltja itt a feltöltést.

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
    .Connect = Csatlakozás
error-unknown-button = Ez a gomb már elavult, így ez a koppintás semmin sem változtatott. Használd az üzenet mostani gombjait, vagy folytasd innen.
error-old-chat-board = Ha van játékod ebben a beszélgetésben, a tábláját így hozhatod vissza: `/booty { command-new }`.
error-unknown-command = Ezt a parancsot nem ismerem. Indítsd újra a Discordot, hogy frissüljön a lista.
error-bad-option = Ez az érték nem választható ennél az opciónál: `{ $option }`.
error-needs-server = Ehhez olyan szerver kell, amelyre felvették a Booty Huntert. Itt játszhatsz egyedül, megfejtheted a napi fejtörőt, vagy párbajt indíthatsz egy barátoddal közös beszélgetésben: `/booty { command-new }`.
error-too-fast = Ez több mint { $clicks } kattintás volt { $seconds } másodperc alatt. Várj egy kicsit, és próbáld újra.
error-restarting = Éppen újraindulok. Semmi sem veszett el: próbáld újra egy pillanat múlva.
error-discord-busy = A Discord most elutasította a kérésemet. Próbáld újra egy pillanat múlva.
error-storage = Most nem érem el az adatbázisomat, így ezt valószínűleg nem mentettem el. Semmi sem veszett el: próbáld újra egy pillanat múlva.
error-unexpected = Valami elromlott nálam. Ha megismétlődik, add meg ezt az azonosítót a bot üzemeltetőjének: `{ $id }`
