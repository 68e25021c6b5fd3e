import { isOpen, type RunMatch } from '../../../../matches/match.ts';
import { proposalsOf, withoutProposalText } from '../../../../matches/runs/proposals.ts';
import { count } from '../../../interactions/arguments.ts';
import type { ButtonHandler } from '../../../interactions/buttons.ts';
import { pageButtons, pageLine, pageOf, questionView, show } from '../../../interactions/kit.ts';
import type { Click } from '../../../interactions/request.ts';
import { userName } from '../../../messages/names.ts';
import { nameWithin, phoneName } from '../../../messages/phone-lines.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { button, clipped, lines, menu, rows, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import type { MatchRequests } from '../../../requests/match-requests.ts';
import { noted } from '../../../requests/noted.ts';
import { BAR, MODERATE_RUN, OPEN_MODERATION, REMOVE_TEXT } from '../../../screens.ts';
import { PICK_TEXT, RUN_TEXTS } from './buttons.ts';

const TEXTS_A_PAGE = 3;
const LONGEST_LABEL = 100;
/** Three lines of a phone, in pixels, which is room for any ordinary text. The question shows it whole. */
const LISTED_WIDTH = 900;

/** The proposal that was played last is still shown, so it is among them. The newest first. */
function textsOf({ run }: RunMatch) {
  const proposals = [...proposalsOf(run), ...(run.played ? [run.played] : [])];
  return proposals
    .flatMap(({ number, author }) => (author?.text ? { ...author, text: author.text, number } : []))
    .toSorted((a, b) => b.number - a.number);
}

type Text = ReturnType<typeof textsOf>[number];

const findText = (match: RunMatch, number: number) => textsOf(match).find((text) => text.number === number);

const quoted = (words: Words, { name, text }: Text): string =>
  `> **${userName(words, phoneName(name))}:** ${plainText(text)}`;

function textsView({ words, access }: Click, match: RunMatch, wanted: number, news?: string): View {
  const { shown, ...paging } = pageOf(textsOf(match), TEXTS_A_PAGE, wanted);
  const options = shown.map(({ number, name, text }) => ({
    value: String(number),
    label: clipped(`${name}: ${text}`, LONGEST_LABEL),
  }));
  return {
    content: lines(
      `### ${words('texts-title')}`,
      news,
      ...shown.map((text) => quoted(words, { ...text, text: nameWithin(text.text, LISTED_WIDTH) })),
      shown.length === 0 && words('texts-none'),
      pageLine(words, paging),
    ),
    components: rows(
      [shown.length > 0 && menu(PICK_TEXT.id(match.id), words('texts-pick'), options)],
      pageButtons(words, paging, (page) => RUN_TEXTS.id(match.id, page)),
      [access.moderatesServer && button(OPEN_MODERATION.id(), words('button-moderation.people'))],
    ),
  };
}

const removalQuestion = (words: Words, { id }: RunMatch, text: Text): View =>
  questionView(words, {
    cost: lines(words('text-confirm'), quoted(words, text)),
    yes: { id: REMOVE_TEXT.id(id, text.number), label: words('button-moderation.remove-text-yes') },
    no: { id: RUN_TEXTS.id(id, 1) },
  });

const askAbout = (click: Click, match: RunMatch, number: number): View => {
  const text = findText(match, number);
  return text
    ? removalQuestion(click.words, match, text)
    : textsView(click, match, 1, click.words('text-gone'));
};

/** What a moderator of a run's channel does about the text of its plans. */
export function runButtons(requests: MatchRequests): ButtonHandler[] {
  const forModerators =
    <Args extends unknown[]>(handle: (click: Click, match: RunMatch, ...args: Args) => Promise<void>) =>
    async (click: Click, id: string, ...args: Args) => {
      const match = await requests.find(click, id);
      if (!match) return;
      if (match.kind !== 'run') return requests.refuse(click, 'not-a-run', match);
      if (!click.isModerator) return requests.refuse(click, 'not-moderator', match);
      return isOpen(match) ? handle(click, match, ...args) : requests.refuse(click, 'match-over', match);
    };

  /** The clicked message may be the moderator's own board, which has to stay. */
  const showApart = ({ responder }: Click, view: View) => responder.privately(view);

  async function remove(click: Click, match: RunMatch, number: number): Promise<void> {
    const { words, access, user } = click;
    const text = findText(match, number);
    if (!text) return show(click, askAbout(click, match, number));
    const removing = noted(
      click,
      () => ({ kind: 'text-removed', target: text }),
      (now) => (now.kind === 'run' && findText(now, number) ? withoutProposalText(now, number) : now),
    );
    if (!(await requests.change(click, match.id, removing))) return;
    await show(click, {
      content: words('text-done', { name: userName(words, text.name) }),
      components: rows([
        access.moderatesServer &&
          text.userId !== user.userId &&
          button(BAR.id(text.userId), words('button-moderation.bar')),
        button(RUN_TEXTS.id(match.id, 1), words('button-moderation.back')),
      ]),
    });
  }

  return [
    MODERATE_RUN.onClick(forModerators((click, match) => showApart(click, textsView(click, match, 1)))),
    RUN_TEXTS.onClick(forModerators((click, match, page) => show(click, textsView(click, match, page)))),
    PICK_TEXT.onClick(
      forModerators((click, match) => show(click, askAbout(click, match, count.read([...click.values])))),
    ),
    REMOVE_TEXT.onClick(
      forModerators((click, match, number) =>
        click.isConfirmed ? remove(click, match, number) : showApart(click, askAbout(click, match, number)),
      ),
    ),
  ];
}
