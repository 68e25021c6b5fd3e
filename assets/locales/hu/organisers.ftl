## Organisers: moderators, and holders of the role that a manager has named

option-organiser = szervező
    .description = Ez a rang kupát és portyát szervezhet; @everyone esetén egy sem
settings-organisers =
    .none = **Kupák és portyák szervezői:** a moderátorok
    .role = **Kupák és portyák szervezői:** a moderátorok és { $role }
not-organiser-there = Ezt csak szervező vagy ennek a csatornának a moderátora teheti meg: { $channel }
not-server-organiser = Ezt csak szervező vagy az egész szerver moderátora teheti meg.
role-not-yours = Ezt a rangot te magad nem értesítheted, ezért semmi sem változott: { $role }. Válassz másikat, vagy szólj egy moderátornak.

## The sign-up of a run

option-run-start = kezdés
    .description = Nevezés későbbre: 30p, 20:00, holnap este 8 (szervezőknek)
sign-up-title =
    .classic = Közös portya
    .heist = Közös rablás
sign-up-pitch =
    .classic = Az egész csatorna együtt játszik egy játékot, szavazással.
    .heist = A hét rablása, vagy gyakorló rablás, ha a szerver azt addigra már elkezdte.
sign-up-status =
    .open = Kezdés **{ $when }**: { $time }
    .delayed = **Helyre vár:** ebben a csatornában még tart egy játék, vagy túl sok fut a szerveren. Amint lehet, elindul, különben { $when } lefújom.
    .started = A nevezés lezárult, a portya elindult.
    .called-off = Egy szervező **lefújta.**
    .banned = **Lefújtam:** a bot üzemeltetője letiltotta ezt a szervert.
    .missed = **Lefújtam:** nem tudtam időben elindítani. Egy szervező új időpontot adhat meg: `/booty { command-run }`.
sign-up-entrants = 👥 Eddig **{ $count }** nevező.
sign-up-about = Aki beszáll, annak szólok a kezdéskor. Szavazni bárki tud. Egy szavazás legfeljebb { $time }.
sign-up-call = 🗳️ **Elindult a portya, amelyre neveztetek.** Szavazzatok!
sign-up-opened = Megnyílt a nevezés.
sign-up-channel-busy = ⚠️ Ebben a csatornában most tart egy játék. A portya csak annak a vége után indulhat.
sign-up-exists = Ebben a csatornában már lehet nevezni egy portyára. Ha más időpontot szeretnél, előbb fújd le.
sign-up-joined =
    .pinged = Benne vagy! A kezdéskor szólok.
    .quiet = Benne vagy! Az értesítéseid ki vannak kapcsolva, ezért a kezdéskor nem szólok.
sign-up-not-joined = Erre a portyára nem neveztél.
sign-up-refusal =
    .over = Ez a nevezés már lezárult. Ha a portya tart, a táblán még szavazhatsz.
    .full = A lista betelt: { $most } nevező van. Ha a portya elindul, attól még szavazhatsz.
sign-up-confirm =
    .start = **Induljon most a portya?** A nevezőknek azonnal szólok, a kitűzött időpontban pedig már nem.
    .call-off = **Lefújod a portyát?** A nevezések elvesznek. Ez nem vonható vissza.
sign-up-done =
    .start = Elindul, amint szabad a csatorna.
    .call-off = Lefújtad a portyát.
    .leave = Lekerültél a listáról, nem fogok szólni.
button-sign-up =
    .call-off = Lefújás
    .yes-start = Igen, induljon
    .yes-call-off = Igen, lefújom
me-sign-up = 🗳️ [Portya, amelyre neveztél]({ $link }) · { $when }

## The ranked try at the heist of the week

ranked-try =
    .alone = **Megvan a szavazatod, de még semmi sem mozdul.** Ez a szerver egyetlen rangsorolt próbája a héten, ezért egy második szavazóra vagy egy szervező szavazatára vár.
    .about = Akkor indul, ha két ember vagy egy szervező szavazott. Hetente egy szerver próbájában szavazhatsz.
    .rounds = Minden kör eleje második szavazóra vagy szervezőre vár (legfeljebb { $time }).
    .one-server = Hetente egy szerver rangsorolt próbájában szavazhatsz. Ha máshol szeretnél, vond vissza a szavazatod.
    .taken-back = Visszavontad a szavazatod, így bármelyik szerveren szavazhatsz.
    .practice-here = Helyette játszhatsz itt egy gyakorló rablást. A szerver próbája megmarad.
    .solo = A gép ellen most rögtön játszhatsz.
# Small print, of about 44 letters.
ranked-try-brief = Második szavazóra vagy szervezőre vár.
ranked-try-waits = A hét rablása szavazókra vár: { $link }
button-practice-heist = Gyakorló rablás
button-take-back-vote = Visszavonom a szavazatom
