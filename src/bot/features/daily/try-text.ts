import type { GameEvent } from '../../../engine/events.ts';
import { type Pawn, WIZARD } from '../../../engine/position.ts';
import { moversOf } from '../../../engine/turn.ts';
import type { DailyProgress } from '../../../practice/daily/daily.ts';
import type { Playthrough } from '../../../practice/daily/playthrough.ts';
import { dangerNote } from '../../messages/game/danger-words.ts';
import { badgeOf, dailyLineup } from '../../messages/game/puzzle-words.ts';
import { pawnName } from '../../messages/names.ts';
import { lines, smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { dateOf, roundsLeft } from './board.ts';

/** What can happen to the hunter that is worth the one line of news, most important first. */
const NEWS = ['rescued', 'fell', 'eaten', 'stole', 'picked-up', 'warded', 'paid'] as const;

export function heading(
  words: Words,
  { attempt: { day, tries, practice }, puzzle: { par }, today }: DailyProgress,
): string {
  if (practice) return smallPrint(words('past-heading', { date: dateOf(words, day), par }));
  return smallPrint(
    day < today
      ? words('daily-heading-yesterday', { par, tries })
      : words('daily-heading', { date: dateOf(words, day), par, tries }),
  );
}

function newsOf(words: Words, { steps }: Playthrough, hunter: Pawn, who: string): string | null {
  const events = steps.flatMap((step) => step.events);
  const isAboutHunter = (event: GameEvent) => 'pawn' in event && event.pawn === hunter;
  if (events.some((event) => event.type === 'stole' && event.victim === hunter))
    return words('daily-news.robbed', { who });
  const news = NEWS.find((type) => events.some((event) => event.type === type && isAboutHunter(event)));
  if (news) return words(`daily-news.${news}`, { who });
  const forced = steps.findLast(({ cause }) => cause === 'forced');
  if (!forced) return null;
  return words(forced.events[0]?.type === 'pushed' ? 'daily-news.forced-push' : 'daily-news.forced-move');
}

/** The one most useful thing to say under the turn line. */
function noteOf(
  words: Words,
  { puzzle, attempt }: DailyProgress,
  playthrough: Playthrough,
  mover: Pawn | null,
) {
  const { position } = playthrough;
  const hunter = puzzle.start.hindmost ?? 0;
  const who = pawnName(words, dailyLineup(puzzle), hunter);
  const goal = words(position.carrying[hunter] ? 'daily-goal' : 'daily-goal-no-coin', { who });
  const canSwitch = moversOf(position).length > 1;
  if (mover === WIZARD && canSwitch) return words('daily-note-switch-back');
  if (attempt.taps.length === 0) return attempt.tries > 1 ? words(`daily-short-hint.${puzzle.trick}`) : goal;
  const news = newsOf(words, playthrough, hunter, who);
  if (news) return news;
  if (mover === WIZARD) return words('daily-note-wizard');
  const danger = dangerNote(words, { position, lineup: dailyLineup(puzzle), mover });
  if (danger) return danger;
  if (mover === null) return words('daily-note-push');
  return canSwitch ? words('daily-note-switch') : goal;
}

/** Always three lines that do not wrap on a phone, so that the pad stays where it is. */
export function tryText(
  words: Words,
  progress: DailyProgress,
  playthrough: Playthrough,
  mover: Pawn | null,
): string {
  const { puzzle } = progress;
  const task =
    mover === null ? words('daily-push') : words('daily-move', { who: badgeOf(words, puzzle, mover) });
  return lines(
    heading(words, progress),
    `**${task}** · ${words('daily-rounds-left', { count: roundsLeft(puzzle, playthrough.position) })}`,
    smallPrint(noteOf(words, progress, playthrough, mover)),
  );
}
