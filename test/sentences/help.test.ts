import { expect, test } from 'vitest';
import { choiceLines } from '../../src/bot/messages/game/describe-choices.ts';
import { helpText, obstacleLines } from '../../src/bot/messages/game/help.ts';
import { ARROWS, padRows } from '../../src/bot/messages/game/pad.ts';
import { pawnName } from '../../src/bot/messages/names.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { DIRECTIONS, makeCell } from '../../src/engine/cell.ts';
import { dangerOfMove } from '../../src/engine/danger.ts';
import { play, playLegal } from '../../src/engine/play.ts';
import { cardsOf, PAWNS, WIZARD } from '../../src/engine/position.ts';
import { isOver } from '../../src/engine/result.ts';
import { actorOf, legalActions, moversOf } from '../../src/engine/turn.ts';
import { lineupFor, newAudit, positions } from './positions.ts';

const words = wordsFor('en');
const RED = 4;

test("Describe says of every choice what it does, and leaves out no pawn's loss", () => {
  const { check, falsehoods, kinds } = newAudit();
  for (const before of positions) {
    const lineup = lineupFor(before);
    const lines = choiceLines(words, lineup, before);
    const actions = legalActions(before).filter(({ type }) => type !== 'stay');
    const choices = lines.filter((line) => /^- (?!Blocked)/.test(line));
    expect(choices).toHaveLength(actions.length);
    const movers = new Set(actions.flatMap(({ pawn }) => pawn ?? []));
    check('can go', lines.filter((line) => line.includes('can go')).length === movers.size, () => lines);

    for (const [index, action] of actions.entries()) {
      const line = choices[index] + (lines.find((one) => one.startsWith('Every way')) ?? '');
      const { position: after, events } = playLegal(before, action);
      const { pawn } = action;
      const happens = (type) => events.some((event) => event.type === type);
      const says = (text, fact) => check(text, line.includes(text) === fact, () => line);
      check('whole', !/: ;/.test(line), () => line);
      says('picks up', happens('picked-up'));
      says('steals', happens('stole'));
      says('gains a sun card', happens('sunstone'));
      says('costs', happens('paid'));
      says('is eaten', happens('eaten'));
      says('wards off', happens('warded'));
      says('falls', happens('fell'));
      says('banks', String(after.banked) !== String(before.banked));
      says(
        'drops',
        events.some(({ lostCoin }) => lostCoin),
      );
      says('the game ends', isOver(after));
      if (action.type === 'move') {
        const catcher = dangerOfMove(before, pawn, action.direction)?.kind;
        says('brings a hole', catcher === 'hole');
        says('brings a tongue', catcher === 'tongue');
      }
      for (const one of PAWNS.filter((other) => after.pawns[other] !== null)) {
        if (one === pawn || after.pawns[one] === before.pawns[one]) continue;
        const told = `${pawnName(words, lineup, one)} [^;]*${makeCell(after.pawns[one])}`;
        check('where a pawn ends', new RegExp(told).test(line), () => line);
      }
    }
  }
  expect(falsehoods).toEqual({});
  expect(kinds.size).toBe(15);
});

const OBSTACLES = {
  opening: /round 1/,
  edge: /off the board/,
  'two-pawns': /Two pawns/,
  hole: /in a hole/,
  'facing-frog': /faces the move/,
  tongue: /at the tongue/,
};

test('Help and the pad agree with the engine on every direction', () => {
  const { check, falsehoods, kinds } = newAudit();
  for (const position of positions) {
    const lineup = lineupFor(position);
    for (const pawn of moversOf(position)) {
      const lines = obstacleLines(words, lineup, position, pawn);
      const help = helpText(words, { position, lineup, movers: [pawn], help: {} }).split('\n');
      const pad = padRows(words, { position, lineup, mover: pawn, actionId: String, switchId: null });
      for (const direction of DIRECTIONS) {
        const played = play(position, { type: 'move', pawn, direction });
        const line = lines.find((one) => one.includes(ARROWS[direction]));
        const arrow = pad
          .flatMap((row) => row.components)
          .find(({ emoji }) => emoji?.name === ARROWS[direction]);
        if (played.ok) {
          const isStruck = played.events.some(({ frog }) => frog);
          const danger = dangerOfMove(position, pawn, direction)?.kind;
          const isRight =
            arrow.label === (danger ? '⚠️' : makeCell(played.events[0].to)) &&
            (arrow.style === RED) === isStruck;
          const told = help
            .filter((one) => one.includes(ARROWS[direction]))
            .map((one) => /brings a (\w+)|red arrow/.exec(one)?.[0]);
          const toTell = [danger && `brings a ${danger}`, isStruck && 'red arrow'].filter(Boolean);
          check('dangers', String(told) === String(toTell), () => help);
          check('open', !line && isRight, () => arrow);
          continue;
        }
        check(played.reason, arrow.disabled && OBSTACLES[played.reason].test(line), () => line);
        const inHand = /in hand: (\d+)/.exec(line)?.[1];
        const hand = pawn === WIZARD ? position.cards[actorOf(position)] : cardsOf(position, pawn);
        if (inHand) check('cards in hand', Number(inHand) === hand, () => line);
      }
    }
  }
  expect(falsehoods).toEqual({});
  expect(kinds.size).toBe(9);
});
