import { LRUCache } from 'lru-cache';
import { isOpen } from '../../../../matches/match.ts';
import type { Matches } from '../../../../matches/matches.ts';
import { type Clock, isRecent, MINUTE, SECOND } from '../../../../platform/clock.ts';
import type { Archive, ExportedMatch } from '../../../../records/replays/archive.ts';
import type { ReplayedGame } from '../../../../records/replays/replay.ts';
import { count } from '../../../interactions/arguments.ts';
import { UnknownButton } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { show } from '../../../interactions/kit.ts';
import type { Click } from '../../../interactions/request.ts';
import { askerOf } from '../../../interactions/request.ts';
import type { Words } from '../../../messages/words.ts';
import { withheldView } from '../../../requests/past-match-access.ts';
import { postShare } from '../../../requests/share.ts';
import { OPEN_FINAL_REPLAY, OPEN_REPLAY } from '../../../screens.ts';
import type { ReplayRenderer } from './renderer.ts';
import { OPEN_CHANCES, OPEN_STEPS, REPLAY_JUMP, REPLAY_STEP, SHARE_REPLAY, stepView } from './steps-view.ts';
import { replayView, sharedView, storyView } from './view.ts';

interface PastMatch {
  readonly matchId: string;
  readonly exported: ExportedMatch;
  readonly game: ReplayedGame;
}

type Refusal = 'unknown' | 'open' | 'empty' | 'unplayable' | 'shared' | 'shown';

/** So that one match cannot be used to flood a channel. */
const SHARE_AGAIN_AFTER = 10 * MINUTE;
/** A second tap this soon after a replay was shown is taken for a double tap. */
const SHOW_AGAIN_AFTER = 10 * SECOND;

const refuse = ({ responder, words }: Click, refusal: Refusal) =>
  responder.privately({ content: words(`replay-refusal.${refusal}`) });

function stepOf({ words }: Click, { matchId, game }: PastMatch, turningPly: number, ply: number) {
  if (Math.max(turningPly, ply) > game.steps.length) throw new UnknownButton();
  return stepView(words, game, { matchId, turningPly, ply });
}

export function replayFeature(
  matches: Matches,
  archive: Archive,
  renderer: ReplayRenderer,
  clock: Clock,
): Feature {
  const sharedAt = new LRUCache<string, number>({ max: 1000 });
  /** By user and match. */
  const shownAt = new LRUCache<string, number | 'rendering'>({ max: 1000 });

  async function withPastMatch(click: Click, matchId: string, use: (past: PastMatch) => Promise<void>) {
    const match = await matches.find(matchId);
    if (!match || match.serverId !== click.place.serverId) return refuse(click, 'unknown');
    if (isOpen(match)) return refuse(click, 'open');
    const withheld = await withheldView({ archive, matches, clock }, click, match);
    if (withheld) return click.responder.privately(withheld);
    const replayed = await archive.replay(match);
    if (replayed === 'unplayable') return refuse(click, replayed);
    return replayed?.game.steps.length ? use({ matchId, ...replayed }) : refuse(click, 'empty');
  }

  const render = (click: Click, exported: ExportedMatch, { language, look }: Words) =>
    renderer.render({ exported, language, look }, askerOf(click));

  async function showChances(click: Click, { matchId, exported, game }: PastMatch): Promise<void> {
    const { responder, words } = click;
    await responder.privately(storyView(words, matchId, game, await render(click, exported, words)));
  }

  async function open(click: Click, { matchId, exported, game }: PastMatch): Promise<void> {
    const { responder, user, words } = click;
    const key = `${user.userId}:${matchId}`;
    const last = shownAt.get(key);
    if (last === 'rendering' || isRecent(clock, last, SHOW_AGAIN_AFTER)) return refuse(click, 'shown');
    shownAt.set(key, 'rendering');
    try {
      await responder.showProgress(words('replay-progress'));
      await responder.privately(replayView(words, matchId, game, await render(click, exported, words)));
      shownAt.set(key, clock.now());
    } finally {
      if (shownAt.get(key) === 'rendering') shownAt.delete(key);
    }
  }

  async function share(click: Click, { matchId, exported, game }: PastMatch): Promise<void> {
    const key = `${click.place.channelId}:${matchId}`;
    if (isRecent(clock, sharedAt.get(key), SHARE_AGAIN_AFTER)) return refuse(click, 'shared');
    sharedAt.set(key, clock.now());
    async function viewOf() {
      const words = await click.publicWords();
      const rendered = await render(click, exported, words);
      return sharedView(words, matchId, game, rendered, click.user.name);
    }
    await postShare(click, viewOf, async () => sharedAt.delete(key));
  }

  return {
    buttons: [
      OPEN_REPLAY.onClick((click, id) => withPastMatch(click, id, (past) => open(click, past))),
      OPEN_FINAL_REPLAY.onClick((click, _cupId, id) => withPastMatch(click, id, (past) => open(click, past))),
      SHARE_REPLAY.onClick((click, id) => withPastMatch(click, id, (past) => share(click, past))),
      OPEN_CHANCES.onClick((click, id) => withPastMatch(click, id, (past) => showChances(click, past))),
      REPLAY_JUMP.onClick((click, id, turningPly) => {
        const ply = count.read(click.values[0]?.split(' ') ?? []);
        return withPastMatch(click, id, (past) => show(click, stepOf(click, past, turningPly, ply)));
      }),
      OPEN_STEPS.onClick((click, id, turningPly) =>
        withPastMatch(click, id, (past) => click.responder.privately(stepOf(click, past, turningPly, 0))),
      ),
      REPLAY_STEP.onClick((click, id, turningPly, ply) =>
        withPastMatch(click, id, (past) => show(click, stepOf(click, past, turningPly, ply))),
      ),
    ],
  };
}
