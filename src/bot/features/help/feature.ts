import { comingDangers } from '../../../computers/advice/dangers.ts';
import { isOpen, isStarted, type StartedMatch } from '../../../matches/match.ts';
import { offersHints } from '../../../matches/play/computer-moves.ts';
import { pickedMover, turnOf } from '../../../matches/play/turns.ts';
import { isRefusal } from '../../../matches/refusal.ts';
import type { ButtonHandler, ClickContext, Feature } from '../../interactions/feature.ts';
import { lineupOf } from '../../messages/names.ts';
import { paged } from '../../messages/view.ts';
import { namedMatchOrRefuse, refuse } from '../shared/match-requests.ts';
import { describe } from './describe.ts';
import { dangerView, helpView, hintView } from './view.ts';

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
      for (const content of paged(describe(words, lineupOf(match), match.game.position)))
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
