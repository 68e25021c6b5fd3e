import { type Cup, type Entrant, peopleAt, placedAt, type Round, type Table } from '../cup.ts';
import { placeAt } from './computers.ts';

/** How many of each table go on in a knockout. */
export const ADVANCING = 2;

export interface Standing extends Entrant {
  /** From the rounds before the final. */
  readonly points: number;
  readonly wins: number;
  /** The mean of their opponents' points. */
  readonly opponents: number;
  /** The matches with a result that they did not miss, the final included. */
  readonly played: number;
  /** The last round in which they had a seat, from 1; 0 if none yet. */
  readonly lastRound: number;
}

export const advancingFrom = (table: Table): string[] => placedAt(table).slice(0, ADVANCING);

/** Those at a table that is being played, and those who have gone through from the latest round. */
export const stillInKnockout = ({ rounds, entrants }: Cup): ReadonlySet<string> =>
  new Set(
    rounds.at(-1)?.tables.flatMap((table) => (table.result ? advancingFrom(table) : peopleAt(table))) ??
      entrants.map(({ userId }) => userId),
  );

function totalsOf(rounds: readonly Round[], userIds: readonly string[]) {
  const totals = new Map(
    userIds.map((userId) => [userId, { points: 0, wins: 0, played: 0, lastRound: 0, met: [] as string[] }]),
  );
  for (const [index, { isFinal, tables }] of rounds.entries()) {
    for (const table of tables) {
      const people = peopleAt(table);
      const scores = table.result?.scores ?? [];
      for (const userId of people) {
        const total = totals.get(userId);
        if (!total) continue;
        total.lastRound = index + 1;
        const score = scores.find((candidate) => candidate.userId === userId);
        if (!score || score.missed) continue;
        total.played++;
        if (isFinal) continue;
        total.points += score.points;
        total.wins += Number(
          score === scores[0] && table.result?.by !== 'unplayed' && placeAt(table, 0) === 1,
        );
        total.met.push(...people.filter((other) => other !== userId));
      }
    }
  }
  return totals;
}

/** Everybody who has not been removed, best first: by points, wins, opponents' points, and then who joined first. */
export function standingsOf({ entrants, rounds }: Cup): Standing[] {
  const totals = totalsOf(
    rounds,
    entrants.map(({ userId }) => userId),
  );
  return entrants
    .flatMap((entrant): Standing[] => {
      const own = totals.get(entrant.userId);
      if (!own || entrant.status === 'removed') return [];
      const { met, ...total } = own;
      const sum = met.reduce((points, other) => points + (totals.get(other)?.points ?? 0), 0);
      return [{ opponents: sum / Math.max(1, met.length), ...total, ...entrant }];
    })
    .sort((a, b) => b.points - a.points || b.wins - a.wins || b.opponents - a.opponents);
}

/** Those who can be seated in the next round, best first. */
export function contendersOf(cup: Cup): Standing[] {
  const active = standingsOf(cup).filter(({ status }) => status === 'in');
  if (cup.system === 'knockout') {
    const stillIn = stillInKnockout(cup);
    return active.filter(({ userId }) => stillIn.has(userId));
  }
  return cup.rounds.length < cup.qualifyingRounds ? active : active.filter(({ played }) => played > 0);
}

/** Everybody in the order in which they are listed: by place at the end, and in a knockout by how far they have come. */
export function rankingOf(cup: Cup): (Standing & { readonly rank: number })[] {
  const standings = standingsOf(cup);
  if (cup.podium) {
    const byUser = new Map(standings.map((standing) => [standing.userId, standing]));
    return cup.podium.places.flatMap(({ userId, place }) => {
      const standing = byUser.get(userId);
      return standing ? { ...standing, rank: place } : [];
    });
  }
  if (cup.system === 'knockout') {
    const stillIn = stillInKnockout(cup);
    const isIn = ({ userId }: Standing) => Number(stillIn.has(userId));
    standings.sort((a, b) => isIn(b) - isIn(a) || b.lastRound - a.lastRound);
  }
  return standings.map((standing, index) => ({ ...standing, rank: index + 1 }));
}
