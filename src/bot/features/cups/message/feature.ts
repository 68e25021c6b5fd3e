import { GatewayDispatchEvents as Dispatch } from 'discord.js';
import type { Cups } from '../../../../community/cups/cups.ts';
import { SHOW_CUP } from '../../../../community/cups/jobs.ts';
import { cupOf } from '../../../../matches/match.ts';
import type { Matches } from '../../../../matches/matches.ts';
import type { Bot } from '../../../bot.ts';
import type { EventTasks } from '../../../events/event-tasks.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { callOffAsGone, handleCupJob, type StepNeeds } from '../job-step.ts';
import { type ShowNeeds, showCup } from './show-cup.ts';

type Needs = ShowNeeds &
  StepNeeds & {
    readonly tasks: Pick<EventTasks, 'run' | 'runUntilDone'>;
    readonly bot: Pick<Bot, 'onNewSession'>;
    readonly cups: Pick<Cups, 'openIn' | 'showAgain' | 'showAllAgain'>;
    readonly matches: Pick<Matches, 'onChange'>;
  };

/** Keeps each cup's message in its channel up to date. */
export function cupMessageFeature(needs: Needs): Feature {
  const { bot, tasks, cupDisplays, cups, matches } = needs;
  handleCupJob(needs, SHOW_CUP, (cup) => showCup(needs, cup));

  // A final that is played in a thread is shown on the cup's message.
  matches.onChange(({ match }) => {
    const label = cupOf(match);
    if (label?.isFinal && label.channelId !== match.channelId && match.status === 'playing')
      tasks.run(() => cups.showAgain({ id: label.id, serverId: match.serverId }));
  });

  async function messagesDeleted(channelId: string, ids: readonly string[]) {
    const cup = await cups.openIn(channelId);
    if (cup && ids.includes((await cupDisplays.get(cup.id)).message.messageId ?? ''))
      await cups.showAgain(cup);
  }
  async function channelDeleted(channelId: string) {
    const cup = await cups.openIn(channelId);
    if (cup) await callOffAsGone(needs, cup);
  }
  const showAll = () => cups.showAllAgain();
  bot.onNewSession(() => tasks.runUntilDone(showAll));
  const { ws } = bot.client;
  ws.on(Dispatch.MessageDelete, ({ channel_id, id }) => tasks.run(() => messagesDeleted(channel_id, [id])));
  ws.on(Dispatch.MessageDeleteBulk, ({ channel_id, ids }) =>
    tasks.run(() => messagesDeleted(channel_id, ids)),
  );
  ws.on(Dispatch.ChannelDelete, ({ id }) => tasks.run(() => channelDeleted(id)));
  ws.on(Dispatch.ChannelUpdate, ({ id }) =>
    tasks.run(async () => {
      // The bot may be able to write there again.
      const cup = await cups.openIn(id);
      if (cup) await cups.showAgain(cup);
    }),
  );
  return {};
}
