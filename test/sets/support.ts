import { BUILT_IN_SET } from '../../src/engine/sets/set.ts';
import { makeStrip } from '../../src/engine/strip.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';

export const STRIPS = BUILT_IN_SET.strips.map(makeStrip);
/** No built-in strip is like any of these, and nothing in them hurts. */
export const SUNNY = Array.from(
  { length: 40 },
  (_, i) => ['ss.../...ss', '.s.s./s...s', '..s../.....'][i % 3],
);

export const setText = ({ name = 'Sunny', die = '1 1 2 2 3 3', goal = 1, strips = SUNNY } = {}) =>
  [`name: ${name}`, `die: ${die}`, `goal: ${goal}`, ...strips].join('\n');

const fileOf = (content, filename = 'set.txt') => ({
  filename,
  contentType: 'text/plain',
  data: Buffer.from(content),
});

/** Somebody who uses the screens of /booty sets. */
export class Author extends Visitor {
  constructor(world, user = world.moderator, table = world.table()) {
    super(world, user, table);
  }

  /** Gives the answer that replaces the note on progress. */
  async attach(content, filename = undefined) {
    const interaction = await this.world.standIn.command(this.user, this.table.channel, 'booty sets', {
      file: fileOf(content, filename),
    });
    await this.world.idle();
    return interaction.replies().at(-1);
  }

  async openForm(message) {
    return (await this.world.standIn.click(this.user, message, buttonWith(message, 'set-form').custom_id))
      .modal;
  }

  async send(message, modal, values) {
    const interaction = await this.world.standIn.submit(this.user, message, modal, values);
    await this.world.idle();
    return interaction.replies().at(-1);
  }

  async paste(values) {
    const list = await this.command('sets');
    return this.send(list, await this.openForm(list), values);
  }

  async stored() {
    return (await this.world.services.serverSets.list(this.table.channel.guildId)).map(({ set }) => set);
  }
}
