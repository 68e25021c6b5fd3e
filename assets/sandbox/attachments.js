import { byId, classes, delegate, el } from './dom.js';

/** The room that Discord gives a picture outside an embed. */
const DESKTOP = { width: 550, height: 350 };
const PHONE_WIDTH = 340;

const urlOf = (attachment) => `/attachments/${attachment.id}`;

let pictures = new Map();

async function decode(attachment) {
  const image = new Image();
  image.src = urlOf(attachment);
  await image.decode().catch(() => {});
  return image;
}

/** Decodes pictures before they are shown, so that a replaced one neither blinks nor moves the page. */
export async function loadPictures(messages) {
  const wanted = messages.flatMap((message) => message.attachments).filter((file) => file.isPicture);
  const entries = wanted.map(async (file) => [file.id, pictures.get(file.id) ?? (await decode(file))]);
  pictures = new Map(await Promise.all(entries));
}

function renderPicture(attachment, { naturalWidth: width, naturalHeight: height }, room) {
  const scale = Math.min(1, room.width / width, room.height / height);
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

const fileSize = (bytes) => (bytes < 1024 ? `${bytes} bytes` : `${(bytes / 1024).toFixed(1)} KB`);

export function renderAttachment(attachment, room = DESKTOP) {
  const image = pictures.get(attachment.id);
  if (image?.naturalWidth) return renderPicture(attachment, image, room);
  return el(
    'a',
    { class: 'file', href: urlOf(attachment), download: attachment.filename },
    el('span', {}, attachment.filename),
    el('small', {}, `${fileSize(attachment.size)} · Download`),
  );
}

export function enlargePicturesOnTap() {
  const viewer = byId('viewer');
  delegate(byId('messages'), 'click', '.picture', (button) => {
    const { src, alt } = button.querySelector('img');
    Object.assign(viewer.querySelector('img'), { src, alt });
    viewer.showModal();
  });
  viewer.addEventListener('click', () => viewer.close());
}
