import { expect, test } from 'vitest';
import { MERITS, reasonFor } from '../../src/computers/advice/reasons.ts';
import { makeAction } from '../../src/engine/action.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { claimsAbout } from './claims.ts';
import { newAudit, positions } from './positions.ts';

const ALL_MERITS = Object.values(MERITS).flat();

test('the reason for every legal action is true of it, and tells it from the other choices', () => {
  const { check, falsehoods, kinds } = newAudit();
  for (const position of positions) {
    const choices = legalActions(position).map((action) => ({
      action,
      claims: claimsAbout(position, action),
    }));
    for (const { action, claims } of choices) {
      const reason = reasonFor(position, action);
      const others = choices.filter((other) => other.action !== action && other.action.pawn === action.pawn);
      const least = MERITS.minor.includes(reason) ? others.length / 2 : 1;
      const tellsApart =
        !ALL_MERITS.includes(reason) || others.filter((other) => !other.claims[reason]()).length >= least;
      check(reason, claims[reason]() && tellsApart, () => [
        JSON.stringify(makePosition(position)),
        makeAction(action),
      ]);
    }
  }
  expect(falsehoods).toEqual({});
  expect(kinds.size).toBeGreaterThanOrEqual(20);
});
