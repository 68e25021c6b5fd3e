import { parseAction } from '../../src/engine/action.ts';
import { parseCell } from '../../src/engine/cell.ts';
import { COLOURS } from '../../src/engine/colours.ts';
import { eventsOf, lineOf } from '../../src/engine/line.ts';
import { playLegal } from '../../src/engine/play.ts';
import { parsePosition } from '../../src/engine/position-text.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { resultOf } from '../../src/engine/result.ts';
import { newGame } from '../../src/engine/setup.ts';
import { legalActions, moversOf } from '../../src/engine/turn.ts';

const NAMES = ['Fox', 'Owl', 'Newt', 'Moth'];

export function sceneOf(position, events = [], { names = NAMES, words = {}, mover = undefined } = {}) {
  const result = resultOf(position);
  return {
    position,
    events,
    seats: COLOURS.slice(0, position.rules.seats).map((colour, seat) => ({
      colour,
      name: names[seat],
      fallbackName: `Seat ${seat + 1}`,
      computer: seat === 3,
    })),
    mover: mover ?? (result ? null : (moversOf(position)[0] ?? null)),
    words: {
      round: `Round ${position.round}`,
      strips: 'strips',
      stripsLeft: 'strips left',
      floor: position.alarm ? 'Push' : 'Floor is still',
      pushChance: position.alarm ? '5 in 6' : null,
      outcome: result && (result.winners.length > 0 ? 'Red wins!' : 'The dungeon keeps its gold'),
      ...words,
    },
  };
}

const FLOOR = ['.s.o^', 'o.>..', '..os.', 'v...o', '.o<.s', 's..oo', '.^o..'];
const PILE = ['so>o./^o.o.', ...Array(22).fill('..o..')];

/** The scene after playing `actions` from a written position. Pawns are written as five cells, with a dash for one that has finished. */
export function sceneFrom({ pawns, ...fields }, actions = [], options = {}) {
  const cells = pawns.split(' ').map((cell) => (cell === '-' ? null : cell));
  const parsed = parsePosition({
    floor: FLOOR,
    pile: PILE,
    round: 12,
    alarm: true,
    pawns: { 1: cells[0], 2: cells[1], 3: cells[2], 4: cells[3], W: cells[4] },
    ...fields,
  });
  if (!parsed.ok) throw new Error(parsed.error);
  let position = parsed.value;
  const events = [];
  for (const action of actions) {
    const outcome = playLegal(position, parseAction(action));
    position = outcome.position;
    events.push(...outcome.events);
  }
  return sceneOf(position, events, options);
}

/** Every position of a game of random actions. */
export function* randomGameScenes(houseRules, seed) {
  const random = seededRandom(seed);
  let outcome = { position: newGame(houseRules, random), events: [] };
  for (;;) {
    yield sceneOf(outcome.position, outcome.events);
    if (resultOf(outcome.position)) return;
    outcome = playLegal(outcome.position, pick(legalActions(outcome.position), random));
  }
}

/** Every `stride`th position of such a game, and its last. Neighbouring positions look almost the same. */
export const sampledScenes = (houseRules, seed, stride) =>
  [...randomGameScenes(houseRules, seed)].filter(
    (_, ply, all) => ply % stride === 0 || ply === all.length - 1,
  );

const COINS = ['a8', 'b8', 'd8', 'e8', 'a7', 'c7', 'd7'];
export const PUSHING = { pawns: 'c5 b6 d4 b3 e2', coins: COINS, rolled: 2, pushes: 2 };

const ADVISED = { pawns: 'c3 e6 a6 e7 d5', coins: COINS };
const hinted = (fields, action) => ({ ...sceneFrom(fields), hint: parseAction(action) });

function tried(fields, actions, mover = null) {
  const line = lineOf(
    sceneFrom({ mode: 'coop', recycle: false, ...fields }).position,
    actions.map(parseAction),
  );
  if (line.steps.length < actions.length) throw new Error(`${actions[line.steps.length]} is illegal`);
  return {
    ...sceneOf(line.end, eventsOf(line), {
      words: { banner: 'Plan 1', outcome: resultOf(line.end) && 'The team wins!' },
    }),
    line,
    mover,
  };
}
const TO_TRY = { pawns: 'a7 c3 b1 e6 d1', coins: ['a7', 'c8', 'd7', 'e8'], carrying: ['3'] };

const planned = (fields, ...moves) => ({
  ...sceneFrom(fields, [], { words: { banner: 'Your plan' } }),
  plan: moves.map(([pawn, from, to, choice]) => ({ pawn, from: parseCell(from), to: parseCell(to), choice })),
});

const MANY_ACTIONS = ['1:nw', '2:sw', '3:se', '4:w', 'W:w', 'roll:2', 'push:so>o.', 'push:..o..'];

const SPRINT = { floor: FLOOR.slice(1), goal: 1, round: 7, coins: ['a7', 'b7', 'd7', 'e7', 'a6'] };

const wearing = (scene, ...leagues) => ({
  ...scene,
  seats: scene.seats.map((seat, index) => ({ ...seat, league: leagues[index] })),
});

export const SCENES = {
  marks: () => wearing(SCENES.dangers(), 'camp', 'dungeon', 'frog', 'thief'),
  'marks-crowded': () => wearing(SCENES['two-seats-crowded'](), 'treasure', 'thief'),
  // A whole round and two pushes in one picture, as with instant computers. Red is eaten before the floor slides.
  'many-actions': () =>
    sceneFrom({ pawns: 'e6 b5 c3 d1 e1', coins: COINS.slice(0, 5), cards: { 2: 4 } }, MANY_ACTIONS),
  sprint: () =>
    sceneFrom({ ...SPRINT, pawns: 'b6 c5 b5 d2 b1', carrying: ['2'], cards: { 1: 1, 3: 2 } }, ['1:se']),
  'sprint-push': () => sceneFrom({ ...PUSHING, ...SPRINT, carrying: ['2'] }),
  'goal-three': () =>
    sceneFrom({ ...ADVISED, goal: 3, banked: { 1: 2, 2: 1 }, carrying: ['2'], cards: { 1: 12 } }),
  'plan-one': () => planned(ADVISED, [0, 'c3', 'd4']),
  'plan-two': () => planned(ADVISED, [0, 'c3', 'd4', 1], [0, 'c3', 'c5', 2], [4, 'd5', 'd6']),
  'line-whole': () => tried(TO_TRY, ['1:s', '2:n', '3:s', 'W:n', '4:nw']),
  'line-begun': () => tried(TO_TRY, ['1:s'], 1),
  'line-winning': () =>
    tried({ pawns: '- b1 - - d1', carrying: ['2', 'W'], banked: { 1: 1, 3: 1, 4: 1 } }, ['2:s', 'W:s']),
  'line-push': () => tried(PUSHING, ['push:.o<os']),
  'plan-stay': () => planned(ADVISED, [0, 'c3', 'c3']),
  'hint-move': () => hinted(ADVISED, '1:ne'),
  'hint-stay': () => hinted(ADVISED, '1:stay'),
  'hint-push': () => hinted(PUSHING, 'push:.o<os'),
  dangers: () => sceneFrom(ADVISED),
  opening: () => sceneOf(newGame({}, seededRandom(7))),
  steal: () =>
    sceneFrom(
      {
        pawns: 'b6 c5 b5 d2 b1',
        coins: COINS,
        carrying: ['2', '4'],
        cards: { 1: 1, 3: 2 },
        banked: { 2: 1 },
      },
      ['1:se'],
    ),
  'eaten-and-warded': () =>
    sceneFrom({ pawns: 'e6 b5 c3 d1 e1', coins: COINS.slice(0, 5), carrying: ['1'], cards: { 2: 4, 3: 3 } }, [
      '1:nw',
      '2:sw',
    ]),
  pushing: () => sceneFrom({ ...PUSHING, cards: { 1: 2, 4: 5 }, carrying: ['2'] }),
  rescue: () =>
    sceneFrom({ ...PUSHING, pawns: 'c5 b6 d4 a2 e1', carrying: ['1'], rolled: 1, pushes: 1 }, ['push:so>o.']),
  'compact-move': () =>
    sceneFrom({ floor: ['.....', 'oo.oo'], pawns: 'b1 c2 c0 d0 e0', coins: ['b3', 'c3', 'd3'] }),
  'compact-push': () => sceneFrom({ ...PUSHING, floor: FLOOR.slice(4), pawns: 'c3 b0 c0 d0 e0', coins: [] }),
  'many-fall': () => sceneFrom({ ...PUSHING, pawns: 'c5 a6 d4 b1 e4', rolled: 1, pushes: 1 }, ['push:^o.o.']),
  'two-seats-crowded': () =>
    sceneFrom(
      {
        seats: 2,
        pawns: 'c4 d6 b4 c5 c6',
        coins: ['c7', 'c7', 'd6', 'e5', 'b5', 'b5', 'b5', 'b5'],
        carrying: ['1', '4'],
        cards: { 1: 14, 2: 3 },
      },
      [],
      { names: ['WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW', 'Árvíztűrő Сова 🦉'] },
    ),
  'coop-long': () =>
    sceneFrom(
      {
        mode: 'coop',
        floor: ['>.o..', '.<.sv', ...FLOOR],
        pawns: '- b1 d6 - b5',
        coins: ['a10', 'b10', 'c10', 'e9', 'd9'],
        carrying: ['2', 'W'],
        banked: { 1: 1, 4: 1 },
      },
      ['2:s'],
      {
        names: ['Fox', '梟', 'Newt the Unreasonably Long-Named', 'Moth'],
        words: {
          round: '12. kör',
          strips: 'lapka',
          stripsLeft: 'lapka van hátra',
          floor: 'Tolás',
          pushChance: '5/6',
        },
      },
    ),
  won: () =>
    sceneFrom(
      {
        floor: FLOOR.slice(1),
        pawns: 'b1 c5 d6 a3 e2',
        coins: ['a7', 'e7'],
        carrying: ['1', '3'],
        banked: { 1: 1, 2: 1 },
      },
      ['1:s'],
    ),
  'coop-lost': () =>
    sceneFrom({ mode: 'coop', pawns: 'b1 c5 - a3 e2', pile: [], coins: COINS, banked: { 3: 1 } }),
};
