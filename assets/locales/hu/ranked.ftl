## Ranked play

command-play = játék
    .description = Játssz értékszámért bármelyik szerver játékosával vagy egy géppel

button-ranked =
    .open = Rangsorolt játék
    .lonely = Nincs itt senki? Rangsorolt játék
    .find = Ellenfelet keresek
    .computer = Gép ellen
    .leave = Kilépek
    .withdraw = Visszavonom
    .last = Előző játék
    .settings = Név és tiltások
    .board = Irány a tábla
    .complain = Tiltás, bejelentés
    .block = Letiltom
    .blocks = Letiltottak

ranked-title = Rangsorolt játék
ranked-about = Sprint órával, bármelyik szerver játékosa ellen. Az nyer, aki elsőként visz haza egy érmét.
ranked-own-rating =
    .new = A kezdő értékszámod **{ $rating }**.
    .provisional = Az ideiglenes értékszámod **{ $rating }**.
    .settled = Az értékszámod **{ $rating }**.
ranked-waiting-then = { $count ->
    [0] Senki sem várt ellenfélre ({ $time }).
   *[other] { $count } játékos várt ellenfélre ({ $time }).
}
ranked-computer = 🤖 **{ $name }** ({ $rating }) egy gép, és azonnal ráér. Ellene is értékszámért játszol.
ranked-card =
    .above = Gép
    .below = Értékszám: { $rating }
ranked-news =
    .left = **Kiléptél a sorból.**
    .lapsed = **Nem találtam időben ellenfelet, így a helyed a sorban lejárt.**
    .withdrawn = **Visszavontad az ajánlatodat a visszavágóra.**
    .offer-lapsed = **Az ajánlatod a visszavágóra lejárt.**
    .no-rematch = **Ezt a visszavágót már nem lehet lejátszani.**
ranked-barred = Aki elmulasztja a kezdést, annak várnia kell, ismétlődés esetén egyre többet. A várakozásod vége: { $when }.
ranked-off = Ezen a szerveren egy kezelő kikapcsolta a rangsorolt játékot.
    .elsewhere = Más szervereken és nekem írt privát üzenetben továbbra is működik: `/booty { command-play }`.
me-ranked =
    .playing = **A rangsorolt játékod most is tart.**
    .rating = Rangsorolt értékszám

## Waiting

ranked-searching = Keresem az ellenfeled…
ranked-others = { $count ->
    [0] Rajtad kívül senki sem vár.
   *[other] Rajtad kívül { $count } játékos vár.
}
ranked-others-at-least = Rajtad kívül legalább { $count } játékos vár.
ranked-stay = Ebből az üzenetből lesz a táblád, és akkor { $seconds } másodperced lesz lépni. Eddig tartom a helyed: { $time }.
ranked-call = 🔔 { $who }, indul a játék!
ranked-reminder = ⏳ { $who }, te jössz! Az időd { $when } lejár.

## Name or alias

ranked-name =
    .question = Milyen néven lássanak az ellenfeleid?
    .choices =
        Az álneved: **{ $alias }**
        Az itteni neved: **{ $name }**
    .about = Az ellenfeleid és a szerverközi ranglisták azt látják, amelyiket választod, a fiókodra mutató hivatkozás nélkül. Később megváltoztathatod.
    .colour = nem tudom kirajzolni, így a színed
    .alias = Az idegenek az álnevedet látják: **{ $alias }**.
    .shared = Az idegenek azt a nevedet látják, amelyet ott viselsz, ahol a játékot kezded. Itt ez: **{ $name }**.
    .change = Ez a szerverközi ranglistákra is érvényes. Egy játékban az a név marad, amellyel elkezdődött.

## The board and the result

ranked-masked = Álarcos { $animal }
ranked-you = Te
ranked-opening =
    .own = Lépj időben, különben érvénytelen!
    .theirs = Számít, amint mindketten léptetek.
    .computer = Számít, amint először lépsz.
ranked-help = Ez a játék értékszámért megy, így nincs tipp és visszavonás.
ranked-result =
    .won = 🏆 **Győztél { $who } ellen!**
    .lost = **Kikaptál { $who } ellen.**
    .drew = **Döntetlen { $who } ellen.**
ranked-rating-title =
    .provisional = Ideiglenes értékszám
    .settled = Értékszámod
ranked-to-settle = Még { $count } játék, és nem lesz ideiglenes.
ranked-guard =
    .far-apart = Legalább { $gap } pont előnnyel a győzelem nem számít.
    .same-opponent = Ettől az ellenféltől a győztes már nem nyerhet több pontot.
    .weakened = Sok dolgom volt, így a gép gyengébben játszott.
ranked-void =
    .title = **A játék érvénytelen, értékszám nem változik.**
    .own = Nem léptél időben, vagy feladtad, mielőtt számított volna.
    .theirs = Az ellenfeled nem lépett időben, vagy feladta, mielőtt számított volna. Neki ezért várnia kell, neked nem.
    .unseen = Az egyik táblát nem tudtam frissíteni. Erről senki sem tehet.
ranked-offer =
    .waiting = **Visszavágót ajánlottál.** Ha { $name } is kéri, ebből az üzenetből lesz a táblád.
    .until = Az ajánlat lejár: { $when }.
    .asked = 🔁 **{ $name } visszavágót kér.**

## Blocks and reports

ranked-complaint =
    .block = Ha **letiltod**, többé nem kerültök össze. Nem kap róla értesítést.
    .is-blocked = **Letiltottad.** Többé nem kerültök össze. Nem kap róla értesítést.
    .report = Ha **bejelented**, a bot üzemeltetője megkapja ezt a játékot, az ő fiókját és az indokodat.
    .menu = Bejelentem, mert…
    .no-opponent = Egyikőtök töröltette az adatait, így ebből a játékból nincs kit letiltani vagy bejelenteni.
ranked-reason =
    .name = Sértő a neve
    .stalling = Húzta az időt
    .cheating = Csalt
    .boosting = Szándékosan veszített
ranked-report =
    .reported = **Bejelentettem** a bot üzemeltetőjének. Köszönöm!
    .already = Ezt a játékot már bejelentetted.
    .too-many = **Nem jelentettem be:** 24 óra alatt { $most } bejelentést tehetsz.
ranked-blocks =
    .count = { $count ->
        [0] Senkit sem tiltottál le.
       *[other] { $count } játékost tiltottál le.
    }
    .about = Az ellenfeledet a rangsorolt játék eredménye alatt tilthatod le.
    .menu = Feloldom a tiltását…
    .lifted = **A tiltást feloldottam.**
    .full = **Nem tiltottam le:** legfeljebb { $most } játékost tilthatsz le. Előbb oldj fel egy tiltást.

## For managers

settings-ranked =
    .on = **Rangsorolt játék:** engedélyezve
    .off = **Rangsorolt játék:** kikapcsolva
button-ranked-switch =
    .on = Legyen rangsorolt
    .off = Ne legyen rangsorolt
