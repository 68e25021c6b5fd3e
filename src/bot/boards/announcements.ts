import { createHash } from 'node:crypto';
import type { Place } from '../../matches/match.ts';
import { type Clock, DAY } from '../../platform/clock.ts';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Store } from '../../platform/store/store.ts';
import type { Channels } from '../discord/channels.ts';
import { mayBeAboutFiles, tolerate } from '../discord/errors.ts';
import type { View } from '../messages/view.ts';
import { CLOCK_SLACK } from './lost-message.ts';
import {
  type AnnouncementRow,
  announcedMessageIds,
  deleteAnnouncementsBefore,
  readAnnouncement,
  writeAnnouncement,
} from './queries.ts';

/** How long a key is remembered. What must never be said again needs a record of its own. */
const KEPT = 30 * DAY;
const LONGEST_NONCE = 25;

const digestOf = (text: string) =>
  createHash('sha256').update(text.trim()).digest('base64url').slice(0, LONGEST_NONCE);

/** Posts the messages that answer no click and belong to no board. A job may repeat a call after a crash. */
export class Announcements {
  constructor(
    private readonly store: Store,
    private readonly channels: Pick<Channels, 'post' | 'ownSince'>,
    private readonly clock: Clock,
  ) {}

  /**
   * Posts once for each key and channel, and returns the message's id. Where the bot may not attach files, the
   * text goes alone. Any other failure is thrown: see `failureOf`.
   */
  async post({ serverId, channelId }: Place, key: string, view: View): Promise<string> {
    const { store, clock } = this;
    // A digest, so that a key may name a person without that being stored.
    const id = digestOf(`${channelId} ${key}`);
    const earlier = await store.read((db) => readAnnouncement(db, id));
    if (earlier?.message_id) return earlier.message_id;

    const row = { id, guild_id: serverId, sent_at: clock.now(), text_digest: digestOf(view.content) };
    let messageId = earlier && (await this.#findLost(channelId, earlier));
    if (!messageId) {
      await store.write(async (db) => {
        await ensureServer(db, serverId);
        await deleteAnnouncementsBefore(db, serverId, row.sent_at - KEPT);
        await writeAnnouncement(db, { ...row, message_id: null });
      });
      messageId = await this.#send(channelId, view, id);
    }
    await store.write((db) => writeAnnouncement(db, { ...row, message_id: messageId }));
    return messageId;
  }

  async #send(channelId: string, view: View, nonce: string): Promise<string> {
    const { id } = await this.channels.post(channelId, view, nonce).catch((error) => {
      if (!view.files?.length || !mayBeAboutFiles(error)) throw error;
      return this.channels.post(channelId, { ...view, files: [] }, nonce);
    });
    return id;
  }

  /** Discord forgets a nonce after a few minutes, so an earlier try is looked for by its text. */
  async #findLost(channelId: string, earlier: AnnouncementRow): Promise<string | undefined> {
    const since = earlier.sent_at - CLOCK_SLACK;
    const messages = await this.channels.ownSince(channelId, since).catch(tolerate('forbidden'));
    const known = await this.store.read((db) => announcedMessageIds(db, earlier.guild_id, since));
    return messages?.find(
      ({ id, content }) => digestOf(content) === earlier.text_digest && !known.includes(id),
    )?.id;
  }
}
