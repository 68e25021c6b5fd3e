import { expect, test } from 'vitest';
import { whyText } from '../../src/bot/features/records/review/reasons.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { guessPosition } from '../../src/computers/search/guesses.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { playLegal } from '../../src/engine/play.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { isOver } from '../../src/engine/result.ts';
import { legalActions, moversOf } from '../../src/engine/turn.ts';
import { sequelsOf } from '../../src/practice/review/sequels.ts';
import { whyBetter } from '../../src/practice/review/why.ts';
import { reviewedMoments } from '../review/reviewed.ts';
import { checkFact, claimsAbout } from './claims.ts';
import { lineupFor, newAudit, positions } from './positions.ts';

const weighed = (action, sequels = []) => ({ action, chance: 0.5, error: 0, sequels });

test('a fact is given only where it holds for one of the two moves and not for the other', () => {
  const { check, falsehoods, kinds } = newAudit();
  const random = seededRandom(1);
  for (const position of positions) {
    const actions = legalActions(position);
    for (const better of actions) {
      const worse = pick(actions, random);
      const why = whyBetter(position, weighed(better), weighed(worse));
      if (why.kind === 'nothing') continue;
      const { fact, isTrue, holdsForBoth } = checkFact(position, why, better, worse);
      const example = () => [JSON.stringify(makePosition(position)), makeAction(better), makeAction(worse)];
      check(fact, isTrue && !holdsForBoth, example);

      const after = playLegal(position, worse).position;
      if (why.merit && better.pawn !== worse.pawn && moversOf(after).includes(better.pawn)) {
        const later = legalActions(after).filter(({ pawn }) => pawn === better.pawn);
        check('only put off', !later.some((action) => claimsAbout(after, action)[fact]()), example);
      }
    }
  }
  expect(falsehoods).toEqual({});
  expect(kinds.size).toBeGreaterThanOrEqual(21);
});

const SIGNS = {
  robbed: (event, pawn) => event.victim === pawn,
  'drops-coin': (event, pawn) => event.pawn === pawn && event.lostCoin,
  ...Object.fromEntries(
    Object.entries({
      falls: 'fell',
      eaten: 'eaten',
      steals: 'stole',
      'picks-up': 'picked-up',
      banks: 'banked',
    }).map(([fate, type]) => [fate, (event, pawn) => event.pawn === pawn && event.type === type]),
  ),
};
const TRIALS = 200;

/** In fresh trials, how often the fate befalls the pawn by the end of `lastRound`. */
function shareOf(start, action, { pawn, fate }, lastRound) {
  let count = 0;
  for (let seed = 0; seed < TRIALS; seed++) {
    const random = seededRandom(1000 + seed);
    let { position, events } = playLegal(guessPosition(viewOf(start), random), action);
    const hasHappened = () => events.some((event) => SIGNS[fate](event, pawn));
    while (!hasHappened() && !isOver(position) && position.round <= lastRound)
      ({ position, events } = playLegal(position, chooseNormal(viewOf(position), random)));
    if (hasHappened()) count++;
  }
  return count / TRIALS;
}

test('every moment of a review has a reason, and what is said to follow does so in fresh trials', async () => {
  const moments = [
    ...(await reviewedMoments({ seats: 2, goal: 1, length: 'short' }, 9_000_000)),
    ...(await reviewedMoments({ seats: 4, goal: 1, length: 'short' }, 9_000_006)),
  ];
  expect(moments.filter(({ why }) => why.kind === 'nothing')).toEqual([]);
  const told = moments.filter(({ why }) => why.kind === 'often');
  expect(told.length).toBeGreaterThanOrEqual(4);
  for (const { position, why, ...actions } of told) {
    for (const side of ['better', 'worse'])
      expect(Math.abs(shareOf(position, actions[side], why, position.round + 5) - why[side])).toBeLessThan(
        0.15,
      );
  }
});

const start = positions[0];
const [step] = legalActions(start);
const trial = (round, ...events) => [{ round, events }];
const BANKED = { type: 'banked', pawn: 0 };
const ROBBED = { type: 'stole', pawn: 1, victim: 0 };

test.each([
  [
    [trial(9), trial(9), trial(9), trial(9, ROBBED)],
    [trial(9, ROBBED, ROBBED), trial(9, ROBBED), trial(9, ROBBED), trial(9)],
    'In trials of 6 rounds, Red is robbed 75% of the time after B, and 25% after A.',
    'Próbajátékokban 6 körön belül Piros érméjét ellopják: B után 75%, A után 25% eséllyel.',
  ],
  [
    [trial(8, BANKED), trial(9, BANKED), trial(12, BANKED)],
    [trial(8, BANKED), trial(10, BANKED), trial(10, BANKED)],
    'In most trials Red gets a coin home by round 9 after A, but by round 10 after B.',
    'A legtöbb próbajátékban Piros hazavisz egy érmét. Mikorra? A után: 9. kör, B után: 10. kör.',
  ],
  // That the better move is robbed more often is no reason for it.
  [
    [trial(9, ROBBED)],
    [trial(9)],
    'A did better in the trials, with no one cause that stands out.',
    'A jobban vált be a próbajátékokban, de ennek nincs egyetlen kiugró oka.',
  ],
])('trials are put into words: %#', (ofBetter, ofWorse, ...texts) => {
  const why = whyBetter(start, weighed(step, sequelsOf(ofBetter)), weighed(step, sequelsOf(ofWorse)));
  expect(
    ['en', 'hu'].map((language) => whyText(wordsFor(language), lineupFor(start), why, 'A', 'B')),
  ).toEqual(texts);
});
