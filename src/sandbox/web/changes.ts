import type { ServerResponse } from 'node:http';
import type { StandIn } from '../model.ts';

/** Registering commands changes no channel, so no subscriber hears of it. */
const COMMAND_CHECK_MS = 250;

/** Server-sent events that say only "look again": at once, and after each change. */
export function streamChanges(standIn: StandIn, response: ServerResponse): void {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write('retry: 1000\n');
  const announce = () => {
    // A page that has stopped reading already has an event waiting.
    if (!response.writableNeedDrain) response.write('data: changed\n\n');
  };
  const commandVersions = () => String(standIn.commands().map((command) => command.version));
  let known = commandVersions();
  const timer = setInterval(() => {
    const current = commandVersions();
    if (current !== known) announce();
    known = current;
  }, COMMAND_CHECK_MS);
  response.on('close', () => clearInterval(timer));
  response.on('close', standIn.subscribe(announce));
  announce();
}
