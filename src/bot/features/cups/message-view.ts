import {
  activeEntrants,
  type Cup,
  championOf,
  currentTables,
  FEWEST_ENTRANTS,
  finalOf,
  MEDALS,
  type Podium,
  peopleAt,
  type Ruling,
  TABLE_SIZE,
} from '../../../community/cups/cup.ts';
import { computersIn, isSmall } from '../../../community/cups/rules/computers.ts';
import { contendersOf } from '../../../community/cups/rules/standings.ts';
import { tablesToOpen } from '../../../community/cups/rules/tables.ts';
import { computerLabel } from '../../messages/game/cup-computers.ts';
import { linkTo } from '../../messages/names.ts';
import { button, lines, linkButton, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_CUP, OPEN_FINAL_REPLAY } from '../../screens.ts';
import {
  CUP_RULES,
  CUP_STANDINGS,
  CUP_TABLES,
  JOIN_CUP,
  LEAVE_CUP,
  MANAGE_CUP,
  OPEN_HALL_OF_FAME,
  START_CUP,
} from './buttons.ts';
import { tableLink } from './list-views.ts';
import { entrantName, placesOf, rulingText, someNames, stageText, statusLine, titleLine } from './text.ts';

const NAMES_AT_SIGN_UP = 5;
const MOST_LINKS = 6;
const MEDAL_SIGNS = ['🥇', '🥈', '🥉'];

const manageButton = ({ id }: Cup) => button(MANAGE_CUP.id(id), '⚙️');

export function signUpView(words: Words, cup: Cup): View {
  const { id, system, format, pace, startsAt, isWeekly } = cup;
  const entrants = activeEntrants(cup).map(({ userId }) => userId);
  const count = entrants.length;
  return {
    content: lines(
      titleLine(words, cup),
      words(`cup-pitch.${system}`),
      statusLine(words, cup),
      words(`cup-entrants.${count < FEWEST_ENTRANTS ? 'few' : isSmall(cup) ? 'small' : 'enough'}`, {
        count,
        fewest: FEWEST_ENTRANTS,
      }),
      count > 0 && smallPrint(someNames(words, cup, entrants.toReversed(), NAMES_AT_SIGN_UP)),
      smallPrint(
        [
          words(`option-format.choice-${format}`),
          words(`cup-pace.${pace}`),
          ...(isWeekly ? [words('cup-pace.weekly')] : []),
        ].join(' · '),
      ),
    ),
    components: rows(
      [
        button(JOIN_CUP.id(id), words('button-join'), { style: 'green' }),
        button(LEAVE_CUP.id(id), words('button-leave')),
        startsAt === null && button(START_CUP.id(id), words('button-start')),
      ],
      [
        button(CUP_STANDINGS.id(id, 1), words('button-cup.entrants')),
        button(CUP_RULES.id(id), words('button-rules')),
        manageButton(cup),
      ],
    ),
  };
}

function linksLine(words: Words, cup: Cup): string {
  const playing = currentTables(cup).filter(({ result, channelId }) => channelId && !result);
  const links = playing.slice(0, MOST_LINKS).map((table) => tableLink(words, cup, table));
  return [...links, ...(playing.length > MOST_LINKS ? [`+${playing.length - MOST_LINKS}`] : [])].join(' · ');
}

/** The top of the picture, in words. */
function leadersLine(words: Words, cup: Cup): string | null {
  const final = finalOf(cup);
  const computers = computersIn(cup).map((computer) => computerLabel(words, computer));
  if (final) return [someNames(words, cup, peopleAt(final), TABLE_SIZE), ...computers].join(', ');
  const contenders = contendersOf(cup);
  if (cup.system === 'knockout') {
    const ids = contenders.map(({ userId }) => userId);
    return words('cup-still-in', { names: someNames(words, cup, ids, TABLE_SIZE) });
  }
  const leaders = contenders.slice(0, TABLE_SIZE).filter(({ played }) => played > 0);
  const named = leaders.map(({ userId, points }) => `${entrantName(words, cup, userId)} **${points}**`);
  return named.length > 0 ? words('cup-leaders', { names: named.join(' · ') }) : null;
}

/** With `showsFinal`, the picture is the final's board, which leaves room for little else. */
export function playingView(words: Words, cup: Cup, showsFinal: boolean): View {
  const { id } = cup;
  const final = finalOf(cup);
  const title = titleLine(words, cup, stageText(words, cup));
  const mine = button(OPEN_CUP.id(id), words('button-cup.mine'), { style: 'blue' });
  if (showsFinal && final?.channelId) {
    const watch = linkButton(linkTo({ ...cup, channelId: final.channelId }, null), words('button-cup.watch'));
    return {
      content: lines(title, statusLine(words, cup)),
      components: rows([watch, mine, manageButton(cup)]),
    };
  }
  const leaders = leadersLine(words, cup);
  return {
    content: lines(
      title,
      statusLine(words, cup),
      final?.channelId === cup.channelId ? words('cup-final-here') : linksLine(words, cup),
      tablesToOpen(cup).length > 0 && smallPrint(words('cup-opening')),
      leaders && smallPrint(leaders),
    ),
    components: rows(
      [
        mine,
        !final && button(JOIN_CUP.id(id), words('button-join')),
        !final && button(LEAVE_CUP.id(id), words('button-leave')),
      ],
      [
        button(CUP_STANDINGS.id(id, 0), words('button-cup.standings')),
        button(CUP_TABLES.id(id, 0), words('button-cup.tables')),
        manageButton(cup),
      ],
    ),
  };
}

/** `roleLine` says what became of the champion's role. */
export function podiumView(words: Words, cup: Cup, { wonBy }: Podium, roleLine: string | null): View {
  const { id } = cup;
  const name = placesOf(words, cup, 200)[0]?.name ?? '';
  const others = placesOf(words, cup).filter(({ place }) => place > 1 && place <= MEDALS);
  const hasChampion = championOf(cup) !== undefined;
  const matchId = finalOf(cup)?.matchId;
  return {
    content: lines(
      titleLine(words, cup),
      `### ${MEDAL_SIGNS[0]} ${words(hasChampion ? 'cup-champion' : 'cup-computer.wins', { name })}`,
      others.map((other) => `${MEDAL_SIGNS[other.place - 1]} ${other.name}`).join(' · '),
      wonBy !== 'play' && smallPrint(words(`cup-won-by.${wonBy}`)),
      !hasChampion && smallPrint(words('cup-computer.no-champion')),
      roleLine && smallPrint(roleLine),
    ),
    components: rows(
      [
        !!matchId &&
          wonBy === 'play' &&
          button(OPEN_FINAL_REPLAY.id(id, matchId), words('button-cup.replay'), { style: 'blue' }),
        button(CUP_STANDINGS.id(id, 0), words('button-cup.standings')),
      ],
      [button(OPEN_HALL_OF_FAME.id(), words('button-cup.hall-of-fame'))],
    ),
  };
}

export const calledOffView = (words: Words, cup: Cup): View => ({
  content: lines(titleLine(words, cup), statusLine(words, cup)),
  components: rows([
    cup.rounds.length > 0 && button(CUP_STANDINGS.id(cup.id, 0), words('button-cup.standings')),
    button(OPEN_HALL_OF_FAME.id(), words('button-cup.hall-of-fame')),
  ]),
});

export const rulingView = (words: Words, cup: Cup, ruling: Ruling): View => ({
  content: rulingText(words, cup, ruling),
  components: rows([button(OPEN_CUP.id(cup.id), words('button-cup.open'))]),
});
