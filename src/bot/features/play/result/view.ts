import type { Cups } from '../../../../community/cups/cups.ts';
import { bankedBy, carriedBy, type Seat, seatsOf, WIZARD } from '../../../../engine/position.ts';
import { standingOf } from '../../../../engine/result.ts';
import { heistWeekOf } from '../../../../matches/heists/week.ts';
import { cupOf, holderOf, type Person, type StartedMatch } from '../../../../matches/match.ts';
import { creditsInOrder, isDecided, namedHolderOf, outcomeOf } from '../../../../matches/outcome.ts';
import { computerAt } from '../../../../matches/play/computer-seats.ts';
import { isRated } from '../../../../matches/rated.ts';
import type { VoteQueue } from '../../../../matches/runs/vote-queue.ts';
import type { KeyDecisions } from '../../../../practice/review/key-decisions.ts';
import type { LeaderboardQuery } from '../../../../records/leaderboards.ts';
import type { Records } from '../../../../records/records.ts';
import { cupResultLines } from '../../../messages/game/cup-result.ts';
import { howItEnded } from '../../../messages/game/ending.ts';
import { headlineOf } from '../../../messages/game/picture-words.ts';
import { nameInResult, resultLineup } from '../../../messages/game/result-names.ts';
import { scoreLine } from '../../../messages/game/score-line.ts';
import { EMBLEMS, mention, seatBadge } from '../../../messages/names.ts';
import { stopReasonText } from '../../../messages/stop-reason.ts';
import { button, lines, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { earnedButton, earnedIn, earnedLines } from '../../../requests/earned.ts';
import {
  NEW_ACHIEVEMENTS,
  OPEN_CUP,
  OPEN_EXPEDITION,
  OPEN_LEADERBOARD,
  OPEN_REPLAY,
  OPEN_REVIEW,
  REMATCH,
} from '../../../screens.ts';
import { ratingLine, recordLines } from './records.ts';
import { creditLines, earnedInRunLines, MOST_CREDITS } from './run-credits.ts';

export interface ResultNeeds {
  readonly cups: Cups;
  readonly keyDecisions: KeyDecisions;
  readonly records: Records;
  readonly votes: VoteQueue;
}

export async function resultView(
  { cups, keyDecisions, records, votes }: ResultNeeds,
  match: StartedMatch,
  words: Words,
  pinged: readonly string[] = [],
): Promise<View> {
  const { position } = match.game;
  const outcome = outcomeOf(match);
  const result = outcome && isDecided(outcome) ? outcome : null;
  const isCoop = position.rules.mode === 'coop';
  const label = cupOf(match);
  const cup = label && (await cups.find(label.id));
  const changes = await records.ratingChanges(match.id);
  const ratingOf = (person: Person | undefined) => ratingLine(words, match, changes, person);
  const places = cup && cupResultLines(words, cup, label, match, ratingOf);
  const earned = await earnedIn(records, match);
  const credits = match.kind === 'run' ? await records.runCredits(match.id) : null;
  const content = lines(
    result
      ? `## ${result.winners.length > 0 ? '🏆' : '⌛'} ${headlineOf(words, resultLineup(match), result.winners)}`
      : `## ${words('result-ended')}`,
    result
      ? howItEnded(match, result, words)
      : words('result-ended-why', { why: stopReasonText(words, match), round: position.round }),
    ...(match.kind === 'run' && credits
      ? [
          creditLines(
            words,
            match,
            await votes.topVoters(match.id, MOST_CREDITS),
            credits,
            await keyDecisions.of(match),
          ),
        ]
      : (places ?? [
          ...seatsInOrder(match).map((seat) =>
            lines(seatLine(match, seat, words), ratingOf(holderOf(match, seat))),
          ),
          isCoop && wizardLine(match, words),
        ])),
    scoreLine(words, match, await records.lifetimeScore(match)),
    ...(await recordLines(records, match, changes, words)),
    ...(credits ? earnedInRunLines(words, credits) : earnedLines(words, match, earned)),
    weakenedLine(match, words),
    pinged.length > 0 && smallPrint(`🔔 ${pinged.map(mention).join(' ')}`),
  );
  const leaderboard = result && !label && leaderboardOf(match);
  const week = heistWeekOf(match);
  const buttons = [
    label
      ? button(OPEN_CUP.id(label.id), words('button-cup.next'), { style: 'green' })
      : button(REMATCH.id(match.id), words('button-rematch'), { style: 'green' }),
    button(OPEN_REPLAY.id(match.id), words('button-replay')),
    button(OPEN_REVIEW.id('match', match.id), words('button-review.open')),
    // The expedition's screen leads on to the rankings of the week and the month.
    week === null
      ? leaderboard && button(OPEN_LEADERBOARD.id(leaderboard), words('button-leaderboard'))
      : button(OPEN_EXPEDITION.id(week), words('button-expedition')),
    credits?.earned
      ? button(NEW_ACHIEVEMENTS.id(match.id, 0), words('button-achievements'))
      : earnedButton(words, match, earned),
  ].filter(Boolean);
  // In some languages a phone has room for only two in a row.
  const inFirstRow = Math.ceil(buttons.length / 2);
  const components = rows(buttons.slice(0, inFirstRow), buttons.slice(inFirstRow));
  return { content, components, ...(pinged.length > 0 && { notify: { users: pinged } }) };
}

/** Says why beating a strong computer earned nothing. */
function weakenedLine(match: StartedMatch, words: Words): string | null {
  const emblems = (match.game.weakened ?? []).map((colour) => EMBLEMS[colour]).join('');
  const isBeaten = match.options.mode === 'ffa' && creditsInOrder(match).some(({ won }) => won);
  return emblems && isBeaten ? smallPrint(words('result-weakened', { emblems })) : null;
}

/** The leaderboard that the match counts on, unless it is the one that the bare command shows. */
function leaderboardOf(match: StartedMatch): LeaderboardQuery | null {
  const { options, game } = match;
  if (options.set) return null;
  const run = match.kind === 'run' ? match.run : null;
  const query = { period: 'all', scope: 'server', rules: options } as const;
  if (run) return { ...query, leaderboard: run.heist ? 'heists' : 'runs' };
  if (options.mode === 'coop') return game.peeked ? null : { ...query, leaderboard: 'teams' };
  return options.format === 'sprint' && isRated(match) ? { ...query, leaderboard: 'sprint' } : null;
}

const wizardLine = ({ game: { position } }: StartedMatch, words: Words): string =>
  words('result-seat', {
    name: `${words('wizard.emblem')} ${words('wizard')}`,
    banked: position.banked[WIZARD],
    carried: Number(position.carrying[WIZARD]),
  });

/** The winners, then the people by their places, with each computer before the first whose coins it beats. */
function seatsInOrder(match: StartedMatch): Seat[] {
  const { position } = match.game;
  const winners = outcomeOf(match)?.winners ?? [];
  const order = creditsInOrder(match).map(({ seat }) => seat);
  for (const seat of seatsOf(position.rules).filter((seat) => !order.includes(seat))) {
    const beaten = order.findIndex((other) => standingOf(position, other) < standingOf(position, seat));
    order.splice(beaten < 0 ? order.length : beaten, 0, seat);
  }
  return order.toSorted((a, b) => Number(winners.includes(b)) - Number(winners.includes(a)));
}

function seatLine(match: StartedMatch, seat: Seat, words: Words): string {
  const { position } = match.game;
  return words('result-seat', {
    name: seatTitle(match, seat, words),
    banked: bankedBy(position, seat),
    carried: carriedBy(position, seat),
  });
}

/** The seat's name, and who played it if that was not its person. */
function seatTitle(match: StartedMatch, seat: Seat, words: Words): string {
  const name = `**${seatBadge(words, resultLineup(match), seat)}**`;
  const credit = creditsInOrder(match).find(({ person }) => person === holderOf(match, seat));
  const level = computerAt(match, seat)?.level;
  if (level) return words('result-computer', { name, level: words(`level.${level}`) });
  if (!credit) return words('result-part.computer', { name });
  if (credit.part === 'played') return name;
  const isLate = credit.person.joined && credit.person.presence === 'here';
  const { gaveUp } = credit.person;
  if (gaveUp && namedHolderOf(match, seat)) return words(`gave-up.${gaveUp}`, { name });
  if (namedHolderOf(match, seat))
    return words(isLate ? 'result-joined-late' : `result-part.${credit.part}`, { name });
  const holder = nameInResult(words, match, credit.person);
  if (isLate) return words('result-joined-late-winner', { name, holder });
  return words(`result-taken-seat.${credit.part === 'left' && !gaveUp ? 'left' : 'other'}`, { name, holder });
}
