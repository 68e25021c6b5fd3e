import { type Cup, LONGEST_NAME, SYSTEMS } from '../../../community/cups/cup.ts';
import type { CupDraft } from '../../../community/cups/cup-schema.ts';
import { PACES, TABLE_FORMATS } from '../../../matches/options.ts';
import { graphemesOf } from '../../../render/raster/graphemes.ts';
import { type CommandOptions, chosen, type OptionSpec } from '../../interactions/commands.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { plainText } from '../../messages/plain-text.ts';
import { button, lines, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import type { StartQuestion } from '../../requests/start-time/question.ts';
import { OPEN_HALL_OF_FAME } from './buttons.ts';
import { myCupView } from './my-cup-view.ts';
import type { CupNeeds } from './needs.ts';
import { canHoldCup, openOrAsk } from './opening.ts';
import { titleLine } from './text.ts';

export const CUP_OPTIONS: readonly OptionSpec[] = [
  { name: 'name', type: 'string' },
  { name: 'start', type: 'string' },
  { name: 'format', texts: 'cup-format', type: 'string', choices: TABLE_FORMATS },
  { name: 'pace', type: 'string', choices: PACES },
  { name: 'system', type: 'string', choices: SYSTEMS },
  { name: 'weekly', type: 'boolean' },
];

/** Far more code units than a name of the longest length has, unless it is piled with accents. */
const LONGEST_RAW_NAME = 4 * LONGEST_NAME;

/** What the options ask for, or else the answer that says what is wrong with them. */
function readChoices(options: CommandOptions, words: Words): CupDraft | View {
  const name = options.getString('name')?.replace(/\s+/g, ' ').trim() ?? '';
  if (name.length > LONGEST_RAW_NAME || graphemesOf(name).length > LONGEST_NAME)
    return { content: words('cup-bad-name', { most: LONGEST_NAME }) };
  return {
    name: plainText(name) ? name : null,
    system: chosen(options, 'system', SYSTEMS, 'points'),
    format: chosen(options, 'format', TABLE_FORMATS, 'sprint'),
    pace: chosen(options, 'pace', PACES, 'live'),

    start: options.getString('start'),
    isWeekly: options.getBoolean('weekly') ?? false,
  };
}

/** Without options it shows the channel's cup. Where there is none, an organiser's command opens one. */
export async function runCupCommand(
  needs: CupNeeds,
  question: StartQuestion<CupDraft>,
  request: UserRequest,
  options: CommandOptions,
): Promise<void> {
  const { cups, cupRequests } = needs;
  const { responder, place, parentId, words, isOrganiser } = request;
  const isBare = CUP_OPTIONS.every(({ name }) => options.get(name) === null);
  const here = await cups.openIn(parentId ?? place.channelId);
  if (here && isBare) return responder.privately(myCupView(request, here));
  if (here) return cupRequests.refuse(request, 'channel-has-cup', here);
  if (!isOrganiser) {
    const elsewhere = await request.access.viewable(
      await cups.openOn(place.serverId),
      (cup) => cup.channelId,
    );
    return responder.privately(noCupView(words, elsewhere));
  }
  if (!(await canHoldCup(needs, request))) return;
  const draft = readChoices(options, words);
  const view = 'content' in draft ? draft : await openOrAsk(needs, question, request, draft);
  if (view) await responder.privately(view);
}

const noCupView = (words: Words, elsewhere: readonly Cup[]): View => ({
  content: lines(
    words('cup-none'),
    ...elsewhere.map((cup) => `${titleLine(words, cup)} <#${cup.channelId}>`),
  ),
  components: rows([button(OPEN_HALL_OF_FAME.id(), words('button-cup.hall-of-fame'))]),
});
