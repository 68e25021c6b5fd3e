import type { Action } from '../../../engine/action.ts';
import { makeCell } from '../../../engine/cell.ts';
import { WIZARD } from '../../../engine/position.ts';
import { threatAt } from '../../../engine/resolve/frogs.ts';
import { isRoute, planMove } from '../../../engine/route.ts';
import { actionsOfPawn, moversOf } from '../../../engine/turn.ts';
import { isOpen, type RunMatch } from '../../../matches/match.ts';
import { isAsleep, isGathering } from '../../../matches/runs/run.ts';
import { withRecap } from '../../messages/fitting.ts';
import { choiceName, tallyOf } from '../../messages/game/choices.ts';
import { recapOf } from '../../messages/game/narration.ts';
import { ARROWS, idlePadRows, padRows } from '../../messages/game/pad.ts';
import { lineupOf, pawnEmblem, pawnName, WIZARD_EMBLEM } from '../../messages/names.ts';
import { plainText } from '../../messages/plain-text.ts';
import { button, lines, type Row, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import { listOf, uncheckedId, type Words } from '../../messages/words.ts';
import { DESCRIBE, HELP } from '../help/buttons.ts';
import { WAIT } from '../play/buttons.ts';
import { progressLine, stoppedHeadline } from '../play/view.ts';
import { COME_BACK } from '../presence/buttons.ts';
import { VOTE } from './buttons.ts';

/** The text and buttons of a community run's board. */
export function runView(match: RunMatch, words: Words, maxLength: number): View {
  const { run, timer, game } = match;
  const tally = tallyOf(match).map(
    ({ action, votes }) => `${choiceName(words, match, action)} **×${votes}**`,
  );
  const isVoting = match.status === 'playing' && timer?.kind !== 'act';
  const content = withRecap(recapOf(words, lineupOf(match), game), maxLength, (recap) =>
    lines(
      `${progressLine(game.position, words)} · ${stoppedHeadline(match, words) ?? headline(match, words)}`,
      ...recap,
      isOpen(match) && tally.length > 0 && `🗳️ ${tally.join(' · ')}`,
      isVoting &&
        smallPrint(words(isAsleep(match) ? 'run-asleep' : isGathering(run) ? 'run-gathering' : 'run-how')),
      match.status === 'paused' && smallPrint(words('run-paused', { when: relativeTime(timer?.at ?? 0) })),
      isOpen(match) && smallPrint(runLine(match, words)),
    ),
  );
  return { content, components: isOpen(match) ? controls(match, words) : [] };
}

function runLine({ run }: RunMatch, words: Words): string {
  const about = words('run-about', {
    voters: run.voters,
    time: words(uncheckedId(`option-vote.choice-${run.voteMs / 1000}`)),
  });
  return run.roleId ? `${about} · <@&${run.roleId}>` : about;
}

function headline(match: RunMatch, words: Words): string {
  const { timer, game } = match;
  if (timer?.kind === 'act') return words('turn-forced');
  const lineup = lineupOf(match);
  const movers = moversOf(game.position).map(
    (pawn) => `${pawnEmblem(lineup, pawn)} ${pawnName(words, lineup, pawn)}`,
  );
  const task = words('run-task', { count: movers.length, first: movers[0] ?? '', second: movers[1] ?? '' });
  return timer?.kind === 'vote' ? `**${task}** ⏳ ${relativeTime(timer.at)}` : `**${task}**`;
}

function controls(match: RunMatch, words: Words): Row[] {
  const { id, version, game } = match;
  const help = button(HELP.id(id), words('button-help'));
  if (match.status === 'paused') {
    return rows([button(COME_BACK.id(id), words('button-resume'), { style: 'green' }), help]);
  }
  if (match.timer?.kind === 'act') {
    return [...idlePadRows(words, '🗳️', (key) => WAIT.id(id, `idle-${key}`)), ...rows([help])];
  }
  const actionId = (action: Action) => VOTE.id(id, version, action);
  const [mover = null, wizard] = moversOf(game.position);
  const pad = padRows(words, {
    position: game.position,
    lineup: lineupOf(match),
    mover,
    actionId,
    switchId: null,
  });
  // Voters share one message and cannot each switch the pad, so the wizard's moves get their own buttons.
  const more = [
    ...pad.slice(3).flatMap(({ components }) => components),
    ...(wizard === undefined ? [] : wizardButtons(match, words, actionId)),
    help,
    button(DESCRIBE.id(id), words('button-describe')),
  ];
  // If Describe does not fit in the rows, it can still be reached through Help.
  return [...pad.slice(0, 3), ...rows(more.slice(0, 5), more.slice(5, 10))];
}

function wizardButtons(match: RunMatch, words: Words, actionId: (action: Action) => string) {
  const { position } = match.game;
  return actionsOfPawn(position, WIZARD).map((action) => {
    const route = action.type === 'move' ? planMove(position, WIZARD, action.direction) : null;
    const to = route && isRoute(route) ? route.to : null;
    const label =
      action.type === 'move' && to !== null
        ? `${ARROWS[action.direction]} ${makeCell(to)}`
        : words('button-stay');
    return button(actionId(action), label, {
      emoji: WIZARD_EMBLEM,
      style: to !== null && threatAt(position, to, WIZARD) !== null ? 'red' : 'green',
    });
  });
}

export const MOST_CREDITS = 15;

export function creditsLine(
  words: Words,
  match: RunMatch,
  topVoters: readonly { name: string; ballots: number }[],
) {
  const { voters } = match.run;
  const named = topVoters.map(({ name, ballots }) =>
    words('run-voter', { name: plainText(name) || words('leaders-someone'), ballots }),
  );
  const others = voters > named.length ? [words('run-others', { count: voters - named.length })] : [];
  return words('run-credits', { count: voters, names: listOf(words, [...named, ...others]) });
}
