import type { Action } from '../../engine/action.ts';
import { action, count, matchId, oneOf, version } from '../interactions/arguments.ts';
import { type Argument, type ButtonHandler, defineButton } from '../interactions/buttons.ts';
import { pageButtons, pageLine, pageOf } from '../interactions/kit.ts';
import type { Click } from '../interactions/request.ts';
import { describePages } from '../messages/game/describe.ts';
import { helpText, type Situation } from '../messages/game/help.ts';
import { MOVERS, type Pad, padRows } from '../messages/game/pad.ts';
import { button, lines, type Row, rows, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { OPEN_TUTORIAL } from '../screens.ts';
import { rulesView } from './rules-view.ts';

/** The rules and the storage behind a screen. Each method answers the click if it refuses it. */
interface Game<Key> {
  /** Shows what `explain` makes of the reader's situation, in the place of their private board. */
  cover(click: Click, key: Key, explain: (situation: Situation) => View): Promise<unknown>;
  /** Shows the private board again. */
  resume(click: Click, key: Key): Promise<unknown>;
  play(click: Click, key: Key, version: number, action: Action): Promise<unknown>;
  /** `play` also gets the second of two taps, whose button has gone, so that no answer pushes the board away. */
  readonly takesLateTaps?: boolean;
  /** Puts the arrows on the wizard, or back on the pawn. A game in which only one can move needs none. */
  pickMover?(click: Click, key: Key, version: number, isWizard: boolean): Promise<unknown>;
}

/**
 * The pad, Help and Describe of one kind of game: a match, a puzzle or a lesson. `prefix` begins the verbs of
 * its buttons, and `key` says in their ids which game is meant.
 */
export function defineGameScreen<Key>(prefix: string, key: Argument<Key>) {
  const buttons = {
    play: defineButton(`${prefix}play`, key, version, action),
    pickMover: defineButton(`${prefix}pick`, key, version, oneOf(MOVERS)),
    help: defineButton(`${prefix}help`, key),
    describe: defineButton(`${prefix}describe`, key, count),
    rules: defineButton(`${prefix}help-rules`, key, count, oneOf([false, true])),
    board: defineButton(`${prefix}board`, key),
  };

  const pad = (
    words: Words,
    game: Key,
    version: number,
    shown: Pick<Pad, 'position' | 'lineup' | 'mover'>,
  ): Row[] =>
    padRows(words, {
      ...shown,
      actionId: (action) => buttons.play.id(game, version, action),
      switchId: (to) => buttons.pickMover.id(game, version, to),
    });

  const helpButton = (words: Words, game: Key) => button(buttons.help.id(game), words('button-help'));

  /** A chat keeps to its bottom, so the second of two taps on Help lands on this button, and does no harm. */
  const withWayBack = (words: Words, game: Key, view: View): View => ({
    ...view,
    components: [
      ...(view.components ?? []),
      ...rows([button(buttons.board.id(game), words('button-board.back'), { style: 'blue' })]),
    ],
  });

  const helpView = (words: Words, game: Key, situation: Situation): View => ({
    content: helpText(words, situation),
    components: rows(
      // Describe comes first, where a screen reader finds it soonest.
      [button(buttons.describe.id(game, 1), words('button-describe')), ...(situation.help.buttons ?? [])],
      [
        button(buttons.rules.id(game, 1, false), words('button-rules')),
        // The lessons are a message of their own, which would push a private board off the screen.
        !!situation.help.isOnlooker && button(OPEN_TUTORIAL.id(), words('button-learn')),
      ],
    ),
  });

  function descriptionView(words: Words, game: Key, situation: Situation, wanted: number): View {
    const { shown, ...paging } = pageOf(describePages(words, situation), 1, wanted);
    return {
      content: lines(...shown, pageLine(words, paging)),
      components: rows([
        ...pageButtons(words, paging, (page) => buttons.describe.id(game, page)),
        helpButton(words, game),
      ]),
    };
  }

  const handlers = ({ cover, resume, play, pickMover, takesLateTaps = false }: Game<Key>): ButtonHandler[] =>
    [
      { takesLateTaps, ...buttons.play.onClick(play) },
      pickMover &&
        buttons.pickMover.onClick((click, game, version, mover) =>
          pickMover(click, game, version, mover === 'wizard'),
        ),
      {
        marks: 'board' as const,
        ...buttons.help.onClick((click, game) =>
          cover(click, game, (situation) => helpView(click.words, game, situation)),
        ),
      },
      buttons.describe.onClick((click, game, page) =>
        cover(click, game, (situation) => descriptionView(click.words, game, situation, page)),
      ),
      buttons.rules.onClick((click, game, page, hasDetails) =>
        cover(click, game, () =>
          rulesView(click.words, page, hasDetails, {
            idOf: (to, wantsDetails) => buttons.rules.id(game, to, wantsDetails),
            isOverBoard: true,
            wayOn: () => helpButton(click.words, game),
          }),
        ),
      ),
      { marks: 'cover' as const, ...buttons.board.onClick(resume) },
    ].filter((handler) => handler !== undefined);

  return { buttons, pad, helpButton, helpView, withWayBack, handlers };
}

/** For tables and runs. A run's pad casts votes, so it takes only Help from here. */
export const MATCH_SCREEN = defineGameScreen('', matchId);
