import { seatsOf } from '../../../engine/position.ts';
import { holderOf, isOpen, type Match, type Person, type StartedMatch } from '../../../matches/match.ts';
import type { MatchOptions } from '../../../matches/options.ts';
import { concederOf } from '../../../matches/outcome.ts';
import { seatCountOf } from '../../../matches/play/seats.ts';
import { bankOf, earnsIncrement, timeControlOf } from '../../../matches/timers/clock.ts';
import { MINUTE, SECOND } from '../../../platform/clock.ts';
import { EMBLEMS, type Lineup, seatBadge } from '../names.ts';
import { smallPrint } from '../view.ts';
import type { Words } from '../words.ts';

/** The time control in a few words, or as a whole rule. */
export function clockRule(words: Words, options: MatchOptions, length: 'brief' | 'whole' = 'whole'): string {
  const { bankMs, incrementMs, increments } = timeControlOf(options);
  return words(`clock-rule.${length === 'whole' && increments !== null ? 'limited' : length}`, {
    minutes: bankMs / MINUTE,
    seconds: incrementMs / SECOND,
    count: increments ?? 0,
  });
}

/** With what it means to run out. */
export function wholeClockRule(words: Words, match: Match): string {
  const isDuel = match.options.mode === 'ffa' && (match.game?.seats.length ?? seatCountOf(match)) === 2;
  const stakes = match.isUntimed ? 'chat' : isDuel ? 'duel' : 'seat';
  return `${clockRule(words, match.options)} ${words(`clock-stakes.${stakes}`)}`;
}

export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / SECOND));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The one that runs is bold. */
export function bankText(match: StartedMatch, person: Person): string {
  const time = minutesAndSeconds(bankOf(match, person)) + (earnsIncrement(match, person) ? '' : ' +0');
  return person.colour === match.timer?.clock?.colour ? `**${time}**` : time;
}

/** Everybody's bank as this turn began. It is on a board from the first move to the last, so it never slides the pad. */
export function banksLine(match: StartedMatch): string | null {
  if (!match.options.clock || !isOpen(match)) return null;
  const banks = match.people
    .filter(({ presence }) => presence !== 'left')
    .map((person) => `${EMBLEMS[person.colour]} ${bankText(match, person)}`);
  return smallPrint(`⏱️ ${banks.join(' · ')}`);
}

/** Who resigned a duel or ran out of time in it, and when. Null after any other end. */
export function concessionText(words: Words, match: StartedMatch, lineup: Lineup): string | null {
  const conceder = concederOf(match);
  const seat = seatsOf(lineup.rules).find((seat) => holderOf(match, seat) === conceder);
  if (!conceder?.gaveUp || seat === undefined) return null;
  const who = seatBadge(words, lineup, seat);
  return words(`conceded.${conceder.gaveUp}`, { who, round: match.game.position.round });
}
