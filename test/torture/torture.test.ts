import { beforeAll, expect, test } from 'vitest';
import { makePostgres, onPostgres } from '../support/database.ts';
import { isLive, isResult } from './channel.ts';
import { countLeftovers, runChecks } from './checks.ts';
import { torture } from './torture.ts';

let run = null;
beforeAll(async () => {
  const postgres = onPostgres ? await makePostgres() : null;
  run = await torture({
    matches: 4,
    rankedPlayers: 5,
    runs: 1,
    kills: 6,
    seed: 1,
    database: postgres?.url,
  }).finally(postgres?.drop);
}, 360_000);

test('nothing is lost, doubled or stuck when the bot is killed again and again', () => {
  const { snapshot, killCounts } = run;
  expect(runChecks(snapshot).flatMap(({ problems }) => problems)).toEqual([]);
  expect(Object.values(killCounts).reduce((sum, kills) => sum + kills)).toBe(6);
  expect(snapshot.matches.some(({ status }) => status === 'finished')).toBe(true);
  expect(snapshot.cups.some(({ status }) => status === 'finished')).toBe(true);
  expect(snapshot.decisions.filter(({ accepted }) => accepted).length).toBeGreaterThan(10);
});

/** A copy of the snapshot, with references to a finished match and one of its accepted moves. */
function copy() {
  const snapshot = structuredClone(run.snapshot);
  const match = snapshot.matches.find(({ status, isCupTable }) => status === 'finished' && !isCupTable);
  const cup = snapshot.cups.find(({ status }) => status === 'finished');
  const [table] = cup.rounds[0].tables;
  const decision = snapshot.decisions.find(({ matchId, accepted }) => matchId === match.id && accepted);
  const logged = match.log.filter(({ action }) => !action.startsWith('roll:'))[decision.version - 1];
  const { messages } = snapshot.channels.find(({ id }) => id === match.channelId);
  return {
    snapshot,
    cup,
    table,
    match,
    decision,
    logged,
    messages,
    board: messages.find(({ id }) => id === match.board.id),
    result: messages.find(isResult),
    busy: snapshot.channels.find((channel) => channel.messages.some(isLive)).messages,
  };
}

const remove = (list, item) => list.splice(list.indexOf(item), 1);
const duplicateBoard = (messages) => ({ ...messages.find(isLive), id: '1' });

const DAMAGE = [
  ['a lost move', /was accepted, but/, ({ match, logged }) => match.log.splice(match.log.indexOf(logged))],
  ['a move out of place', /was accepted, but/, ({ match, logged }) => match.log.unshift(logged)],
  ['a move also timed out', /was accepted, but/, ({ logged }) => Object.assign(logged, { cause: 'timeout' })],
  ['a lost match', /was accepted, but/, ({ snapshot, match }) => remove(snapshot.matches, match)],
  ['a move undone', /accepted twice/, ({ snapshot, decision }) => snapshot.decisions.push(decision)],
  ['a move logged twice', /nobody clicked/, ({ match, logged }) => match.log.push(logged)],
  ['an invented move', /nobody clicked/, ({ snapshot, decision }) => remove(snapshot.decisions, decision)],
  ['a short log', /another position/, ({ match }) => match.log.pop()],
  ['an illegal action', /cannot be played/, ({ match }) => match.log.push(match.log[0])],
  [
    'a game over but open',
    /should not be playing/,
    ({ match }) => Object.assign(match, { status: 'playing' }),
  ],
  ['no result row', /0 result rows/, ({ match }) => match.results.pop()],
  ['two result rows', /2 result rows/, ({ match }) => match.results.push(match.results[0])],
  ['no result message', /0 result messages/, ({ messages, result }) => remove(messages, result)],
  ['two result messages', /2 result messages/, ({ messages, result }) => messages.push(result)],
  ['a missing board', /not in the channel/, ({ messages, board }) => remove(messages, board)],
  ['old words', /out of date/, ({ board }) => Object.assign(board, { content: 'Round 1' })],
  ['old buttons', /out of date/, ({ board, result }) => board.components.push(...result.components)],
  ['a missing picture', /no picture/, ({ board }) => board.attachments.pop()],
  ['a stuck computer', /waiting for the bot/, ({ match }) => Object.assign(match, { isSettled: false })],
  ['a second live board', /2 live boards/, ({ busy }) => busy.push(duplicateBoard(busy))],
  ['a board of no match', /of no match/, ({ busy }) => busy.splice(0, busy.length, duplicateBoard(busy))],
  ['a second thread', /has 0 tables/, ({ snapshot }) => snapshot.threadIds.push('1')],
  ["a table's second match", /match of no table/, ({ table }) => Object.assign(table, { matchId: 'other' })],
  ['a result that a cup missed', /without a result/, ({ table }) => Object.assign(table, { result: null })],
  ['a cup with no timer', /stranded/, ({ cup }) => Object.assign(cup, { status: 'playing' })],
  ['a second ping', /called to .* 2 times/, ({ snapshot }) => snapshot.calls.push(...snapshot.calls)],
  ['a cup with no message', /has 0 messages/, ({ cup }) => Object.assign(cup, { id: 'other' })],
  ['a violation', /too late/, ({ snapshot }) => snapshot.violations.push('too late')],
  ['a logged error', /it failed/, ({ snapshot }) => snapshot.failures.push('it failed')],
];

test.each(DAMAGE)('the checks notice %s', (_name, problem, damage) => {
  const handles = copy();
  damage(handles);
  expect(runChecks(handles.snapshot).flatMap(({ problems }) => problems)).toContainEqual(
    expect.stringMatching(problem),
  );
});

test('ranked games were played on servers and in a direct message, and kills were aimed at them', () => {
  const { snapshot, killCounts } = run;
  const { games, players } = snapshot.ranked;
  expect(players.filter(({ messages }) => messages.length === 0)).toEqual([]);
  expect(new Set(players.map(({ shard }) => shard)).size).toBe(onPostgres ? 2 : 1);
  expect(games.some(({ ending }) => ending === 'void')).toBe(true);
  expect(games.some(({ people }) => people.length === 1 && people[0].result)).toBe(true);
  expect(killCounts.queueing + killCounts.seating + killCounts.resigning).toBeGreaterThan(0);
});

/** A copy of the snapshot, with references to a ranked duel that counts in a lifetime score, and to its winner. */
function copyRanked() {
  const snapshot = structuredClone(run.snapshot);
  const { ranked } = snapshot;
  const isWinner = ({ result }) => result === 'won';
  const game = ranked.games.find(
    ({ people, isWalkover }) => people.length === 2 && !isWalkover && people.some(isWinner),
  );
  const person = game.people.find(isWinner);
  const player = ranked.players.find(({ userId }) => userId === person.userId);
  const { stored } = ranked.ratings;
  const isTheirs = ({ user_id }) => user_id === person.userId;
  return {
    snapshot,
    ranked,
    game,
    person,
    player,
    stored,
    board: player.messages.find(({ id }) => id === person.messageId),
    row: stored.ranked_results.find((row) => isTheirs(row) && row.match_id === game.id),
    rating: stored.ranked_ratings.find(isTheirs),
    score: ranked.scores.find((row) => isTheirs(row) && row.wins > 0),
    voidGame: ranked.games.find(({ ending }) => ending === 'void'),
  };
}

const set = Object.assign;
const withButton = (message, custom_id) => ({ ...message, components: [{ components: [{ custom_id }] }] });
const wholeOf = (game, { shard }) => ({ shard, from: game.createdAt - 1, until: Number.MAX_SAFE_INTEGER });

const RANKED_DAMAGE = [
  ['a second seat', /at the same time/, ({ ranked, game }) => ranked.games.push({ ...game, id: 'other' })],
  [
    'a place during a game',
    /also waiting/,
    ({ ranked, game, person }) => ranked.queuedInGames.push({ ...person, matchId: game.id }),
  ],
  [
    'a lost place',
    /place that they do not have/,
    ({ player, board }) => player.messages.push(withButton(board, 'ranked-leave')),
  ],
  ['a hidden place', /not shown/, ({ ranked, person }) => ranked.places.unshift(person)],
  ['a game rated twice', /rated 2 times/, ({ stored, row }) => stored.ranked_results.push(row)],
  ['a game not rated', /rated 0 times/, ({ stored, row }) => remove(stored.ranked_results, row)],
  [
    'a void game rated',
    /rated 1 times, not 0/,
    ({ stored, row, voidGame }) =>
      stored.ranked_results.push({ ...row, match_id: voidGame.id, user_id: voidGame.people[0].userId }),
  ],
  ['a win rated as a loss', /another result/, ({ row }) => set(row, { result: 'lost' })],
  ['a game counted twice', /rating counts/, ({ rating }) => rating.games++],
  ['a rating that has drifted', /rebuild changes ranked_ratings/, ({ rating }) => rating.mu++],
  ['a season that has drifted', /changes season_players/, ({ stored }) => stored.season_players[0].games++],
  ['a lifetime win too many', /wins over/, ({ score }) => score.wins++],
  ['a lifetime win too few', /wins over/, ({ score }) => score.wins--],
  ['no private board', /have no board/, ({ player, board }) => remove(player.messages, board)],
  ['a board with no result', /not end on the result/, ({ board }) => set(board, { components: [] })],
  ['the wrong result', /not end on the result/, ({ board }) => set(board, { content: 'You lost to Fox.' })],
  [
    'a board that outlives its game',
    /still live/,
    ({ player, board, game }) => player.messages.push(withButton(board, `give-up:${game.id}`)),
  ],
  [
    'a turn that is not shown',
    /their board is out of date/,
    ({ game, person, board }) => {
      set(game, { isOpen: true });
      set(person, { isAwaited: true });
      set(board, withButton(board, `give-up:${game.id}`));
    },
  ],
  [
    'a clock that never starts',
    /they are still waiting for the bot/,
    ({ game, board }) => {
      set(game, { isOpen: true, isSettled: false });
      set(board, withButton(board, `give-up:${game.id}`));
    },
  ],
  [
    'a clock that ran while the bot was down',
    /their clock ran/,
    ({ ranked, game, player }) => ranked.downtimes.push(wholeOf(game, player)),
  ],
  ['a loss on time', /ran out of time/, ({ person }) => set(person, { ranOutOfTime: true })],
  ['a no-show for somebody who came', /no-show/, ({ person }) => set(person, { isNoShow: true })],
  [
    'a no-show for somebody who gave up on a bot that was down',
    /no-show/,
    ({ ranked, game, person, player }) => {
      set(person, { isNoShow: true });
      player.conduct[game.id] = 'wandered';
      ranked.downtimes.push(wholeOf(game, player));
    },
  ],
  ['a ranked move that nobody made', /nobody clicked/, ({ ranked }) => set(ranked, { decisions: [] })],
  ['a short ranked log', /another position/, ({ game }) => game.log.pop()],
];

test.each(RANKED_DAMAGE)('the checks notice %s', (_name, problem, damage) => {
  const handles = copyRanked();
  damage(handles);
  expect(runChecks(handles.snapshot).flatMap(({ problems }) => problems)).toContainEqual(
    expect.stringMatching(problem),
  );
});

/** A copy of the snapshot, with references to the first community run and its channel. */
function copyRun() {
  const snapshot = structuredClone(run.snapshot);
  const [channel] = snapshot.runs.channels;
  const first = channel.runs.find(({ id }) => id === channel.casts[0].matchId);
  return { snapshot, channel, first, messages: channel.messages, standing: snapshot.runs.standing };
}

const planted = (id) => withButton({ id: '1', content: '', attachments: [] }, id);

const RUN_DAMAGE = [
  [
    'a lost vote',
    /but the stored vote was/,
    ({ standing: [vote] }) => set(vote, { later: [], row: { ...vote.row, action: null, proposal: null } }),
  ],
  ['a lost plan', /but is not stored/, ({ first }) => set(first, { proposals: [] })],
  [
    'a plan stored twice',
    /more often than it was posted/,
    ({ channel, first }) => first.proposals.push(...channel.casts.map(() => first.proposals[0])),
  ],
  [
    "a run's move played twice",
    /cannot be played|another position/,
    ({ first }) => first.log.unshift(first.log[0]),
  ],
  ['a move that nobody voted for', /played for 0 of/, ({ channel }) => set(channel, { casts: [] })],
  [
    "a minority's move",
    /version 2: .* played for 1 of 3/,
    ({ snapshot, channel, first }) => {
      const cast = { matchId: first.id, kind: 'arrow', at: snapshot.runs.takenAt, isAcknowledged: true };
      channel.casts = ['a', 'b', 'c'].map((userId) => ({ ...cast, userId, version: 1, actions: [] }));
      const second = first.log.filter(({ action }) => !action.startsWith('roll:'))[1];
      second.cause = 'vote';
      channel.casts.push({ ...cast, userId: 'a', version: 2, actions: [second.action] });
    },
  ],
  ["a run's second board", /boards of a run/, ({ messages }) => messages.push(planted('propose:a'))],
  ['a second message with plans', /with plans/, ({ messages }) => messages.push(planted('run-back:a:1'))],
  ["a run's old board", /missing or behind/, ({ first }) => set(first.board, { content: 'Round 1' })],
  ['a stray message', /messages, not/, ({ messages }) => messages.push(planted('other'))],
  ['a lost entrant', /has lost/, ({ channel }) => channel.signUps[0].entrants.splice(0)],
  ['a sign-up started twice', /runs from/, ({ channel, first }) => channel.runs.push(first)],
  ['entrants called twice', /times to/, ({ channel }) => channel.pings[0].count++],
  ['a lost follower', /lost its follower/, ({ first }) => set(first, { isOpen: true, alerts: [] })],
  [
    'a follower called twice',
    /follower was called/,
    ({ channel, first }) =>
      channel.followerCalls.push(...Array(2).fill(planted(`alert-stop:run:${first.id}`))),
  ],
];

test.each(RUN_DAMAGE)('the checks notice %s', (_name, problem, damage) => {
  const handles = copyRun();
  damage(handles);
  expect(runChecks(handles.snapshot).flatMap(({ problems }) => problems)).toContainEqual(
    expect.stringMatching(problem),
  );
});

test('left-over boards and pings are counted', () => {
  const { snapshot, messages, board } = copy();
  const before = countLeftovers(snapshot);
  messages.push({ ...board, id: '1' }, { ...board, id: '2', attachments: [] });
  expect(countLeftovers(snapshot)).toEqual({ boards: before.boards + 1, pings: before.pings + 1 });
});
