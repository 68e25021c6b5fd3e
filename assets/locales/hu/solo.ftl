## The ladder

command-solo = egyedül
    .description = Küzdd fel magad az ellenfelek létráján, úgy, hogy más nem látja
button-play-now = Játsszunk!
button-solo =
    .open = Egyedül játszom
    .play = Játszom
    .ladder = Létra
    .next = Tovább
    .again = Újra
    .retry = Vissza a próbához
    .try = Kipróbálom
    .friend = Barát ellen
    .lessons = Leckék

rival =
    .dozy = Szundi
    .pip = Pötty
    .rush = Villám
    .sunny = Napsi
    .magpie = Szarka
    .prudence = Óvatka
    .scout = Fürkész
    .tinker = Bütyök
    .captain = Kapitány
    .sleuth = Kopó
    .knight = Vitéz
    .oracle = Látnok
    .sage = Bölcs
    .master = Mester
stage-number = { $number }. pálya
stage-total = { $stars }/{ $most } csillag
stage-against = ellenfél: { $names }
stage-rescue = mentőakció
stage-pick = Válassz pályát
stage-waits = A játékod ott vár, ahol abbahagytad.
stage-title =
    .first-coin = Az első érme
    .way-home = Hazafelé
    .leapfrog = Bakugrás
    .sun-cards = Napkártyák
    .last-two = Az utolsó kettő
    .swamp = A mocsár
    .thief = Fogják meg!
    .two-coins = Két érme
    .deep-rescue = Senki sem marad hátra
    .cheese = Csupa lyuk
    .sage = Előrelátás
    .master = A mester
stage-lesson =
    .first-coin = Menj fel a két bábud egyikével egy érméért, és hozd le. **Szundi** félig alszik.
    .way-home = Hozd haza az utolsó érmét, mielőtt elfogynak a lapkák. Nézd, mi van a mező **fölött**: az csúszik alád.
    .leapfrog = Ugorj át bábukat és békákat, így egy lépéssel két sort haladsz. **Pötty** még kezdő.
    .sun-cards = Minden napkő egy kártyát ad, és három kártya elhárít egy békát. **Napsi** kerülőt is tesz értük.
    .last-two = Két bábunak még kell érme. Aki egyedül esik le, a **{ -wizard }** mezőjére kerül, ezért állítsd őt jó helyre.
    .swamp = Itt nyüzsögnek a békák. Kerüld a nyelvüket, és pattanj a hátukon. **Villám** sosem nézi, mi jön.
    .thief = Aki üres kézzel átugorja az érme vivőjét, elveszi az érmét. **Szarka** a tiédre les.
    .two-coins = A klasszikus verseny két érméért megy, ezért mindkét bábud dolgozzon. **Óvatka** minden csapdát kikerül, amit lát.
    .deep-rescue = Három bábunak és a { -wizard-nak } is kell egy-egy érme. A **leglassabb** dönt, ezért a többiek segítsék ugrani.
    .cheese = Lyukak mindenütt, akár három tolás egy dobásra, és három ellenfél. Toláskor **célozz rájuk** a lyukakkal.
    .sage = **Bölcs** egész útvonalakat tervez, és előre látja a lopást. Gondolkodj két körrel előre.
    .master = A **Mester** a kazamata legjobbja. Vess be mindent, amit tanultál.
star =
    .win = Nyerj
    .by-round = Nyerj legfeljebb { $count } kör alatt
    .strips-left = Nyerj, és maradjon legalább { $count } lapka
    .unharmed = Nyerj leesés és bekapás nélkül
    .keeps-coins = Nyerj úgy, hogy nem vesztesz érmét
    .hops = Nyerj legalább { $count } ugrással
    .sunstones = Nyerj legalább { $count } napkővel
    .wards = Háríts el egy békát, és nyerj
    .thefts = Lopj egy érmét, és nyerj

## A match with no clock

solo-opening =
    .first-stage = Menj fel egy érméért, és hozd le.
    .stage = Ráérsz: itt nincs óra.
    .retry = Innen, új dobásokkal és lapkákkal.
    .duel = Itt nincs óra, és nincs értesítés.
solo-give-up =
    .stage = **Feladod ezt a játékot?** Nem jár érte csillag. A meglévők megmaradnak.
    .alone = **Feladod ezt a játékot?** Semmi sem múlik rajta.
solo-try-lessons = Új neked a játék? A leckék egy percig tartanak.
solo-friend-elsewhere = **Ide nem tud beszállni a barátod.** Írd be ezt egy szerveren, amelyre felvették a Booty Huntert: `/booty { command-new }`. Ha a saját alkalmazásaid közé is felvetted, a közös beszélgetésetekben is működik.
solo-gave-up = { $who } feladta.
solo-shared = { $who } megnyerte ezt a pályát: **{ $title }** ({ $round }. kör) { $stars }
solo-already-shared = Ezt az eredményt már megosztottad.

## A match in a chat

chat-note = Nincs óra, értesítés és értékszám. Ha ez elgördül, így hozhatod vissza: `/booty new`.
chat-has-no-pace = Beszélgetésben nem tudok értesítést küldeni, így itt nincs `{ option-pace }`. Hagyd el, vagy használd helyette ezt: `{ option-clock }`.
chat-busy =
    .own = Ebben a beszélgetésben már van egy játékod. Fejezd be, mielőtt újat nyitsz.
    .other = Ebben a beszélgetésben már van egy játék. Újat akkor nyithatsz, ha ez véget ért, vagy { $days } napja nem lépett benne senki.
button-show-board = Mutasd
