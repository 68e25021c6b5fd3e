import { el } from './dom.js';
import { parseMarkdown } from './markdown-blocks.js';
import { timestamp } from './time.js';

const DISCORD_LINK = /^https?:\/\/(?:\w+\.)?discord(?:app)?\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/i;

const nameOf = (things, id, unknown) => things.find((thing) => thing.id === id)?.name ?? unknown;

const jump = (channel, message = '') => ({
  href: `#channel=${channel}`,
  'data-jump-channel': channel,
  'data-jump-message': message,
});

/** The attributes of a link. One that leads to a Discord channel or message stays inside the page. */
export function linkTo(url) {
  const inside = DISCORD_LINK.exec(url);
  if (inside) return jump(inside[1], inside[2]);
  return /^https?:\/\//i.test(url) ? { href: url, title: url, target: '_blank', rel: 'noreferrer' } : {};
}

function channelLink(chat, id, message) {
  const name = nameOf(chat.channels, id, 'unknown');
  return el('a', { class: 'mention', ...jump(id, message) }, `#${name}`, message && ' › message');
}

const RENDERERS = {
  element: ({ tag, attributes, children }, chat) => el(tag, attributes, renderAll(children, chat)),
  user: ({ id }, chat) =>
    el('span', { class: 'mention' }, `@${nameOf([...chat.users, chat.bot], id, 'unknown-user')}`),
  role: ({ id }, chat) => el('span', { class: 'mention' }, `@${nameOf(chat.roles, id, 'unknown-role')}`),
  channel: ({ id }, chat) => channelLink(chat, id),
  command: ({ name }) =>
    el('button', { type: 'button', class: 'mention', 'data-draft': `/${name} ` }, `/${name}`),
  time: ({ seconds, style }, chat) => timestamp(seconds * 1000, style, chat.user.locale),
  link({ url, children }, chat) {
    const inside = DISCORD_LINK.exec(url);
    if (inside && !children) return channelLink(chat, inside[1], inside[2]);
    return el('a', linkTo(url), children ? renderAll(children, chat) : url);
  },
};

const renderAll = (nodes, chat) =>
  nodes.map((node) => (typeof node === 'string' ? node : RENDERERS[node.type](node, chat)));

export const renderMarkdown = (text, chat) => renderAll(parseMarkdown(text), chat);
