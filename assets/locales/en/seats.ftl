## An onlooker takes over a computer's seat

button-take-seat = Take a seat
button-replace = Replace { $name }
seat-none = You have no seat in this match.
seat-offer = **You have no seat yet. Take a computer's?**
seat-offer-terms = Unrated, and it earns no achievements. A win is yours if you play at least half of the seat's turns.
seat-yours = You play { $emblem } from now on.

brief-joined = { $names } took a computer's seat. Unrated.
brief-offers-seats = { $names }: let onlookers in? See { button-help }.
brief-unrated = Unrated now: onlookers may take a seat.
note-joined = { $names } took over from a computer, so the match is not rated.
note-offers-seats = { $names } would let onlookers take a computer's seat, and give up the rating. Agree under **{ button-match-settings }**.

onlookers-now =
    .in = **Onlookers** may take a computer's seat, unless a player objects.
    .out = **Onlookers** cannot take a computer's seat.
    .rated = **Onlookers** may take a computer's seat if all players agree. The match is then unrated.
    .agreed = **Onlookers:** you have agreed to let them in, unrated. That lapses after 3 rounds, unless all agree.
button-onlookers =
    .in = Let onlookers in
    .out = Keep onlookers out

rated-opened = Not rated: onlookers could take a seat.
result-joined-late = { $name } (joined late)
rated-walkover = A walkover: not rated, and no win in the stats.
result-joined-late-winner = { $name } (computer; { $holder } came late)
