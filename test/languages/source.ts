import { readdirSync, readFileSync } from 'node:fs';
import { parse } from '@babel/parser';
import { nodesIn } from './catalogue.ts';

const SRC = new URL('../../src/', import.meta.url);

export const nodesOfCode = (code) => nodesIn(parse(code, { sourceType: 'module', plugins: ['typescript'] }));

export const nodesOfFile = (path) => nodesOfCode(readFileSync(new URL(path, SRC), 'utf8'));

export const filesUnder = (folder) =>
  readdirSync(new URL(folder, SRC), { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`);

export const declaration = (nodes, name) => nodes.find(({ id }) => id?.name === name);

/** The strings in a type or constant of the product, which a test cannot import if it is a type or private. */
export function stringsOf(path, name) {
  const strings = nodesIn(declaration(nodesOfFile(path), name)).filter(
    ({ type }) => type === 'StringLiteral',
  );
  if (strings.length === 0) throw new Error(`${path} declares no strings in ${name}`);
  const keys = nodesIn(declaration(nodesOfFile(path), name)).map(({ key }) => key?.value);
  return strings.map(({ value }) => value).filter((value) => !keys.includes(value));
}

/** The strings that a property is typed as, in those object types of a file whose `type` is `kind`, if given. */
export function valuesOf(path, property, kind = undefined) {
  const stringsAt = (members, name) =>
    nodesIn(members.find(({ key }) => key?.name === name)).flatMap(({ literal }) => literal?.value ?? []);
  return nodesOfFile(path)
    .flatMap((node) => (node.type === 'TSInterfaceBody' ? [node.body] : node.members ? [node.members] : []))
    .filter((members) => !kind || stringsAt(members, 'type').includes(kind))
    .flatMap((members) => stringsAt(members, property));
}
