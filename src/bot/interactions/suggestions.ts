import { type AutocompleteInteraction, InteractionResponseType, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { NO_SERVER } from '../../matches/match.ts';
import type { Handlers } from './feature.ts';

const MOST_CHOICES = 25;

/** Offers values for the option that somebody is typing. It never fails: they can still type the whole value. */
export async function suggest(
  handlers: Handlers,
  rest: REST,
  log: Logger,
  { id, token, guildId, options }: AutocompleteInteraction,
): Promise<void> {
  try {
    const { name, value } = options.getFocused(true);
    const command = handlers.commands.get(options.getSubcommand(false) ?? '');
    const option = command?.options?.find((candidate) => candidate.name === name);
    const values = (await option?.suggest?.(guildId ?? NO_SERVER, value)) ?? [];
    const choices = values.slice(0, MOST_CHOICES).map((choice) => ({ name: choice, value: choice }));
    await rest.post(Routes.interactionCallback(id, token), {
      auth: false,
      body: { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } },
    });
  } catch (error) {
    log.warn({ err: error }, 'Suggestions could not be sent');
  }
}
