import type { Action } from '../engine/action.ts';
import type { Random } from '../engine/random.ts';
import { tableChanceBy } from './chances/table-chance.ts';
import { networkNamed } from './chances/weights.ts';
import { winChances } from './chances/win-chances.ts';
import { chooseBySearch, type SearchPlan } from './search/search.ts';
import type { PlayerView } from './view.ts';

/** Hard's search over many more rolls and strips, and slower to give up on an action. */
export const LONG_SEARCH = { boards: 120_000, rounds: 3, pruneGap: 2 };
const COOP_BOARDS = { atRisk: 60_000, safe: 16_000 };
/** A team with a better chance than this gains little from a long search. */
const SAFE_CHANCE = 0.9;
/**
 * Among three strong rivals a longer search alone gains nothing, since hard's formula misjudges who is ahead. The network
 * judges better, so the playouts can be shorter and less noisy.
 */
const FOUR_SEATS = { boards: 800_000, rounds: 2, pruneGap: 3 };
/** Only actions that are all but equal stay unsettled this long, and only near a game's end does the budget last for it. */
const MAX_PLAYOUTS = 12_000;

function planFor(view: PlayerView): SearchPlan {
  const { mode, seats } = view.rules;
  if (mode === 'coop')
    return {
      ...LONG_SEARCH,
      boards: COOP_BOARDS[(winChances(view)[0] ?? 0) > SAFE_CHANCE ? 'safe' : 'atRisk'],
    };
  if (seats === 2) return LONG_SEARCH;
  return { ...FOUR_SEATS, evaluation: tableChanceBy(networkNamed('table')), hasStrongRivals: true };
}

/** The master level. The game must not be over. */
export function chooseMaster(view: PlayerView, random: Random, effort: number): Action {
  const plan = planFor(view);
  return chooseBySearch(
    view,
    { ...plan, boards: plan.boards * effort, playouts: MAX_PLAYOUTS, remembers: true },
    random,
  );
}
