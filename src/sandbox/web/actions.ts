import { Hono, type HonoRequest } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import { DAY, MINUTE } from '../../platform/clock.ts';
import { modal } from '../schemas/modal.ts';
import { type Demo, MAX_GUILDS } from './demo.ts';
import { guildLocale, LANGUAGES } from './demo-users.ts';

/** Leaves room for a file that is attached to a command. */
export const MAX_BODY_BYTES = 1024 * 1024;

const id = z.string().regex(/^\d{1,20}$/);
const shortText = z.string().min(1).max(100);

const inChannel = z.strictObject({ userId: id, channelId: id, language: z.enum(LANGUAGES).optional() });
const onMessage = inChannel.extend({ messageId: id });
const clickBody = onMessage.extend({ customId: shortText, values: z.array(shortText).max(25).optional() });
const submitBody = onMessage.extend({ modal, values: z.record(shortText, z.string()) });
const fileBody = z
  .strictObject({
    filename: z.string().min(1).max(255),
    contentType: z.string().max(100),
    base64: z.base64(),
  })
  .transform(({ base64, filename, contentType }) => ({
    filename,
    contentType: contentType || 'application/octet-stream',
    data: Buffer.from(base64, 'base64'),
  }));
const suggestBody = inChannel.extend({ command: shortText, option: shortText, typed: z.string().max(6000) });
const commandBody = inChannel.extend({
  command: shortText,
  options: z.record(shortText, z.union([z.string(), z.number(), z.boolean(), fileBody])),
});
const skipBody = inChannel.extend({
  ms: z
    .int()
    .min(MINUTE)
    .max(31 * DAY + MINUTE),
});
const forbidBody = inChannel.extend({ isForbidden: z.boolean() });

export type FileBody = z.input<typeof fileBody>;

/** What the page posts to `/api/NAME`, by name. */
export interface ActionBodies {
  command: z.input<typeof commandBody>;
  click: z.input<typeof clickBody>;
  submit: z.input<typeof submitBody>;
  suggest: z.input<typeof suggestBody>;
  dismiss: z.input<typeof onMessage>;
  skip: z.input<typeof skipBody>;
  forbid: z.input<typeof forbidBody>;
  crowd: z.input<typeof inChannel>;
  backers: z.input<typeof inChannel>;
  'add-guild': z.input<typeof inChannel>;
}

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError(context) {
    // The rest of the body is never read, so the connection cannot carry another request.
    context.header('connection', 'close');
    throw new HTTPException(413, { message: `The body is over ${MAX_BODY_BYTES} bytes.` });
  },
});

/** Requiring JSON also keeps out forms on other sites, which cannot send that content type. */
async function readJson<T>(request: HonoRequest, schema: z.ZodType<T>): Promise<T> {
  if (!/^application\/json\s*(;|$)/i.test(request.header('content-type') ?? '')) {
    throw new HTTPException(415, { message: 'The body must be application/json.' });
  }
  try {
    return schema.parse(await request.json());
  } catch (error) {
    const message = error instanceof z.ZodError ? z.prettifyError(error) : 'The body is not valid JSON.';
    throw new HTTPException(400, { message });
  }
}

function findById<T extends { id: string }>(items: readonly T[], wanted: string, kind: string): T {
  const item = items.find((candidate) => candidate.id === wanted);
  if (!item) throw new HTTPException(404, { message: `There is no such ${kind}.` });
  return item;
}

const findUserAndChannel = (demo: Demo, body: z.infer<typeof inChannel>) => ({
  user: findById(demo.users, body.userId, 'user'),
  channel: findById(demo.channels(), body.channelId, 'channel'),
});

function findUserAndMessage(demo: Demo, body: z.infer<typeof onMessage>) {
  const { user, channel } = findUserAndChannel(demo, body);
  return { user, message: findById(demo.standIn.messages(channel, user), body.messageId, 'message') };
}

function interactionFailed(error: Error): never {
  throw new HTTPException(422, { message: error.message });
}

/** The routes for what a user can do on the page. */
export const actionRoutes = (demo: Demo) =>
  new Hono()
    // During a skip, the three seconds in which the bot must answer would be over at once.
    .use(async (context, next) => {
      if (context.req.method === 'POST') await demo.clock.whenSkipped();
      await next();
    })
    .post('/command', limitBody, async (context) => {
      const body = await readJson(context.req, commandBody);
      const { user, channel } = findUserAndChannel(demo, body);
      demo.useLanguage(user, body.language);
      await demo.standIn.command(user, channel, body.command, body.options).catch(interactionFailed);
      return context.json({});
    })
    .post('/click', limitBody, async (context) => {
      const body = await readJson(context.req, clickBody);
      const { user, message } = findUserAndMessage(demo, body);
      demo.useLanguage(user, body.language);
      const answer = await demo.standIn
        .click(user, message, body.customId, body.values)
        .catch(interactionFailed);
      return context.json({ modal: answer.modal });
    })
    .post('/submit', limitBody, async (context) => {
      const body = await readJson(context.req, submitBody);
      const { user, message } = findUserAndMessage(demo, body);
      demo.useLanguage(user, body.language);
      await demo.standIn.submit(user, message, body.modal, body.values).catch(interactionFailed);
      return context.json({});
    })
    .post('/suggest', limitBody, async (context) => {
      const body = await readJson(context.req, suggestBody);
      const { user, channel } = findUserAndChannel(demo, body);
      const { choices } = await demo.standIn
        .autocomplete(user, channel, body.command, body.option, body.typed)
        .catch(interactionFailed);
      return context.json({ choices });
    })
    .post('/dismiss', limitBody, async (context) => {
      const { message } = findUserAndMessage(demo, await readJson(context.req, onMessage));
      if (!message.privateTo) {
        throw new HTTPException(403, { message: 'Only a private message can be dismissed.' });
      }
      demo.standIn.deleteMessage(message);
      return context.json({});
    })
    .post('/skip', limitBody, async (context) => {
      const body = await readJson(context.req, skipBody);
      demo.useLanguage(findUserAndChannel(demo, body).user, body.language);
      await demo.skip(body.ms);
      return context.json({});
    })
    .post('/forbid', limitBody, async (context) => {
      const body = await readJson(context.req, forbidBody);
      demo.forbidWriting(findUserAndChannel(demo, body).channel, body.isForbidden);
      return context.json({});
    })
    .post('/crowd', limitBody, async (context) => {
      const { channel } = findUserAndChannel(demo, await readJson(context.req, inChannel));
      return context.json({ foundCup: await demo.crowd.joinCupIn(channel).catch(interactionFailed) });
    })
    .post('/backers', limitBody, async (context) => {
      const { channel } = findUserAndChannel(demo, await readJson(context.req, inChannel));
      return context.json({ foundRun: demo.crowd.joinRunIn(channel) });
    })
    .post('/add-guild', limitBody, async (context) => {
      const { language } = await readJson(context.req, inChannel);
      if (demo.guilds.length >= MAX_GUILDS) {
        throw new HTTPException(409, { message: `The sandbox holds at most ${MAX_GUILDS} servers.` });
      }
      return context.json({ channelId: demo.addGuild(guildLocale(language)).id });
    });
