import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';

type Rule = (typeof rulesExtended)[string];
type Parser = ReturnType<typeof SimpleMarkdown.parserFor>;
export type SyntaxNode = ReturnType<Parser>[number];

/** A line that starts a list, and the lines after it that are indented items or items of the same kind. */
const LIST =
  /^( *)[-*] +\S.*\n?(?:(?: *[-*]|\1 +\d{1,9}\.) +\S.*\n?)*|^( *)\d{1,9}\. +\S.*\n?(?:(?: *\d{1,9}\.|\2 +[-*]) +\S.*\n?)*/;

/** `state.block` is the whole text of the message, quote or list item that is being parsed. */
const atLineStart =
  (pattern: RegExp): Rule['match'] =>
  (source, { block }) => {
    const match = pattern.exec(source);
    return match && `\n${block}`.endsWith(`\n${source}`) ? match : null;
  };

const asBlock =
  (parse: Parser): Parser =>
  (block, state) =>
    parse(block, { ...state, block });

const list: Rule = {
  order: SimpleMarkdown.defaultRules.list.order,
  match: atLineStart(LIST),
  parse([text = '', bulletIndent, numberIndent], parse, state) {
    const items = text.trimEnd().split(new RegExp(`\\n(?!${bulletIndent ?? numberIndent} )`));
    return {
      start: /^ *(\d+)/.exec(text)?.[1],
      items: items.map((item) => asBlock(parse)(item.replace(/^ *\S+ +/, ''), state)),
    };
  },
};

const withMatch = (name: string, match: Rule['match']) => ({ ...rulesExtended[name], match }) as Rule;

function webLinksOnly(name: string, urlGroup: number): Rule {
  const rule = rulesExtended[name] as Rule;
  return withMatch(name, (...args) => {
    const match = rule.match(...args);
    return /^https?:\/\//.test(match?.[urlGroup] ?? '') ? match : null;
  });
}

const quote = rulesExtended.blockQuote as Rule;

// The page shows emoji as plain text, and has no guild pages to link to.
const { twemoji, guildNavigation, ...libraryRules } = rulesExtended;

const parser = SimpleMarkdown.parserFor({
  ...libraryRules,
  // The library has no lists.
  list,
  blockQuote: { ...quote, parse: (capture, parse, state) => quote.parse(capture, asBlock(parse), state) },
  // Its own patterns miss a heading or subtext on the line after a quote.
  heading: withMatch('heading', atLineStart(/^(#{1,3}) +(\S.*)\n?/)),
  subtext: withMatch('subtext', atLineStart(/^-# +(\S.*)\n?/)),
  // It makes a link of any scheme, even `javascript:`.
  link: webLinksOnly('link', 2),
  autolink: webLinksOnly('autolink', 1),
  // Its own pattern lacks the styles s and S, and accepts times that a Date cannot hold.
  timestamp: withMatch('timestamp', (source) => /^<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/.exec(source)),
});

/** Parses Discord's markdown into the syntax tree of discord-markdown-parser. */
export const parseSyntax = (text: string) =>
  parser(text, { inline: true, block: SimpleMarkdown.preprocess(text) });
