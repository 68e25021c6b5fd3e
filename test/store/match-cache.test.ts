import { expect, test } from 'vitest';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { isOpen } from '../../src/matches/match.ts';
import { act } from '../../src/matches/play/turns.ts';
import { appendActions, findMatch, updateMatch } from '../../src/matches/queries/matches.ts';
import { positionColumn, readMatch } from '../../src/matches/storage/columns.ts';
import { FOX, OWL, openMatchMaker } from '../support/match-maker.ts';

const rowOf = (maker, id) => maker.store.read((db) => findMatch(db, id));

function step(maker, { id, game }, random = seededRandom(1)) {
  const action = chooseNormal(viewOf(game.position), random);
  return maker.change(id, (match, context) => act(match, action, 'person', context));
}

test.each(['ffa', 'coop'])(
  'all through a game of %s, the match in memory is the stored one',
  async (mode) => {
    const maker = await openMatchMaker();
    const random = seededRandom(2);
    let match = await maker.begin([FOX, OWL], { mode, length: 'short' });
    while (isOpen(match)) {
      match = await step(maker, match, random);
      const found = await maker.matches.find(match.id);
      expect(found.game).toBe(match.game);
      expect(found).toEqual(readMatch(await rowOf(maker, match.id)));
      expect(found).toEqual(match);
    }
    expect(await maker.matches.openIn((await maker.matches.firstBoardOf(match)).channelId)).toBeNull();
  },
);

test('a row that was rewritten from elsewhere is read again, even at the same revision', async () => {
  const maker = await openMatchMaker();
  const { id, game } = await step(maker, await maker.begin([FOX, OWL]));
  const { state } = await rowOf(maker, id);
  const rewrite = (columns) => maker.store.write((db) => updateMatch(db, id, columns));

  await rewrite({ state: state.replace('"Fox"', '"Elk"') });
  expect((await maker.matches.find(id)).people[0].name).toBe('Elk');
  await rewrite({ state, position: positionColumn({ ...game.position, round: 9 }) });
  expect((await maker.matches.find(id)).game.position.round).toBe(9);
});

test('a move that could not be stored is not remembered', async () => {
  const maker = await openMatchMaker();
  const before = await step(maker, await maker.begin([FOX, OWL]));
  const inTheWay = { match_id: before.id, ply: before.game.plies, action: '1:n', cause: 'person' };
  await maker.store.write((db) => appendActions(db, [inTheWay]));

  await expect(step(maker, before)).rejects.toThrow(/unique/i);
  expect(await maker.matches.find(before.id)).toEqual(before);
});
