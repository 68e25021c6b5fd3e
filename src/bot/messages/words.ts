import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { LOOKS, type Look } from '../../engine/looks.ts';
import { assetPath } from '../../platform/assets.ts';
import type { TextVariables } from './text-ids.ts';

/** `message` or `message.attribute` in the language files. */
export type TextId = keyof TextVariables;

type Values<Names extends string> = [Names] extends [never]
  ? [values?: object]
  : [values: Record<Names, string | number>];

/** For the id of a text without variables that is built from data, so that the compiler cannot check it. */
export const uncheckedId = (id: string) => id as 'done';

/** Everything that players read, in one language. */
export interface Words {
  <Id extends TextId>(id: Id, ...values: Values<TextVariables[Id]>): string;
  readonly language: string;
  /** Who the white pawn is, in these words and in the pictures beside them. */
  readonly look: Look;
  /** The locale for dates. */
  readonly formats: string;
  readonly lists: Intl.ListFormat;
}

export const DEFAULT_LANGUAGE = 'en';

const languagesByLook = new Map<Look, Map<string, Words>>();

/** By language, all its Fluent text. A language is a folder or one file, named as Discord does: `hu/`, `pt-BR.ftl`. */
export function readLanguageSources(): Map<string, string> {
  const sources = new Map<string, string>();
  for (const path of readdirSync(assetPath('locales'), { recursive: true, encoding: 'utf8' }).sort()) {
    const language = /^([\w-]+)([\\/][\w-]+)?\.ftl$/.exec(path)?.[1];
    if (!language) continue;
    sources.set(
      language,
      `${sources.get(language) ?? ''}${readFileSync(assetPath(`locales/${path}`), 'utf8')}\n`,
    );
  }
  return sources;
}

function languagesFor(look: Look): Map<string, Words> {
  const languages =
    languagesByLook.get(look) ??
    new Map(
      [...readLanguageSources()].map(([language, source]) => [language, parseWords(language, source, look)]),
    );
  languagesByLook.set(look, languages);
  return languages;
}

export function parseWords(language: string, source: string, look: Look = LOOKS[0]): Words {
  // Isolation marks would break Discord's markup. Names are isolated where they are escaped.
  const bundle = new FluentBundle(language, { useIsolating: false, functions: { LOOK: () => look } });
  bundle.addResource(new FluentResource(source));
  const format = (id: string, values?: object): string => {
    const [name = '', attribute] = id.split('.');
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (pattern) return bundle.formatPattern(pattern, values as Record<string, FluentVariable>);
    if (language === DEFAULT_LANGUAGE) throw new Error(`No words for "${id}"`);
    return wordsFor(DEFAULT_LANGUAGE, look)(uncheckedId(id), values);
  };
  const cache = new Map<string, string>();
  const words: typeof format = (id, values) => {
    if (values) return format(id, values);
    const text = cache.get(id) ?? format(id);
    cache.set(id, text);
    return text;
  };
  const named = bundle.getMessage('language')?.attributes.formats;
  const formats = named ? bundle.formatPattern(named) : language;
  return Object.assign(words, { language, look, formats, lists: new Intl.ListFormat(formats) });
}

export const allWords = (): Words[] => [...languagesFor(LOOKS[0]).values()];

/** Undefined when there is no language of that name. */
export const wordsNamed = (language: unknown, look: Look = LOOKS[0]): Words | undefined =>
  languagesFor(look).get(String(language));

/** The words for a Discord locale such as `en-GB`, or English when there are none. */
export function wordsFor(locale: string | null | undefined, look: Look = LOOKS[0]): Words {
  const languages = languagesFor(look);
  const [language = ''] = locale?.split('-') ?? [];
  const words = languages.get(locale ?? '') ?? languages.get(language) ?? languages.get(DEFAULT_LANGUAGE);
  if (!words) throw new Error('The English texts are missing');
  return words;
}

/** "A, B and C". */
export const listOf = ({ lists }: Words, items: readonly string[]): string => lists.format(items);
