import { refusal } from '../refusal.ts';
import type { Service } from '../service.ts';
import { BOT_USER, guildPayload, memberPayload, userPayload } from '../world/payloads.ts';
import { BOT, type GuildRecord, type UserRecord } from '../world/records.ts';
import { type Call, isOn, ok, type Routes } from './route.ts';

function checkApplication(call: Call): void {
  if (call.param('application') !== BOT.id) throw refusal('unknownApplication');
}

function guildOf({ world }: Service, call: Call): GuildRecord {
  const guild = world.guilds.get(call.param('guild'));
  if (!guild?.hasBot) throw refusal('unknownGuild');
  return guild;
}

export function memberOf({ world }: Service, call: Call): UserRecord {
  const id = call.param('user');
  const user = id === BOT.id ? BOT_USER : world.users.get(id);
  if (!user) throw refusal('unknownMember');
  return user;
}

const application = () =>
  ok({
    id: BOT.id,
    name: BOT.name,
    icon: null,
    description: '',
    bot_public: true,
    bot_require_code_grant: false,
    flags: 0,
    bot: userPayload(BOT_USER),
  });

export const applicationRoutes: Routes = {
  '/gateway/bot': {
    GET: ({ gateway, options }) =>
      ok({ url: gateway.url, shards: options.shards ?? 1, session_start_limit: gateway.logins.limit }),
  },
  '/users/@me': { GET: () => ok(userPayload(BOT_USER)) },
  '/applications/@me': { GET: application },
  '/oauth2/applications/@me': { GET: application },
  '/applications/:application/commands': {
    GET({ commands }, call) {
      checkApplication(call);
      return ok(commands.list(isOn(call.query, 'with_localizations')));
    },
    PUT({ commands, gateway }, call) {
      checkApplication(call);
      commands.replace(call.body);
      gateway.progress.emit();
      return ok(commands.list());
    },
  },
  '/guilds/:guild': { GET: (service, call) => ok(guildPayload(guildOf(service, call))) },
  '/guilds/:guild/members/:user': {
    GET(service, call) {
      const guild = guildOf(service, call);
      return ok(memberPayload(memberOf(service, call), guild));
    },
  },
};
