/** Why a request changed nothing. The bot has words for each. */
export type Refusal =
  | 'no-match'
  | 'unknown-match'
  | 'channel-busy'
  | 'server-full'
  | 'too-many-matches'
  | 'match-over'
  | 'already-started'
  | 'not-started'
  | 'already-joined'
  | 'lobby-full'
  | 'colour-taken'
  | 'not-host'
  | 'not-alone'
  | 'not-playing'
  | 'has-left'
  | 'is-away'
  | 'not-away'
  | 'paused'
  | 'old-board'
  | 'not-your-turn'
  | 'illegal'
  | 'not-a-run'
  | 'run-has-no-seats'
  | 'not-moderator'
  | 'not-paused'
  | 'may-not-end'
  | 'already-asked';

export const isRefusal = <T extends object>(outcome: T | Refusal): outcome is Refusal =>
  typeof outcome === 'string';
