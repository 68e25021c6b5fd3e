import { resultOf } from '../../../engine/result.ts';
import type { StartedMatch } from '../../../matches/match.ts';
import type { HistoryPage } from '../../../records/history.ts';
import { placingsOf } from '../../../records/placings.ts';
import { withNamesFitted } from '../../messages/fitting.ts';
import { personName } from '../../messages/names.ts';
import { plainText } from '../../messages/plain-text.ts';
import { button, lines, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_REPLAY } from '../replay/buttons.ts';
import { EXPORT_MATCH, HISTORY_PAGE } from './buttons.ts';

export function historyView(
  words: Words,
  userId: string | null,
  { name, entries, page, pages }: HistoryPage,
): View {
  const title = userId
    ? words('history-title-player', { name: plainText(name) || words('leaders-someone') })
    : words('history-title');
  const content = withNamesFitted((shorten) =>
    lines(
      `## ${title}`,
      entries.length === 0 && words('history-empty'),
      ...entries.flatMap(({ serial, match }) => [
        headline(words, serial, match),
        playersLine(words, match, shorten),
      ]),
      pages > 1 && smallPrint(words('page', { page, pages })),
    ),
  );
  const to = (target: number) => HISTORY_PAGE.id(userId, target);
  const components = rows(
    entries.map(({ serial, match }) =>
      button(OPEN_REPLAY.id(match.id), words('button-replay-match', { serial })),
    ),
    entries.map(({ serial, match }) =>
      button(EXPORT_MATCH.id(match.id), words('button-export-match', { serial })),
    ),
    [
      pages > 1 && button(to(page - 1), words('button-previous'), { disabled: page === 1 }),
      pages > 1 && button(to(page + 1), words('button-next'), { style: 'blue', disabled: page === pages }),
    ],
  );
  return { content, components };
}

function headline(words: Words, serial: number, match: StartedMatch): string {
  const { position } = match.game;
  const { mode } = match.options;
  const result = resultOf(position);
  const won = mode === 'coop' ? 'coop-won' : 'won';
  const outcome = !result ? 'closed' : result.winners.length > 0 ? won : 'lost';
  return words('history-entry', {
    serial,
    date: relativeTime(match.endedAt ?? match.createdAt),
    kind: words(match.kind === 'run' ? 'history-run' : `option-mode.choice-${mode}`),
    outcome: words(`history-outcome.${outcome}`, { round: position.round, count: position.pile.length }),
  });
}

function playersLine(words: Words, match: StartedMatch, shorten: (name: string) => string): string {
  if (match.kind === 'run') return `> ${words('leaders-voters', { count: match.run.voters })}`;
  const placings = placingsOf(match).sort((a, b) => a.behind - b.behind);
  const names = placings.map(({ person, won, left }) => {
    const name = personName(words, { ...person, name: shorten(person.name) });
    return left ? words('result-left', { name }) : won ? `🏆 ${name}` : name;
  });
  const computerWon = resultOf(match.game.position)?.winners.length && !placings.some(({ won }) => won);
  return `> ${[...(computerWon ? [words('history-computer-won')] : []), ...names].join(' · ')}`;
}
