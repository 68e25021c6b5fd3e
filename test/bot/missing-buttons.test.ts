import { expect, test } from 'vitest';
import { Author } from '../sets/support.ts';
import { buttonsOf, labelsOf, movesOn } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

const VERBS = Object.values(import.meta.glob('../../src/bot/features/*/buttons.ts', { eager: true }))
  .flatMap(Object.values)
  .flatMap(({ verb }) => verb ?? []);

const OUT_OF_DATE = 'That button is out of date';

test('no id that a public board lacks changes it, whatever its verb', async () => {
  const world = await startWorld();
  const { standIn, fox, owl, clock } = world;
  const table = await world.table().begin([fox, owl], { pace: 'relaxed' });
  const { board, match, user } = await table.turn();
  const carried = buttonsOf(board).map(({ custom_id }) => custom_id);
  const before = table.messages();

  for (const verb of VERBS) {
    // Keeps under the click limit.
    clock.advance(400);
    for (const id of [verb, `${verb}:${match.id}`].filter((one) => !carried.includes(one))) {
      const reply = await (await standIn.click(user, board, id)).reply();
      expect(reply.privateTo, id).toBe(user.id);
      expect(reply.content, id).toMatch(/out of date|The board has changed|already started|cannot be undone/);
    }
  }
  await world.idle();
  expect(table.messages()).toEqual(before);
  expect(await table.stored()).toEqual(match);
});

test('the general answer leads on', async () => {
  const world = await startWorld();
  const table = world.table();
  const lobby = await table.lobby([world.fox]);
  const answer = await (await world.standIn.click(world.owl, lobby, 'no:forget-cancelled')).reply();
  expect(answer.content).toContain(OUT_OF_DATE);
  expect(labelsOf(answer)).toEqual(['My matches', 'Help']);
  expect((await table.ask(world.owl, answer, 'Help')).content).toContain('/booty new');
  expect(table.reread(lobby)).toEqual(lobby);
});

test('a tap that crossed an edit is told what became of its match', async () => {
  const world = await startWorld();
  const { fox, owl, newt, standIn } = world;
  const table = world.table();
  const lobby = await table.lobby([fox, owl]);
  await table.press(fox, lobby, 'Start');
  const { board, user } = await table.turn();
  const tapOld = async () =>
    (await (await standIn.click(user, board, movesOn(board)[0].custom_id)).reply()).content;

  expect((await (await standIn.click(newt, board, `join:${table.matchId}`)).reply()).content).toContain(
    'already started',
  );
  await table.decide();
  // A player is told on their own board, under its turn line.
  expect(await tapOld()).toMatch(/^.*⏳.*\n-# The board has changed/);
  await table.end();
  expect(await tapOld()).toContain('That match is over');
});

test('a menu takes only its own values, one at a time, and a button takes none', async () => {
  const world = await startWorld();
  const { fox, standIn } = world;
  const table = world.table();
  const lobby = await table.lobby([fox]);
  const before = await table.stored();
  for (const [verb, values] of [
    ['level', ['red hard']],
    ['level', ['all hard', 'all easy']],
    ['level', []],
    ['level', undefined],
    ['start', ['all hard']],
  ]) {
    const reply = await (await standIn.click(fox, lobby, `${verb}:${table.matchId}`, values)).reply();
    expect(reply.content, `${verb} ${values}`).toContain('nothing happened');
  }
  expect(await table.stored()).toEqual(before);
});

test('a form counts only on a message with the button that opens it, and a button is no form', async () => {
  const world = await startWorld();
  const author = new Author(world);
  const list = await author.command('sets');
  const form = await author.openForm(list, 'Paste a set');
  const lobby = await author.table.lobby([world.fox]);
  const text = { name: 'Mine', text: 'nonsense' };

  expect((await author.send(lobby, form, text)).content).toContain(OUT_OF_DATE);
  expect((await author.click(list, form.custom_id)).content).toContain(OUT_OF_DATE);
  const asForm = { ...form, custom_id: `join:${author.table.matchId}` };
  expect((await author.send(lobby, asForm, text)).content).toContain('nothing happened');
  expect((await author.table.stored()).people).toHaveLength(1);
  expect((await author.send(list, form, text)).content).toContain('not saved');
});

test("a late vote counts only on its own run's messages", async () => {
  const world = await startWorld();
  const table = world.table();
  await table.command(world.moderator, 'run');
  table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
  const { board } = await table.settled();
  const vote = buttonsOf(board).find(({ custom_id, disabled }) => !disabled && custom_id.startsWith('vote:'));
  const rules = await table.command(world.fox, 'rules');

  expect((await (await world.standIn.click(world.fox, rules, vote.custom_id)).reply()).content).toContain(
    OUT_OF_DATE,
  );
  expect((await table.stored()).run.voters).toBe(0);
});
