## An onlooker takes over a computer's seat

button-take-seat = Take a seat
button-replace = Replace { $name }
seat-offer = **Want to play? Take over a computer's seat.**
seat-offer-terms = Unrated, and it earns no achievements. A win is yours if you play at least half of the seat's turns.
seat-yours = You play { $emblem } from now on.

brief-joined = { $names } took a computer's seat. Unrated.
brief-offers-seats = { $names }: let onlookers in? See { button-help }.
brief-unrated = Unrated now: onlookers may take a seat.
note-joined = { $names } took over from a computer, so the match is not rated.
note-offers-seats = { $names } would let onlookers take a computer's seat, and give up the rating. Agree under **{ button-match-settings }**.

onlookers-now =
    .in = **Onlookers** may take a computer's seat.
    .out = **Onlookers** cannot take a computer's seat.
    .rated = **Onlookers** may take a computer's seat if all players agree. The match is then unrated.
    .agreed = **Onlookers:** you have agreed to let them in, unrated. The others have 3 rounds to agree too.
button-onlookers =
    .in = Let onlookers in
    .out = Keep onlookers out

rated-opened = Not rated: onlookers could take a seat.
result-joined-late = { $name } (joined late)
rated-walkover = A walkover: not rated, and no win in the stats.
