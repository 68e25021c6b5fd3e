import { resultView } from '../../src/bot/features/play/result/view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { FOX } from '../support/match-maker.ts';

export const resultText = async (maker, match) => (await resultView(maker, match, wordsFor('en'))).content;

export const RUN = { voteMs: 15_000, roleId: null, ballot: 1, gatheredAt: 1, tally: [], cast: 0, voters: 3 };

/** A won heist, or with no strips left one that is four coins short. Without a week it is practice. */
export const playHeist = (maker, { week = null, ...how }) =>
  maker.coop([FOX], { format: 'heist', round: 4, run: { ...RUN, heist: { id: 'vault', week } }, ...how });

/** A sprint that the first of them wins. */
export const winSprint = async (maker, users, how = {}) =>
  maker.end(await maker.begin(users, { format: 'sprint' }), { coins: [1], round: 11, ...how });

/** A leaderboard's text, and then its rows as the picture's alt text gives them. */
export const shownOn = ({ content, attachments }) => `${content}\n${attachments[0].description}`;
