import type { Ranked } from '../../../community/ranked/ranked.ts';
import { NO_SERVER } from '../../../matches/match.ts';
import type { Records } from '../../../records/records.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { aliasText, shownNames } from '../../messages/names.ts';
import { plainText } from '../../messages/plain-text.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import { BLOCKS_PAGE, CHOOSE_NAME, START_SCREEN, type Way } from './buttons.ts';

export interface NameNeeds {
  readonly ranked: Ranked;
  readonly records: Pick<Records, 'sharedNames'>;
}

/** Both, as an opponent would read them. */
async function namesOf({ records }: NameNeeds, { user, words }: UserRequest) {
  const aliasOf = await records.sharedNames.aliases();
  return {
    name: plainText(shownNames([user.name])[0] ?? '') || words('ranked-name.colour'),
    alias: aliasText(words, aliasOf(NO_SERVER, user.userId)),
  };
}

/** Either answer goes on to the game. Neither is in the second row from the bottom, where a doubled tap would land. */
export async function nameQuestion(needs: NameNeeds, request: UserRequest, way: Way): Promise<View> {
  const { words } = request;
  return {
    content: lines(
      `### ${words('ranked-name.question')}`,
      words('ranked-name.choices', await namesOf(needs, request)),
      smallPrint(words('ranked-name.about')),
    ),
    components: rows([
      button(CHOOSE_NAME.id(false, way), words('button-own-name.hide'), { style: 'blue' }),
      button(CHOOSE_NAME.id(true, way), words('button-own-name.share')),
    ]),
  };
}

export async function ownSettingsScreen(needs: NameNeeds, request: UserRequest): Promise<View> {
  const { user, words } = request;
  const [isShared, blocks, { name, alias }] = await Promise.all([
    needs.records.sharedNames.isShared(user.userId),
    needs.ranked.blocks.list(user.userId),
    namesOf(needs, request),
  ]);
  return {
    content: lines(
      `### ${words('button-ranked.settings')}`,
      isShared ? words('ranked-name.shared', { name }) : words('ranked-name.alias', { alias }),
      smallPrint(words('ranked-name.change')),
      words('ranked-blocks.count', { count: blocks.length }),
    ),
    components: rows(
      [
        button(CHOOSE_NAME.id(!isShared, null), words(`button-own-name.${isShared ? 'hide' : 'share'}`)),
        blocks.length > 0 && button(BLOCKS_PAGE.id(1), words('button-ranked.blocks')),
      ],
      [button(START_SCREEN.id(), words('button-home-back'), { style: 'blue' })],
    ),
  };
}
