import { opponentIn } from '../../../community/ranked/opponent.ts';
import type { Ranked, RematchState } from '../../../community/ranked/ranked.ts';
import { type Seat, seatsOf } from '../../../engine/position.ts';
import { personIn, rankedOf, type StartedMatch } from '../../../matches/match.ts';
import { isDecided, type Outcome, outcomeOf } from '../../../matches/outcome.ts';
import { WIDEST_GAP } from '../../../records/ranked/rating.ts';
import type { RankedChange } from '../../../records/ranked/read-rating.ts';
import type { SeasonChange } from '../../../records/ranked/seasons/seasons.ts';
import type { Records } from '../../../records/records.ts';
import { boardPicture } from '../../messages/game/board-picture.ts';
import { howItEnded } from '../../messages/game/ending.ts';
import { ratedName } from '../../messages/game/ranked-words.ts';
import { nameInResult, resultLineup } from '../../messages/game/result-names.ts';
import { scoreLine } from '../../messages/game/score-line.ts';
import { heightOf } from '../../messages/phone-lines.ts';
import { ratingChangeText } from '../../messages/record-texts.ts';
import { leagueNews, seasonEndText, seasonLine } from '../../messages/season-words.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { earnedButton, earnedIn, earnedLines } from '../../requests/earned.ts';
import { OPEN_REVIEW } from '../../screens.ts';
import { NEXT_GAME, OPEN_COMPLAINT, RANKED_REMATCH } from './buttons.ts';
import { barredText } from './views.ts';

export interface ResultNeeds {
  readonly ranked: Ranked;
  readonly records: Pick<Records, 'ranked' | 'seasons' | 'achievements' | 'lifetimeScore'>;
}

/** In pixels: what a phone has left beside the picture and two rows of buttons. */
const TEXT_HEIGHT = 174;

type Parts = Pick<View, 'content' | 'components'>;

/** A ranked game's result, as one of its players sees it in place of their board. */
export async function rankedResultView(
  needs: ResultNeeds,
  match: StartedMatch,
  words: Words,
  userId: string,
): Promise<View> {
  const parts = await resultWithoutPicture(needs, match, words, userId);
  return { ...parts, files: [await boardPicture(words, match, match.version)] };
}

export function resultWithoutPicture(
  needs: ResultNeeds,
  match: StartedMatch,
  words: Words,
  userId: string,
): Promise<Parts> {
  const outcome = outcomeOf(match);
  return outcome && isDecided(outcome)
    ? decidedResult(needs, match, outcome, words, userId)
    : voidResult(needs, match, words, userId);
}

function nextGameButtons(words: Words, match: StartedMatch, isPrimary: boolean) {
  const style = isPrimary ? 'green' : 'grey';
  const find = button(NEXT_GAME.id('find'), words('button-ranked.find'), { style });
  return [
    find,
    match.people.length === 1 && button(NEXT_GAME.id('computer'), words('button-ranked.computer')),
  ];
}

const complaintButton = (words: Words, match: StartedMatch, userId: string) =>
  opponentIn(match, userId) && button(OPEN_COMPLAINT.id(match.id), words('button-ranked.complain'));

function headline(words: Words, match: StartedMatch, { winners }: Outcome, userId: string): string {
  const isOwn = (seat: Seat) => match.game.seats[seat]?.userId === userId;
  const other = seatsOf(match.game.position.rules).find((seat) => !isOwn(seat)) ?? 0;
  const result = winners.length !== 1 ? 'drew' : winners.some(isOwn) ? 'won' : 'lost';
  return words(`ranked-result.${result}`, { who: ratedName(words, match, resultLineup(match), other) });
}

function ratingLines(words: Words, { before, after, guard, toSettle }: RankedChange): string[] {
  const title = words(toSettle > 0 ? 'ranked-rating-title.provisional' : 'ranked-rating-title.settled');
  const why = guard && words(`ranked-guard.${guard}`, { gap: WIDEST_GAP });
  const note = why ?? (toSettle > 0 && words('ranked-to-settle', { count: toSettle }));
  return [ratingChangeText(words, title, after, after - before), ...(note ? [smallPrint(note)] : [])];
}

/** The rating's lines and the season's. On a crowded result, a cheer or a guard's note takes the room of the season's line. */
function progressLines(
  words: Words,
  change: RankedChange,
  season: SeasonChange,
  isCrowded: boolean,
): string[] {
  const [rating = '', ...notes] = ratingLines(words, change);
  if (!change.guard && change.toSettle > 0 && change.toSettle === season.toPlace)
    return [
      rating,
      smallPrint(`${words('season-to-settle', { count: season.toPlace })} ${seasonEndText(words, season)}`),
    ];
  const news = leagueNews(words, season);
  const told = news ? [...notes, news] : notes;
  return [rating, ...told, ...(isCrowded && told.length > 0 ? [] : [seasonLine(words, season)])];
}

function rematchButton(words: Words, { id, people }: StartedMatch, state: RematchState) {
  if (people.length === 1) return false;
  const isAsked = state === 'asked';
  return button(RANKED_REMATCH.id(id), words('button-rematch'), {
    style: isAsked ? 'green' : 'grey',
    disabled: state === 'offered' || state === 'impossible',
  });
}

async function decidedResult(
  { ranked, records }: ResultNeeds,
  match: StartedMatch,
  outcome: Outcome,
  words: Words,
  userId: string,
): Promise<Parts> {
  const [changes, season, rematch, earned, score] = await Promise.all([
    records.ranked.changes(match.id),
    records.seasons.afterGame(userId, match.id),
    ranked.rematchOf(match.id, userId),
    earnedIn(records, match, userId),
    records.lifetimeScore(match),
  ]);
  const allTime = scoreLine(words, match, score, ({ name, alias }) =>
    alias ? words(`alias-animal.${alias.animal}`) : name,
  );
  const change = changes.find((one) => one.userId === userId);
  const opponent = opponentIn(match, userId);
  const wish =
    rematch === 'asked' &&
    opponent &&
    words('ranked-offer.asked', { name: nameInResult(words, match, opponent) });
  // There is no room for both.
  const extras = wish ? [wish] : earnedLines(words, match, earned);
  const text = lines(
    headline(words, match, outcome, userId),
    smallPrint(howItEnded(match, outcome, words)),
    ...(change && season ? progressLines(words, change, season, extras.length > 0) : []),
    allTime && smallPrint(allTime),
  );
  const whole = lines(text, ...extras);
  return {
    content: heightOf(whole, { words }) <= TEXT_HEIGHT ? whole : lines(text, wish),
    // A second tap on an arrow lands on the picture, or at worst in the first row.
    components: rows(
      [
        button(OPEN_REVIEW.id('private', match.id), words('button-review.open')),
        // A third would wrap on a phone.
        complaintButton(words, match, userId) ?? earnedButton(words, match, earned),
      ],
      [...nextGameButtons(words, match, !wish), rematchButton(words, match, rematch)],
    ),
  };
}

function whyVoid(match: StartedMatch, userId: string) {
  const noShow = rankedOf(match)?.noShow;
  if (!noShow) return 'unseen';
  return noShow === personIn(match, userId)?.colour ? 'own' : 'theirs';
}

async function voidResult(
  { ranked }: ResultNeeds,
  match: StartedMatch,
  words: Words,
  userId: string,
): Promise<Parts> {
  const why = whyVoid(match, userId);
  const status = await ranked.statusOf(userId);
  return {
    content: lines(
      words('ranked-void.title'),
      words(`ranked-void.${why}`),
      why === 'own' && status.type === 'barred' && barredText(words, status.until),
    ),
    components: rows([complaintButton(words, match, userId)], nextGameButtons(words, match, true)),
  };
}
