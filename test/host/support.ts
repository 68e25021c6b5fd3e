import { addBan, liftBan } from '../../src/community/host/banning.ts';
import { writeBulletin } from '../../src/community/host/bulletin.ts';
import { HOUR } from '../../src/platform/clock.ts';
import { digestOf } from '../../src/platform/digest.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { EVERY_PROCESS } from '../../src/platform/store/store.ts';

export const BANNED = 'has banned you';
export const SERVER_BANNED = 'has banned this server';
export const LONGEST_LINE =
  'The bot is down on Friday from 20:00 to 20:30 UTC. Your games will wait for you.';

export const banOf = ({ id, name = '' }, kind = 'person') => ({
  digest: digestOf(id),
  user_id: kind === 'person' ? id : null,
  server_id: kind === 'server' ? id : null,
  name,
  banned_at: 0,
});

/** Does what the host's commands do, on a connection of its own, and waits until a bot that runs has followed. */
export function hostOf(world) {
  async function fromOutside(work) {
    const heard =
      world.app &&
      new Promise((resolve) => world.store.signals.listen((signal) => signal === EVERY_PROCESS && resolve()));
    const store = await openStore(world.database);
    await work(store).finally(store.close);
    if (heard) await heard.then(world.idle);
  }
  const now = () => world.clock.now();
  return {
    ban: (subject, kind = 'person') => fromOutside((store) => addBan(store, banOf(subject, kind))),
    unban: ({ id }) => fromOutside((store) => liftBan(store, digestOf(id))),
    announce: (text) =>
      fromOutside((store) => writeBulletin(store, text && { text, endsAt: now() + HOUR }, now())),
  };
}
