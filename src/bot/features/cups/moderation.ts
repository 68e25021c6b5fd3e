import { type Cup, currentTables, entrantOf, type TableRef, tableAt } from '../../../community/cups/cup.ts';
import type { CupDecision } from '../../../community/cups/cups.ts';
import {
  endBreak,
  giveUpPlace,
  hasStake,
  pauseCup,
  placeableAt,
  removeEntrant,
  replayTable,
  resumeCup,
  settleTable,
} from '../../../community/cups/rules/moderation.ts';
import { callOff, startCup } from '../../../community/cups/rules/rounds.ts';
import type { User } from '../../../matches/match.ts';
import { type Button, type ButtonHandler, required } from '../../interactions/buttons.ts';
import { confirm, show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import {
  GIVE_UP_PLACE,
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
import {
  manageView,
  peopleIn,
  questionAbout,
  removalQuestion,
  replayQuestion,
  stepQuestion,
  tableView,
} from './moderation-view.ts';
import type { CupNeeds } from './needs.ts';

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

/** What an organiser may do in a cup that they play in. Neither takes anything from a rival. */
const PLAYERS_STEPS: readonly Step[] = ['start', 'resume'];

export function moderationButtons({ cupRequests, cupMatches }: CupNeeds): ButtonHandler[] {
  type Handle<Values extends readonly unknown[]> = (
    click: Click,
    cup: Cup,
    ...values: Values
  ) => Promise<void>;

  /** Checked at each click, since somebody can lose the permission while the screen is open. */
  const forOrganisers = <Values extends readonly unknown[]>(
    button: Button<[string, ...Values]>,
    handle: Handle<Values>,
  ): ButtonHandler =>
    button.onClick(async (click, id, ...values) => {
      const cup = await cupRequests.findToOrganise(click, id);
      if (cup) await handle(click, cup, ...values);
    });

  /** For rulings: in their own cup, an organiser is a player. */
  const forReferees = <Values extends readonly unknown[]>(
    button: Button<[string, ...Values]>,
    handle: Handle<Values>,
    mayPlay: (...values: Values) => boolean = () => false,
  ): ButtonHandler =>
    forOrganisers(button, (click, cup, ...values) =>
      hasStake(cup, click.user.userId) && !mayPlay(...values)
        ? cupRequests.refuse(click, 'own-cup', cup)
        : handle(click, cup, ...values),
    );
  const isPlayersStep = (step: Step) => PLAYERS_STEPS.includes(step);

  async function change(
    click: Click,
    { id }: Cup,
    done: Step | 'remove' | 'give-up' | 'settle' | 'again',
    decide: CupDecision,
    target?: User,
  ) {
    const cup = await cupRequests.rule(click, id, { kind: `cup-${done}`, target }, decide);
    if (cup) await show(click, manageView(click, cup, click.words(`cup-done.${done}`)));
  }

  const ask = (click: Click, cup: Cup, cost: string, yesId: string) =>
    confirm(click, questionAbout(click.words, cup, cost, yesId));

  async function showTable(click: Click, cup: Cup, ref: TableRef | undefined, digits: string) {
    const table = ref && currentTable(cup, ref);
    if (!table) return cupRequests.refuse(click, 'old-table', cup);
    const placeable = placeableAt(cup, table, await cupMatches.attendanceAt(table));
    const placed = required(peopleIn(table, digits));
    // If somebody who was placed has gone meanwhile, the organiser starts again.
    const kept = placed.every((userId) => placeable.includes(userId)) ? placed : [];
    const next = tableView(click.words, cup, table, placeable, kept);
    return 'cost' in next ? confirm(click, next) : show(click, next);
  }

  return [
    forOrganisers(MANAGE_CUP, (click, cup) => show(click, manageView(click, cup))),
    forReferees(
      TAKE_STEP,
      (click, cup, step) =>
        click.isConfirmed || step === 'resume' || step === 'next-round'
          ? change(click, cup, step, DECISIONS[step])
          : ask(click, cup, stepQuestion(click.words, cup, step), TAKE_STEP.id(cup.id, step)),
      isPlayersStep,
    ),
    forOrganisers(GIVE_UP_PLACE, (click, cup) => {
      if (click.isConfirmed)
        return change(click, cup, 'give-up', (now) => giveUpPlace(now, click.user.userId));
      const tried = giveUpPlace(cup, click.user.userId);
      return typeof tried === 'string'
        ? cupRequests.refuse(click, tried, cup)
        : ask(click, cup, click.words('cup-confirm.give-up'), GIVE_UP_PLACE.id(cup.id));
    }),
    forReferees(PICK_ENTRANT, (click, cup) => {
      const { words, values, responder } = click;
      const entrant = entrantOf(cup, required(values[0]));
      if (!entrant || entrant.status === 'removed')
        return responder.privately({ content: words('cup-manage.no-entrant') });
      const question = removalQuestion(words, cup, entrant.userId);
      return ask(click, cup, question, REMOVE_ENTRANT.id(cup.id, entrant.userId));
    }),
    forReferees(REMOVE_ENTRANT, (click, cup, userId) =>
      change(click, cup, 'remove', (now) => removeEntrant(now, userId), entrantOf(cup, userId)),
    ),
    forReferees(PICK_TABLE, (click, cup, round) => {
      const picked = currentTables(cup).find(
        ({ ref }) => ref.round === round && String(ref.table) === click.values[0],
      );
      return showTable(click, cup, picked?.ref, '');
    }),
    forReferees(PLACE_SEATS, showTable),
    forReferees(SETTLE_TABLE, async (click, cup, ref, digits) => {
      const table = currentTable(cup, ref);
      const order = table ? required(peopleIn(table, digits)) : [];
      const inMatch = table ? await cupMatches.attendanceAt(table) : [];
      return change(click, cup, 'settle', (now, context) => settleTable(now, ref, order, inMatch, context));
    }),
    forReferees(REPLAY_TABLE, (click, cup, ref) => {
      if (click.isConfirmed)
        return change(click, cup, 'again', (now, context) => replayTable(now, ref, context));
      const table = currentTable(cup, ref);
      return table
        ? ask(click, cup, replayQuestion(click.words, table), REPLAY_TABLE.id(cup.id, ref))
        : cupRequests.refuse(click, 'old-table', cup);
    }),
  ];
}
