import type { Position } from '../../../../engine/position.ts';
import { mostNotableEvent, type NotableEvent } from '../../../../records/replays/highlights.ts';
import type { ReplayedGame } from '../../../../records/replays/replay.ts';
import { positionAt } from '../../../../records/replays/replay.ts';
import type { Story } from '../../../../records/replays/story.ts';
import type { Highlight } from '../../../../render/board/scene.ts';
import type { LeadChart } from '../../../../render/charts/lead-chart.ts';
import { type Replay, renderReplay } from '../../../../render/replay/replay.ts';
import { pictureWords } from '../../../messages/game/picture-words.ts';
import { lineupOfReplay, roundOfPly, seatsOfReplay, summaryOf } from '../../../messages/game/replay-text.ts';
import { literal, withShortNames } from '../../../messages/names.ts';
import { nameWithin } from '../../../messages/phone-lines.ts';
import type { Words } from '../../../messages/words.ts';

/** About ten letters, so that a caption with two names still says what happened. */
const CAPTION_NAME_WIDTH = 90;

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
  const lineup = literal(lineupOfReplay(game));
  const captionLineup = withShortNames(lineup, (name) => nameWithin(name, CAPTION_NAME_WIDTH));
  const winnersAt = (position: Position) =>
    position === positionAt(game, game.steps.length) ? game.winners : undefined;
  const title = { pawn: null, pose: {}, heading: words('replay-heading') };
  return {
    seats: seatsOfReplay(words, game),
    look: words.look,
    first: game.first,
    steps: game.steps.map(({ position, events }, index) => {
      const event = mostNotableEvent(events);
      const highlight = event && {
        pawn: 'pawn' in event ? event.pawn : null,
        pose: POSES[event.type],
        heading: words('round', { round: roundOfPly(game, index + 1) }),
        caption: summaryOf(words, captionLineup, events),
      };
      return { position, events, highlight };
    }),
    opening: { ...title, caption: words('replay-opening') },
    closing: { ...title, caption: words('replay-unfinished') },
    wordsAt: (position) => pictureWords(words, position, lineup.colours, lineup.names, winnersAt(position)),
    winnersAt,
  };
}

export const replayGif = (words: Words, game: ReplayedGame): Buffer => renderReplay(captioned(words, game));

export function leadChartOf(words: Words, game: ReplayedGame, { chances, turning }: Story): LeadChart {
  const { mode } = game.first.rules;
  const colours = mode === 'coop' ? [null] : lineupOfReplay(game).colours;
  return {
    title: words(`replay-chart.${mode}`),
    from: words('replay-chart.start'),
    to: words('round', { round: roundOfPly(game, game.steps.length) }),
    look: words.look,
    lines: colours.map((colour, seat) => ({ colour, chances: chances[seat] ?? [] })),
    turning: turning && {
      point: turning.point,
      label: words('replay-chart.turning', { round: roundOfPly(game, turning.ply) }),
    },
  };
}
