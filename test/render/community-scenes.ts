import { parseAction } from '../../src/engine/action.ts';
import { PUSHING, sceneFrom } from './scenes.ts';

const COLOUR_NAMES = ['Red', 'Blue', 'Green', 'Orange'];

/** A community run. The most popular action comes first. */
export function run(fields, votesByAction) {
  const scene = sceneFrom({ mode: 'coop', coins: PUSHING.coins, ...fields });
  return {
    ...scene,
    seats: scene.seats.map(({ colour }, seat) => ({
      colour,
      name: '',
      fallbackName: COLOUR_NAMES[seat],
      computer: false,
    })),
    votes: Object.entries(votesByAction).map(([action, votes]) => ({ action: parseAction(action), votes })),
  };
}

const PILE = ['so>o./^o.o.', '..o../s.o.<', 'o...v/o.s..', '.o.o.', '>..so/..^.o', 'o.<../os...'];

export function puzzle(fields = {}, rolls = [1, 0, 2, 1, 3, 1]) {
  const scene = sceneFrom({
    mode: 'coop',
    floor: ['.s.o^', 'o.>..', '..os.', 'v...o', '.o<.s'],
    pile: PILE,
    pawns: '- b5 - - d3',
    carrying: ['2'],
    cards: { 2: 4 },
    banked: { 1: 1, 3: 1, 4: 1, W: 1 },
    ...fields,
  });
  return {
    ...scene,
    words: { ...scene.words, outcome: scene.words.outcome && 'Solved!' },
    forecast: { title: 'Coming next', rolls, strips: scene.position.pile },
  };
}

export const VOTING = { pawns: 'b4 e6 a6 e7 d5', carrying: ['2'] };

export const COMMUNITY_SCENES = {
  'votes-moves': () =>
    run(VOTING, { '1:ne': 1284, 'W:w': 730, '1:n': 412, 'W:s': 96, '1:se': 31, 'W:n': 7, '1:w': 1 }),
  'votes-few': () =>
    run({ ...VOTING, pawns: 'b4 e6 a6 e7 d6', cards: { 1: 3 } }, { 'W:sw': 3, '1:s': 2, '1:n': 1 }),
  'votes-none': () => run(VOTING, {}),
  'votes-push': () => run(PUSHING, { 'push:.o<os': 2048, 'push:so>o.': 1311, 'push:.o.ov': 9 }),
  'forecast-move': () => puzzle(),
  'forecast-push': () => puzzle({ rolled: 1, pushes: 1 }, [0, 2, 1, 3, 1]),
  'forecast-won': () =>
    puzzle({ pawns: '- - - - d3', carrying: [], banked: { 1: 1, 2: 1, 3: 1, 4: 1, W: 1 } }),
  'forecast-short': () =>
    puzzle({ floor: ['..os.', 'v...o', '.o<.s'], pawns: '- b4 - - d3', pile: PILE.slice(3) }, [2, 1]),
};

const NAMES = [
  'Fox',
  'Owl',
  'Newt',
  'Moth',
  'Árvíztűrő Сова 🦉',
  '梟',
  'W'.repeat(32),
  'Vole',
  'Wren',
  'Toad',
];

export const rowOf = (rank, fields = {}) => ({
  rank,
  name: NAMES[(rank - 1) % NAMES.length],
  fallbackName: `Player ${rank}`,
  value: String(Math.max(1860 - 37 * rank, 812)),
  detail: `${12 + ((rank * 29) % 90)} matches`,
  highlight: false,
  ...fields,
});

export const leaderboardOf = (rows, own = null) => ({
  rows,
  own,
  empty: 'The crown is free to take!',
});

const page = (first) => Array.from({ length: 10 }, (_, index) => rowOf(first + index));
const team = (rank, name, highlight = false) =>
  rowOf(rank, { name, highlight, value: `${14 - rank} strips left`, detail: '31 rounds' });

export const LEADERBOARDS = {
  'leaderboard-top': leaderboardOf(page(1), rowOf(104_238, { name: 'Hare', detail: 'only 3 matches' })),
  'leaderboard-later': leaderboardOf(page(11).with(3, rowOf(14, { highlight: true })), rowOf(14)),
  'leaderboard-teams': {
    ...leaderboardOf([
      team(1, 'Fox, Owl, Newt the Long-Named, Moth'),
      team(2, 'Vole, Wren', true),
      team(2, 'Toad, Hare, Stoat, Heron'),
      team(2, 'Fox, Wren, Newt the Long-Named, Heron'),
      team(5, 'Owl'),
    ]),
  },
  'leaderboard-lone': leaderboardOf([rowOf(1)]),
  'leaderboard-empty': leaderboardOf([]),
};

export const chartOf = (ratings) => ({
  title: 'Rating of Fox',
  points: ratings.map((rating, at) => ({ at, rating })),
  from: '3 March',
  to: '25 December',
});

export const CHARTS = {
  'rating-one': chartOf([1043]),
  'rating-few': chartOf([1000, 1062, 1031, 987, 1054, 1120, 1178, 1141, 1236, 1199, 1164, 1212]),
  'rating-many': chartOf(
    Array.from({ length: 300 }, (_, at) => 1000 + 2 * at + 90 * Math.sin(at / 17) + 22 * Math.sin(at * at)),
  ),
};
