import {
  type Cup,
  entrantOf,
  finalOf,
  isOpenCup,
  isRemoved,
  TABLE_SIZE,
  tableOf,
} from '../../../community/cups/cup.ts';
import { placedComputers } from '../../../community/cups/rules/computers.ts';
import { enter } from '../../../community/cups/rules/entry.ts';
import { contendersOf, rankingOf, stillInKnockout } from '../../../community/cups/rules/standings.ts';
import { capOf } from '../../../community/cups/rules/timing.ts';
import { DAY, MINUTE } from '../../../platform/clock.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { linkTo } from '../../messages/names.ts';
import { button, lines, linkButton, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_CUP, OPEN_TUTORIAL } from '../../screens.ts';
import {
  CUP_DETAILS,
  CUP_RULES,
  CUP_STANDINGS,
  CUP_TABLES,
  JOIN_CUP,
  LEAVE_CUP,
  MANAGE_CUP,
  OPEN_HALL_OF_FAME,
} from './buttons.ts';
import { stageText, statusLine, titleLine } from './text.ts';

export type Viewer = Pick<UserRequest, 'words' | 'user' | 'isOrganiser'>;

/** Where somebody is in a cup that is open, or that they were removed from. */
function stateOf(cup: Cup, userId: string) {
  const status = entrantOf(cup, userId)?.status;
  if (!status || status === 'removed') return status ?? 'outside';
  if (cup.status === 'sign-up') return cup.startsAt === null ? 'entered' : 'entered-timed';
  const table = tableOf(cup, userId);
  if (table && !table.result)
    return status === 'withdrawn' ? 'leaving' : table.matchId ? 'playing' : 'opening';
  if (cup.system === 'knockout' && !stillInKnockout(cup).has(userId)) return 'out';
  if (status === 'withdrawn') return 'withdrawn';
  if (finalOf(cup)) return 'out';
  if (cup.system === 'knockout') return 'through';
  if (cup.rounds.length < cup.qualifyingRounds) return 'waiting';
  const finalists = contendersOf(cup).slice(0, TABLE_SIZE);
  return finalists.some((one) => one.userId === userId) ? 'near-final' : 'off-final';
}

function rankLine(words: Words, cup: Cup, userId: string): string | null {
  const ranking = rankingOf(cup);
  const { played = 0, points = 0, rank = 0 } = ranking.find((one) => one.userId === userId) ?? {};
  if (played === 0 || cup.status === 'called-off') return null;
  if (cup.status === 'finished')
    return words('cup-my-rank.place', {
      rank,
      of: Math.max(ranking.at(-1)?.rank ?? rank, placedComputers(cup).at(-1)?.place ?? 0),
    });
  return cup.system === 'points' ? words('cup-my-rank.points', { rank, of: ranking.length, points }) : null;
}

/** A cup as one person sees it, with the way to their table. */
export function myCupView({ words, user, isOrganiser }: Viewer, cup: Cup): View {
  const { id, status } = cup;
  const isOpen = isOpenCup(cup);
  const state = isOpen || isRemoved(cup, user.userId) ? stateOf(cup, user.userId) : null;
  const watched = state === 'playing' || state === 'leaving' ? tableOf(cup, user.userId) : finalOf(cup);
  const channelId = isOpen ? watched?.channelId : null;
  const mayJoin = typeof enter(cup, user, isOrganiser) !== 'string';
  const mayLeave = isOpen && entrantOf(cup, user.userId)?.status === 'in' && state !== 'out' && !finalOf(cup);
  const wasIn = state === 'withdrawn' || state === 'leaving';
  return {
    content: lines(
      titleLine(words, cup, isOpen ? stageText(words, cup) : null),
      state && words(`cup-me.${state}`),
      rankLine(words, cup, user.userId),
      smallPrint(statusLine(words, cup)),
    ),
    components: rows(
      [
        !!channelId &&
          linkButton(
            linkTo({ ...cup, channelId }, null),
            words(state === 'playing' || state === 'leaving' ? 'button-cup.go' : 'button-cup.watch'),
          ),
        mayJoin &&
          button(JOIN_CUP.id(id), words(wasIn ? 'button-cup.come-back' : 'button-join'), { style: 'green' }),
        status === 'sign-up' && button(OPEN_TUTORIAL.id(), words('button-learn')),
        status === 'playing' && !channelId && button(OPEN_CUP.id(id), words('button-me-refresh')),
        mayLeave && button(LEAVE_CUP.id(id), words('button-leave')),
      ],
      [
        button(
          CUP_STANDINGS.id(id, 0),
          words(cup.rounds.length > 0 ? 'button-cup.standings' : 'button-cup.entrants'),
        ),
        status === 'playing' && button(CUP_TABLES.id(id, 0), words('button-cup.tables')),
        button(CUP_RULES.id(id), words('button-rules')),
      ],
      [
        !isOpen && button(OPEN_HALL_OF_FAME.id(), words('button-cup.hall-of-fame')),
        isOrganiser && isOpen && button(MANAGE_CUP.id(id), words('button-cup.manage'), { emoji: '⚙️' }),
      ],
    ),
  };
}

function capText({ formats }: Words, cup: Cup): string {
  const [unit, ms] = cup.pace === 'live' ? ['minute', MINUTE] : ['day', DAY];
  return (capOf(cup) / ms).toLocaleString(formats, { style: 'unit', unit, unitDisplay: 'long' });
}

export const cupRulesView = (words: Words, cup: Cup): View => ({
  content: lines(
    titleLine(words, cup, words('button-rules')),
    words(`cup-rules.${cup.system}`),
    words('cup-rules.cap', { cap: capText(words, cup) }),
  ),
  components: rows(
    [
      button(OPEN_CUP.id(cup.id), words('button-cup.open'), { style: 'blue' }),
      button(CUP_DETAILS.id(cup.id), words('button-rules-details')),
    ],
    [
      button(OPEN_TUTORIAL.id(), words('button-learn')),
      button(OPEN_HALL_OF_FAME.id(), words('button-cup.hall-of-fame')),
    ],
  ),
});

export const cupDetailsView = (words: Words, cup: Cup): View => ({
  content: lines(
    titleLine(words, cup, words('button-rules-details')),
    words('cup-rules.table'),
    words(`cup-rules.absent-${cup.system}`),
    cup.system === 'points' && smallPrint(words('cup-rules.ties')),
  ),
  components: rows([
    button(OPEN_CUP.id(cup.id), words('button-cup.open'), { style: 'blue' }),
    button(CUP_RULES.id(cup.id), words('button-rules')),
  ]),
});
