import type { Servers } from '../../../../community/servers/settings.ts';
import { DIE_NAMES, LENGTHS, STRIP_SET_NAMES } from '../../../../engine/setup.ts';
import { DEFAULT_OPTIONS } from '../../../../matches/options.ts';
import { LEADERBOARDS, type LeaderboardQuery, SCOPES } from '../../../../records/leaderboards.ts';
import { PERIODS } from '../../../../records/periods.ts';
import type { Records } from '../../../../records/records.ts';
import { parseChoice } from '../../../interactions/buttons.ts';
import { chosen } from '../../../interactions/commands.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { show } from '../../../interactions/kit.ts';
import type { Click, UserRequest } from '../../../interactions/request.ts';
import { COOP_RULE_OPTIONS, chosenOptions } from '../../../requests/match-options.ts';
import { OPEN_LEADERBOARD } from '../../../screens.ts';
import { chosenPage, PAGE_OPTION } from '../options.ts';
import { LEADERBOARD_PAGE, PICK_LEADERBOARD } from './buttons.ts';
import { hidingButtons } from './hiding.ts';
import { ownNameButtons } from './own-name.ts';
import { leaderboardView, type ShownLeaderboard } from './view.ts';

export function leaderboardFeature(records: Records, servers: Servers): Feature {
  async function view(
    request: UserRequest,
    query: LeaderboardQuery,
    page: number,
    audience: ShownLeaderboard['audience'],
  ) {
    const { place, user, access } = request;
    const isModerator = access.moderatesServer;
    await records.noteName(place.serverId, user);
    const found = await records.leaderboard(query, { serverId: place.serverId, userId: user.userId }, page);
    const words = audience === 'channel' ? await request.publicWords() : request.words;
    return request.drawInTurn(() =>
      leaderboardView(words, { ...found, query, audience, viewerName: user.name, isModerator }),
    );
  }

  /** A click on the channel's message opens a private copy, whose pages then turn in place. */
  const turnTo = async (click: Click, query: LeaderboardQuery, page: number) =>
    show(click, await view(click, query, page, 'private'));

  return {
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
        async run(request, options) {
          const { defaults } = await servers.settings(request.place.serverId);
          const rules = chosenOptions(options);
          const wanted = {
            leaderboard: chosen(options, 'board', LEADERBOARDS, 'rating'),
            period: chosen(options, 'period', PERIODS, 'all'),
            scope: chosen(options, 'scope', SCOPES, 'server'),
            rules: { ...DEFAULT_OPTIONS, ...defaults, ...rules },
          };
          const given = {
            ...rules,
            ...(options.get('board') && { leaderboard: wanted.leaderboard }),
            ...(options.get('period') && { period: wanted.period }),
          };
          const query = await records.withResults(wanted, given, request.place.serverId);
          await request.responder.publiclyIfPossible(
            await view(request, query, chosenPage(options), 'channel'),
          );
        },
      },
    ],
    buttons: [
      LEADERBOARD_PAGE.onClick((click, page, query) => turnTo(click, query, page)),
      OPEN_LEADERBOARD.onClick(async (click, wanted) => {
        const query = await records.withResults(wanted, {}, click.place.serverId);
        await click.responder.privately(await view(click, query, 1, 'private'));
      }),
      PICK_LEADERBOARD.onClick((click, period, scope) => {
        const [leaderboard, length, die, strips] = click.values[0]?.split(' ') ?? [];
        const rules = {
          length: parseChoice(LENGTHS, length),
          die: parseChoice(DIE_NAMES, die),
          strips: parseChoice(STRIP_SET_NAMES, strips),
        };
        return turnTo(
          click,
          { leaderboard: parseChoice(LEADERBOARDS, leaderboard), period, scope, rules },
          1,
        );
      }),
      ...hidingButtons(records),
      ...ownNameButtons(records.sharedNames),
    ],
  };
}
