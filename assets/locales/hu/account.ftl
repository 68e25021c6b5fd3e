## A user's pings and data

command-pings = értesítések
    .description = Kapcsold ki vagy be az értesítéseidet és emlékeztetőidet
command-forget-me = felejts-el
    .description = Töröld az adataidat a botból, minden szerveren
option-enabled = bekapcsolva
    .description = Kérsz-e értesítéseket; ha nem adod meg, az ellenkezőjére vált

button-forget-yes = Igen, felejts el
button-forget-no = Maradjanak az adataim
button-forget-check = Hol tart?

pings-on = Az értesítések be vannak kapcsolva: szólok, ha egy ráérős játékban te jössz, és ha fogytán az időd.
pings-off = Az értesítések minden szerveren ki vannak kapcsolva. A határidők továbbra is érvényesek. Így kapcsolhatod vissza: `/booty { command-pings }`.
forget-confirm = Töröljem a nevedet, a Discord-azonosítódat és minden eredményedet, az összes szerveren? A futó játékaidból kilépsz, a régiek a neved nélkül maradnak meg a többieknek. Ha már belekezdtél a mai fejtörőbe, erről UTC szerint éjfélig megmarad egy kódolt feljegyzés, és nem játszhatod újra. Egy másik kódolt feljegyzés végleg megmarad, hogy az adataid biztonsági mentésből se kerülhessenek vissza. Ezt nem lehet visszavonni.
forget-cancelled = Semmit sem töröltem.
forget-done = Az adataidat töröltem. Egy kódolt feljegyzés gondoskodik róla, hogy biztonsági mentésből se kerüljenek vissza. Ha van feljegyzés a mai fejtörőről, az UTC szerint éjfélkor törlődik. A Discordon már elküldött üzenetek megmaradnak, amíg valaki le nem törli őket.
forget-under-way = A futó játékaidból kiléptél, és lekerültél a ranglistákról. A nevedet és az azonosítódat még { $count } régi játékból kell törölnöm. Ez magától befejeződik, akkor is, ha közben újraindulok.
forget-daily-used = A mai fejtörőbe már belekezdtél, mielőtt töröltetted az adataidat, és naponta csak egy első próbálkozás van. A következő fejtörő UTC szerint éjfélkor érkezik.
