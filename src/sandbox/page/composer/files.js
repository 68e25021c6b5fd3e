import { query } from '../dom.js';

/** @import { FileBody } from '../../web/actions.ts' */

/**
 * The files that were picked for a command, by the name that stands for them in its line.
 * @type {Map<string, FileBody>}
 */
export const pickedFiles = new Map();

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
const dataUrlOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/**
 * Opens the browser's file chooser.
 * @param {(name: string) => void} onPicked
 */
export function pickFile(onPicked) {
  const chooser = query('#file', HTMLInputElement);
  chooser.value = '';
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const base64 = (await dataUrlOf(file)).split(',')[1] ?? '';
    pickedFiles.set(file.name, { filename: file.name, contentType: file.type, base64 });
    onPicked(file.name);
  };
  chooser.click();
}
