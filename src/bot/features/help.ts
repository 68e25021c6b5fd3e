import { comingDangers } from '../../matches/advice/dangers.ts';
import { offersHints } from '../../matches/computers.ts';
import { isOpen, isStarted, type StartedMatch } from '../../matches/match.ts';
import { isRefusal } from '../../matches/refusal.ts';
import { pickedMover, turnOf } from '../../matches/turns.ts';
import type { ButtonHandler, ClickContext, Feature } from '../feature.ts';
import { describe } from '../views/describe.ts';
import { dangerView, helpView, hintView } from '../views/help.ts';
import { castOf } from '../views/names.ts';
import { paged } from '../views/view.ts';
import { namedMatchOrRefuse, refuse } from './match-click.ts';

/** A button that answers privately about the position in a running match. */
export const aboutPosition =
  (answer: (context: ClickContext, match: StartedMatch) => Promise<void>): ButtonHandler =>
  async (context, [id]) => {
    const match = await namedMatchOrRefuse(context, id);
    if (!match) return;
    if (!isOpen(match)) return refuse(context, 'match-over', match);
    return isStarted(match) ? answer(context, match) : refuse(context, 'not-started', match);
  };

export const help: Feature = {
  buttons: {
    help: aboutPosition(({ responder, words }, match) => responder.privately(helpView(match, words))),
    describe: aboutPosition(async ({ responder, words }, match) => {
      for (const content of paged(describe(words, castOf(match), match.game.position)))
        await responder.privately({ content });
    }),
    dangers: aboutPosition(({ responder, words }, match) => {
      const dangers = comingDangers(match.game.position, pickedMover(match.game));
      return responder.privately(dangerView(match, dangers, words));
    }),
    hint: aboutPosition(async (context, match) => {
      const { computers, responder, visitor, words } = context;
      if (!offersHints(match)) return refuse(context, 'rated', match);
      const turn = turnOf(match, visitor.userId, match.version);
      if (isRefusal(turn)) return refuse(context, turn, match);
      await responder.privately(hintView(match, await computers.hint(match), words));
    }),
  },
};
