import { UserError } from '../../app/user-error.ts';
import { bulletinLine } from '../../bot/messages/bulletin-line.ts';
import { heightOf } from '../../bot/messages/phone-lines.ts';
import { plainText } from '../../bot/messages/plain-text.ts';
import { wordsFor } from '../../bot/messages/words.ts';
import { readBulletin, writeBulletin } from '../../community/host/bulletin.ts';
import { HOUR, systemClock } from '../../platform/clock.ts';
import type { Store } from '../../platform/store/store.ts';
import { besideBot } from './beside-bot.ts';
import { quoted, utcTime } from './printed.ts';

const LONGEST = 100;
/** Of small print. With more, a phone would no longer show a board's first line together with its pad. */
const MOST_LINES = 2;
const HOW_TO_CLEAR = 'To take it down sooner: booty-hunter announce --clear';

const heightOnPhone = (text: string) => heightOf(bulletinLine(text), { words: wordsFor('en') });
const linesOf = (text: string) => heightOnPhone(text) / heightOnPhone('.');

function checkedLine(typed: string): string {
  const text = typed.replace(/\s+/g, ' ').trim();
  if (text.length > LONGEST || linesOf(text) > MOST_LINES)
    throw new UserError(
      `Nothing was announced: the text is too long. It may have ${LONGEST} characters, and must fit ${MOST_LINES} lines of a phone, as about 85 do.`,
    );
  if (plainText(text) === '')
    throw new UserError('Nothing was announced: the text is empty. To take a line down, use --clear.');
  return text;
}

async function show(store: Store): Promise<void> {
  const posted = await store.read((db) => readBulletin(db, systemClock.now()));
  if (!posted) return console.log('No line is up. To put one on open boards: booty-hunter announce "TEXT"');
  console.log(`${quoted(posted.text)} is up until ${utcTime(posted.endsAt)}.\n${HOW_TO_CLEAR}`);
}

async function clear(store: Store): Promise<void> {
  const before = await writeBulletin(store, null, systemClock.now());
  console.log(before ? `Took down ${quoted(before.text)}.` : 'No line was up. Nothing changed.');
}

async function post(store: Store, text: string, hours: number): Promise<void> {
  const now = systemClock.now();
  const endsAt = now + hours * HOUR;
  const before = await writeBulletin(store, { text, endsAt }, now);
  const replaced = before && before.text !== text ? `, in place of ${quoted(before.text)}` : '';
  console.log(`Announced ${quoted(text)} until ${utcTime(endsAt)}${replaced}.`);
  if (linesOf(text) > 1)
    console.log(
      `It takes ${linesOf(text)} lines of a phone, where room is short. About 40 characters fit in one.`,
    );
  console.log(
    `A running bot puts it on its open boards now, live ones first, and a stopped one when it starts.\n${HOW_TO_CLEAR}`,
  );
}

export function runAnnounce(
  words: readonly string[],
  options: { hours: number; clear?: boolean },
): Promise<void> {
  if (options.clear && words.length > 0) throw new UserError('Give either a text or --clear.');
  if (options.clear) return besideBot('Nothing was taken down.', clear);
  if (words.length === 0) return besideBot('The line could not be read.', show);
  const text = checkedLine(words.join(' '));
  return besideBot('Nothing was announced.', (store) => post(store, text, options.hours));
}
