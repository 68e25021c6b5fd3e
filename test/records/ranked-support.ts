import { randomUUID } from 'node:crypto';
import { resign } from '../../src/matches/play/resign.ts';
import { ensureServer } from '../../src/platform/store/queries/servers.ts';
import { insertMember } from '../../src/records/ranked/queries/members.ts';
import { findRating, writeRating } from '../../src/records/ranked/queries/ratings.ts';
import { insertResult } from '../../src/records/ranked/queries/results.ts';
import { RANKED_SETTLED_AFTER } from '../../src/records/ranked/rating.ts';
import { newRatingRow, withGame } from '../../src/records/ranked/rating-row.ts';

/** Gives somebody a past of draws against a computer, which leaves their rating near its. With `name` null, under an alias. */
export async function plantRating({ store, clock, records }, user, points, options = {}) {
  const { games = RANKED_SETTLED_AFTER, serverId = null, name = user.name, at = clock.now() } = options;
  await records.sharedNames.setShared(user.id, name !== null);
  await store.write(async (db) => {
    let row = await findRating(db, user.id);
    const replaced = row;
    for (let number = 0; number < games; number++) {
      const game = {
        user_id: user.id,
        match_id: randomUUID(),
        seat: 0,
        ended_at: at,
        result: 'drew',
        opponent_key: null,
        opponent_mu: points / 40,
        opponent_sigma: 0,
        guard: null,
      };
      const next = withGame(row ?? newRatingRow(game), game);
      await insertResult(db, next.result);
      row = next.row;
    }
    if (serverId) await ensureServer(db, serverId).then(() => insertMember(db, serverId, user.id));
    await writeRating(db, { ...row, name: name ?? '' }, replaced);
  });
}

/** Both make their first move, and then the loser resigns. */
export async function resignedBy(queue, match, loser) {
  await queue.begin(match);
  return queue.maker.change(match.id, (now, context) => resign(now, loser.id, context));
}
