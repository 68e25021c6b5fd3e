import { byId, classes, el, morphChildren } from './dom.js';

const FACES = { Fox: '🦊', Owl: '🦉', Newt: '🦎', Moth: '🦋', Hare: '🐰' };

const seenPings = new Set();
const pingKey = (ping) => `${ping.userId}/${ping.messageId}`;

function unseenPings(chat) {
  for (const ping of chat.pings) {
    if (ping.userId === chat.user.id && ping.channelId === chat.channel.id) seenPings.add(pingKey(ping));
  }
  return chat.pings.filter((ping) => !seenPings.has(pingKey(ping)));
}

const badge = ({ length }) => length > 0 && el('span', { class: 'badge', title: 'Unread pings' }, length);

const tab = (current, attributes, ...children) =>
  el('button', { type: 'button', class: 'tab', 'aria-current': String(current), ...attributes }, children);

function userTab(user, chat, pings) {
  const language =
    !user.locale.startsWith('en') && new Intl.DisplayNames('en', { type: 'language' }).of(user.locale);
  return tab(
    user.id === chat.user.id,
    { 'data-user': user.name },
    el('span', { class: 'avatar', 'aria-hidden': 'true' }, FACES[user.name]),
    el('span', { class: 'label' }, user.name),
    el('small', {}, user.moderator ? 'moderator' : language),
    badge(pings.filter((ping) => ping.userId === user.id)),
  );
}

const sign = (channel) => (channel.parentId ? '↳' : '#');

function channelTab(channel, chat, pings) {
  return tab(
    channel.id === chat.channel.id,
    { class: classes('tab', channel.parentId && 'thread'), 'data-channel-id': channel.id },
    el('span', { 'aria-hidden': 'true' }, sign(channel)),
    el('span', { class: 'label' }, channel.name),
    badge(pings.filter((ping) => ping.userId === chat.user.id && ping.channelId === channel.id)),
  );
}

const withThreadsUnderParents = (channels) =>
  channels
    .filter((channel) => !channel.parentId)
    .flatMap((parent) => [parent, ...channels.filter((channel) => channel.parentId === parent.id)]);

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
  morphChildren(byId('place'), [new Text(`${sign(chat.channel)} ${chat.channel.name}`)]);
}
