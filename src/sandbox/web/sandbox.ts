import { startStandIn } from '../stand-in.ts';
import { keepThreads } from './saved-threads.ts';
import { setScene } from './scene.ts';
import { startWebServer } from './server.ts';

export interface SandboxOptions {
  /** The chat page's port; 0 takes any free one. */
  port: number;
  /** Where threads are kept between runs. */
  stateFile: string;
}

export interface Sandbox {
  /** The chat page. */
  url: string;
  /** The stand-in's REST API, for the bot. */
  apiUrl: string;
  close(): Promise<void>;
}

/** Starts a stand-in for Discord with a small server in it, and the chat page that shows it. */
export async function startSandbox({ port, stateFile }: SandboxOptions): Promise<Sandbox> {
  const standIn = await startStandIn();
  try {
    const scene = setScene(standIn);
    keepThreads(scene, stateFile);
    const web = await startWebServer(scene, port);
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
