import { comingDangers } from '../../../computers/advice/dangers.ts';
import { isOpen, isStarted, type StartedMatch } from '../../../matches/match.ts';
import { type Computers, offersHints } from '../../../matches/play/computer-moves.ts';
import { pickedMover, turnOf } from '../../../matches/play/turns.ts';
import { isRefusal } from '../../../matches/refusal.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click } from '../../interactions/request.ts';
import { lineupOf } from '../../messages/names.ts';
import { paged } from '../../messages/view.ts';
import type { MatchRequests } from '../shared/match-requests.ts';
import { DANGERS, DESCRIBE, HELP, HINT } from './buttons.ts';
import { describe } from './describe.ts';
import { dangerView, generalHelpView, helpView, hintView } from './view.ts';

export function helpFeature(requests: MatchRequests, computers: Pick<Computers, 'hint'>): Feature {
  async function withRunningMatch(click: Click, id: string, answer: (match: StartedMatch) => Promise<void>) {
    const match = await requests.find(click, id);
    if (!match) return;
    if (!isOpen(match)) return requests.refuse(click, 'match-over', match);
    return isStarted(match) ? answer(match) : requests.refuse(click, 'not-started', match);
  }

  return {
    buttons: [
      HELP.onClick((click, id) => {
        const { responder, words } = click;
        if (id === undefined) return responder.privately(generalHelpView(words));
        return withRunningMatch(click, id, (match) => responder.privately(helpView(match, words)));
      }),
      DESCRIBE.onClick((click, id) =>
        withRunningMatch(click, id, async (match) => {
          const pages = paged(describe(click.words, lineupOf(match), match.game.position));
          for (const content of pages) await click.responder.privately({ content });
        }),
      ),
      DANGERS.onClick((click, id) =>
        withRunningMatch(click, id, (match) => {
          const dangers = comingDangers(match.game.position, pickedMover(match.game));
          return click.responder.privately(dangerView(match, dangers, click.words));
        }),
      ),
      HINT.onClick((click, id) =>
        withRunningMatch(click, id, async (match) => {
          if (!offersHints(match)) return requests.refuse(click, 'rated', match);
          const turn = turnOf(match, click.user.userId, match.version);
          if (isRefusal(turn)) return requests.refuse(click, turn, match);
          await click.responder.privately(hintView(match, await computers.hint(match), click.words));
        }),
      ),
    ],
  };
}
