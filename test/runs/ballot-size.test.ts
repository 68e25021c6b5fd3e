import { expect, test } from 'vitest';
import { runView } from '../../src/bot/features/runs/view.ts';
import { fitsLine } from '../../src/bot/messages/phone-lines.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { makeAction } from '../../src/engine/action.ts';
import { pick, seededRandom, shuffled } from '../../src/engine/random.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { isOpen } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { pause } from '../../src/matches/play/end-match.ts';
import { isPushDelegated } from '../../src/matches/play/plans.ts';
import { act } from '../../src/matches/play/turns.ts';
import { newRun, VOTE_SECONDS, wake } from '../../src/matches/runs/run.ts';
import { SECOND } from '../../src/platform/clock.ts';

const LABELS = [undefined, { id: 'a', week: 4 }, { id: 'b', week: null }];

/** Random runs of each kind at each vote time, with and without a crowd's votes, and paused. */
function* ballots() {
  const context = { now: 0, random: seededRandom(1), computerDelayMs: 0 };
  for (const [index, seconds] of VOTE_SECONDS.entries()) {
    const place = { serverId: '1', channelId: '2' };
    const choices = { voteMs: seconds * SECOND, roleId: null };
    const options = { ...DEFAULT_OPTIONS, length: 'short', die: 'wild' };
    let match = newRun({ place, starter: null, options, choices }, context);
    match = { ...match, run: { ...match.run, voters: 1000, heist: LABELS[index % LABELS.length] } };
    // No heist has more than three coins to bring home.
    if (match.run.heist) match.game.position = { ...match.game.position, banked: [1, 0, 1, 0, 0] };
    yield* [
      wake(match, context),
      pause(match, 'paused-by-moderator', context),
      pause(match, 'removed', context),
    ];
    while (isOpen(match)) {
      const actions = legalActions(match.game.position);
      const tally = shuffled(actions, context.random).map((action) => ({
        action: makeAction(action),
        votes: 250,
      }));
      yield* [match, { ...match, run: { ...match.run, tally } }];
      const next = { ...match, run: { ...match.run, ballot: 2 } };
      match = act(next, pick(actions, context.random), isPushDelegated(next) ? 'delegated' : 'vote', context);
    }
  }
}

test.each(['en-US', 'hu'])(
  'in %s every ballot has three lines that fit a phone, and four short rows',
  (locale) => {
    const words = wordsFor(locale);
    const shapes = new Set();
    const tooWide = new Set();
    for (const match of ballots()) {
      const { content, components } = runView(match, words);
      const lines = content.split('\n');
      for (const line of lines) if (!fitsLine(line, { words })) tooWide.add(line);
      const isNarrow = components.every((row) => row.components.length <= 4);
      shapes.add(
        [
          ...lines.map((line) => (line.startsWith('-#') ? 'small' : 'text')),
          components.length,
          isNarrow,
        ].join(),
      );
    }
    expect([[...tooWide], [...shapes]]).toEqual([[], ['text,text,small,4,true']]);
  },
);
