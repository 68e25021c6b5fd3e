import { fetchChat, post, watchChanges } from './api.js';
import { showProblem, startComposer } from './composer/composer.js';
import { showClock, showControls, startControls } from './controls.js';
import { byId, delegate, query, showText } from './dom.js';
import { chosenLanguage, startLanguageSwitch, translatePage } from './language/switch.js';
import { say } from './language/texts.js';
import { enlargePicturesOnTap, loadPictures } from './messages/attachments.js';
import { followNewMessages, revealMessage, scrollToBottom, showMessages } from './messages/message-list.js';
import { setNow, tickTimestamps } from './messages/time.js';
import { showModal } from './modal.js';
import { showNavigation } from './navigation.js';
import { startTheme } from './theme.js';
import { showWelcome } from './welcome.js';

/** @import { ChatMessage, ChatQuery, ChatView } from '../web/chat-view.ts' */
/** @import { ParsedCommand } from './composer/command-line.js' */
/** @import { Click } from './messages/message.js' */

/**
 * The current user and channel. They are kept in the URL, so each tab has its own and a reload keeps them.
 * @type {ChatQuery}
 */
const view = {};
/**
 * Clicks that wait for the bot or have failed, by user and message.
 * @type {Map<string, Click>}
 */
const clicks = new Map();
/**
 * Unset until the first load, before which the page has nothing to click.
 * @type {ChatView}
 */
let chat;
/** @type {Promise<void> | undefined} */
let queued;
let loading = Promise.resolve();

/**
 * @param {string} userId
 * @param {string} messageId
 */
const clickKey = (userId, messageId) => `${userId}/${messageId}`;
/** @param {Element} element */
const messageIdOf = (element) => element.closest('.message')?.getAttribute('data-message-id') ?? '';

/**
 * A failed click is no longer shown once the message has been edited.
 * @param {ChatMessage} message
 */
function lastClickOn(message) {
  const click = clicks.get(clickKey(chat.user.id, message.id));
  return click?.failure && click.edits !== message.edits ? undefined : click;
}

function render() {
  translatePage(chat.user.locale);
  showNavigation(chat);
  showControls(chat);
  showWelcome(chat);
  showMessages(chat, lastClickOn);
  tickTimestamps();
  query('#command', HTMLInputElement).placeholder = say('typeAs', { name: chat.user.name });
}

async function load() {
  const requested = JSON.stringify(view);
  const next = await fetchChat({ ...view, language: chosenLanguage() });
  setNow(next.now);
  await loadPictures(next.messages);
  if (requested !== JSON.stringify(view)) return;
  const channelChanged = next.channel.id !== chat?.channel.id;
  chat = next;
  history.replaceState(
    null,
    '',
    `#${new URLSearchParams({ user: chat.user.name, channel: chat.channel.id })}`,
  );
  showText(byId('status'));
  render();
  if (!channelChanged) return;
  byId('scroller').scrollTop = 0;
  scrollToBottom();
  byId('channels')
    .querySelector('[aria-current="true"]')
    ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

const showLost = () => showText(byId('status'), say('willReconnect'));

/** One load runs at a time and at most one waits, so that an old state never replaces a newer one. */
function refresh() {
  queued ??= loading.then(() => {
    queued = undefined;
    return load().catch((error) => showText(byId('status'), error.message));
  });
  loading = queued;
  return queued;
}

/** @param {ChatQuery} change */
function navigate(change) {
  Object.assign(view, change);
  showProblem();
  return refresh();
}

/** @param {string} url */
const navigateToUrl = (url) => navigate(Object.fromEntries(new URLSearchParams(new URL(url).hash.slice(1))));

/** The user who was picked last, even if their view has not loaded yet. */
const actingUser = () => chat.users.find((user) => user.name === view.user) ?? chat.user;

function actor() {
  const channel = chat.allChannels.find(({ id }) => id === view.channel) ?? chat.channel;
  return { userId: actingUser().id, channelId: channel.id, language: chosenLanguage() };
}

function tick() {
  tickTimestamps();
  if (chat?.isSkipping) refresh();
  else if (chat) showClock(chat);
}

/** @param {ParsedCommand} command */
async function send(command) {
  scrollToBottom();
  await post('command', { ...actor(), ...command }).catch((error) => {
    throw new Error(say('failed', { why: error.message }));
  });
}

/**
 * @param {HTMLElement} control
 * @param {string[]} [values]
 */
async function click(control, values) {
  const { customId = '' } = control.dataset;
  const messageId = messageIdOf(control);
  const userId = actingUser().id;
  const key = clickKey(userId, messageId);
  const previous = clicks.get(key);
  if (previous && previous.customId === customId && !previous.failure) return;
  clicks.set(key, { customId });
  render();
  try {
    const onMessage = { userId, channelId: chat.channel.id, messageId, language: chosenLanguage() };
    const { modal } = await post('click', { ...onMessage, customId, values });
    if (modal)
      showModal(modal, (typed) =>
        post('submit', { ...onMessage, modal, values: typed }).then(scrollToBottom),
      );
    clicks.delete(key);
  } catch (error) {
    const edits = chat.messages.find(({ id }) => id === messageId)?.edits;
    clicks.set(key, { customId, edits, failure: /** @type {Error} */ (error).message });
  }
  await refresh();
  render();
}

/** @param {Element | null} select */
function submitSelect(select) {
  if (!(select instanceof HTMLSelectElement)) return;
  click(select, [...select.selectedOptions].map(({ value }) => value).filter(Boolean));
}

/** @param {HTMLElement} button */
function dismiss(button) {
  const body = { userId: chat.user.id, channelId: chat.channel.id, messageId: messageIdOf(button) };
  post('dismiss', body).catch((error) => showProblem(error.message));
}

/**
 * @param {HTMLElement} link
 * @param {Event} event
 */
async function followLink(link, event) {
  event.preventDefault();
  const { jumpChannel: channel, jumpMessage: message } = link.dataset;
  if (!chat.allChannels.some(({ id }) => id === channel)) {
    showProblem(say('noSuchChannel'));
    return;
  }
  await navigate({ channel });
  if (message && !revealMessage(message)) showProblem(say('noSuchMessage'));
}

const messages = byId('messages');
delegate(messages, 'click', 'button[data-custom-id]', (button) => click(button));
delegate(messages, 'change', 'select:not([multiple])', submitSelect);
delegate(messages, 'click', '[data-confirm]', (button) => submitSelect(button.previousElementSibling));
delegate(messages, 'click', '[data-dismiss]', dismiss);
delegate(messages, 'click', '[data-jump-channel]', followLink);
delegate(byId('users'), 'click', '.tab', (tab) => navigate({ user: tab.dataset.user }));
delegate(byId('channels'), 'click', '.tab', (tab) => navigate({ channel: tab.dataset.channelId }));
// Not `location`, which a load that finished just before this event may have set back.
addEventListener('hashchange', ({ newURL }) => navigateToUrl(newURL));

query('#about', HTMLDetailsElement).open = matchMedia('(width >= 720px)').matches;
startTheme();
startLanguageSwitch(() => navigate({}));
startComposer({
  currentChat: () => chat && { ...chat, user: actingUser() },
  send,
  askBot: async (question) => (await post('suggest', { ...actor(), ...question })).choices ?? [],
});
startControls({ actor, goTo: (channel) => navigate({ channel }) });
followNewMessages();
enlargePicturesOnTap();
setInterval(tick, 1000);
navigateToUrl(location.href);
watchChanges({ onChange: refresh, onLost: showLost });
