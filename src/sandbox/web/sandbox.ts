import { type Clock, systemClock } from '../../platform/clock.ts';
import { startStandIn } from '../stand-in.ts';
import { Demo } from './demo.ts';
import { finalState, restoreDemo, runningState } from './demo-state.ts';
import { startWebServer } from './server.ts';
import { SkippingClock } from './skipping-clock.ts';
import { readState, stateWriter } from './state-file.ts';

export interface SandboxOptions {
  /** The chat page's port; 0 takes any free one. */
  port: number;
  /** Where guilds, threads, messages and the clock are kept between runs. */
  stateFile: string;
  /** Real time: the system's clock unless set. */
  clock?: Clock;
}

export interface Sandbox {
  /** The chat page. */
  url: string;
  /** The stand-in's REST API, for the bot. */
  apiUrl: string;
  /** The bot must use this clock, which the page can move on. */
  clock: Clock;
  /** While time is skipped, each step waits for this bot. */
  follow(bot: { whenIdle(): Promise<void> }): void;
  close(): Promise<void>;
}

/** Starts a stand-in for Discord as the last run left it, and the chat page that shows it. */
export async function startSandbox({
  port,
  stateFile,
  clock: base = systemClock,
}: SandboxOptions): Promise<Sandbox> {
  const saved = readState(stateFile, base.now());
  const clock = new SkippingClock(base, saved.clockAheadMs);
  const standIn = await startStandIn({ clock, userInstalls: true });
  try {
    const demo = new Demo(standIn, clock);
    restoreDemo(demo, saved);
    const web = await startWebServer(demo, port);
    const save = stateWriter(stateFile);
    save(runningState(demo));
    const stopSaving = demo.changed.subscribe(() => save(runningState(demo)));
    return {
      url: web.url,
      apiUrl: standIn.apiUrl,
      clock,
      follow(bot) {
        demo.whenBotIdle = () => bot.whenIdle();
        demo.crowd.start();
      },
      async close() {
        demo.crowd.stop();
        await Promise.all([clock.stop(), web.close()]);
        stopSaving();
        save(finalState(demo));
        await standIn.close();
      },
    };
  } catch (error) {
    await standIn.close();
    throw error;
  }
}
