import { columnOf } from '../../../engine/cell.ts';
import { type Position, WIZARD } from '../../../engine/position.ts';
import { type Hit, type Threat, WAY_LETTERS, waysOfPush } from '../../../engine/push-ways.ts';
import { type Lineup, ownerName, pawnEmblem, pawnName, withShortNames } from '../names.ts';
import { fitsLine, labelWidth, withNamesInLine } from '../phone-lines.ts';
import { smallPrint } from '../view.ts';
import type { Words } from '../words.ts';

type Effect = Hit | Threat;

const isThreat = (effect: Effect): effect is Threat => 'pushes' in effect;

/** Lower is weightier: what happens at once, then what comes soonest. The wizard, who is nobody's, comes last. */
function rankOf(effect: Effect): number {
  if (isThreat(effect)) return 10 + effect.pushes + (effect.pawn === WIZARD ? 20 : 0);
  return effect.lostCoin ? 0 : effect.pawn === WIZARD ? 3 : effect.kind === 'warded' ? 2 : 1;
}

const byRank = (a: Effect, b: Effect) => rankOf(a) - rankOf(b);

/** What happens however the strip lies, and what each way adds to that, the weightiest first. */
export function effectsOfWays(position: Position): { common: Hit[]; ways: Effect[][] } {
  const ways = waysOfPush(position);
  const isCommon = (hit: Hit) =>
    ways.every(({ hits }) =>
      hits.some(
        ({ pawn, kind, lostCoin }) => pawn === hit.pawn && kind === hit.kind && lostCoin === hit.lostCoin,
      ),
    );
  return {
    common: (ways[0]?.hits.filter(isCommon) ?? []).sort(byRank),
    ways: ways.map(({ hits, threats }) => [...hits.filter((hit) => !isCommon(hit)), ...threats].sort(byRank)),
  };
}

const ICONS = { hole: '🕳️', tongue: '🐸', hit: '💥', any: '⚠️' } as const;

/** Ever shorter ways to say all of these on a button. */
function wordingsOf(words: Words, lineup: Lineup, effects: readonly Effect[]): string[] {
  const emblemOf = ({ pawn }: Effect) => pawnEmblem(words, lineup, pawn);
  const whoOf = (some: readonly Effect[]) => ({
    who: [...new Set(some.map(emblemOf))].join(''),
    count: some.length,
  });
  const groups = [...new Set(effects.map(({ kind }) => kind))].map((kind) => ({
    kind,
    ...whoOf(effects.filter((effect) => effect.kind === kind)),
  }));
  const full = groups.map(({ kind, ...who }) => words(`way-label.${kind}`, who)).join(', ');
  const { who: all } = whoOf(effects);
  const hits = effects.filter((effect) => !isThreat(effect));
  if (hits.length === 0) {
    const icons = groups.map(({ kind, who }) => `${ICONS[kind as Threat['kind']]}${who}`).join(' ');
    return [full, icons, `→ ${all}`, all];
  }
  const hit = whoOf(hits);
  const { who: others } = whoOf(effects.filter((effect) => !hit.who.includes(emblemOf(effect))));
  const rest = others && ` →${others}`;
  return [
    full,
    `${words('way-label.hits', hit)}${rest}`,
    `${ICONS.hit}${hit.who}${rest}`,
    `${ICONS.any}${all}`,
    all,
  ];
}

/** As many of the effects as fit in `width` pixels, with "…" where some are left out. */
function labelOf(
  words: Words,
  lineup: Lineup,
  effects: readonly Effect[],
  width: number,
  frame: (what: string) => string,
) {
  const labels = effects.flatMap((_, leftOut) =>
    wordingsOf(words, lineup, effects.slice(0, effects.length - leftOut)).map((what) =>
      frame(leftOut > 0 ? `${what}…` : what),
    ),
  );
  return labels.find((label) => labelWidth(label) <= width) ?? labels.at(-1);
}

/** Two such buttons fit side by side on a phone, and one of the wider kind alone. */
export const LABEL_WIDTHS = { way: 110, caption: 250 } as const;

/** "B: hole → 🔷" for each way, and a caption with what happens in all of them. */
export function wayLabels(words: Words, lineup: Lineup, position: Position) {
  const { common, ways } = effectsOfWays(position);
  return {
    caption:
      labelOf(words, lineup, common, LABEL_WIDTHS.caption, (what) => words('way-every-label', { what })) ??
      words('pad-push'),
    labels: ways.map((effects, index) => {
      const frame = (what: string) => `${WAY_LETTERS[index]}: ${what}`;
      return (
        labelOf(words, lineup, effects, LABEL_WIDTHS.way, frame) ??
        frame(words(`way-label.${common.length > 0 ? 'no-more' : 'none'}`))
      );
    }),
  };
}

function clauseOf(
  words: Words,
  lineup: Lineup,
  position: Position,
  effect: Effect,
  nameOf = pawnName,
): string {
  const { pawn, kind, cell } = effect;
  // A column is nobody's when its player has two pawns, or when only this push puts the figure there.
  const hasColumn = lineup.rules.seats === 4 && columnOf(cell) === columnOf(position.pawns[pawn] ?? 0);
  return words(`way.${kind === 'hole' && hasColumn ? 'column' : kind}`, {
    who: nameOf(words, lineup, pawn, 'inside'),
  });
}

function detailOf(words: Words, effect: Effect): string | null {
  if (!isThreat(effect)) return effect.lostCoin ? words('way-detail.coin') : null;
  return effect.isThisRoll
    ? words('way-detail.this-roll')
    : words('way-detail.pushes', { count: effect.pushes });
}

/** "sends a hole down Blue's column (2 pushes later)". */
export function effectText(words: Words, lineup: Lineup, position: Position, effect: Effect): string {
  const [clause, detail] = [clauseOf(words, lineup, position, effect), detailOf(words, effect)];
  return detail ? `${clause} (${detail})` : clause;
}

/** A sentence for what happens in every way, if anything does, and one for each way, with at most `most` effects each. */
export function waySentences(
  words: Words,
  lineup: Lineup,
  position: Position,
  most = Number.POSITIVE_INFINITY,
): string[] {
  const { common, ways } = effectsOfWays(position);
  const sentence = (letter: string, effects: readonly Effect[]) => {
    const told = effects.slice(0, most).map((effect) => effectText(words, lineup, position, effect));
    const text = words('way-sentence', {
      letter: `**${letter}**`,
      what: told.join('; ') || words('way.none'),
    });
    return effects.length > most ? text.replace(/\.$/, '…') : text;
  };
  return [
    ...(common.length > 0 ? [sentence(words('way-every'), common)] : []),
    ...ways.map((effects, index) => sentence(WAY_LETTERS[index] ?? '', effects)),
  ];
}

/** The weightiest thing that the push can do, in a sentence that fits a line of small print. Null if it can do nothing. */
export function pushPoint(words: Words, lineup: Lineup, position: Position): string | null {
  const { common, ways } = effectsOfWays(position);
  const [first] = ways
    .flatMap((effects, index) => effects.map((effect) => ({ letter: WAY_LETTERS[index] ?? '', effect })))
    .sort((a, b) => byRank(a.effect, b.effect));
  // What the pusher can choose comes before what happens anyway.
  const point = first ?? (common[0] && { letter: words('way-every'), effect: common[0] });
  if (!point) return null;
  const write = (names: Lineup, nameOf: typeof pawnName) => {
    const what = clauseOf(words, names, position, point.effect, nameOf);
    return smallPrint(words('way-sentence', { letter: point.letter, what }));
  };
  // Which of a seat's two pawns it is about is given up before any name is cut.
  const whole = write(lineup, pawnName);
  const line = fitsLine(whole, { words })
    ? whole
    : withNamesInLine((shorten) => write(withShortNames(lineup, shorten), ownerName), { words });
  return line.slice(smallPrint('').length);
}
