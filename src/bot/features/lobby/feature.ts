import { COLOURS } from '../../../engine/colours.ts';
import { LEVELS } from '../../../matches/options.ts';
import { join, leaveLobby, setLevel, start } from '../../../matches/play/lobby.ts';
import { parseChoice } from '../../interactions/buttons.ts';
import { type ButtonHandler, type Feature, required } from '../../interactions/feature.ts';
import { clickOnMatch } from '../shared/match-requests.ts';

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
    level(context, [id]) {
      const [seat, name] = context.values[0]?.split(' ') ?? [];
      const colour = seat === 'all' ? null : required(parseChoice(COLOURS, seat));
      const level = required(parseChoice(LEVELS, name));
      return clickOnMatch(context, id, (match, moment) =>
        setLevel(match, context.visitor.userId, colour, level, moment),
      );
    },
    start: starting(false),
    solo: starting(true),
  },
};
