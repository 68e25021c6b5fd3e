// Finds the English texts that no code can ask for. Usage: check-texts.ts [SOURCE_FOLDER] [TEXT_FOLDER]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Visitor as FluentVisitor, type MessageReference, parse } from '@fluent/syntax';
import { Visitor } from 'oxc-parser';
import { parseFolder, report } from './source-files.ts';

const [sourceFolder = 'src', textFolder = 'assets/locales/en'] = process.argv.slice(2);

/** The strings in the code, the ids that other texts include, and one that words.ts reads from the bundle itself. */
const strings = new Set(['language.formats']);
/** What could be put into a template such as `stop-reason.${reason}`, besides those strings and numbers. */
const keys = new Set<string>();
const templates: string[][] = [];

const codeVisitor = new Visitor({
  Literal: ({ value }) => void strings.add(String(value)),
  Property: ({ key }) => void (key.type === 'Identifier' && keys.add(key.name)),
  TemplateLiteral({ quasis }) {
    const parts = quasis.map(({ value }) => value.raw);
    if (/^[\w.-]*[a-z][\w.-]*$/.test(parts.join(''))) templates.push(parts);
  },
});
for (const { path, parsed } of parseFolder(sourceFolder))
  if (!path.endsWith('text-ids.ts')) codeVisitor.visit(parsed.program);

class Includes extends FluentVisitor {
  visitMessageReference({ id, attribute }: MessageReference) {
    strings.add(attribute ? `${id.name}.${attribute.name}` : id.name);
  }
}

const ids: string[] = [];
for (const file of readdirSync(textFolder)) {
  const resource = parse(readFileSync(join(textFolder, file), 'utf8'), {});
  new Includes().visit(resource);
  for (const entry of resource.body) {
    if (entry.type !== 'Message') continue;
    if (entry.value) ids.push(entry.id.name);
    ids.push(...entry.attributes.map(({ id }) => `${entry.id.name}.${id.name}`));
  }
}

const canFill = (part: string): boolean => /^\d+$/.test(part) || keys.has(part) || canBeBuilt(part);

/** Whether `text` is these parts of a template, with something that can fill each gap between them. */
function fits(text: string, [first = '', ...others]: readonly string[]): boolean {
  if (!text.startsWith(first)) return false;
  const rest = text.slice(first.length);
  if (others.length === 0) return rest === '';
  for (let end = 0; end <= rest.length; end++)
    if (fits(rest.slice(end), others) && canFill(rest.slice(0, end))) return true;
  return false;
}

const canBeBuilt = (id: string): boolean => strings.has(id) || templates.some((parts) => fits(id, parts));

report(ids.filter((id) => !canBeBuilt(id)).map((id) => `The text ${id} is unused`));
