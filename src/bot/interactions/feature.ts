import type { ButtonHandler } from './buttons.ts';
import type { Command } from './commands.ts';
import { noHandler } from './kit.ts';
import type { Click } from './request.ts';

/** Answers a click with an id that its message does not carry. `goneId` is null if this release does not know the id. */
type MissingButtonHandler = (click: Click, goneId: string | null) => Promise<unknown>;

/** The commands and buttons of one subject. */
export interface Feature {
  /** None of them needs a server. */
  readonly worksAnywhere?: boolean;
  /** None of them stops at the gate. */
  readonly isOpenToAll?: boolean;
  readonly commands?: readonly Command[];
  readonly buttons?: readonly ButtonHandler[];
  /** One feature has this. */
  readonly onMissingButton?: MissingButtonHandler;
}

/** The handlers of all features. */
export interface Handlers {
  /** By name, in the order in which Discord lists them. */
  readonly commands: ReadonlyMap<string, Command>;
  /** By verb. */
  readonly buttons: ReadonlyMap<string, ButtonHandler>;
  readonly onMissingButton: MissingButtonHandler;
}

const KIT: Feature = { worksAnywhere: true, isOpenToAll: true, buttons: [noHandler] };

/** Throws if two features claim the same command or verb. */
export function combineFeatures(features: readonly Feature[]): Handlers {
  const commands = features.flatMap(({ worksAnywhere, isOpenToAll, commands = [] }) =>
    commands.map((one) => ({ worksAnywhere, isOpenToAll, ...one })),
  );
  const buttons = [KIT, ...features].flatMap(({ worksAnywhere, isOpenToAll, buttons = [] }) =>
    buttons.map((one) => ({ worksAnywhere, isOpenToAll, ...one })),
  );
  return {
    commands: byUniqueKey(commands, ({ name }) => name, 'command'),
    buttons: byUniqueKey(buttons, ({ verb }) => verb, 'button verb'),
    onMissingButton: missingButtonHandlerOf(features),
  };
}

function missingButtonHandlerOf(features: readonly Feature[]): MissingButtonHandler {
  const [handler, ...others] = features.flatMap(({ onMissingButton }) => onMissingButton ?? []);
  if (!handler || others.length > 0) throw new Error('Exactly one feature must answer missing buttons');
  return handler;
}

function byUniqueKey<T>(items: readonly T[], keyOf: (item: T) => string, what: string): Map<string, T> {
  const map = new Map<string, T>();
  for (const item of items) {
    const key = keyOf(item);
    if (map.has(key)) throw new Error(`The ${what} "${key}" has two handlers`);
    map.set(key, item);
  }
  return map;
}
