import type { Bot } from '../../bot.ts';
import type { Command } from '../../interactions/commands.ts';
import type { Feature } from '../../interactions/feature.ts';
import { ROOT_COMMAND } from '../../interactions/registration.ts';
import type { Setting, UserRequest } from '../../interactions/request.ts';
import type { HostLinks } from '../../messages/host-links.ts';
import { button, lines, linkButton, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import {
  OPEN_GUIDE,
  OPEN_ME,
  OPEN_PRIVACY,
  OPEN_RULES,
  OPEN_SOLO,
  OPEN_TODAY,
  OPEN_TUTORIAL,
  QUICK_LOBBY,
} from '../../screens.ts';

interface Guide extends HostLinks {
  readonly commandId: string | null;
  readonly isManager: boolean;
  readonly setting: Setting;
}

const LISTED = ['learn', 'new', 'solo', 'daily', 'run', 'cup', 'me', 'leaderboard'] as const;
const LISTED_ANYWHERE = ['learn', 'solo', 'daily', 'me'] as const;

function guideView(words: Words, { commandId, isManager, setting, privacyUrl }: Guide): View {
  // A mention shows the name under which the command is registered, which is the English one.
  const command = (name: Command['name']) =>
    commandId && words(`command-${name}`) === name
      ? `</${ROOT_COMMAND} ${name}:${commandId}>`
      : `\`/${ROOT_COMMAND} ${words(`command-${name}`)}\``;
  const isOnServer = setting === 'server';
  const listed = [...(isOnServer ? LISTED : LISTED_ANYWHERE), ...(isManager ? (['settings'] as const) : [])];
  return {
    content: lines(
      `### ${words('game-title')}`,
      words('guide-intro'),
      ...listed.map((name) => `${command(name)} ${words(`guide-command.${name}`)}`),
      smallPrint(
        isOnServer
          ? words('guide-in-match', { board: command('board'), leave: command('leave') })
          : words('guide-anywhere', { new: command('new') }),
      ),
    ),
    components: rows(
      [
        button(OPEN_TUTORIAL.id(), words('button-learn'), { style: 'blue' }),
        isOnServer
          ? button(QUICK_LOBBY.id('sprint'), words('button-me-sprint'), { style: 'green' })
          : button(OPEN_SOLO.id(), words('button-solo.open'), { style: 'green' }),
      ],
      [button(OPEN_TODAY.id(), words('button-daily-today')), button(OPEN_ME.id(), words('button-me-open'))],
      [
        button(OPEN_RULES.id(), words('button-rules')),
        privacyUrl
          ? linkButton(privacyUrl, words('button-guide-privacy'))
          : button(OPEN_PRIVACY.id(), words('button-guide-privacy')),
      ],
    ),
  };
}

/** `/booty help`. The Help button of a board is another screen. */
export function guideFeature({ bot, links }: { bot: Bot; links: HostLinks }): Feature {
  const open = ({ responder, words, isManager, setting }: UserRequest) =>
    responder.privately(guideView(words, { isManager, setting, commandId: bot.commandId(), ...links }));
  return {
    worksAnywhere: true,
    commands: [{ name: 'help', run: open }],
    buttons: [OPEN_GUIDE.onClick(open)],
  };
}
