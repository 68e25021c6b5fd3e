## Errors, permissions and threads

button-thread = Játék új gondolatmenetben

thread-offer = Vagy játssz külön, egy gondolatmenetben.
thread-opened = Itt találod a váródat: { $channel }.
thread-already = Ezt a gondolatmenetet már megnyitottad.
thread-impossible = Itt nem tudok gondolatmenetet nyitni. Nyiss egyet te, és írd be ott: `/booty { command-new }`.

board-blocked = Itt nem tudom frissíteni a táblát, így lehet, hogy elavult. Ha a gondolatmenet le van zárva, egy moderátor feloldhatja, és a tábla magától frissül.

text-board-legend = Bábuk: { $pawns }, W varázsló. `*` érmét visz, `$` érme, `o` lyuk, `s` napkő, `^ v < >` béka és a nyelve.
text-board-why = A képekhez ez a jogosultság kell itt nekem: **{ $permission }**.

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
