import { DAYS_KEPT } from '../../../community/servers/membership.ts';
import { count } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { pageButtons, pageLine, pageOf, show } from '../../interactions/kit.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import type { HostLinks } from '../../messages/host-links.ts';
import { button, lines, linkButton, menu, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_PRIVACY } from '../../screens.ts';
import { ASK_TO_FORGET } from './forget-me.ts';

const PRIVACY_PAGE = defineButton('privacy-page', count);
/** A menu of pages. */
const PICK_TOPIC = defineButton('privacy-topic');

const TOPICS = ['stored', 'invitations', 'shown', 'removal', 'backups', 'report'] as const;
/** Each fits a phone. */
const PAGES = ['summary', ...TOPICS] as const;

function privacyView(words: Words, { privacyUrl, supportUrl }: HostLinks, wanted: number): View {
  const paging = pageOf(PAGES, 1, wanted);
  const [topic = 'summary'] = paging.shown;
  const isSummary = topic === 'summary';
  const topics = TOPICS.map((one) => ({
    value: String(PAGES.indexOf(one) + 1),
    label: words(`privacy-topic.${one}`),
  }));
  return {
    content: lines(
      `### ${words(isSummary ? 'privacy-title' : `privacy-topic.${topic}`)}`,
      topic === 'report'
        ? words(supportUrl ? 'privacy-report.link' : 'privacy-report.host')
        : words(`privacy-${topic}`, { days: DAYS_KEPT }),
      pageLine(words, paging),
    ),
    components: rows(
      [isSummary && menu(PICK_TOPIC.id(), words('privacy-menu'), topics)],
      [
        isSummary && !!privacyUrl && linkButton(privacyUrl, words('button-privacy-policy')),
        (isSummary || topic === 'report') &&
          !!supportUrl &&
          linkButton(supportUrl, words('button-report-problem')),
        (isSummary || topic === 'removal') && button(ASK_TO_FORGET.id(), words('button-forget')),
      ],
      pageButtons(words, paging, PRIVACY_PAGE.id, { nextStyle: 'blue' }),
    ),
  };
}

/** Discord's terms ask every application for a privacy policy within reach, and for a way to report problems. */
export function privacyFeature(links: HostLinks): Feature {
  const open = ({ responder, words }: UserRequest) => responder.privately(privacyView(words, links, 1));
  const turnTo = (click: Click, page: number) => show(click, privacyView(click.words, links, page));
  return {
    worksAnywhere: true,
    isOpenToAll: true,
    commands: [{ name: 'privacy', run: open }],
    buttons: [
      OPEN_PRIVACY.onClick(open),
      PRIVACY_PAGE.onClick(turnTo),
      PICK_TOPIC.onClick((click) => turnTo(click, count.read([...click.values]))),
    ],
  };
}
