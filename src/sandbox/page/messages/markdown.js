import { el } from '../dom.js';
import { say } from '../language/texts.js';
import { timestamp } from './time.js';

/** @import { ChatView } from '../../web/chat-view.ts' */
/** @import { MarkdownNode } from '../../web/markdown.ts' */
/** @import { Child } from '../dom.js' */

const DISCORD_LINK = /^https?:\/\/(?:\w+\.)?discord(?:app)?\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/i;

const EMOJI = /((?:\p{Emoji_Presentation}|\p{Emoji}\uFE0F)(?:\u200D\p{Emoji}\uFE0F?)*)/u;

/** @param {string} text */
const renderText = (text) =>
  text.split(EMOJI).map((part, index) => (index % 2 ? el('span', { class: 'emoji' }, part) : part));

/** @param {string} url */
function jumpTarget(url) {
  const [, channel, message] = DISCORD_LINK.exec(url) ?? [];
  return channel ? { channel, message } : undefined;
}

/**
 * @param {readonly { id: string, name: string }[]} items
 * @param {string} id
 * @param {string} unknown
 */
const nameOf = (items, id, unknown) => items.find((item) => item.id === id)?.name ?? unknown;

/** @param {string} channel */
const jumpAttributes = (channel, message = '') => ({
  href: `#channel=${channel}`,
  'data-jump-channel': channel,
  'data-jump-message': message,
});

/**
 * The attributes of a link. One that leads to a Discord channel or message stays inside the page.
 * @param {string} url
 */
export function linkTo(url) {
  const target = jumpTarget(url);
  if (target) return jumpAttributes(target.channel, target.message);
  return /^https?:\/\//i.test(url) ? { href: url, title: url, target: '_blank', rel: 'noreferrer' } : {};
}

/**
 * @param {ChatView} chat
 * @param {string} id
 * @param {string} [message]
 */
function channelLink(chat, id, message) {
  const name = nameOf(chat.allChannels, id, say('unknownChannel'));
  return el(
    'a',
    { class: 'mention', ...jumpAttributes(id, message) },
    `#${name}`,
    message && ` › ${say('message')}`,
  );
}

/**
 * @param {MarkdownNode} node
 * @param {ChatView} chat
 * @returns {Child}
 */
function renderNode(node, chat) {
  if (typeof node === 'string') return renderText(node);
  switch (node.type) {
    case 'element':
      return el(node.tag, node.attributes, renderMarkdown(node.children, chat));
    case 'user':
      return el(
        'span',
        { class: 'mention' },
        `@${nameOf([...chat.members, chat.bot], node.id, say('unknownUser'))}`,
      );
    case 'role':
      return el('span', { class: 'mention' }, `@${nameOf(chat.roles, node.id, say('unknownRole'))}`);
    case 'channel':
      return channelLink(chat, node.id);
    case 'command':
      return el(
        'button',
        { type: 'button', class: 'mention', 'data-draft': `/${node.name} ` },
        `/${node.name}`,
      );
    case 'time':
      return timestamp(node.ms, node.style, chat.user.locale);
    case 'link': {
      if (node.children) return el('a', linkTo(node.url), renderMarkdown(node.children, chat));
      const target = jumpTarget(node.url);
      return target ? channelLink(chat, target.channel, target.message) : el('a', linkTo(node.url), node.url);
    }
  }
}

/**
 * @param {MarkdownNode[]} nodes
 * @param {ChatView} chat
 */
export const renderMarkdown = (nodes, chat) => nodes.map((node) => renderNode(node, chat));
