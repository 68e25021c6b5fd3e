import { boardView } from '../../src/bot/views/board.ts';
import { boardScene, pictureOf } from '../../src/bot/views/board-picture.ts';
import { dailyView } from '../../src/bot/views/daily.ts';
import { describe } from '../../src/bot/views/describe.ts';
import { helpView } from '../../src/bot/views/help.ts';
import { historyView } from '../../src/bot/views/history.ts';
import { leaderboardView } from '../../src/bot/views/leaderboard.ts';
import { lessonView } from '../../src/bot/views/learn.ts';
import { lobbyView } from '../../src/bot/views/lobby.ts';
import { matchMessage } from '../../src/bot/views/match-message.ts';
import { castOf } from '../../src/bot/views/names.ts';
import { resultView } from '../../src/bot/views/result.ts';
import { MOST_CREDITS } from '../../src/bot/views/run.ts';
import { paged } from '../../src/bot/views/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { newAttempt } from '../../src/matches/daily/attempt.ts';
import { generatePuzzle } from '../../src/matches/daily/generator.ts';
import { join, newLobby, start } from '../../src/matches/lobby.ts';
import { isOpen, personToAct } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { BOARDS, ROWS_A_PAGE } from '../../src/matches/records/boards.ts';
import { newRun } from '../../src/matches/runs/run.ts';
import { act } from '../../src/matches/turns.ts';
import { everyTrial } from './lessons.ts';

/** As long as Discord allows. Every character is escaped, but for one that has the name isolated. */
const NAME = `${'*'.repeat(31)}א`;
const SNOWFLAKE = '1234567890123456789';
const MANY = 999_999;
const PLACE = { guildId: SNOWFLAKE, channelId: SNOWFLAKE };
const RULES = { ...DEFAULT_OPTIONS, length: 'long', die: 'wild' };
const moment = { now: Date.UTC(2030, 8, 30), random: seededRandom(5), computerDelayMs: 0 };
const visitors = [0, 1, 2, 3].map((i) => ({ userId: `${SNOWFLAKE}${i}`, name: NAME }));

const lobbyOf = (count, options) =>
  visitors
    .slice(1, count)
    .reduce(
      (lobby, visitor) => join(lobby, visitor, null, moment),
      newLobby(PLACE, visitors[0], options, moment),
    );

/** Random play makes the most mishaps, and a timeout adds a remark to every line. */
function playedOut(first) {
  const matches = [first];
  for (let match = first; isOpen(match); match = matches.at(-1))
    matches.push(act(match, pick(legalActions(match.game.position), moment.random), 'timeout', moment));
  return matches;
}

/** Everybody but the one to act is away and has asked to end; in a run, every action has votes. */
function crowded(match) {
  const { position } = match.game;
  const tally = legalActions(position).map((action) => ({ action: makeAction(action), votes: MANY }));
  if (match.run) return { ...match, run: { ...match.run, tally, voters: MANY } };
  const away = { presence: 'away', askedToEnd: position.round };
  const people = match.people.map((person) =>
    person === personToAct(match) ? person : { ...person, ...away },
  );
  return { ...match, people };
}

const lobbies = [
  lobbyOf(1, RULES),
  lobbyOf(2, RULES),
  lobbyOf(4, RULES),
  lobbyOf(4, { ...RULES, mode: 'coop' }),
];
const games = [
  ...lobbies.slice(1).map((lobby) => start(lobby, visitors[0].userId, false, moment)),
  newRun(PLACE, visitors[0], RULES, { voteMs: 15_000, roleId: SNOWFLAKE }, moment),
].map(playedOut);
const ended = games.map((game) => crowded(game.at(-1)));
const eventsIn = ({ game }) => game.recent.slice(-6).flatMap(({ events }) => events).length;
const busiest = games.flatMap((game) =>
  game
    .slice(0, -1)
    .toSorted((a, b) => eventsIn(b) - eventsIn(a))
    .slice(0, 8)
    .concat(game[0])
    .map(crowded),
);

const place = { rank: MANY, of: MANY };
const fullRecords = {
  ballots: { credits: async () => Array(MOST_CREDITS).fill({ name: NAME, ballots: MANY }) },
  records: {
    ratingChanges: async () =>
      visitors.map(({ userId }) => ({ userId, rating: 1500, gain: -100, provisional: true })),
    coopPlace: async () => ({ server: place, everywhere: place, isBest: false }),
  },
};

function leaderboardOf(board) {
  const names = Array({ teams: 4, runs: 0 }[board] ?? 1).fill(NAME);
  const row = {
    rank: MANY,
    names,
    server: '*'.repeat(100),
    score: 9999,
    tally: MANY,
    at: moment.now,
    provisional: true,
  };
  const choice = { board, period: 'month', scope: 'all', rules: RULES };
  const rows = Array(ROWS_A_PAGE).fill(row);
  return {
    choice,
    rows,
    own: { ...row },
    page: 9999,
    pages: MANY,
    total: MANY,
    audience: 'channel',
    askerName: NAME,
  };
}

const puzzle = await generatePuzzle(22_000);
const sittings = [...puzzle.solution, null].map((_, taps) => ({
  puzzle,
  attempt: { ...newAttempt(SNOWFLAKE, 22_000), taps: puzzle.solution.slice(0, taps) },
  streak: { current: 999, best: 999 },
  today: 22_001,
}));
const trials = [...new Map(everyTrial().map((one) => [`${one.name} ${one.verdict}`, one])).values()];

/** By kind, the fullest messages that the bot can send. */
export const WORST_CASES = {
  lobby: (words) => lobbies.map((lobby) => lobbyView(lobby, words)),
  board: (words) =>
    games.flat().map((match) => matchMessage(isOpen(match) ? crowded(match) : match, words, true)),
  picture: (words) =>
    busiest.map((match) => ({
      ...boardView(match, words),
      files: [pictureOf(words, boardScene(words, match))],
    })),
  'text board': (words) => busiest.map((match) => matchMessage(match, words, false)),
  help: (words) => busiest.map((match) => helpView(match, words)),
  description: (words) =>
    busiest
      .flatMap((match) => paged(describe(words, castOf(match), match.game.position)))
      .map((content) => ({ content })),
  result: (words) => Promise.all(ended.map((match) => resultView(fullRecords, match, words))),
  // Its alt text is cut to fit by design, since the message above says the same.
  leaderboard: (words) =>
    BOARDS.map((board) => ({ ...leaderboardView(words, leaderboardOf(board)), mayCutAlt: true })),
  history: (words) => {
    const entries = Array(5).fill({ serial: MANY, match: ended[1] });
    return [historyView(words, SNOWFLAKE, { name: NAME, entries, page: 9999, pages: MANY })];
  },
  daily: (words) => sittings.map((sitting) => dailyView(words, sitting)),
  lesson: (words) => trials.map(({ name, trial }) => lessonView(words, name, trial)),
};
