import { apiError } from '../api-error.ts';
import { portalFields } from '../portal.ts';
import { BOT_USER, userPayload } from '../world/payloads.ts';
import { BOT } from '../world/records.ts';
import { type ApiRequest, isFlagSet, ok, type RouteHandler, type Routes } from './route.ts';

function checkApplication(request: ApiRequest): void {
  if (request.param('application') !== BOT.id) throw apiError('unknownApplication');
}

const application: RouteHandler = ({ options }) =>
  ok({
    id: BOT.id,
    name: BOT.name,
    icon: null,
    description: '',
    flags: 0,
    ...portalFields(options.portal, options.userInstalls),
    bot: userPayload(BOT_USER),
  });

export const applicationRoutes: Routes = {
  '/gateway': { GET: ({ gateway }) => ok({ url: gateway.url }) },
  '/gateway/bot': {
    GET: ({ gateway, options }) =>
      ok({ url: gateway.url, shards: options.shards ?? 1, session_start_limit: gateway.logins.limit }),
  },
  '/users/@me': { GET: () => ok(userPayload(BOT_USER)) },
  '/applications/@me': { GET: application },
  '/oauth2/applications/@me': { GET: application },
  '/applications/:application/commands': {
    GET({ commands }, request) {
      checkApplication(request);
      return ok(commands.list(isFlagSet(request.query, 'with_localizations')));
    },
    PUT({ commands, gateway }, request) {
      checkApplication(request);
      commands.replace(request.body);
      gateway.progress.emit();
      return ok(commands.list());
    },
  },
};
