/** What Excel, Google Sheets and LibreOffice put in place of a formula's value, in English and in Hungarian. */
const ERRORS = [
  '#(N/A|GETTING_DATA|HIÁNYZIK)',
  '#(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON|ERROR)!',
  '#(HIV|ÉRTÉK|ZÉRÓOSZTÓ|SZÁM|NULLA|KITÖLTÉS|KIBONTÁS|KISZÁM|MEZŐ|LETILTVA|ISMERETLEN|HIBA)!',
  '#(NAME|NÉV)\\?',
  '(Err|Hiba):\\d{3}',
];
const ERROR = new RegExp(`^(${ERRORS.join('|')})(?![^\\s/])`, 'u');
/** The errors of other languages look like this, and so does a value that is too wide for its column. */
const ERROR_SHAPE = /^#(#{2,}|[\p{Lu}\d/_¡¿]{2,}[!?]?)$/u;

/** The spreadsheet's error with which this text starts. A typed comment never starts so. */
export const errorAtStartOf = (text: string): string | undefined => ERROR.exec(text)?.[0];

/** A typed comment can look like this too, so it is an error only where a face should be. */
export const isShapedLikeError = (text: string): boolean => ERROR_SHAPE.test(text);
