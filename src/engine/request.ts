import { type Action, makeAction, parseAction } from './action.ts';
import { type Illegal, type Outcome, play } from './play.ts';
import type { Position } from './position.ts';
import { makePosition, type Parsed, type PositionText, parsePosition, quote } from './position-text.ts';
import { resultOf } from './result.ts';
import { actorOf, legalActions } from './turn.ts';

/** One action of a game, with what it led to. */
export interface Step extends Outcome {
  readonly action: Action;
}

export interface Answer {
  position: PositionText;
  legal: string[];
  actor: number | null;
  result: { reason: 'coins' | 'time'; winners: number[] } | null;
}

const WHY_ILLEGAL: Record<Illegal, string> = {
  'game-over': 'the game is over',
  'out-of-turn': 'it is out of turn',
  'must-move': 'a pawn stays only when it has no move',
  'not-on-die': 'the die has no such face',
  'not-this-strip': 'the drawn strip cannot lie that way',
  opening: 'in round 1 every move goes n, ne or nw',
  edge: 'it leads off the board',
  'two-pawns': 'two pawns in a row cannot be jumped',
  hole: 'it ends in a hole',
  'facing-frog': 'bouncing on a frog that faces the mover costs three sun cards',
  tongue: 'landing at the tongue of the frog just bounced on needs three spare sun cards',
};

const refuse = (error: string) => ({ ok: false, error }) as const;

/** Plays a referee request, `{position, actions}`, and gives its first and last positions. */
export function playRequest(
  request: unknown,
  onStep?: (step: Step) => void,
): Parsed<{ first: Position; last: Position }> {
  if (typeof request !== 'object' || request === null || Array.isArray(request)) {
    return refuse('a request is a JSON object with "position" and "actions"');
  }
  const { position, actions = [] } = request as { position?: unknown; actions?: unknown };
  const first = parsePosition(position);
  if (!first.ok) return first;
  if (!Array.isArray(actions)) return refuse('actions: expected a list such as ["1:n", "W:ne"]');

  let last = first.value;
  for (const [index, text] of actions.entries()) {
    if (typeof text !== 'string') return refuse(`action ${index + 1} is not a string`);
    const action = parseAction(text);
    if (!action) {
      return refuse(
        `action ${index + 1}, ${quote(text)}, is not written like 1:n, 3:stay, roll:2 or push:.o.s^`,
      );
    }
    const played = play(last, action);
    if (!played.ok) {
      const legal = legalActions(last).map(makeAction).join(' ');
      const why = `${WHY_ILLEGAL[played.reason]}${legal && ` (legal: ${legal})`}`;
      return refuse(`action ${index + 1}, ${quote(text)}, is illegal: ${why}`);
    }
    last = played.position;
    onStep?.({ action, position: last, events: played.events });
  }
  return { ok: true, value: { first: first.value, last } };
}

export function makeAnswer(position: Position): Answer {
  const actor = actorOf(position);
  const result = resultOf(position);
  return {
    position: makePosition(position),
    legal: legalActions(position).map(makeAction),
    actor: actor === null ? null : actor + 1,
    result: result && { reason: result.reason, winners: result.winners.map((seat) => seat + 1) },
  };
}
