import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { App } from './app.ts';
import { PrometheusMetrics } from './prometheus.ts';
import { UserError } from './user-error.ts';

export type MonitoredApp = Pick<App, 'isOnline' | 'registrationError' | 'matchCounts'>;

/** Serves /healthz, /readyz and /metrics. It starts before the bot logs in, and is not ready until `watch` is called. */
export async function startHealthServer(port: number, host: string) {
  const metrics = new PrometheusMetrics();
  let app: MonitoredApp | null = null;
  const matchCounts = async () => (await app?.matchCounts().catch(() => null)) ?? null;

  async function answer(path: string | undefined): Promise<[status: number, text: string, type?: string]> {
    if (path === '/healthz') return [200, 'ok\n'];
    if (path === '/metrics') return [200, await metrics.text(await matchCounts()), metrics.contentType];
    if (path !== '/readyz') return [404, 'Try /healthz, /readyz or /metrics.\n'];
    if (!app?.isOnline()) return [503, 'not connected to Discord\n'];
    if (app.registrationError() !== null) return [503, 'the commands could not be registered\n'];
    return (await matchCounts()) ? [200, 'ready\n'] : [503, 'the database does not answer\n'];
  }

  const server = createServer(async (request, response) => {
    const [status, text, type = 'text/plain'] = await answer(request.url?.split('?')[0]);
    response.writeHead(status, { 'Content-Type': type }).end(text);
  });
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new UserError(
      `Cannot serve metrics on ${host} port ${port} (${error.code}). Change METRICS_PORT or METRICS_HOST.`,
    );
  });
  return {
    metrics,
    port: (server.address() as AddressInfo).port,
    watch(started: MonitoredApp) {
      app = started;
    },
    async close() {
      server.close().closeAllConnections();
    },
  };
}
