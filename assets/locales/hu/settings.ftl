## Server settings

command-settings = beállítások
    .description = Hol és hogyan lehessen játszani a szerveren (a Szerver kezelése jogosultság kell hozzá)
option-home = otthon
    .description = A napi fejtörő, a heti rablás és a játékindító gombok csatornája
option-champion = bajnok
    .description = Ezt a rangot mindig a legutóbbi kupa győztese kapja; @everyone esetén senki
option-allow = engedélyezés
    .description = Vegyél fel egy csatornát vagy kategóriát azok közé, ahol játék nyitható
option-disallow = levétel
    .description = Ebben a csatornában vagy kategóriában ne lehessen játékot nyitni
option-reset = alaphelyzet
    .description = Állítsd vissza az alapbeállításokat, otthon nélkül
option-share = megosztás
    .description = A szerver neve és eredményei látszanak a szerverközi ranglistákon, a játékosok álnéven
option-language = nyelv
    .description = Milyen nyelvű legyen, amit az egész csatorna lát
    .choice-automatic = Automatikus: a szerver nyelve

button-all-settings = Összes beállítás
button-any-channel = Minden csatorna engedélyezése

channel-not-allowed = Ezen a szerveren itt lehet Booty Huntert játszani: { $channels }.
channel-disallowed = Ez a szerver itt nem engedi a játékot. Próbáld egy másik csatornában.
channels-closed = Ezen a szerveren most egyik csatornában sem nyitható játék. A szerver kezelője itt változtathat ezen: `/booty { command-settings }`.

settings-title = A szerver beállításai
settings-home =
    .none = **Otthon:** nincs, így napi és heti üzenetek sincsenek
    .set = **Otthon:** { $channel }
settings-channels = { $count ->
    [0] **Csatornák:** bármelyik
    [one] **Csatorna:** { $channels } és a gondolatmenetei
   *[other] **Csatornák:** { $channels }, a gondolatmeneteikkel együtt
}
settings-no-channels = **Csatornák:** egyik sem, így senki sem nyithat játékot
settings-disallowed = **Kivéve:** { $channels }
settings-usual-rules = a szokásos szabályok
settings-computers = gépek: { $level }
settings-defaults = **Új játékok:** { $rules }
settings-sharing = **Szerverközi ranglisták:** részt vesz, ezen a néven: { $name }
settings-aliases = Egy játékos nevét más szerverek csak az ő beleegyezésével látják.
settings-cannot-share = **Szerverközi ranglisták:** nem vesz részt, amíg meg nem hívtok a szerverre
settings-not-sharing = **Szerverközi ranglisták:** nem vesz részt
settings-language =
    .automatic = **Közös üzenetek:** a szerver nyelvén
    .chosen = **Közös üzenetek nyelve:** { $name }
settings-rest = Minden más alapbeállításon van.
settings-how = Ezeket a `/booty { command-settings }` opcióival módosíthatod. Aki játékot nyit, más szabályt is választhat.
settings-not-manager = A beállításokhoz a **Szerver kezelése** jogosultság kell.
settings-too-many-channels = Legfeljebb { $most } csatorna lehet a listán. Előbb vegyél le egyet, vagy adj meg egy egész kategóriát.
