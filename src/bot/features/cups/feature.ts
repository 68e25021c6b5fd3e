import type { Cup } from '../../../community/cups/cup.ts';
import type { CupDecision } from '../../../community/cups/cups.ts';
import { enter, withdraw } from '../../../community/cups/rules/entry.ts';
import { startCup } from '../../../community/cups/rules/rounds.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import type { View } from '../../messages/view.ts';
import { OPEN_CUP } from '../../screens.ts';
import {
  CUP_DETAILS,
  CUP_RULES,
  CUP_STANDINGS,
  CUP_TABLES,
  CUP_TIE_BREAKS,
  JOIN_CUP,
  LEAVE_CUP,
  START_CUP,
} from './buttons.ts';
import { CUP_OPTIONS, runCupCommand } from './command.ts';
import { hallOfFameButton, takeBackRoles } from './honours.ts';
import { standingsView, tablesView } from './list-views.ts';
import { keepCupMessages } from './message.ts';
import { moderationButtons } from './moderation.ts';
import { cupDetailsView, cupRulesView, myCupView, type Viewer } from './my-cup-view.ts';
import type { CupNeeds } from './needs.ts';
import { cupStartQuestion } from './opening.ts';
import { settingsButtons } from './settings.ts';
import { runCupTables } from './tables.ts';
import { openWeeklyCups } from './weekly-cup.ts';

const viewerOf = async ({ words, user, access }: Click, cup: Cup): Promise<Viewer> => ({
  words,
  user,
  isOrganiser: await access.organises(cup.channelId),
});

/** Each tap is answered in private, and the cup's own message follows by itself. */
export function cupFeature(needs: CupNeeds): Feature {
  const { cupRequests } = needs;
  const startQuestion = cupStartQuestion(needs);
  keepCupMessages(needs);
  runCupTables(needs);
  openWeeklyCups(needs);
  takeBackRoles(needs);

  async function look(click: Click, id: string, viewOf: (viewer: Viewer, cup: Cup) => View): Promise<void> {
    const cup = await cupRequests.find(click, id);
    if (cup) await show(click, viewOf(await viewerOf(click, cup), cup));
  }

  async function change(click: Click, id: string, decide: CupDecision): Promise<void> {
    const cup = await cupRequests.change(click, id, decide);
    if (cup) await show(click, myCupView(await viewerOf(click, cup), cup));
  }

  return {
    commands: [
      {
        name: 'cup',
        options: CUP_OPTIONS,
        run: (request, options) => runCupCommand(needs, startQuestion, request, options),
      },
    ],
    buttons: [
      ...startQuestion.handlers(),
      ...moderationButtons(needs),
      ...settingsButtons(needs),
      hallOfFameButton(needs),
      OPEN_CUP.onClick((click, id) => look(click, id, myCupView)),
      CUP_STANDINGS.onClick((click, id, page) =>
        look(click, id, (viewer, cup) => standingsView(viewer, cup, page)),
      ),
      CUP_TABLES.onClick((click, id, page) =>
        look(click, id, (viewer, cup) => tablesView(viewer, cup, page)),
      ),
      CUP_RULES.onClick((click, id) => look(click, id, ({ words }, cup) => cupRulesView(words, cup))),
      JOIN_CUP.onClick(async (click, id) => {
        const found = await cupRequests.find(click, id);
        if (!found) return;
        const { user, isOrganiser } = await viewerOf(click, found);
        await change(click, id, (cup) => enter(cup, user, isOrganiser));
      }),
      CUP_DETAILS.onClick((click, id) => look(click, id, ({ words }, cup) => cupDetailsView(words, cup))),
      CUP_TIE_BREAKS.onClick((click, id, page) =>
        look(click, id, (viewer, cup) => standingsView(viewer, cup, page, true)),
      ),
      LEAVE_CUP.onClick((click, id) => change(click, id, (cup) => withdraw(cup, click.user.userId))),
      START_CUP.onClick(async (click, id) => {
        if (await cupRequests.findToOrganise(click, id))
          await cupRequests.rule(click, id, { kind: 'cup-start' }, startCup);
      }),
    ],
  };
}
