import { type Change, type DailyRefusal, giveUp, look, retry, tap } from '../../../daily/attempt.ts';
import type { DailyPlayer } from '../../../daily/daily.ts';
import { parseAction } from '../../../engine/action.ts';
import { failureOf } from '../../discord/errors.ts';
import { parseChoice, parseCount } from '../../interactions/buttons.ts';
import {
  type ClickContext,
  type Context,
  type Feature,
  required,
  UnknownButton,
} from '../../interactions/feature.ts';
import { dailyView, shareView, solutionView } from './view.ts';

type Args = readonly string[];

const playerOf = ({ visitor, place }: Context): DailyPlayer => ({ ...visitor, serverId: place.serverId });

const refuse = ({ responder, words }: Context, refusal: DailyRefusal) =>
  responder.privately({ content: words(`daily-refusal.${refusal}`) });

async function open({ daily, responder, visitor, words }: Context): Promise<void> {
  await responder.privately(dailyView(words, await daily.open(visitor.userId)));
}

/** Stores a change to the clicker's own attempt and shows it, or says why not. */
async function click(context: ClickContext, [day, version]: Args, change: Change, wizardFirst = false) {
  const progress = await context.daily.change(
    playerOf(context),
    required(parseCount(day)),
    required(parseCount(version)),
    // A made-up id must not turn some other message, perhaps a public one, into this board.
    context.isOnMessage ? change : () => 'unknown',
  );
  if (typeof progress === 'string') return refuse(context, progress);
  context.countAsMove();
  await context.responder.update(dailyView(context.words, progress, wizardFirst));
}

async function share(context: Context, [dayText]: Args): Promise<void> {
  const { daily, responder, visitor, place } = context;
  const day = required(parseCount(dayText));
  const words = await context.publicWords(place.serverId);
  const progress = await daily.claimShare(visitor.userId, day);
  if (typeof progress === 'string') return refuse(context, progress);
  const view = shareView(words, progress);
  try {
    if (!(await responder.publicly(view))) await responder.followUp(view);
  } catch (error) {
    // After a timeout the line may be there all the same, and it must not be posted twice.
    if (failureOf(error) !== 'passing') await daily.releaseShare(visitor.userId, day);
    throw error;
  }
}

async function showSolution(
  context: ClickContext,
  dayText: string | undefined,
  step: number,
  how: 'privately' | 'update',
) {
  const day = required(parseCount(dayText));
  const puzzle = await context.daily.reveal(playerOf(context), day);
  if (typeof puzzle === 'string') return refuse(context, puzzle);
  if (step > puzzle.solution.length) throw new UnknownButton();
  if (how === 'update' && !context.isOnMessage) return refuse(context, 'stale');
  await context.responder[how](solutionView(context.words, puzzle, day, step));
}

export const daily: Feature = {
  commands: [{ name: 'daily', run: open }],
  buttons: {
    daily: open,
    'daily-play': (context, args) =>
      click(context, args, tap(required(parseAction(args.slice(2).join(':'))))),
    'daily-pick': (context, args) =>
      click(context, args, look, required(parseChoice(['pawn', 'wizard'], args[2])) === 'wizard'),
    'daily-give-up': (context, args) => click(context, args, giveUp),
    'daily-retry': (context, args) => click(context, args, retry),
    'daily-share': share,
    'daily-solution': (context, [day]) => showSolution(context, day, 0, 'privately'),
    'daily-step': (context, [day, step]) => showSolution(context, day, required(parseCount(step)), 'update'),
  },
};
