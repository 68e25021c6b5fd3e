import { ComponentType } from 'discord-api-types/v10';
import type { Message } from '../model.ts';
import type { Modal } from '../schemas/modal.ts';
import { lengthOf } from '../schemas/parse.ts';
import { type Invoker, type Resolved, resolveChannel, resolveRole, resolveUser } from './resolved.ts';

/** The interaction data of a click or a choice. Throws for an id that the select does not offer. */
export function componentData(
  message: Message,
  customId: string,
  values: string[] | undefined,
  invoker: Invoker,
) {
  if (!values) return { custom_id: customId, component_type: ComponentType.Button };
  const select = message.components
    .flatMap((row) => row.components)
    .find((component) => 'custom_id' in component && component.custom_id === customId);
  const resolved: Resolved = {};
  const resolve = (id: string) => {
    if (select?.type === ComponentType.ChannelSelect)
      return resolveChannel(id, invoker, resolved, select.channel_types);
    if (select?.type === ComponentType.UserSelect) return resolveUser(id, invoker, resolved);
    if (select?.type === ComponentType.RoleSelect) return resolveRole(id, invoker, resolved);
    return true;
  };
  for (const id of values) if (!resolve(id)) throw new Error(`The select ${customId} does not offer ${id}.`);
  return {
    custom_id: customId,
    component_type: select && select.type !== ComponentType.Button ? select.type : ComponentType.StringSelect,
    values,
    ...(Object.keys(resolved).length > 0 && { resolved }),
  };
}

/** The interaction data of a filled-in modal. A field that is left out keeps its first value. Throws if the client would not send it. */
export function modalData({ custom_id, components }: Modal, values: Record<string, string>) {
  return {
    custom_id,
    components: components.map(({ type, label, component }, index) => {
      const value = values[component.custom_id] ?? component.value ?? '';
      if (value === '' && component.required !== false) throw new Error(`“${label}” must be filled in.`);
      if (lengthOf(value) > (component.max_length ?? 4000)) throw new Error(`“${label}” is too long.`);
      const input = { type: component.type, id: 2 * index + 2, custom_id: component.custom_id, value };
      return { type, id: 2 * index + 1, component: input };
    }),
  };
}
