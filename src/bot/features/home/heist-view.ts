import { weeklyPace } from '../../../community/home/heist-pace.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import { DAY } from '../../../platform/clock.ts';
import { coinsShort, isCoopWin } from '../../../records/coop.ts';
import type { Expedition, ExpeditionRank } from '../../../records/expeditions.ts';
import type { HeistRank } from '../../../records/heists.ts';
import { expeditionCard, expeditionRankText, expeditionTitle, storyText } from '../../messages/expedition.ts';
import { voteTimeText } from '../../messages/game/vote-time.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { FOLLOW_HEISTS, OPEN_EXPEDITION, OPEN_LEADERBOARD } from '../../screens.ts';
import { PLAY_WEEKLY_HEIST } from './buttons.ts';
import type { Section } from './sections.ts';

export interface ComingHeist {
  /** At the leg of this heist. */
  readonly expedition: Expedition;
  /** If not, the heist waits for somebody to start it. */
  readonly hasThread: boolean;
  /** How the server did in the week before. */
  readonly lastRank: HeistRank | null;
  /** How it did in the month before, if this heist begins a new expedition. */
  readonly lastExpedition: ExpeditionRank | null;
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

export function heistSection(
  words: Words,
  { expedition, hasThread, lastRank, lastExpedition }: ComingHeist,
): Section {
  const { week } = expedition.leg;
  const time = voteTimeText(words, weeklyPace(week).voteMs);
  const opening = lines(`**${expeditionTitle(words, expedition)}**`, storyText(words, expedition));
  const before = lastExpedition
    ? words('heist-last-month', { result: expeditionRankText(words, lastExpedition) })
    : lastRank && lastWeekText(words, lastRank);
  const buttons = [
    button(PLAY_WEEKLY_HEIST.id(week), words(hasThread ? 'button-heist-vote' : 'button-heist-start'), {
      style: 'green',
    }),
    button(FOLLOW_HEISTS.id(), words('button-follow')),
  ];
  const more = button(OPEN_EXPEDITION.id(week), words('button-expedition'));
  return {
    alone: {
      content: lines(
        opening,
        `💰 ${words('home-heist.pitch')}`,
        before && smallPrint(before),
        smallPrint(hasThread ? words('home-heist.in-thread', { time }) : words('home-heist.here')),
      ),
      components: rows(buttons, [more, rankingButton(words, week)]),
    },
    brief: {
      content: lines(
        opening,
        smallPrint(words(hasThread ? 'heist-brief.in-thread' : 'heist-brief.here')),
        before && smallPrint(before),
      ),
      components: rows(buttons, [more]),
    },
    picture: async () => (await expeditionCard(words, expedition)).map,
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
