import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../../clock.ts';
import { isOpen } from '../../../matches/match.ts';
import type { ExportedMatch } from '../../../replays/archive.ts';
import type { ReplayedGame } from '../../../replays/replay.ts';
import { parseCount } from '../../interactions/buttons.ts';
import { type ButtonHandler, type Context, type Feature, required } from '../../interactions/feature.ts';
import { ReplayRenderer } from './renderer.ts';
import { stepView } from './steps-view.ts';
import { replayView, sharedView, storyView } from './view.ts';

interface Found {
  readonly matchId: string;
  readonly exported: ExportedMatch;
  readonly game: ReplayedGame;
}

type Refusal = 'unknown' | 'open' | 'empty' | 'unplayable' | 'busy' | 'shared';
type Handler = (context: Context, found: Found, args: readonly string[]) => Promise<unknown>;

/** So that one match cannot be used to flood a channel. */
const SHARE_AGAIN_AFTER = 10 * MINUTE;

const refuse = ({ responder, words }: Context, refusal: Refusal) =>
  responder.privately({ content: words(`replay-refusal.${refusal}`) });

async function find({ matches, archive, place }: Context, matchId: string): Promise<Found | Refusal> {
  const match = await matches.find(matchId);
  if (!match || match.serverId !== place.serverId) return 'unknown';
  if (isOpen(match)) return 'open';
  const replayed = await archive.replay(match);
  if (replayed === 'unplayable') return replayed;
  return replayed?.game.steps.length ? { matchId, ...replayed } : 'empty';
}

const ofPastMatch =
  (handler: Handler): ButtonHandler =>
  async (context, [matchId, ...args]) => {
    const found = await find(context, required(matchId));
    return typeof found === 'string' ? refuse(context, found) : handler(context, found, args);
  };

function plyIn({ steps }: ReplayedGame, text: string | undefined): number {
  const ply = required(parseCount(text));
  return required(ply <= steps.length ? ply : null);
}

const openSteps: Handler = ({ responder, words }, { matchId, game }, [turning]) =>
  responder.privately(stepView(words, game, { matchId, turningPly: plyIn(game, turning), ply: 0 }));

const turnStep: Handler = ({ responder, words }, { matchId, game }, [turning, ply]) =>
  responder.update(
    stepView(words, game, { matchId, turningPly: plyIn(game, turning), ply: plyIn(game, ply) }),
  );

const showing =
  (renderer: ReplayRenderer): Handler =>
  async (context, { matchId, exported, game }) => {
    const { responder, words } = context;
    // Megabytes make a slow answer, after which every board's picture would wait for an acknowledgement.
    const [rendered] = await Promise.all([
      renderer.make({ exported, language: words.language }),
      responder.acknowledge(),
    ]);
    if (!rendered) return refuse(context, 'busy');
    await responder.privately(replayView(words, game, rendered));
    await responder.privately(storyView(words, matchId, game, rendered));
  };

function sharing(renderer: ReplayRenderer): Handler {
  const sharedAt = new LRUCache<string, number>({ max: 1000 });
  return async (context, { matchId, exported, game }) => {
    const { clock, place, responder, visitor } = context;
    const key = `${place.channelId}:${matchId}`;
    if (clock.now() - (sharedAt.get(key) ?? -Infinity) < SHARE_AGAIN_AFTER) return refuse(context, 'shared');
    sharedAt.set(key, clock.now());
    let posted = false;
    try {
      const words = await context.publicWords(place.serverId);
      const rendered = await renderer.make({ exported, language: words.language });
      if (!rendered) return await refuse(context, 'busy');
      await responder.followUp(sharedView(words, matchId, game, rendered, visitor.userId));
      posted = true;
    } finally {
      if (!posted) sharedAt.delete(key);
    }
  };
}

export const replayFrom = (renderer: ReplayRenderer): Feature => ({
  buttons: {
    replay: ofPastMatch(showing(renderer)),
    'replay-share': ofPastMatch(sharing(renderer)),
    'replay-steps': ofPastMatch(openSteps),
    'replay-step': ofPastMatch(turnStep),
  },
});

export const replay = replayFrom(new ReplayRenderer());
