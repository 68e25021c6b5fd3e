import type { ReplayedGame } from '../../matches/replay.ts';
import { type NotableEvent, notableIn } from '../../matches/replay-highlights.ts';
import type { Story } from '../../matches/replay-story.ts';
import type { LeadChart } from '../../render/lead-chart.ts';
import { type Replay, renderReplay } from '../../render/replay/replay.ts';
import type { Highlight } from '../../render/scene.ts';
import type { Words } from '../words.ts';
import { pictureWords } from './picture-words.ts';
import { castOfReplay, gistOf, roundOfPly, seatsOfReplay } from './replay-words.ts';

const POSES: Record<NotableEvent['type'], Highlight['pose']> = {
  stole: { mood: 'sly', carrying: true },
  banked: { mood: 'glad', carrying: true },
  eaten: { mood: 'dazed' },
  rescued: { mood: 'glad' },
  fell: { mood: 'dazed' },
  warded: { mood: 'glad' },
  'picked-up': { carrying: true },
  alarm: {},
};

/** A game with all the words that its animation shows. */
export function captioned(words: Words, game: ReplayedGame): Replay {
  const cast = castOfReplay(game);
  const title = { pawn: null, pose: {}, heading: words('replay-heading') };
  return {
    seats: seatsOfReplay(words, game),
    first: game.first,
    steps: game.steps.map(({ position, events }, index) => {
      const event = notableIn(events);
      const highlight = event && {
        pawn: 'pawn' in event ? event.pawn : null,
        pose: POSES[event.type],
        heading: words('round', { round: roundOfPly(game, index + 1) }),
        caption: gistOf(words, cast, events),
      };
      return { position, events, highlight };
    }),
    opening: { ...title, caption: words('replay-opening') },
    closing: { ...title, caption: words('replay-unfinished') },
    wordsAt: (position) => pictureWords(words, position, cast.colours),
  };
}

export const replayGif = (words: Words, game: ReplayedGame): Buffer => renderReplay(captioned(words, game));

export function leadChartOf(words: Words, game: ReplayedGame, { chances, turning }: Story): LeadChart {
  const { mode } = game.first.rules;
  const colours = mode === 'coop' ? [null] : castOfReplay(game).colours;
  return {
    title: words(`replay-chart.${mode}`),
    from: words('replay-chart.start'),
    to: words('round', { round: roundOfPly(game, game.steps.length) }),
    lines: colours.map((colour, seat) => ({ colour, chances: chances[seat] ?? [] })),
    turning: turning && {
      point: turning.point,
      label: words('replay-chart.turning', { round: roundOfPly(game, turning.ply) }),
    },
  };
}
