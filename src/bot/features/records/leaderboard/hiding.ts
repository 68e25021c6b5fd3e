import type { User } from '../../../../matches/match.ts';
import type { LeaderboardQuery } from '../../../../records/leaderboards.ts';
import type { Records } from '../../../../records/records.ts';
import { type ButtonHandler, required } from '../../../interactions/buttons.ts';
import { confirm, show } from '../../../interactions/kit.ts';
import type { Click } from '../../../interactions/request.ts';
import { userName } from '../../../messages/names.ts';
import { button, clipped, lines, menu, rows, smallPrint } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { forServerModerators } from '../../../requests/for-moderators.ts';
import { OPEN_MODERATION, SET_HIDDEN } from '../../../screens.ts';
import { MODERATE_PAGE, PICK_PLAYER } from './buttons.ts';

/** Discord's limits on a menu. */
const OPTIONS_A_MENU = 25;
const LONGEST_LABEL = 100;
/** A page of teams can fill two of a message's five menus. */
const MOST_HIDDEN_LISTED = 3 * OPTIONS_A_MENU;

function menus(words: Words, list: 'shown' | 'hidden', players: readonly User[]) {
  return Array.from({ length: Math.ceil(players.length / OPTIONS_A_MENU) }, (_, index) => [
    menu(
      PICK_PLAYER.id(list, index),
      words(`hide-menu.${list}`),
      players.slice(index * OPTIONS_A_MENU, (index + 1) * OPTIONS_A_MENU).map(({ userId, name }) => ({
        value: userId,
        label: clipped(name.trim(), LONGEST_LABEL) || words('leaders-someone'),
        // Tells apart two players with the same name.
        description: userId,
      })),
    ),
  ]);
}

/** Lets a moderator take a player off the server's leaderboards, and put them back. */
export function hidingButtons(records: Records): ButtonHandler[] {
  async function pick({ responder, words, user, place }: Click, page: number, query: LeaderboardQuery) {
    const found = await records.leaderboard(query, { serverId: place.serverId, userId: user.userId }, page);
    const players = found.rows.flatMap(({ localPlayers }) => localPlayers);
    const shown = [...new Map(players.map((player) => [player.userId, player])).values()];
    const hidden = await records.hiddenPlayers(place.serverId, MOST_HIDDEN_LISTED);
    await responder.privately({
      content: lines(
        words(shown.length + hidden.length > 0 ? 'hide-pick' : 'hide-nobody'),
        smallPrint(words('hide-others')),
      ),
      components: rows(...menus(words, 'shown', shown), ...menus(words, 'hidden', hidden)),
    });
  }

  async function ask(click: Click, userId: string, hide: boolean) {
    const { words, place } = click;
    const name = await records.nameOf(place.serverId, userId);
    if (name === null) return show(click, { content: words('hide-unknown') });
    await confirm(click, {
      cost: words(hide ? 'hide-confirm' : 'hide-confirm-back', { name: userName(words, name) }),
      yes: {
        id: SET_HIDDEN.id(userId, hide),
        label: words(hide ? 'button-hide-yes' : 'button-hide-undo'),
        style: hide ? 'red' : 'green',
      },
    });
  }

  async function setHidden(click: Click, userId: string, hide: boolean) {
    if (!click.isConfirmed) return ask(click, userId, hide);
    const { words, place } = click;
    const name = await records.setHidden(place.serverId, userId, hide, (db, name) =>
      click.noteDeed(db, { kind: hide ? 'hidden' : 'unhidden', target: { userId, name } }),
    );
    if (name === null) return show(click, { content: words('hide-unknown') });
    await show(click, {
      content: words(hide ? 'hide-done' : 'hide-undone', { name: userName(words, name) }),
      components: rows(
        [hide && button(SET_HIDDEN.id(userId, false), words('button-unhide'))],
        [button(OPEN_MODERATION.id(), words('button-moderation.open'))],
      ),
    });
  }

  return [
    MODERATE_PAGE.onClick(forServerModerators(pick)),
    PICK_PLAYER.onClick(
      forServerModerators((click, list) => ask(click, required(click.values[0]), list === 'shown')),
    ),
    SET_HIDDEN.onClick(forServerModerators(setHidden)),
  ];
}
