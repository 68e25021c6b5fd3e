import type { Action } from '../../engine/action.ts';
import { action, matchId, oneOf, version } from '../interactions/arguments.ts';
import { type Argument, type ButtonHandler, defineButton } from '../interactions/buttons.ts';
import type { Click } from '../interactions/request.ts';
import { describe } from '../messages/game/describe.ts';
import { dangerView, helpText, type Situation } from '../messages/game/help.ts';
import { MOVERS, type Pad, steadyPadRows } from '../messages/game/pad.ts';
import { button, paged, type Row, rows, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { OPEN_RULES, OPEN_TUTORIAL } from '../screens.ts';

/** The rules and the storage behind a screen. Each method answers the click if it refuses it. */
interface Game<Key> {
  /** What the reader is looking at, or null after a refusal. */
  find(click: Click, key: Key): Promise<Situation | null>;
  play(click: Click, key: Key, version: number, action: Action): Promise<unknown>;
  /** Puts the arrows on the wizard, or back on the pawn. A game in which only one can move needs none. */
  pickMover?(click: Click, key: Key, version: number, isWizard: boolean): Promise<unknown>;
  /** The key names one position and not a game that goes on, so there is never anything new to describe. */
  readonly keyIsPosition?: boolean;
}

/**
 * The pad, Help, Dangers and Describe of one kind of game: a match, a puzzle or a lesson. `prefix` begins the verbs of
 * its buttons, and `key` says in their ids which game is meant.
 */
export function defineGameScreen<Key>(prefix: string, key: Argument<Key>) {
  const buttons = {
    play: defineButton(`${prefix}play`, key, version, action),
    pickMover: defineButton(`${prefix}pick`, key, version, oneOf(MOVERS)),
    help: defineButton(`${prefix}help`, key),
    dangers: defineButton(`${prefix}dangers`, key),
    describe: defineButton(`${prefix}describe`, key),
  };

  const pad = (
    words: Words,
    game: Key,
    version: number,
    shown: Pick<Pad, 'position' | 'lineup' | 'mover'>,
  ): Row[] =>
    steadyPadRows(words, {
      ...shown,
      actionId: (action) => buttons.play.id(game, version, action),
      switchId: (to) => buttons.pickMover.id(game, version, to),
    });

  const helpButton = (words: Words, game: Key) => button(buttons.help.id(game), words('button-help'));

  const helpView = (words: Words, game: Key, situation: Situation): View => ({
    content: helpText(words, situation),
    components: rows(
      // Describe comes first, where a screen reader finds it soonest.
      [button(buttons.describe.id(game), words('button-describe')), situation.help.button],
      [button(buttons.dangers.id(game), words('button-dangers'), { style: 'blue' })],
      [button(OPEN_RULES.id(), words('button-rules')), button(OPEN_TUTORIAL.id(), words('button-learn'))],
    ),
  });

  function handlers({ find, play, pickMover, keyIsPosition }: Game<Key>): ButtonHandler[] {
    /** Answers in new messages, and leaves the board as it is. */
    const explain =
      (viewsOf: (words: Words, game: Key, situation: Situation) => View[]) =>
      async (click: Click, game: Key) => {
        const situation = await find(click, game);
        if (!situation) return;
        for (const view of viewsOf(click.words, game, situation)) await click.responder.privately(view);
      };

    function descriptionViews(words: Words, game: Key, situation: Situation): View[] {
      const pages = paged(describe(words, situation));
      // The board has no room for this button, so the next description is one tap from this one.
      const again = rows([
        !keyIsPosition && button(buttons.describe.id(game), words('button-describe-again')),
      ]);
      return pages.map((content, index) => ({
        content,
        components: index === pages.length - 1 ? again : [],
      }));
    }

    return [
      buttons.play.onClick(play),
      pickMover &&
        buttons.pickMover.onClick((click, game, version, mover) =>
          pickMover(click, game, version, mover === 'wizard'),
        ),
      buttons.help.onClick(explain((words, game, situation) => [helpView(words, game, situation)])),
      buttons.dangers.onClick(explain((words, _game, situation) => [dangerView(words, situation)])),
      buttons.describe.onClick(explain(descriptionViews)),
    ].filter((handler) => handler !== undefined);
  }

  return { buttons, pad, helpButton, helpView, handlers };
}

/** For tables and runs. A run's pad casts votes, so it takes only Help from here. */
export const MATCH_SCREEN = defineGameScreen('', matchId);
