const INVISIBLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]*$/u;
const MARKUP = /[\\*_~`|<>[\]()#:-]/g;
const LIST_NUMBER = /^(\d+)\.(?=\s)/;
const RIGHT_TO_LEFT =
  /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}\p{Script=Adlam}]/u;
const ZERO_WIDTH_SPACE = '\u200b';

/** Makes a user's text show as they wrote it: no markup, link or mention, and no effect on the words around it. */
export function plainText(text: string): string {
  if (BLANK.test(text)) return '';
  const escaped = text
    .replace(INVISIBLE, '')
    .trim()
    .replace(MARKUP, '\\$&')
    .replace(LIST_NUMBER, '$1\\.')
    .replace(/@|\.(?=\w+\/)/g, `$&${ZERO_WIDTH_SPACE}`);
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}
