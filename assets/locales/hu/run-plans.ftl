## What the channel sees of a run's plans

button-back-plan = Támogatom
button-vote-on-pad = Szavazok
button-plans = Tervek{ $count ->
    [0] { "" }
   *[other] { " " }({ $count })
}
run-plan = { $number }. terv
run-plans =
    .heading = 👣 lépés · ⚠️ veszély
    .none = Még nincs terv. Koppints: Tervezek.
    .backed = Támogatod: { $number }. terv. Még módosíthatsz.
    .counted = Támogattad ({ $number }. terv), a szavazás lezárult.
    .backs = Ezt a tervet támogatod.
    .explained = Ha támogatod, minden lépésére szavazol.
    .facts = 👣 Még összesen { $steps } lépés{ $dangers ->
        [0] { "" }
       *[other] { " " }· ⚠️ { $dangers } veszélyben
    }
    .late-played = Jó ötlet: már ezt választottuk ({ $number }. terv).
    .late-other = Elkéstél: a szavazás másképp döntött.
    .gone = Ez a terv már megvalósult vagy elévült.
    .welcome = Van ötleted a körre? Koppints: Tervezek.
run-plan-news =
    .playing = { $name } tervét játsszuk
    .playing-unnamed = Ezt játsszuk: { $number }. terv
    .played = Ez { $name } terve volt.
    .played-unnamed = Megvalósult: { $number }. terv.
run-plan-backers = { $count } támogató · a végéig nincs szavazás
