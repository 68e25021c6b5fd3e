import { setTimeout as pause } from 'node:timers/promises';
import { DiscordAPIError, type Interaction, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import { wordsFor } from '../bot/messages/words.ts';
import type { ShardHold } from '../platform/cluster/shard-hold.ts';

/** Time for a successor to answer first, which still leaves time within Discord's three seconds. */
const SUCCESSORS_HEAD_START_MS = 1500;

/**
 * Passes interactions on while the shards are surely this process's. Cut off from the database, it cannot tell whether
 * that is down or a successor runs. Discord takes one answer only, so it says "try again" late, and stops if it is second.
 */
export function whileHeld(hold: ShardHold | undefined, receive: (interaction: Interaction) => void) {
  if (!hold) return receive;
  const inDoubt = async (interaction: Interaction) => {
    const headStart = pause(SUCCESSORS_HEAD_START_MS);
    if (await hold.confirm()) return receive(interaction);
    await headStart;
    if (hold.isOver || !interaction.isRepliable()) return;
    const content = wordsFor(interaction.locale)('error-storage');
    await interaction.reply({ content, flags: MessageFlags.Ephemeral }).catch((error) => {
      const code = error instanceof DiscordAPIError && error.code;
      if (code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) hold.giveUp();
    });
  };
  return (interaction: Interaction) => (hold.isSure ? receive(interaction) : void inDoubt(interaction));
}
