import type { Servers } from '../../../../community/servers/settings.ts';
import { DEFAULT_OPTIONS } from '../../../../matches/options.ts';
import { LEADERBOARDS, type LeaderboardQuery, SCOPES } from '../../../../records/leaderboards.ts';
import { PERIODS } from '../../../../records/periods.ts';
import type { Records } from '../../../../records/records.ts';
import { leaderboardQuery } from '../../../interactions/arguments.ts';
import { chosen } from '../../../interactions/commands.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { show } from '../../../interactions/kit.ts';
import type { Click, UserRequest } from '../../../interactions/request.ts';
import { COOP_RULE_OPTIONS, chosenOptions } from '../../../requests/match-options.ts';
import { OPEN_LEADERBOARD } from '../../../screens.ts';
import { chosenPage, PAGE_OPTION } from '../options.ts';
import { ABOUT_LEADERBOARD, LEADERBOARD_PAGE, LEADERBOARD_TEXT, PICK_LEADERBOARD } from './buttons.ts';
import { hidingButtons } from './hiding.ts';
import { ownNameButtons } from './own-name.ts';
import { rankedLeaderboard } from './ranked.ts';
import { pageOfText } from './rows.ts';
import {
  aboutLeaderboardView,
  leaderboardTextView,
  leaderboardView,
  RANKED,
  type ShownLeaderboard,
} from './view.ts';

export function leaderboardFeature(records: Records, servers: Servers): Feature {
  const ranked = rankedLeaderboard(records.ranked, records.seasons, servers);

  async function find(
    request: UserRequest,
    query: LeaderboardQuery,
    page: number,
  ): Promise<ShownLeaderboard> {
    const { place, user, access } = request;
    await records.noteName(place.serverId, user);
    const found = await records.leaderboard(query, { serverId: place.serverId, userId: user.userId }, page);
    return {
      ...found,
      query,
      audience: 'private',
      viewerName: user.name,
      isModerator: access.moderatesServer,
    };
  }

  async function view(
    request: UserRequest,
    query: LeaderboardQuery,
    page: number,
    audience: ShownLeaderboard['audience'],
  ) {
    const found = await find(request, query, page);
    const words = audience === 'channel' ? await request.publicWords() : request.words;
    return request.drawInTurn(() => leaderboardView(words, { ...found, audience }));
  }

  /** A click on the channel's message opens a private copy, whose pages then turn in place. */
  const turnTo = async (click: Click, query: LeaderboardQuery, page: number) =>
    show(click, await view(click, query, page, 'private'));

  return {
    commands: [
      {
        name: 'leaderboard',
        options: [
          { name: 'board', type: 'string', choices: [...LEADERBOARDS, RANKED] },
          { name: 'period', type: 'string', choices: PERIODS },
          { name: 'scope', type: 'string', choices: SCOPES },
          PAGE_OPTION,
          ...COOP_RULE_OPTIONS,
        ],
        worksAnywhere: (options) => (options.get('board')?.value ?? RANKED) === RANKED,
        async run(request, options) {
          if (request.setting !== 'server' || options.get('board')?.value === RANKED) {
            const audience = request.setting === 'server' ? 'channel' : 'private';
            return ranked.open(
              request,
              chosen(options, 'scope', SCOPES, 'all'),
              chosenPage(options),
              audience,
            );
          }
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
      LEADERBOARD_TEXT.onClick(async (click, page, query) =>
        show(click, leaderboardTextView(click.words, await find(click, query, pageOfText(page)), page)),
      ),
      ABOUT_LEADERBOARD.onClick(async (click, page, query) =>
        show(click, aboutLeaderboardView(click.words, await find(click, query, page))),
      ),
      OPEN_LEADERBOARD.onClick(async (click, wanted) => {
        const query = await records.withResults(wanted, {}, click.place.serverId);
        await click.responder.privately(await view(click, query, 1, 'private'));
      }),
      PICK_LEADERBOARD.onClick((click) =>
        click.values[0] === RANKED
          ? ranked.open(click, 'all', 1, 'private')
          : turnTo(click, leaderboardQuery.read(click.values[0]?.split(':') ?? []), 1),
      ),
      ...ranked.buttons,
      ...hidingButtons(records),
      ...ownNameButtons(records.sharedNames),
    ],
  };
}
