import { topRowOf, WIZARD } from '../../../engine/position.ts';
import { TOP_ROWS } from '../../../engine/setup.ts';
import { actorOf, moversOf } from '../../../engine/turn.ts';
import type { Cause } from '../../../matches/match.ts';
import { logOf } from '../../../practice/ladder/game.ts';
import { newsOf } from '../../messages/game/news.ts';
import { steadyPadRows } from '../../messages/game/pad.ts';
import { lineupOfReplay } from '../../messages/game/replay-text.ts';
import { numbered, seatBadge, withShortNames } from '../../messages/names.ts';
import { withNamesInLine } from '../../messages/phone-lines.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_SOLO } from '../../screens.ts';
import { ASK_TO_GIVE_UP, GIVE_UP, PRIVATE_BOARD, PRIVATE_HELP, PRIVATE_PLAY } from './buttons.ts';
import { gamePicture, moverOf, type ShownGame } from './shown-game.ts';

function newsLine(words: Words, { game, replay }: ShownGame): string | null {
  const recent = logOf(game, replay)
    .map(({ seat, cause, events }, ply) => ({
      version: ply,
      seat: seat ?? 0,
      cause: cause as Cause,
      action: game.actions[ply] ?? '',
      events,
    }))
    .slice(game.seenPlies);
  return newsOf(words, lineupOfReplay(replay), { recent, position: replay.last }).line;
}

function noteOf({ replay: { last } }: ShownGame, mover: number | null) {
  if (mover === null) return 'push';
  if (last.round <= 2 && last.rules.mode === 'ffa') return last.rules.goal === 1 ? 'sprint' : 'goal';
  if (moversOf(last).length > 1) return mover === WIZARD ? 'switch-back' : 'switch';
  return mover === WIZARD ? 'wizard' : 'red-arrow';
}

/** Like a match's board, it has three lines that never wrap, so that the pad stays where it is. */
export async function boardView(words: Words, shown: ShownGame, wizardFirst: boolean): Promise<View> {
  const { game, replay } = shown;
  const { id, version, kind } = game;
  const position = replay.last;
  const lineup = lineupOfReplay(replay);
  const mover = moverOf(shown, wizardFirst);
  const task = mover === null ? 'push' : mover === WIZARD ? 'wizard' : 'move';
  const turn = withNamesInLine(
    (shorten) => {
      const badge = seatBadge(words, withShortNames(lineup, shorten), actorOf(position) ?? 0);
      return `**${words(`turn-${task}`, { who: mover === null || mover === WIZARD ? badge : numbered(words, lineup, mover, badge) })}**`;
    },
    { words },
  );
  const pad = steadyPadRows(words, {
    position,
    lineup,
    mover,
    actionId: (action) => PRIVATE_PLAY.id(id, version, action),
    switchId: (to) => PRIVATE_BOARD.id(id, to),
  });
  const news = newsLine(words, shown) ?? words(`solo-opening.${kind}`);
  // Discord adds a line under a private message, for which a longer dungeon leaves no room.
  const isTight = kind !== 'duel' && topRowOf(position) > TOP_ROWS.short;
  return {
    content: lines(
      turn,
      isTight ? smallPrint(news) : news,
      smallPrint(words(`brief.${noteOf(shown, mover)}`)),
    ),
    files: [await gamePicture(words, shown, mover)],
    components: [
      ...pad,
      ...rows([
        button(PRIVATE_HELP.id(id), words('button-help')),
        kind !== 'duel' && button(OPEN_SOLO.id(), words('button-solo.ladder')),
        button(ASK_TO_GIVE_UP.id(id), words('button-daily-give-up')),
      ]),
    ],
  };
}

/** Yes has the upper row, so that a double tap on Give up cannot land on it. */
export const giveUpView = (words: Words, { game: { id, version, kind } }: ShownGame): View => ({
  content: words(`solo-give-up.${kind}`),
  components: rows(
    [button(GIVE_UP.id(id, version), words('button-daily-give-up-yes'), { style: 'red' })],
    [button(PRIVATE_BOARD.id(id, 'pawn'), words('button-daily-give-up-no'), { style: 'blue' })],
  ),
});
