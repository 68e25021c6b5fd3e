## The words in which people write a time

# Lists with commas, in which capitals and accents make no difference. Leave {""} where a language has no such word.
# The names of weekdays, months and cities are known already.
time-word =
    .filler = on, the, of, this, coming, and, time, standard time, daylight time, around, about, sharp
    .at = at, o'clock, from
    .later = in, after, later, from now
    .minutes = minutes, minute, mins
    .hours = hours, hour, hrs
    .days = days, day
    .weeks = weeks, week, wks
    .one = a, an
    .numbers = one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
    .and-a-half = and a half
    .minutes-15 = a quarter of an hour, quarter of an hour
    .minutes-30 = half an hour, a half hour, half hour
    .minutes-45 = three quarters of an hour
    .minutes-90 = an hour and a half
    .hour-mark = h
    .nth = st, nd, rd, th
    .am = am
    .pm = pm
    .noon = noon, midday
    .midnight = midnight
    .yesterday = yesterday
    .today = today
    .tonight = tonight, tonite
    .tomorrow = tomorrow, tommorow, tommorrow, tomorow, tmrw, tmr, tmw
    .day-after-tomorrow = day after tomorrow
    .next = next
    .next-week = next week
    .morning = morning, in the morning
    .afternoon = afternoon, in the afternoon
    .evening = evening, in the evening
    .night = night
    .past = past
    .to = to
    .half-past = half past, half
    .quarter-past = quarter past, a quarter past
    .quarter-to = quarter to, a quarter to
    .half-to = {""}
    .three-quarters-to = {""}
    .endings = s
    .hours-on-a-clock = 12

## Asking when a cup or a run starts

start-problem =
    .unreadable = I cannot read that start time. Write it like `1h30m`, `8pm`, `tomorrow 20:00`, `fri 20:00 UTC` or `18 Jan 20:00`.
    .no-time = At what time of day? Add it, like `tomorrow 20:00` or `fri 8pm`.
    .no-such-day = The calendar has no such day. Check the date, and the weekday if you gave one.
    .no-zone = I do not know your time zone. Pick it below, and I will remember it.
    .past = That start time has passed.
    .too-far = The start can be at most { $days } days from now.
start-typed = Start: { $text }
start-which = **Which time do you mean?**
start-left-out = It could also mean a time more than { $days } days from now, which is too late.
start-is = Start: { $date } · { $countdown }
start-in-zone = That is { $time } in this server's time zone, { $city }. You can set your own for next time.
start-question-gone =
    .cup = This question is no longer open. Use `/booty cup` again.
    .run = This question is no longer open. Use `/booty run` again.
button-start-retype = Change the time
start-form =
    .title = When does it start?
    .label = Start
    .hint = Such as 1h30m, 8pm, tomorrow 20:00 or fri 20:00 UTC
