import { factsOf, lineOf } from '../../../engine/line.ts';
import { needsSecondVoter, waitsForCompany } from '../../../matches/heists/ranked-try.ts';
import type { Proposal, RunMatch } from '../../../matches/match.ts';
import { actionsOf, leadingProposals, proposalsOf } from '../../../matches/runs/proposals.ts';
import { graphemesOf } from '../../../render/raster/graphemes.ts';
import type { ProposalsView } from '../../boards/match-views.ts';
import { pageButtons } from '../../interactions/kit.ts';
import { lineFacts, lineName, linePicture } from '../../messages/game/line-picture.ts';
import { firstFitting, heightOf, nameWithin, phoneName } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import {
  type ButtonLook,
  button,
  lines,
  relativeTime,
  rows,
  smallPrint,
  type View,
} from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';
import { REMOVE_TEXT } from '../../screens.ts';
import { BACK_PROPOSAL, SHOW_PROPOSAL } from './buttons.ts';
import { proposalName, proposalTitle } from './proposal-words.ts';
import { PROPOSE } from './propose/buttons.ts';
import { sharedPicture } from './shared-pictures.ts';

/** A message has five rows, and a phone has room for four beside a picture. */
const MOST_SHOWN = 3;
/** A phone's 600 px, less the bot's name, the picture and the margins. */
const TEXT_AND_ROWS_HEIGHT = 266;
const ROW_HEIGHT = 40;
const NAME_WIDTH = 90;
/** How many characters of a text are tried, until the message fits. */
const TEXT_LENGTHS = [Number.POSITIVE_INFINITY, 80, 65, 50, 35, 20, 12, 6];
/** A proposal without a text or the picture lists its moves, where a text may be this long. */
const MOVES_LENGTH = 35;
/** What a phone has left for the text of one proposal in full. */
const FULL_TEXT_HEIGHT = 170;

const pictureOf = (match: RunMatch, words: Words, proposal: Proposal) =>
  sharedPicture(match, words, `proposal ${proposal.number}`, () =>
    linePicture(words, match, actionsOf(proposal), proposalName(words, proposal)),
  );

const backButton = ({ id }: RunMatch, words: Words, { number }: Proposal, look?: ButtonLook) =>
  button(BACK_PROPOSAL.id(id, number), words('button-back-plan'), look);

function cut(text: string, length: number): string {
  const graphemes = graphemesOf(text);
  return graphemes.length > length ? `${graphemes.slice(0, length).join('').trimEnd()}…` : text;
}

/** A line for each. That of the pictured proposal is larger, and the last to be cut short. */
function listText(match: RunMatch, words: Words, shown: readonly Proposal[], pictured: Proposal): string {
  const { timer } = match;
  const ending = timer?.kind === 'vote' ? ` ⏳ ${relativeTime(timer.at)}` : '';
  const isWaiting = needsSecondVoter(match) || waitsForCompany(match);
  const heading = isWaiting
    ? smallPrint(words('ranked-try-brief'))
    : firstFitting([smallPrint(words('run-plans.heading') + ending), smallPrint(ending.trim())], {
        words,
      });
  const facts = new Map(shown.map((one) => [one, lineFacts(lineOf(match.game.position, actionsOf(one)))]));
  const moves = new Map(shown.map((one) => [one, lineName(words, match, actionsOf(one))]));
  const entry = (proposal: Proposal, length: number) => {
    const title = `${proposalTitle(words, proposal, (name) => nameWithin(name, NAME_WIDTH))} ${facts.get(proposal)}`;
    const text = plainText(cut(proposal.author?.text ?? '', length));
    const about = text || (proposal !== pictured && length >= MOVES_LENGTH && moves.get(proposal));
    const line = about ? `${title} · ${about}` : title;
    return proposal === pictured ? line : smallPrint(line);
  };
  const room = TEXT_AND_ROWS_HEIGHT - ROW_HEIGHT * (shown.length + 1);
  let text = '';
  for (const ofPictured of TEXT_LENGTHS) {
    for (const ofOthers of TEXT_LENGTHS) {
      text = lines(...shown.map((one) => entry(one, one === pictured ? ofPictured : ofOthers)));
      const fitting = [lines(heading, text), text].find((wording) => heightOf(wording, { words }) <= room);
      if (fitting) return fitting;
    }
  }
  return text;
}

/**
 * The leading proposals, with the picture of the newest. Nothing tells which of them leads, or people would follow the
 * first backers instead of comparing. It hides the board on a phone, so it leads to the voter's own, and gives way while
 * a proposal is played.
 */
export function proposalsView(match: RunMatch, words: Words): ProposalsView | null {
  const { id, run, status } = match;
  const leading = leadingProposals(run, MOST_SHOWN);
  // A chat keeps to its bottom. With the newest on top, neither a new proposal nor a new leader moves a row.
  const shown = leading.toSorted((a, b) => b.number - a.number);
  const [pictured] = shown;
  if (!pictured || status !== 'playing' || run.playing !== undefined) return null;
  return {
    content: listText(match, words, shown, pictured),
    components: rows(
      ...shown.map((proposal) => [
        button(SHOW_PROPOSAL.id(id, proposal.number), proposalName(words, proposal), { emoji: '🔍' }),
        backButton(match, words, proposal),
      ]),
      [
        MATCH_SCREEN.helpButton(words, id),
        button(PROPOSE.id(id), words('button-propose')),
        button(MATCH_SCREEN.buttons.board.id(id), words('button-vote-on-pad')),
      ],
    ),
    drawPicture: () => pictureOf(match, words, pictured),
  };
}

/** One proposal in full, for one reader, with the way to each of the others. Only its backers see how many they are. */
export async function proposalView(
  match: RunMatch,
  words: Words,
  proposal: Proposal,
  { isBacked, isModerator }: { isBacked: boolean; isModerator: boolean },
): Promise<View> {
  const all = proposalsOf(match.run);
  const paging = { page: all.indexOf(proposal) + 1, pages: all.length };
  const idOf = (page: number) => SHOW_PROPOSAL.id(match.id, (all[page - 1] ?? proposal).number);
  const [previous, next] = pageButtons(words, paging, idOf, { previous: '◀', next: '▶' });
  const text = plainText(proposal.author?.text ?? '');
  const title = proposalTitle(words, proposal, phoneName);
  const actions = actionsOf(proposal);
  const told = lines(
    isBacked ? `${title} ×${proposal.backers}` : title,
    text || lineName(words, match, actions),
    smallPrint(words('run-plans.facts', factsOf(lineOf(match.game.position, actions)))),
  );
  const explained = lines(told, smallPrint(words(isBacked ? 'run-plans.backs' : 'run-plans.explained')));
  return {
    content: heightOf(explained, { words }) <= FULL_TEXT_HEIGHT ? explained : told,
    files: [await pictureOf(match, words, proposal)],
    components: rows(
      [previous, backButton(match, words, proposal, { emoji: '👍', disabled: isBacked }), next],
      [
        isModerator &&
          !!proposal.author?.text &&
          button(REMOVE_TEXT.id(match.id, proposal.number), words('button-moderation.remove-text')),
      ],
    ),
  };
}
