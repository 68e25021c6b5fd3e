import { type Action, makeAction } from '../../engine/action.ts';
import { type Parsed, quote } from '../../engine/position-text.ts';
import { makeAnswer } from '../../engine/request.ts';
import { makeStrip } from '../../engine/strip.ts';
import { legalActions } from '../../engine/turn.ts';
import { parseJson } from '../referee/request-json.ts';
import type { Turn } from './game.ts';

/** The line that asks an outside program for an action. A public format: fields may be added, never changed. */
export function makeTurnLine({ game, position, view, seed }: Turn): string {
  const { stripsLeft, drawn } = view;
  const { position: text, legal, actor } = makeAnswer(position);
  const { pile: _secret, ...visible } = text;
  return JSON.stringify({
    game: game + 1,
    actor,
    position: visible,
    stripsLeft,
    drawn: drawn && makeStrip(drawn),
    legal,
    seed,
  });
}

/** An error is worded to follow the program's name in a sentence. */
export function parseReply(line: string, { position }: Turn): Parsed<Action> {
  const json = parseJson(line);
  const text = json.ok ? (json.value as { action?: unknown } | null)?.action : undefined;
  if (typeof text !== 'string') {
    return { ok: false, error: `answered ${quote(line)}, which is not JSON such as {"action": "1:n"}` };
  }
  const legal = legalActions(position);
  const action = legal.find((candidate) => makeAction(candidate) === text);
  if (action) return { ok: true, value: action };
  return {
    ok: false,
    error: `chose ${quote(text)}, which is illegal (legal: ${legal.map(makeAction).join(' ')})`,
  };
}
