import { byId, showText } from '../dom.js';
import { say, setLocale } from './texts.js';

/** @import { Language } from '../../web/demo-users.ts' */
/** @import { TextId } from './texts.js' */

/** Each language's name in that language. */
const NAMES = { en: 'English', hu: 'Magyar' };

/**
 * The sandbox follows the browser's language until the reader picks one.
 * @type {Language}
 */
let language = (localStorage.getItem('language') ?? navigator.language.split('-')[0]) === 'hu' ? 'hu' : 'en';

export const chosenLanguage = () => language;

const otherLanguage = () => (language === 'hu' ? 'en' : 'hu');

/**
 * Puts the fixed parts of the page in this locale. As on Discord, that is the current user's.
 * @param {string} locale
 */
export function translatePage(locale) {
  setLocale(locale);
  document.documentElement.lang = locale;
  for (const element of document.querySelectorAll('[data-text], [data-label]')) {
    const [text, label] = /** @type {(TextId | null)[]} */ (
      ['data-text', 'data-label'].map((name) => element.getAttribute(name))
    );
    if (text && element.textContent !== say(text)) element.textContent = say(text);
    if (label) element.setAttribute('aria-label', say(label));
  }
  const button = byId('language');
  button.lang = otherLanguage();
  showText(button, NAMES[otherLanguage()]);
}

/** @param {() => void} onSwitch */
export function startLanguageSwitch(onSwitch) {
  translatePage(language);
  byId('place').textContent = say('connecting');
  byId('language').addEventListener('click', () => {
    language = otherLanguage();
    localStorage.setItem('language', language);
    onSwitch();
  });
}
