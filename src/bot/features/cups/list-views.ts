import {
  type Cup,
  type CurrentTable,
  currentTables,
  finalOf,
  peopleAt,
} from '../../../community/cups/cup.ts';
import { computersIn, placedComputers } from '../../../community/cups/rules/computers.ts';
import { hasStake } from '../../../community/cups/rules/moderation.ts';
import { rankingOf, type Standing, stillInKnockout } from '../../../community/cups/rules/standings.ts';
import { type Paging, pageButtons, pageLine, pageOf } from '../../interactions/kit.ts';
import { computerLabel } from '../../messages/game/cup-computers.ts';
import { linkTo } from '../../messages/names.ts';
import { button, lines, menu, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_CUP } from '../../screens.ts';
import { CUP_STANDINGS, CUP_TABLES, CUP_TIE_BREAKS, PICK_TABLE } from './buttons.ts';
import type { Viewer } from './my-cup-view.ts';
import { entrantName, stageText, titleLine } from './text.ts';

const ENTRANTS_A_PAGE = 12;
const TABLES_A_PAGE = 6;

/** Page 0 is the one with the user's own item, or else the first. */
const pageFor = <T>(items: readonly T[], size: number, wanted: number, isOwn: (item: T) => boolean) =>
  pageOf(items, size, wanted || Math.ceil((items.findIndex(isOwn) + 1) / size));

const lastRow = (words: Words, { id }: Cup, list: typeof CUP_TABLES, paging: Paging) => [
  ...pageButtons(words, paging, (page) => list.id(id, page)),
  button(OPEN_CUP.id(id), words('button-cup.open')),
];

const tieBreaks = (words: Words, { wins, opponents }: Standing): string =>
  words('cup-list.tie-breaks', {
    wins,
    opponents: opponents.toLocaleString(words.formats, { maximumFractionDigits: 1 }),
  });

function standingFacts(words: Words, cup: Cup, standing: Standing): string[] {
  const { points, lastRound, userId } = standing;
  if (cup.rounds.length === 0) return [];
  if (cup.system === 'points') return [words('cup-list.points', { points })];
  const isFinalist = finalOf(cup) && lastRound === cup.rounds.length;
  if (isFinalist) return [words('cup-final')];
  return [
    stillInKnockout(cup).has(userId)
      ? words('cup-list.still-in')
      : words('cup-list.out', { round: lastRound }),
  ];
}

export function standingsView({ words, user }: Viewer, cup: Cup, wanted: number, wantsTies = false): View {
  const isOwn = ({ userId }: Standing) => userId === user.userId;
  const ranking = rankingOf(cup);
  const paging = pageFor(ranking, ENTRANTS_A_PAGE, wanted, isOwn);
  const hasPoints = cup.system === 'points' && cup.rounds.length > 0;
  const showsTies = hasPoints && wantsTies;
  const isWithdrawn = ({ status }: Standing) => cup.status === 'playing' && status === 'withdrawn';
  const listed = paging.shown.map((standing) => {
    const name = entrantName(words, cup, standing.userId, showsTies ? 70 : 150);
    const who = `${standing.rank}\\. ${isOwn(standing) ? `**${name}**` : name}${isWithdrawn(standing) ? ' 💤' : ''}`;
    return [who, ...(showsTies ? [tieBreaks(words, standing)] : standingFacts(words, cup, standing))].join(
      ' · ',
    );
  });
  for (const computer of cup.podium ? placedComputers(cup) : [])
    listed.splice(computer.place - 1, 0, `${computer.place}\\. ${computerLabel(words, computer)}`);
  return {
    content: lines(
      titleLine(words, cup, words(cup.rounds.length > 0 ? 'button-cup.standings' : 'button-cup.entrants')),
      showsTies && smallPrint(words('cup-list.ties')),
      ...(listed.length > 0 ? listed : [words('cup-list.nobody')]),
      hasPoints && cup.podium && smallPrint(words(`cup-won-by.${cup.podium.wonBy}`)),
      paging.shown.some(isWithdrawn) && smallPrint(words('cup-list.withdrawn')),
      pageLine(words, paging),
    ),
    components: rows(
      [
        showsTies && button(CUP_STANDINGS.id(cup.id, paging.page), words('button-cup.points')),
        hasPoints && !showsTies && button(CUP_TIE_BREAKS.id(cup.id, paging.page), words('button-cup.ties')),
      ],
      lastRow(words, cup, showsTies ? CUP_TIE_BREAKS : CUP_STANDINGS, paging),
    ),
  };
}

export const shortTableName = (words: Words, cup: Cup, { ref }: CurrentTable): string =>
  finalOf(cup) ? words('cup-final') : words('cup-table', { table: ref.table + 1 });

export function tableLink(words: Words, cup: Cup, table: CurrentTable): string {
  const { channelId } = table;
  const name = shortTableName(words, cup, table);
  return channelId ? `[${name}](${linkTo({ ...cup, channelId }, null)})` : name;
}

export function tableLines(words: Words, cup: Cup, table: CurrentTable): string {
  const { result, matchId } = table;
  const state = result?.by ?? (matchId ? 'playing' : 'waiting');
  const showsPoints = cup.system === 'points' && !finalOf(cup);
  const people = result
    ? result.scores.map(
        ({ userId, points, missed }) =>
          `${entrantName(words, cup, userId)}${showsPoints ? ` +${points}` : missed ? ' 💤' : ''}`,
      )
    : peopleAt(table).map((userId) => entrantName(words, cup, userId));
  return lines(
    `**${tableLink(words, cup, table)}** · ${words(`cup-table-state.${state}`)}`,
    smallPrint(
      [...people, ...computersIn(cup).map((computer) => computerLabel(words, computer))].join(' · '),
    ),
  );
}

/** The latest round's tables. An organiser can pick one to rule on. */
export function tablesView({ words, user, isOrganiser }: Viewer, cup: Cup, wanted: number): View {
  const paging = pageFor(currentTables(cup), TABLES_A_PAGE, wanted, ({ seats }) =>
    seats.includes(user.userId),
  );
  const choices = paging.shown.map((table) => ({
    value: String(table.ref.table),
    label: shortTableName(words, cup, table),
  }));
  const mayRule = isOrganiser && cup.status === 'playing' && !hasStake(cup, user.userId);
  return {
    content: lines(
      titleLine(words, cup, stageText(words, cup)),
      ...(choices.length > 0
        ? paging.shown.map((table) => tableLines(words, cup, table))
        : [words('cup-list.no-tables')]),
      pageLine(words, paging),
    ),
    components: rows(
      [
        mayRule &&
          menu(PICK_TABLE.id(cup.id, cup.rounds.length - 1), words('cup-manage.pick-table'), choices),
      ],
      lastRow(words, cup, CUP_TABLES, paging),
    ),
  };
}
