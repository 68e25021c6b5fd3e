const SLASH_COMMAND = 1;
const SUBCOMMAND_GROUP = 2;

export const fold = (text) => String(text).normalize().toLowerCase();

/** A command, option or choice as this user reads it. `spellings` holds every name that may be typed. */
export function localize(thing, locale) {
  const label = thing.name_localizations?.[locale] ?? thing.name;
  const description = thing.description_localizations?.[locale] ?? thing.description;
  return { ...thing, label, description, spellings: [fold(label), fold(thing.name)] };
}

function leaves(thing, parents, locale) {
  const path = [...parents, localize(thing, locale)];
  const options = thing.options ?? [];
  if (options.some((option) => option.type <= SUBCOMMAND_GROUP)) {
    return options.flatMap((option) => leaves(option, path, locale));
  }
  return {
    name: path.map((step) => step.name).join(' '),
    label: path.map((step) => step.label).join(' '),
    description: path.at(-1).description,
    path,
    options: options.map((option) => localize(option, locale)),
  };
}

/** Everything that can be run: commands without subcommands, and each subcommand. */
export const listCommands = (chat) =>
  chat.commands
    .filter((command) => (command.type ?? SLASH_COMMAND) === SLASH_COMMAND)
    .flatMap((command) => leaves(command, [], chat.user.locale));

/** The command that `line` starts with, and where its name ends. */
export function findCommand(line, chat) {
  const words = [...line.matchAll(/(?<=^\s*\/|\s)[^\s/]\S*/g)];
  const command = listCommands(chat).find(({ path }) =>
    path.every((step, index) => step.spellings.includes(fold(words[index]?.[0] ?? ''))),
  );
  if (!command) return undefined;
  const last = words[command.path.length - 1];
  return { command, end: last.index + last[0].length };
}
