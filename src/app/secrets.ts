/** A bot token: the bot's id, a time and a signature, in base64url. */
export const TOKEN_PATTERN = /(?<![\w-])[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}/g;

const HIDDEN = '[hidden]';
/** A shorter value is not a real token, and hiding it would garble ordinary words. */
const MIN_TOKEN_LENGTH = 8;

/** Hides bot tokens, the tokens of interactions and webhooks, and the passwords in URLs. */
export function withoutSecrets(text: string, token?: string): string {
  return (token && token.length >= MIN_TOKEN_LENGTH ? text.replaceAll(token, HIDDEN) : text)
    .replace(TOKEN_PATTERN, HIDDEN)
    .replace(/(\/(?:webhooks|interactions)\/\d+\/)[^\s/?"']+/g, `$1${HIDDEN}`)
    .replace(/aW50ZXJhY3Rpb246[\w-]+/g, HIDDEN) // Interaction tokens start with "interaction:" in base64.
    .replace(/(:\/\/[^\s:/@]*:)\S*@/g, `$1${HIDDEN}@`)
    .replace(/(password=)[^\s&]+/gi, `$1${HIDDEN}`);
}
