## The white pawn is a wizard on a ring or, if a server chooses so, a ninja on a shuriken. Texts name him only by these terms.

-wizard = { LOOK() ->
    [ninja] ninja
   *[wizard] wizard
}
-Wizard = { LOOK() ->
    [ninja] Ninja
   *[wizard] Wizard
}
-ring = { LOOK() ->
    [ninja] shuriken
   *[wizard] ring
}
-wizard-emblem = { LOOK() ->
    [ninja] 🥷
   *[wizard] 🧙
}

option-look = look
    .description = Who the white pawn is; the rules are the same
    .choice-wizard = Wizard on a ring
    .choice-ninja = Ninja on a shuriken
settings-look =
    .wizard = **White pawn:** 🧙 the wizard
    .ninja = **White pawn:** 🥷 the ninja
button-look =
    .wizard = Use the wizard
    .ninja = Use the ninja
