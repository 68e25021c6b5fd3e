/** The language files have a sentence for each, in the message `set-problem`. */
export type SetProblemCode =
  | 'too-large'
  | 'not-text'
  | 'not-utf8'
  | 'too-many-lines'
  | 'open-quote'
  | 'error-cell'
  | 'no-front'
  | 'needs-header'
  | 'empty'
  | 'bad-cell'
  | 'zero-for-hole'
  | 'face-length'
  | 'too-many-faces'
  | 'holes-differ'
  | 'unknown-setting'
  | 'given-twice'
  | 'bad-die'
  | 'die-never-pushes'
  | 'bad-goal'
  | 'bad-name'
  | 'name-garbled'
  | 'too-many-strips'
  | 'too-few-strips'
  | 'bad-json'
  | 'json-shape';

/** What the sentences name. `text` and `character` are the author's own, so they are untrusted. */
export interface ProblemDetails {
  readonly line?: number;
  readonly text?: string;
  readonly character?: string;
  readonly count?: number;
  readonly limit?: number;
}

/** Why a text is not a set. */
export class SetProblem extends Error {
  constructor(
    readonly code: SetProblemCode,
    readonly details: ProblemDetails = {},
  ) {
    super(code);
  }
}
