import type { GameEvent } from '../../../../engine/events.ts';
import { positionAt, type ReplayedGame, roundBoundaries } from '../../../../records/replays/replay.ts';
import { count, matchId, text } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';
import { withoutLeastImportant } from '../../../messages/fitting.ts';
import { pictureOf } from '../../../messages/game/board-picture.ts';
import { importanceOfEvent, tellEvent, tellEvents } from '../../../messages/game/narration.ts';
import { endingOf, lineupOfReplay, roundOfPly, seatsOfReplay } from '../../../messages/game/replay-text.ts';
import { withPhoneNames } from '../../../messages/game/result-names.ts';
import type { Lineup } from '../../../messages/names.ts';
import { heightOf } from '../../../messages/phone-lines.ts';
import { type ButtonLook, button, lines, menu, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';

/** The number of the action at which the match turned, or 0 if it has no turning point. */
const turningPly = count;

export const SHARE_REPLAY = defineButton('replay-share', matchId);
export const OPEN_CHANCES = defineButton('replay-chances', matchId);
export const OPEN_STEPS = defineButton('replay-steps', matchId, turningPly);
/** The text only keeps apart the ids of two buttons that lead to the same step, as Discord requires. */
export const REPLAY_STEP = defineButton('replay-step', matchId, turningPly, count, text);
export const REPLAY_JUMP = defineButton('replay-jump', matchId, turningPly);

/** The step that a viewer is looking at. The buttons carry all of this, so they work after a restart. */
export interface StepPosition {
  readonly matchId: string;
  /** How many actions have been played. */
  readonly ply: number;
  /** 0 when the match has no turning point. */
  readonly turningPly: number;
}

type Jump = 'previous' | 'next' | 'round-on';

/** Discord's 25 options, less the start, the turning point and the end. */
const MOST_ROUNDS = 22;

/** Each value is a step and a name, which keeps apart two options that lead to the same step. */
function jumpMenu(words: Words, game: ReplayedGame, { matchId, ply, turningPly }: StepPosition) {
  const starts = roundBoundaries(game).slice(1, -1);
  const current = starts.findLastIndex((start) => start <= ply);
  const first = Math.max(0, Math.min(current - MOST_ROUNDS / 2, starts.length - MOST_ROUNDS));
  const named = (name: 'first' | 'turning' | 'last', to: number) => ({
    value: `${to} ${name}`,
    label: words(`replay-jump.${name}`),
  });
  return menu(REPLAY_JUMP.id(matchId, turningPly), words('replay-jump.menu'), [
    named('first', 0),
    ...(turningPly > 0 ? [named('turning', turningPly)] : []),
    named('last', game.steps.length),
    ...starts.slice(first, first + MOST_ROUNDS).map((start) => ({
      value: `${start} round`,
      label: words('round', { round: positionAt(game, start).round }),
    })),
  ]);
}

/** In pixels: what a phone has room for above the picture. */
const TEXT_HEIGHT = 110;

/** All that happened, or else in small print as much as fits, of which the least important goes first. */
function fittedNarration(words: Words, lineup: Lineup, events: readonly GameEvent[], room: number): string {
  const whole = tellEvents(words, lineup, events);
  if (heightOf(whole, { words }) <= room) return whole;
  let told = events.flatMap((event) => {
    const text = tellEvent(words, lineup, event);
    return text ? { text, importance: importanceOfEvent(event) } : [];
  });
  const small = () => smallPrint(told.map(({ text }) => text).join(' '));
  while (told.length > 1 && heightOf(small(), { words }) > room) told = withoutLeastImportant(told);
  return small();
}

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
  const lineup = withPhoneNames(lineupOfReplay(game));
  const heading = words('replay-step', { round: roundOfPly(game, ply), ply, plies });
  const remarks = [
    ply > 0 && ply === turningPly && words('replay-step-turning'),
    ply === plies && `**${endingOf(words, game, lineup)}**`,
  ];
  const room = TEXT_HEIGHT - heightOf(lines(heading, ...remarks), { words });
  return {
    content: lines(
      heading,
      ply === 0 ? words('replay-step-start') : fittedNarration(words, lineup, events, room),
      ...remarks,
    ),
    files: [pictureOf(words, { position, seats: seatsOfReplay(words, game), events, mover: null })],
    components: rows(
      [jumpMenu(words, game, { matchId, ply, turningPly })],
      [
        jump('previous', Math.max(ply - 1, 0)),
        jump('next', Math.min(ply + 1, plies), { style: 'blue' }),
        jump('round-on', boundaries.find((mark) => mark > ply) ?? plies),
      ],
    ),
  };
}
