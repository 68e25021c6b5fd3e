import { DIE_NAMES, LENGTHS, STRIP_SET_NAMES } from '../../../engine/setup.ts';
import { LEADERBOARDS, SCOPES } from '../../../records/leaderboards.ts';
import { PERIODS } from '../../../records/periods.ts';
import { count, oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

/** A click on the channel's message opens a private copy, whose pages then turn in place. */
export const AUDIENCES = ['channel', 'private'] as const;

export const LEADERBOARD_PAGE = defineButton(
  'leaders',
  oneOf(AUDIENCES),
  count,
  oneOf(LEADERBOARDS),
  oneOf(PERIODS),
  oneOf(SCOPES),
  oneOf(LENGTHS),
  oneOf(DIE_NAMES),
  oneOf(STRIP_SET_NAMES),
);
