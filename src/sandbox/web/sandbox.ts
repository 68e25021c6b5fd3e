import type { Clock } from '../../clock.ts';
import { startStandIn } from '../stand-in.ts';
import { createDemoGuild } from './demo-guild.ts';
import { persistThreads } from './saved-threads.ts';
import { startWebServer } from './server.ts';

export interface SandboxOptions {
  /** The chat page's port; 0 takes any free one. */
  port: number;
  /** Where threads are kept between runs. */
  stateFile: string;
  /** The stand-in's clock: the system's unless set. */
  clock?: Clock;
}

export interface Sandbox {
  /** The chat page. */
  url: string;
  /** The stand-in's REST API, for the bot. */
  apiUrl: string;
  close(): Promise<void>;
}

/** Starts a stand-in for Discord with one small guild, and the chat page that shows it. */
export async function startSandbox({ port, stateFile, clock }: SandboxOptions): Promise<Sandbox> {
  const standIn = await startStandIn({ clock });
  try {
    const demo = createDemoGuild(standIn);
    persistThreads(demo, stateFile);
    const web = await startWebServer(demo, port);
    return {
      url: web.url,
      apiUrl: standIn.apiUrl,
      async close() {
        await web.close();
        await standIn.close();
      },
    };
  } catch (error) {
    await standIn.close();
    throw error;
  }
}
