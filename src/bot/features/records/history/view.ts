import type { StartedMatch } from '../../../../matches/match.ts';
import { creditsInOrder, isDecided, outcomeOf } from '../../../../matches/outcome.ts';
import { UnreadableMatch } from '../../../../matches/storage/columns.ts';
import { coinsHome, coinsShort } from '../../../../records/coop.ts';
import type { HistoryPage, PastMatch } from '../../../../records/history.ts';
import { withNamesFitted } from '../../../messages/fitting.ts';
import { personName } from '../../../messages/names.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { button, lines, relativeTime, rows, smallPrint, type View } from '../../../messages/view.ts';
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
      pages > 1 && smallPrint(words('page', { page, pages })),
    ),
  );
  const pageId = (target: number) => HISTORY_PAGE.id(userId, target);
  const readable = entries.flatMap(({ serial, match }) =>
    !match || match instanceof UnreadableMatch ? [] : [{ serial, id: match.id }],
  );
  const components = rows(
    readable.map(({ serial, id }) => button(OPEN_REPLAY.id(id), words('button-replay-match', { serial }))),
    readable.map(({ serial, id }) =>
      button(OPEN_REVIEW.id('match', id), words('button-review-match', { serial })),
    ),
    readable.map(({ serial, id }) => button(EXPORT_MATCH.id(id), words('button-export-match', { serial }))),
    [
      pages > 1 && button(pageId(page - 1), words('button-previous'), { disabled: page === 1 }),
      pages > 1 &&
        button(pageId(page + 1), words('button-next'), { style: 'blue', disabled: page === pages }),
    ],
  );
  return { content, components };
}

/** How the match went for the person whose history this is or, in the server's history, how it ended. */
export function outcomeText(words: Words, match: StartedMatch, userId: string | null): string {
  const { position } = match.game;
  return words(`history-outcome.${outcomeFor(match, userId)}`, {
    round: position.round,
    count: position.pile.length,
    home: coinsHome(position),
    short: words('leaders-short', { count: coinsShort(coinsHome(position)) }),
  });
}

function outcomeFor(match: StartedMatch, userId: string | null) {
  const outcome = outcomeOf(match);
  const own = outcome?.credits.find(({ person }) => person.userId === userId);
  if (own?.part === 'left' || own?.part === 'removed') return own.part;
  if (!outcome || !isDecided(outcome)) return 'closed';
  if (own && own.part !== 'played') return 'substituted';
  const isWon = outcome.winners.length > 0;
  if (match.kind === 'run' && match.run.heist && !isWon) return 'heist-lost';
  if (match.options.mode === 'coop') return isWon ? 'coop-won' : 'coop-lost';
  if (!isWon) return 'nobody-won';
  if (!own) return 'finished';
  return own.won ? 'won' : 'lost';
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
