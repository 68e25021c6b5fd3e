import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { assetPath } from '../assets.ts';

/** Everything that players read, in one language. An id is `message` or `message.attribute`. */
export interface Words {
  (id: string, values?: Record<string, string | number>): string;
  readonly language: string;
  /** The locale for dates and lists. */
  readonly formats: string;
}

export const DEFAULT_LANGUAGE = 'en';

let catalogue: Map<string, Words> | undefined;

function loadCatalogue(): Map<string, Words> {
  const bundles = new Map<string, FluentBundle>();
  for (const file of readdirSync(assetPath('locales')).filter((name) => name.endsWith('.ftl'))) {
    const [language = ''] = file.split('.');
    // Isolation marks would break Discord's markup. Names are isolated where they are escaped.
    const bundle = bundles.get(language) ?? new FluentBundle(language, { useIsolating: false });
    bundle.addResource(new FluentResource(readFileSync(assetPath(`locales/${file}`), 'utf8')));
    bundles.set(language, bundle);
  }
  return new Map([...bundles].map(([language, bundle]) => [language, wordsOf(language, bundle)]));
}

function wordsOf(language: string, bundle: FluentBundle): Words {
  const words = (id: string, values?: Record<string, string | number>) => {
    const [name = '', attribute] = id.split('.');
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (pattern) return bundle.formatPattern(pattern, values);
    if (language === DEFAULT_LANGUAGE) throw new Error(`No words for "${id}"`);
    return wordsFor(DEFAULT_LANGUAGE)(id, values);
  };
  return Object.assign(words, { language, formats: words('language.formats') });
}

export function allWords(): Words[] {
  catalogue ??= loadCatalogue();
  return [...catalogue.values()];
}

/** Undefined when no file has that name. */
export const wordsNamed = (language: unknown): Words | undefined =>
  allWords().find((words) => words.language === language);

/** The words for a Discord locale such as `en-GB`, or English when there are none. */
export function wordsFor(locale: string | null | undefined): Words {
  catalogue ??= loadCatalogue();
  const [language = ''] = locale?.split('-') ?? [];
  const words = catalogue.get(locale ?? '') ?? catalogue.get(language) ?? catalogue.get(DEFAULT_LANGUAGE);
  if (!words) throw new Error('The English catalogue is missing');
  return words;
}

/** "A, B and C". */
export const listOf = ({ formats }: Words, items: readonly string[]): string =>
  new Intl.ListFormat(formats).format(items);
