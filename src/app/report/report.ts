import { waitsIn } from '../../community/ranked/waits.ts';
import { DAY } from '../../platform/clock.ts';
import { readDayCounts } from '../../platform/store/queries/day-counts.ts';
import type { Db } from '../../platform/store/schema.ts';
import { lessonsIn } from '../../practice/lessons/counts.ts';
import { firstDayOf } from '../../records/periods.ts';
import { cohortOf, stagesOf, WEEK } from './people.ts';
import { countServers, peopleBefore } from './queries.ts';
import { Usage } from './usage.ts';

const dateOf = (at: number) => new Date(at).toISOString().slice(0, 10);

/** Cuts the period into spans of `length`, and counts for each how many of the lists have a time in it. */
function countBySpan(
  lists: readonly (readonly number[])[],
  from: number,
  now: number,
  length: number,
): number[] {
  const spanOf = (at: number) => Math.floor((at - from) / length);
  const counts = Array<number>(spanOf(now) + 1).fill(0);
  for (const times of lists)
    for (const span of new Set(times.map(spanOf))) counts[span] = (counts[span] ?? 0) + 1;
  return counts;
}

/** The host's figures for this week and those before it, `weeks` in all. docs/report.md defines each. */
export async function readReport(db: Db, weeks: number, now: number) {
  const from = firstDayOf('week', now) * DAY - (weeks - 1) * WEEK;
  const usage = await Usage.read(db, from, now);
  const earlier = await peopleBefore(db, from);
  const countOf = await readDayCounts(db, from, now);

  const trails = [...usage.people.values()];
  const newcomers = [...usage.people].flatMap(([userId, trail]) =>
    earlier.has(userId) ? [] : { trail, week: Math.floor((trail.arrivedAt - from) / WEEK) },
  );
  const cohort = (week?: number) =>
    cohortOf(
      newcomers.flatMap((one) => (week === undefined || one.week === week ? one.trail : [])),
      now,
    );
  const peopleTimes = trails.map(({ times }) => times);
  const serverTimes = [...usage.servers.values()].map((days) => [...days].map((day) => day * DAY));
  function activeBy(length: number) {
    const servers = countBySpan(serverTimes, from, now, length);
    return countBySpan(peopleTimes, from, now, length).map((people, span) => ({
      date: dateOf(from + span * length),
      servers: servers[span] ?? 0,
      people,
    }));
  }

  return {
    from: dateOf(from),
    until: new Date(now).toISOString(),
    knownServers: await countServers(db),
    total: { servers: usage.servers.size, people: trails.length, ...cohort() },
    weeks: activeBy(WEEK).map((active, week) => ({ ...active, ...cohort(week) })),
    days: activeBy(DAY),
    games: usage.games.rows,
    lessons: lessonsIn(countOf),
    stages: stagesOf(trails, now),
    waits: waitsIn(countOf),
    unreadableMatches: usage.unreadable,
  };
}

export type Report = Awaited<ReturnType<typeof readReport>>;
