import { byId, classes, delegate, el, query } from '../dom.js';
import { say } from '../language/texts.js';

/** @import { ChatAttachment, ChatMessage } from '../../web/chat-view.ts' */

/** @typedef {{ width: number, height: number }} Size */

/** The largest size at which Discord's desktop client shows a picture outside an embed. */
const MAX_SIZE = { width: 550, height: 350 };
/** A picture at least this wide fills the message's column on a phone. */
const PHONE_WIDTH = 306;

/** @param {ChatAttachment} attachment */
const urlOf = (attachment) => `/attachments/${attachment.id}`;

/** @type {Map<string, HTMLImageElement>} */
let pictures = new Map();

/**
 * @param {ChatAttachment} attachment
 * @returns {Promise<[string, HTMLImageElement]>}
 */
async function decode(attachment) {
  const known = pictures.get(attachment.id);
  if (known) return [attachment.id, known];
  const image = new Image();
  image.src = urlOf(attachment);
  await image.decode().catch(() => {});
  return [attachment.id, image];
}

/**
 * Decodes pictures before they are shown, so that a replaced one neither blinks nor moves the page.
 * @param {ChatMessage[]} messages
 */
export async function loadPictures(messages) {
  const wanted = messages.flatMap((message) => message.attachments).filter((file) => file.isPicture);
  pictures = new Map(await Promise.all(wanted.map(decode)));
}

/**
 * @param {ChatAttachment} attachment
 * @param {HTMLImageElement} image
 * @param {Size} maxSize
 */
function renderPicture(attachment, { naturalWidth: width, naturalHeight: height }, maxSize) {
  const scale = Math.min(1, maxSize.width / width, maxSize.height / height);
  return el(
    'button',
    { type: 'button', class: classes('picture', width >= PHONE_WIDTH && 'wide') },
    el('img', {
      src: urlOf(attachment),
      alt: attachment.description ?? attachment.filename,
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      decoding: 'sync',
    }),
  );
}

/** @param {number} bytes */
const fileSize = (bytes) =>
  bytes < 1024 ? say('bytes', { count: bytes }) : `${(bytes / 1024).toFixed(1)} KB`;

/**
 * @param {ChatAttachment} attachment
 * @param {Size} maxSize
 */
export function renderAttachment(attachment, maxSize = MAX_SIZE) {
  const image = pictures.get(attachment.id);
  if (image?.naturalWidth) return renderPicture(attachment, image, maxSize);
  return el(
    'a',
    { class: 'file', href: urlOf(attachment), download: attachment.filename },
    el('span', {}, attachment.filename),
    el('small', {}, `${fileSize(attachment.size)} · ${say('download')}`),
  );
}

export function enlargePicturesOnTap() {
  const viewer = query('#viewer', HTMLDialogElement);
  delegate(byId('messages'), 'click', '.picture', (button) => {
    const { src, alt } = query('img', HTMLImageElement, button);
    Object.assign(query('img', HTMLImageElement, viewer), { src, alt });
    viewer.showModal();
  });
  viewer.addEventListener('click', () => viewer.close());
}
