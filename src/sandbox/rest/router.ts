import { badBody, refusal } from '../refusal.ts';
import { isSnowflake } from '../world/snowflakes.ts';
import { applicationRoutes } from './application-routes.ts';
import { channelRoutes } from './channel-routes.ts';
import { interactionRoutes } from './interaction-routes.ts';
import { messageRoutes } from './message-routes.ts';
import type { Handler } from './route.ts';

const ROUTES = Object.entries({
  ...interactionRoutes,
  ...messageRoutes,
  ...channelRoutes,
  ...applicationRoutes,
}).map(([path, handlers]) => ({
  pattern: new RegExp(`^${path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`),
  handlers,
}));

export interface Match {
  handler: Handler;
  params: Record<string, string>;
}

export function findRoute(method: string, path: string): Match {
  for (const { pattern, handlers } of ROUTES) {
    const match = pattern.exec(path);
    if (!match) continue;
    const handler = handlers[method];
    if (!handler) throw refusal('wrongMethod');
    const params = match.groups ?? {};
    checkIds(params);
    return { handler, params };
  }
  throw refusal('unknownRoute');
}

function checkIds({ token, ...ids }: Match['params']): void {
  for (const [name, value] of Object.entries(ids)) {
    if (isSnowflake(value) || (token && name === 'message' && value === '@original')) continue;
    const message = `Value "${value}" is not snowflake.`;
    throw badBody([{ path: [`${name}_id`], code: 'NUMBER_TYPE_COERCE', message }]);
  }
}
