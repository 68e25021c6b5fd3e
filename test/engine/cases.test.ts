import { expect, test } from 'vitest';
import { makeAnswer, playRequest } from '../../src/engine/request.ts';
import cases from '../fixtures/rules-cases.json' with { type: 'json' };

const inAnyOrder = (field, value) =>
  ['coins', 'carrying', 'toMove'].includes(field) ? value.toSorted() : value;

test('all 62 worked cases are here', () => {
  expect(cases).toHaveLength(62);
});

test.each(cases.map((worked) => [worked.name, worked]))('%s', (_name, worked) => {
  const played = playRequest(worked);
  expect(played.error).toBeUndefined();
  const answer = makeAnswer(played.value.last);
  const { position: { pawns = {}, ...fields } = {}, can = [], cannot = [], ...rest } = worked.expect;

  expect(answer.position.pawns).toMatchObject(pawns);
  for (const [field, value] of Object.entries(fields)) {
    expect(inAnyOrder(field, answer.position[field])).toEqual(inAnyOrder(field, value));
  }
  for (const action of can) expect(answer.legal).toContain(action);
  for (const action of cannot) expect(answer.legal).not.toContain(action);
  for (const [field, value] of Object.entries(rest)) expect(answer[field]).toEqual(value);
});
