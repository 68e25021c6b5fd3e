import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeAnswer, playRequest } from '../../src/engine/request.ts';

const pawns = { 1: 'b1', 2: 'b0', 3: 'c0', 4: 'd0', W: 'e0' };
const position = { floor: ['..o..', '.s..>'], pile: ['o....'], pawns };
const errorOf = (fields, actions = []) =>
  playRequest({ position: { ...position, ...fields }, actions }).error;
const moved = (changes) => ({ pawns: { ...pawns, ...changes } });
const coop = (fields) => ({ mode: 'coop', ...fields });
const finished = coop({ ...moved({ 1: null }), banked: { 1: 1 } });

test.each([
  ['pawn 1 on a4 is off the board, whose top row is 3', moved({ 1: 'a4' })],
  ['pawns 2 and W are both on b0', moved({ W: 'b0' })],
  ['the coin on a4 is off the board', { coins: ['a4'] }],
  ['the die shows only 0', { die: [0, 0, 0, 0, 0, 0] }],
  ['the roller is seat 3', { seats: 2, roller: 3 }],
  ['seat 3 holds cards', { seats: 2, cards: { 3: 1 } }],
  ['pawn 1 is null, but pawns leave the board only in co-op', moved({ 1: null })],
  ['the wizard takes no coin', { carrying: ['W'] }],
  ['the wizard takes no coin', { banked: { W: 1 } }],
  ['more coins are banked than can be', { seats: 2, banked: { 1: 2, 3: 1 } }],
  ['more coins are banked than can be', { banked: { 1: 2, 2: 2 } }],
  ['pawn W has banked 2 coins', coop({ banked: { W: 2 } })],
  ['pawn 1 has left the board, but has banked no coin', coop(moved({ 1: null }))],
  ['pawn W carries a coin, but has already banked', coop({ banked: { W: 1 }, carrying: ['W'] })],
  ['pawn 1 has banked, so in co-op it has left the board', coop({ banked: { 1: 1 } })],
  ['pawn 1 is in toMove, but has left the board', { ...finished, toMove: ['1'] }],
  ['hindmost is null, but coloured pawns are on the board', { hindmost: null }],
  ['pushes is 2, more than the 1 that was rolled', { alarm: true, rolled: 1, pushes: 2 }],
  ['rolled is 1 with no pushes left', { alarm: true, rolled: 1 }],
  ['a strip is to be pushed while toMove is not empty', { alarm: true, rolled: 1, pushes: 1, toMove: ['1'] }],
  ['nobody is left to move, but the alarm is off', { toMove: [] }],
])('impossible: %s', (cause, fields) => {
  expect(errorOf(fields)).toContain(`impossible position: ${cause}`);
});

test.each([
  ['position.floor: expected 2 to 12 strips', { floor: ['.....'] }],
  ['position.floor: expected 2 to 12 strips', { floor: Array(13).fill('.....') }],
  ['position.floor.1: "..x.." is not a strip', { floor: ['.....', '..x..'] }],
  ['position.pile.0: "o..../....." has holes that do not line up', { pile: ['o..../.....'] }],
  ['position.pile: expected array, but it is missing', { pile: undefined }],
  ['position.pawns.1: "f1" is not a cell', moved({ 1: 'f1' })],
  ['position.pawns.W: expected a cell', moved({ W: null })],
  ['position.pawns: unknown field "5"', moved({ 5: 'a1' })],
  ['position: unknown field "tomove"', { tomove: [] }],
  ['position.carrying: pawn 1 is listed twice', { carrying: ['1', '1'] }],
  ['position.toMove: pawn W is listed twice', { toMove: ['W', 'W'] }],
  ['position.hindmost: the wizard is never', { hindmost: 'W' }],
  ['position.die: expected six faces', { die: [1] }],
  ['position.die.5', { die: [0, 1, 1, 1, 2, 4] }],
  ['position.mode', { mode: 'solo' }],
  ['position.seats', { seats: 3 }],
  ['position.cards.1', { cards: { 1: -1 } }],
  ['position.round', { round: 1.5 }],
])('malformed: %s', (cause, fields) => {
  expect(errorOf(fields)).toContain(cause);
});

test.each([
  ['actions: expected a list', '1:n'],
  ['action 1 is not a string', [1]],
  ['action 2, "2:up", is not written like', ['1:n', '2:up']],
  ['action 1, "1:s", is illegal: it leads off the board (legal: 1:n 1:ne 1:e 1:sw 1:w 1:nw)', ['1:s']],
  ['a pawn stays only when it has no move', ['1:stay']],
  ['it is out of turn', ['roll:1']],
])('actions: %s', (cause, actions) => {
  expect(errorOf({}, actions)).toContain(cause);
});

test('an error quotes only the start of a long value', () => {
  expect(errorOf({ coins: ['x'.repeat(100_000)] }).length).toBeLessThan(200);
});

test('any JSON in any field gets an answer or an error that says where', () => {
  const fields = Object.keys(makeAnswer(playRequest({ position }).value.last).position);
  const survives = (field, value) => {
    const played = playRequest({ position: { ...position, [field]: value } });
    if (played.ok) expect(Object.keys(makeAnswer(played.value.last).position)).toEqual(fields);
    else expect(played.error).toMatch(new RegExp(`^(position\\.${field}|impossible position)`));
  };
  fc.assert(fc.property(fc.constantFrom(...fields), fc.jsonValue(), survives), { seed: 1, numRuns: 400 });
});
