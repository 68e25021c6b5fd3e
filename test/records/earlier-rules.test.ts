import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { up } from '../../migrations/0019-outcomes.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { FOX, OWL, openMatchMaker } from '../support/match-maker.ts';

const play = (rounds, substituted) => ({ rounds, decisions: rounds * 2, substituted, endedWithout: false });

/** How a match ended, its basis in schema 0018, and the gains that it gave then. */
const OLD_MATCHES = [
  [{ coins: [2], left: [OWL] }, { rules: 1 }, [105, -105]],
  [{ coins: [2], left: [OWL] }, { rules: 2, people: [play(12, 0), play(0, 24)] }, []],
  [{ coins: [2] }, { rules: 2, people: [play(5, 14), play(12, 0)] }, [0, -105]],
  [{ coins: [1], stopReason: 'moderator' }, { rules: 2, people: [play(12, 0), play(12, 0)] }, [0, -105]],
];

test('after the upgrade, a rebuild rates each match by the rules that counted it', async () => {
  const maker = await openMatchMaker();
  const matches = [];
  for (const [index, [how]] of OLD_MATCHES.entries())
    matches.push(await maker.end(await maker.begin([FOX, OWL], { serverId: `server${index}` }), how));

  await maker.store.write(async (db) => {
    await db.schema.alterTable('matches').dropColumn('basis').execute();
    await db.schema.alterTable('match_order').addColumn('rating_basis', 'text').execute();
    for (const [index, { id }] of matches.entries()) {
      const basis = JSON.stringify(OLD_MATCHES[index][1]);
      await sql`update match_order set rating_basis = ${basis} where match_id = ${id}`.execute(db);
    }
    await up(db);
  });

  await rebuildRecords(maker.store);
  expect(await Promise.all(matches.map((match) => maker.gains(match)))).toEqual(
    OLD_MATCHES.map(([, , gains]) => gains),
  );
});
