## Community runs

command-run = portya
    .description = Indíts közös portyát, amelyet az egész csatorna szavazással játszik
command-pause = szünet
    .description = Szüneteltesd vagy folytasd a csatorna közös portyáját (moderátoroknak)
option-vote = szavazás
    .description = Legfeljebb meddig tart egy szavazás (alapból 30 másodpercig); moderátor később is módosíthatja
    .choice-15 = 15 másodperc
    .choice-30 = 30 másodperc
    .choice-60 = 1 perc
    .choice-300 = 5 perc
    .choice-1800 = 30 perc
    .choice-3600 = 1 óra
    .choice-14400 = 4 óra
    .choice-43200 = 12 óra
option-role = rang
    .description = Melyik rangot értesítsem, akár futó portyánál is; @everyone esetén senkit (moderátoroknak)

run-task = { $count ->
    [0] Szavazz: hogyan toljuk be a lapkát?
    [one] Szavazz: merre lépjen { $first }?
   *[other] Szavazz: merre lépjen { $first } vagy { $second }?
}
run-asleep = Bárki szavazhat egy koppintással. Az óra a következő szavazattal indul.
run-gathering = Ez a szavazás nyitva marad, amíg gyűlik a csapat. Egyenlőségnél a legkorábbi szavazat dönt.
run-how = A szavazás hamarabb lezárul, ha a legutóbbi szavazók többsége egyetért. Egyenlőségnél a legkorábbi szavazat dönt.
run-paused = Ha senki sem folytatja, a portya { $when } lezárul.
run-about = Közös portya · szavazásonként { $time } · { $voters ->
    [0] még senki sem szavazott
   *[other] { $voters } szavazó
}
run-welcome =
    Benne vagy a csapatban, a szavazatod számít. { $choice }
    Amíg tart a szavazás, egy újabb koppintással módosíthatod a szavazatodat. Mostantól a szavazataid csak az összesítésben látszanak. A közös cél: minden bábu és a varázsló is vigyen haza egy-egy érmét, mielőtt elfogynak a lapkák.
run-too-late = Ez a szavazás épp lezárult. A következő néhány legfeljebb { $seconds } másodpercig akkor is vár rád, ha a többiek egyetértenek.
run-role = A portya mostantól ezt a rangot értesíti: { $role }.
run-no-role = A portya mostantól senkit sem értesít.
run-did-pause = A portya szünetel. Így folytathatod: `/booty { command-pause }`.
run-did-resume = A portya folytatódik.
run-credits = { $count ->
    [0] Senki sem szavazott.
    [one] **Játszotta:** { $names }.
   *[other] **Játszották:** { $names }.
}
run-voter = { $name } ({ $ballots })
run-others = még { $count } játékos
run-vote-time = Egy szavazás leghosszabb ideje mostantól { $time }.
run-rules-stay = Egy elkezdett portya háziszabályai nem módosíthatók.
run-moderator-changes = A szavazási időt csak moderátor módosíthatja.
