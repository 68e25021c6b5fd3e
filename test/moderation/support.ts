import { buttonWith, Visitor } from '../support/visitor.ts';

export const BARRED = 'A moderator has barred you';

/** Somebody who moderates from a channel of their own, by buttons. */
export class Moderator extends Visitor {
  constructor(world, user = world.moderator, table = world.table()) {
    super(world, user, table);
  }

  async open() {
    const settings = await this.command('settings');
    return buttonWith(settings, 'moderation') ? this.tap(settings, 'moderation') : settings;
  }

  async pick(user) {
    return this.tap(await this.open(), 'moderation-pick', [user.id]);
  }

  async askToBar(user) {
    return this.tap(await this.pick(user), 'bar');
  }

  async bar(user) {
    return this.tap(await this.askToBar(user), 'yes-bar');
  }

  async openDeeds() {
    return this.tap(await this.open(), 'deeds');
  }

  /** The sentences of the first page, the latest first, without markup or ids. */
  async deeds() {
    const plain = (await this.openDeeds()).content.replaceAll('**', '').replace(/ \(…\d+\)/g, '');
    return plain.split('\n').filter((line) => !/^-?#/.test(line));
  }
}

/** A member with Manage Messages by a role, and without Manage Server. */
export function addMessageManager({ standIn, server }) {
  const user = standIn.addUser({ name: 'Marten' });
  standIn.giveRole(server, standIn.addRole(server, 'Keepers', { permissions: ['ManageMessages'] }), user);
  return user;
}
