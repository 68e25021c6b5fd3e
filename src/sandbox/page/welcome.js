import { listCommands } from './composer/commands.js';
import { byId, el, morphChildren } from './dom.js';
import { say } from './language/texts.js';

/** @import { ChatView } from '../web/chat-view.ts' */
/** @import { Command } from './composer/commands.js' */

const TUTORIAL = 'booty learn';

/** What a newcomer wants comes first, since a phone's first screen has room for only a few commands. */
const FIRST_COMMANDS = [TUTORIAL, 'booty new', 'booty daily', 'booty rules'];

/** @param {Command[]} commands */
const inWelcomeOrder = (commands) => [
  ...FIRST_COMMANDS.flatMap((first) => commands.filter(({ name }) => name === first)),
  ...commands.filter(({ name }) => !FIRST_COMMANDS.includes(name)),
];

/** @param {Command} command */
function chip(command) {
  const line = `/${command.label}`;
  const needsMore = command.options.some((option) => option.required);
  return el(
    'button',
    { type: 'button', class: 'chip', ...(needsMore ? { 'data-draft': `${line} ` } : { 'data-run': line }) },
    command.name === TUTORIAL && el('em', {}, say('startHere')),
    el('strong', {}, line),
    el('small', {}, command.description),
  );
}

/**
 * Until a channel has a public message, shows a button for each command.
 * @param {ChatView} chat
 */
export function showWelcome(chat) {
  const welcome = byId('welcome');
  welcome.hidden = chat.messages.some((message) => !message.privateTo);
  const commands = welcome.hidden ? [] : inWelcomeOrder(listCommands(chat));
  const hint = commands.length > 0 ? say('welcomeHint', { name: chat.user.name }) : say('waitingForCommands');
  morphChildren(welcome, [
    el('img', { src: '/icon.svg', alt: '', width: 56, height: 56 }),
    el('h2', {}, say('welcome', { channel: chat.channel.name })),
    el('p', {}, hint),
    el('div', { class: 'chips' }, commands.map(chip)),
  ]);
}
