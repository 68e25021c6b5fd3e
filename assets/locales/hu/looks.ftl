## The white pawn is a wizard on a ring or, if a server chooses so, a ninja on a shuriken. Texts name him only by these
## terms, of which there is one for each suffix.

-wizard = { LOOK() ->
    [ninja] nindzsa
   *[wizard] varázsló
}
-Wizard = { LOOK() ->
    [ninja] Nindzsa
   *[wizard] Varázsló
}
-wizard-t = { LOOK() ->
    [ninja] nindzsát
   *[wizard] varázslót
}
-wizard-val = { LOOK() ->
    [ninja] nindzsával
   *[wizard] varázslóval
}
-wizard-nak = { LOOK() ->
    [ninja] nindzsának
   *[wizard] varázslónak
}
-wizard-ra = { LOOK() ->
    [ninja] nindzsára
   *[wizard] varázslóra
}
-ring = { LOOK() ->
    [ninja] surikenje
   *[wizard] karikája
}
-ring-on = { LOOK() ->
    [ninja] surikenjén
   *[wizard] karikáján
}
-wizard-emblem = { LOOK() ->
    [ninja] 🥷
   *[wizard] 🧙
}

option-look = kinézet
    .description = Ki legyen a fehér bábu; a szabályok ugyanazok
    .choice-wizard = Varázsló karikával
    .choice-ninja = Nindzsa surikennel
settings-look =
    .wizard = **Fehér bábu:** 🧙 varázsló
    .ninja = **Fehér bábu:** 🥷 nindzsa
button-look =
    .wizard = Legyen varázsló
    .ninja = Legyen nindzsa
