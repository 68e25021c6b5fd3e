import type { Modal } from '../schemas/modal.ts';
import { lengthOf } from '../schemas/parse.ts';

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
