import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { awaitedPerson, isOpen, type Match } from '../../../../matches/match.ts';
import type { Matches } from '../../../../matches/matches.ts';
import { plannerOf } from '../../../../matches/play/planning.ts';
import { droppedPlanOf } from '../../../../matches/play/plans.ts';
import { isRefusal } from '../../../../matches/refusal.ts';
import { PendingWork } from '../../../../platform/pending-work.ts';
import { tolerate } from '../../../discord/errors.ts';
import type { Click } from '../../../interactions/request.ts';
import { overView, padView, playedView, toPushView } from './view.ts';

/** `summary`: the short message that replaces the pad once a plan is complete. */
export type PlanScreen = 'pad' | 'summary';

interface OpenPlan {
  readonly click: Pick<Click, 'responder' | 'words'>;
  readonly screen: PlanScreen;
  /** The version of the match that the message shows. */
  readonly version: number;
}

/**
 * Rewrites a player's private plan message, once, when the plan is played or their turn comes. Discord allows that only
 * for 15 minutes after their tap, so this is kept in memory, and the board tells of a dropped plan too.
 */
export class OpenPlans {
  readonly work = new PendingWork();
  /** By match, and then by user. */
  readonly #open = new LRUCache<string, Map<string, OpenPlan>>({ max: 5000 });

  constructor(
    private readonly matches: Matches,
    private readonly log: Logger,
  ) {
    matches.onChange(({ match }) => this.#update(match));
  }

  follow({ responder, words, user, isPrivate }: Click, match: Match, screen: PlanScreen): void {
    if (!isPrivate && !responder.canUpdatePrivateAnswer) return;
    const plans = this.#open.get(match.id) ?? new Map<string, OpenPlan>();
    this.#open.set(
      match.id,
      plans.set(user.userId, { click: { responder, words }, screen, version: match.version }),
    );
    // The match may have gone on while the message was being sent.
    this.#run(this.matches.find(match.id).then((now) => now && this.#update(now)));
  }

  forget(matchId: string, userId: string): void {
    const plans = this.#open.get(matchId);
    plans?.delete(userId);
    if (plans?.size === 0) this.#open.delete(matchId);
  }

  #update(match: Match): void {
    for (const [userId, plan] of this.#open.get(match.id) ?? []) {
      const news = newsFor(match, userId, plan);
      if (!news) continue;
      this.forget(match.id, userId);
      const send = async () => plan.click.responder.update(await news);
      this.#run(send().catch(tolerate('token-expired', 'message-gone')));
    }
  }

  #run(task: Promise<unknown>): void {
    this.work.add(
      task.catch((error) => this.log.warn({ err: error }, 'A plan message could not be updated')),
    );
  }
}

function newsFor(match: Match, userId: string, { click: { words }, screen, version }: OpenPlan) {
  if (!isOpen(match)) return overView(words);
  if (match.version <= version) return null;
  const planner = plannerOf(match, userId);
  if (planner === 'nothing-to-plan' && screen === 'summary') return playedView(words, match, userId);
  if (isRefusal(planner)) return null;
  if (planner.isToMove) return padView(words, planner, { note: droppedPlanOf(match) ?? undefined });
  if (screen === 'pad') return awaitedPerson(match)?.userId === userId ? toPushView(words, match) : null;
  return planner.plan.length === 0 ? playedView(words, match, userId) : null;
}
