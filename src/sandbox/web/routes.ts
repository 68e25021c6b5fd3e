import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Context } from 'hono';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { streamSSE } from 'hono/streaming';
import { packageRoot } from '../../platform/assets.ts';
import type { ChangeNotifier } from '../change-notifier.ts';
import { actionRoutes } from './actions.ts';
import { sendAttachment } from './attachments.ts';
import { chatView } from './chat-view.ts';
import type { Demo } from './demo.ts';
import { guildLocale } from './demo-users.ts';
import { requireOwnOrigin, setSecurityHeaders } from './guards.ts';

/** The page is not compiled, so the package holds it here too. */
const PAGE_FOLDER = join(packageRoot, 'src/sandbox/page');

/** The page brings its own font, so that a message is as high on one machine as on another. */
const FONT_FOLDER = dirname(
  createRequire(import.meta.url).resolve('@fontsource-variable/noto-sans/wght.css'),
);

const RECONNECT_MS = 1000;

/** Server-sent events that tell the page to fetch the chat again: one at once, and one after each change. */
function streamChanges(context: Context<{ Bindings: HttpBindings }>, changed: ChangeNotifier): Response {
  return streamSSE(context, async (stream) => {
    let isWriting = false;
    async function notify() {
      // All events are the same, so a page that has stopped reading needs only one to be queued.
      if (isWriting) return;
      isWriting = true;
      await stream.writeSSE({ data: 'changed', retry: RECONNECT_MS });
      isWriting = false;
    }
    const unsubscribe = changed.subscribe(notify);
    void notify();
    await once(context.env.outgoing, 'close').finally(unsubscribe);
  });
}

/** The chat page and its API. Every error is sent as `{ error }`, with a message for the page to show. */
export function createRoutes(demo: Demo) {
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(setSecurityHeaders, requireOwnOrigin);
  app.use(
    methodNotAllowed({
      app,
      onMethodNotAllowed(context, methods) {
        const allow = methods.join(', ');
        return context.json({ error: `This address takes only ${allow}.` }, 405, { allow });
      },
    }),
  );
  app.route('/api', actionRoutes(demo));
  app.get('/api/chat', (context) => {
    const query = context.req.query();
    // The first guild waits for the first visitor, so that the bot's welcome is in their language.
    if (demo.guilds.length === 0) demo.addGuild(guildLocale(query.language));
    return context.json(chatView(demo, query));
  });
  app.get('/api/events', (context) => streamChanges(context, demo.changed));
  app.get('/attachments/:id', (context) => {
    const file = demo.standIn.attachment(context.req.param('id'));
    return file ? sendAttachment(context, file) : context.notFound();
  });
  app.use(
    '/font/*',
    serveStatic({ root: FONT_FOLDER, rewriteRequestPath: (path) => path.slice('/font'.length) }),
  );
  app.use(serveStatic({ root: PAGE_FOLDER }));
  app.notFound((context) => context.json({ error: 'There is nothing at this address.' }, 404));
  app.onError((error, context) =>
    context.json({ error: error.message }, error instanceof HTTPException ? error.status : 500),
  );
  return app;
}
