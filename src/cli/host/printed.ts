/** Somebody's text in quotes, with nothing in it that a terminal would obey. */
export const quoted = (text: string): string =>
  `"${text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd')}"`;

export const utcTime = (ms: number): string =>
  `${new Date(ms).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
