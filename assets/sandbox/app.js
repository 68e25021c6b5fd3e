import { fetchChat, post, watch } from './api.js';
import { enlargePicturesOnTap, loadPictures } from './attachments.js';
import { showProblem, startComposer } from './composer.js';
import { byId, delegate, say } from './dom.js';
import { followNewMessages, revealMessage, scrollToBottom, showMessages } from './message-list.js';
import { showNavigation } from './navigation.js';
import { startTheme } from './theme.js';
import { tickTimestamps } from './time.js';
import { showWelcome } from './welcome.js';

/** Who is looking, and where. It lives in the address, so each tab can be another user and survives a reload. */
const view = {};
/** Clicks that wait for the bot or have failed, by user and message. */
const clicks = new Map();
let chat;
let queued;
let loading = Promise.resolve();

const clickKey = (userId, messageId) => `${userId}/${messageId}`;
const messageIdOf = (element) => element.closest('.message').dataset.messageId;

/** A failure is old news once the message has been edited. */
function clickOn(message) {
  const click = clicks.get(clickKey(chat.user.id, message.id));
  return click?.failure && click.edits !== message.edits ? undefined : click;
}

function draw() {
  showNavigation(chat);
  showWelcome(chat);
  showMessages(chat, clickOn);
  byId('command').placeholder = `Type / as ${chat.user.name}`;
}

async function load() {
  const asked = JSON.stringify(view);
  const next = await fetchChat(view);
  await loadPictures(next.messages);
  if (asked !== JSON.stringify(view)) return;
  const moved = next.channel.id !== chat?.channel.id;
  chat = next;
  history.replaceState(
    null,
    '',
    `#${new URLSearchParams({ user: chat.user.name, channel: chat.channel.id })}`,
  );
  say(byId('status'));
  draw();
  if (!moved) return;
  byId('scroller').scrollTop = 0;
  scrollToBottom();
  byId('channels')
    .querySelector('[aria-current="true"]')
    .scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

const showLost = () =>
  say(byId('status'), 'The sandbox is not running. This page will reconnect when it is back.');

/** One load runs at a time and at most one waits, so that an old state never replaces a newer one. */
function refresh() {
  queued ??= loading.then(() => {
    queued = undefined;
    return load().catch((error) => say(byId('status'), error.message));
  });
  loading = queued;
  return queued;
}

function go(change) {
  Object.assign(view, change);
  showProblem();
  return refresh();
}

const goToAddress = () => go(Object.fromEntries(new URLSearchParams(location.hash.slice(1))));

/** The user who was picked last, even if their view is still on its way. */
const actingUser = () => chat.users.find((user) => user.name === view.user) ?? chat.user;

async function send(command) {
  scrollToBottom();
  const channel = chat.channels.find(({ id }) => id === view.channel) ?? chat.channel;
  await post('command', { userId: actingUser().id, channelId: channel.id, ...command }).catch((error) => {
    throw new Error(`This interaction failed. ${error.message}`);
  });
}

async function click(control, values) {
  const { customId } = control.dataset;
  const messageId = messageIdOf(control);
  const userId = actingUser().id;
  const key = clickKey(userId, messageId);
  if (clicks.get(key)?.customId === customId && !clicks.get(key).failure) return;
  clicks.set(key, { customId });
  draw();
  try {
    await post('click', { userId, channelId: chat.channel.id, messageId, customId, values });
    clicks.delete(key);
  } catch (error) {
    const edits = chat.messages.find(({ id }) => id === messageId)?.edits;
    clicks.set(key, { customId, edits, failure: error.message });
  }
  await refresh();
  draw();
}

const choose = (select) =>
  click(select, [...select.selectedOptions].map(({ value }) => value).filter(Boolean));

function dismiss(button) {
  const body = { userId: chat.user.id, channelId: chat.channel.id, messageId: messageIdOf(button) };
  post('dismiss', body).catch((error) => showProblem(error.message));
}

async function jump(link, event) {
  event.preventDefault();
  const { jumpChannel: channel, jumpMessage: message } = link.dataset;
  if (!chat.channels.some(({ id }) => id === channel)) {
    showProblem('That channel is not in this sandbox.');
    return;
  }
  await go({ channel });
  if (message && !revealMessage(message)) showProblem('That message is no longer there.');
}

const messages = byId('messages');
delegate(messages, 'click', 'button[data-custom-id]', (button) => click(button));
delegate(messages, 'change', 'select:not([multiple])', choose);
delegate(messages, 'click', '[data-confirm]', (button) => choose(button.previousElementSibling));
delegate(messages, 'click', '[data-dismiss]', dismiss);
delegate(messages, 'click', '[data-jump-channel]', jump);
delegate(byId('users'), 'click', '.tab', (tab) => go({ user: tab.dataset.user }));
delegate(byId('channels'), 'click', '.tab', (tab) => go({ channel: tab.dataset.channelId }));
addEventListener('hashchange', goToAddress);

byId('about').open = matchMedia('(width >= 720px)').matches;
startTheme();
startComposer({ currentChat: () => chat && { ...chat, user: actingUser() }, send });
followNewMessages();
enlargePicturesOnTap();
setInterval(tickTimestamps, 1000);
goToAddress();
watch({ onChange: refresh, onLost: showLost });
