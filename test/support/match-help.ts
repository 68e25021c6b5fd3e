import { matchSituation } from '../../src/bot/features/play/help.ts';
import { describePages } from '../../src/bot/messages/game/describe.ts';
import { MATCH_SCREEN } from '../../src/bot/requests/game-screen.ts';

export const helpView = (match, words, reader) =>
  MATCH_SCREEN.helpView(words, match.id, matchSituation(match, words, reader));

export const descriptionOf = (match, words, reader) =>
  describePages(words, matchSituation(match, words, reader));
