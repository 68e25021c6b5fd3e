import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { assetPath } from '../../assets.ts';

/** Everything that players read, in one language. An id is `message` or `message.attribute`. */
export interface Words {
  (id: string, values?: Record<string, string | number>): string;
  readonly language: string;
  /** The locale for dates. */
  readonly formats: string;
  readonly lists: Intl.ListFormat;
}

export const DEFAULT_LANGUAGE = 'en';

let catalogue: Map<string, Words> | undefined;

/** Each file of assets/locales is a language, named as Discord does: `hu.ftl`, `pt-BR.ftl`. */
function loadCatalogue(): Map<string, Words> {
  const languages = readdirSync(assetPath('locales')).flatMap(
    (file) => /^([\w-]+)\.ftl$/.exec(file)?.[1] ?? [],
  );
  const read = (language: string) => readFileSync(assetPath(`locales/${language}.ftl`), 'utf8');
  return new Map(languages.sort().map((language) => [language, parseWords(language, read(language))]));
}

export function parseWords(language: string, source: string): Words {
  // Isolation marks would break Discord's markup. Names are isolated where they are escaped.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const format = (id: string, values?: Record<string, string | number>) => {
    const [name = '', attribute] = id.split('.');
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (pattern) return bundle.formatPattern(pattern, values);
    if (language === DEFAULT_LANGUAGE) throw new Error(`No words for "${id}"`);
    return wordsFor(DEFAULT_LANGUAGE)(id, values);
  };
  const fixed = new Map<string, string>();
  const words: typeof format = (id, values) => {
    if (values) return format(id, values);
    const text = fixed.get(id) ?? format(id);
    fixed.set(id, text);
    return text;
  };
  const named = bundle.getMessage('language')?.attributes.formats;
  const formats = named ? bundle.formatPattern(named) : language;
  return Object.assign(words, { language, formats, lists: new Intl.ListFormat(formats) });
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
export const listOf = ({ lists }: Words, items: readonly string[]): string => lists.format(items);
