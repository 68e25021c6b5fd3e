import { expect, test } from 'vitest';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { isOpen } from '../../src/matches/match.ts';
import { act } from '../../src/matches/play/turns.ts';
import { positionColumn, readMatch } from '../../src/matches/storage/columns.ts';
import { appendAction, findMatch, updateMatch } from '../../src/store/queries/matches.ts';
import { FOX, OWL, openClub } from '../records/club.ts';

const rowOf = (club, id) => club.store.read((db) => findMatch(db, id));

function step(club, { id, game }, random = seededRandom(1)) {
  const action = chooseNormal(viewOf(game.position), random);
  return club.change(id, (match, moment) => act(match, action, 'person', moment));
}

test.each(['ffa', 'coop'])(
  'all through a game of %s, the match in memory is the stored one',
  async (mode) => {
    const club = await openClub();
    const random = seededRandom(2);
    let match = await club.begin([FOX, OWL], { mode, length: 'short' });
    while (isOpen(match)) {
      match = await step(club, match, random);
      const found = await club.matches.find(match.id);
      expect(found.game).toBe(match.game);
      expect(found).toEqual(readMatch(await rowOf(club, match.id)));
      expect(found).toEqual(match);
    }
    expect(await club.matches.openIn(match.channelId)).toBeNull();
  },
);

test('a row that was rewritten from elsewhere is read afresh, even at the same revision', async () => {
  const club = await openClub();
  const { id, game } = await step(club, await club.begin([FOX, OWL]));
  const { state } = await rowOf(club, id);
  const rewrite = (columns) => club.store.write((db) => updateMatch(db, id, columns));

  await rewrite({ state: state.replace('"Fox"', '"Elk"') });
  expect((await club.matches.find(id)).people[0].name).toBe('Elk');
  await rewrite({ state, position: positionColumn({ ...game.position, round: 9 }) });
  expect((await club.matches.find(id)).game.position.round).toBe(9);
});

test('a move that could not be stored is not remembered', async () => {
  const club = await openClub();
  const before = await step(club, await club.begin([FOX, OWL]));
  const inTheWay = { match_id: before.id, ply: before.game.plies, action: '1:n', cause: 'person' };
  await club.store.write((db) => appendAction(db, inTheWay));

  await expect(step(club, before)).rejects.toThrow(/unique/i);
  expect(await club.matches.find(before.id)).toEqual(before);
});
