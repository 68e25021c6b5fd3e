import type { HouseRules } from '../../../../engine/setup.ts';
import type { User } from '../../../../matches/match.ts';
import { DEFAULT_OPTIONS, goalOf, withFormat } from '../../../../matches/options.ts';
import { duelGame } from '../../../../practice/ladder/new-games.ts';
import type { PrivateGames } from '../../../../practice/ladder/private-games.ts';
import { required } from '../../../interactions/buttons.ts';
import type { CommandOptions } from '../../../interactions/commands.ts';
import type { Feature } from '../../../interactions/feature.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import { chosenOptions, NEW_MATCH_OPTIONS } from '../../../requests/match-options.ts';
import { opponentIn } from '../../../requests/opponent.ts';
import type { GameScreens } from '../game-screens.ts';
import { needsServerView } from '../ladder-screen.ts';
import { shownGame } from '../shown-game.ts';
import { ACCEPT_DUEL, DUEL_AGAIN } from './buttons.ts';
import { invitationView } from './view.ts';

export interface DuelNeeds {
  readonly privateGames: PrivateGames;
  readonly gameScreens: GameScreens;
}

/** Somebody who is already playing a duel in this chat gets its board again, at the bottom. */
async function invite(
  { privateGames, gameScreens }: DuelNeeds,
  request: UserRequest,
  rules: Partial<HouseRules>,
  invitee?: User,
) {
  const {
    place: { channelId },
    user,
    words,
    responder,
  } = request;
  const playing = (await privateGames.openDuelsOf(user.userId, channelId)).find(
    ({ status }) => status === 'playing',
  );
  const duel = { channelId, inviteeId: invitee?.userId, rules, language: words.language };
  const game = playing ?? (await privateGames.begin((random) => duelGame(user, duel, random)));
  const invitation = playing ? null : shownGame(words, game);
  await responder.publiclyIfPossible(
    invitation ? invitationView(words, invitation, invitee?.name) : await gameScreens.viewOf(words, game),
  );
}

/** `/booty new` outside a server. */
export async function openDuel(needs: DuelNeeds, request: UserRequest, given: CommandOptions): Promise<void> {
  const { responder, user, words, setting } = request;
  if (setting !== 'chat') return responder.privately(needsServerView(request));
  if (given.get('set')) return responder.privately({ content: words('set-needs-server') });
  const opponent = opponentIn(given);
  if (opponent?.userId === user.userId || given.getUser('opponent')?.bot)
    return responder.privately({ content: words('duel-bad-opponent') });
  const asked = { ...DEFAULT_OPTIONS, ...chosenOptions(given, NEW_MATCH_OPTIONS) };
  const options = withFormat(asked, asked.format);
  const { mode, length, die, recycle, strips } = options;
  await invite(needs, request, { mode, length, die, recycle, strips, goal: goalOf(options) }, opponent);
}

export function duelFeature(needs: DuelNeeds): Feature {
  const { privateGames: games, gameScreens: screens } = needs;
  return {
    worksAnywhere: true,
    buttons: [
      ACCEPT_DUEL.onClick((click, id, version) =>
        screens.change(click, id, version, games.accepting(click.user)),
      ),
      DUEL_AGAIN.onClick(async (click, id) => {
        const { user, place } = click;
        const { game } = (await screens.find(click, id)) ?? {};
        if (!game) return;
        const rules = required(game.channelId === place.channelId ? game.rules : null);
        const seat = game.seats.find(({ userId }) => userId !== user.userId);
        const other = seat?.userId ? { userId: seat.userId, name: seat.name } : undefined;
        // For the second to tap Rematch, that is a yes.
        const offered = (await games.openDuelsOf(user.userId, place.channelId)).find(
          (duel) => duel.userId === other?.userId,
        );
        if (offered) await games.change(offered.id, offered.version, games.accepting(user));
        await invite(needs, click, rules, other);
      }),
    ],
  };
}
