import { expect } from 'vitest';
import { readLanguageSources, uncheckedId, wordsFor } from '../../src/bot/messages/words.ts';
import { DAY } from '../../src/platform/clock.ts';
import { Crawler } from './crawler.ts';
import { storeWeeklyHeists } from './heists.ts';
import { primaryButtonsOf } from './primary-buttons.ts';
import { labelsOf } from './table.ts';
import { startWorld } from './world.ts';

/** Each has a world of its own, since some move the clock by days. The one with the commands has the shortest ways. */
const SUBJECTS = Object.entries(import.meta.glob('../bot/screens/*.ts', { eager: true }))
  .sort(([a], [b]) => Number(b.endsWith('/playing.ts')) - Number(a.endsWith('/playing.ts')))
  .map(([, subject]) => subject);

let nameCount = 0;
/** Discord allows 32 characters. The number is there because the sandbox's page knows its viewer by name. */
const lengthened = (name) => `${name} ${nameCount++} Wolfgang Montgomery-Windmüller`.slice(0, 32);

/** The ids of the texts that are on one line, by their English words. */
function idsByEnglish() {
  const found = [];
  let message = null;
  for (const line of readLanguageSources().get('en').split('\n')) {
    const [, name, attribute, text] = /^(?:([\w-]+)|\s+\.([\w-]+)) =\s?(.*)$/.exec(line) ?? [];
    message = name ?? message;
    if (text && !text.includes('{')) found.push({ text, id: name ?? `${message}.${attribute}` });
  }
  return (english) => found.filter(({ text }) => text === english).map(({ id }) => uncheckedId(id));
}

/** The screens are opened by English labels. In this world everybody has a long name and speaks `locale`. */
function makeHardToFit(world, locale) {
  const { standIn, table } = world;
  const { addUser, addGuild } = standIn;
  const [words, idsOf] = [wordsFor(locale), idsByEnglish()];
  for (const user of standIn.users()) Object.assign(user, { name: lengthened(user.name), locale });
  standIn.addUser = (user) => addUser.call(standIn, { ...user, name: lengthened(user.name), locale });
  standIn.addGuild = (guild) => addGuild.call(standIn, { ...guild, locale });
  world.table = (channel) => {
    const made = table(channel);
    const press = made.press.bind(made);
    made.press = (user, message, english) => {
      const labels = idsOf(english).map((id) => words(id));
      return press(user, message, labels.find((label) => labelsOf(message).includes(label)) ?? english);
    };
    return made;
  };
}

/**
 * Presses every button of every screen, which must answer properly and have at most one primary button.
 * `watch` is called with each world, and may give a `see` for each of its screens and a `done` for its end.
 */
export async function crawlEveryScreen(locale, watch = async (_world) => null) {
  const crawler = new Crawler();
  const withSeveralPrimaries = new Map();
  let verbs = [];
  for (const { screens, options } of SUBJECTS) {
    const world = await startWorld({ computerDelayMs: DAY, locale, ...options });
    makeHardToFit(world, locale);
    await storeWeeklyHeists(world);
    const watcher = await watch(world);
    crawler.onScreen = async (name, context) => {
      const primaries = primaryButtonsOf(context.message);
      if (primaries.length > 1) withSeveralPrimaries.set(primaries.join(', '), name);
      await watcher?.see(name, context);
    };
    for (const [name, open] of Object.entries(await screens(world))) await crawler.explore(name, open);
    watcher?.done();
    ({ verbs } = world.app);
    await world.stop();
  }

  expect.soft(Object.fromEntries(withSeveralPrimaries), 'screens with several primary buttons').toEqual({});
  expect(crawler.problems).toEqual([]);
  expect(verbs).toContain('play');
  expect(verbs.filter((verb) => !crawler.pressedVerbs.has(verb))).toEqual([]);
}
