import { REST } from 'discord.js';
import { Channels } from '../../src/bot/discord/channels.ts';
import { championsSection } from '../../src/bot/features/home/champions-post.ts';
import { dailySection } from '../../src/bot/features/home/daily-post.ts';
import { heistSection } from '../../src/bot/features/home/heist-view.ts';
import { postOf } from '../../src/bot/features/home/sections.ts';
import { insertCup, insertEntrants } from '../../src/community/cups/queries.ts';
import { parsePosition } from '../../src/engine/position-text.ts';
import { DAY } from '../../src/platform/clock.ts';
import { ensureServer } from '../../src/platform/store/queries/servers.ts';
import { tap } from '../../src/practice/daily/attempt.ts';
import { dayOf, makePuzzle, parseTaps } from '../../src/practice/daily/puzzle.ts';
import { keepPuzzle } from '../../src/practice/daily/queries.ts';
import { firstDayOf } from '../../src/records/periods.ts';
import { playHeist, RUN, winSprint } from '../records/results.ts';

/** A server that has not added the bot yet, as the table of its system channel. */
export function newServer(world, options = {}) {
  const { standIn } = world;
  const guild = standIn.addGuild({ withoutBot: true, ...options });
  const table = world.table(standIn.addChannel(guild));
  standIn.setSystemChannel(guild, table.channel);
  return { guild, table };
}

let postCount = 0;

/** Sends a view to a table's channel as the bot, and gives the message. */
export async function post({ world: { standIn }, channel }, view) {
  const rest = new REST({ api: standIn.apiUrl, retries: 0 }).setToken('test');
  await new Channels(rest, () => standIn.bot.id).post(channel.id, view, `post-${postCount++}`);
  return standIn.messages(channel).at(-1);
}

const PUZZLE = makePuzzle({
  start: parsePosition({
    mode: 'coop',
    floor: Array(5).fill('.....'),
    pile: ['o....', '..o..'],
    pawns: { 1: 'b1', 2: null, 3: null, 4: null, W: 'e0' },
    carrying: ['1'],
    banked: { 2: 1, 3: 1, 4: 1, W: 1 },
    round: 21,
    alarm: true,
  }).value,
  rolls: [1, 1],
  par: 1,
  trick: 'hop',
  solution: parseTaps('1:s'),
});

/** Makes the puzzles of these days ones that a single tap solves. */
export async function storeEasyPuzzles({ store }, days) {
  for (const day of days) await store.write((db) => keepPuzzle(db, day, PUZZLE));
}

export async function solveToday({ daily, serverId, clock }, { id: userId, name }, seconds = 0) {
  const { attempt, puzzle } = await daily.open(userId);
  clock.step(seconds * 1000);
  await daily.change({ userId, name, serverId }, attempt.day, attempt.version, tap(puzzle.solution[0]));
}

/** Stores only the places of a cup that has just ended, which is all that honours are read from. */
export function storeCup({ store, clock, serverId }, id, users) {
  const cup = { id, guild_id: serverId, open_channel_id: null, status: 'finished', ended_at: clock.now() };
  const places = users.map(({ id: user_id, name }, i) => ({ cup_id: id, user_id, name, place: i + 1 }));
  return store.write(async (db) => {
    await ensureServer(db, serverId);
    await insertCup(db, { ...cup, state: '{}' });
    await insertEntrants(db, places);
  });
}

/** A week in which every title has another holder, and the heist a rank. Gives its Monday, and moves on a week. */
export async function playFullWeek(maker, [a, b, c, d]) {
  const week = firstDayOf('week', maker.clock.now());
  await maker.win([a, d]);
  await storeCup(maker, 'cup', [d, a, b, c]);
  await winSprint(maker, [b, d]);
  await maker.solve(c, dayOf(maker.clock.now()), 3);
  await maker.coop([a, b, c, d], { strips: 4 });
  await maker.coop([a], { strips: 9, run: RUN });
  await playHeist(maker, { strips: 2, week });
  await playHeist(maker, { serverId: 'north', strips: 3, week });
  await maker.share('north', 'North');
  maker.clock.step(7 * DAY);
  return week;
}

/** A post with this one section, or null without it. */
const alone =
  (section) =>
  async (...args) => {
    const found = await section(...args);
    return found && postOf(found);
  };
export const dailyPost = alone(dailySection);
export const championsPost = alone(championsSection);

/** The post of a Monday with all its sections. */
export async function mondayPost(maker, words, week, lastExpedition = null) {
  const { records, serverId } = maker;
  const expedition = await records.expedition(serverId, week);
  const lastRank = await records.heistRank(serverId, week - 7);
  return postOf(
    heistSection(words, { expedition, hasThread: true, lastRank, lastExpedition }),
    await championsSection(maker, words, serverId, week - 7),
    await dailySection(maker, words, serverId, week),
  );
}
