import { actorOf } from '../../../../engine/turn.ts';
import { holderOf, isOpen, isStarted, personToAct, type StartedMatch } from '../../../../matches/match.ts';
import { type Computers, offersHints } from '../../../../matches/play/computer-moves.ts';
import { pickedMover, turnOf } from '../../../../matches/play/turns.ts';
import { isRefusal } from '../../../../matches/refusal.ts';
import type { Daily } from '../../../../practice/daily/daily.ts';
import { askerOf } from '../../../interactions/asker.ts';
import type { Feature } from '../../../interactions/feature.ts';
import type { Click } from '../../../interactions/request.ts';
import { sceneSeats } from '../../../messages/game/board-picture.ts';
import { lineupOf } from '../../../messages/names.ts';
import { button, paged, rows } from '../../../messages/view.ts';
import type { MatchRequests } from '../../../requests/match-requests.ts';
import { HELP } from '../../../screens.ts';
import { dailyHelpView } from '../../daily/help.ts';
import { DANGERS, DESCRIBE, HINT } from './buttons.ts';
import { type DescribedState, describe } from './describe.ts';
import { describeRecent } from './describe-recent.ts';
import { dangerView, helpView, hintView } from './view.ts';

function stateOf(match: StartedMatch): DescribedState {
  if (match.status === 'paused') return 'paused';
  if (match.kind === 'run') return match.timer?.kind === 'act' ? 'forced' : 'vote';
  const isHeld = holderOf(match, actorOf(match.game.position) ?? 0) !== undefined;
  return isHeld && !personToAct(match) ? 'substitute' : 'turn';
}

export function helpFeature(
  requests: MatchRequests,
  computers: Pick<Computers, 'hint'>,
  daily: Pick<Daily, 'open'>,
): Feature {
  async function withRunningMatch(click: Click, id: string, answer: (match: StartedMatch) => Promise<void>) {
    const match = await requests.find(click, id);
    if (!match) return;
    if (!isOpen(match)) return requests.refuse(click, 'match-over', match);
    return isStarted(match) ? answer(match) : requests.refuse(click, 'not-started', match);
  }

  return {
    buttons: [
      HELP.onClick(async (click, id) => {
        const { responder, user, words } = click;
        if (id === undefined) {
          const progress = await daily.open(user.userId);
          return responder.privately(
            progress === 'forgotten'
              ? { content: words('forget-daily-used') }
              : dailyHelpView(words, progress),
          );
        }
        return withRunningMatch(click, id, (match) =>
          responder.privately(helpView(match, words, user.userId)),
        );
      }),
      DESCRIBE.onClick((click, id) =>
        withRunningMatch(click, id, async (match) => {
          const { responder, user, words } = click;
          const pages = paged([
            ...describe(words, lineupOf(match), match.game.position, stateOf(match)),
            ...describeRecent(match, words, user.userId),
          ]);
          // The board has no room for this button, so the next description is one tap from this one.
          const again = rows([button(DESCRIBE.id(id), words('button-describe-again'))]);
          for (const [index, content] of pages.entries())
            await responder.privately({ content, components: index === pages.length - 1 ? again : [] });
        }),
      ),
      DANGERS.onClick((click, id) =>
        withRunningMatch(click, id, (match) => {
          const { responder, words } = click;
          const { game } = match;
          return responder.privately(
            dangerView(words, game.position, sceneSeats(words, match), pickedMover(game)),
          );
        }),
      ),
      HINT.onClick((click, id) =>
        withRunningMatch(click, id, async (match) => {
          if (!offersHints(match)) return requests.refuse(click, 'rated', match);
          const turn = turnOf(match, click.user.userId, match.version);
          if (isRefusal(turn)) return requests.refuse(click, turn, match);
          await click.responder.privately(
            hintView(match, await computers.hint(match, askerOf(click)), click.words),
          );
        }),
      ),
    ],
  };
}
