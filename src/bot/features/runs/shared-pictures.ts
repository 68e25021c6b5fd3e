import { LRUCache } from 'lru-cache';
import type { RunMatch } from '../../../matches/match.ts';
import type { Upload } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

const pictures = new LRUCache<string, Promise<Upload>>({ max: 64 });

/** A picture that every voter may ask for is drawn once. `subject` tells it from the others of the same position. */
export function sharedPicture(
  { id, version, status }: RunMatch,
  words: Words,
  subject: string,
  draw: () => Promise<Upload>,
): Promise<Upload> {
  const key = [id, version, status, subject, words.language, words.look].join(' ');
  const picture = pictures.get(key) ?? draw();
  pictures.set(key, picture);
  picture.catch(() => pictures.delete(key));
  return picture;
}
