import { type Cup, currentTables, entrantOf, type TableRef, tableAt } from '../../../cups/cup.ts';
import type { CupDecision } from '../../../cups/cups.ts';
import {
  endBreak,
  pauseCup,
  removeEntrant,
  replayTable,
  resumeCup,
  settleTable,
} from '../../../cups/rules/moderation.ts';
import { callOff, startCup } from '../../../cups/rules/rounds.ts';
import { type Button, type ButtonHandler, required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click } from '../../interactions/request.ts';
import { showInPlace } from '../../interactions/show-in-place.ts';
import type { CupRequests } from '../cup/requests.ts';
import { entrantName } from '../cup/text.ts';
import {
  ASK_REPLAY,
  ASK_STEP,
  MANAGE_CUP,
  PICK_ENTRANT,
  PICK_TABLE,
  PLACE_SEATS,
  REMOVE_ENTRANT,
  REPLAY_TABLE,
  SETTLE_TABLE,
  type Step,
  TAKE_STEP,
} from './buttons.ts';
import { confirmView, manageView, orderOf, tableView } from './view.ts';

const DECISIONS: Record<Step, CupDecision> = {
  start: startCup,
  'next-round': endBreak,
  pause: (cup, context) => pauseCup(cup, 'moderator', context),
  resume: resumeCup,
  'call-off': (cup, context) => callOff(cup, 'moderator', context),
};

/** Null once the table has been played again, or its round is over. */
const currentTable = (cup: Cup, ref: TableRef) =>
  cup.status === 'playing' && tableAt(cup, ref) ? currentTables(cup)[ref.table] : undefined;

export function cupModerationFeature({ cupRequests }: { readonly cupRequests: CupRequests }): Feature {
  /** Checked at each click, since somebody can lose the permission while the screen is open. */
  const forModerators = <Values extends readonly unknown[]>(
    button: Button<[string, ...Values]>,
    handle: (click: Click, cup: Cup, ...values: Values) => Promise<void>,
  ): ButtonHandler =>
    button.onClick(async (click, id, ...values) => {
      const cup = await cupRequests.findToModerate(click, id);
      if (cup) await handle(click, cup, ...values);
    });

  async function change(
    click: Click,
    { id }: Cup,
    done: Step | 'remove' | 'settle' | 'again',
    decide: CupDecision,
  ) {
    const cup = await cupRequests.change(click, id, decide);
    if (cup) await showInPlace(click, manageView(click.words, cup, click.words(`cup-done.${done}`)));
  }

  const confirm = (click: Click, cup: Cup, question: string, yesId: string) =>
    showInPlace(click, confirmView(click.words, cup, question, yesId));

  function showTable(click: Click, cup: Cup, ref: TableRef | undefined, digits: string) {
    const table = ref && currentTable(cup, ref);
    if (!table) return cupRequests.refuse(click, 'old-table', cup);
    required(orderOf(table, digits));
    return showInPlace(click, tableView(click.words, cup, table, digits));
  }

  return {
    buttons: [
      forModerators(MANAGE_CUP, (click, cup) => showInPlace(click, manageView(click.words, cup))),
      forModerators(ASK_STEP, (click, cup, step) =>
        step === 'resume' || step === 'next-round'
          ? change(click, cup, step, DECISIONS[step])
          : confirm(click, cup, click.words(`cup-confirm.${step}`), TAKE_STEP.id(cup.id, step)),
      ),
      forModerators(TAKE_STEP, (click, cup, step) => change(click, cup, step, DECISIONS[step])),
      forModerators(PICK_ENTRANT, (click, cup) => {
        const { words, values, responder } = click;
        const entrant = entrantOf(cup, required(values[0]));
        if (!entrant || entrant.status === 'removed')
          return responder.privately({ content: words('cup-manage.no-entrant') });
        const question = words('cup-confirm.remove', { name: entrantName(words, cup, entrant.userId, 200) });
        return confirm(click, cup, question, REMOVE_ENTRANT.id(cup.id, entrant.userId));
      }),
      forModerators(REMOVE_ENTRANT, (click, cup, userId) =>
        change(click, cup, 'remove', (now) => removeEntrant(now, userId)),
      ),
      forModerators(PICK_TABLE, (click, cup, round) => {
        const picked = currentTables(cup).find(
          ({ ref }) => ref.round === round && String(ref.table) === click.values[0],
        );
        return showTable(click, cup, picked?.ref, '');
      }),
      forModerators(PLACE_SEATS, showTable),
      forModerators(SETTLE_TABLE, (click, cup, ref, digits) => {
        const table = currentTable(cup, ref);
        const order = table ? required(orderOf(table, digits)) : [];
        return change(click, cup, 'settle', (now, context) => settleTable(now, ref, order, context));
      }),
      forModerators(ASK_REPLAY, (click, cup, ref) =>
        confirm(click, cup, click.words('cup-confirm.again'), REPLAY_TABLE.id(cup.id, ref)),
      ),
      forModerators(REPLAY_TABLE, (click, cup, ref) =>
        change(click, cup, 'again', (now, context) => replayTable(now, ref, context)),
      ),
    ],
  };
}
