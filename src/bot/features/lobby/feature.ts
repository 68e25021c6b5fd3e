import { COLOURS } from '../../../engine/colours.ts';
import { LEVELS } from '../../../matches/options.ts';
import { join, leaveLobby, setLevel, start } from '../../../matches/play/lobby.ts';
import { parseChoice } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { MatchRequests } from '../shared/match-requests.ts';
import { JOIN, LEAVE_LOBBY, PLAY_EVERY_SEAT, SET_LEVEL, START, TAKE_COLOUR } from './buttons.ts';

export const lobbyFeature = (requests: MatchRequests): Feature => ({
  buttons: [
    JOIN.onClick((click, id) =>
      requests.changeByClick(click, id, (match, context) => join(match, click.user, null, context)),
    ),
    TAKE_COLOUR.onClick((click, id, colour) =>
      requests.changeByClick(click, id, (match, context) => join(match, click.user, colour, context)),
    ),
    LEAVE_LOBBY.onClick((click, id) =>
      requests.changeByClick(click, id, (match, context) => leaveLobby(match, click.user.userId, context)),
    ),
    SET_LEVEL.onClick((click, id) => {
      const [seat, levelName] = click.values[0]?.split(' ') ?? [];
      const colour = seat === 'all' ? null : parseChoice(COLOURS, seat);
      const level = parseChoice(LEVELS, levelName);
      return requests.changeByClick(click, id, (match, context) =>
        setLevel(match, click.user.userId, colour, level, context),
      );
    }),
    START.onClick((click, id) =>
      requests.changeByClick(click, id, (match, context) => start(match, click.user.userId, false, context)),
    ),
    PLAY_EVERY_SEAT.onClick((click, id) =>
      requests.changeByClick(click, id, (match, context) => start(match, click.user.userId, true, context)),
    ),
  ],
});
