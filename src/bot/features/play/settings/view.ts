import { cupOf, type Match } from '../../../../matches/match.ts';
import { SPEEDS } from '../../../../matches/options.ts';
import { hostOf } from '../../../../matches/play/preferences.ts';
import { button, lines, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { PUSH_CHOICES, type PushChoice, SET_PUSHES, SET_SPEED } from './buttons.ts';

export function matchSettingsView(words: Words, match: Match, userId: string, pushes: PushChoice): View {
  const { id, options } = match;
  const isHost = !cupOf(match) && hostOf(match)?.userId === userId;
  const look = (isChosen: boolean) => (isChosen ? ({ style: 'green', disabled: true } as const) : {});
  return {
    content: lines(
      words(`pushes-now.${pushes}`),
      smallPrint(words('pushes-about')),
      words(`speed-now.${options.speed}`),
      !isHost && !cupOf(match) && smallPrint(words('speed-host-only')),
    ),
    components: rows(
      ...PUSH_CHOICES.map((choice) => [
        button(SET_PUSHES.id(id, choice), words(`button-pushes.${choice}`), look(choice === pushes)),
      ]),
      SPEEDS.map(
        (speed) =>
          isHost &&
          button(SET_SPEED.id(id, speed), words(`button-speed.${speed}`), look(speed === options.speed)),
      ),
    ),
  };
}
