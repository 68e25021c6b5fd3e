import { WIZARD } from '../../../../engine/position.ts';
import { moversOf } from '../../../../engine/turn.ts';
import { awaitedPerson, type StartedMatch } from '../../../../matches/match.ts';
import { pickedMover } from '../../../../matches/play/turns.ts';
import { type Lineup, pawnName } from '../../../messages/names.ts';
import type { Words } from '../../../messages/words.ts';
import { droppedPlanNote, fullNotes } from '../notes.ts';

/** Why the wizard is to move. Only those who can use the pad are told what to tap. */
function wizardNote(match: StartedMatch, words: Words, lineup: Lineup, hasPad: boolean): string | null {
  const [pawn, wizard] = moversOf(match.game.position);
  if (pawn === WIZARD) return words('help-wizard.alone');
  if (pawn === undefined || wizard === undefined) return null;
  const who = pawnName(words, lineup, pawn);
  if (match.kind === 'run') return words('help-wizard.run', { who });
  if (!hasPad) return words('help-wizard.theirs', { who });
  return words(pickedMover(match.game) === WIZARD ? 'help-wizard.switch-back' : 'help-wizard.switch', {
    who,
  });
}

/** The notes on a match that are true for this reader, who may be its mover, another player or an onlooker. */
export function notesFor(match: StartedMatch, words: Words, lineup: Lineup, readerId: string): string[] {
  const isAwaited = awaitedPerson(match)?.userId === readerId;
  return [
    isAwaited && droppedPlanNote(match, words),
    match.status === 'playing' && wizardNote(match, words, lineup, isAwaited),
    ...(match.kind === 'table' ? fullNotes(match, words) : []),
  ].filter((note) => typeof note === 'string');
}
