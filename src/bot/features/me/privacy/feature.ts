import { DAYS_KEPT } from '../../../../community/servers/membership.ts';
import { required } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { showInPlace } from '../../../interactions/show-in-place.ts';
import type { HostLinks } from '../../../messages/host-links.ts';
import { button, lines, linkButton, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { OPEN_PRIVACY } from '../../../screens.ts';
import { PRIVACY_PAGE } from './buttons.ts';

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

function pageView(words: Words, links: HostLinks, page: number): View {
  const pages = pagesOf(words, links);
  return {
    content: lines(
      `## ${words('privacy-title')}`,
      required(pages[page - 1]),
      smallPrint(words('page', { page, pages: pages.length })),
    ),
    components: rows(linkRow(words, links), [
      button(PRIVACY_PAGE.id(page - 1), words('button-previous'), { disabled: page === 1 }),
      button(PRIVACY_PAGE.id(page + 1), words('button-next'), {
        style: 'blue',
        disabled: page === pages.length,
      }),
    ]),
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
    PRIVACY_PAGE.onClick((click, page) => showInPlace(click, pageView(click.words, links, page))),
  ],
});
