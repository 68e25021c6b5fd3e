import { ComponentType } from 'discord.js';
import type { User } from '../../../../matches/match.ts';
import type { Records } from '../../../../records/records.ts';
import { required } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import type { Click } from '../../../interactions/request.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { button, clipped, lines, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { ASK_TO_HIDE, CANCEL_HIDING, MODERATE_PAGE, PICK_PLAYER, SET_HIDDEN } from './buttons.ts';

/** Discord's limits on a menu. */
const OPTIONS_A_MENU = 25;
const LONGEST_LABEL = 100;
/** A page of teams can fill two of a message's five menus. */
const MOST_HIDDEN_LISTED = 3 * OPTIONS_A_MENU;

function menus(words: Words, list: 'shown' | 'hidden', players: readonly User[]) {
  return Array.from({ length: Math.ceil(players.length / OPTIONS_A_MENU) }, (_, index) => [
    {
      type: ComponentType.StringSelect as const,
      custom_id: PICK_PLAYER.id(list, index),
      placeholder: words(`hide-menu.${list}`),
      options: players
        .slice(index * OPTIONS_A_MENU, (index + 1) * OPTIONS_A_MENU)
        .map(({ userId, name }) => ({
          value: userId,
          label: clipped(name.trim(), LONGEST_LABEL) || words('leaders-someone'),
          // Tells apart two players with the same name.
          description: userId,
        })),
    },
  ]);
}

const nameText = (words: Words, name: string) => plainText(name) || words('leaders-someone');

/** Lets a moderator take a player off the server's leaderboards, and put them back. */
export function hidingButtons(
  records: Pick<Records, 'leaderboard' | 'nameOf' | 'setHidden' | 'hiddenPlayers'>,
): NonNullable<Feature['buttons']> {
  /** `inPlace` is for the buttons of the private messages that are made here. */
  async function answer(click: Click, inPlace: boolean, view: () => Promise<View | null>): Promise<void> {
    const { responder, words } = click;
    if (!click.access.moderatesServer) return responder.privately({ content: words('not-server-moderator') });
    const shown = (await view()) ?? { content: words('hide-unknown') };
    await (inPlace ? responder.update(shown) : responder.privately(shown));
  }

  async function question({ words, place }: Click, userId: string, hide: boolean): Promise<View | null> {
    const name = await records.nameOf(place.serverId, userId);
    if (name === null) return null;
    return {
      content: words(hide ? 'hide-confirm' : 'hide-confirm-back', { name: nameText(words, name) }),
      components: rows([
        button(SET_HIDDEN.id(userId, hide), words(hide ? 'button-hide-yes' : 'button-hide-undo'), {
          style: hide ? 'red' : 'green',
        }),
        button(CANCEL_HIDING.id(), words('button-hide-no')),
      ]),
    };
  }

  return [
    MODERATE_PAGE.onClick((click, page, leaderboard, period, scope, length, die, strips) =>
      answer(click, false, async () => {
        const { words, user, place } = click;
        const query = { leaderboard, period, scope, rules: { length, die, strips } };
        const found = await records.leaderboard(
          query,
          { serverId: place.serverId, userId: user.userId },
          page,
        );
        const players = found.rows.flatMap(({ localPlayers }) => localPlayers);
        const shown = [...new Map(players.map((player) => [player.userId, player])).values()];
        const hidden = await records.hiddenPlayers(place.serverId, MOST_HIDDEN_LISTED);
        return {
          content: lines(
            words(shown.length + hidden.length > 0 ? 'hide-pick' : 'hide-nobody'),
            smallPrint(words('hide-others')),
          ),
          components: rows(...menus(words, 'shown', shown), ...menus(words, 'hidden', hidden)),
        };
      }),
    ),
    PICK_PLAYER.onClick((click, list) =>
      answer(click, true, () => question(click, required(click.values[0]), list === 'shown')),
    ),
    ASK_TO_HIDE.onClick((click, userId, hide) => answer(click, false, () => question(click, userId, hide))),
    CANCEL_HIDING.onClick((click) =>
      answer(click, true, async () => ({ content: click.words('hide-cancelled') })),
    ),
    SET_HIDDEN.onClick((click, userId, hide) =>
      answer(click, true, async () => {
        const { words, place } = click;
        const name = await records.setHidden(place.serverId, userId, hide);
        if (name === null) return null;
        return {
          content: words(hide ? 'hide-done' : 'hide-undone', { name: nameText(words, name) }),
          // It asks first, so that a double tap does not undo what the first tap did.
          components: rows([hide && button(ASK_TO_HIDE.id(userId, false), words('button-unhide'))]),
        };
      }),
    ),
  ];
}
