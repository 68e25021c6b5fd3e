import { createHash } from 'node:crypto';

/** What is kept of a user's id where they must still be recognised after they are forgotten. */
export const digestOf = (userId: string): string =>
  createHash('sha256').update(`forgotten ${userId}`).digest('hex');
