import { DAY } from '../../../clock.ts';
import { weeklyPace } from '../../../home/heist-pace.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import type { HeistRank } from '../../../records/heists.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { leaderboardPageId } from '../leaderboard/buttons.ts';
import { voteTimeText } from '../runs/text.ts';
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
    period: 'week',
    scope: 'all',
    rules: DEFAULT_OPTIONS,
    week,
  } as const;
  return button(leaderboardPageId('channel', query), words('button-heist-ranking'), { emoji: '🌍' });
}

export function heistPost(words: Words, { week, hasThread, lastRank }: HeistPost): View {
  const time = voteTimeText(words, weeklyPace(week).voteMs);
  return {
    content: lines(
      `### 💰 ${threadName(words, week)}`,
      words('home-heist.pitch'),
      lastRank &&
        words(lastRank.sharing ? 'home-heist.last' : 'home-heist.last-unshared', {
          rank: lastRank.rank,
          of: lastRank.of,
        }),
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
