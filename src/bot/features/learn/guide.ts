import type { Servers } from '../../../community/servers/settings.ts';
import type { Bot } from '../../bot.ts';
import { defineButton } from '../../interactions/buttons.ts';
import type { Command } from '../../interactions/commands.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import { ROOT_COMMAND } from '../../interactions/registration.ts';
import type { Setting, UserRequest } from '../../interactions/request.ts';
import type { HostLinks } from '../../messages/host-links.ts';
import { button, lines, linkButton, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { allowsRanked } from '../../requests/ranked-lead.ts';
import { OPEN_GUIDE, OPEN_PRIVACY, OPEN_RULES, OPEN_TUTORIAL, PLAY_NOW } from '../../screens.ts';

interface Guide extends HostLinks {
  readonly commandId: string | null;
  readonly isManager: boolean;
  readonly setting: Setting;
  readonly allowsRanked: boolean;
}

const ALL_COMMANDS = defineButton('guide-commands');
const GUIDE_START = defineButton('guide-start');

const LISTED = ['learn', 'new', 'play', 'solo', 'daily', 'run', 'cup', 'me', 'leaderboard'] as const;
const LISTED_ANYWHERE = ['learn', 'play', 'solo', 'daily', 'me'] as const;

/** Discord makes a mention tappable only under the command's English name, and shows that name in every language. */
const commandText = (words: Words, { commandId }: Guide, name: Command['name']): string =>
  commandId ? `</${ROOT_COMMAND} ${name}:${commandId}>` : `\`/${ROOT_COMMAND} ${words(`command-${name}`)}\``;

const commandLines = (words: Words, guide: Guide, names: readonly ((typeof LISTED)[number] | 'settings')[]) =>
  names
    .filter((name) => name !== 'play' || guide.allowsRanked)
    .map((name) => `${commandText(words, guide, name)} ${words(`guide-command.${name}`)}`);

const playButton = (words: Words) => button(PLAY_NOW.id(), words('button-play-now'), { style: 'blue' });

function guideView(words: Words, guide: Guide): View {
  const { setting, privacyUrl } = guide;
  const first =
    setting === 'server' ? (['new', 'play', 'daily', 'me'] as const) : (['play', 'daily', 'me'] as const);
  return {
    content: lines(`### ${words('game-title')}`, words('guide-intro'), ...commandLines(words, guide, first)),
    components: rows(
      [playButton(words), button(OPEN_TUTORIAL.id(), words('button-learn'))],
      [
        button(OPEN_RULES.id(), words('button-rules')),
        button(ALL_COMMANDS.id(), words('button-guide-commands')),
        privacyUrl
          ? linkButton(privacyUrl, words('button-guide-privacy'))
          : button(OPEN_PRIVACY.id(), words('button-guide-privacy')),
      ],
    ),
  };
}

function commandsView(words: Words, guide: Guide): View {
  const command = (name: Command['name']) => commandText(words, guide, name);
  const isOnServer = guide.setting === 'server';
  const listed = [
    ...(isOnServer ? LISTED : LISTED_ANYWHERE),
    ...(guide.isManager ? (['settings'] as const) : []),
  ];
  return {
    content: lines(
      `### ${words('button-guide-commands')}`,
      ...commandLines(words, guide, listed),
      smallPrint(
        isOnServer
          ? words('guide-in-match', { board: command('board'), leave: command('leave') })
          : words('guide-anywhere', { new: command('new') }),
      ),
    ),
    components: rows([playButton(words), button(GUIDE_START.id(), words('button-home-back'))]),
  };
}

/** `/booty help`. The Help button of a board is another screen. */
export function guideFeature({
  bot,
  links,
  servers,
}: {
  bot: Bot;
  links: HostLinks;
  servers: Servers;
}): Feature {
  const guideFor = async (request: UserRequest): Promise<Guide> => ({
    isManager: request.isManager,
    setting: request.setting,
    // Help must work while the database is down.
    allowsRanked: await allowsRanked(servers, request).catch(() => true),
    commandId: bot.commandId(),
    ...links,
  });
  const open = async (request: UserRequest) =>
    request.responder.privately(guideView(request.words, await guideFor(request)));
  return {
    worksAnywhere: true,
    commands: [{ name: 'help', run: open }],
    buttons: [
      OPEN_GUIDE.onClick(open),
      GUIDE_START.onClick(async (click) => show(click, guideView(click.words, await guideFor(click)))),
      ALL_COMMANDS.onClick(async (click) => show(click, commandsView(click.words, await guideFor(click)))),
    ],
  };
}
