import { DIE_NAMES, LENGTHS, STRIP_SET_NAMES } from '../../../engine/setup.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import { LEADERBOARDS, type LeaderboardQuery, SCOPES } from '../../../records/leaderboards.ts';
import { PERIODS } from '../../../records/periods.ts';
import { parseChoice, parseCount } from '../../interactions/buttons.ts';
import {
  BadOption,
  type CommandOptions,
  type Context,
  type Feature,
  required,
} from '../../interactions/feature.ts';
import { COOP_RULE_OPTIONS, chosenOptions } from '../shared/match-options.ts';
import { answerInChannel, chosenPage, PAGE_OPTION } from '../shared/record-requests.ts';
import { AUDIENCES, leaderboardView, type ShownLeaderboard } from './view.ts';

function chosen<T extends string>(options: CommandOptions, name: string, choices: readonly T[], usual: T): T {
  const choice = parseChoice(choices, String(options.get(name)?.value ?? usual));
  if (choice === null) throw new BadOption(name);
  return choice;
}

async function view(
  context: Context,
  choice: LeaderboardQuery,
  page: number,
  audience: ShownLeaderboard['audience'],
) {
  const { records, place, visitor } = context;
  const found = await records.board(choice, { serverId: place.serverId, userId: visitor.userId }, page);
  const words = audience === 'channel' ? await context.publicWords(place.serverId) : context.words;
  return leaderboardView(words, { ...found, choice, audience, askerName: visitor.name });
}

export const leaderboard: Feature = {
  commands: [
    {
      name: 'leaderboard',
      options: [
        { name: 'board', type: 'string', choices: LEADERBOARDS },
        { name: 'period', type: 'string', choices: PERIODS },
        { name: 'scope', type: 'string', choices: SCOPES },
        PAGE_OPTION,
        ...COOP_RULE_OPTIONS,
      ],
      async run(context, options) {
        const { defaults } = await context.servers.settings(context.place.serverId);
        const choice = {
          board: chosen(options, 'board', LEADERBOARDS, 'rating'),
          period: chosen(options, 'period', PERIODS, 'all'),
          scope: chosen(options, 'scope', SCOPES, 'server'),
          rules: { ...DEFAULT_OPTIONS, ...defaults, ...chosenOptions(options) },
        };
        await answerInChannel(context, await view(context, choice, chosenPage(options), 'channel'));
      },
    },
  ],
  buttons: {
    async leaders(context, [audience, page, board, period, scope, length, die, strips]) {
      const inPlace = required(parseChoice(AUDIENCES, audience)) === 'private' && context.isOnMessage;
      const choice = {
        board: required(parseChoice(LEADERBOARDS, board)),
        period: required(parseChoice(PERIODS, period)),
        scope: required(parseChoice(SCOPES, scope)),
        rules: {
          length: required(parseChoice(LENGTHS, length)),
          die: required(parseChoice(DIE_NAMES, die)),
          strips: required(parseChoice(STRIP_SET_NAMES, strips)),
        },
      };
      const turned = await view(context, choice, required(parseCount(page)), 'private');
      await (inPlace ? context.responder.update(turned) : context.responder.privately(turned));
    },
  },
};
