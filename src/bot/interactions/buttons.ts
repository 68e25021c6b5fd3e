/**
 * A button's id is a verb and its arguments, joined by colons. Posted buttons must keep working in every later
 * release, so a verb's arguments may grow but never change.
 */
export const customId = (verb: string, ...args: readonly (string | number)[]): string =>
  [verb, ...args].join(':');

export function parseCustomId(id: string): { verb: string; args: string[] } {
  const [verb = '', ...args] = id.split(':');
  return { verb, args };
}

export const parseCount = (text: string | undefined): number | null =>
  /^(0|[1-9]\d{0,8})$/.test(text ?? '') ? Number(text) : null;

export const parseChoice = <T extends string>(choices: readonly T[], text: string | undefined): T | null =>
  choices.find((choice) => choice === text) ?? null;
