import { crc32 } from 'node:zlib';
import { type Home, isOn } from '../../../community/home/home.ts';
import { type LivingRecord, NEVER_POSTED } from '../../../community/living-record.ts';
import type { Place } from '../../../matches/match.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import { LivingMessage } from '../../boards/living-message.ts';
import { tolerate } from '../../discord/errors.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_ALERTS, OPEN_DAILY, OPEN_ME, OPEN_TUTORIAL, QUICK_LOBBY } from '../../screens.ts';
import { attempt } from './attempts.ts';
import type { HomeNeeds } from './needs.ts';
import { welcomePicture } from './welcome.ts';

const GAMES = ['sprint', 'classic', 'coop'] as const;

/** The home's menu. Every button answers in a new message, so this one never changes. */
export const standingView = (words: Words): View => ({
  content: lines(
    `**${words('standing-title')}**`,
    ...GAMES.map((game) => smallPrint(words(`standing-game.${game}`))),
  ),
  files: [welcomePicture(words)],
  components: rows(
    GAMES.map((game) =>
      button(QUICK_LOBBY.id(game), words(`button-standing-game.${game}`), {
        style: game === 'sprint' ? 'blue' : 'grey',
      }),
    ),
    [
      button(OPEN_TUTORIAL.id(), words('button-learn')),
      button(OPEN_DAILY.id(), words('button-standing-puzzle')),
    ],
    [
      button(OPEN_ME.id(), words('button-standing-me')),
      button(OPEN_ALERTS.id(), words('button-standing-alerts')),
    ],
  ),
});

const digestOf = ({ content, components }: View) => crc32(JSON.stringify([content, components]));

const wantedIn = (home: Home) => (isOn(home, 'standing') ? home.channelId : null);

/** Whether the message is missing, or differs from what it would be now, as after an upgrade. */
export const isStandingOutdated = (home: Home, words: Words): boolean =>
  wantedIn(home) !== null && home.standing?.message.digest !== digestOf(standingView(words));

/** Makes Discord show the one standing message that the settings ask for, or none. It is safe to repeat. */
export async function syncStanding(needs: HomeNeeds, serverId: string): Promise<NextStep> {
  const home = await needs.homes.find(serverId);
  const channelId = home.channelId ?? home.standing?.channelId;
  if (!channelId || needs.bans.hasServer(serverId)) return null;
  const outcome = await attempt(needs, { serverId, channelId }, () => sync(needs, serverId, home));
  return typeof outcome === 'string' ? null : outcome;
}

async function sync(needs: HomeNeeds, serverId: string, home: Home): Promise<void> {
  const channelId = wantedIn(home);
  let record = home.standing?.message ?? NEVER_POSTED;
  if (home.standing && home.standing.channelId !== channelId) {
    // The count goes on, so that a return to the channel does not repeat a nonce.
    const removed = { ...NEVER_POSTED, posts: record.posts + Number(record.sending !== null) };
    const place = { serverId, channelId: home.standing.channelId };
    await change(needs, place, record, (message) => message.remove()).catch(tolerate('channel-gone'));
    await saveStanding(needs, place, removed);
    record = removed;
  }
  if (!channelId || home.problem) return;
  const view = standingView(await needs.bot.publicWords(serverId));
  const digest = digestOf(view);
  await change(needs, { serverId, channelId }, { ...record, deletions: 0 }, async (message) => {
    if (!message.shows(digest)) await message.update({ ...view, digest });
  });
}

const saveStanding = ({ homes }: HomeNeeds, { serverId, channelId }: Place, message: LivingRecord) =>
  homes.record(serverId, (home) => ({ ...home, standing: { channelId, message } }));

async function change(
  needs: HomeNeeds,
  place: Place,
  record: LivingRecord,
  work: (message: LivingMessage) => unknown,
): Promise<void> {
  const { channels, clock } = needs;
  const save = (changed: LivingRecord) => saveStanding(needs, place, changed);
  const message = new LivingMessage(
    { channels, clock, channelId: place.channelId, key: 'standing', save },
    record,
  );
  try {
    await message.recover();
    await work(message);
    await message.deleteOld();
  } finally {
    if (message.record !== record) await save(message.record);
  }
}
