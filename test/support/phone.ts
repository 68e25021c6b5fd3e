import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chatView } from '../../src/sandbox/web/chat-view.ts';
import { startWebServer } from '../../src/sandbox/web/server.ts';
import { describeInBrowser, launchBrowser } from './browser.ts';

/** What a chat shows of itself on a usual phone, and on a small one. */
export const PHONE = { width: 390, height: 600 };
export const SMALL_PHONE = { width: 375, height: 553 };

/** With a folder here, each kind's first and highest screens are saved in it, and the heights are printed. */
const { PHONE_SCREENSHOTS } = process.env;

/** The page's own drawing code. It is a string because the test runner would rewrite these imports. */
const PAGE_MODULES = `Promise.all(
  ['/messages/message.js', '/messages/attachments.js', '/language/texts.js'].map((path) => import(path)),
).then((modules) => Object.assign({}, ...modules))`;

/** Runs in the browser. The message is taken away again before it is painted, which is most of the cost. */
async function layOut({ renderMessage, loadPictures, setLocale }, { json, now, keep }) {
  // A deadline must read as it would at the test's time, since its words take room.
  Date.now = () => now;
  const chat = JSON.parse(json);
  setLocale(chat.user.locale);
  await loadPictures(chat.messages);
  const article = renderMessage(chat.messages[0], chat);
  document.querySelector('#messages').replaceChildren(article);
  const boxOf = (selector) => article.querySelector(selector)?.getBoundingClientRect();
  const whole = article.getBoundingClientRect();
  const pad = boxOf('.row');
  const sizes = {
    height: Math.ceil(whole.height),
    hasPicture: Boolean(boxOf('.picture img')),
    // From the author's line, since only a command's reply has the line above that.
    padFromTop: pad && Math.round(pad.top - boxOf('.byline').top),
    padFromBottom: pad && Math.round(whole.bottom - pad.top),
  };
  if (!keep) article.remove();
  return sizes;
}

/** Runs in the browser. A chat keeps to its bottom, so what is in view is its last `height` pixels. */
async function lookAtBottom({ renderMessage, loadPictures, setLocale }, { json, now, height }) {
  Date.now = () => now;
  const chat = JSON.parse(json);
  setLocale(chat.user.locale);
  const list = document.querySelector('#messages');
  // Hidden, it is laid out but never painted.
  list.style.visibility = 'hidden';
  list.replaceChildren();
  // From the newest up, since loading a picture is most of the cost.
  const heightSoFar = () =>
    list.lastChild.getBoundingClientRect().bottom - list.firstChild.getBoundingClientRect().top;
  for (const message of chat.messages.toReversed()) {
    await loadPictures([message]);
    list.prepend(renderMessage(message, chat));
    if (heightSoFar() >= height) break;
  }
  const top = list.lastChild.getBoundingClientRect().bottom - height;
  const seen = [...list.children].map((article, index, all) => {
    const isInView = (selector, edge = 'top') =>
      article.querySelector(selector)?.getBoundingClientRect()[edge] >= top;
    return {
      id: chat.messages.at(index - all.length).id,
      firstLine: isInView('.byline', 'bottom'),
      picture: isInView('.picture img'),
      buttons: isInView('.row'),
    };
  });
  list.replaceChildren();
  list.style.visibility = '';
  return seen;
}

/** No message is so low that more of them fit on a phone. */
const MOST_IN_VIEW = 10;

let browser = null;

/** A suite whose tests can call `openPhone`. They share one browser. */
export function describeOnPhone(title, suite) {
  describeInBrowser(title, () => {
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser.close());
    suite();
  });
}

/** Opens the sandbox's page on a test's world, to measure that world's messages as a phone of this size shows them. */
export async function openPhone({ standIn, clock, server: guild }, { locale = 'en-US', size = PHONE } = {}) {
  const users = () => standIn.users().map((user) => ({ ...user, locale, moderator: false }));
  const chats = [];
  const demo = () => ({
    standIn,
    clock,
    users: users(),
    guilds: [{ ...guild, roles: [] }],
    channels: () => [...standIn.channels(guild), ...chats],
    forbiddenIds: new Set(),
    elsewhere: [],
  });
  const server = await startWebServer(demo(), 0);
  // The window is tall, so that a screenshot shows all of a message that is too high.
  const viewport = { width: size.width, height: 2 * size.height };
  const page = await browser.newPage({ viewport, deviceScaleFactor: PHONE_SCREENSHOTS ? 2 : 1 });
  onTestFinished(() => page.close().then(server.close));
  // Without its main script the page does not follow the chat, and shows only what is measured.
  await page.route('**/app.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(server.url);
  await page.evaluate(() => document.fonts.load('16px "Noto Sans Variable"', 'aő'));
  await page.evaluate(() => document.fonts.load('italic 16px "Noto Sans Variable"', 'aő'));
  const modules = await page.evaluateHandle(PAGE_MODULES);
  const screens = [];
  const ofKind = (kind) => screens.filter((screen) => screen.kind === kind);
  const kinds = () => [...new Set(screens.map(({ kind }) => kind))];

  async function saveScreenshot(json, name) {
    mkdirSync(PHONE_SCREENSHOTS, { recursive: true });
    await modules.evaluate(layOut, { json, now: clock.now(), keep: true });
    await page.locator('#messages article').screenshot({ path: join(PHONE_SCREENSHOTS, `${name}.png`) });
  }

  return {
    addChat: (channel) => chats.push(channel),

    /** Measures a message as it is now, as `viewer` sees it, and files it under `kind`. */
    async measure(kind, { id, channelId }, viewer) {
      const chat = chatView(demo(), { user: viewer.name, channel: channelId });
      const message = chat.messages.find((candidate) => candidate.id === id);
      const json = JSON.stringify({ ...chat, messages: [message] });
      const sizes = await modules.evaluate(layOut, { json, now: clock.now(), keep: false });
      expect(sizes.hasPicture, `the picture of a ${kind}`).toBe(
        message.attachments.some(({ isPicture }) => isPicture),
      );
      const earlier = ofKind(kind);
      if (PHONE_SCREENSHOTS && earlier.every(({ height }) => height < sizes.height))
        await saveScreenshot(json, `${kind}-${locale}-${size.width}-${sizes.height}`);
      screens.push({ kind, text: message.content, ...sizes });
    },

    /** The newest messages of a channel, private ones too, each with which of its parts `viewer` sees whole. */
    async inView(channel, viewer) {
      const chat = chatView(demo(), { user: viewer.name, channel: channel.id });
      const messages = chat.messages.slice(-MOST_IN_VIEW);
      const json = JSON.stringify({ ...chat, messages });
      const seen = await modules.evaluate(lookAtBottom, { json, now: clock.now(), height: size.height });
      const sent = standIn.messages(channel, viewer);
      return seen.map(({ id, ...parts }) => ({ message: sent.find((one) => one.id === id), ...parts }));
    },

    /** Every screen so far is no higher than the phone. */
    expectAllToFit() {
      expect(screens).not.toEqual([]);
      for (const kind of kinds()) {
        const sorted = ofKind(kind).toSorted((a, b) => a.height - b.height);
        const { height, text } = sorted.at(-1);
        if (PHONE_SCREENSHOTS)
          process.stdout.write(
            `${kind}, ${locale}: ${sorted[0].height} to ${height} px, ${sorted.length} screens\n`,
          );
        expect.soft(height, `the height of the ${kind} "${text}"`).toBeLessThanOrEqual(size.height);
      }
    },

    /** The screens of these kinds have their pad at one place, whether the chat keeps to their top or their bottom. */
    expectSteadyPad(...steadyKinds) {
      for (const kind of steadyKinds) expect(kinds()).toContain(kind);
      const textByPlace = new Map(
        steadyKinds
          .flatMap(ofKind)
          .map(({ padFromTop, padFromBottom, text }) => [
            `${padFromTop} px down, ${padFromBottom} px up`,
            text,
          ]),
      );
      const places = JSON.stringify(Object.fromEntries(textByPlace), null, 2);
      expect.soft(textByPlace.size, `the places of the pad, ${places}`).toBe(1);
    },
  };
}
