import { listCommands } from '../composer/commands.js';
import { classes, el } from '../dom.js';
import { say } from '../language/texts.js';
import { renderRow } from './components.js';
import { renderFilesAndEmbeds } from './embeds.js';
import { renderMarkdown } from './markdown.js';
import { timestamp } from './time.js';

/** @import { ChatMessage, ChatView } from '../../web/chat-view.ts' */
/** @import { Child } from '../dom.js' */

/**
 * A click that is waiting for the bot, or that failed when the message had been edited `edits` times.
 * @typedef {{ customId: string, failure?: string, edits?: number }} Click
 */

/**
 * @param {{ userId: string, command: string }} invokedBy
 * @param {ChatView} chat
 */
function invokedLine({ userId, command }, chat) {
  const name = chat.users.find((user) => user.id === userId)?.name;
  const label = listCommands(chat).find((known) => known.name === command)?.label ?? command;
  return [say('used', { name }), el('span', { class: 'mention' }, `/${label}`)];
}

/**
 * Discord does not show this. It is in the author's line so that it adds nothing to a message's height.
 * @param {ChatMessage} message
 * @param {ChatView} chat
 */
function notifiedNote(message, chat) {
  const names = chat.users
    .filter(({ id }) => chat.pings.some((ping) => ping.messageId === message.id && ping.userId === id))
    .map(({ name }) => name)
    .join(', ');
  return names && el('span', { class: 'notified', title: say('notified', { names }) }, `🔔 ${names}`);
}

/**
 * @param {ChatMessage} message
 * @param {ChatView} chat
 */
const byline = (message, chat) => [
  el('img', { src: '/icon.svg', alt: '' }),
  el('strong', {}, chat.bot.name),
  el('span', { class: 'tag' }, 'BOT'),
  timestamp(message.createdAt, 't', chat.user.locale),
  notifiedNote(message, chat),
];

const privateNote = () => [
  `${say('onlyYou')} · `,
  el('button', { type: 'button', 'data-dismiss': true }, say('dismiss')),
];

/**
 * An empty part is hidden instead of left out, so that `morph` finds every part at the same index.
 * @param {string} name
 * @param {Child} children
 */
function part(name, children) {
  const element = el('div', { class: name }, children);
  element.hidden = !element.hasChildNodes();
  return element;
}

/**
 * `click` is this user's last click on the message.
 * @param {ChatMessage} message
 * @param {ChatView} chat
 * @param {Click} [click]
 */
export function renderMessage(message, chat, click) {
  const pinged = chat.pings.some((ping) => ping.messageId === message.id && ping.userId === chat.user.id);
  const busyId = click?.failure ? undefined : click?.customId;
  return el(
    'article',
    {
      class: classes('message', message.privateTo && 'private', pinged && 'pinged'),
      'data-message-id': message.id,
      tabindex: -1,
    },
    part(
      'invoked',
      message.startedThreadId
        ? say('startedThread', { name: chat.bot.name })
        : message.invokedBy?.command && invokedLine(message.invokedBy, chat),
    ),
    part('byline', byline(message, chat)),
    part('thinking', message.loading && say('thinking', { name: chat.bot.name })),
    part('content', renderMarkdown(message.markdown, chat)),
    part('attachments', renderFilesAndEmbeds(message, chat)),
    part(
      'rows',
      message.components.map((row) => renderRow(row, chat, busyId)),
    ),
    part('failure', click?.failure && say('failed', { why: click.failure })),
    part('footnote', message.privateTo && privateNote()),
  );
}
