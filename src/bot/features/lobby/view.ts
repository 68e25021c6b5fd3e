import { type APISelectMenuOption, type APIStringSelectComponent, ComponentType } from 'discord.js';
import { COLOURS } from '../../../engine/colours.ts';
import type { Match } from '../../../matches/match.ts';
import { LEVELS } from '../../../matches/options.ts';
import { rivalOf } from '../../../matches/play/computer-seats.ts';
import { mayHaveClock } from '../../../matches/play/host.ts';
import { computerColours, mayPlayEverySeat } from '../../../matches/play/seats.ts';
import { clockRule } from '../../messages/game/clock-words.ts';
import { aimLine } from '../../messages/house-rules.ts';
import { colourName, EMBLEMS, rivalName, shownNames } from '../../messages/names.ts';
import { stopReasonText } from '../../messages/stop-reason.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { rankedButton } from '../../requests/ranked-lead.ts';
import { OPEN_ALERTS, OPEN_RANKED } from '../../screens.ts';
import {
  HOST_MENU,
  JOIN,
  LEAVE_LOBBY,
  LOBBY_RULES,
  PLAY_EVERY_SEAT,
  SET_FORMAT,
  START,
  TAKE_COLOUR,
} from './buttons.ts';
import { durationText, seatLine, setupLines, titleLine } from './text.ts';

export function lobbyView(match: Match, words: Words): View {
  const { id, options, people, timer } = match;
  const title = titleLine(words, match);
  if (!timer) {
    return {
      content: lines(title, words('lobby-closed', { why: stopReasonText(words, match) })),
      components: rows([match.stopReason === 'idle' && rankedButton(words)]),
    };
  }

  const otherFormat = options.format === 'sprint' ? 'classic' : 'sprint';
  const content = lines(
    title,
    aimLine(words, options),
    !match.isUntimed &&
      smallPrint(
        words('lobby-durations', {
          classic: durationText(words, match, 'classic'),
          sprint: durationText(words, match, 'sprint'),
        }),
      ),
    ...people.map((person, i) => seatLine(words, person, i === 0 ? 'lobby-host' : null)),
    setupLines(words, match),
  );
  // Everybody sees the same buttons, so the one that stands out is what the lobby waits for.
  const hasCompany = people.length > 1;
  const components = rows(
    [
      // It stays enabled in a full lobby, where it offers a second table.
      button(JOIN.id(id), words('button-join'), { style: hasCompany ? 'grey' : 'blue' }),
      button(LEAVE_LOBBY.id(id), words('button-leave')),
      button(START.id(id), words('button-start'), { style: hasCompany ? 'green' : 'grey' }),
    ],
    COLOURS.filter((colour) => people.every((person) => person.colour !== colour)).map((colour) =>
      button(TAKE_COLOUR.id(id, colour), colourName(words, colour), { emoji: EMBLEMS[colour] }),
    ),
    [hostMenu(match, words)],
    [
      button(SET_FORMAT.id(id, otherFormat), words(`button-format.${otherFormat}`)),
      mayPlayEverySeat(match) && button(PLAY_EVERY_SEAT.id(id), words('button-every-seat')),
      button(LOBBY_RULES.id(id), words('button-rules')),
      !mayPlayEverySeat(match) &&
        !match.isUntimed &&
        button(OPEN_ALERTS.id(), words('button-lobby-alerts'), { emoji: '🔔' }),
    ],
    [!hasCompany && button(OPEN_RANKED.id(), words('button-ranked.lonely'))],
  );
  return { content, components };
}

/** One menu for the clock, levels and removals, since a phone has no room for two. */
function hostMenu(match: Match, words: Words): APIStringSelectComponent {
  const [removals, levels] = [removalOptions(match, words), levelOptions(match, words)];
  const offers = removals.length === 0 ? 'levels' : levels.length === 0 ? 'removals' : 'both';
  return {
    type: ComponentType.StringSelect,
    custom_id: HOST_MENU.id(match.id),
    placeholder: words(mayHaveClock(match) ? `lobby-clock-menu.${offers}` : `lobby-menu.${offers}`),
    options: [...(mayHaveClock(match) ? [clockOption(match, words)] : []), ...levels, ...removals],
  };
}

const clockOption = ({ options }: Match, words: Words): APISelectMenuOption => ({
  value: options.clock ? 'clock off' : 'clock on',
  label: words(options.clock ? 'lobby-clock.off' : 'lobby-clock.on'),
  ...(!options.clock && { description: clockRule(words, options, 'brief') }),
  emoji: { name: '⏱️' },
});

const removalOptions = ({ people }: Match, words: Words): APISelectMenuOption[] =>
  people.slice(1).map(({ userId, name, colour }) => ({
    value: `remove ${userId}`,
    label: words('lobby-remove', { name: shownNames([name])[0] || colourName(words, colour) }),
    description: words('lobby-remove.description'),
    emoji: { name: EMBLEMS[colour] },
  }));

function levelOptions(match: Match, words: Words): APISelectMenuOption[] {
  const colours = computerColours(match);
  if (colours.length === 0) return [];
  const forAll = LEVELS.map((level) => ({
    value: `all ${level}`,
    label: words('lobby-level-all', { level: words(`level.${level}`) }),
  }));
  const forOne = (colours.length > 1 ? colours : []).flatMap((colour) =>
    LEVELS.map((level) => ({
      value: `${colour} ${level}`,
      label: words('lobby-level-one', {
        name: rivalName(words, rivalOf(match.options, colour)),
        level: words(`level.${level}`),
      }),
      emoji: { name: EMBLEMS[colour] },
    })),
  );
  return [...forAll, ...forOne];
}
