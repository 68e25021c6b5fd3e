import { legalActions } from '../../src/engine/turn.ts';
import { personToAct } from '../../src/matches/match.ts';
import { voidGame } from '../../src/matches/play/end-match.ts';
import { mayBeVoid } from '../../src/matches/play/first-moves.ts';
import { act } from '../../src/matches/play/turns.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import { openMatchMaker } from '../support/match-maker.ts';

/** The ranked queue on a real database, without Discord. Its jobs run only after `startJobs`, and no match's timer does. */
export async function openQueue(database = undefined, log = undefined, seed = 1) {
  const maker = await openMatchMaker(database, { log, seed });
  const { ranked, clock, records, matches, store } = maker;
  const ended = [];
  ranked.onPlaceEnded(async (place, why) => ended.push(`${place.messageId} ${why}`));
  let taps = 0;

  const seeker = ({ id, name }, changes = {}) => ({
    user: { userId: id, name },
    place: { serverId: '77', channelId: `channel-${id}` },
    language: 'en',
    token: { route: `/webhooks/1/${id}-${++taps}/messages/@original`, expiresAt: clock.now() + 14 * MINUTE },
    messageId: `message-${id}`,
    ...changes,
  });

  const queue = {
    ...maker,
    maker,
    ended,
    seeker,
    rows: (table) => store.read((db) => db.selectFrom(table).selectAll().execute()),
    async name(users, isShared = true) {
      for (const { id } of users) await records.sharedNames.setShared(id, isShared);
    },
    join: (user, changes = {}) => ranked.join(seeker(user, changes)),
    status: async ({ id }) => (await ranked.statusOf(id)).type,
    async gameOf({ id }) {
      const status = await ranked.statusOf(id);
      return status.type === 'playing' ? matches.find(status.matchId) : null;
    },
    /** Moves the clock, and waits for the jobs. */
    async pass(ms) {
      clock.advance(ms);
      await maker.jobs.work.whenIdle();
    },
    /** Queues them, and runs a round once every gap is in range. */
    async pair(...users) {
      for (const user of users) await queue.join(user);
      clock.advance(20_000);
      await ranked.rounds.run();
      return queue.gameOf(users[0]);
    },
    async againstComputer(user) {
      await ranked.playComputer(seeker(user));
      return queue.gameOf(user);
    },
    move: ({ id }) =>
      maker.change(id, (match, context) =>
        act(match, legalActions(match.game.position)[0], personToAct(match) ? 'person' : 'computer', context),
      ),
    async begin(match) {
      while (mayBeVoid(await queue.move(match)));
    },
    async finish(match) {
      await queue.begin(match);
      return maker.end(match, { coins: [1], logged: 0 });
    },
    miss: ({ id }, user) => maker.change(id, (match, context) => voidGame(match, user?.id ?? null, context)),
  };
  return queue;
}

export const seatsIn = (match) => match.game.seats.map(({ userId }) => userId);
