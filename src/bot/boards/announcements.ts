import { NO_SERVER, type Place } from '../../matches/match.ts';
import { type Clock, DAY } from '../../platform/clock.ts';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Store } from '../../platform/store/store.ts';
import type { Channels } from '../discord/channels.ts';
import type { View } from '../messages/view.ts';
import { CLOCK_SLACK, findLost, nonceOf, postOnce, sendingOf } from './post-once.ts';
import {
  type AnnouncementRow,
  announcedMessageIds,
  deleteAnnouncementsBefore,
  readAnnouncement,
  writeAnnouncement,
} from './queries.ts';

/** How long a key is remembered. What must never be said again needs a record of its own. */
const KEPT = 30 * DAY;

/** Posts the messages that answer no click and belong to no board. A job may repeat a call after a crash. */
export class Announcements {
  constructor(
    private readonly store: Store,
    private readonly channels: Channels,
    private readonly clock: Clock,
  ) {}

  /**
   * Posts once for each key and channel, and returns the message's id. Where the bot may not attach files, the
   * text goes alone. Any other failure is thrown: see `failureOf`.
   */
  async post({ serverId, channelId }: Place, key: string, view: View): Promise<string> {
    const { store, clock } = this;
    // A digest, so that a key may name a person without that being stored.
    const id = nonceOf(channelId, key);
    const earlier = await store.read((db) => readAnnouncement(db, id));
    if (earlier?.message_id) return earlier.message_id;

    const { at, text } = sendingOf(view, clock.now());
    const guild_id = serverId === NO_SERVER ? null : serverId;
    const row = { id, guild_id, sent_at: at, text_digest: text };
    let messageId = earlier && (await this.#findLost(channelId, earlier));
    if (!messageId) {
      await store.write(async (db) => {
        if (guild_id) await ensureServer(db, guild_id);
        await deleteAnnouncementsBefore(db, guild_id, row.sent_at - KEPT);
        await writeAnnouncement(db, { ...row, message_id: null });
      });
      messageId = (await postOnce(this.channels, channelId, key, view)).id;
    }
    await store.write((db) => writeAnnouncement(db, { ...row, message_id: messageId }));
    return messageId;
  }

  async #findLost(channelId: string, { guild_id, sent_at, text_digest }: AnnouncementRow) {
    const known = await this.store.read((db) => announcedMessageIds(db, guild_id, sent_at - CLOCK_SLACK));
    return findLost(this.channels, channelId, { at: sent_at, text: text_digest, buttons: null }, known);
  }
}
