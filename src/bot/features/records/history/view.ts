import type { StartedMatch } from '../../../../matches/match.ts';
import { creditsInOrder, outcomeOf } from '../../../../matches/outcome.ts';
import { UnreadableMatch } from '../../../../matches/storage/columns.ts';
import type { HistoryPage, PastMatch } from '../../../../records/history.ts';
import { pageButtons, pageLine } from '../../../interactions/kit.ts';
import { withNamesFitted } from '../../../messages/fitting.ts';
import { personName } from '../../../messages/names.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { outcomeText } from '../../../messages/record-texts.ts';
import { button, lines, relativeTime, rows, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { OPEN_REPLAY, OPEN_REVIEW } from '../../../screens.ts';
import { EXPORT_MATCH, HISTORY_PAGE } from './buttons.ts';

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
