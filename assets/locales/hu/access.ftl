## What is kept from a reader: hidden channels, the week's heist, and names on other servers

hidden-place =
    .match = Ez a játék olyan csatornában zajlott, amelyet nem látsz, vagy amely már nincs meg, ezért nem mutathatom meg.
    .cup = Ez a kupa olyan csatornában van, amelyet nem látsz.
    .heist = A szerver olyan csatornában játssza a hét rablását, amelyet nem látsz.
    .setting = Ezt a csatornát nem látod, ezért semmi sem változott: { $channel }. Válassz olyat, amelyet látsz.
    .opponent = Ő nem látja ezt a csatornát, így nem tudna válaszolni. Hívd ki olyan csatornában, amelyet mindketten láttok.
history-hidden = **#{ $serial }** · Számodra rejtett vagy már törölt csatornában
not-server-moderator = Ezt csak az egész szerver moderátora teheti meg. Olyan rang kell hozzá, amelynek van Üzenetek kezelése vagy Szerver kezelése joga.

heist-secret =
    .week = Ezen a héten minden szerver ugyanezt a rablást játssza, ezért a lapkái és a dobásai még titkosak. A visszajátszás, az elemzés és az exportálás a hét végén nyílik meg: { $when }.
    .tries = Egy másik szerver még játssza ezt a rablást, ezért a lapkái és a dobásai még titkosak. A visszajátszás, az elemzés és az exportálás akkor nyílik meg, amikor végeznek, de legkésőbb ekkor: { $when }.

public-alias = Álarcos { $animal } { $digits }
alias-animal =
    .badger = Borz
    .beaver = Hód
    .crow = Varjú
    .ferret = Görény
    .gecko = Gekkó
    .hare = Nyúl
    .heron = Gém
    .lynx = Hiúz
    .magpie = Szarka
    .marten = Nyest
    .mole = Vakond
    .otter = Vidra
    .raccoon = Mosómedve
    .squirrel = Mókus
    .stoat = Hermelin
    .wolf = Farkas
leaders-aliases = Más szerverek álnevet látnak, amíg a **{ button-own-name.open }** gombbal mást nem kérsz.
button-own-name =
    .open = Nevem
    .elsewhere = Nevem más szervereken
    .share = Látsszon a nevem
    .hide = Álnevet kérek
own-name-title = A neved más szervereken
own-name =
    .alias = A rangsorolt játékokban és a szerverközi ranglistákon az idegenek **álnevet** látnak.
    .shared = A rangsorolt játékokban és a szerverközi ranglistákon az idegenek **a nevedet** látják.
own-name-here = Ha ez a szerver részt vesz, az itteni eredményeid ezen a néven szerepelnek: **{ $name }**
own-name-about =
    .alias = Ha megmutatod, bármelyik szerveren bárki láthatja, milyen néven játszol a részt vevő szervereken. Ezt bármikor visszavonhatod.
    .shared = Ez minden részt vevő szerverre érvényes. Az álnév azonnal életbe lép, de a már elküldött üzenetek megmaradnak.
