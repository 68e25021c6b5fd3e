import { cupPicture } from '../../src/bot/features/cups/pictures.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { startCup } from '../../src/community/cups/rules/rounds.ts';
import { MadeUpCup } from '../cups/made-up.ts';

const NAMES = 'Fox Owl Newt Moth Hare Vole Wren Toad Lynx Crow Mole Stoat Otter Heron Shrew Finch'.split(' ');

/** A cup's picture after this many rounds, or null for its sign-up. */
async function pictureAfter(rounds, system, size = NAMES.length) {
  const made = new MadeUpCup(size, { name: 'Friday Frogs', system });
  const entrants = made.cup.entrants.map((entrant, i) => ({ ...entrant, name: NAMES[i] ?? entrant.name }));
  made.cup = { ...made.cup, entrants };
  if (rounds !== null) made.change(startCup);
  for (let round = 0; round < rounds; round++) {
    made.playRound();
    if (made.cup.timer) made.wait();
  }
  return (await cupPicture(wordsFor('en'), made.cup)).data;
}

export const CUP_PICTURES = {
  'cup-sign-up': () => pictureAfter(null, 'points'),
  'cup-standings': () => pictureAfter(2, 'points'),
  'cup-bracket': () => pictureAfter(1, 'knockout'),
  'cup-bracket-large': () => pictureAfter(0, 'knockout', 100),
  'cup-podium': () => pictureAfter(4, 'points'),
};
