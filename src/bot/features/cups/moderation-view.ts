import {
  type Cup,
  type CurrentTable,
  finalOf,
  isOpenCup,
  peopleAt,
  tableOf,
  withTable,
} from '../../../community/cups/cup.ts';
import { hasStake, settledScores } from '../../../community/cups/rules/moderation.ts';
import { podiumOf } from '../../../community/cups/rules/podium.ts';
import { isInBreak, LONGEST_PAUSE } from '../../../community/cups/rules/timing.ts';
import { DAY, HOUR } from '../../../platform/clock.ts';
import type { Question } from '../../interactions/kit.ts';
import { prizeText } from '../../messages/game/cup-result.ts';
import { button, clipped, lines, rows, smallPrint, userMenu, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_CUP, OPEN_CUP_SETTINGS } from '../../screens.ts';
import {
  CUP_TABLES,
  GIVE_UP_PLACE,
  MANAGE_CUP,
  PICK_ENTRANT,
  PLACE_SEATS,
  REPLAY_TABLE,
  SETTLE_TABLE,
  type Step,
  TAKE_STEP,
} from './buttons.ts';
import { tableLines } from './list-views.ts';
import type { Viewer } from './my-cup-view.ts';
import { entrantName, literalName, stageText, statusLine, titleLine } from './text.ts';

const LONGEST_LABEL = 32;

/** `news` says what the organiser has just done. */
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
    button(TAKE_STEP.id(id, step), words(`button-cup-step.${step}`), { style });
  const steps = [
    status === 'sign-up' && ask('start', 'green'),
    mayRule && isInBreak(cup) && ask('next-round', pause ? 'grey' : 'green'),
    status === 'playing' && (pause ? ask('resume', 'green') : mayRule && ask('pause')),
    mayRule && ask('call-off', 'red'),
    isPlayer && button(GIVE_UP_PLACE.id(id), words('button-cup.give-up')),
  ];
  const others = [
    button(OPEN_CUP_SETTINGS.id(), words('button-cup.settings')),
    button(OPEN_CUP.id(id), words('button-cup.open')),
  ];
  return {
    content: lines(
      news && `✅ ${news}`,
      titleLine(words, cup, isOpen ? stageText(words, cup) : null),
      statusLine(words, cup),
      isPlayer && words('cup-manage.player'),
    ),
    // A double tap on the second row from the bottom would land on the Yes of its question.
    components: mayRule
      ? rows(
          steps,
          [status === 'playing' && button(CUP_TABLES.id(id, 1), words('button-cup.rule'))],
          [userMenu(PICK_ENTRANT.id(cup.id), words('cup-manage.pick-entrant'))],
          others,
        )
      : rows(others, steps),
  };
}

export const questionAbout = (words: Words, cup: Cup, cost: string, yesId: string): Question => ({
  cost,
  yes: { id: yesId, label: words('button-cup.yes') },
  no: { id: MANAGE_CUP.id(cup.id) },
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
): View | Question {
  const { id } = cup;
  const { ref } = table;
  const rest = placeable.filter((userId) => !placed.includes(userId));
  const isFirst = placed.length === 0;
  const again = isFirst ? button(REPLAY_TABLE.id(id, ref), words('button-cup.again')) : undefined;
  if (rest.length <= 1) {
    const order = [...placed, ...rest];
    const yesId = SETTLE_TABLE.id(id, ref, digitsOf(table, order));
    return { ...questionAbout(words, cup, settleQuestion(words, cup, table, order), yesId), instead: again };
  }
  const choices = rest.map((userId) => [
    button(
      PLACE_SEATS.id(id, ref, digitsOf(table, [...placed, userId])),
      clipped(literalName(words, cup, userId), LONGEST_LABEL),
    ),
  ]);
  const others = [button(MANAGE_CUP.id(id), words('button-cancel')), again];
  return {
    content: lines(
      tableLines(words, cup, table),
      ...placed.map((userId, index) => `${index + 1}\\. ${entrantName(words, cup, userId, 200)}`),
      words('cup-manage.place', { place: placed.length + 1 }),
      isFirst && placeable.length < peopleAt(table).length && smallPrint(words('cup-manage.only-players')),
      isFirst && smallPrint(words('cup-manage.or-again')),
    ),
    // The last choice leads to the question, so it is in the last row, where a double tap lands on No.
    components: rest.length === 2 ? rows(others, choices.flat()) : rows(...choices, others),
  };
}
