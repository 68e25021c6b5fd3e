import { post } from './api.js';
import { showProblem } from './composer/composer.js';
import { byId, delegate, el, morphChildren, query, showText } from './dom.js';
import { say } from './language/texts.js';
import { now } from './messages/time.js';
import { tab } from './navigation.js';

// The panel for what nobody can do on Discord, or only in its settings: skip time, add a server or a crowd, forbid the bot.

/** @import { ActionBodies } from '../web/actions.ts' */
/** @import { ChatView } from '../web/chat-view.ts' */

const panel = byId('controls');
const forbid = query('#forbid', HTMLInputElement);

/** A season of ranked play is a month in UTC. The skip goes a minute past it, since this page's clock may be a little ahead. */
function untilNextSeason() {
  const today = new Date(now());
  return Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + 1) - today.getTime() + 60_000;
}

/** @param {ChatView} chat */
export function showClock({ user, isSkipping }) {
  const time = new Date(now()).toLocaleString(user.locale, {
    weekday: 'long',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  showText(byId('clock'), time);
  showText(byId('skip-hint'), say(isSkipping ? 'skipping' : 'skipHint'));
}

/** @param {ChatView} chat */
export function showControls(chat) {
  showClock(chat);
  query('#skips', HTMLFieldSetElement).disabled = chat.isSkipping;
  byId('add-guild').hidden = !chat.canAddGuild;
  forbid.checked = chat.isForbidden;
  const channel = chat.channels.find(({ id }) => id === chat.channel.parentId) ?? chat.channel;
  showText(byId('forbid-label'), say('forbid', { channel: channel.name }));
  const elsewhere = Object.entries(chat.elsewhere).map(([id, kind]) => ({ id, name: say(kind) }));
  const tabs = [...chat.guilds, ...elsewhere].map(({ id, name }) => {
    const first = chat.allChannels.find(({ guildId }) => guildId === id);
    return tab(id === chat.channel.guildId, { 'data-channel-id': first?.id }, el('span', {}, name));
  });
  morphChildren(byId('guilds'), tabs);
}

/**
 * @param {object} options
 * @param {() => ActionBodies['add-guild']} options.actor Who acts, where, and in which language.
 * @param {(channelId: string | undefined) => void} options.goTo
 */
export function startControls({ actor, goTo }) {
  /** @param {() => Promise<unknown>} action */
  async function runAndClose(action) {
    await action().catch((error) => showProblem(error.message));
    panel.hidePopover();
  }
  delegate(panel, 'click', '[data-skip-minutes]', ({ dataset }) =>
    runAndClose(() => post('skip', { ...actor(), ms: Number(dataset.skipMinutes) * 60_000 })),
  );
  byId('skip-season').addEventListener('click', () =>
    runAndClose(() => post('skip', { ...actor(), ms: untilNextSeason() })),
  );
  delegate(panel, 'click', '.tab', ({ dataset }) => runAndClose(async () => goTo(dataset.channelId)));
  byId('add-guild').addEventListener('click', () =>
    runAndClose(async () => goTo((await post('add-guild', actor())).channelId)),
  );
  byId('backers').addEventListener('click', () =>
    runAndClose(async () => (await post('backers', actor())).foundRun || showProblem(say('noRun'))),
  );
  byId('crowd').addEventListener('click', () =>
    runAndClose(async () => (await post('crowd', actor())).foundCup || showProblem(say('noCup'))),
  );
  forbid.addEventListener('change', () =>
    runAndClose(() => post('forbid', { ...actor(), isForbidden: forbid.checked })),
  );
}
