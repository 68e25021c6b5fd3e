import type { Colour } from '../../../engine/colours.ts';
import { pushChance } from '../../../engine/danger.ts';
import type { Position, Seat } from '../../../engine/position.ts';
import { resultOf } from '../../../engine/result.ts';
import type { StartedMatch } from '../../../matches/match.ts';
import { winnersOf } from '../../../matches/outcome.ts';
import type { PictureWords } from '../../../render/board/scene.ts';
import { type Lineup, lineupOf, seatName } from '../names.ts';
import { stopReasonText } from '../stop-reason.ts';
import { listOf, type Words } from '../words.ts';

/** "Fox wins!", or null without `winners`. */
export function headlineOf(
  words: Words,
  lineup: Lineup,
  winners: readonly Seat[] | undefined,
): string | null {
  if (!winners) return null;
  if (lineup.rules.mode === 'coop')
    return words(winners.length > 0 ? 'outcome-coop-won' : 'outcome-coop-lost');
  const names = winners.map((seat) => seatName(words, lineup, seat));
  return words('outcome-ffa', { count: winners.length, names: listOf(words, names) });
}

function floorWords(words: Words, position: Position): Pick<PictureWords, 'floor' | 'pushChance'> {
  const chance = pushChance(position);
  if (!chance)
    return { floor: words(position.pushes > 0 ? 'picture-push' : 'picture-floor-still'), pushChance: null };
  return {
    floor: words(chance.needsAlarm ? 'picture-push-if-alarm' : 'picture-push'),
    pushChance: words('picture-push-chance', { faces: chance.faces, of: chance.of }),
  };
}

export const pictureWords = (
  words: Words,
  position: Position,
  colours: readonly Colour[],
  names: readonly string[] = [],
  winners = resultOf(position)?.winners,
): PictureWords => ({
  round: words('round', { round: position.round }),
  strips: words('picture-strips', { count: position.pile.length }),
  stripsLeft: words('picture-strips-left', { count: position.pile.length }),
  ...floorWords(words, position),
  outcome: headlineOf(words, { rules: position.rules, colours, names, isLiteral: true }, winners),
});

/** Why nobody is to act; null while the match is being played. */
export function stoppedHeadline(match: StartedMatch, words: Words): string | null {
  const { status } = match;
  const headline = headlineOf(words, lineupOf(match), winnersOf(match));
  if (headline) return `**${headline}**`;
  if (status === 'playing') return null;
  return words(status === 'paused' ? 'board-paused' : 'board-closed', { why: stopReasonText(words, match) });
}
