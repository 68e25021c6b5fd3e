import { isDeepStrictEqual } from 'node:util';
import { ApplicationCommandType, EntryPointCommandHandlerType } from 'discord-api-types/v10';
import { DAY } from '../../platform/clock.ts';
import { apiError, invalidFormBody } from '../api-error.ts';
import { ChangeNotifier } from '../change-notifier.ts';
import type { RegisteredCommand } from '../model.ts';
import { RateLimiter } from '../rate-limiter.ts';
import { type CommandBody, commandList } from '../schemas/commands.ts';
import { parseBody } from '../schemas/parse.ts';
import { BOT } from '../world/records.ts';
import type { World } from '../world/world.ts';

const MAX_COMMANDS = 100;
const DAILY_CREATES = 200;

const isEntryPoint = ({ type }: { type?: number | null }) =>
  type === ApplicationCommandType.PrimaryEntryPoint;

/** The application's global commands, in the form in which Discord returns them. */
export class CommandRegistry {
  readonly changed = new ChangeNotifier();
  readonly #world: World;
  readonly #hasUserInstall: boolean;
  readonly #creates: RateLimiter;
  #commands = new Map<string, RegisteredCommand>();

  constructor(world: World, hasUserInstall: boolean) {
    this.#hasUserInstall = hasUserInstall;
    this.#world = world;
    this.#creates = new RateLimiter(world.clock, DAILY_CREATES, DAY);
  }

  get(name: string): RegisteredCommand | undefined {
    return this.#commands.get(name);
  }

  get hasSlashCommands(): boolean {
    return [...this.#commands.values()].some((command) => !isEntryPoint(command));
  }

  addEntryPoint(): void {
    const command = this.#register({
      type: ApplicationCommandType.PrimaryEntryPoint,
      name: 'launch',
      description: 'Launch an activity',
      handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
      contexts: [0, 1, 2],
      integration_types: [0, 1],
    });
    this.#commands.set(command.name, command);
  }

  list(withTranslations = true): RegisteredCommand[] {
    const keeps = (key: string) => withTranslations || !key.endsWith('_localizations');
    return copyWhere([...this.#commands.values()], keeps);
  }

  replace(body: unknown): void {
    if (Array.isArray(body) && body.length > MAX_COMMANDS) throw apiError('tooManyCommands');
    const wanted = parseBody(commandList, body);
    if (this.list().some(isEntryPoint) && !wanted.some(isEntryPoint)) throw apiError('entryPointLeftOut');
    const forUsers = wanted.findIndex(
      (command) => !isEntryPoint(command) && command.integration_types?.includes(1),
    );
    if (forUsers >= 0 && !this.#hasUserInstall) {
      const message = 'The application has not turned on User Install.';
      throw invalidFormBody([{ path: [forUsers, 'integration_types'], code: 'BASE_TYPE_CHOICES', message }]);
    }
    const created = wanted.filter(({ name }) => !this.#commands.has(name));
    if (!this.#creates.take(created.length)) throw apiError('tooManyCreates');
    this.#commands = new Map(wanted.map((command) => [command.name, this.#register(command)]));
    this.changed.emit();
  }

  #register(command: CommandBody): RegisteredCommand {
    const old = this.#commands.get(command.name);
    const registered = {
      application_id: BOT.id,
      type: 1,
      name_localizations: null,
      description_localizations: null,
      default_member_permissions: null,
      dm_permission: true,
      contexts: null,
      integration_types: [0],
      nsfw: false,
      ...copyWhere(command, (key, value) => !isLeftOut(key, value)),
      id: old?.id ?? this.#world.ids.next(),
      version: old?.version,
    } as RegisteredCommand;
    return isDeepStrictEqual(registered, old)
      ? registered
      : { ...registered, version: this.#world.ids.next() };
  }
}

/** Discord leaves out the fields of an option that have their default value. */
function isLeftOut(key: string, value: unknown): boolean {
  if (key === 'required' || key === 'autocomplete') return !value;
  return value === null || (Array.isArray(value) && value.length === 0);
}

function copyWhere<T>(json: T, keeps: (key: string, value: unknown) => boolean): T {
  return JSON.parse(JSON.stringify(json, (key, value) => (keeps(key, value) ? value : undefined)));
}
