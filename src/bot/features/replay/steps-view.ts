import { positionAt, type ReplayedGame, roundBoundaries } from '../../../replays/replay.ts';
import { customId } from '../../interactions/buttons.ts';
import { pictureOf } from '../../messages/game/board-picture.ts';
import { tellEvents } from '../../messages/game/narration.ts';
import { type ButtonLook, button, lines, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { endingOf, lineupOfReplay, roundOfPly, seatsOfReplay } from './text.ts';

/** Where a viewer stands. Its buttons carry all of this, so they outlive a restart. */
export interface Bookmark {
  readonly matchId: string;
  /** How many actions have been played. */
  readonly ply: number;
  /** 0 when the match has no turning point. */
  readonly turningPly: number;
}

export function stepView(words: Words, game: ReplayedGame, { matchId, ply, turningPly }: Bookmark): View {
  const plies = game.steps.length;
  const events = game.steps[ply - 1]?.events ?? [];
  const marks = roundBoundaries(game);
  // The name keeps apart the ids of two buttons that lead to the same step.
  const jump = (name: string, to: number, look: ButtonLook = {}) =>
    button(customId('replay-step', matchId, turningPly, to, name), words(`button-replay-${name}`), {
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
        jump('round-back', marks.findLast((mark) => mark < ply) ?? 0),
        jump('round-on', marks.find((mark) => mark > ply) ?? plies),
        turningPly > 0 && jump('turning', turningPly, { emoji: '⭐' }),
      ],
    ),
  };
}
