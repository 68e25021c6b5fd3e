import { seatsOf } from '../../../engine/position.ts';
import type { Match, StartedMatch } from '../../../matches/match.ts';
import { awaitedPerson, isOpen, isStarted } from '../../../matches/match.ts';
import { computerAt } from '../../../matches/play/computer-seats.ts';
import { knownName, linkTo, rivalName } from '../../messages/names.ts';
import { withNamesInLine } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import { outcomeText } from '../../messages/record-texts.ts';
import { relativeTime, smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import type { MyMatch } from './my-matches.ts';
import { GROUPS, groupOf } from './my-matches.ts';

export interface Viewer {
  readonly userId: string;
  readonly serverId: string;
}

function kindOf({ kind, options: { format, mode } }: Match) {
  if (format !== 'classic') return format;
  if (kind === 'run') return 'run';
  return mode === 'coop' ? 'coop' : 'classic';
}

const computerNames = (words: Words, match: StartedMatch): string[] =>
  seatsOf(match.game.position.rules)
    .flatMap((seat) => computerAt(match, seat) ?? [])
    .map(({ rival }) => rivalName(words, rival));

/**
 * The link is to the channel, because a board's own link dies when it is posted again. Names stay outside it, so that
 * none can break it.
 */
function titleLine(words: Words, { match, place }: MyMatch, { userId }: Viewer): string {
  const kind = words(`me-kind.${kindOf(match)}`);
  const others = match.people.filter(
    (person) => person.userId !== userId && (person.presence !== 'left' || !isOpen(match)),
  );
  const names = others.map((person) => knownName(words, person)).filter(Boolean);
  const computers = others.length === 0 && isStarted(match) ? computerNames(words, match) : [];
  if (computers.length > 0) names.push(`🤖 ${computers.join(', ')}`);
  const line = withNamesInLine(
    (shorten) =>
      [`**${kind}**`, names.map((name) => plainText(shorten(name))).join(', ')].filter(Boolean).join(' · '),
    { words },
  );
  return line.replace(`**${kind}**`, `**[${kind}](${linkTo(place, null)})**`);
}

function stateText(words: Words, { match, state }: MyMatch, userId: string): string {
  if (state === 'ended') return isStarted(match) ? outcomeText(words, match, userId) : '';
  const when = relativeTime(match.timer?.at ?? match.createdAt);
  // Their clock runs, whatever else there is to say.
  const isAwaited = state !== 'my-turn' && awaitedPerson(match)?.userId === userId;
  const text = words(`me-state.${state}`, { when, round: match.game?.position.round ?? 0 });
  return isAwaited ? `${text} · ⏳ ${when}` : text;
}

function stateLine(words: Words, mine: MyMatch, { serverId, userId }: Viewer): string {
  const text = stateText(words, mine, userId);
  return smallPrint(mine.match.serverId === serverId ? text : `${text} · ${words('me-elsewhere')}`);
}

/** Two lines for each match that is shown, under headings that count all of them. */
export function matchLines(
  words: Words,
  shown: readonly MyMatch[],
  all: readonly MyMatch[],
  viewer: Viewer,
): string[] {
  return GROUPS.flatMap((group) => {
    const inGroup = (mine: MyMatch) => groupOf(mine) === group;
    if (!shown.some(inGroup)) return [];
    const heading =
      group === 'others' && all.every((mine) => groupOf(mine) !== 'waiting') ? 'none-waiting' : group;
    return [
      words(`me-heading.${heading}`, { count: all.filter(inGroup).length }),
      ...shown
        .filter(inGroup)
        .flatMap((mine) => [titleLine(words, mine, viewer), stateLine(words, mine, viewer)]),
    ];
  });
}
