/** Chats and word processors slip these in. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** More than a whole name may have, so a name that loses some is still refused. */
const EXCESS_MARKS = /(?<!\p{M})(\p{M}{64})\p{M}+/gu;

/** Text in NFC, without what cannot be seen. Piles of accents are cut first: sorting one takes quadratic time. */
export const normalised = (text: string): string =>
  text.replace(INVISIBLE, '').replace(EXCESS_MARKS, '$1').normalize('NFC');
