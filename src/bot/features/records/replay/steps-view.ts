import { positionAt, type ReplayedGame, roundBoundaries } from '../../../../records/replays/replay.ts';
import { count, matchId, text } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';
import { pictureOf } from '../../../messages/game/board-picture.ts';
import { tellEvents } from '../../../messages/game/narration.ts';
import { endingOf, lineupOfReplay, roundOfPly, seatsOfReplay } from '../../../messages/game/replay-text.ts';
import { type ButtonLook, button, lines, rows, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';

/** The number of the action at which the match turned, or 0 if it has no turning point. */
const turningPly = count;

export const SHARE_REPLAY = defineButton('replay-share', matchId);
export const OPEN_STEPS = defineButton('replay-steps', matchId, turningPly);
/** The text only keeps apart the ids of two buttons that lead to the same step, as Discord requires. */
export const REPLAY_STEP = defineButton('replay-step', matchId, turningPly, count, text);

/** The step that a viewer is looking at. The buttons carry all of this, so they work after a restart. */
export interface StepPosition {
  readonly matchId: string;
  /** How many actions have been played. */
  readonly ply: number;
  /** 0 when the match has no turning point. */
  readonly turningPly: number;
}

type Jump = 'first' | 'previous' | 'next' | 'last' | 'round-back' | 'round-on' | 'turning';

export function stepView(words: Words, game: ReplayedGame, { matchId, ply, turningPly }: StepPosition): View {
  const plies = game.steps.length;
  const events = game.steps[ply - 1]?.events ?? [];
  const boundaries = roundBoundaries(game);

  const jump = (name: Jump, to: number, look: ButtonLook = {}) =>
    button(REPLAY_STEP.id(matchId, turningPly, to, name), words(`button-replay-${name}`), {
      ...look,
      disabled: to === ply,
    });
  const position = positionAt(game, ply);
  return {
    content: lines(
      words('replay-step', { round: roundOfPly(game, ply), ply, plies }),
      ply === 0 ? words('replay-step-start') : tellEvents(words, lineupOfReplay(game), events),
      ply > 0 && ply === turningPly && words('replay-step-turning'),
      ply === plies && `**${endingOf(words, game)}**`,
    ),
    files: [pictureOf(words, { position, seats: seatsOfReplay(words, game), events, mover: null })],
    components: rows(
      [
        jump('first', 0),
        jump('previous', Math.max(ply - 1, 0)),
        jump('next', Math.min(ply + 1, plies), { style: 'blue' }),
        jump('last', plies),
      ],
      [
        jump('round-back', boundaries.findLast((mark) => mark < ply) ?? 0),
        jump('round-on', boundaries.find((mark) => mark > ply) ?? plies),
        turningPly > 0 && jump('turning', turningPly, { emoji: '⭐' }),
      ],
    ),
  };
}
