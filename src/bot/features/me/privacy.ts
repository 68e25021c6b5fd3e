import { DAYS_KEPT } from '../../../community/servers/membership.ts';
import { count } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { pageButtons, pageLine, pageOf, show } from '../../interactions/kit.ts';
import type { HostLinks } from '../../messages/host-links.ts';
import { lines, linkButton, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_PRIVACY } from '../../screens.ts';

const PRIVACY_PAGE = defineButton('privacy-page', count);

/** Each fits a phone. */
const pagesOf = (words: Words, { supportUrl }: HostLinks): string[] => [
  lines(words('privacy-stored'), words('privacy-invitations')),
  lines(words('privacy-messages'), words('privacy-shown')),
  words('privacy-removal', { days: DAYS_KEPT }),
  lines(words('privacy-backups'), words(supportUrl ? 'privacy-report.link' : 'privacy-report.host')),
];

const linkRow = (words: Words, { privacyUrl, supportUrl }: HostLinks) => [
  privacyUrl ? linkButton(privacyUrl, words('button-privacy-policy')) : null,
  supportUrl ? linkButton(supportUrl, words('button-report-problem')) : null,
];

const wholeView = (words: Words, links: HostLinks): View => ({
  content: lines(`## ${words('privacy-title')}`, ...pagesOf(words, links)),
  components: rows(linkRow(words, links)),
});

function pageView(words: Words, links: HostLinks, wanted: number): View {
  const paging = pageOf(pagesOf(words, links), 1, wanted);
  return {
    content: lines(`## ${words('privacy-title')}`, ...paging.shown, pageLine(words, paging)),
    components: rows(
      linkRow(words, links),
      pageButtons(words, paging, PRIVACY_PAGE.id, { nextStyle: 'blue' }),
    ),
  };
}

/**
 * Discord's terms ask every application for a privacy policy within reach, and for a way to report problems. The
 * command gives it in one message, and the button of /booty help in pages.
 */
export const privacyFeature = (links: HostLinks): Feature => ({
  worksAnywhere: true,
  commands: [
    { name: 'privacy', run: ({ responder, words }) => responder.privately(wholeView(words, links)) },
  ],
  buttons: [
    OPEN_PRIVACY.onClick(({ responder, words }) => responder.privately(pageView(words, links, 1))),
    PRIVACY_PAGE.onClick((click, page) => show(click, pageView(click.words, links, page))),
  ],
});
