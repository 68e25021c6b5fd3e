import { COLOURS, type Colour } from '../../engine/colours.ts';
import { invitationOf, inviteesOf, type Match, type Person, type User } from '../match.ts';

/** The seats of a lobby are counted as if all who are invited will accept. */
const expectedPeople = (match: Match) => [...match.people, ...inviteesOf(match)];

const expectedCountOf = (match: Match): number => expectedPeople(match).length;
export const capacityOf = ({ options }: Match): number => options.seats ?? COLOURS.length;
export const seatCountOf = (match: Match): 2 | 4 =>
  match.options.seats ?? (expectedCountOf(match) === 2 ? 2 : 4);
export const mayPlayEverySeat = (match: Match): boolean =>
  match.options.mode === 'coop' && expectedCountOf(match) === 1;

/** Whether this is a lobby that anybody can join. */
export const hasFreeSeat = (match: Match): boolean =>
  match.status === 'lobby' && !invitationOf(match) && match.people.length < capacityOf(match);

export const freeColours = (match: Match): Colour[] =>
  COLOURS.filter((colour) => expectedPeople(match).every((person) => person.colour !== colour));

/** The colours that computers take when the match starts. */
export const computerColours = (match: Match): Colour[] =>
  freeColours(match).slice(0, seatCountOf(match) - expectedCountOf(match));

export const newPerson = ({ userId, name }: User, colour: Colour): Person => ({
  userId,
  name,
  colour,
  presence: 'here',
  misses: 0,
  askedToEnd: null,
});
