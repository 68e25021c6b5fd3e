import { type APIUserSelectComponent, ComponentType } from 'discord.js';
import {
  type Cup,
  type CurrentTable,
  finalOf,
  isOpenCup,
  peopleAt,
  tableOf,
  withTable,
} from '../../../../community/cups/cup.ts';
import { hasStake, settledScores } from '../../../../community/cups/rules/moderation.ts';
import { podiumOf } from '../../../../community/cups/rules/podium.ts';
import { isInBreak, LONGEST_PAUSE } from '../../../../community/cups/rules/timing.ts';
import { DAY, HOUR } from '../../../../platform/clock.ts';
import { button, clipped, lines, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { OPEN_CUP, OPEN_CUP_SETTINGS } from '../../../screens.ts';
import { CUP_TABLES } from '../buttons.ts';
import { tableLines } from '../list-views.ts';
import type { Viewer } from '../my-cup-view.ts';
import { prizeText } from '../tables/result-lines.ts';
import { entrantName, literalName, stageText, statusLine, titleLine } from '../text.ts';
import {
  ASK_GIVE_UP,
  ASK_REPLAY,
  ASK_STEP,
  MANAGE_CUP,
  PICK_ENTRANT,
  PLACE_SEATS,
  SETTLE_TABLE,
  type Step,
} from './buttons.ts';

const LONGEST_LABEL = 32;

const entrantMenu = (words: Words, { id }: Cup): APIUserSelectComponent => ({
  type: ComponentType.UserSelect,
  custom_id: PICK_ENTRANT.id(id),
  placeholder: words('cup-manage.pick-entrant'),
});

/** `news` says what the moderator has just done. */
export function manageView(
  { words, user }: Pick<Viewer, 'words' | 'user'>,
  cup: Cup,
  news: string | null = null,
): View {
  const { id, status, pause } = cup;
  const isOpen = isOpenCup(cup);
  const isPlayer = hasStake(cup, user.userId);
  const mayRule = isOpen && !isPlayer;
  const ask = (step: Step, style: 'grey' | 'green' | 'red' = 'grey') =>
    button(ASK_STEP.id(id, step), words(`button-cup-step.${step}`), { style });
  return {
    content: lines(
      news && `✅ ${news}`,
      titleLine(words, cup, isOpen ? stageText(words, cup) : null),
      statusLine(words, cup),
      isPlayer && words('cup-manage.player'),
    ),
    components: rows(
      [
        status === 'sign-up' && ask('start', 'green'),
        mayRule && isInBreak(cup) && ask('next-round', 'green'),
        status === 'playing' && (pause ? ask('resume', 'green') : mayRule && ask('pause')),
        mayRule && ask('call-off', 'red'),
        isPlayer && button(ASK_GIVE_UP.id(id), words('button-cup.give-up')),
      ],
      [mayRule && status === 'playing' && button(CUP_TABLES.id(id, 1), words('button-cup.rule'))],
      [mayRule && entrantMenu(words, cup)],
      [
        button(OPEN_CUP_SETTINGS.id(), words('button-cup.settings')),
        button(OPEN_CUP.id(id), words('button-cup.open')),
      ],
    ),
  };
}

/** `question` states what it costs. */
export const confirmView = (words: Words, cup: Cup, question: string, yesId: string): View => ({
  content: question,
  components: rows([
    button(yesId, words('button-cup.yes'), { style: 'red' }),
    button(MANAGE_CUP.id(cup.id), words('button-hide-no')),
  ]),
});

export function stepQuestion(words: Words, cup: Cup, step: 'start' | 'pause' | 'call-off'): string {
  const [unit, ms] = cup.pace === 'live' ? ['hour', HOUR] : ['day', DAY];
  const longest = (LONGEST_PAUSE[cup.pace] / ms).toLocaleString(words.formats, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
  const endsMatches = step === 'call-off' && cup.openMatches.length > 0;
  return lines(words(`cup-confirm.${step}`, { longest }), endsMatches && words('cup-cost.matches'));
}

export function removalQuestion(words: Words, cup: Cup, userId: string): string {
  const table = tableOf(cup, userId);
  return lines(
    words('cup-confirm.remove', { name: entrantName(words, cup, userId, 200) }),
    table && !table.result && words('cup-cost.seat'),
  );
}

/** What a ruling on a table does to its match. Null if it has had none. */
const matchCost = (words: Words, { matchId, result }: CurrentTable): string | null =>
  matchId && words(result ? 'cup-cost.ended-match' : 'cup-cost.open-match');

export const replayQuestion = (words: Words, table: CurrentTable): string =>
  lines(words('cup-confirm.again'), matchCost(words, table));

/** The people in these seats. Null if the digits are not those of different people's seats. */
export function peopleIn(table: CurrentTable, digits: string): string[] | null {
  const people = [...digits].flatMap((digit) => (/\d/.test(digit) ? (table.seats[Number(digit)] ?? []) : []));
  return new Set(people).size === digits.length ? people : null;
}

const digitsOf = ({ seats }: CurrentTable, people: readonly string[]) =>
  people.map((userId) => seats.indexOf(userId)).join('');

function settleQuestion(words: Words, cup: Cup, table: CurrentTable, order: readonly string[]): string {
  const isFinal = finalOf(cup) !== undefined;
  const result = { by: 'moderator', scores: settledScores(table, order) } as const;
  const places = result.scores.map((score, index) => {
    const name = entrantName(words, cup, score.userId, 150);
    if (score.missed) return `${name} · ${words('cup-manage.no-place')}`;
    const prize = prizeText(words, cup, { ...table, result }, isFinal, score);
    return `${index + 1}\\. ${name}${prize ? ` · ${prize}` : ''}`;
  });
  const hasNoChampion = isFinal && typeof podiumOf(withTable(cup, table.ref, { result })) === 'string';
  return lines(
    words(isFinal ? 'cup-confirm.settle-final' : 'cup-confirm.settle'),
    ...places,
    hasNoChampion && words('cup-cost.no-champion'),
    matchCost(words, table),
  );
}

/** Asks for a table's places one at a time, and then whether to settle it so. */
export function tableView(
  words: Words,
  cup: Cup,
  table: CurrentTable,
  placeable: readonly string[],
  placed: readonly string[],
): View {
  const { id } = cup;
  const { ref } = table;
  const rest = placeable.filter((userId) => !placed.includes(userId));
  const isFirst = placed.length === 0;
  const again = isFirst && button(ASK_REPLAY.id(id, ref), words('button-cup.again'));
  if (rest.length <= 1) {
    const order = [...placed, ...rest];
    const yesId = SETTLE_TABLE.id(id, ref, digitsOf(table, order));
    const { content, components = [] } = confirmView(
      words,
      cup,
      settleQuestion(words, cup, table, order),
      yesId,
    );
    return { content, components: [...components, ...rows([again])] };
  }
  const choices = rest.map((userId) => [
    button(
      PLACE_SEATS.id(id, ref, digitsOf(table, [...placed, userId])),
      clipped(literalName(words, cup, userId), LONGEST_LABEL),
      { style: 'blue' },
    ),
  ]);
  return {
    content: lines(
      tableLines(words, cup, table),
      ...placed.map((userId, index) => `${index + 1}\\. ${entrantName(words, cup, userId, 200)}`),
      words('cup-manage.place', { place: placed.length + 1 }),
      isFirst && placeable.length < peopleAt(table).length && smallPrint(words('cup-manage.only-players')),
      isFirst && smallPrint(words('cup-manage.or-again')),
    ),
    components: rows(...choices, [again, button(MANAGE_CUP.id(id), words('button-hide-no'))]),
  };
}
