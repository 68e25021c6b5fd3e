import type { Accounts } from '../../../../accounts/accounts.ts';
import { ALERT_OF_LOBBY, PERSON_QUIET } from '../../../../matches/invitations/lobby-alerts.ts';
import { HOUR } from '../../../../platform/clock.ts';
import type { Jobs } from '../../../../platform/jobs/jobs.ts';
import type { Feature } from '../../../interactions/feature.ts';
import type { Click } from '../../../interactions/request.ts';
import { button, lines, rows, smallPrint } from '../../../messages/view.ts';
import { showInPrivate } from '../../../requests/in-private.ts';
import { OPEN_ALERTS, OPEN_ME } from '../../../screens.ts';
import { SET_ALERTS } from './buttons.ts';
import { type AlertNeeds, alertJob } from './job.ts';

interface Needs extends AlertNeeds {
  readonly jobs: Pick<Jobs, 'handle'>;
  readonly accounts: Pick<Accounts, 'wantsPings'>;
}

/** Lets members choose to hear of this server's open lobbies. */
export function alertsFeature(needs: Needs): Feature {
  const { jobs, accounts, lobbyAlerts } = needs;
  jobs.handle(ALERT_OF_LOBBY, alertJob(needs));

  async function show(click: Click): Promise<void> {
    const { place, user, words } = click;
    const isOn = await lobbyAlerts.isOn(place.serverId, user.userId);
    const content = lines(
      words(isOn ? 'alerts.on' : 'alerts.off'),
      !(await accounts.wantsPings(user.userId)) && words('alerts.pings-off'),
      smallPrint(words('alerts-limit', { hours: PERSON_QUIET / HOUR })),
    );
    const toggle = isOn
      ? button(SET_ALERTS.id(false), words('button-set-alerts.off'))
      : button(SET_ALERTS.id(true), words('button-set-alerts.on'), { style: 'blue' });
    await showInPrivate(click, {
      content,
      components: rows([toggle, button(OPEN_ME.id(), words('button-alerts-me'))]),
    });
  }

  return {
    buttons: [
      OPEN_ALERTS.onClick(show),
      SET_ALERTS.onClick(async (click, on) => {
        await lobbyAlerts.set(click.place.serverId, click.user.userId, on);
        await show(click);
      }),
    ],
  };
}
