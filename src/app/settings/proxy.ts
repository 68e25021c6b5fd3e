import type { ProxySetup } from '../../bot/discord/proxy/proxy.ts';
import type { Settings } from './schema.ts';

/** Anything after the port, or a stray %, is most likely part of a password that was not percent-encoded. */
const ADDRESS = /^https?:\/\/([^\s/?#%]|%[\da-f]{2})+\/?$/i;

/** Null if the value is not the address of an HTTP proxy. As in curl, http:// may be left out. */
export function proxyUrl(value: string): URL | null {
  const address = value.includes('://') ? value : `http://${value}`;
  return ADDRESS.test(address) && URL.canParse(address) ? new URL(address) : null;
}

export function proxyOf({ HTTPS_PROXY, NO_PROXY = '' }: Settings): ProxySetup | null {
  const url = HTTPS_PROXY && proxyUrl(HTTPS_PROXY);
  return url ? { url, noProxy: NO_PROXY } : null;
}
