import { moversOf } from '../../../src/engine/turn.ts';
import { undoableOf } from '../../../src/matches/play/undoable.ts';
import { SECOND } from '../../../src/platform/clock.ts';
import { winSprint } from '../../records/results.ts';
import { MatchMaker } from '../../support/match-maker.ts';
import { screenOpeners } from '../../support/screens.ts';
import { buttonsOf, movesOn } from '../../support/table.ts';

export async function screens(world) {
  const { standIn, clock, moderator } = world;
  const { newUser, onBoard, onTurn, duel, command } = screenOpeners(world);
  const alone = () => world.table().begin([newUser()], { mode: 'coop' }, 'Play every seat');

  const maker = new MatchMaker(world);
  for (let i = 0; i < 11; i++) await maker.win([world.fox, newUser()]);
  await winSprint(maker, [world.fox, newUser()]);
  const past = await duel({ length: 'short' });
  const { user: pastPlayer } = await past.play(({ game }) => game.position.round > 5);
  await past.end();
  const result = past.messages().at(-1);

  async function run(isPaused) {
    const table = world.table();
    await table.command(moderator, 'run');
    if (isPaused) await table.command(moderator, 'pause');
    table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
    return onBoard(table, isPaused ? moderator : newUser());
  }
  async function leftAlone() {
    const { table, user } = await onTurn(await duel());
    const other = (await table.stored()).people.find(({ userId }) => userId !== user.id);
    await table.leave(standIn.users().find(({ id }) => id === other.userId));
    return { table, user };
  }
  async function inDuel(name) {
    const { table, user } = await onTurn(await duel());
    return { table, user, message: await table.command(user, name) };
  }

  const commands = standIn.commands()[0].options.map(({ name }) => name);
  return {
    ...Object.fromEntries(commands.map((name) => [`/booty ${name}`, command(name)])),
    'forget-me with a long history': async () => {
      const user = newUser();
      for (let i = 0; i < 26; i++) await maker.win([user]);
      const { table, message } = await command('forget-me', {}, () => user)();
      await table.press(user, message, 'Yes, forget me');
      await world.idle();
      return { table, user, message: table.reread(message, user) };
    },
    'limited channels': async () => {
      const table = world.table(standIn.addChannel(standIn.addGuild()));
      // Somebody new each time, since the settings lead to more screens than one person may click through at once.
      const user = standIn.addUser({ name: 'Badger', moderator: true });
      return { table, user, message: await table.command(user, 'settings', { allow: table.channel.id }) };
    },
    ...Object.fromEntries(
      ['settings', 'leaderboard'].map((name) => [
        `/booty ${name} as a moderator`,
        command(name, {}, () => moderator),
      ]),
    ),
    'own stats': command('stats', {}, () => world.fox),
    "a player's stats as a moderator": command('stats', { player: world.fox.id }, () => moderator),
    'a co-op leaderboard': command('leaderboard', { board: 'teams' }),
    'a co-op lobby': command('new', { mode: 'coop' }),
    'a sprint asked for in co-op': command('new', { format: 'sprint', mode: 'coop' }),
    'a busy channel': async () => {
      const { table } = await command('new')();
      const user = newUser();
      return { table, user, message: await table.command(user, 'new') };
    },
    'a rated turn': async () => onTurn(await duel()),
    'a turn with the wizard': async () => onTurn(await alone()),
    'a turn with Undo': async () => {
      const table = await alone();
      await table.play(({ game }) => moversOf(game.position).length === 1);
      return onTurn(table);
    },
    'a plan': async () => {
      const table = await duel();
      const { user: mover } = await table.turn();
      const waiting = (await table.stored()).people.find(({ userId }) => userId !== mover.id);
      const { user, message: board } = await onBoard(table, { id: waiting.userId });
      const pad = await table.ask(user, board, 'Plan');
      await standIn.click(user, pad, buttonsOf(pad).find(({ disabled }) => !disabled).custom_id);
      await world.idle();
      return { table, user, message: table.reread(pad, user) };
    },
    'a plan with the wizard': async () => {
      const table = await world.table().begin(Array.from({ length: 4 }, newUser), { speed: 'instant' });
      const { user: first } = await table.turn();
      // By stepping back, the first player is sure to have the wizard in the next round too.
      for (const action of ['1:n', 'W:n', '2:n', '3:n', '4:n', '1:s', 'W:s']) {
        const { user, board } = await table.turn();
        const move = movesOn(board).find(({ custom_id }) => custom_id.endsWith(action));
        // The fourth pawn may have had no choice, and then the bot has moved it.
        if (move) await standIn.click(user, board, move.custom_id);
        await world.idle();
      }
      const { message: board } = await onBoard(table, first);
      return { table, user: first, message: await table.ask(first, board, 'Plan') };
    },
    "an onlooker's Help": async () => {
      const { table, user, message } = await onBoard(await world.table().begin([newUser()]), newUser());
      return { table, user, message: await table.ask(user, message, 'Help') };
    },
    'the settings of a match with computers': async () => {
      const { table, user, message } = await onTurn(
        await world.table().begin([newUser()], { speed: 'instant' }),
      );
      const help = await table.ask(user, message, 'Help');
      await table.press(user, help, 'Settings');
      await world.idle();
      return { table, user, message: table.reread(help, user) };
    },
    'an undo past a roll': async () => {
      const table = await world.table().begin([newUser()], { mode: 'coop', speed: 'instant' });
      const { user, board } = await table.play((match) => undoableOf(match)?.peeks);
      return { table, user, message: await table.ask(user, board, 'Undo') };
    },
    'leaving a rated match': () => inDuel('leave'),
    'a board that the other has left': async () => {
      const { table, user } = await leftAlone();
      return onBoard(table, user);
    },
    'claiming a win': async () => {
      const { table, user } = await leftAlone();
      return { table, user, message: await table.command(user, 'end') };
    },
    'ending a match': () => inDuel('end'),
    'a request to end': async () => {
      const { table, user, message } = await inDuel('end');
      await table.press(user, message, 'Yes, end it');
      await world.idle();
      const other = (await table.stored()).people.find(({ userId }) => userId !== user.id);
      return onBoard(table, { id: other.userId });
    },
    'a run': () => run(false),
    'a paused run': () => run(true),
    // Opened directly, since Share, which also leads here, works only once in ten minutes.
    'the steps of a replay': async () => {
      const click = await standIn.clickPlanted(pastPlayer, result, `replay-steps:${past.matchId}:1`);
      return { table: past, user: pastPlayer, message: await click.reply() };
    },
    'a result': async () => {
      clock.advance(20 * SECOND);
      return { table: past, user: pastPlayer, message: result };
    },
  };
}
