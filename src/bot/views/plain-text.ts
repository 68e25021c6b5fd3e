const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const MARKUP = /[\\*_~`|<>[\]()#:-]/g;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;
const ZERO_WIDTH_SPACE = '\u200b';

/** Makes a user's text show as they wrote it: no markup, link or mention, and no effect on the words around it. */
export function plainText(text: string): string {
  const escaped = text
    .replace(INVISIBLE, '')
    .trim()
    .replace(MARKUP, '\\$&')
    .replace(/@|\.(?=\w+\/)/g, `$&${ZERO_WIDTH_SPACE}`);
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}
