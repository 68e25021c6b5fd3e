import type { StartedMatch } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { type Credit, creditsInOrder, outcomeOf } from '../../../matches/outcome.ts';
import { UnreadableMatch } from '../../../matches/storage/columns.ts';
import type { HistoryPage, PastMatch } from '../../../records/history.ts';
import type { Records } from '../../../records/records.ts';
import { count } from '../../interactions/arguments.ts';
import { defineButton, required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { pageButtons, pageLine, show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { lineupOf, personName, seatName, userName } from '../../messages/names.ts';
import { phoneName, withNamesInLine } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import { outcomeText } from '../../messages/record-texts.ts';
import {
  button,
  clipped,
  lines,
  menu,
  relativeTime,
  rows,
  smallPrint,
  type View,
} from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { maySee } from '../../requests/past-match-access.ts';
import { OPEN_HISTORY, OPEN_REPLAY, OPEN_REVIEW, player } from '../../screens.ts';
import { EXPORT_MATCH } from './buttons.ts';
import { chosenPage, chosenPlayer, PAGE_OPTION, PLAYER_OPTION } from './options.ts';

export const HISTORY_PAGE = defineButton('history-page', player, count);
/** A menu of the matches on a page. */
const PICK_MATCH = defineButton('history-match', player, count);

/** Discord's limit on a menu. */
const LONGEST_DESCRIPTION = 100;

/** A match that the reader may not see is null. It keeps its number, so that pages are the same for everybody. */
interface ShownHistory extends Omit<HistoryPage, 'entries'> {
  readonly entries: readonly { readonly serial: number; readonly match: PastMatch['match'] | null }[];
}

export function historyView(
  words: Words,
  userId: string | null,
  { name, entries, page, pages }: ShownHistory,
): View {
  const title = userId
    ? words('history-title-player', { name: userName(words, phoneName(name)) })
    : words('history-title');
  const content = lines(
    `### ${title}`,
    entries.length === 0 && words('history-empty'),
    ...entries.flatMap(({ serial, match }) => {
      if (!match) return words('history-hidden', { serial });
      if (match instanceof UnreadableMatch) return words('history-unreadable', { serial, id: match.matchId });
      const who = (shorten: (name: string) => string) =>
        `**#${serial}** ${playersOf(words, match, shorten)
          .map(({ name }) => name)
          .join(', ')}`;
      const how = words('history-entry', {
        kind: kindText(words, match),
        outcome: outcomeText(words, match, userId),
        date: relativeTime(match.endedAt ?? match.createdAt),
      });
      return [withNamesInLine(who, { words }), smallPrint(how)];
    }),
    pageLine(words, { page, pages }),
  );
  const readable = entries.flatMap(({ serial, match }) =>
    !match || match instanceof UnreadableMatch ? [] : [{ serial, match }],
  );
  const options = readable.map(({ serial, match }) => ({
    value: match.id,
    label: words('history-match', { serial }),
    description: clipped(
      `${kindOf(words, match)} · ${outcomeText(words, match, userId)}`,
      LONGEST_DESCRIPTION,
    ),
  }));
  const [latest] = readable;
  const components = rows(
    [latest && menu(PICK_MATCH.id(userId, page), words('history-menu'), options)],
    [
      ...pageButtons(words, { page, pages }, (to) => HISTORY_PAGE.id(userId, to)),
      latest &&
        button(OPEN_REPLAY.id(latest.match.id), words('button-replay-match', { serial: latest.serial }), {
          style: 'blue',
        }),
    ],
  );
  return { content, components };
}

/** `list` is the page of history that it was opened from. */
export function pastMatchView(
  words: Words,
  serial: number,
  match: StartedMatch,
  list: { readonly userId: string | null; readonly page: number },
): View {
  return {
    content: lines(
      `### ${words('history-match', { serial })}`,
      `${kindText(words, match)} · ${outcomeText(words, match, list.userId)}`,
      ...playersOf(words, match, (name) => name).map(({ name, part, gaveUp }) => {
        if (gaveUp) return `> ${words(`gave-up.${gaveUp}`, { name })}`;
        return `> ${part === 'left' || part === 'removed' ? words(`result-part.${part}`, { name }) : name}`;
      }),
      smallPrint(words('history-ended', { date: relativeTime(match.endedAt ?? match.createdAt) })),
    ),
    components: rows(
      [
        button(OPEN_REPLAY.id(match.id), words('button-replay'), { style: 'blue' }),
        button(OPEN_REVIEW.id('match', match.id), words('button-review.open')),
        button(EXPORT_MATCH.id(match.id), words('button-export')),
      ],
      [button(HISTORY_PAGE.id(list.userId, list.page), words('button-history-back'))],
    ),
  };
}

function kindOf(words: Words, match: StartedMatch): string {
  const { format, mode } = match.options;
  if (match.kind === 'table')
    return words(format === 'sprint' ? 'history-sprint' : `option-mode.choice-${mode}`);
  const { heist } = match.run;
  if (!heist) return words('history-run');
  return words(heist.week === null ? 'history-heist' : 'leaders-weekly-heist');
}

function kindText(words: Words, match: StartedMatch): string {
  const { set } = match.options;
  return kindOf(words, match) + (set ? ` (${plainText(phoneName(set.name))})` : '');
}

/** By their places, with a trophy for each winner. */
function playersOf(
  words: Words,
  match: StartedMatch,
  shorten: (name: string) => string,
): { name: string; part?: Credit['part']; gaveUp?: Credit['person']['gaveUp'] }[] {
  if (match.kind === 'run') return [{ name: words('leaders-voters', { count: match.run.voters }) }];
  const people = creditsInOrder(match).map(({ person, won, part }) => ({
    name: (won ? '🏆 ' : '') + personName(words, { ...person, name: shorten(person.name) }),
    part,
    gaveUp: person.gaveUp,
  }));
  const computers = (outcomeOf(match)?.computerWinners ?? []).map((seat) => ({
    name: `🏆 🤖 ${seatName(words, lineupOf(match), seat)}`,
  }));
  return [...computers, ...people];
}

export function historyFeature(records: Records, matches: Matches): Feature {
  async function view(request: UserRequest, userId: string | null, page: number) {
    const found = await records.history(request.place.serverId, userId, page);
    const entries = await Promise.all(
      found.entries.map(async ({ serial, match }) => ({
        serial,
        match: match instanceof UnreadableMatch || (await maySee(matches, request, match)) ? match : null,
      })),
    );
    return historyView(request.words, userId, { ...found, entries });
  }

  return {
    commands: [
      {
        name: 'history',
        options: [PLAYER_OPTION, PAGE_OPTION],
        async run(request, options) {
          const userId = chosenPlayer(options)?.userId ?? null;
          await request.responder.privately(await view(request, userId, chosenPage(options)));
        },
      },
    ],
    buttons: [
      OPEN_HISTORY.onClick(async (click, userId) => click.responder.privately(await view(click, userId, 1))),
      PICK_MATCH.onClick(async (click, userId, page) => {
        const { words, place, values } = click;
        const past = await records.pastMatch(place.serverId, required(values[0]));
        // It may have been hidden or damaged since the list was shown, which the list then says.
        if (!past || past.match instanceof UnreadableMatch || !(await maySee(matches, click, past.match)))
          return show(click, await view(click, userId, page));
        await show(click, pastMatchView(words, past.serial, past.match, { userId, page }));
      }),
      HISTORY_PAGE.onClick(async (click, userId, page) => show(click, await view(click, userId, page))),
    ],
  };
}
