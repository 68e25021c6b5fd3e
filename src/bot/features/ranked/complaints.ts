import { MOST_BLOCKS } from '../../../community/ranked/blocks.ts';
import { opponentIn } from '../../../community/ranked/opponent.ts';
import type { Ranked } from '../../../community/ranked/ranked.ts';
import { MOST_REPORTS_A_DAY, REPORT_REASONS } from '../../../community/ranked/reports.ts';
import type { Matches } from '../../../matches/matches.ts';
import { type ButtonHandler, parseChoice, required } from '../../interactions/buttons.ts';
import { pageButtons, pageLine, pageOf, show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import { knownName, personName } from '../../messages/names.ts';
import { dateText } from '../../messages/number-text.ts';
import { button, lines, menu, rows, smallPrint, type View } from '../../messages/view.ts';
import {
  BLOCK,
  BLOCKS_PAGE,
  LIFT_BLOCK,
  OPEN_COMPLAINT,
  OWN_SETTINGS,
  REPORT,
  START_SCREEN,
} from './buttons.ts';
import type { Results } from './results.ts';

/** As many as a menu holds. */
const BLOCKS_A_PAGE = 25;

interface Needs {
  readonly ranked: Ranked;
  readonly matches: Pick<Matches, 'find'>;
}

/** Blocking and reporting an opponent. They are named by the match, since their id must not reach the user. */
export function complaintButtons({ ranked, matches }: Needs, results: Results): ButtonHandler[] {
  async function complaintScreen({ user, words }: Click, id: string, news?: string): Promise<View> {
    const opponent = opponentIn(await matches.find(id), user.userId);
    const onward = button(START_SCREEN.id(), words('button-ranked.open'), { style: 'blue' });
    if (!opponent) return { content: words('ranked-complaint.no-opponent'), components: rows([onward]) };
    const isBlocked = await ranked.blocks.has(user.userId, id);
    const reasons = REPORT_REASONS.filter((reason) => reason !== 'name' || opponent.name).map((reason) => ({
      value: reason,
      label: words(`ranked-reason.${reason}`),
    }));
    return {
      content: lines(
        `**${personName(words, opponent)}**`,
        words(isBlocked ? 'ranked-complaint.is-blocked' : 'ranked-complaint.block'),
        news ?? words('ranked-complaint.report'),
      ),
      components: rows(
        [!isBlocked && button(BLOCK.id(id), words('button-ranked.block'))],
        [menu(REPORT.id(id), words('ranked-complaint.menu'), reasons)],
        [button(BLOCKS_PAGE.id(1), words('button-ranked.blocks')), onward],
      ),
    };
  }

  async function blocksScreen({ user, words }: Click, page: number, news?: string): Promise<View> {
    const blocks = await ranked.blocks.list(user.userId);
    const paging = pageOf(blocks, BLOCKS_A_PAGE, page);
    const choices = paging.shown.map((block) => ({
      value: block.id,
      label: knownName(words, block) || words('leaders-someone'),
      description: dateText(words, block.blockedAt),
    }));
    return {
      content: lines(
        `### ${words('button-ranked.blocks')}`,
        news,
        words('ranked-blocks.count', { count: blocks.length }),
        smallPrint(words('ranked-blocks.about')),
        pageLine(words, paging),
      ),
      components: rows(
        [choices.length > 0 && menu(LIFT_BLOCK.id(paging.page), words('ranked-blocks.menu'), choices)],
        pageButtons(words, paging, BLOCKS_PAGE.id),
        [button(OWN_SETTINGS.id(), words('button-ranked.settings'), { style: 'blue' })],
      ),
    };
  }

  return [
    OPEN_COMPLAINT.onClick(async (click, id) => click.responder.privately(await complaintScreen(click, id))),
    BLOCK.onClick(async (click, id) => {
      const isFull = (await ranked.blocks.add(click.user.userId, id)) === 'too-many';
      const news = isFull ? click.words('ranked-blocks.full', { most: MOST_BLOCKS }) : undefined;
      await show(click, await complaintScreen(click, id, news));
      results.refresh(id);
    }),
    REPORT.onClick(async (click, id) => {
      const answer = await ranked.reports.add(
        click.user.userId,
        id,
        parseChoice(REPORT_REASONS, click.values[0]),
      );
      const news =
        answer === 'no-opponent'
          ? undefined
          : click.words(`ranked-report.${answer}`, { most: MOST_REPORTS_A_DAY });
      await show(click, await complaintScreen(click, id, news));
    }),
    BLOCKS_PAGE.onClick(async (click, page) => show(click, await blocksScreen(click, page))),
    LIFT_BLOCK.onClick(async (click, page) => {
      await ranked.blocks.lift(click.user.userId, required(click.values[0]));
      await show(click, await blocksScreen(click, page, click.words('ranked-blocks.lifted')));
    }),
  ];
}
