import { ButtonStyle } from 'discord-api-types/v10';
import { parseAction } from '../../src/engine/action.ts';

const PAD_ROWS = 3;

export const isAction = ({ custom_id = '' }) =>
  parseAction(custom_id.split(':').slice(-2).join(':')) !== null;

/** The labels of the enabled blue and green buttons that are not part of a pad. */
export function primaryButtonsOf({ components }) {
  const hasPad = components.some((row) => row.components.some(isAction));
  const outside = hasPad ? components.slice(Math.min(PAD_ROWS, components.length - 1)) : components;
  return outside
    .flatMap((row) => row.components)
    .filter((part) => !part.disabled && !isAction(part))
    .filter(({ style }) => style === ButtonStyle.Primary || style === ButtonStyle.Success)
    .map(({ label }) => label);
}
