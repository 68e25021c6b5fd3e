import { expect, test } from 'vitest';
import { nextPost, postTime } from '../../src/community/home/calendar.ts';
import { NO_HOME } from '../../src/community/home/home.ts';
import { DAY, HOUR } from '../../src/platform/clock.ts';

const dayOf = (date) => Date.parse(date) / DAY;
const homeWith = (fields) => ({ ...NO_HOME, channelId: '1', ...fields });

/** Every post from one date to another, each made at its time. */
function postsOf(first, from, to) {
  const made = [];
  for (let [home, now] = [first, Date.parse(from)]; ; ) {
    const next = nextPost(home, now);
    if (next.at >= Date.parse(to)) return made;
    made.push(next);
    [home, now] = [{ ...home, posted: { ...home.posted, ...next.periods } }, next.at];
  }
}

test.each([
  ['America/New_York', '2030-03-10'],
  ['America/New_York', '2030-11-03'],
  ['Europe/London', '2030-03-31'],
  ['Europe/London', '2030-10-27'],
  ['America/Santiago', '2030-09-08'],
  ['Australia/Lord_Howe', '2030-04-07'],
  ['Australia/Lord_Howe', '2030-10-06'],
  ['Pacific/Kiritimati', '2030-01-10'],
  ['Asia/Kathmandu', '2030-01-10'],
])('in %s around %s, at any hour, each puzzle is posted once and on its own day', (zone, date) => {
  const days = [-2, -1, 0, 1, 2].map((offset) => dayOf(date) + offset);
  const [from, to] = [days[0], days[4] + 1].map((day) => new Date(day * DAY).toISOString());
  for (let hour = 0; hour < 24; hour++) {
    const posts = postsOf(homeWith({ zone, hour, off: ['heist', 'champions'] }), from, to);
    expect(posts.map(({ periods }) => periods.daily)).toEqual(days);
    expect(posts.map(({ at }) => Math.floor(at / DAY))).toEqual(days);
  }
});

test.each([
  ['the day before a change', 9, '2030-03-30', '2030-03-30T08:00Z'],
  ['the day of the change', 9, '2030-03-31', '2030-03-31T07:00Z'],
  ['a skipped hour', 2, '2030-03-31', '2030-03-31T01:00Z'],
  ['a doubled hour', 2, '2030-10-27', '2030-10-27T00:00Z'],
])('Budapest keeps its hour: %s', (_, hour, date, expected) => {
  expect(postTime({ zone: 'Europe/Budapest', hour }, dayOf(date))).toBe(Date.parse(expected));
});

test("weekly subjects come once a week, in Monday's post", () => {
  const posts = postsOf(homeWith({}), '2030-01-14', '2030-01-22');
  expect(posts.map(({ periods }) => Object.keys(periods).join(' '))).toEqual([
    'heist champions daily',
    ...Array(6).fill('daily'),
    'heist champions daily',
  ]);
});

test('a home that begins on Friday waits for Monday with its weekly posts', () => {
  const home = homeWith({ off: ['daily'] });
  expect(nextPost(home, Date.parse('2030-01-17')).at).toBe(Date.parse('2030-01-17T12:00Z'));
  expect(nextPost(home, Date.parse('2030-01-18')).at).toBe(Date.parse('2030-01-21T12:00Z'));
});

test('what was stored while the clock was years ahead does not stop the posts', () => {
  const [now, wrong] = [Date.parse('2030-01-19'), Date.parse('2040-01-01')];
  const home = homeWith({ since: wrong, posted: { daily: wrong / DAY } });
  expect(nextPost(home, now)).toEqual({ periods: { daily: now / DAY }, at: now + 12 * HOUR });
});
