import type { Seat } from '../../../../engine/position.ts';
import type { ReplayedGame } from '../../../../records/replays/replay.ts';
import type { Story } from '../../../../records/replays/story.ts';
import {
  endingOf,
  lineupOfReplay,
  percent,
  plySummary,
  roundOfPly,
  swingOf,
} from '../../../messages/game/replay-text.ts';
import { withPhoneNames } from '../../../messages/game/result-names.ts';
import { literal, seatName, userName } from '../../../messages/names.ts';
import {
  button,
  clipped,
  DISCORD_LIMITS,
  lines,
  rows,
  smallPrint,
  type Upload,
  type View,
} from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { leadChartOf } from './pictures.ts';
import { OPEN_CHANCES, OPEN_STEPS, SHARE_REPLAY } from './steps-view.ts';

/** The parts of a replay that are slow to make. */
export interface RenderedReplay {
  readonly gif: Uint8Array;
  readonly chart: Uint8Array;
  readonly story: Story;
}

const upload = (name: string, bytes: Uint8Array, description: string): Upload => ({
  name,
  data: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
  description: clipped(description, DISCORD_LIMITS.altText),
});

const gifUpload = (words: Words, game: ReplayedGame, { gif }: RenderedReplay): Upload =>
  upload(
    'replay.gif',
    gif,
    words('replay-alt', {
      round: roundOfPly(game, game.steps.length),
      outcome: endingOf(words, game, literal(lineupOfReplay(game))),
    }),
  );

const stepsButton = (words: Words, matchId: string, { story }: RenderedReplay) =>
  button(OPEN_STEPS.id(matchId, story.turning?.ply ?? 0), words('button-replay-steps'), { style: 'blue' });

export function replayView(
  words: Words,
  matchId: string,
  game: ReplayedGame,
  rendered: RenderedReplay,
): View {
  return {
    content: `### ${words('replay-title', { outcome: endingOf(words, game, withPhoneNames(lineupOfReplay(game))) })}`,
    files: [gifUpload(words, game, rendered)],
    components: rows(
      [
        stepsButton(words, matchId, rendered),
        button(OPEN_CHANCES.id(matchId), words('button-replay-chances')),
      ],
      [button(SHARE_REPLAY.id(matchId), words('button-replay-share'))],
    ),
  };
}

/** A message of its own, because Discord crops two pictures in one message to sit side by side. */
export function storyView(words: Words, matchId: string, game: ReplayedGame, rendered: RenderedReplay): View {
  const { chart, story } = rendered;
  const { turning } = story;
  const turningText = turning
    ? `${words('replay-turning', { moment: plySummary(words, game, turning.ply) })} ${swingOf(words, game, turning)}`
    : words('replay-no-turning');
  const described = leadChartOf(words, game, story).lines.map(({ colour, chances }, seat) =>
    words('replay-chart-alt-line', {
      who: colour ? seatName(words, literal(lineupOfReplay(game)), seat as Seat) : words('replay-team'),
      first: percent(chances[0] ?? 0),
      most: percent(Math.max(...chances)),
      last: percent(chances.at(-1) ?? 0),
    }),
  );
  return {
    content: lines(turningText, smallPrint(words('replay-estimates'))),
    files: [upload('chances.png', chart, [words('replay-chart-alt'), ...described].join(' '))],
    components: rows([stepsButton(words, matchId, rendered)]),
  };
}

export function sharedView(
  words: Words,
  matchId: string,
  game: ReplayedGame,
  rendered: RenderedReplay,
  name: string,
): View {
  const { turning } = rendered.story;
  return {
    content: lines(
      words('replay-shared', { who: userName(words, name), outcome: endingOf(words, game) }),
      turning && words('replay-turning', { moment: plySummary(words, game, turning.ply) }),
    ),
    files: [gifUpload(words, game, rendered)],
    components: rows([stepsButton(words, matchId, rendered)]),
  };
}
