## Organisers: moderators, and holders of the role that a manager has named

option-organiser = szervező
    .description = Ez a rang kupát és portyát szervezhet; @everyone esetén egy sem
settings-organisers =
    .none = **Kupák és portyák szervezői:** a moderátorok
    .role = **Kupák és portyák szervezői:** a moderátorok és { $role }
not-organiser-there = Ezt csak szervező vagy ennek a csatornának a moderátora teheti meg: { $channel }
not-server-organiser = Ezt csak szervező vagy az egész szerver moderátora teheti meg.
role-not-yours = Ezt a rangot te magad nem értesítheted, ezért semmi sem változott: { $role }. Válassz másikat, vagy szólj egy moderátornak.
