import { SECOND } from '../../../platform/clock.ts';
import { uncheckedId, type Words } from '../words.ts';

export const voteTimeText = (words: Words, voteMs: number): string =>
  words(uncheckedId(`option-vote.choice-${voteMs / SECOND}`));
