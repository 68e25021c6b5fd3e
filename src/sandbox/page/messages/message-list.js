import { byId, morph } from '../dom.js';
import { renderMessage } from './message.js';

/** @import { ChatMessage, ChatView } from '../../web/chat-view.ts' */
/** @import { Click } from './message.js' */

const NEAR_BOTTOM_PX = 24;

const scroller = byId('scroller');
const list = byId('messages');
const newMessagesButton = byId('newer');

const articles = () => [...list.querySelectorAll('article')];

let following = true;
let lastScrollTop = 0;
/**
 * The data that each article was rendered from, so that an unchanged message is skipped.
 * @type {WeakMap<Element, string>}
 */
const renderedFrom = new WeakMap();

/** An empty channel shows only its welcome, which is read from the top. */
export function scrollToBottom() {
  if (list.children.length > 0) scroller.scrollTop = scroller.scrollHeight;
  lastScrollTop = scroller.scrollTop;
  following = true;
  newMessagesButton.hidden = true;
}

/** Only the reader's scrolling up stops the list from following new messages; growth does not. */
function trackScroll() {
  const atBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM_PX;
  following = atBottom || (following && scroller.scrollTop >= lastScrollTop);
  lastScrollTop = scroller.scrollTop;
  if (following) newMessagesButton.hidden = true;
}

export function followNewMessages() {
  scroller.addEventListener('scroll', trackScroll);
  newMessagesButton.addEventListener('click', scrollToBottom);
  const observer = new ResizeObserver(() => following && scrollToBottom());
  observer.observe(scroller);
  observer.observe(list);
}

/**
 * Runs `change` and leaves what the reader was looking at where it was.
 * @param {() => void} change
 */
function keepScrollPosition(change) {
  trackScroll();
  const top = scroller.getBoundingClientRect().top;
  const anchors = articles()
    .map((article) => ({ article, box: article.getBoundingClientRect() }))
    .filter(({ box }) => box.bottom > top);
  change();
  const anchor = anchors.find(({ article }) => article.isConnected);
  if (following) scrollToBottom();
  else if (anchor) scroller.scrollTop += anchor.article.getBoundingClientRect().top - anchor.box.top;
}

/**
 * If `change` disables or removes the focused control, moves the focus to its message.
 * @param {() => void} change
 */
function keepFocus(change) {
  const focused = document.activeElement;
  const article = focused?.closest('article');
  change();
  if (!focused?.isConnected || focused.matches(':disabled')) article?.focus({ preventScroll: true });
}

/**
 * A browser's select keeps what was picked, but Discord's goes back to the message's defaults.
 * @param {Element} article
 */
function resetSelects(article) {
  for (const option of article.querySelectorAll('option')) option.selected = option.defaultSelected;
}

/**
 * The date of a message, if the one above it is from an earlier day.
 * @param {ChatView} chat
 * @param {number} index
 */
function newDayAt({ messages, user }, index) {
  const [above, own] = [messages[index - 1], messages[index]].map(
    (message) => message && new Date(message.createdAt),
  );
  if (!above || above.toDateString() === own?.toDateString()) return undefined;
  return own?.toLocaleDateString(user.locale, { dateStyle: 'full' });
}

/**
 * @param {ChatView} chat
 * @param {(message: ChatMessage) => Click | undefined} lastClickOn
 */
function reconcile(chat, lastClickOn) {
  const ids = new Set(chat.messages.map((message) => message.id));
  for (const article of articles()) {
    if (!ids.has(article.dataset.messageId ?? '')) article.remove();
  }
  for (const [index, message] of chat.messages.entries()) {
    const click = lastClickOn(message);
    const newDay = newDayAt(chat, index);
    const source = JSON.stringify([message, click, newDay, chat.user, chat.allChannels.length]);
    const live = list.children[index];
    if (live && renderedFrom.get(live) === source) continue;
    const wanted = renderMessage(message, chat, click);
    if (newDay) wanted.dataset.newDay = newDay;
    if (live?.getAttribute('data-message-id') === message.id) {
      morph(live, wanted);
      resetSelects(live);
      renderedFrom.set(live, source);
    } else {
      list.insertBefore(wanted, live ?? null);
      renderedFrom.set(wanted, source);
      if (!following && !live) newMessagesButton.hidden = false;
    }
  }
}

/**
 * @param {ChatView} chat
 * @param {(message: ChatMessage) => Click | undefined} lastClickOn
 */
export function showMessages(chat, lastClickOn) {
  keepScrollPosition(() => keepFocus(() => reconcile(chat, lastClickOn)));
}

/**
 * Brings a message into view, and says whether it is there.
 * @param {string} id
 */
export function revealMessage(id) {
  const article = articles().find((child) => child.dataset.messageId === id);
  if (!article) return false;
  article.scrollIntoView({ block: 'center' });
  trackScroll();
  article.focus({ preventScroll: true });
  article.animate({ backgroundColor: ['#8f6fff55', 'transparent'] }, 1800);
  return true;
}
