import { say } from './language/texts.js';

/** @import { Interaction } from '../model.ts' */
/** @import { ActionBodies } from '../web/actions.ts' */
/** @import { ChatQuery, ChatView } from '../web/chat-view.ts' */

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
async function request(path, init) {
  const response = await fetch(path, init).catch(() => {
    throw new Error(say('notRunning'));
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

/**
 * @param {ChatQuery} view
 * @returns {Promise<ChatView>}
 */
export const fetchChat = (view) => request(`/api/chat?${new URLSearchParams(view)}`);

/**
 * @template {keyof ActionBodies} Action
 * @param {Action} action
 * @param {ActionBodies[Action]} body
 * @returns {Promise<{ channelId?: string, foundCup?: boolean, foundRun?: boolean } & Pick<Interaction, 'modal' | 'choices'>>}
 */
export const post = (action, body) =>
  request(`/api/${action}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

/**
 * Listens for the server's changes. A hidden tab disconnects, as a browser allows only six connections to a host.
 * @param {{ onChange: () => void, onLost: () => void }} listeners
 */
export function watchChanges({ onChange, onLost }) {
  /** @type {EventSource | undefined} */
  let source;
  const connect = () => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource('/api/events');
    source.onmessage = onChange;
    source.onerror = onLost;
  };
  document.addEventListener('visibilitychange', connect);
  connect();
}
