import { renderRow } from './components.js';
import { classes, el } from './dom.js';
import { renderFilesAndEmbeds } from './embeds.js';
import { renderMarkdown } from './markdown.js';
import { timestamp } from './time.js';

function invokedLine({ userId, command }, chat) {
  const name = chat.users.find((user) => user.id === userId)?.name;
  return [`${name} used `, el('span', { class: 'mention' }, `/${command}`)];
}

const byline = (message, chat) => [
  el('img', { src: '/icon.svg', alt: '' }),
  el('strong', {}, chat.bot.name),
  el('span', { class: 'tag' }, 'BOT'),
  timestamp(message.createdAt, 't', chat.user.locale),
];

const privateNote = () => [
  'Only you can see this · ',
  el('button', { type: 'button', 'data-dismiss': true }, 'Dismiss'),
];

/** Every part is always there, hidden when empty, so that an edit finds each in its old place. */
function part(name, children) {
  const element = el('div', { class: name }, children || []);
  element.hidden = !element.hasChildNodes();
  return element;
}

/** `click` is this user's last click on the message, while it waits or after it failed. */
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
    part('invoked', message.invokedBy?.command && invokedLine(message.invokedBy, chat)),
    part('byline', byline(message, chat)),
    part('thinking', message.loading && `${chat.bot.name} is thinking…`),
    part('content', renderMarkdown(message.content, chat)),
    part('attachments', renderFilesAndEmbeds(message, chat)),
    part(
      'rows',
      message.components.map((row) => renderRow(row, busyId)),
    ),
    part('failure', click?.failure && `This interaction failed. ${click.failure}`),
    part('footnote', message.privateTo && privateNote()),
  );
}
