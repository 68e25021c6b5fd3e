import { expect, test } from 'vitest';
import { resultOf } from '../../src/engine/result.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { awaitedPerson } from '../../src/matches/match.ts';
import { botActionFor, playBotAction } from '../../src/matches/play/bot-actions.ts';
import { act } from '../../src/matches/play/turns.ts';
import { ACHIEVEMENTS, achievementsIn, achievementsOfVoter } from '../../src/records/achievements/rules.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { positionOf } from '../engine/drawing.ts';
import { derivedRows, FOX, MOTH, NEWT, OWL, openMatchMaker } from '../support/match-maker.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { resultText } from './results.ts';

const BOARD = '. . . . .\n. . . . .\n. . . . .\n1 2 3 4 W';
const pile = Array(5).fill('.....');
const LOST = positionOf(BOARD, { round: 20, pile, banked: { 2: 2 } });
const WON = positionOf(BOARD, { round: 20, pile, banked: { 1: 2 } });
const TEAM_WON = { ...WON, rules: { ...WON.rules, mode: 'coop' }, banked: [1, 1, 1, 1, 1] };
const ME = { userId: 'me' };
const computers = (computer) => [ME, ...Array(3).fill({ userId: null, computer })];

const own = (...events) => ({ seat: 0, cause: 'person', events: events.map((one) => ({ pawn: 0, ...one })) });
const theirs = (...events) => ({ seat: 1, cause: 'computer', events });
const hop = (cells) => own({ type: 'moved', hops: Array(cells).fill(0) });
const STEAL = own({ type: 'stole', victim: 1 });
const ROBBED = theirs({ type: 'stole', pawn: 1, victim: 0 });
const SUN = own({ type: 'sunstone' });
function earned({ log = [hop(0)], end = LOST, voter, ...game }) {
  if (voter) return achievementsOfVoter({ won: true, isHeistOfWeek: false, backers: [], ...voter });
  const winners = resultOf(end)?.winners.includes(0) ? ['me'] : [];
  const seats = computers('easy');
  return achievementsIn({ end, seats, winners, opponents: ['me'], isWhole: true, log, ...game }, 'me');
}

/** For each: a game that earns it, and the nearest that does not. */
const CASES = {
  'first-coin': [
    { log: [own({ type: 'banked' })] },
    { log: [{ ...own({ type: 'banked' }), cause: 'timeout' }] },
  ],
  'first-win': [{ end: WON }, { end: WON, winners: [] }],
  'team-player': [{ end: TEAM_WON }, { end: TEAM_WON, isWhole: false }],
  pickpocket: [{ log: [STEAL] }, { log: [ROBBED] }],
  'hat-trick': [{ log: [STEAL, STEAL, STEAL] }, { log: [STEAL, STEAL] }],
  payback: [{ log: [ROBBED, STEAL] }, { log: [STEAL, ROBBED] }],
  'doorstep-robbery': [
    { log: [own({ type: 'stole', victim: 1 }, { type: 'banked' })] },
    { log: [STEAL, own({ type: 'banked' })] },
  ],
  'double-hop': [{ log: [hop(2)] }, { log: [hop(1), hop(1)] }],
  'triple-hop': [{ log: [hop(3)] }, { log: [hop(2)] }],
  'sun-shield': [
    { log: [SUN, theirs({ type: 'warded', pawn: 0 })] },
    { log: [SUN, theirs({ type: 'warded', pawn: 1 })] },
  ],
  'toll-paid': [{ log: [own({ type: 'paid' })] }, { log: [theirs({ type: 'paid', pawn: 1 })] }],
  sunbather: [{ log: Array(6).fill(SUN) }, { log: Array(5).fill(SUN) }],
  lifeline: [{ end: WON, log: [own({ type: 'rescued' })] }, { log: [own({ type: 'rescued' })] }],
  untouched: [{ end: WON }, { end: WON, log: [own({ type: 'fell' })] }],
  comeback: [{ end: WON, log: [hop(0), ROBBED] }, { end: WON }],
  lightning: [{ end: { ...WON, round: 16 } }, { end: { ...WON, round: 17 } }],
  apprentice: [{ log: [own({ type: 'banked', pawn: 4 })] }, { log: [own({ type: 'banked' })] }],
  'close-shave': [
    { end: { ...TEAM_WON, pile: pile.slice(3) } },
    { end: { ...TEAM_WON, pile: pile.slice(2) } },
  ],
  'deep-diver': [{ end: { ...WON, floor: Array(12).fill(WON.floor[0]) } }, { end: WON }],
  'full-table': [
    { end: WON, opponents: ['me', 'a', 'b', 'c'] },
    { end: WON, opponents: ['me', 'a', 'b'] },
  ],
  'giant-slayer': [
    { end: WON, seats: computers('hard') },
    { end: WON, seats: computers('normal') },
  ],
  grandmaster: [
    { end: WON, seats: computers('master') },
    { end: WON, seats: computers('hard') },
  ],
  'crew-member': [{ voter: {} }, { voter: { won: false } }],
  planner: [{ voter: { won: false, backers: [1] } }, { voter: {} }],
  safecracker: [{ voter: { isHeistOfWeek: true } }, { voter: { isHeistOfWeek: true, won: false } }],
  mastermind: [{ voter: { backers: [2, 2, 2] } }, { voter: { backers: [2, 2, 1] } }],
};

test.each(ACHIEVEMENTS)('%s is earned, but not by a near miss', (name) => {
  const [hit, miss] = CASES[name];
  expect(earned(hit)).toContain(name);
  expect(earned(miss)).not.toContain(name);
});

test('one is announced with the match that first earned it, and with no later one', async () => {
  const maker = await openMatchMaker();
  const announced = [];
  for (let i = 0; i < 4; i++) {
    const match = await maker.playOut([FOX, OWL]);
    maker.clock.advance(1);
    announced.push(...(await maker.records.achievements(FOX.id, match.id)));
    if (i === 0) expect(await resultText(maker, match)).toContain('🎖️');
  }
  expect(announced).toContain('first-coin');
  expect(announced.sort()).toEqual((await maker.records.achievements(FOX.id)).sort());
});

test('a rebuild gives the rows that play gave', async () => {
  const maker = await openMatchMaker();
  for (let i = 0; i < 12; i++) {
    await maker.playOut([FOX, OWL], { format: 'sprint', mode: i % 4 ? 'ffa' : 'coop' });
    maker.clock.advance(1);
  }
  const { achievements } = await derivedRows(maker.store);
  expect(achievements.length).toBeGreaterThan(8);
  await maker.store.write((db) => db.deleteFrom('achievements').execute());
  await rebuildRecords(maker.store);
  expect((await derivedRows(maker.store)).achievements).toEqual(achievements);
});

test('those from the ladder survive a rebuild, and stats show them', async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  await fox.win('first-coin');
  await rebuildRecords(world.store);
  expect(await world.services.records.achievements(world.fox.id)).toContain('first-win');
  const list = await fox.tap(await fox.command('stats'), 'achievements');
  expect(list.content).toContain('✅ **First win**');
});

test('a full table takes three people who really played', async () => {
  const maker = await openMatchMaker();
  const isEarned = async (how) => {
    const match = await maker.end(await maker.begin([FOX, OWL, NEWT, MOTH]), { coins: [2], ...how });
    return (await maker.records.achievements(FOX.id, match.id)).includes('full-table');
  };
  expect(await isEarned({ left: [MOTH], played: { moth: 0 } })).toBe(false);
  expect(await isEarned({})).toBe(true);
});

test('nothing is earned against a master that a busy bot cut short, and the result says why', async () => {
  const maker = await openMatchMaker();
  async function beatMaster(isWeakened) {
    let match = await maker.begin([FOX], { computers: 'master', seats: 2 });
    const move = ({ game }) => ({ action: legalActions(game.position)[0], isWeakened });
    while (match.game.position.round < 3) {
      const choice = await botActionFor(match, { move });
      match = await maker.change(match.id, (now, context) =>
        awaitedPerson(now) ? act(now, choice.action, 'person', context) : playBotAction(now, choice, context),
      );
    }
    match = await maker.end(match, { coins: [2], logged: 0 });
    return { earned: await maker.records.achievements(FOX.id), text: await resultText(maker, match) };
  }
  const weakened = await beatMaster(true);
  expect(weakened.earned.filter((name) => name === 'grandmaster' || name === 'giant-slayer')).toEqual([]);
  expect(weakened.text).toContain('played below full strength');
  const fair = await beatMaster(false);
  expect(fair.earned).toContain('grandmaster');
  expect(fair.text).not.toContain('full strength');
});
