import { isDeepStrictEqual } from 'node:util';
import { SECOND } from '../../src/platform/clock.ts';
import { idsOn, isPlans, isRunBoard, visibleParts } from './channel.ts';
import { VOTE_SECONDS } from './run-group.ts';

/** Those who voted in so many ballots before count towards a majority. */
const RECENT_BALLOTS = 3;

export const runsOf = ({ runs }) => runs.channels.flatMap((channel) => channel.runs);
const isChoice = ({ action }) => !action.startsWith('roll:');
const versionAt = ({ log }, ply) => 1 + log.slice(0, ply).filter(isChoice).length;

/** A post that crossed a move is stored without it, so a plan is known by its author and its end. */
const isStoredAs = (run, post, row) =>
  post.kind === 'post' &&
  post.userId === row.user_id &&
  post.version + post.actions.length === versionAt(run, row.first_ply) + row.moves;

function* votesStand(snapshot) {
  for (const { cast, later, row } of snapshot.runs.standing) {
    const run = runsOf(snapshot).find(({ id }) => id === cast.matchId);
    const isStored = (one) => {
      if (one.kind === 'back') return row.proposal === one.number;
      if (one.kind === 'arrow')
        return row.action === one.actions[0] && versionAt(run, row.ply) === one.version;
      const plan = run.proposals.find(({ number }) => number === row.proposal);
      // A later post may have merged with somebody else's.
      return plan && (one !== cast || isStoredAs(run, one, plan));
    };
    const wasLate = later.length > 0 && row?.action === null;
    if (!run || !row || !(wasLate || [cast, ...later].some(isStored)))
      yield `${JSON.stringify(cast)} was acknowledged, but the stored vote was ${JSON.stringify(row)}`;
  }
}

function* plansAreStored({ runs }) {
  for (const { runs: all, casts } of runs.channels) {
    for (const run of all) {
      const posts = casts.filter(({ matchId, kind }) => matchId === run.id && kind === 'post');
      for (const post of posts.filter(({ isAcknowledged }) => isAcknowledged))
        if (!run.proposals.some((row) => isStoredAs(run, post, row)))
          yield `${run.id}: the plan ${post.actions} was acknowledged, but is not stored`;
      for (const row of run.proposals) {
        const lines = posts.filter((post) => isStoredAs(run, post, row));
        const copies = run.proposals.filter((other) => lines.some((post) => isStoredAs(run, post, other)));
        if (lines.length === 0 || copies.length > new Set(lines.map(({ actions }) => `${actions}`)).size)
          yield `${run.id}: plan ${row.number} is stored more often than it was posted`;
      }
    }
  }
}

function* majorities({ runs }) {
  for (const channel of runs.channels) {
    for (const run of channel.runs) {
      const casts = channel.casts.filter(({ matchId }) => matchId === run.id);
      const linesOf = (cast) => {
        if (cast.kind !== 'back') return [cast];
        const row = run.proposals.find(({ number }) => number === cast.number);
        return row ? casts.filter((post) => isStoredAs(run, post, row)) : [];
      };
      const people = (some) => new Set(some.map(({ userId }) => userId)).size;
      for (const [i, { action, cause }] of run.log.filter(isChoice).entries()) {
        if (cause !== 'vote') continue;
        const version = i + 1;
        const inFavour = people(
          casts.filter((cast) =>
            linesOf(cast).some((line) => line.actions[version - line.version] === action),
          ),
        );
        const before = casts.filter((cast) => cast.isAcknowledged && cast.version < version);
        const recent = people(before.filter((cast) => cast.version >= version - RECENT_BALLOTS));
        const closedBy = casts.find((cast) => cast.version > version)?.at ?? runs.takenAt;
        // At its deadline a ballot goes to those who came.
        const mayHaveRunOut = closedBy - (before.at(-1)?.at ?? 0) >= VOTE_SECONDS * SECOND;
        if (inFavour * 2 <= (mayHaveRunOut ? 0 : recent))
          yield `${run.id} version ${version}: ${action} was played for ${inFavour} of ${recent} voters`;
      }
    }
  }
}

function* oneOfEachMessage({ runs }) {
  for (const { id, messages, runs: all, signUps } of runs.channels) {
    const open = all.find(({ isOpen }) => isOpen);
    const [boards, plans] = [messages.filter(isRunBoard), messages.filter(isPlans)];
    if (boards.length !== Number(Boolean(open))) yield `channel ${id} has ${boards.length} boards of a run`;
    if (plans.length !== Number(Boolean(open?.plansButtons)))
      yield `channel ${id} has ${plans.length} messages with plans`;
    else if (plans[0] && !isDeepStrictEqual(idsOn(plans[0]), open.plansButtons))
      yield `${open.id}: its plans are out of date`;
    else if (plans[0] && messages.indexOf(plans[0]) < messages.indexOf(boards[0]))
      yield `${open.id}: its plans are above its board`;
    for (const run of all) {
      const shown = messages.find((message) => message.id === run.board.id);
      if (!shown || !isDeepStrictEqual(visibleParts(shown), visibleParts(run.board)) || !run.isSettled)
        yield `${run.id}: the run's board is missing or behind`;
    }
    // A run leaves its board, its call and its result.
    const due = signUps.length + all.length * 3 - Number(Boolean(open)) + plans.length;
    if (messages.length !== due)
      yield `channel ${id} has ${messages.length} messages, not ${due}: ${JSON.stringify(messages.map(({ content }) => content.slice(0, 40)))}`;
  }
}

function* signUpsAreCalled({ runs }) {
  for (const { id, signUps, joins, starts, pings, runs: all } of runs.channels) {
    const find = (wanted) => signUps.find((signUp) => signUp.id === wanted);
    for (const join of joins)
      if (!find(join.id)?.entrants.includes(join.userId)) yield `sign-up ${join.id} has lost ${join.userId}`;
    for (const start of starts) if (!find(start)?.matchId) yield `sign-up ${start} has not started`;
    const started = signUps.filter(({ matchId }) => matchId).length;
    if (all.length !== started) yield `channel ${id} has ${all.length} runs from ${started} sign-ups`;
    for (const { userId, count } of pings)
      if (count !== started) yield `${userId} was called ${count} times to ${started} runs`;
  }
}

/** A person gets one call a day, however many runs they follow. */
function* followersAreCalled({ runs }) {
  for (const { id, follows, followerCalls, runs: all } of runs.channels) {
    const followed = all.filter((run) => run.isOpen && follows.includes(run.id));
    for (const run of followed)
      if (run.alerts[0]?.state !== 'on') yield `${run.id}: it has lost its follower`;
    const { length } = followerCalls;
    if (length > 1 || (followed.length > 0 && length === 0))
      yield `channel ${id}: its follower was called ${length} times`;
  }
}

export const RUN_CHECKS = {
  'every acknowledged vote and backing was stored at the next start': votesStand,
  'every acknowledged plan is stored once': plansAreStored,
  "every move of a run had its voters' majority": majorities,
  'every run has one board, and one message with its plans': oneOfEachMessage,
  'every sign-up keeps its entrants, starts one run and calls them once': signUpsAreCalled,
  'every follower is called once': followersAreCalled,
};
