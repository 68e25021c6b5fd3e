import { weeklyPace } from '../../../community/home/heist-pace.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import { DAY } from '../../../platform/clock.ts';
import { coinsShort, isCoopWin } from '../../../records/coop.ts';
import type { HeistRank } from '../../../records/heists.ts';
import { voteTimeText } from '../../messages/game/vote-time.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_LEADERBOARD } from '../../screens.ts';
import { PLAY_WEEKLY_HEIST } from './buttons.ts';

interface HeistPost {
  readonly week: number;
  /** If not, the heist waits for somebody to start it. */
  readonly hasThread: boolean;
  /** How the server did in the week before. */
  readonly lastRank: HeistRank | null;
}

export function threadName(words: Words, week: number): string {
  const date = new Date(week * DAY).toLocaleDateString(words.formats, {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
  return `${words('leaders-weekly-heist')} · ${date}`;
}

function rankingButton(words: Words, week: number) {
  const query = {
    leaderboard: 'heists',
    period: 'all',
    scope: 'all',
    rules: DEFAULT_OPTIONS,
    week,
  } as const;
  return button(OPEN_LEADERBOARD.id(query), words('button-heist-ranking'), { emoji: '🌍' });
}

/** A rank would flatter a heist that was lost, and says nothing where no other server played. */
function lastWeekText(words: Words, { result, rank, of, sharing }: HeistRank): string {
  if (!isCoopWin(result)) return words('heist-last-week.lost', { count: coinsShort(result.home) });
  if (of === 1) return words('heist-last-week.won');
  return words(sharing ? 'home-heist.last' : 'home-heist.last-unshared', { rank, of });
}

export function heistPost(words: Words, { week, hasThread, lastRank }: HeistPost): View {
  const time = voteTimeText(words, weeklyPace(week).voteMs);
  return {
    content: lines(
      `### 💰 ${threadName(words, week)}`,
      words('home-heist.pitch'),
      lastRank && lastWeekText(words, lastRank),
      smallPrint(hasThread ? words('home-heist.in-thread', { time }) : words('home-heist.here')),
    ),
    components: rows([
      button(PLAY_WEEKLY_HEIST.id(week), words(hasThread ? 'button-heist-vote' : 'button-heist-start'), {
        style: 'green',
      }),
      rankingButton(words, week),
    ]),
  };
}

export const heistOverView = (words: Words, week: number, thisWeek: number): View => ({
  content: words('home-heist.over'),
  components: rows([
    week !== thisWeek &&
      button(PLAY_WEEKLY_HEIST.id(thisWeek), words('button-heist-current'), { style: 'green' }),
    rankingButton(words, week),
  ]),
});

export const hiddenHeistView = (words: Words, week: number): View => ({
  content: words('hidden-place.heist'),
  components: rows([rankingButton(words, week)]),
});
