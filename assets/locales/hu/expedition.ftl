button-expedition = Expedíció
    .ranking = Havi ranglista
    .week = Heti ranglista
    .map = Térkép
    .previous = Előző hét
    .next = Következő hét

expedition-title = 🗺️ { $name } · { $leg }/{ $legs }
expedition-about = Az expedíció egy hónap egyre nehezebb heti rablásaiból áll. Vereség után is folytatódik.
expedition-leg = { $leg }. szakasz, { $place }: { $state }.
expedition-map = Az expedíció térképe: { $name }.
expedition-state =
    .won = sikerült
    .lost = nem sikerült
    .missed = kimaradt
    .unfinished = nincs beszámított eredmény
    .late = még tart
    .current = az e heti rablás
    .coming = még hátravan
expedition-wins = { $wins ->
    [0] nincs megnyert szakasz
   *[other] { $wins } megnyert szakasz
    }
expedition-rank =
    .alone = Expedíció: { $wins }.
    .shared = Expedíció: { $wins }, **{ $rank }.** hely { $of } szerver közül.
    .unshared = Expedíció: { $wins }. Ez **{ $rank }.** hely lenne { $of } szerver közül.
expedition-played = { $count } hét

leaders-expedition = Expedíció
    .earlier = Korábbi expedíció
    .later = Későbbi expedíció
    .ranks = Elöl áll, aki több szakaszt nyert. Utána a győzelmekben megmaradt lapkák, majd a lejátszott szakaszok száma dönt.
    .empty = Erről az expedícióról még egy szerver sem osztott meg eredményt.
    .no-try = Ez a szerver az expedíció egy szakaszát sem játszotta végig.
    .menu = Más hónapok és ranglisták
