## A user's pings and data

command-pings = értesítések
    .description = Kapcsold ki vagy be az értesítéseidet és emlékeztetőidet
command-forget-me = felejts-el
    .description = Töröld az adataidat a botból, minden szerveren
option-enabled = bekapcsolva
    .description = Kérsz-e értesítéseket; ha nem adod meg, az ellenkezőjére vált

button-forget-yes = Igen, felejts el
button-forget = Adataim törlése…
button-forget-no = Maradjanak az adataim
button-forget-check = Hol tart?

pings-on = Az értesítések be vannak kapcsolva: szólok, ha egy ráérős játékban te jössz, ha fogytán az időd, és ha jelzést kértél.
pings-off = Az értesítések minden szerveren ki vannak kapcsolva. A határidők továbbra is érvényesek. Így kapcsolhatod vissza: `/booty { command-pings }`.
forget-confirm = **Végleg töröljem az adataidat?** Ezt nem lehet visszavonni.
    - A neved, a Discord-azonosítód és az eredményeid minden szerverről eltűnnek.
    - A futó játékaidból kilépsz. A régiek a neved nélkül maradnak meg a többieknek.
    -# Egy kódolt feljegyzés végleg megmarad, hogy az adataid biztonsági mentésből se kerüljenek vissza, és a tiltások is éljenek. Ha belekezdtél a mai fejtörőbe, erről is marad egy UTC szerint éjfélig, és nem játszhatod újra.
forget-cancelled = Semmit sem töröltem.
forget-done = **Az adataidat töröltem.**
    A Discordon már elküldött üzenetek megmaradnak, amíg valaki le nem törli őket.
    -# Egy kódolt feljegyzés gondoskodik róla, hogy mentésből se kerüljenek vissza. Ha van feljegyzés a mai fejtörőről, az UTC szerint éjfélkor törlődik.
forget-under-way = A futó játékaidból kiléptél, és lekerültél a ranglistákról. A nevedet és az azonosítódat még { $count } régi játékból kell törölnöm. Ez magától befejeződik, akkor is, ha közben újraindulok.
forget-daily-used = A mai fejtörőbe már belekezdtél, mielőtt töröltetted az adataidat, és naponta csak egy első próbálkozás van. A következő fejtörő UTC szerint éjfélkor érkezik.
