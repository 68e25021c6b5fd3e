import { expect, test } from 'vitest';
import { boardView } from '../../src/app/match-views.ts';
import { historyView, pastMatchView } from '../../src/bot/features/records/history.ts';
import { boardScene } from '../../src/bot/messages/game/board-picture.ts';
import { endingOf } from '../../src/bot/messages/game/replay-text.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { resultOf } from '../../src/engine/result.ts';
import { actorOf } from '../../src/engine/turn.ts';
import { awaitedPerson, holderOf, isOpen, personIn } from '../../src/matches/match.ts';
import { botActionFor, playBotAction } from '../../src/matches/play/bot-actions.ts';
import { claimantOf, claimWin } from '../../src/matches/play/claim.ts';
import { steer } from '../../src/matches/play/cup-table.ts';
import { askToEnd, close } from '../../src/matches/play/end-match.ts';
import { comeBack, leave } from '../../src/matches/play/presence.ts';
import { seriesAfter } from '../../src/matches/play/series.ts';
import { takeTurn } from '../../src/matches/play/turns.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { winnersIn } from '../../src/render/board/scene.ts';
import { derivedRows, openMatchMaker } from '../support/match-maker.ts';
import { resultText } from './results.ts';

const MATCHES = 80;
const NAMES = ['Fox', 'Owl', 'Newt', 'Moth'];
const HABITS = [
  'stays',
  'stays',
  'stays',
  'leaves',
  'leaves',
  'dozes',
  'returns',
  'never-comes',
  'is-removed',
];
const words = wordsFor('en');

/** Plays a sprint through the real transitions, and counts for itself who made each decision. */
async function playWithMishaps(maker, seed) {
  const random = seededRandom(seed);
  const users = NAMES.slice(0, pick([2, 2, 3, 4], random)).map((name) => ({
    id: `${name}${seed}`,
    name,
    habit: pick(HABITS, random),
    from: 2 + random(10),
    own: 0,
    missed: 0,
  }));
  const mode = pick(['ffa', 'ffa', 'ffa', 'coop'], random);
  const [rulingRound, claims] = [random(6) === 0 ? 5 : null, random(2) === 0];
  let match = await maker.begin(users, {
    format: 'sprint',
    length: 'short',
    mode,
    serverId: `server${seed}`,
  });
  const change = async (decide) => {
    match = await maker.change(match.id, decide);
  };
  const move = ({ game }) => ({ action: chooseNormal(viewOf(game.position), random), isWeakened: false });

  while (isOpen(match)) {
    const { round } = match.game.position;
    const is = (user, presence) => personIn(match, user.id).presence === presence;
    const due = (habit) =>
      users.find((user) => user.habit === habit && round >= user.from && !is(user, 'left'));
    const isSilent = ({ habit, from }) =>
      habit === 'never-comes' ||
      (habit === 'dozes' && round >= from) ||
      (habit === 'returns' && round < from);
    const [leaver, removed, claimant] = [due('leaves'), due('is-removed'), claimantOf(match)];
    const returner = users.find((user) => is(user, 'away') && !isSilent(user));
    const actor = users.find(({ id }) => id === holderOf(match, actorOf(match.game.position))?.userId);

    if (round === rulingRound) await change((now, context) => askToEnd(now, 'moderator', true, context));
    else if (leaver) await change((now, context) => leave(now, leaver.id, context));
    else if (removed) {
      const ruling = { state: 'play', leavers: [removed.id], removed: [removed.id] };
      await change((now, context) => steer(now, ruling, context));
    } else if (returner) await change((now, context) => comeBack(now, returner.id, context));
    else if (match.status === 'paused') await change((now, context) => close(now, 'idle', context));
    else if (claims && claimant?.presence === 'here')
      await change((now, context) => claimWin(now, claimant.userId, context));
    else if (awaitedPerson(match) && !isSilent(actor)) {
      actor.own++;
      actor.rounds = new Set(actor.rounds).add(round);
      await change((now, context) => takeTurn(now, actor.id, now.version, move(now).action, context));
    } else {
      const choice = await botActionFor(match, { move });
      if (actor && choice.cause !== 'forced') actor.missed++;
      await change((now, context) => playBotAction(now, choice, context));
    }
  }
  return { match, users };
}

/** Who should have won, from the rules as the manual gives them. */
function rightfulWinners(match, users) {
  const here = users.filter(({ id }) => personIn(match, id).presence === 'here');
  if (match.stopReason === 'claimed') return here;
  const holders = (resultOf(match.game.position)?.winners ?? []).map((seat) => holderOf(match, seat)?.userId);
  return here.filter(({ id, own, missed }) => holders.includes(id) && own >= missed);
}

const namedIn = (text) => NAMES.filter((name) => text.includes(name));

/** The winners' names, as each place that tells or counts them has it. */
async function winnersEverywhere(maker, match, users) {
  const { records, archive } = maker;
  const who = async (holds) => {
    const verdicts = await Promise.all(users.map(holds));
    return users.filter((_, index) => verdicts[index]).map(({ name }) => name);
  };
  const history = async (userId) =>
    historyView(words, userId, await records.history(match.serverId, userId, 1)).content;
  const everywhere = {
    history: await who(async ({ id }) => /· won /.test(await history(id))),
    serversHistory: await who(async ({ name }) =>
      pastMatchView(words, 1, match, { userId: null, page: 1 }).content.includes(`🏆 ${name}`),
    ),
    stats: await who(async ({ id }) => {
      const { wins, computer_wins, coop_wins } = (await records.stats(match.serverId, id)).totals;
      return wins + computer_wins + coop_wins === 1;
    }),
    series: await who(({ id }) => seriesAfter(match).wins[personIn(match, id).colour] === 1),
    achievement: await who(async ({ id }) =>
      (await records.achievements(id)).some((name) => name === 'first-win' || name === 'team-player'),
    ),
  };
  // A team's headline names nobody.
  if (match.options.mode === 'coop') return everywhere;
  const scene = boardScene(words, match, -1);
  return {
    ...everywhere,
    headline: namedIn((await resultText(maker, match)).split('\n')[0]),
    board: namedIn(boardView(match, words, 'attached').content.split('\n')[0]),
    crown: namedIn((winnersIn(scene) ?? []).map((seat) => scene.seats[seat].name).join()),
    replay: namedIn(endingOf(words, (await archive.replay(match)).game)),
  };
}

test('whoever leaves, dozes, is removed or never comes, everything agrees on who won', async () => {
  const maker = await openMatchMaker();
  const seen = new Set();
  for (let seed = 1; seed <= MATCHES; seed++) {
    const { match, users } = await playWithMishaps(maker, seed);
    const winners = rightfulWinners(match, users);
    const isOpponent = (user) =>
      !winners.includes(user) && !personIn(match, user.id).wasRemoved && user.rounds?.size >= 4;
    // A walkover is told as a win, but counted nowhere.
    const isWalkover = match.stopReason === 'claimed' && !users.some(isOpponent);
    const winnersIn = (place) =>
      isWalkover && ['stats', 'series', 'achievement'].includes(place) ? [] : winners;
    for (const [place, names] of Object.entries(await winnersEverywhere(maker, match, users)))
      expect(names, `the ${place} of match ${seed}`).toEqual(winnersIn(place).map(({ name }) => name));

    const changes = await maker.records.ratingChanges(match.id);
    if (match.stopReason === 'moderator') expect(changes, `the ruling in match ${seed}`).toEqual([]);
    for (const user of users) {
      const { presence, wasRemoved } = personIn(match, user.id);
      const gain = changes.find(({ userId }) => userId === user.id)?.gain ?? 0;
      const about = `the rating of ${user.id}`;
      if (wasRemoved) expect(gain, about).toBe(0);
      if (winners.includes(user)) expect(gain, about).toBeGreaterThanOrEqual(0);
      if (presence !== 'here') expect(gain, about).toBeLessThanOrEqual(0);
      if (gain > 0) seen.add(`gain, ${match.stopReason ?? 'finished'}`);
    }

    seen.add(match.stopReason ?? 'finished');
    for (const seat of match.options.mode === 'ffa' ? (resultOf(match.game.position)?.winners ?? []) : []) {
      const holder = holderOf(match, seat);
      if (holder && !winners.some(({ id }) => id === holder.userId))
        seen.add(`won for somebody ${holder.wasRemoved ? 'removed' : holder.presence}`);
    }
  }
  expect([...seen].sort()).toEqual([
    'abandoned',
    'claimed',
    'finished',
    'gain, claimed',
    'gain, finished',
    'idle',
    'moderator',
    'won for somebody away',
    'won for somebody here',
    'won for somebody left',
    'won for somebody removed',
  ]);

  const counted = await derivedRows(maker.store);
  await rebuildRecords(maker.store);
  expect(await derivedRows(maker.store)).toEqual(counted);
});
