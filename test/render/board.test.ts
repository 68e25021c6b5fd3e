import { describe, expect, test } from 'vitest';
import { makeCell } from '../../src/engine/cell.ts';
import { playLegal } from '../../src/engine/play.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { CELL } from '../../src/render/art/floor.ts';
import { layOutBoard, renderBoard } from '../../src/render/board/board.ts';
import { landingsOf } from '../../src/render/board/dungeon/landings.ts';
import { PUSHING, randomGameScenes, SCENES, sampledScenes, sceneFrom } from './scenes.ts';

const GAMES = [
  [{}, 1],
  [{ mode: 'coop', length: 'long', strips: 'patterned' }, 2],
  [{ seats: 2, length: 'short', die: 'wild' }, 3],
];

const spritesOf = ({ placements }, start) => placements.filter(({ sprite }) => sprite.key.startsWith(start));
const lettersOf = (picture) =>
  spritesOf(picture, 'glyph:')
    .map(({ sprite }) => sprite.key[6])
    .join('');

const samePicture = (one, other) => renderBoard(one).equals(renderBoard(other));

describe('the pile', () => {
  const moving = { pawns: PUSHING.pawns };

  test('never shows between pushes', () => {
    const [one, other] = [
      ['so>o.', '.....'],
      ['..^..', 'oo..s'],
    ].map((pile) => sceneFrom({ ...moving, pile }));
    expect(samePicture(one, other)).toBe(true);
  });

  test('shows only its top strip during a push', () => {
    const pushing = (...pile) => sceneFrom({ ...PUSHING, pile });
    expect(samePicture(pushing('so>o.', '.....'), pushing('so>o.', 'oo..s'))).toBe(true);
    expect(samePicture(pushing('so>o.', '.....'), pushing('oo..s', '.....'))).toBe(false);
  });

  test('stays hidden when the die is still to be rolled', () => {
    const rolling = (top) => sceneFrom({ ...moving, toMove: [], pile: [top] });
    expect(samePicture(rolling('so>o.'), rolling('.....'))).toBe(true);
  });
});

test.each([
  ['so>o./^o.o.', 'ABCD'],
  ['o..../o....', 'AB'],
  ['..o../..o..', 'A'],
])('the push options of %s are lettered %s', (strip, letters) => {
  const { placements } = layOutBoard(sceneFrom({ ...PUSHING, pile: [strip] }));
  const drawn = placements.map(({ sprite }) => /^glyph:([A-D]):28:ink$/.exec(sprite.key)?.[1] ?? '');
  expect(drawn.join('')).toBe(letters);
});

test.each(GAMES)('the boards of a game of %j are PNGs of one size, within 120 KiB', (rules, seed) => {
  const files = sampledScenes(rules, seed, 29).map(renderBoard);
  expect(files.length).toBeGreaterThan(3);
  expect(new Set(files.map((file) => file.toString('hex', 0, 24))).size).toBe(1);
  expect(files[0].toString('latin1', 1, 4)).toBe('PNG');
  expect(Math.max(...files.map((file) => file.length))).toBeLessThanOrEqual(120 * 1024);
});

test.each(GAMES)('in a game of %j, each landing shows what the engine would do', (rules, seed) => {
  for (const scene of randomGameScenes(rules, seed)) {
    const outcomes = legalActions(scene.position)
      .filter((action) => action.type === 'move' && action.pawn === scene.mover)
      .map((action) => {
        const { events } = playLegal(scene.position, action);
        const found = (type) => events.find((event) => event.type === type);
        const cost = (found('paid')?.cards ?? 0) + (found('warded') ? 3 : 0);
        return { to: events[0].to, struck: Boolean(found('eaten') ?? found('warded')), cost };
      });
    expect(landingsOf(scene)).toMatchObject(outcomes);
  }
});

test('the card from a sunstone counts towards the ward shown on it', () => {
  const scene = sceneFrom({ floor: ['.s<..', '.....'], pawns: 'b2 b0 c0 d0 e0', cards: { 1: 2 } });
  expect(landingsOf(scene).find(({ to }) => makeCell(to) === 'b3')).toMatchObject({ struck: true, cost: 3 });
});

test.each([2, 6, 7, 9, 12])('a floor of %i strips fits in a picture no higher than wide', (strips) => {
  const { width, height, placements } = layOutBoard(
    sceneFrom({ floor: Array(strips).fill('<o^s>'), pawns: 'a0 b0 c0 d0 e0' }),
  );
  const partsOf = ({ sprite }) => sprite.parts?.().flatMap(partsOf) ?? { sprite };
  const parts = partsOf(placements[0]);
  expect(parts.filter(({ sprite }) => sprite.key.startsWith('stone:'))).toHaveLength(5 * (strips + 2));
  expect(height).toBeLessThanOrEqual(width);
  expect(placements.filter(({ x, y }) => x < 0 || y < 0 || x >= width || y >= height)).toEqual([]);
});

test('a picture does not depend on those drawn before it', () => {
  const first = renderBoard(SCENES.steal());
  for (const name of ['pushing', 'coop-long', 'compact-move', 'won']) renderBoard(SCENES[name]());
  expect(renderBoard(SCENES.steal()).equals(first)).toBe(true);
});

test('a scene with too few seats is refused, naming the missing seat', () => {
  const scene = SCENES.opening();
  expect(() => renderBoard({ ...scene, seats: scene.seats.slice(0, 2) })).toThrow(/needs seat 3/);
});

test.each([2, 3, 6, 9])('a floor of %i strips has the same size at a push', (strips) => {
  const fields = { floor: Array(strips).fill('.....'), pawns: 'a0 b0 c0 d0 e0' };
  const { width, height } = layOutBoard(sceneFrom(fields));
  expect(layOutBoard(sceneFrom({ ...fields, rolled: 1, pushes: 1 }))).toMatchObject({ width, height });
});

test('a short floor gives a picture with no spare rows', () => {
  const heightOf = (strips) =>
    layOutBoard(sceneFrom({ floor: Array(strips).fill('.....'), pawns: 'a0 b0 c0 d0 e0' })).height;
  expect([2, 3, 4].map((strips) => (heightOf(7) - heightOf(strips)) / CELL.height)).toEqual([5, 4, 3]);
});

test('a hint puts one star on any legal choice', () => {
  const types = new Set();
  for (const scene of [SCENES.pushing(), SCENES['hint-stay'](), ...sampledScenes({ length: 'short' }, 4, 19)])
    for (const hint of legalActions(scene.position).filter(({ type }) => type !== 'roll')) {
      const picture = layOutBoard({ ...scene, hint });
      const stars = spritesOf(picture, 'hint-star');
      expect(stars).toHaveLength(1);
      expect(stars[0].y).toBeGreaterThan(0);
      expect(stars[0].y).toBeLessThan(picture.height);
      types.add(hint.type);
    }
  expect([...types]).toEqual(expect.arrayContaining(['move', 'push']));
});

/** What lies on each card that has slots for coins. */
function seatCardsOf(picture) {
  const isOn = (card, { x, y }) =>
    x > card.x &&
    x < card.x + card.sprite.bounds.width &&
    y > card.y &&
    y < card.y + card.sprite.bounds.height;
  return spritesOf(picture, 'card:')
    .map((card) => ({ placements: picture.placements.filter((part) => isOn(card, part)) }))
    .filter((card) => spritesOf(card, 'coin-slot').length > 0);
}

test.each([1, 2, 3])('each seat has a slot for each coin of a goal of %i', (goal) => {
  const seats = seatCardsOf(layOutBoard(sceneFrom({ pawns: PUSHING.pawns, goal })));
  expect(seats).toHaveLength(4);
  for (const seat of seats) expect(spritesOf(seat, 'coin-slot')).toHaveLength(goal);
});

test('the wizard is on the card of the seat that moves him, and a rival has its face', () => {
  const scene = sceneFrom({ pawns: PUSHING.pawns });
  const faced = { ...scene, seats: scene.seats.with(1, { ...scene.seats[1], rival: 'sage' }) };
  const seats = seatCardsOf(layOutBoard(faced));
  const counts = (start) => seats.map((seat) => spritesOf(seat, start).length);
  expect(counts('figure:white')).toEqual([0, 0, 0, 1]);
  expect(counts('rival:sage:blue')).toEqual([0, 1, 0, 0]);
});

test.each(['short', 'standard', 'long'])(
  'every board of a %s game shows the round and the strips left',
  (length) => {
    for (const rules of [{}, { mode: 'coop' }, { seats: 2 }])
      for (const scene of sampledScenes({ ...rules, length }, 6, 5)) {
        const { round, pile } = scene.position;
        expect(lettersOf(layOutBoard(scene))).toContain(`Round${round}${pile.length}`);
      }
  },
);

test('a plan has a ghost for each move, and its banner in place of whose turn it is', () => {
  const picture = layOutBoard(SCENES['plan-two']());
  expect(spritesOf(picture, 'ghost').map(({ sprite }) => sprite.key)).toEqual([
    'ghost:red*0.88',
    'ghost:red*0.88',
    'ghost:white*0.88',
  ]);
  expect(lettersOf(picture)).toContain('Yourplan');
  expect(spritesOf(picture, 'pointer')).toEqual([]);
});

describe('the past', () => {
  const start = { pawns: 'e6 b5 c3 d1 e1', coins: [] };
  const after = (...actions) => sceneFrom(start, ['1:nw', '2:n', '3:se', '4:w', 'W:w', ...actions]);

  test('shows a strike on its cell only while the frog is still there', () => {
    const strikes = (scene) => spritesOf(layOutBoard({ ...scene, mover: null }), 'burst:tongue');
    const [strike, ...others] = strikes(after());
    expect(others).toEqual([]);
    expect(strikes(after('roll:1', 'push:so>o.'))).not.toContainEqual(
      expect.objectContaining({ x: strike.x, y: strike.y }),
    );
  });

  test('shows only the last move of a pawn', () => {
    const bare = { floor: ['.....', '.....', '.....'], pawns: 'a0 b0 c0 d0 e0' };
    const scene = sceneFrom(bare, ['1:n', 'W:n', '2:n', '3:n', '4:n', 'roll:0', '1:n']);
    expect(spritesOf(layOutBoard(scene), 'footprints')).toHaveLength(5);
  });

  test('adds only trails and faces to a choice of move, and the trails lie under every landing', () => {
    const keysOf = (scene) =>
      layOutBoard(scene).placements.map(({ sprite }) => sprite.key.replace(/glad|dazed|sly/, 'keen'));
    const scene = SCENES['many-actions']();
    const keys = keysOf(scene);
    const isTrail = (key) => key.startsWith('footprints') || /^dot:(?!white)/.test(key);
    expect(keys.filter((key) => !isTrail(key))).toEqual(keysOf({ ...scene, events: [] }));
    expect(keys.findLastIndex(isTrail)).toBeGreaterThan(0);
    expect(keys.findLastIndex(isTrail)).toBeLessThan(keys.findIndex((key) => key.startsWith('landing-key')));
  });
});
