import type { StartedMatch } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { creditsInOrder, outcomeOf } from '../../../matches/outcome.ts';
import { UnreadableMatch } from '../../../matches/storage/columns.ts';
import type { HistoryPage, PastMatch } from '../../../records/history.ts';
import type { Records } from '../../../records/records.ts';
import { count, matchId } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { pageButtons, pageLine, show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { withNamesFitted } from '../../messages/fitting.ts';
import { personName } from '../../messages/names.ts';
import { plainText } from '../../messages/plain-text.ts';
import { outcomeText } from '../../messages/record-texts.ts';
import { button, lines, relativeTime, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { maySee } from '../../requests/past-match-access.ts';
import { OPEN_HISTORY, OPEN_REPLAY, OPEN_REVIEW, player } from '../../screens.ts';
import { chosenPage, chosenPlayer, PAGE_OPTION, PLAYER_OPTION } from './options.ts';

export const HISTORY_PAGE = defineButton('history-page', player, count);
export const EXPORT_MATCH = defineButton('export-match', matchId);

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
    ? words('history-title-player', { name: plainText(name) || words('leaders-someone') })
    : words('history-title');
  const content = withNamesFitted((shorten) =>
    lines(
      `## ${title}`,
      entries.length === 0 && words('history-empty'),
      ...entries.flatMap(({ serial, match }) => {
        if (!match) return words('history-hidden', { serial });
        if (match instanceof UnreadableMatch)
          return words('history-unreadable', { serial, id: match.matchId });
        return [headline(words, serial, match, userId), playersLine(words, match, shorten)];
      }),
      pageLine(words, { page, pages }),
    ),
  );
  const readable = entries.flatMap(({ serial, match }) =>
    !match || match instanceof UnreadableMatch ? [] : [{ serial, id: match.id }],
  );
  const components = rows(
    readable.map(({ serial, id }) => button(OPEN_REPLAY.id(id), words('button-replay-match', { serial }))),
    readable.map(({ serial, id }) =>
      button(OPEN_REVIEW.id('match', id), words('button-review-match', { serial })),
    ),
    readable.map(({ serial, id }) => button(EXPORT_MATCH.id(id), words('button-export-match', { serial }))),
    pageButtons(words, { page, pages }, (to) => HISTORY_PAGE.id(userId, to), { nextStyle: 'blue' }),
  );
  return { content, components };
}

function kindOf(words: Words, match: StartedMatch): string {
  const { format, mode } = match.options;
  if (match.kind === 'table')
    return words(format === 'sprint' ? 'history-sprint' : `option-mode.choice-${mode}`);
  const { heist } = match.run;
  if (!heist) return words('history-run');
  return words(heist.week === null ? 'history-heist' : 'leaders-weekly-heist');
}

function headline(words: Words, serial: number, match: StartedMatch, userId: string | null): string {
  const { set } = match.options;
  return words('history-entry', {
    serial,
    date: relativeTime(match.endedAt ?? match.createdAt),
    kind: kindOf(words, match) + (set ? ` (${plainText(set.name)})` : ''),
    outcome: outcomeText(words, match, userId),
  });
}

function playersLine(words: Words, match: StartedMatch, shorten: (name: string) => string): string {
  if (match.kind === 'run') return `> ${words('leaders-voters', { count: match.run.voters })}`;
  const names = creditsInOrder(match).map(({ person, won, part }) => {
    const name = personName(words, { ...person, name: shorten(person.name) });
    if (part === 'left' || part === 'removed') return words(`result-part.${part}`, { name });
    return won ? `🏆 ${name}` : name;
  });
  const computerWon = outcomeOf(match)?.computerWinners.length;
  return `> ${[...(computerWon ? [words('history-computer-won')] : []), ...names].join(' · ')}`;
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
      HISTORY_PAGE.onClick(async (click, userId, page) => show(click, await view(click, userId, page))),
    ],
  };
}
