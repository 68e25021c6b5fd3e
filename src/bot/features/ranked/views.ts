import type { RatedComputer } from '../../../computers/rated.ts';
import { FIRST_MOVE_TIME } from '../../../matches/play/first-moves.ts';
import { SECOND } from '../../../platform/clock.ts';
import type { RankedRating } from '../../../records/ranked/read-rating.ts';
import type { SeasonStanding } from '../../../records/ranked/seasons/seasons.ts';
import { layOutComputerCard } from '../../../render/ranked/computer-card.ts';
import { toPngAsync } from '../../../render/raster/png.ts';
import { rivalName } from '../../messages/names.ts';
import { seasonLine } from '../../messages/season-words.ts';
import {
  button,
  clockTime,
  lines,
  relativeTime,
  rows,
  smallPrint,
  type Upload,
  type View,
} from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_TUTORIAL, RANKED_LEADERBOARD } from '../../screens.ts';
import { FIND_GAME, LAST_GAME, OPEN_SEASON, OWN_SETTINGS, PLAY_COMPUTER, STOP_WAITING } from './buttons.ts';
import type { Headcount } from './headcount.ts';

export type Computer = Pick<RatedComputer, 'rival' | 'rating'>;

export interface Start {
  readonly rating: RankedRating;
  readonly season: SeasonStanding;
  /** Null while they have to wait for their next game. */
  readonly computer: Computer | null;
  /** How many others were waiting at `now`. */
  readonly waiting: number;
  readonly now: number;
  readonly lastGameId: string | null;
  /** What has just happened, such as that a place has lapsed. */
  readonly news?: string;
}

const computerLine = (words: Words, { rival, rating }: Computer): string =>
  words('ranked-computer', { name: rivalName(words, rival), rating: String(rating) });

export function startView(
  words: Words,
  { rating, season, computer, waiting, now, lastGameId, news }: Start,
): View {
  const state = rating.games === 0 ? 'new' : rating.toSettle > 0 ? 'provisional' : 'settled';
  return {
    content: lines(
      `### ${words('ranked-title')}`,
      news ?? words('ranked-about'),
      words(`ranked-own-rating.${state}`, { rating: String(rating.points) }),
      seasonLine(words, season),
      words('ranked-waiting-then', { count: waiting, time: clockTime(now) }),
      computer && computerLine(words, computer),
    ),
    components: rows(
      [
        button(FIND_GAME.id(), words('button-ranked.find'), { style: 'green' }),
        button(PLAY_COMPUTER.id(), words('button-ranked.computer')),
      ],
      [
        lastGameId === null
          ? button(OPEN_TUTORIAL.id(), words('button-learn'))
          : button(LAST_GAME.id(lastGameId), words('button-ranked.last')),
        button(OPEN_SEASON.id(), words('button-season.open')),
      ],
      [
        button(RANKED_LEADERBOARD.id('all', 1), words('button-ranking.leaderboard')),
        button(OWN_SETTINGS.id(), words('button-ranked.settings')),
      ],
    ),
  };
}

export interface Wait {
  readonly others: Headcount;
  readonly computer: Computer;
  readonly lapsesAt: number;
}

export const waitingText = (words: Words, { others, computer, lapsesAt }: Wait): string =>
  lines(
    `### ${words('ranked-searching')}`,
    words(others.isExact ? 'ranked-others' : 'ranked-others-at-least', { count: others.count }),
    computerLine(words, computer),
    smallPrint(words('ranked-stay', { seconds: FIRST_MOVE_TIME / SECOND, time: clockTime(lapsesAt) })),
  );

async function computerCard(words: Words, { rival, rating }: Computer): Promise<Upload> {
  const above = words('ranked-card.above');
  const name = rivalName(words, rival);
  const below = words('ranked-card.below', { rating: String(rating) });
  const data = await toPngAsync(layOutComputerCard({ rival, above, name, below }));
  return { name: 'computer.png', data, description: [above, name, below].join(', ') };
}

/** It has one row, so that a second tap on Find a game lands on the picture. */
export const waitingView = async (words: Words, wait: Wait): Promise<View> => ({
  content: waitingText(words, wait),
  files: [await computerCard(words, wait.computer)],
  components: rows([
    button(PLAY_COMPUTER.id(), words('button-ranked.computer'), { style: 'blue' }),
    button(STOP_WAITING.id(), words('button-ranked.leave')),
  ]),
});

/** `name` is the opponent's, escaped. */
export const offerView = (words: Words, name: string, lapsesAt: number): View => ({
  content: lines(
    words('ranked-offer.waiting', { name }),
    smallPrint(words('ranked-offer.until', { when: relativeTime(lapsesAt) })),
  ),
  components: rows([button(STOP_WAITING.id(), words('button-ranked.withdraw'))]),
});

export const barredText = (words: Words, until: number): string =>
  words('ranked-barred', { when: relativeTime(until) });
