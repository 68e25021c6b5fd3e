import { listCommands } from './composer/commands.js';
import { byId, el, morphChildren } from './dom.js';

/** @import { ChatView } from '../../src/sandbox/web/chat-view.ts' */
/** @import { Command } from './composer/commands.js' */

/** @param {Command} command */
function chip(command) {
  const line = `/${command.label}`;
  const needsMore = command.options.some((option) => option.required);
  return el(
    'button',
    { type: 'button', class: 'chip', ...(needsMore ? { 'data-draft': `${line} ` } : { 'data-run': line }) },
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
  const commands = welcome.hidden ? [] : listCommands(chat);
  const hint =
    commands.length > 0
      ? `You are ${chat.user.name}. Tap a command to begin, and switch user to play as the others.`
      : 'Waiting for the bot to register its commands…';
  morphChildren(welcome, [
    el('img', { src: '/icon.svg', alt: '', width: 56, height: 56 }),
    el('h2', {}, `Welcome to #${chat.channel.name}`),
    el('p', {}, hint),
    el('div', { class: 'chips' }, commands.map(chip)),
  ]);
}
