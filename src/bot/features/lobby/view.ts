import { COLOURS } from '../../../engine/colours.ts';
import type { Match } from '../../../matches/match.ts';
import { mayPlayEverySeat } from '../../../matches/play/seats.ts';
import { aimLine } from '../../messages/house-rules.ts';
import { colourName, EMBLEMS } from '../../messages/names.ts';
import { stopReasonText } from '../../messages/stop-reason.ts';
import { button, lines, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_ALERTS, OPEN_RULES, OPEN_TUTORIAL } from '../../screens.ts';
import { JOIN, LEAVE_LOBBY, PLAY_EVERY_SEAT, SET_FORMAT, START, TAKE_COLOUR } from './buttons.ts';
import { hostMenu } from './host-menu.ts';
import { durationText, othersStartLine, seatLine, setupLines, titleLine } from './text.ts';

export function lobbyView(match: Match, words: Words): View {
  const { id, options, people, timer } = match;
  const title = titleLine(words, match);
  if (!timer) return { content: lines(title, words('lobby-closed', { why: stopReasonText(words, match) })) };

  const otherFormat = options.format === 'sprint' ? 'classic' : 'sprint';
  const content = lines(
    title,
    aimLine(words, options),
    smallPrint(
      words('lobby-durations', {
        classic: durationText(words, match, 'classic'),
        sprint: durationText(words, match, 'sprint'),
      }),
    ),
    ...people.map((person, i) => seatLine(words, person, i === 0 ? 'lobby-host' : null)),
    setupLines(words, match),
    smallPrint(words('lobby-expires', { when: relativeTime(timer.at) })),
    othersStartLine(words, match),
  );
  const components = rows(
    [
      // It stays enabled in a full lobby, where it offers a second table.
      button(JOIN.id(id), words('button-join'), { style: 'blue' }),
      button(LEAVE_LOBBY.id(id), words('button-leave')),
      button(START.id(id), words('button-start'), { style: 'green' }),
    ],
    COLOURS.map((colour) =>
      button(TAKE_COLOUR.id(id, colour), colourName(words, colour), {
        emoji: EMBLEMS[colour],
        disabled: people.some((person) => person.colour === colour),
      }),
    ),
    [hostMenu(match, words)],
    [
      button(SET_FORMAT.id(id, otherFormat), words(`button-format.${otherFormat}`)),
      mayPlayEverySeat(match) && button(PLAY_EVERY_SEAT.id(id), words('button-every-seat')),
      button(OPEN_TUTORIAL.id(), words('button-learn')),
      button(OPEN_RULES.id(), words('button-rules')),
      !mayPlayEverySeat(match) && button(OPEN_ALERTS.id(), words('button-lobby-alerts'), { emoji: '🔔' }),
    ],
  );
  return { content, components };
}
