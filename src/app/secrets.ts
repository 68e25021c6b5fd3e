/** A bot token: the bot's id, a time and a signature, in base64url. */
export const TOKEN_SHAPE = /(?<![\w-])[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}/g;

const HIDDEN = '[hidden]';
/** Anything shorter is no real token, and hiding it would garble ordinary words. */
const SHORTEST_SECRET = 8;

/** The text without bot tokens, interaction tokens or the passwords of URLs. */
export function withoutSecrets(text: string, token?: string): string {
  return (token && token.length >= SHORTEST_SECRET ? text.replaceAll(token, HIDDEN) : text)
    .replace(TOKEN_SHAPE, HIDDEN)
    .replace(/(\/(?:webhooks|interactions)\/\d+\/)[^\s/?"']+/g, `$1${HIDDEN}`)
    .replace(/aW50ZXJhY3Rpb246[\w-]+/g, HIDDEN) // "interaction:" in base64, as their tokens begin.
    .replace(/(:\/\/[^\s:/@]*:)\S*@/g, `$1${HIDDEN}@`)
    .replace(/(password=)[^\s&]+/gi, `$1${HIDDEN}`);
}
