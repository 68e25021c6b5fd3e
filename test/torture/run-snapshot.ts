import { proposalsView } from '../../src/bot/features/runs/proposals-view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { CHECK_FOLLOWERS } from '../../src/matches/alerts/alerts.ts';
import { isOpen } from '../../src/matches/match.ts';
import { readMatch } from '../../src/matches/storage/columns.ts';
import { EVERY_PROCESS } from '../../src/platform/store/store.ts';
import { idsOn } from './channel.ts';
import { recordOf } from './match-record.ts';

const rowsOf = (db, table, column, value) =>
  db.selectFrom(table).selectAll().where(column, '=', value).execute();

/** A follower is left alone for an hour, so this does what that hour would. */
export const bringCallsForward = (store) =>
  store.write(async (db) => {
    await db.updateTable('alerts').set({ active_at: 0 }).where('alerted_at', '=', 0).execute();
    await db
      .updateTable('jobs')
      .set({ due_at: Date.now() })
      .where('type', '=', CHECK_FOLLOWERS.name)
      .execute();
    await store.signals.send(db, EVERY_PROCESS);
  });

/**
 * Each voter's stored vote, beside their last acknowledged cast and those that they sent after it. The next vote
 * overwrites it, so this is read after every kill.
 */
export async function readStandingVotes(store, groups) {
  const acknowledged = groups.flatMap(({ casts, voters }) =>
    voters.flatMap(({ id }) => {
      const cast = casts.findLast(({ userId, isAcknowledged }) => userId === id && isAcknowledged);
      return cast ? [{ cast, casts }] : [];
    }),
  );
  const standing = [];
  for (const { cast, casts } of acknowledged) {
    const { matchId, userId } = cast;
    const rows = await store.read((db) => rowsOf(db, 'votes', 'match_id', matchId));
    const later = casts
      .slice(casts.indexOf(cast) + 1)
      .filter((other) => other.userId === userId && other.matchId === matchId);
    standing.push({ cast, later, row: rows.find(({ user_id }) => user_id === userId) ?? null });
  }
  return standing;
}

async function runOf(db, standIn, match) {
  const plans = isOpen(match) && proposalsView(match, wordsFor('en-US'), false);
  return {
    ...(await recordOf(db, standIn, match)),
    isOpen: isOpen(match),
    plansButtons: plans ? idsOn(plans) : null,
    proposals: await rowsOf(db, 'proposals', 'match_id', match.id),
    alerts: await rowsOf(db, 'alerts', 'subject', match.id),
  };
}

async function channelOf(db, standIn, { server, channel, voters, follower, casts, joins, starts, follows }) {
  const runs = [];
  for (const row of await rowsOf(db, 'matches', 'guild_id', server.id))
    runs.push(await runOf(db, standIn, readMatch(row)));
  const signUps = [];
  for (const { id, state } of await rowsOf(db, 'run_sign_ups', 'guild_id', server.id)) {
    const entrants = await rowsOf(db, 'run_entrants', 'sign_up_id', id);
    signUps.push({ ...JSON.parse(state), entrants: entrants.map(({ user_id }) => user_id) });
  }
  const pingsOf = ({ id }) => standIn.notifications.filter(({ userId }) => userId === id);
  const chat = standIn.chatWith(follower);
  const isCall = ({ id }) => pingsOf(follower).some(({ messageId }) => messageId === id);
  return {
    id: channel.id,
    messages: standIn.messages(channel),
    runs,
    signUps,
    pings: voters.map((voter) => ({ userId: voter.id, count: pingsOf(voter).length })),
    followerCalls: chat ? standIn.messages(chat).filter(isCall) : [],
    casts,
    joins,
    starts,
    follows,
  };
}

export async function takeRunSnapshot({ store, standIn, runGroups, standingVotes }) {
  await bringCallsForward(store);
  const channels = [];
  for (const group of runGroups) channels.push(await store.read((db) => channelOf(db, standIn, group)));
  const standing = [...standingVotes, ...(await readStandingVotes(store, runGroups))];
  return { channels, standing, takenAt: Date.now() };
}
