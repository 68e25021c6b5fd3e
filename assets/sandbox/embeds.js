import { renderAttachment } from './attachments.js';
import { el } from './dom.js';
import { renderMarkdown } from './markdown.js';

const EMBED_ROOM = { width: 400, height: 300 };

/** An embed can show only an upload, since the page fetches nothing from elsewhere. */
const shows = (embed, file) =>
  [embed.image, embed.thumbnail].some((image) => image?.url.split('?')[0].endsWith(`/${file.filename}`));

function renderEmbed(embed, files, chat) {
  const text = (markdown) => markdown && el('div', { class: 'content' }, renderMarkdown(markdown, chat));
  const heading = (markdown) => markdown && el('strong', {}, text(markdown));
  const small = (words) => words && el('div', { class: 'subtext' }, words);
  return el(
    'div',
    { class: 'embed' },
    small(embed.author?.name),
    heading(embed.title),
    text(embed.description),
    embed.fields?.map((field) => el('div', {}, heading(field.name), text(field.value))),
    files.filter((file) => shows(embed, file)).map((file) => renderAttachment(file, EMBED_ROOM)),
    small(embed.footer?.text),
  );
}

/** A message's loose files, then its embeds with the pictures that they claim. */
export function renderFilesAndEmbeds({ attachments, embeds = [] }, chat) {
  const loose = attachments.filter((file) => !embeds.some((embed) => shows(embed, file)));
  return [
    ...loose.map((file) => renderAttachment(file)),
    ...embeds.map((embed) => renderEmbed(embed, attachments, chat)),
  ];
}
