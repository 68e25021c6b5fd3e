import { byId, delegate, el, query, showText } from '../dom.js';
import { parseCommandLine } from './command-line.js';
import { pickFile } from './files.js';
import { suggest, suggestFromBot } from './suggestions.js';

/** @import { ChatView } from '../../web/chat-view.ts' */
/** @import { ParsedCommand } from './command-line.js' */
/** @import { Question, Suggestion } from './suggestions.js' */

const NONE = -1;

const input = query('#command', HTMLInputElement);
const list = byId('suggestions');

/** @type {Suggestion[]} */
let suggestions = [];
let highlighted = NONE;

/** @param {string} [text] */
export const showProblem = (text) => showText(byId('problem'), text);

/** @param {Suggestion[]} next */
function showSuggestions(next, index = NONE) {
  suggestions = next;
  highlighted = index;
  const rows = suggestions.map(({ label, description }, row) =>
    el(
      'div',
      {
        id: `suggestion-${row}`,
        class: 'suggestion',
        role: 'option',
        'aria-selected': String(row === index),
      },
      el('strong', {}, label),
      description && el('small', {}, description),
    ),
  );
  list.replaceChildren(...rows);
  list.hidden = rows.length === 0;
  input.setAttribute('aria-expanded', String(!list.hidden));
  input.setAttribute('aria-activedescendant', rows[index]?.id ?? '');
  rows[index]?.scrollIntoView({ block: 'nearest' });
}

/** @param {number} step */
function moveHighlight(step) {
  const from = highlighted === NONE && step < 0 ? 0 : highlighted;
  showSuggestions(suggestions, (from + step + suggestions.length) % suggestions.length);
}

/**
 * Sets up the command field. `currentChat` returns undefined until the chat has loaded.
 * @param {object} options
 * @param {() => ChatView | undefined} options.currentChat
 * @param {(command: ParsedCommand) => Promise<void>} options.send
 * @param {(question: Question) => Promise<{ name: string, value: string }[]>} options.askBot
 */
export function startComposer({ currentChat, send, askBot }) {
  let lastSent = '';

  const caret = () => input.selectionStart ?? input.value.length;

  function updateSuggestions() {
    showProblem();
    const chat = currentChat();
    const line = input.value.slice(0, caret());
    showSuggestions(chat ? suggest(line, chat) : []);
    if (!chat) return;
    suggestFromBot(line, chat, askBot).then(
      (found) => {
        if (found.length > 0 && line === input.value.slice(0, caret())) showSuggestions(found);
      },
      (error) => showProblem(error.message),
    );
  }

  /** @param {string} line */
  function setDraft(line, after = '') {
    input.value = line + after;
    input.focus();
    input.setSelectionRange(line.length, line.length);
    if (!after) input.scrollLeft = input.scrollWidth;
    updateSuggestions();
  }

  /** @param {Suggestion | undefined} suggestion */
  function accept(suggestion) {
    if (!suggestion) return;
    const after = input.value.slice(caret()).replace(/^\S*\s*/, '');
    if (suggestion.picksFile) pickFile((name) => setDraft(`${suggestion.line}"${name}" `, after));
    else setDraft(suggestion.line, after);
  }

  /**
   * A line that fails is left in the field, or put back, so that the user can correct it.
   * @param {string} line
   */
  async function run(line) {
    const chat = currentChat();
    if (!chat) return;
    showSuggestions([]);
    showProblem();
    try {
      const parsed = parseCommandLine(line, chat);
      if (input.value === line) input.value = '';
      lastSent = line;
      await send(parsed);
    } catch (error) {
      input.value ||= line;
      showProblem(/** @type {Error} */ (error).message);
    }
  }

  function isComplete() {
    const chat = currentChat();
    try {
      return Boolean(chat && parseCommandLine(input.value, chat));
    } catch {
      return false;
    }
  }

  /**
   * What a key does now, if anything. Enter sends a whole line and completes a half-typed one.
   * @param {KeyboardEvent} event
   */
  function actionOf({ key, shiftKey }) {
    if (key === 'Escape') {
      return () => {
        showSuggestions([]);
        showProblem();
      };
    }
    if (key === 'ArrowUp' && !input.value) return () => setDraft(lastSent);
    if (suggestions.length === 0) return undefined;
    if (key === 'ArrowDown' || key === 'ArrowUp') return () => moveHighlight(key === 'ArrowUp' ? -1 : 1);
    const halfTyped = () => /\S$/.test(input.value) && !isComplete();
    const completes = key === 'Enter' ? highlighted !== NONE || halfTyped() : key === 'Tab' && !shiftKey;
    return completes ? () => accept(suggestions[highlighted] ?? suggestions[0]) : undefined;
  }

  input.addEventListener('input', updateSuggestions);
  input.addEventListener('click', updateSuggestions);
  input.addEventListener('blur', () => showSuggestions([]));
  input.addEventListener('keydown', (event) => {
    const action = !event.isComposing && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // A press on a suggestion or on Send must not take the focus, or a phone would hide its keyboard.
  delegate(byId('composer'), 'mousedown', '#suggestions, .field button', (_, event) =>
    event.preventDefault(),
  );
  delegate(list, 'click', '.suggestion', (row) => accept(suggestions[[...list.children].indexOf(row)]));
  byId('slash').addEventListener('click', () => setDraft(input.value || '/'));
  byId('problem').addEventListener('click', () => showProblem());
  byId('composer').addEventListener('submit', (event) => {
    event.preventDefault();
    if (input.value.trim()) run(input.value);
  });
  delegate(document, 'click', '[data-draft]', (button) => setDraft(button.dataset.draft ?? ''));
  delegate(document, 'click', '[data-run]', (button) => run(button.dataset.run ?? ''));
  document.addEventListener('keydown', (event) => {
    if (event.key === '/' && !event.ctrlKey && !event.metaKey) input.focus();
  });
}
