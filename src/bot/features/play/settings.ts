import type { Accounts } from '../../../accounts/accounts.ts';
import { cupOf, type Match, personIn } from '../../../matches/match.ts';
import { SPEEDS } from '../../../matches/options.ts';
import { hostOf, leavePushes, setSpeed } from '../../../matches/play/preferences.ts';
import { whyMayNotLeave } from '../../../matches/play/presence.ts';
import { computerSeats, letsOnlookersIn, setOnlookers } from '../../../matches/play/take-seat.ts';
import { isRated } from '../../../matches/rated.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click } from '../../interactions/request.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import {
  OPEN_MATCH_SETTINGS,
  PUSH_CHOICES,
  type PushChoice,
  SET_ONLOOKERS,
  SET_PUSHES,
  SET_SPEED,
} from './buttons.ts';

function matchSettingsView(words: Words, match: Match, userId: string, pushes: PushChoice): View {
  const { id, options } = match;
  const isHost = !cupOf(match) && hostOf(match)?.userId === userId;
  const look = (isChosen: boolean) => (isChosen ? ({ style: 'green', disabled: true } as const) : {});
  const person = personIn(match, userId);
  const hasSeats = computerSeats(match).length > 0;
  const letsIn = person !== undefined && letsOnlookersIn(match, person);
  const onlookers = isRated(match) ? (letsIn ? 'agreed' : 'rated') : letsIn ? 'in' : 'out';
  return {
    content: lines(
      words(`pushes-now.${pushes}`),
      smallPrint(words('pushes-about')),
      words(`speed-now.${options.speed}`),
      !isHost && !cupOf(match) && smallPrint(words('speed-host-only')),
      hasSeats && words(`onlookers-now.${onlookers}`),
    ),
    components: rows(
      ...PUSH_CHOICES.filter((choice) => choice !== pushes).map((choice) => [
        button(SET_PUSHES.id(id, choice), words(`button-pushes.${choice}`)),
      ]),
      SPEEDS.map(
        (speed) =>
          isHost &&
          button(SET_SPEED.id(id, speed), words(`button-speed.${speed}`), look(speed === options.speed)),
      ),
      [hasSeats && button(SET_ONLOOKERS.id(id, !letsIn), words(`button-onlookers.${letsIn ? 'out' : 'in'}`))],
    ),
  };
}

/** What a player can change during a match: who chooses their pushes, whether onlookers may come in and, for the host, the computers' speed. */
export function matchSettingsFeature(requests: MatchRequests, accounts: Accounts): Feature {
  async function showSettings(click: Click, match: Match | null): Promise<void> {
    if (!match) return;
    const { userId } = click.user;
    const refusal = whyMayNotLeave(match, userId);
    if (refusal) return requests.refuse(click, refusal, match);
    const always = await accounts.alwaysLeavesPushes(userId);
    const pushes = personIn(match, userId)?.leavesPushes ? (always ? 'always' : 'match') : 'own';
    await requests.showOverBoard(click, match, matchSettingsView(click.words, match, userId, pushes));
  }

  return {
    worksAnywhere: true,
    buttons: [
      OPEN_MATCH_SETTINGS.onClick(async (click, id) => showSettings(click, await requests.find(click, id))),
      SET_PUSHES.onClick(async (click, id, choice) => {
        const { userId } = click.user;
        const match = await requests.change(click, id, (current, context) =>
          leavePushes(current, userId, choice !== 'own', context),
        );
        if (!match) return;
        await accounts.setAlwaysLeavesPushes(userId, choice === 'always', id);
        await showSettings(click, match);
      }),
      SET_ONLOOKERS.onClick(async (click, id, areWelcome) =>
        showSettings(
          click,
          await requests.change(click, id, (match) => setOnlookers(match, click.user.userId, areWelcome)),
        ),
      ),
      SET_SPEED.onClick(async (click, id, speed) =>
        showSettings(
          click,
          await requests.change(click, id, (match, context) =>
            setSpeed(match, click.user.userId, speed, context),
          ),
        ),
      ),
    ],
  };
}
