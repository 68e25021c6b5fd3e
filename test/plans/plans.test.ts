import { expect, test } from 'vitest';
import { planScreen } from '../../src/bot/features/play/plan/pad.ts';
import { fitsLine } from '../../src/bot/messages/phone-lines.ts';
import { smallPrint } from '../../src/bot/messages/view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction, parseAction } from '../../src/engine/action.ts';
import { dangerOfMove } from '../../src/engine/danger.ts';
import { ALARM_ROUND, play } from '../../src/engine/play.ts';
import { parsePosition } from '../../src/engine/position-text.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { actionsOfPawn, moversOf } from '../../src/engine/turn.ts';
import { awaitedPerson, isOpen } from '../../src/matches/match.ts';
import { matchSchema, planNewsSchema } from '../../src/matches/match-schema.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { botActionFor, playBotAction } from '../../src/matches/play/bot-actions.ts';
import { join, newLobby, start } from '../../src/matches/play/lobby.ts';
import { checksumOf, partFor, planMove, plannerOf } from '../../src/matches/play/planning.ts';
import { droppedPlanOf, movesFor, plannedActionOf, planOf } from '../../src/matches/play/plans.ts';
import { takeTurn } from '../../src/matches/play/turns.ts';
import { isRefusal } from '../../src/matches/refusal.ts';

const contextOf = (seed) => ({ now: 0, random: seededRandom(seed), computerDelayMs: 1000 });
const context = contextOf(1);

function started(people, options, at = context) {
  const [host, ...guests] = [...'abcd'].slice(0, people).map((userId) => ({ userId, name: userId }));
  const lobby = newLobby({ serverId: '1', channelId: '1' }, host, { ...DEFAULT_OPTIONS, ...options }, at);
  const full = guests.reduce((match, guest) => join(match, guest, null, at), lobby);
  return start(full, 'a', false, at);
}

/** Four people, called 1 to 4 by their seats, in a position in the referee's form. */
function tableAt(position) {
  const match = started(4, {});
  const floor = ['.....', '.....', '.....', '.....'];
  const parsed = parsePosition({ floor, pile: ['.....', '.....', '.....'], ...position });
  if (!parsed.ok) throw new Error(parsed.error);
  const seats = match.game.seats.map((seat, i) => ({ ...seat, userId: String(i + 1) }));
  const people = match.people.map((person, i) => ({ ...person, userId: String(i + 1) }));
  return { ...match, people, game: { ...match.game, seats, position: parsed.value } };
}

function plan(match, userId, action, intent = 'add') {
  const checksum = checksumOf(partFor(plannerOf(match, userId), action.pawn).position, action);
  return planMove(match, userId, { intent, checksum, action }, context);
}
const planned = (match, userId, ...texts) =>
  texts.reduce((now, text) => plan(now, userId, parseAction(text)), match);
const moved = (match, userId, text) => takeTurn(match, userId, match.version, parseAction(text), context);
const botPlayed = async (match) => playBotAction(match, await botActionFor(match, null), context);

const PAWNS = { 1: 'b2', 2: 'c2', 3: 'a0', 4: 'e1', W: 'e0' };

test.each([
  ['holds when nothing has changed for it', {}, '2:n', '1:w', null],
  ['is blocked when a pawn has stepped in the way', {}, '2:n', '1:ne', 'blocked'],
  ['lands elsewhere when the pawn to jump has gone', {}, '2:w', '1:s', 'elsewhere'],
  [
    'is blocked when that pawn stands before a hole',
    { floor: ['.....', '..o..', '.....', '.....'] },
    '2:n',
    '1:ne',
    'blocked',
  ],
  [
    'is dropped when its coin was stolen',
    { carrying: ['2'], pawns: { ...PAWNS, 1: 'b1', 2: 'c1' } },
    '2:s',
    '1:e',
    'lost-coin',
  ],
  [
    'meets a frog that is no longer covered',
    { floor: ['.....', '.....', '.>...', '.....'], pawns: { ...PAWNS, 1: 'b3' } },
    '2:n',
    '1:w',
    'frog',
  ],
])('a plan %s', (_, position, move, before, failure) => {
  const match = moved(planned(tableAt({ pawns: PAWNS, ...position }), '2', move), '1', before);
  expect(droppedPlanOf(match)?.why ?? null).toBe(failure);
  expect(plannedActionOf(match)).toEqual(failure ? null : parseAction(move));
  expect(match.timer).toMatchObject(failure ? { kind: 'decide' } : { kind: 'act', at: 0 });
});

test('a plan for the next round is dropped if the pawn has fallen meanwhile', () => {
  const position = {
    floor: ['.....', '.....', '.o...', '.....'],
    alarm: true,
    rolled: 1,
    pushes: 1,
    roller: 2,
  };
  const match = moved(planned(tableAt({ pawns: PAWNS, ...position }), '1', '1:w'), '2', 'push:.....');
  expect(droppedPlanOf(match).why).toBe('fell');
});

test.each([
  ['b3', '⚠️ can still change. The floor slides first.', { rolled: 1, pushes: 1, roller: 2 }],
  ['b3', '⚠️ can still change. The floor may slide first.', { toMove: ['4'] }],
  ['e3', 'Plan for next round. The floor may slide first.', { toMove: ['4'] }],
  [
    'b3',
    '⚠️ can still change. The floor may slide first.',
    { toMove: ['4'], alarm: false, round: ALARM_ROUND },
  ],
  ['b3', '⚠️ Unsafe if the floor slides (5 in 6 chance).', { toMove: ['2', '3', '4'] }, '4'],
])('a plan from %s is told "%s"', (cell, line, state, userId = '1') => {
  const floor = ['.....', 'o....', '.....', '.....'];
  const pawns = { 1: 'a0', 2: 'b0', 3: 'c0', 4: 'd0', W: 'e0', [userId]: cell };
  const planner = plannerOf(tableAt({ floor, pawns, alarm: true, ...state }), userId);
  expect(planScreen(wordsFor('en'), planner).line).toBe(line);
  expect(fitsLine(smallPrint(planScreen(wordsFor('hu'), planner).line), { words: wordsFor('hu') })).toBe(
    true,
  );
});

test("the hindmost player's two moves are played in the order planned", async () => {
  let match = tableAt({ pawns: { ...PAWNS, 2: 'c0', 3: 'a1' } });
  match = moved(planned(match, '2', 'W:w', '2:e'), '1', '1:n');
  match = await botPlayed(await botPlayed(match));
  expect(match.game.recent.slice(-2).map(({ action, cause }) => `${action} ${cause}`)).toEqual([
    'W:w plan',
    '2:e plan',
  ]);
  expect([awaitedPerson(match).userId, planOf(match.game, 1)]).toEqual(['3', []]);
});

test("the wizard's move is left out when he has gone to somebody else", async () => {
  const before = tableAt({
    pawns: { 1: 'a1', 2: 'c2', 3: 'a3', 4: 'e1', W: 'c0' },
    hindmost: '1',
    toMove: ['4'],
  });
  const wizardFirst = planned(before, '1', 'W:n');
  expect(droppedPlanOf(moved(wizardFirst, '4', '4:s')).why).toBe('not-yours');
  const played = await botPlayed(moved(planned(wizardFirst, '1', '1:n'), '4', '4:s'));
  expect([played.game.recent.at(-1).action, planOf(played.game, 0)]).toEqual(['1:n', []]);
});

test('a tap on a pad whose move has changed since plans nothing', () => {
  const before = tableAt({ pawns: { ...PAWNS, 3: 'c4', 2: 'a0' } });
  const action = parseAction('3:s');
  const choice = { action, intent: 'add', checksum: checksumOf(plannerOf(before, '3').turn, action) };
  expect(planMove(moved(before, '1', '1:ne'), '3', choice, context)).toBe('plan-outdated');
  expect(planOf(planMove(moved(before, '1', '1:w'), '3', choice, context).game, 2)).toHaveLength(1);
});

const choicesOf = (match, seat) =>
  planOf(match.game, seat).flatMap(({ action, second }) => (second ? [action, second.action] : [action]));

test('a further tap is the second choice, a doubled tap changes nothing, and a choice can be taken back', () => {
  const match = planned(tableAt({ pawns: PAWNS }), '2', '2:n', '2:n', '2:e', '2:ne', '2:ne', '2:n');
  expect(choicesOf(match, 1)).toEqual(['2:n', '2:ne']);
  const withoutFirst = plan(match, '2', parseAction('2:n'), 'remove');
  expect(choicesOf(withoutFirst, 1)).toEqual(['2:ne']);
  expect(plan(withoutFirst, '2', parseAction('2:n'), 'remove')).toBe('plan-outdated');
});

test('the second choice is played only when the first fails, and its player can learn why until they plan again', async () => {
  const before = planned(tableAt({ pawns: PAWNS }), '2', '2:n', '2:ne');
  const held = await botPlayed(moved(before, '1', '1:w'));
  expect([held.game.recent.at(-1).action, held.game.planNews[1]]).toEqual(['2:n', undefined]);

  const blocked = await botPlayed(moved(before, '1', '1:ne'));
  expect(blocked.game.recent.at(-1)).toMatchObject({ action: '2:ne', cause: 'plan' });
  const stored = matchSchema.parse(blocked);
  expect(stored.game.planNews[1]).toEqual({ why: 'blocked', pawn: 0, cell: 17, isSecondPlayed: true });
  expect(planned(stored, '2', '2:n').game.planNews[1]).toBeUndefined();
});

test('a plan to stay is dropped once the pawn can move', () => {
  const stuck = tableAt({
    pawns: { 1: 'b1', 2: 'a0', 3: 'b0', 4: 'c0', W: 'a1' },
    floor: ['.....', '.....', '.....', 'o.o..'],
  });
  expect(droppedPlanOf(moved(planned(stuck, '2', '2:stay'), '1', '1:n')).why).toBe('can-move');
});

const SLIDING = { pawns: PAWNS, alarm: true, round: 9 };

test('a move that was shown as unsafe is played, but not one that has become so', () => {
  const shown = tableAt({ ...SLIDING, floor: ['.....', '..o..', '.....', '.....'] });
  expect(plannedActionOf(moved(planned(shown, '2', '2:n'), '1', '1:w'))).toEqual(parseAction('2:n'));

  const sliding = {
    ...SLIDING,
    floor: ['.o...', '.....', '.....', '.....'],
    rolled: 1,
    pushes: 1,
    roller: 2,
  };
  const slid = moved(planned(tableAt(sliding), '1', '1:n'), '2', 'push:.....');
  expect(droppedPlanOf(slid)).toEqual({ why: 'unsafe', pawn: 0, cell: 16 });
});

test('a plan from before there were warnings is played if it is safe, and otherwise costs no turn', async () => {
  const before = tableAt({ ...SLIDING, floor: ['.....', '..o..', '.....', '.....'] });
  function asStoredThen(text) {
    const due = moved(planned(before, '2', text), '1', '1:w');
    const plans = { 1: planOf(due.game, 1).map(({ action, outcome }) => ({ action, outcome })) };
    return matchSchema.parse({ ...due, game: { ...due.game, plans } });
  }
  expect((await botPlayed(asStoredThen('2:ne'))).game.recent.at(-1).action).toBe('2:ne');
  const unsafe = asStoredThen('2:n');
  const asked = playBotAction(unsafe, { action: parseAction('2:s'), cause: 'timeout' }, context);
  expect([asked.game, asked.timer.kind]).toEqual([unsafe.game, 'decide']);
});

const brief = (events) => events.filter((event) => 'pawn' in event).map(({ hops, ...event }) => event);
const isUnsafe = (position, { pawn, direction = 'stay' }) => dangerOfMove(position, pawn, direction) !== null;

/** For each reason, what the engine must say. `since` are the events after the move was planned in `shown`. */
function truthsOf({ shown, action, since }, now, { pawn, cell }) {
  const [then, tried] = [play(shown, action), play(now, action)];
  const happened = (type) => since.some((event) => event.type === type && event.pawn === pawn);
  const isDisplaced = now.pawns[pawn] !== shown.pawns[pawn];
  const isStruck = ({ events }) => events.some((event) => 'frog' in event);
  return {
    fell: isDisplaced && happened('fell'),
    eaten: isDisplaced && happened('eaten'),
    warded: isDisplaced && happened('warded'),
    swapped: isDisplaced && pawn === 4 && since.some(({ by }) => by === 'swap'),
    moved: isDisplaced && pawn === 4 && happened('moved'),
    'not-yours': tried.reason === 'out-of-turn',
    'lost-coin': shown.carrying[pawn] && !now.carrying[pawn],
    blocked: pawn !== action.pawn && now.pawns[pawn] === cell && then.events[0].to === cell,
    hole: tried.reason === 'hole',
    barred: ['edge', 'two-pawns', 'facing-frog', 'tongue'].includes(tried.reason),
    'can-move': tried.reason === 'must-move',
    elsewhere: tried.ok && tried.events[0].to !== cell,
    frog: tried.ok && isStruck(tried) && !isStruck(then),
    changed: tried.ok && JSON.stringify(brief(tried.events)) !== JSON.stringify(brief(then.events)),
    unsafe: isUnsafe(now, action) && (!isUnsafe(shown, action) || now.floor !== shown.floor),
  };
}

test('in random games every planned move does what was shown, and every reason given is true', async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 16; seed++) {
    const at = contextOf(seed);
    const choose = ({ game }) => chooseNormal(viewOf(game.position), at.random);
    let match = started(seed % 2 ? 4 : 2, { mode: seed % 3 ? 'ffa' : 'coop', length: 'short' }, at);
    /** By user and action. */
    const taps = new Map();
    while (isOpen(match)) {
      const { userId } = pick(match.people, at.random);
      const planner = plannerOf(match, userId);
      if (!isRefusal(planner) && !planner.isToMove && planner.plan.length === 0) {
        const pawns = [0, 1, 2].map(() => pick(moversOf(planner.turn), at.random));
        for (const pawn of pawns) {
          const { position } = partFor(plannerOf(match, userId), pawn);
          const action = pick(actionsOfPawn(position, pawn), at.random);
          match = plan(match, userId, action);
          taps.set(`${userId} ${makeAction(action)}`, { shown: position, action, since: [] });
        }
      }
      const { game, version } = match;
      const person = awaitedPerson(match);
      const dropped = droppedPlanOf(match);
      match = person
        ? takeTurn(match, person.userId, version, choose(match), at)
        : playBotAction(match, await botActionFor(match, null), at);
      const logged = match.game.recent.filter((one) => one.version > version);
      const [{ seat, cause, action, events }] = logged;
      const tapOf = (text) => taps.get(`${game.seats[seat].userId} ${text}`);

      const news = match.game.planNews?.[seat];
      const failure = dropped ?? (news !== game.planNews?.[seat] && news);
      if (failure) {
        const [first] = movesFor(game.position, planOf(game, seat));
        expect(truthsOf(tapOf(first.action), game.position, failure)).toMatchObject({ [failure.why]: true });
        seen.add(failure.why).add(failure.isSecondPlayed ? 'second' : 'dropped');
      }
      if (cause === 'plan') {
        const tap = tapOf(action);
        expect(brief(events)).toEqual(brief(play(tap.shown, tap.action).events));
        expect(truthsOf(tap, game.position, { pawn: tap.action.pawn }).unsafe).toBe(false);
      }
      for (const { since } of taps.values()) since.push(...logged.flatMap((one) => one.events));
    }
  }
  const reasons = planNewsSchema.shape.why.options.filter((why) => why !== 'can-move');
  expect(seen).toEqual(new Set(['second', 'dropped', ...reasons]));
});
