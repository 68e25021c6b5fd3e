import { failureOf } from '../discord/errors.ts';
import type { Click } from '../interactions/request.ts';
import type { View } from '../messages/view.ts';

/** Why the channel may not have seen it. Null if it did. */
async function post({ responder }: Click, view: View) {
  try {
    return (await responder.share(view)) ? null : 'private';
  } catch (error) {
    const failure = failureOf(error);
    if (failure === 'token-expired') throw error;
    return failure === 'transient' ? 'unconfirmed' : 'refused';
  }
}

/**
 * Posts something that may be shared only once, and that the caller has marked as shared. Unless the channel is known
 * to have seen it, `release` takes the mark back, and the person is told why.
 */
export async function postShare(click: Click, viewOf: () => Promise<View>, release: () => Promise<unknown>) {
  let problem: Awaited<ReturnType<typeof post>> | undefined;
  try {
    problem = await post(click, await viewOf());
  } finally {
    if (problem !== null) await release();
  }
  if (problem) await click.responder.privately({ content: click.words(`share-failed.${problem}`) });
}
