## Sharing a result or a replay

share-failed =
    .private = Ezt csak te látod, mert ebben a csatornában nem küldhetsz üzenetet alkalmazással. Nem számít megosztásnak.
    .refused = A Discord nem engedte, hogy ezt ide kitegyem. Nem számít megosztásnak, úgyhogy újra megpróbálhatod.
    .unconfirmed = A Discord nem igazolta vissza az üzenetet. Ha nem látod a csevegésben, oszd meg újra.
