import { byId, classes, el, morphChildren } from './dom.js';
import { say } from './language/texts.js';

/** @import { Channel } from '../model.ts' */
/** @import { ChatView } from '../web/chat-view.ts' */
/** @import { DemoUser } from '../web/demo-users.ts' */
/** @import { Attributes, Child } from './dom.js' */

/** @typedef {ChatView['pings'][number]} Ping */

/** @type {Record<string, string>} */
const AVATARS = { Fox: '🦊', Owl: '🦉', Newt: '🦎', Moth: '🦋', Hare: '🐰' };

/** @type {Set<string>} */
const seenPings = new Set();
/** @param {Ping} ping */
const pingKey = (ping) => `${ping.userId}/${ping.messageId}`;

/** @param {ChatView} chat */
function unseenPings(chat) {
  for (const ping of chat.pings) {
    if (ping.userId === chat.user.id && ping.channelId === chat.channel.id) seenPings.add(pingKey(ping));
  }
  return chat.pings.filter((ping) => !seenPings.has(pingKey(ping)));
}

/** @param {Ping[]} pings */
const badge = ({ length }) =>
  length > 0 && el('span', { class: 'badge', title: say('unreadPings') }, String(length));

/**
 * @param {boolean} current
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const tab = (current, attributes, ...children) =>
  el('button', { type: 'button', class: 'tab', 'aria-current': String(current), ...attributes }, children);

/**
 * @param {DemoUser} user
 * @param {ChatView} chat
 * @param {Ping[]} pings
 */
function userTab(user, chat, pings) {
  const language =
    user.locale !== chat.users[0]?.locale &&
    new Intl.DisplayNames(chat.user.locale, { type: 'language' }).of(user.locale);
  return tab(
    user.id === chat.user.id,
    { 'data-user': user.name },
    el('span', { class: 'avatar', 'aria-hidden': 'true' }, AVATARS[user.name]),
    el('span', { class: 'label' }, user.name),
    el('small', {}, user.moderator ? say('moderator') : language),
    badge(pings.filter((ping) => ping.userId === user.id)),
  );
}

/** @param {Channel} channel */
const channelSymbol = ({ parentId, guildId }) => (parentId ? '↳' : guildId === '0' ? '@' : '#');

/**
 * @param {Channel} channel
 * @param {ChatView} chat
 * @param {Ping[]} pings
 */
function channelTab(channel, chat, pings) {
  return tab(
    channel.id === chat.channel.id,
    { class: classes('tab', channel.parentId && 'thread'), 'data-channel-id': channel.id },
    el('span', { 'aria-hidden': 'true' }, channelSymbol(channel)),
    el('span', { class: 'label' }, channel.name),
    badge(pings.filter((ping) => ping.userId === chat.user.id && ping.channelId === channel.id)),
  );
}

/** @param {Channel[]} channels */
const withThreadsUnderParents = (channels) =>
  channels
    .filter((channel) => !channel.parentId)
    .flatMap((parent) => [parent, ...channels.filter((channel) => channel.parentId === parent.id)]);

/** @param {ChatView} chat */
export function showNavigation(chat) {
  const pings = unseenPings(chat);
  morphChildren(
    byId('users'),
    chat.users.map((user) => userTab(user, chat, pings)),
  );
  morphChildren(
    byId('channels'),
    withThreadsUnderParents(chat.channels).map((channel) => channelTab(channel, chat, pings)),
  );
  const guild = chat.guilds.length > 1 && chat.guilds.find(({ id }) => id === chat.channel.guildId);
  const place = `${channelSymbol(chat.channel)} ${chat.channel.name}`;
  morphChildren(byId('place'), [new Text(guild ? `${guild.name} › ${place}` : place)]);
}
