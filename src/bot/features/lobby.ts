import { COLOURS } from '../../engine/colours.ts';
import { join, leaveLobby, start } from '../../matches/lobby.ts';
import { parseChoice } from '../custom-id.ts';
import { type ButtonHandler, type Feature, required } from '../feature.ts';
import { clickOnMatch } from './match-click.ts';

const starting =
  (everySeat: boolean): ButtonHandler =>
  (context, [id]) =>
    clickOnMatch(context, id, (match, moment) => start(match, context.visitor.userId, everySeat, moment));

export const lobby: Feature = {
  buttons: {
    join: (context, [id]) =>
      clickOnMatch(context, id, (match, moment) => join(match, context.visitor, null, moment)),
    colour(context, [id, name]) {
      const colour = required(parseChoice(COLOURS, name));
      return clickOnMatch(context, id, (match, moment) => join(match, context.visitor, colour, moment));
    },
    leave: (context, [id]) =>
      clickOnMatch(context, id, (match, moment) => leaveLobby(match, context.visitor.userId, moment)),
    start: starting(false),
    solo: starting(true),
  },
};
