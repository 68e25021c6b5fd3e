## What a run's result and a person's stats credit

credit-plans = **Lejátszott tervek:** { $names }.
credit-key =
    .best = Kulcsdöntés
    .worst = A legdrágább döntés
    .planned = { $what }, { $name } terve
credit-choice =
    .move = **{ $title }:** { $move } ({ $round }. kör)
    .push = **{ $title }:** egy betolás ({ $round }. kör)
    .secret = **{ $title }:** { $round }. kör
credit-chances =
    .move = Nyerési esély: kb. { $chance }%, míg { $other } után { $otherChance }% lett volna
    .push = Nyerési esély: kb. { $chance }%, másképp fordított lapkával { $otherChance }% lett volna
    .secret = Nyerési esély: kb. { $chance }%, másképp { $otherChance }% lett volna. A lépés egyelőre titok.
credit-earned = { $count } szavazó kitüntetése: **{ $title }**
stats-plans = 📝 { $posted } tervből **{ $played }** valósult meg
stats-key-decisions = { $decisive } kulcsdöntés győztes portyán
