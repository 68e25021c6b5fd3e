import { describe, expect, test } from 'vitest';
import { lineupOf, pawnName } from '../../src/bot/messages/names.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { chooseEasy } from '../../src/computers/easy.ts';
import { viewOf } from '../../src/computers/view.ts';
import { COLOURED_PAWNS } from '../../src/engine/position.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { actorOf, legalActions, moversOf } from '../../src/engine/turn.ts';
import { isOpen, withPerson } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS, withFormat } from '../../src/matches/options.ts';
import { join, newLobby, start } from '../../src/matches/play/lobby.ts';
import { preview } from '../../src/matches/play/plan-choice.ts';
import { withPlan } from '../../src/matches/play/plans.ts';
import { act } from '../../src/matches/play/turns.ts';
import { newRun } from '../../src/matches/runs/run.ts';
import { withTimer } from '../../src/matches/timers/timing.ts';
import { descriptionOf, helpView } from '../support/match-help.ts';
import { labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';
import { newAudit } from './positions.ts';

const PLACE = { serverId: '1', channelId: '2' };
const USERS = ['Fox', 'Owl', 'Newt'].map((name) => ({ userId: name, name }));
const SPRINT = withFormat(DEFAULT_OPTIONS, 'sprint');
const context = { now: Date.UTC(2030, 0, 1), random: seededRandom(5), computerDelayMs: 1000 };

function table([host, ...guests], options) {
  const empty = newLobby(PLACE, host, options, context);
  const lobby = guests.reduce((match, guest) => join(match, guest, null, context), empty);
  return start(lobby, host.userId, false, context);
}

/** Each state of the first rounds, with the pawns as its round began. */
function statesOf(first) {
  const states = [];
  for (let match = first; isOpen(match) && match.game.position.round <= 7; ) {
    const { position } = match.game;
    const last = states.at(-1);
    states.push({
      match,
      began: last?.match.game.position.round === position.round ? last.began : position.pawns,
    });
    match = act(match, chooseEasy(viewOf(position), context.random), 'person', context);
  }
  return states;
}

/** The same position, with a plan that no longer works, with Owl gone or away, and paused. */
function variantsOf(match) {
  const paused = withTimer({ ...match, status: 'paused', stopReason: 'unseen' }, context);
  if (match.kind === 'run') return [match, paused];
  const { position } = match.game;
  const tried = preview(position, legalActions(position)[0]);
  const plan = tried ? [{ ...tried.choice, carries: true }] : [];
  return [
    match,
    paused,
    { ...match, game: withPlan(match.game, actorOf(position), plan) },
    { ...match, game: { ...match.game, wizardPicked: true } },
    ...['left', 'away'].map((presence) => withTimer(withPerson(match, 'Owl', { presence }), context)),
  ];
}

const STATES = [
  table(USERS, SPRINT),
  table(USERS.slice(0, 2), SPRINT),
  table(USERS.slice(0, 2), { ...DEFAULT_OPTIONS, mode: 'coop', length: 'short' }),
  newRun({ place: PLACE, starter: USERS[0], choices: {}, options: DEFAULT_OPTIONS }, context),
].flatMap(statesOf);

function roleOf({ kind, game, people, timer }, userId) {
  if (kind === 'run') return 'voter';
  const presence = people.find((person) => person.userId === userId)?.presence ?? 'onlooker';
  if (presence !== 'here') return presence;
  return timer.kind === 'decide' && game.seats[actorOf(game.position)].userId === userId
    ? 'mover'
    : 'waiting';
}

/** Words that address the reader as a player. */
const SECOND_PERSON = {
  en: /\b(you|your|tap the)\b/i,
  hu: /(?<!\p{L})(te|neked|veled|téged|koppints|bábud\p{L}*|\p{L}+(hatsz|hetsz|hatod|heted|[pza]n[áé]l)|lépsz|nyersz)(?!\p{L})/iu,
};

describe.each(['en', 'hu'])('in %s', (language) => {
  const words = wordsFor(language);

  test('Help and Describe address a reader only about what that reader can do', () => {
    const { check, falsehoods, kinds } = newAudit();
    for (const { match, began } of STATES.flatMap(({ match, began }) =>
      variantsOf(match).map((one) => ({ match: one, began })),
    )) {
      for (const reader of ['Fox', 'Owl', 'Moth']) {
        const role = roleOf(match, reader);
        const help = helpView(match, words, reader);
        const text = [help.content, ...descriptionOf(match, words, reader)].join('\n');
        const holdsSeat = ['mover', 'waiting', 'away'].includes(role);
        const mayPlan = holdsSeat && role !== 'away' && match.status === 'playing';
        const example = () => `${role}: ${text}`;

        const rest = text.replace(words('help-plan'), '');
        check(`addressed: ${role}`, role === 'mover' || !SECOND_PERSON[language].test(rest), example);
        if (rest !== text) check('plan', mayPlan, example);
        if (text.includes(words('plan-news.dropped', { why: '' }).trim()))
          check('dropped plan', role === 'mover', example);
        check('settings', labelsOf(help).includes(words('button-match-settings')) === holdsSeat, example);

        const last = /^(?:-# )?(.+) (?:began the round furthest back|volt leghátul)/m.exec(text)?.[1];
        // Cells are numbered from the lowest row, and from the left.
        const lowest = Math.min(...began.slice(0, 4).filter((cell) => cell !== null));
        const hindmost = COLOURED_PAWNS.find((pawn) => began[pawn] === lowest);
        if (last) check('furthest back', last === pawnName(words, lineupOf(match), hindmost), example);
        if (role === 'mover' && moversOf(match.game.position).length > 1)
          check('told to switch', /green centre|zöld középső/.test(text), example);
      }
    }
    expect(falsehoods).toEqual({});
    expect(kinds.size).toBe(11);
  });
});

async function describeFrom(table, user, help) {
  await table.press(user, help, 'Describe');
  await table.world.idle();
  return table.reread(help, user);
}

test('each reader of one board gets their own Help and Describe', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl], { format: 'sprint' });
  const { board, user: mover } = await table.turn();
  const read = async (user) => {
    const help = await table.ask(user, board, 'Help');
    return `${help.content}\n${(await describeFrom(table, user, help)).content}`;
  };
  expect(await read(mover)).toContain(
    `${mover.name}'s pawn 1 began the round furthest back, so you move the wizard`,
  );
  for (const other of [mover.id === world.fox.id ? world.owl : world.fox, world.newt]) {
    const text = await read(other);
    expect(text).toContain(
      `${mover.name}'s pawn 1 began the round furthest back, so that player moves the wizard`,
    );
    expect(text).not.toContain('green centre');
    expect(text.includes('While you wait')).toBe(other !== world.newt);
  }
});

test('Describe does not say that somebody who has left is to play', async () => {
  const world = await startWorld({ computerDelayMs: 1000 });
  const table = await world.table().begin([world.fox, world.owl, world.newt], { seats: 4 });
  const { user: leaver } = await table.turn();
  await table.leave(leaver);
  const { board } = await table.settled();
  const help = await table.ask(leaver, board, 'Help');
  expect((await describeFrom(table, leaver, help)).content).toContain('A computer is to play for');
  expect(labelsOf(help)).not.toContain('Settings');
});
