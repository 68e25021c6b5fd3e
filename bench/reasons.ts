// Whether every moment of a review has a reason, and whether that tells its two moves apart.
import { chooseEasy } from '../src/computers/easy.ts';
import { chooseNormal } from '../src/computers/normal.ts';
import { reviewedMoments } from '../test/review/reviewed.ts';
import { checkFact } from '../test/sentences/claims.ts';
import { verdict } from './support.ts';

const GAMES = 30;
const RULES = [
  { seats: 2, goal: 1, length: 'short' },
  { seats: 4, goal: 1, length: 'short' },
  { seats: 2 },
  { seats: 4 },
  { mode: 'coop', length: 'short' },
];

const moments = [];
for (let game = 0; game < GAMES; game++) {
  const choose = game % 2 === 0 ? chooseEasy : chooseNormal;
  moments.push(...(await reviewedMoments(RULES[game % RULES.length], 9_000_000 + game, choose)));
}
const ofKind = (...kinds) => moments.filter(({ why }) => kinds.includes(why.kind));
const facts = ofKind('merit', 'flaw', 'threat').map(({ position, why, better, worse }) =>
  checkFact(position, why, better, worse),
);
const wrong = facts.filter(({ isTrue, holdsForBoth }) => !isTrue || holdsForBoth).length;
const unexplained = ofKind('nothing').length;
console.log(
  `${moments.length} moments in ${GAMES} games: ${facts.length} have a fact on the board, and ${ofKind('often', 'when').length} what followed in the trials`,
);
verdict(`no fact is false, or holds for both moves (${wrong} are or do)`, wrong === 0);
verdict(`at most one moment in twenty has no reason (${unexplained})`, unexplained <= moments.length / 20);
