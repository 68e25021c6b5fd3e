import { parse } from '@fluent/syntax';
import { readLanguageSources } from '../../src/bot/messages/words.ts';

const SOURCES = readLanguageSources();
export const LANGUAGES = [...SOURCES.keys()];
export const sourceOf = (language) => SOURCES.get(language);

/** A catalogue with one replacement, for showing that a check can fail. */
export function editedSource(language, from, to) {
  const source = sourceOf(language).replace(from, to);
  if (source === sourceOf(language)) throw new Error(`${language} has no ${from}`);
  return source;
}

/** Every node of a syntax tree. */
function nodesIn(node, found = []) {
  if (typeof node?.type === 'string') found.push(node);
  if (node && typeof node === 'object') for (const child of Object.values(node)) nodesIn(child, found);
  return found;
}

const patternsOf = (source) =>
  parse(source, { withSpans: false })
    .body.filter(({ type }) => type === 'Message')
    .flatMap(({ id, value, attributes }) => [
      ...(value ? [[id.name, value]] : []),
      ...attributes.map((attribute) => [`${id.name}.${attribute.id.name}`, attribute.value]),
    ]);

const idOf = ({ id, attribute }) => (attribute ? `${id.name}.${attribute.name}` : id.name);

/** By id: the variables that a text needs, those that it shows, and the messages that it includes. */
export function messagesOf(source) {
  const patterns = new Map(patternsOf(source));
  const reach = (id) =>
    nodesIn(patterns.get(id)).flatMap((node) =>
      node.type === 'MessageReference' ? [node, ...reach(idOf(node))] : node,
    );
  const summary = (nodes) => {
    const selectors = nodes.flatMap(({ selector }) => nodesIn(selector));
    const variables = nodes.filter(({ type }) => type === 'VariableReference');
    return {
      needs: new Set(variables.map(idOf)),
      shows: new Set(variables.filter((node) => !selectors.includes(node)).map(idOf)),
      includes: nodes.filter(({ type }) => type === 'MessageReference').map(idOf),
    };
  };
  return new Map([...patterns.keys()].map((id) => [id, summary(reach(id))]));
}

/** The bot's own parser silently skips what it cannot read, so this uses the strict one. */
export function syntaxProblems(source) {
  const ids = patternsOf(source).map(([id]) => id);
  const junk = parse(source, {}).body.filter(({ type }) => type === 'Junk');
  return [
    ...junk.map(({ content }) => `cannot read: ${content.split('\n')[0]}`),
    ...ids.filter((id, i) => ids.indexOf(id) < i).map((id) => `${id} is there twice`),
    ...[...messagesOf(source)].flatMap(([id, { includes }]) =>
      includes.filter((other) => !ids.includes(other)).map((other) => `${id} includes the unknown ${other}`),
    ),
  ];
}

const missingFrom = (wanted, had) => [...wanted].filter((item) => !had.has(item));

/** A translation need not choose by a variable where its grammar makes no difference. */
export function translationProblems(source) {
  const [english, translated] = [messagesOf(sourceOf('en')), messagesOf(source)];
  return [
    ...missingFrom(english.keys(), translated).map((id) => `${id} is missing`),
    ...missingFrom(translated.keys(), english).map((id) => `${id} is unused`),
    ...[...translated]
      .filter(([id]) => english.has(id))
      .flatMap(([id, { needs, shows }]) => [
        ...missingFrom(needs, english.get(id).needs).map((name) => `${id} has the unknown $${name}`),
        ...missingFrom(english.get(id).shows, shows).map((name) => `${id} leaves out $${name}`),
      ]),
  ];
}

/** The source of text-ids.ts, by which the compiler checks each text's id and variables. */
export function textIdsSource() {
  const entries = [...messagesOf(sourceOf('en'))].map(([id, { needs }]) => {
    const variables = [...needs].map((name) => `'${name}'`).join(' | ');
    return `  '${id}': ${variables || 'never'};`;
  });
  return [
    '// Generated from assets/locales/en by `npm run texts`. Do not edit.',
    '',
    '/** The id of each text, and the names of its variables. */',
    'export interface TextVariables {',
    ...entries,
    '}',
    '',
  ].join('\n');
}
