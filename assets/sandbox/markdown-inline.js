const styled = (tag, attributes) => (match) => ({
  type: 'element',
  tag,
  attributes,
  children: parseInline(match[1]),
});

const link = (url, children) => ({ type: 'link', url, children });

/** Tried in order at each position. No two alternatives in a loop overlap, which keeps matching quick. */
const RULES = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/(``?)(?!`)([\s\S]*?[^`])\1(?!`)/y, ([, , code]) => ({ type: 'element', tag: 'code', children: [code] })],
  [/<@!?(\d+)>/y, ([, id]) => ({ type: 'user', id })],
  [/<@&(\d+)>/y, ([, id]) => ({ type: 'role', id })],
  [/<#(\d+)>/y, ([, id]) => ({ type: 'channel', id })],
  [/<\/([-_'\p{L}\p{N} ]+):\d+>/uy, ([, name]) => ({ type: 'command', name })],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, seconds, style = 'f']) => ({ type: 'time', seconds, style })],
  [/<a?(:\w+:)\d+>/y, ([, name]) => name],
  [
    /@(?:everyone|here)/y,
    ([name]) => ({ type: 'element', tag: 'span', attributes: { class: 'mention' }, children: [name] }),
  ],
  [
    /\[((?:\\.|[^\\[\]\n])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    ([, text, url]) => link(url, parseInline(text)),
  ],
  [/<(https?:\/\/[^\s<>]+)>/y, ([, url]) => link(url)],
  [/https?:\/\/[^\s<]*[^\s<.,:;!?"')\]]/y, ([url]) => link(url)],
  [/\*\*((?:\\[\s\S]|[^\\])+?)\*\*(?!\*)/y, styled('strong')],
  [/__((?:\\[\s\S]|[^\\])+?)__(?!_)/y, styled('u')],
  [/\*(?!\s)((?:\*\*|\\[\s\S]|[^\\*])+?)(?<!\s)\*(?!\*)/y, styled('em')],
  [/\b_((?:__|\\[\s\S]|[^\\_])+?)_\b/y, styled('em')],
  [/~~((?:\\[\s\S]|[^\\])+?)~~/y, styled('s')],
  [/\|\|((?:\\[\s\S]|[^\\])+?)\|\|/y, styled('span', { class: 'spoiler', tabindex: 0 })],
];

function nextToken(text, at) {
  for (const [pattern, build] of RULES) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return { length: match[0].length, token: build(match) };
  }
  return { length: 1, token: text[at] };
}

export function parseInline(text) {
  const tokens = [];
  for (let at = 0; at < text.length; ) {
    const { length, token } = nextToken(text, at);
    at += length;
    const joins = typeof token === 'string' && typeof tokens.at(-1) === 'string';
    tokens.push(joins ? tokens.pop() + token : token);
  }
  return tokens;
}
