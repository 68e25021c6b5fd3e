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
import { OPEN_GUIDE, OPEN_PRIVACY, OPEN_RULES, OPEN_TUTORIAL, PLAY_NOW } from '../../screens.ts';

interface Guide extends HostLinks {
  readonly commandId: string | null;
  readonly isManager: boolean;
  readonly setting: Setting;
}

const ALL_COMMANDS = defineButton('guide-commands');
const GUIDE_START = defineButton('guide-start');

const LISTED = ['learn', 'new', 'solo', 'daily', 'run', 'cup', 'me', 'leaderboard'] as const;
const LISTED_ANYWHERE = ['learn', 'solo', 'daily', 'me'] as const;

/** Discord makes a mention tappable only under the command's English name, and shows that name in every language. */
const commandText = (words: Words, { commandId }: Guide, name: Command['name']): string =>
  commandId ? `</${ROOT_COMMAND} ${name}:${commandId}>` : `\`/${ROOT_COMMAND} ${words(`command-${name}`)}\``;

const commandLine = (words: Words, guide: Guide, name: (typeof LISTED)[number] | 'settings'): string =>
  `${commandText(words, guide, name)} ${words(`guide-command.${name}`)}`;

const playButton = (words: Words) => button(PLAY_NOW.id(), words('button-play-now'), { style: 'blue' });

function guideView(words: Words, guide: Guide): View {
  const { setting, privacyUrl } = guide;
  const first = setting === 'server' ? (['new', 'daily', 'me'] as const) : (['daily', 'me'] as const);
  return {
    content: lines(
      `### ${words('game-title')}`,
      words('guide-intro'),
      ...first.map((name) => commandLine(words, guide, name)),
    ),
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
      ...listed.map((name) => commandLine(words, guide, name)),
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
export function guideFeature({ bot, links }: { bot: Bot; links: HostLinks }): Feature {
  const guideFor = ({ isManager, setting }: UserRequest): Guide => ({
    isManager,
    setting,
    commandId: bot.commandId(),
    ...links,
  });
  const open = (request: UserRequest) =>
    request.responder.privately(guideView(request.words, guideFor(request)));
  return {
    worksAnywhere: true,
    commands: [{ name: 'help', run: open }],
    buttons: [
      OPEN_GUIDE.onClick(open),
      GUIDE_START.onClick((click) => show(click, guideView(click.words, guideFor(click)))),
      ALL_COMMANDS.onClick((click) => show(click, commandsView(click.words, guideFor(click)))),
    ],
  };
}
