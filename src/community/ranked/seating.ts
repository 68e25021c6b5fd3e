import { type RatedComputer, ratedComputerFor } from '../../computers/rated.ts';
import type { Colour } from '../../engine/colours.ts';
import type { Random } from '../../engine/random.ts';
import { handOverMessage } from '../../matches/board-tokens.ts';
import { type NewBoard, openingBoardId } from '../../matches/boards.ts';
import { type Match, NO_SERVER, type Person, personIn } from '../../matches/match.ts';
import type { Matches } from '../../matches/matches.ts';
import { ratedSeat } from '../../matches/play/computer-seats.ts';
import { newPerson } from '../../matches/play/seats.ts';
import { readLog } from '../../matches/queries/matches.ts';
import { readSharesName } from '../../matches/queries/people.ts';
import { FIRST_POSITION, readPositionColumn } from '../../matches/storage/columns.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Db } from '../../platform/store/schema.ts';
import { Unreadable } from '../../platform/store/stored-json.ts';
import type { AliasOf } from '../../records/shared-names.ts';
import { newRankedMatch, type RankedGame, seatOf } from './new-game.ts';
import { noShowsLeft } from './no-shows.ts';
import { type EntrantRow, updateEntrant } from './queries/entrants.ts';
import type { PlaceRow } from './queries/places.ts';

/** Somebody whose entrant is locked, and whose place has been taken out of the queue. */
export interface Sitter {
  readonly entrant: EntrantRow;
  readonly place: PlaceRow;
}

export interface SeatingSetup {
  readonly clock: Clock;
  readonly random: Random;
  readonly jobs: Pick<Jobs, 'schedule'>;
  readonly matches: Pick<Matches, 'add' | 'changeIn'>;
}

const boardOf = ({ place }: Sitter): NewBoard => ({
  serverId: place.guild_id,
  channelId: place.channel_id,
  reach: 'token',
  viewerId: place.user_id,
  language: place.language,
});

/** The rated computer of a match, if it has one. */
export function computerIn(match: Match | null): Pick<RatedComputer, 'rival' | 'rating'> | undefined {
  const { rival, rating } = match?.game?.seats.find(({ userId }) => userId === null) ?? {};
  return rival && rating !== undefined ? { rival, rating } : undefined;
}

/** Starts ranked games, as part of one transaction. Each method returns the id of the match. */
export class Seating {
  constructor(
    private readonly setup: SeatingSetup,
    private readonly db: Db,
    private readonly aliasOf: AliasOf,
  ) {}

  /** Both waiting messages become boards. A rematch of `previous` keeps its colours and swaps its seats. */
  async seatPair(one: Sitter, other: Sitter, previous?: Match): Promise<string> {
    const goesFirst = previous
      ? previous.game?.seats[1]?.userId === one.place.user_id
      : this.#goesFirst(one.entrant, other.entrant);
    const [first, second] = goesFirst ? [one, other] : [other, one];
    const person = (sitter: Sitter, colour: Colour) =>
      this.#person(sitter, (previous && personIn(previous, sitter.place.user_id)?.colour) ?? colour);
    const people = [await person(first, 'red'), await person(second, 'blue')] as const;
    const matchId = await this.#start([first, second], {
      people,
      seats: people.map(seatOf),
      ratings: { [people[0].colour]: first.place.rating, [people[1].colour]: second.place.rating },
      rematchOf: previous?.id,
    });
    for (const [index, { place }] of [first, second].entries()) {
      await handOverMessage(this.db, this.setup.jobs, openingBoardId(matchId, index), {
        serverId: place.guild_id,
        userId: place.user_id,
        token: { route: place.token, expiresAt: place.token_expires_at },
        messageId: place.message_id,
      });
    }
    return matchId;
  }

  /** Its board has no message yet, since the tap that asked for it is still to be answered. */
  async seatWithComputer(sitter: Sitter): Promise<string> {
    const person = await this.#person(sitter, 'red');
    const seats = [seatOf(person), ratedSeat(ratedComputerFor(sitter.place.rating), 'blue')];
    const game = (await this.#owedGame(sitter.entrant)) ?? {
      seats: this.#goesFirst(sitter.entrant) ? seats : seats.toReversed(),
    };
    const blue = game.seats.find(({ userId }) => userId === null)?.rating;
    return this.#start([sitter], { ...game, people: [person], ratings: { red: sitter.place.rating, blue } });
  }

  /** The same computer, seat and deal, so that letting a game become void dodges nothing. */
  async #owedGame({ owed_match_id: id }: EntrantRow): Promise<Pick<RankedGame, 'seats' | 'deal'> | null> {
    if (id === null) return null;
    const game = (await this.setup.matches.changeIn(this.db, id, null, (match) => match)).match?.game;
    if (!game) return null;
    const text = (await readLog(this.db, id)).firstPosition ?? '';
    const isDamaged = FIRST_POSITION.tryRead(id, text) instanceof Unreadable;
    return isDamaged ? null : { seats: game.seats, deal: readPositionColumn(text) };
  }

  /** The first seat goes to whoever has had it less, and then to whoever has missed fewer games. A computer is even. */
  #goesFirst(one: EntrantRow, other?: EntrantRow): boolean {
    const { clock, random } = this.setup;
    const lead =
      one.first_seats - (other?.first_seats ?? 0) ||
      (other ? noShowsLeft(one, clock.now()) - noShowsLeft(other, clock.now()) : 0);
    return lead === 0 ? random(2) === 0 : lead < 0;
  }

  async #person({ place: { user_id: userId, name } }: Sitter, colour: Colour): Promise<Person> {
    return (await readSharesName(this.db, userId))
      ? newPerson({ userId, name }, colour)
      : { ...newPerson({ userId, name: '' }, colour), alias: this.aliasOf(NO_SERVER, userId) };
  }

  async #start(sitters: readonly [Sitter, ...Sitter[]], game: RankedGame): Promise<string> {
    const { matches, clock } = this.setup;
    const [first, ...others] = sitters;
    const boards = [boardOf(first), ...others.map(boardOf)] as const;
    const match = await matches.add(this.db, boards, (context) => newRankedMatch(game, context));
    if (!match) throw new Error('A private board was refused');
    for (const { place } of sitters) {
      const waited = Math.max(0, clock.now() - place.since);
      await updateEntrant(this.db, place.user_id, { match_id: match.id, waited, waited_until: 0 });
    }
    return match.id;
  }
}
