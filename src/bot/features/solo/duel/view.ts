import { drawableName } from '../../../../render/raster/names.ts';
import { userName } from '../../../messages/names.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { button, lines, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { OPEN_SOLO, OPEN_TUTORIAL } from '../../../screens.ts';
import { GIVE_UP } from '../buttons.ts';
import type { ShownGame } from '../shown-game.ts';
import { ACCEPT_DUEL } from './buttons.ts';

/** A duel that nobody has accepted. The name of somebody who is invited is not stored, so only the first showing has it. */
export function invitationView(words: Words, { game, replay }: ShownGame, inviteeName?: string): View {
  const { id, version, status, seats } = game;
  if (status !== 'invited')
    return {
      content: words('duel-off'),
      components: rows([button(OPEN_SOLO.id(), words('button-solo.open'))]),
    };
  const name = plainText(
    drawableName(seats.find(({ userId }) => userId)?.name ?? '', words('leaders-someone')),
  );
  const { mode, goal } = replay.first.rules;
  return {
    content: lines(
      `⚔️ **${words('duel-invites', { name })}**${inviteeName === undefined ? '' : ` → ${userName(words, inviteeName)}`}`,
      words(`duel-aim.${mode}`, { goal }),
      smallPrint(words('duel-note')),
    ),
    components: rows(
      [
        button(ACCEPT_DUEL.id(id, version), words('button-accept'), { style: 'green' }),
        button(GIVE_UP.id(id, version), words('button-decline')),
      ],
      [button(OPEN_TUTORIAL.id(), words('button-learn'))],
    ),
  };
}
