import { writeFileSync } from 'node:fs';
import { exampleSetText } from '../../bot/messages/set-texts.ts';
import { wordsFor } from '../../bot/messages/words.ts';
import { makeSet } from '../../engine/sets/set.ts';
import { withFileErrors } from '../file-errors.ts';
import { readSet } from '../sets/read-set.ts';

export async function runSet(source: string | undefined, { output }: { output?: string }): Promise<void> {
  const text =
    source === undefined ? exampleSetText(wordsFor('en')) : makeSet(await readSet(source, 'short'));
  if (output === undefined) return void process.stdout.write(text);
  // An existing file may hold an author's work.
  await withFileErrors(`Cannot write ${output}`, () => writeFileSync(output, text, { flag: 'wx' }));
  console.error(`Wrote ${output}`);
}
