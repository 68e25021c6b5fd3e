import { pipeline } from 'node:stream/promises';
import { UserError } from '../../app/user-error.ts';
import { makeAnswer, playRequest } from '../../engine/request.ts';
import { adviceFor } from './advice.ts';
import { readRequests } from './read-requests.ts';

function answer(request: unknown): object {
  const played = playRequest(request);
  if (!played.ok) return { error: played.error };
  const advice = adviceFor(request, played.value.last);
  return advice.ok ? { ...makeAnswer(played.value.last), ...advice.value } : { error: advice.error };
}

/** One line of JSON for each request. */
export async function* answerRequests(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  for await (const request of readRequests(input)) {
    yield `${JSON.stringify(request.ok ? answer(request.value) : { error: request.error })}\n`;
  }
}

export async function runReferee(): Promise<void> {
  if (process.stdin.isTTY)
    console.error('Type one JSON request per line. End with Ctrl+D (Windows: Ctrl+Z).');
  try {
    await pipeline(process.stdin, answerRequests, process.stdout);
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    // It is not an error when the reader closes the pipe early, as `head` does.
    if (code === 'EPIPE' || code === 'ECONNRESET') return;
    throw syscall ? new UserError(`The referee had to stop: ${message}`) : error;
  }
}
