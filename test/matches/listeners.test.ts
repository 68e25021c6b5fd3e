import { expect, test } from 'vitest';
import { close } from '../../src/matches/play/end-match.ts';
import { FOX, OWL, openMatchMaker } from '../support/match-maker.ts';

const end = (match, context) => close(match, 'agreed', context);

test('every listener hears of each change after it is stored, even if another one throws', async () => {
  const maker = await openMatchMaker();
  const heard = [];
  maker.matches.onChange(() => {
    throw new Error('Broken');
  });
  maker.matches.onChange(({ type, before, match, origins }) =>
    heard.push([type, before?.status, match.status, origins]),
  );
  const stored = [];
  maker.matches.onChange(({ match }) => stored.push(maker.matches.find(match.id)));

  const opened = await maker.begin([FOX, OWL]);
  expect(await stored[0]).toEqual(opened);
  const { match } = await maker.matches.change(opened.id, null, end, ['a click']);
  expect(await stored[1]).toEqual(match);
  expect(heard).toEqual([
    ['opened', undefined, 'playing', []],
    ['changed', 'playing', 'closed', ['a click']],
  ]);
});

test('nobody hears of a change that is refused, changes nothing or is rolled back', async () => {
  const maker = await openMatchMaker();
  const { id } = await maker.begin([FOX, OWL]);
  const heard = [];
  maker.matches.onChange((change) => heard.push(change));

  await maker.matches.change(id, null, () => 'illegal');
  await maker.matches.change(id, null, (match) => match);
  const failing = maker.store.write(async (db) => {
    await maker.matches.changeIn(db, id, null, end);
    throw new Error('Rolled back');
  });
  await expect(failing).rejects.toThrow('Rolled back');
  expect([heard, (await maker.matches.find(id)).status]).toEqual([[], 'playing']);
});
