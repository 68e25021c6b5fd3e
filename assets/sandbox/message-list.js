import { byId, morph } from './dom.js';
import { renderMessage } from './message.js';

const NEAR_BOTTOM_PX = 24;

const scroller = byId('scroller');
const list = byId('messages');
const newer = byId('newer');

let following = true;
let lastScrollTop = 0;
/** What each article was drawn from, so that an unchanged message costs nothing. */
const drawnFrom = new WeakMap();

/** An empty channel shows only its welcome, which is read from the top. */
export function scrollToBottom() {
  if (list.children.length > 0) scroller.scrollTop = scroller.scrollHeight;
  lastScrollTop = scroller.scrollTop;
  following = true;
  newer.hidden = true;
}

/** Only the reader's scrolling up stops the list from following new messages; growth does not. */
function noteScroll() {
  const atBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM_PX;
  following = atBottom || (following && scroller.scrollTop >= lastScrollTop);
  lastScrollTop = scroller.scrollTop;
  if (following) newer.hidden = true;
}

export function followNewMessages() {
  scroller.addEventListener('scroll', noteScroll);
  newer.addEventListener('click', scrollToBottom);
  const observer = new ResizeObserver(() => following && scrollToBottom());
  observer.observe(scroller);
  observer.observe(list);
}

/** Runs `change` and leaves what the reader was looking at where it was. */
function keepingPlace(change) {
  noteScroll();
  const top = scroller.getBoundingClientRect().top;
  const anchors = [...list.children]
    .map((article) => ({ article, box: article.getBoundingClientRect() }))
    .filter(({ box }) => box.bottom > top);
  change();
  const anchor = anchors.find(({ article }) => article.isConnected);
  if (following) scrollToBottom();
  else if (anchor) scroller.scrollTop += anchor.article.getBoundingClientRect().top - anchor.box.top;
}

/** A control that an edit disables or removes hands the focus to its message. */
function keepingFocus(change) {
  const focused = document.activeElement;
  const article = focused?.closest('.message');
  change();
  if (article && (!focused.isConnected || focused.disabled)) article.focus({ preventScroll: true });
}

/** A select remembers what was picked, but Discord's shows what the message says. */
function resetSelects(article) {
  for (const option of article.querySelectorAll('option')) option.selected = option.defaultSelected;
}

function reconcile(chat, clickOn) {
  const ids = new Set(chat.messages.map((message) => message.id));
  for (const article of [...list.children]) {
    if (!ids.has(article.dataset.messageId)) article.remove();
  }
  for (const [index, message] of chat.messages.entries()) {
    const click = clickOn(message);
    const source = JSON.stringify([message, click, chat.user.id, chat.channels.length]);
    const live = list.children[index];
    if (live && drawnFrom.get(live) === source) continue;
    const wanted = renderMessage(message, chat, click);
    if (live?.dataset.messageId === message.id) {
      morph(live, wanted);
      resetSelects(live);
    } else {
      list.insertBefore(wanted, live ?? null);
      if (!following && !live) newer.hidden = false;
    }
    drawnFrom.set(list.children[index], source);
  }
}

export function showMessages(chat, clickOn) {
  keepingPlace(() => keepingFocus(() => reconcile(chat, clickOn)));
}

/** Brings a message into view, and says whether it is there. */
export function revealMessage(id) {
  const article = [...list.children].find((child) => child.dataset.messageId === id);
  if (!article) return false;
  article.scrollIntoView({ block: 'center' });
  noteScroll();
  article.focus({ preventScroll: true });
  article.animate({ backgroundColor: ['#8f6fff55', 'transparent'] }, 1800);
  return true;
}
