async function request(path, init) {
  const response = await fetch(path, init).catch(() => {
    throw new Error('The sandbox is not running.');
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

export const fetchChat = (view) => request(`/api/chat?${new URLSearchParams(view)}`);

export const post = (action, body) =>
  request(`/api/${action}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

/** Follows the server's changes. A hidden tab lets go, since a browser allows only six connections to a host. */
export function watch({ onChange, onLost }) {
  let source;
  const follow = () => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource('/api/events');
    source.onmessage = onChange;
    source.onerror = onLost;
  };
  document.addEventListener('visibilitychange', follow);
  follow();
}
