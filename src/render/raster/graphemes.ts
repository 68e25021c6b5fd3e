let segmenter: Intl.Segmenter | undefined;

/** Splits text into what readers see as single characters, such as a letter with its marks, or a flag. */
export function graphemesOf(words: string): string[] {
  segmenter ??= new Intl.Segmenter('en');
  return Array.from(segmenter.segment(words), ({ segment }) => segment);
}
