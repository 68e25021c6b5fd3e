import { el } from '../dom.js';
import { renderAttachment } from './attachments.js';
import { renderMarkdown } from './markdown.js';

/** @import { ChatAttachment, ChatEmbed, ChatMessage, ChatView } from '../../web/chat-view.ts' */
/** @import { MarkdownNode } from '../../web/markdown.ts' */

const MAX_PICTURE_SIZE = { width: 400, height: 300 };

/**
 * An embed can show only an upload, since the page fetches nothing from elsewhere.
 * @param {ChatEmbed} embed
 * @param {ChatAttachment} file
 */
const showsFile = (embed, file) =>
  embed.imageUrls.some((url) => url.split('?')[0]?.endsWith(`/${file.filename}`));

/**
 * @param {ChatEmbed} embed
 * @param {ChatAttachment[]} files
 * @param {ChatView} chat
 */
function renderEmbed(embed, files, chat) {
  /** @param {MarkdownNode[]} markdown */
  const text = (markdown) =>
    markdown.length > 0 && el('div', { class: 'content' }, renderMarkdown(markdown, chat));
  /** @param {MarkdownNode[]} markdown */
  const heading = (markdown) => markdown.length > 0 && el('strong', {}, text(markdown));
  /** @param {string} [line] */
  const small = (line) => line && el('div', { class: 'subtext' }, line);
  return el(
    'div',
    { class: 'embed' },
    small(embed.author),
    heading(embed.title),
    text(embed.description),
    embed.fields.map((field) => el('div', {}, heading(field.name), text(field.value))),
    files.filter((file) => showsFile(embed, file)).map((file) => renderAttachment(file, MAX_PICTURE_SIZE)),
    small(embed.footer),
  );
}

/**
 * The files that no embed shows, and then the embeds with their pictures.
 * @param {ChatMessage} message
 * @param {ChatView} chat
 */
export function renderFilesAndEmbeds({ attachments, embeds }, chat) {
  const standalone = attachments.filter((file) => !embeds.some((embed) => showsFile(embed, file)));
  return [
    ...standalone.map((file) => renderAttachment(file)),
    ...embeds.map((embed) => renderEmbed(embed, attachments, chat)),
  ];
}
