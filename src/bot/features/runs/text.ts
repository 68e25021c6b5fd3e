import { PAWNS } from '../../../engine/position.ts';
import { legalActions, moversOf } from '../../../engine/turn.ts';
import { needsSecondVoter, WAIT_FOR_COMPANY, waitsForCompany } from '../../../matches/heists/ranked-try.ts';
import { isOpen, type RunMatch } from '../../../matches/match.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { findProposal } from '../../../matches/runs/proposals.ts';
import { isAsleep, isGathering } from '../../../matches/runs/run.ts';
import { choiceName, tallyOf } from '../../messages/game/choices.ts';
import { dangerNote } from '../../messages/game/danger-words.ts';
import { IMPORTANCE, importanceOfEvent } from '../../messages/game/narration.ts';
import { newsOf } from '../../messages/game/news.ts';
import { stoppedHeadline } from '../../messages/game/picture-words.ts';
import { voteTimeText } from '../../messages/game/vote-time.ts';
import { lineupOf, pawnBadge, pawnEmblem } from '../../messages/names.ts';
import { firstFitting } from '../../messages/phone-lines.ts';
import { setInPlayText } from '../../messages/set-texts.ts';
import { lines, relativeTime, smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { proposalNews } from './proposal-words.ts';

/**
 * A run's text. While it is open it is two lines and a line of small print, none of which wraps on a phone, so that
 * the pad stays where it is. Discord pings only a role that the text mentions, so a role has a line of its own.
 */
export function runText(match: RunMatch, words: Words): string {
  const news = runNews(match, words);
  if (!isOpen(match)) return lines(stoppedHeadline(match, words), news);
  const { roleId } = match.run;
  const role = roleId && smallPrint(`<@&${roleId}>`);
  if (match.status === 'paused') {
    return lines(
      firstFitting([stoppedHeadline(match, words) ?? '', words('board-paused-briefly')], { words }),
      words('board-closes', { when: relativeTime(match.timer?.at ?? 0) }),
      smallPrint(
        words(match.stopReason === 'paused-by-moderator' ? 'run-brief.moderator' : 'run-brief.paused'),
      ),
      role,
    );
  }
  return lines(
    taskLine(match, words),
    tallyLine(match, words) ?? news ?? words(`run-opening.${kindOf(match)}`),
    smallPrint(note(match, words)),
    role,
  );
}

/** After a push that the bot laid it says so, beside what that push did if there is room. */
function runNews(match: RunMatch, words: Words): string | null {
  const { line } = newsOf(words, lineupOf(match), match.game);
  const last = match.game.recent.at(-1);
  if (last?.cause !== 'delegated') return line;
  const isEventful = last.events.some((event) => importanceOfEvent(event) >= IMPORTANCE.notable);
  return isEventful && line
    ? firstFitting([`${words('run-laid')} ${line}`, line], { words })
    : words('run-laid');
}

function kindOf({ run: { heist } }: RunMatch) {
  if (!heist) return 'classic';
  return heist.week === null ? 'practice' : 'weekly';
}

/** What the ballot is about, and how long it is open, in the fullest wording that fits. */
function taskLine(match: RunMatch, words: Words): string {
  const { timer, game, run } = match;
  const playing = findProposal(run, run.playing);
  if (playing) return proposalNews(words, playing, 'playing', (text) => `**${text}**`);
  if (timer?.kind === 'act')
    return `**${words(legalActions(game.position).length > 1 ? 'run-task.laid' : 'run-task.forced')}**`;
  const mover = pickedMover(game);
  const lineup = lineupOf(match);
  const tasks =
    mover === null
      ? [words('run-task.push'), words('run-task.push-briefly')]
      : [
          words('run-task.move', { who: pawnBadge(words, lineup, mover) }),
          words('run-task.briefly', { who: pawnBadge(words, lineup, mover) }),
          words('run-task.briefly', { who: pawnEmblem(words, lineup, mover) }),
        ];
  const ending = timer?.kind === 'vote' ? ` ⏳ ${relativeTime(timer.at)}` : '';
  return firstFitting(
    tasks.map((task) => `**${task}**${ending}`),
    { words },
  );
}

/** As many of the leading choices as fit. The picture shows them all. */
function tallyLine(match: RunMatch, words: Words): string | null {
  const tally = tallyOf(match).map(
    ({ action, votes }) => `${choiceName(words, match, action)} **×${votes}**`,
  );
  if (tally.length === 0) return null;
  const wordings = tally.map(
    (_, leftOut) => `${tally.slice(0, tally.length - leftOut).join(' · ')}${leftOut > 0 ? ' …' : ''}`,
  );
  return firstFitting(wordings, { words });
}

function note(match: RunMatch, words: Words): string {
  const { run, game, timer } = match;
  const playing = findProposal(run, run.playing);
  if (playing) return words('run-plan-backers', { count: playing.backers });
  if (run.played?.version === match.version && run.tally.length === 0)
    return proposalNews(words, run.played, 'played');
  const choice = {
    position: game.position,
    lineup: lineupOf(match),
    mover: pickedMover(game),
    rollsDie: true,
  };
  const danger = timer?.kind === 'act' ? null : dangerNote(words, choice);
  if ((needsSecondVoter(match) && run.voters > 0) || waitsForCompany(match)) return words('ranked-try-brief');
  // A heist's first ballot has to state its aim.
  if (run.heist) return (game.recent.length > 0 && danger) || aimText(match, words);
  if (isAsleep(match)) return words('run-brief.asleep');
  if (isGathering(run)) return words('run-brief.gathering');
  if (danger) return danger;
  const other = moversOf(game.position).find((pawn) => pawn !== choice.mover);
  if (other !== undefined && timer?.kind !== 'act')
    return words('run-brief.other-mover', { who: pawnEmblem(words, choice.lineup, other) });
  return words('run-brief.voters', { count: run.voters, time: voteTimeText(words, run.voteMs) });
}

/** Those who have yet to bring a coin home: their emblems, and how many they are. */
function pawnsLeft(match: RunMatch, words: Words) {
  const left = PAWNS.filter((pawn) => match.game.position.banked[pawn] === 0);
  return { who: left.map((pawn) => pawnEmblem(words, lineupOf(match), pawn)).join(''), pawns: left.length };
}

export const aimText = (match: RunMatch, words: Words): string => words('run-aim', pawnsLeft(match, words));

/** What the board has no room for: the aim in full, and how the voting works. */
export function aboutText(match: RunMatch, words: Words): string {
  const { run, game } = match;
  const time = voteTimeText(words, run.voteMs);
  return lines(
    words(`run-about.${kindOf(match)}`),
    setInPlayText(words, match.options.set),
    words('run-about.aim', { ...pawnsLeft(match, words), count: game.position.pile.length }),
    words(run.unhurriedUntil ? 'run-about.voting-unhurried' : 'run-about.voting', { time }),
    words('run-about.plans'),
    kindOf(match) === 'weekly' &&
      smallPrint(
        needsSecondVoter(match)
          ? words('ranked-try.about')
          : words('ranked-try.rounds', { time: voteTimeText(words, WAIT_FOR_COMPANY) }),
      ),
    !run.votesOnEveryPush && smallPrint(words('run-about.pushes')),
    smallPrint(words('run-about.voters', { count: run.voters })),
  );
}
