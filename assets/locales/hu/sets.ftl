## An author's own sets of strips, die and goal

command-sets = készletek
    .description = A szerver saját lapkakészletei, vagy új felvétele
option-file = fájl
    .description = Az új készlet szövegfájlként (Szerver kezelése jog kell)
option-set = készlet
    .description = Játék a szerver egyik saját készletével

button-sets = Készletek
button-set =
    .all = Készletek
    .paste = Beillesztés
    .example = Mintafájl
    .ffa = Verseny
    .coop = Csapat
    .file = Fájl
    .edit = Módosítás
    .copy = Saját készlet ebből
    .delete = Törlés
    .revert = Vissza az előző változatra
    .confirm-delete = Igen, törlöm
    .keep = Maradjon
    .fix = Kijavítom

sets-title = A szerver készletei
sets-intro = A készlet a játék saját lapkákkal, kockával és céllal, ranglista nélkül.
sets-count = { $count ->
    [0] Ezen a szerveren még nincs egy sem.
   *[other] Ezen a szerveren { $count } van. Válassz alább, vagy add meg a `/booty { command-new }` vagy a `/booty { command-run }` parancs `{ option-set }` opciójában.
}
sets-how =
    .manager = Újat beillesztéssel vehetsz fel, vagy csatold szövegfájlként: `/booty { command-sets } { option-file }:`. Az azonos nevűt lecseréli.
    .other = Újat az vehet fel, akinek van Szerver kezelése joga.
sets-menu = Nézz meg egy készletet
set-built-in = A beépített készlet
set-facts = { $count } lapka · kocka: { $die } · cél: { $goal } érme
set-forecast =
    .ffa = ⚔️ Egymás ellen: kb. **{ $ffaRounds } kör**, elfogyó pakli: { $timeouts }%
    .coop = 🤝 Csapatban: **{ $wins }% siker**, { $coopRounds } kör
    .method = Becslés négy közepes gépi játékos játszmáiból.
    .compared = Becslés négy közepes gépi játékos játszmáiból. A beépített készlettel: { $ffaRounds } kör, csapatban { $wins }%.
set-alt = A lapkák eleje és hátulja: { $strips }
set-progress = Kipróbálom a készletet néhány száz játszmában…
set-news =
    .added = ✅ Felvettem. Mostantól bárki játszhat vele.
    .changed = ✅ Mentve. A nyitott játékokban a régi marad.
    .reverted = ✅ Visszaállt az előző változat.
set-not-saved = A készletet nem mentettem el.
set-download-failed = Nem tudtam letölteni a fájlt a Discordról. Csatold újra, vagy illeszd be a szövegét.
set-draft-gone = Ez a szöveg már nincs meg: azóta elmentetted, vagy újabbak léptek a helyére.
set-refusal =
    .not-manager = Készletet csak az vehet fel, módosíthat vagy törölhet, akinek van **Szerver kezelése** joga.
    .gone = Ezt a készletet törölték.
    .changed = A készlet közben megváltozott, ezért nem történt semmi.
    .name-taken = A szerveren már van ilyen nevű készlet.
    .too-many = Egy szervernek legfeljebb { $most } készlete lehet. Előbb törölj egyet, vagy cserélj le egyet a nevét használva.
set-delete =
    .ask = Végleg törlöd ezt a készletet: **{ $name }**? A vele játszott játékokat és visszajátszásaikat ez nem érinti.
    .done = Törölve: **{ $name }**.
set-file =
    .example = A beépített készlet, kiindulásnak. Írd át bármilyen szövegszerkesztőben, és csatold ide: `/booty { command-sets } { option-file }:`.
    .own = **{ $name }**, fájlként.
set-form =
    .add = Új készlet
    .edit = A készlet módosítása
    .name = Név
    .name-hint = Elhagyható, ha a szövegben van „név:” sor
    .text = Kocka (die), cél (goal) és lapkák
    .text-hint = Soronként egy lapka: eleje/hátulja. Mezők: . üres, o lyuk, s napkő, ^ v < > béka
    .too-late = Nem sikerült időben megnyitnom az űrlapot. Koppints újra a gombra.

set-unknown = Ezen a szerveren nincs ilyen nevű készlet: „{ $name }”.
set-conflict = A készletnek saját kockája és lapkái vannak, ezért hagyd el ezeket: `{ option-die }`, `{ option-strips }`.
set-needs-server = A készletek egy szerverhez tartoznak, ezért itteni párbajban nem használhatók.
house-set = „{ $name }” készlet, ranglista nélkül
set-in-play = „{ $name }” készlet: { $count } lapka, kocka: { $die }.
set-unranked = Saját készlettel ment („{ $name }”), ezért nem számít az értékszámba, és ranglistára sem kerül.

## The file of a set

set-file-name = Saját készlet
set-file-notes =
    Készlet a Kazamatához (Booty Hunter). A # jellel kezdődő sor megjegyzés.
    die (vagy kocka): a kocka hat oldala 0 és 3 között, vagyis hány lapkát kell betolni.
    goal (vagy cél): ennyi érme kell a győzelemhez egymás ellen, 1 és 3 között.
    Utána soronként egy lapka: eleje/hátulja. A lyukak a két oldalon ugyanott legyenek.
    Egy oldal öt mező: . üres, o lyuk, s napkő, ^ v < > béka, a nyelve irányával.

# A line that begins with a number and a full stop would be shown as a list.
set-problem-at = Hiba itt: { $line }. sor. { $cause }
set-problem =
    .too-large = A készlet túl nagy: a fájl legfeljebb { $limit } KiB lehet.
    .not-text = Ez nem egyszerű szövegfájl. Mentsd el szövegként vagy CSV-ként, UTF-8 kódolással.
    .not-utf8 = Ez a fájl nem UTF-8 kódolású, ezért néhány karaktere olvashatatlan. Mentsd el UTF-8 kódolással: Excelben a „CSV UTF-8” típust válaszd.
    .too-many-lines = A készlet túl hosszú: legfeljebb { $limit } sora és { $count } cellája lehet, a megjegyzéseket és az üreseket nem számítva.
    .open-quote = Itt egy cella idézőjellel kezdődik, de hiányzik a záró idézőjel.
    .error-cell = Ez a táblázatkezelő hibaértéke: „{ $text }”. Javítsd ki a cellát, és mentsd el vagy másold ki újra a táblázatot.
    .no-front = Ennek a lapkának van hátulja, de nincs eleje.
    .needs-header = Nem tudom, mire való az az oszlop, amelyben ez áll: „{ $text }”. Írd a lapkák oszlopai fölé, hogy `Eleje` és `Hátulja`, és a többit kihagyom.
    .empty = Nincs benne lapka. Soronként egyet írj, például így: `.oso^/.o.o^`.
    .bad-cell = „{ $text }” nem lapka, mert nincs ilyen mező: „{ $character }”. A mezők: `.` üres, `o` lyuk, `s` napkő, `^ v < >` béka. Megjegyzés elé `#` kell.
    .zero-for-hole = Ebben 0 számjegy van. A lyuk jele az `o` betű.
    .face-length = Egy oldal öt mezőből áll, itt viszont { $count } van az egyiken: „{ $text }”.
    .too-many-faces = Itt kettőnél több oldal van: „{ $text }”. Soronként egy lapkát írj.
    .holes-differ = A lyukak nem fedik egymást: „{ $text }”. Csak az egyik oldalon van lyuk itt: { $count }. mező.
    .unknown-setting = A készletnek nincs ilyen része: „{ $text }”. Ezek lehetnek benne: `név`, `kocka`, `cél` és a lapkák.
    .given-twice = Ez másodszor szerepel: `{ $text }`.
    .bad-die = A kockának hat oldala van, mind 0 és 3 között, például `0 1 1 1 2 2`. Ez nem ilyen: „{ $text }”.
    .die-never-pushes = Ezzel a kockával sosem kell tolni, így a játék örökké tarthatna. Legyen rajta 0-nál nagyobb szám.
    .bad-goal = A cél 1, 2 vagy 3 érme lehet, ez nem: „{ $text }”.
    .bad-name = A készletnek név kell, legfeljebb { $limit } karakter.
    .name-garbled = A név hibás: az egyik betű helyén „�” áll. Írd be újra.
    .too-many-strips = Túl sok a lapka: { $count } van, de legfeljebb { $limit } lehet.
    .too-few-strips = Túl kevés a lapka a { $text ->
        [short] rövid
        [long] hosszú
       *[standard] normál
    } kazamatához: { $count } van, de { $limit } kell, hogy megteljen a pálya, és maradjon mit betolni.
    .bad-json = JSON-ként kezdődik, de itt nem érvényes JSON.
    .json-shape = JSON-ban a `patterned`, a `plain` és a `strips` idézőjeles lapkák listája.

## The print-and-play sheets

print =
    .printing-title = Nyomtatás
    .printing = Nyomtasd 100%-os (tényleges) méretben, két oldalra, a hosszú él mentén fordítva. A legalább 200 g/m²-es karton csúszik a legjobban.
    .checking = Az alábbi vonalzó pontosan 100 mm legyen. Fény felé tartva a hátoldali kereszt fedje az ittenit.
    .making-title = Elkészítés
    .strips = Vágd ki a lapkákat ({ $count } db) és a start lapkát a jelek mentén. A lyukakat kivághatod, de képként is maradhatnak.
    .grid = A játéktáblát nyomtasd fóliára, vagy vágd ki a köreit, és ragaszd össze a két felét. Két sínen a lapkák fölött fekszik, így a bábuk és az érmék a helyükön maradnak, amikor a padló csúszik.
    .pieces = Vágd ki az érméket és a napkártyákat. A bábukat hajtsd félbe, és állítsd a talpukra. A kockát hajtogasd és ragaszd össze.
    .setup-title = Előkészületek
    .setup = Tedd le a start lapkát, utána hét megkevert lapkát. Az utolsó két sorba öt-öt érme kerül. A többi lapka a húzópakli.
    .goal = A kocka értékei: { $die }. Egymás ellen az nyer, aki elsőként hazavisz { $goal } érmét.
    .fronts = { $first }–{ $last }. lapka, eleje
    .backs = { $first }–{ $last }. lapka, hátulja
    .start = Start lapka és érmék
    .start-label = START
    .cards = Napkártyák
    .pawns = Bábuk és kocka
    .grid-page = Játéktábla, { $first }–{ $last }. sor
    .blank = Ez az oldal üres marad.
