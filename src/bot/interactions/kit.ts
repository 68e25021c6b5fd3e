import type { APIButtonComponent } from 'discord.js';
import { type ButtonLook, button, rows, smallPrint, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { oneOf } from './arguments.ts';
import { confirmedId, defineButton } from './buttons.ts';
import type { Click, UserRequest } from './request.ts';

export const isPrivateClick = (request: UserRequest | Click): boolean =>
  'isPrivate' in request && request.isPrivate;

/** Shows a private screen: in place of the clicked message if that is private too, and else as a new message. */
export const show = (request: UserRequest | Click, view: View): Promise<void> =>
  isPrivateClick(request) ? request.responder.update(view) : request.responder.privately(view);

export interface Paging {
  /** From 1. */
  readonly page: number;
  readonly pages: number;
}

/** One page of a list. The list may have shrunk since its button was drawn, so the nearest page that exists is taken. */
export function pageOf<T>(items: readonly T[], size: number, wanted: number): Paging & { shown: T[] } {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = Math.max(1, Math.min(wanted, pages));
  return { page, pages, shown: items.slice((page - 1) * size, page * size) };
}

/** "Page 2 of 3", if there is more than one. */
export const pageLine = (words: Words, { page, pages }: Paging): string | null =>
  pages > 1 ? smallPrint(words('page', { page, pages })) : null;

/** At either end a button is disabled and not left out, so that no other slides under a thumb that keeps tapping. */
export function pageButtons(
  words: Words,
  { page, pages }: Paging,
  idOf: (page: number) => string,
  {
    previous = words('button-previous'),
    next = words('button-next'),
    nextStyle,
  }: { previous?: string; next?: string; nextStyle?: ButtonLook['style'] } = {},
) {
  if (pages <= 1) return [];
  return [
    button(idOf(page - 1), previous, { disabled: page === 1 }),
    button(idOf(page + 1), next, { style: nextStyle, disabled: page === pages }),
  ];
}

const ANSWERS_TO_NO = ['nothing-changed', 'forget-cancelled', 'end-cancelled', 'leave-cancelled'] as const;

/** The No of a question that has no screen to go back to. It replaces the question by the text that it names. */
export const NO = defineButton('no', oneOf(ANSWERS_TO_NO));

export const noHandler = NO.onClick((click, answer) => show(click, { content: click.words(answer) }));

export interface Question {
  /** The question, with what a Yes costs. */
  readonly cost: string;
  /** The handler of the button with this id gets the Yes, with `click.isConfirmed` set. It is red by default. */
  readonly yes: { readonly id: string; readonly label: string; readonly style?: ButtonLook['style'] };
  /** By default "Cancel", answered with "Nothing was changed". */
  readonly no?: { readonly id?: string; readonly label?: string };
  /** Something else that could be done, beside No. */
  readonly instead?: APIButtonComponent;
}

/**
 * Asks before something that cannot be taken back. A chat keeps to its bottom, so the second of two taps on a
 * message's last row lands on the question's last row. No has that row, and Yes the start of the one above it.
 */
export const confirm = (request: UserRequest | Click, question: Question): Promise<void> =>
  show(request, questionView(request.words, question));

export function questionView(words: Words, { cost, yes, no = {}, instead }: Question): View {
  const { id = NO.id('nothing-changed'), label = words('button-cancel') } = no;
  return {
    content: cost,
    components: rows(
      [button(confirmedId(yes.id), yes.label, { style: yes.style ?? 'red' })],
      [button(id, label), instead],
    ),
  };
}
