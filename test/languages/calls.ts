import { BUILT_IDS, REGISTERED_IDS } from './built-ids.ts';
import { lacking, messagesOf, nodesIn } from './catalogue.ts';
import { declaration, filesUnder, nodesOfFile } from './source.ts';

const FILES = [...filesUnder('bot'), ...filesUnder('cli')]
  .filter((path) => !['bot/words.ts', 'bot/registration.ts'].includes(path))
  .map((path) => nodesOfFile(path));
const EXPORTED = FILES.flat().flatMap(({ declaration: made }) => made?.declarations ?? made ?? []);

const encloses = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;

/** The labels of the cases that share the body in which a node stands. */
function casesAround(nodes, node) {
  const { cases = [] } = nodes.findLast((outer) => outer.cases && encloses(outer, node)) ?? {};
  const last = cases.findIndex((one) => encloses(one, node));
  const first = cases.findLastIndex((one, i) => i < last && one.consequent.length > 0) + 1;
  return cases.slice(first, last + 1).map(({ test }) => test.value);
}

function idsOf(nodes, node) {
  if (node.type === 'StringLiteral') return [node.value];
  if (node.type === 'ConditionalExpression')
    return [node.consequent, node.alternate].flatMap((branch) => idsOf(nodes, branch));
  if (node.type === 'Identifier') return idsOf(nodes, declaration(nodes, node.name).init);
  if (node.type === 'NullLiteral') return [];
  const shape = node.quasis.map(({ value }) => value.cooked).join('*');
  const fillings = BUILT_IDS[shape] ?? casesAround(nodes, node);
  if (fillings.length === 0) throw new Error(`Say in built-ids.ts what "${shape}" can be`);
  return fillings.map((filling) => [filling].flat().reduce((id, part) => id.replace('*', part), shape));
}

/** The names of the variables that an expression passes. */
function keysOf(nodes, node) {
  const declared = (name) => declaration(nodes, name) ?? declaration(EXPORTED, name);
  switch (node?.type) {
    case 'ObjectExpression':
      return node.properties.flatMap(({ key, argument }) => key?.name ?? keysOf(nodes, argument));
    case 'LogicalExpression':
      return keysOf(nodes, node.right);
    case 'TSAsExpression':
      return keysOf(nodes, node.expression);
    case 'Identifier':
      return keysOf(nodes, declared(node.name)?.init);
    case 'CallExpression': {
      const { init, body = init.body } = declared(node.callee.name);
      const returned = nodesIn(body).filter(({ type }) => type === 'ReturnStatement');
      return [body, ...returned.map(({ argument }) => argument)]
        .filter((value) => value?.type === 'ObjectExpression')
        .flatMap((value) => keysOf(nodes, value));
    }
    default:
      return [];
  }
}

const isWords = (callee) =>
  (callee.name ?? callee.property?.name) === 'words' ||
  callee.argument?.callee?.property?.name === 'publicWords';

/** A local function that hands its `id` on to `words` counts as `words`, with the variables that it adds. */
function callsIn(nodes) {
  const calls = nodes.filter(({ type }) => type === 'CallExpression');
  const passed = (call) => keysOf(nodes, call.arguments[1]);
  return calls
    .filter(({ callee }) => isWords(callee))
    .flatMap((call) => {
      const [first] = call.arguments;
      const wrapper = nodes.findLast(
        ({ init }) => first.name && init?.params?.[0]?.name === first.name && encloses(init, call),
      );
      if (!wrapper) return { ids: idsOf(nodes, first), own: passed(call), added: [] };
      return calls
        .filter(({ callee }) => callee.name === wrapper.id.name)
        .map((outer) => ({
          ids: idsOf(nodes, outer.arguments[0]),
          own: outer.arguments[1]?.type === 'ObjectExpression' ? passed(outer) : [],
          added: passed(call),
        }));
    });
}

const CALLS = [...FILES.flatMap(callsIn), { ids: REGISTERED_IDS, own: [], added: [] }];

/** Where the English catalogue and the code that asks for it disagree. */
export function callProblems(source) {
  const messages = messagesOf(source);
  const asked = new Set(CALLS.flatMap(({ ids }) => ids));
  const used = new Set([...asked].flatMap((id) => [id, ...(messages.get(id)?.includes ?? [])]));
  const variables = CALLS.filter(({ ids }) => ids.every((id) => messages.has(id))).flatMap(
    ({ ids, own, added }) => [
      ...ids.flatMap((id) =>
        lacking(messages.get(id).needs, new Set([...own, ...added])).map(
          (name) => `${id} is not given $${name}`,
        ),
      ),
      ...lacking(own, new Set(ids.flatMap((id) => [...messages.get(id).needs]))).map(
        (name) => `${ids[0]} ignores $${name}`,
      ),
    ],
  );
  return [
    ...lacking(asked, messages).map((id) => `${id} is missing`),
    ...lacking(messages.keys(), used).map((id) => `${id} is unused`),
    ...new Set(variables),
  ];
}
