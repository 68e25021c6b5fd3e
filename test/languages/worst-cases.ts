import { boardView } from '../../src/app/match-views.ts';
import { dailyView } from '../../src/bot/features/daily/view.ts';
import { lessonView } from '../../src/bot/features/learn/view.ts';
import { lobbyView } from '../../src/bot/features/lobby/view.ts';
import { MOST_CREDITS } from '../../src/bot/features/play/result/run-credits.ts';
import { resultView } from '../../src/bot/features/play/result/view.ts';
import { historyView } from '../../src/bot/features/records/history.ts';
import { leaderboardView } from '../../src/bot/features/records/leaderboard/view.ts';
import { boardScene, pictureOf } from '../../src/bot/messages/game/board-picture.ts';
import { makeAction } from '../../src/engine/action.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { isOpen, personToAct } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { join, newLobby, start } from '../../src/matches/play/lobby.ts';
import { act } from '../../src/matches/play/turns.ts';
import { newRun } from '../../src/matches/runs/run.ts';
import { newAttempt } from '../../src/practice/daily/attempt.ts';
import { generatePuzzle } from '../../src/practice/daily/generator/generate.ts';
import { ACHIEVEMENTS } from '../../src/records/achievements/rules.ts';
import { LEADERBOARDS, ROWS_A_PAGE } from '../../src/records/leaderboards.ts';
import { descriptionOf, helpView } from '../support/match-help.ts';
import { everyAttempt } from './lessons.ts';

/** As long as Discord allows. Each `*` is escaped, and the Hebrew letter adds direction marks. */
const NAME = `${'*'.repeat(31)}א`;
const SNOWFLAKE = '1234567890123456789';
const MANY = 999_999;
const PLACE = { serverId: SNOWFLAKE, channelId: SNOWFLAKE };
const RULES = { ...DEFAULT_OPTIONS, length: 'long', die: 'wild' };
const context = { now: Date.UTC(2030, 8, 30), random: seededRandom(5), computerDelayMs: 0 };
const users = [0, 1, 2, 3].map((i) => ({ userId: `${SNOWFLAKE}${i}`, name: NAME }));

const lobbyOf = (count, options) =>
  users
    .slice(1, count)
    .reduce((lobby, user) => join(lobby, user, null, context), newLobby(PLACE, users[0], options, context));

/** Random play causes the most events, and a timeout adds a remark to every line. */
function playedOut(first) {
  const matches = [first];
  for (let match = first; isOpen(match); match = matches.at(-1))
    matches.push(act(match, pick(legalActions(match.game.position), context.random), 'timeout', context));
  return matches;
}

/** Everybody but the one to act is away and has asked to end; in a run, every action has votes. */
function withLongestText(match) {
  const { position } = match.game;
  const tally = legalActions(position).map((action) => ({ action: makeAction(action), votes: MANY }));
  if (match.kind === 'run') return { ...match, run: { ...match.run, tally, voters: MANY } };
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
  ...lobbies.slice(1).map((lobby) => start(lobby, users[0].userId, false, context)),
  newRun(
    { place: PLACE, starter: users[0], options: RULES, choices: { voteMs: 15_000, roleId: SNOWFLAKE } },
    context,
  ),
].map(playedOut);
const ended = games.map((game) => withLongestText(game.at(-1)));
const eventsIn = ({ game }) => game.recent.slice(-6).flatMap(({ events }) => events).length;
const busiest = games.flatMap((game) =>
  game
    .slice(0, -1)
    .toSorted((a, b) => eventsIn(b) - eventsIn(a))
    .slice(0, 8)
    .concat(game[0])
    .map(withLongestText),
);

const place = { rank: MANY, of: MANY };
const fullRecords = {
  votes: { topVoters: async () => Array(MOST_CREDITS).fill({ name: NAME, ballots: MANY }) },
  keyDecisions: { of: async () => ({ round: 99, chance: 100, otherChance: 10, author: NAME, choice: null }) },
  records: {
    runCredits: async () => ({
      authors: Array(MOST_CREDITS).fill({ name: NAME, played: MANY }),
      earned: { achievement: 'mastermind', count: 1, name: NAME },
    }),
    ratingChanges: async () =>
      users.map(({ userId }) => ({ userId, rating: 1500, gain: -100, provisional: true })),
    stakes: async ({ people }) =>
      people.map((person, i) => ({ person, exemption: i % 2 ? 'substituted' : 'no-opponent' })),
    achievements: async () => ACHIEVEMENTS,
    lifetimeScore: async ({ people }) =>
      people.length === 2 ? Object.fromEntries(people.map(({ colour }) => [colour, MANY])) : null,
    coopRank: async () => ({ server: place, everywhere: place, isBest: false }),
  },
};

function leaderboardOf(leaderboard) {
  const names = Array({ teams: 4, runs: 0 }[leaderboard] ?? 1).fill(NAME);
  const row = {
    rank: MANY,
    names,
    server: '*'.repeat(100),
    score: 9999,
    tally: MANY,
    at: context.now,
    provisional: true,
  };
  const query = { leaderboard, period: 'month', scope: 'all', rules: RULES };
  const rows = Array(ROWS_A_PAGE).fill(row);
  return {
    query,
    rows,
    own: { ...row },
    page: 9999,
    pages: MANY,
    total: MANY,
    audience: 'channel',
    viewerName: NAME,
    isModerator: true,
    otherRules: [{ rules: DEFAULT_OPTIONS, entrants: MANY }],
  };
}

const puzzle = await generatePuzzle(seededRandom(22_000));
const dailyProgress = [...puzzle.solution, null].map((_, taps) => ({
  puzzle,
  attempt: { ...newAttempt(SNOWFLAKE, 22_000), taps: puzzle.solution.slice(0, taps) },
  streak: { current: 999, best: 999 },
  today: 22_001,
}));
const attempts = [...new Map(everyAttempt().map((one) => [`${one.name} ${one.verdict}`, one])).values()];

/** By kind, the fullest messages that the bot can send. */
export const WORST_CASES = {
  lobby: (words) => lobbies.map((lobby) => lobbyView(lobby, words)),
  board: (words) =>
    games.flat().map((match) => boardView(isOpen(match) ? withLongestText(match) : match, words, 'attached')),
  picture: (words) =>
    busiest.map((match) => ({
      ...boardView(match, words, 'attached'),
      files: [pictureOf(words, boardScene(words, match, -1))],
    })),
  'text board': (words) =>
    ['forbidden', 'later'].flatMap((why) => busiest.map((match) => boardView(match, words, why))),
  help: (words) => busiest.map((match) => helpView(match, words, personToAct(match)?.userId)),
  description: (words) =>
    busiest
      .flatMap((match) => descriptionOf(match, words, personToAct(match)?.userId))
      .map((content) => ({ content })),
  result: (words) => Promise.all(ended.map((match) => resultView(fullRecords, match, words))),
  leaderboard: (words) => LEADERBOARDS.map((name) => leaderboardView(words, leaderboardOf(name))),
  history: (words) => {
    const entries = Array(5).fill({ serial: MANY, match: ended[1] });
    return [historyView(words, SNOWFLAKE, { name: NAME, entries, page: 9999, pages: MANY })];
  },
  daily: (words) => dailyProgress.map((progress) => dailyView(words, progress)),
  lesson: (words) => attempts.map(({ name, attempt }) => lessonView(words, name, attempt)),
};
