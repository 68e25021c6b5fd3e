## The welcome

welcome = Sziasztok! **Booty Hunter** vagyok, egy ötperces társasjáték: gyűjtsetek érméket, kerüljétek ki a békákat, és raboljátok ki egymást, itt a csevegésben.
welcome-alt = Booty Hunter. Egy álarcos piros bábu érmével a kezében átugrik egy békát. Kék üldözi, Zöld egy aranykupacon ujjong, Narancs lyukba esik, a varázsló pedig figyel.
button-welcome-home = Otthoncsatorna kijelölése

## The home's standing message

standing-title = Mit játsszunk?
standing-game =
    .sprint = **Sprint**: ötperces hajsza az érmékért.
    .classic = **Klasszikus**: a teljes hosszúságú játék.
    .coop = **Csapat**: együtt a kazamata ellen.
button-standing-game =
    .sprint = Sprint
    .classic = Klasszikus
    .coop = Csapat
button-standing-puzzle = Fejtörő
button-standing-me = Játékaim
button-standing-alerts = Szólj, ha játék van

## The daily post

daily-post-title = Napi fejtörő
daily-post-task = Hazajut-e { $who } { $par } kör alatt?
daily-post-par = Cél: { $par } kör
daily-post-alt = Napi fejtörő ({ $date }): lyukak és békák között kell hazavinni egy érmét. A bábud: { $who }. A cél { $par } kör. A fejtörőben a Súgó minden mezőt leír.
daily-post-solvers = { $count ->
    [one] A tegnapi megfejtő
   *[other] Tegnap { $count } megfejtő volt
}
daily-post-streak =
    .safe = 🔥 A szerver sorozata: **{ $count }**
    .at-stake = 🔥 A szerver sorozata: **{ $count }**. Ezen múlik!
    .record = 🔥 A szerver sorozata: **{ $count }** (rekord: { $best })
daily-post-yesterday = Tegnap: { $names }
daily-post-more = és még { $count }
daily-post-legend =
    .par = ⭐ hibátlan
    .streak = 🔥 sorozat
button-daily-post-play = Megoldom
button-daily-post-solution = Tegnapi megoldás

## The week's champions

champions-heading = A hét bajnokai
champions-cup =
    .title = { $count ->
        [one] Kupagyőztes
       *[other] Kupagyőztesek
    }
    .value = { $cups ->
        [one] { $players } közül az első
       *[other] { $cups } kupa
    }
champions-title =
    .wins = Legtöbb győzelem
    .rating = Klasszikus pontok
    .sprint = Sprintpontok
    .daily = Fejtörőmester
    .teams = Legjobb csapat
    .runs = Legjobb portya
    .heists = Legjobb rablás
champions-crew = { $count } fős banda
champions-rank = { $of } szerverből { $rank }.
champions-rank-unshared = { $of } közül { $rank }. lenne
champions-brief = 🏆 **Bajnokok:** { $names }
champions-gone = Annak a hétnek a bajnokai már nincsenek a ranglistákon.
button-champions = Bajnokok
button-champions-play = Jöhet egy sprint

## The heist's post

heist-last-week =
    .won = A múlt héten minden érmét hazavittetek.
    .lost = A múlt héten { $count } érme hiányzott a sikerhez.
heist-last-month = Múlt hónap · { $result }
heist-brief =
    .in-thread = 💰 A heti rablás a gondolatmenetben zajlik.
    .here = 💰 Hívd össze a bandát, és indulhat a heti rablás.
