import { FLAWS, type Flaw, flawsOf, ownPawns, rivalsOf, threatsAfter } from '../../computers/advice/flaws.ts';
import { MERITS, type Merit, meritsOf } from '../../computers/advice/reasons.ts';
import type { Action } from '../../engine/action.ts';
import { playLegal } from '../../engine/play.ts';
import type { Pawn, Position } from '../../engine/position.ts';
import { isOver } from '../../engine/result.ts';
import { actionsOfPawn, moversOf } from '../../engine/turn.ts';
import { FATES, type Fate } from './sequels.ts';
import type { Weighed } from './weigh.ts';

/** What tells a better action from a worse one. */
export type Why = Readonly<
  /** The better one has it, and the worse one lacks it. */
  | { kind: 'merit'; merit: Merit }
  /** The worse one has it, and the better one does not. */
  | { kind: 'flaw'; flaw: Flaw }
  | { kind: 'threat'; threat: 'blocks' | 'open-to-theft' | 'threatens' }
  /** The share of the trials in which it happens, after each. */
  | { kind: 'often'; pawn: Pawn; fate: Fate; better: number; worse: number }
  /** The round by which it usually happens, after each. */
  | { kind: 'when'; pawn: Pawn; fate: 'picks-up' | 'banks'; better: number; worse: number }
  | { kind: 'nothing' }
>;

/** Differences in the share of trials. A smaller one than `least` could well be chance. */
const GAPS = { striking: 0.25, clear: 0.1, least: 0.05 };

const pawnOf = (action: Action) => ('pawn' in action ? action.pawn : null);

/**
 * What `action` stands for when it is set against `other`. The hindmost pawn and the wizard move in either order, so
 * whoever moves one still has every move of the other.
 */
function counterparts(position: Position, action: Action, other: Action): [Position, Action][] {
  const pawn = pawnOf(other);
  if (pawn === null || pawn === pawnOf(action)) return [[position, action]];
  const after = playLegal(position, action).position;
  const still = !isOver(after) && moversOf(after).includes(pawn) ? actionsOfPawn(after, pawn) : [];
  return still.map((next) => [after, next]);
}

function meritAmong(merits: readonly Merit[], position: Position, better: Action, worse: Action): Why | null {
  const has = meritsOf(position, better);
  const theirs = [[position, worse] as const, ...counterparts(position, worse, better)].map(([at, action]) =>
    meritsOf(at, action),
  );
  const merit = merits.find((one) => has[one] && theirs.every((other) => other[one] === false));
  return merit ? { kind: 'merit', merit } : null;
}

function flawOfWorse(position: Position, better: Action, worse: Action): Why | null {
  const [has, alsoHas] = [flawsOf(position, worse), flawsOf(position, better)];
  const ways = counterparts(position, better, worse).map(([at, action]) => flawsOf(at, action));
  const flaw = FLAWS.find((one) => has[one] && !alsoHas[one] && ways.some((way) => !way[one]));
  return flaw ? { kind: 'flaw', flaw } : null;
}

function threatOf(position: Position, better: Action, worse: Action): Why | null {
  // Half a turn leaves a board that no rival will see.
  if (moversOf(position).length > 1 && pawnOf(better) !== pawnOf(worse)) return null;
  const [good, bad] = [threatsAfter(position, better), threatsAfter(position, worse)];
  if (bad.rivalCanBank && !good.rivalCanBank) return { kind: 'threat', threat: 'blocks' };
  if (bad.rivalCanSteal && !good.rivalCanSteal) return { kind: 'threat', threat: 'open-to-theft' };
  return good.canSteal && !bad.canSteal ? { kind: 'threat', threat: 'threatens' } : null;
}

/** Every fate of every pawn after both actions. `gain` is 1 if the player wants it to happen, and else -1. */
function contrastsOf(position: Position, better: Weighed, worse: Weighed) {
  const own = ownPawns(position);
  return [...own, ...rivalsOf(own)].flatMap((pawn) =>
    (Object.keys(FATES) as Fate[]).map((fate) => {
      const after = ({ sequels }: Weighed) =>
        sequels.find((one) => one.pawn === pawn && one.fate === fate) ?? { share: 0, usualRound: null };
      const gain = FATES[fate] === own.includes(pawn) ? 1 : -1;
      const [good, bad] = [after(better), after(worse)];
      return { pawn, fate, good, bad, gain, isOwn: own.includes(pawn), gap: gain * (good.share - bad.share) };
    }),
  );
}

type Contrast = ReturnType<typeof contrastsOf>[number];

const isArrival = (fate: Fate) => fate === 'picks-up' || fate === 'banks';

/** Of two gaps that are nearly as wide, the one about the player's own pawn says more. */
const weightOf = ({ gap, isOwn }: Contrast) => (isOwn ? 1.25 * gap : gap);

function widestGap(contrasts: readonly Contrast[], least: number): Why | null {
  const [widest] = contrasts.filter(({ gap }) => gap >= least).sort((a, b) => weightOf(b) - weightOf(a));
  if (!widest) return null;
  const { pawn, fate, good, bad } = widest;
  return { kind: 'often', pawn, fate, better: good.share, worse: bad.share };
}

function longestDelay(contrasts: readonly Contrast[]): Why | null {
  const delays = contrasts.flatMap(({ pawn, fate, good, bad, gain }) => {
    const [better, worse] = [good.usualRound, bad.usualRound];
    if (!isArrival(fate) || better === null || worse === null) return [];
    return { why: { kind: 'when', pawn, fate, better, worse } as const, rounds: gain * (worse - better) };
  });
  return delays.filter(({ rounds }) => rounds > 0).sort((a, b) => b.rounds - a.rounds)[0]?.why ?? null;
}

/**
 * What can be seen on the board comes first, and then what followed in the trials. There a mishap comes before who gets
 * home, since it is the cause of that.
 */
export function whyBetter(position: Position, better: Weighed, worse: Weighed): Why {
  const pair = [position, better.action, worse.action] as const;
  const contrasts = contrastsOf(position, better, worse);
  const mishaps = contrasts.filter(({ fate }) => !isArrival(fate));
  const cost = better.chance - worse.chance;
  return (
    meritAmong(MERITS.decisive, ...pair) ??
    flawOfWorse(...pair) ??
    threatOf(...pair) ??
    meritAmong(MERITS.major, ...pair) ??
    widestGap(mishaps, Math.max(GAPS.striking, cost / 2)) ??
    meritAmong(MERITS.minor, ...pair) ??
    widestGap(mishaps, Math.max(GAPS.clear, cost / 2)) ??
    longestDelay(contrasts) ??
    widestGap(contrasts, GAPS.least) ?? { kind: 'nothing' }
  );
}
