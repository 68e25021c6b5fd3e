import type { Match } from '../src/matches/match.ts';
import { stateColumns } from '../src/matches/storage/columns.ts';
import { Database } from '../src/platform/store/sqlite/driver.ts';
import { firstDayOf, PERIODS } from '../src/records/periods.ts';

/** A user who plays in one match of every hundred, and is last on every leaderboard. */
export const FREQUENT_PLAYER = '100000000000000000';
export const HOME = '900000000000000001';
/** Two more servers, each a tenth as large as HOME. The first shares its leaderboards, as HOME does. */
const OTHERS = ['900000000000000002', '900000000000000003'];

const user = (n: string) => `cast(${FREQUENT_PLAYER} + (${n}) as text)`;
const upTo = (count: number) =>
  `with recursive n(i) as (select 0 union all select i + 1 from n where i < ${count - 1})`;

/** What each leaderboard holds for player `i`: its name, the entrant and a score. */
const LEADERBOARDS = [
  ['rating', user('i'), 'min(i, 400 + i * 7919 % 1200)'],
  // Nine in ten are tied, which is the hardest case for a deep page.
  ['wins', user('i'), 'min(i, iif(i % 10 = 0, 1 + i % 37, 1))'],
  ['daily', user('i'), 'min(i, 1 + i * 7919 % 300)'],
  [
    'teams:standard:gentle:all',
    `${user('i')} || ' ' || ${user('i + 1')}`,
    '5000900 + min(i, 1 + i * 7919 % 30) * 1000',
  ],
  ['runs:standard:gentle:all', "printf('run%09d', i)", '5000900 + (i * 7919 % 30) * 1000 + i % 70'],
  ['sprint', user('i'), 'min(i, 400 + i * 7919 % 1200)'],
  ['heists', "printf('heist%07d', i)", '5000990 + (i * 7919 % 6) * 1000 + i % 7'],
  // Each row stands for the one try of a server.
  ['weekly-heist', "printf('heist%07d', i)", '5000990 + (i * 7919 % 6) * 1000 + i % 7'],
];

function addPlayers(db: Database, serverId: string, players: number, now: number): void {
  const each = (table: string, values: string) =>
    db.exec(`${upTo(players)} insert into ${table} select '${serverId}', ${values} from n`);
  db.exec(`insert into guilds (id, settings) values ('${serverId}', '{}')`);
  each('players', `${user('i')}, 25, 3, min(i, 400 + i * 7919 % 1200), 20, 20, 5, 0, 0, 1, 3, 9, 4, 7, 2, 1`);
  each('sprint_ratings', `${user('i')}, 25, 3, min(i, 400 + i * 7919 % 1200), 20`);
  each('player_names', `${user('i')}, 'Player ' || i, ${now}, null`);
  each('team_members', `${user('i')}, ${LEADERBOARDS[3]?.[1]}`);
  for (const [leaderboard, entrant, score] of LEADERBOARDS) {
    for (const period of PERIODS) {
      each(
        'standings',
        `${entrant}, '${leaderboard}', '${period}', ${firstDayOf(period, now)}, ${score}, 20, ${now} - i`,
      );
    }
  }
}

/** Only the matches that a measured page shows get their JSON, which keeps the file small enough to make quickly. */
function addMatches(db: Database, matches: number, players: number, sample: Match): void {
  const id = "printf('m%011d', i)";
  const each = (table: string, values: string) =>
    `${upTo(matches)} insert into ${table} select ${values} from n`;
  const jsonOrEmpty = (name: string) => `iif(i % 100 = 0 or (i + 20) % ${matches / 2} < 40, @${name}, '')`;
  const { state, position } = stateColumns(sample);
  const columns = `${id}, '${HOME}', 'c', null, 'finished', 1, 1, null, i, i`;
  db.prepare(each('matches', `${columns}, ${jsonOrEmpty('state')}, ${jsonOrEmpty('position')}, null`)).run({
    state,
    position,
  });
  db.exec(each('match_order', `${id}, '${HOME}', i + 1`));
  const half = players / 2;
  for (const who of [`iif(i % 100 = 0, 0, 1 + i % ${half - 1})`, `${half} + i % ${half}`]) {
    db.exec(
      each('player_results', `${id}, ${user(who)}, '${HOME}', i + 1, i, 1000 + i % 99, 5, 0, 'classic'`),
    );
  }
  db.exec(`update guilds set last_serial = ${matches} where id = '${HOME}';
    update players set matches = ${matches / 100} where guild_id = '${HOME}' and user_id = '${FREQUENT_PLAYER}'`);
}

/** Writes the rows directly, as playing them would take days. Everybody is on every leaderboard, even this week's. */
export function fill(
  path: string,
  size: { matches: number; players: number },
  sample: Match,
  now: number,
): void {
  const db = new Database(path);
  db.exec(
    'pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -400000; pragma foreign_keys = off; begin',
  );
  addPlayers(db, HOME, size.players, now);
  for (const serverId of OTHERS) addPlayers(db, serverId, size.players / 10, now);
  db.exec(`insert into shared_guilds values ('${HOME}', 'Home'), ('${OTHERS[0]}', 'Away')`);
  db.exec(`insert into score_counts select guild_id, board, period, first_day, score, count(*) from standings
    group by guild_id, board, period, first_day, score`);
  addMatches(db, size.matches, size.players, sample);
  db.exec('commit');
  db.close();
}
