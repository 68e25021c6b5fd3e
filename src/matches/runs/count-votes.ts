import { type Action, makeAction, parseAction } from '../../engine/action.ts';
import { legalActions } from '../../engine/turn.ts';
import type { Db } from '../../platform/store/schema.ts';
import { needsSecondVoter, waitsForCompany, withRoundBegun } from '../heists/ranked-try.ts';
import { bindToTry } from '../heists/voters.ts';
import type { Proposal, RunMatch, User } from '../match.ts';
import { countBackers, findVotes, saveVotes, tallyOf, type VoteRow } from '../queries/votes.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { closeIfAgreed, holdOpen, keepWaiting, waitForCompany, waitForSlowVoters } from './pace.ts';
import { type Posted, type Posting, type PostingRefusal, postProposal } from './post-proposal.ts';
import { findProposal, proposalsOf } from './proposals.ts';
import { isAsleep, stopWaitingForCompany, wake } from './run.ts';

export interface Vote {
  readonly voter: User;
  readonly version: number;
  readonly action: Action;
}

/** A vote for each action of the proposal with this number in turn. */
interface Backing {
  readonly voter: User;
  readonly proposal: number;
}

/** Whoever posts a proposal also backs it. */
export type Cast = (Vote | Backing | Posting) & { readonly isOrganiser?: boolean };

/**
 * `joined` is a person's first vote in the run, and `counted` their first in this ballot. `carried` came too late
 * for the last ballot, and counts in this one.
 */
const ACCEPTED = ['joined', 'counted', 'changed', 'carried'] as const;
type Accepted = (typeof ACCEPTED)[number];
type Outcome = Accepted | 'too-late' | 'proposal-gone' | 'voted-elsewhere' | PostingRefusal;

export interface Counted {
  readonly outcome: Outcome;
  readonly posted?: Posted;
}

export const isAccepted = (outcome: string | undefined): outcome is Accepted =>
  ACCEPTED.some((accepted) => accepted === outcome);

/** Whether a vote of the last ballot is for a move that is still to be made, as when the other of two movers went first. */
function isStillToMove({ game, version: current }: RunMatch, { version, action }: Vote): boolean {
  const last = parseAction(game.recent.at(-1)?.action ?? '');
  return version === current - 1 && 'pawn' in action && !!last && 'pawn' in last;
}

/** The match with the tally and the backers that its stored votes add up to. */
export async function recount(db: Db, match: RunMatch): Promise<RunMatch> {
  const { id, run } = match;
  const tally = await tallyOf(db, id, run.ballot);
  const numbers = proposalsOf(run).map(({ number }) => number);
  if (numbers.length === 0) return { ...match, run: { ...run, tally } };
  const counts = await countBackers(db, id, numbers);
  const proposals = proposalsOf(run).map((proposal) => ({
    ...proposal,
    backers: counts.find((count) => count.proposal === proposal.number)?.backers ?? 0,
  }));
  return { ...match, run: { ...run, tally, proposals } };
}

/** One transaction's votes, until they are stored together. */
class Batch {
  readonly changed = new Map<string, VoteRow>();
  readonly #legal: ReadonlySet<string>;

  constructor(
    public match: RunMatch,
    private readonly stored: ReadonlyMap<string, VoteRow>,
  ) {
    this.#legal = new Set(
      match.timer?.kind === 'act' ? [] : legalActions(match.game.position).map(makeAction),
    );
  }

  vote(vote: Vote): Outcome {
    const { match } = this;
    const { voter, version } = vote;
    const action = makeAction(vote.action);
    const isLegal = this.#legal.has(action);
    const standing = this.#standingVoteOf(voter);
    if (version < match.version) {
      if (standing !== null || !isLegal || !isStillToMove(match, vote)) return this.#tooLate(voter);
      this.#count(voter, action, null);
      return 'carried';
    }
    if (version > match.version || !isLegal) return 'illegal';
    // A backer who taps their proposal's own next action goes on backing it.
    return standing === action ? 'changed' : this.#count(voter, action, null);
  }

  back({ voter, proposal: number }: Backing): Outcome {
    const { run, timer } = this.match;
    const [action] = findProposal(run, number)?.actions ?? [];
    if (!action || run.playing !== undefined) {
      // They were too slow for a ballot, as with any late tap, unless the proposal lapsed long ago.
      const isJustLate = run.playing !== undefined || run.played?.version === this.match.version;
      return isJustLate ? this.#tooLate(voter) : 'proposal-gone';
    }
    if (this.#rowOf(voter)?.proposal === number) return 'changed';
    // While the bot plays an action there is no ballot. The vote is cast when the next one opens.
    return this.#count(voter, timer?.kind === 'act' ? null : action, number);
  }

  async post(db: Db, posting: Posting): Promise<Counted> {
    const isBacked = ({ number, backers }: Proposal) =>
      backers > 0 || [...this.changed.values()].some(({ proposal }) => proposal === number);
    const result = await postProposal(db, this.match, posting, isBacked);
    if (typeof result === 'string') return { outcome: result };
    const { match, posted } = result;
    this.match = match;
    return { outcome: this.back({ voter: posting.voter, proposal: posted.number }), posted };
  }

  /** It counts as a cast, so that a ballot stops waiting even if the organiser only repeats their vote. */
  noteOrganiser(): void {
    const isAwaited = needsSecondVoter(this.match) || waitsForCompany(this.match);
    const match = withRoundBegun(this.match);
    this.match = isAwaited
      ? { ...match, run: { ...match.run, hasOrganiser: true, cast: match.run.cast + 1 } }
      : match;
  }

  #rowOf({ userId }: User): VoteRow | undefined {
    return this.changed.get(userId) ?? this.stored.get(userId);
  }

  #standingVoteOf(voter: User): string | null {
    const row = this.#rowOf(voter);
    return row?.ballot === this.match.run.ballot ? row.action : null;
  }

  #write({ userId, name }: User, row: Pick<VoteRow, 'action' | 'proposal' | 'cast_order' | 'ballots'>): void {
    const { id, run, game } = this.match;
    this.changed.set(userId, {
      match_id: id,
      user_id: userId,
      name,
      ballot: run.ballot,
      ply: game.plies,
      ...row,
    });
  }

  /** A late tap still makes its sender a recent voter, so that a fast clicker has to wait for them. */
  #tooLate(voter: User): Outcome {
    const { ballot, cast } = this.match.run;
    const { ballots = 0, proposal = null, ballot: lastPresent } = this.#rowOf(voter) ?? {};
    if (lastPresent !== ballot) this.#write(voter, { action: null, proposal, cast_order: cast, ballots });
    return 'too-late';
  }

  #count(voter: User, action: string | null, proposal: number | null): Outcome {
    const { run } = this.match;
    const before = this.#rowOf(voter)?.ballots ?? 0;
    const isChange = this.#standingVoteOf(voter) !== null;
    const cast = run.cast + 1;
    const ballots = Math.max(1, before + Number(!isChange && action !== null));
    this.#write(voter, { action, proposal, cast_order: cast, ballots });
    this.match = { ...this.match, run: { ...run, cast, voters: run.voters + Number(before === 0) } };
    return before === 0 ? 'joined' : isChange ? 'changed' : 'counted';
  }
}

/** Stores votes in the order given, and closes the ballot if most of the recent voters now agree. */
export async function countVotes(db: Db, match: RunMatch, votes: readonly Cast[], context: ChangeContext) {
  const userIds = votes.map(({ voter }) => voter.userId);
  const boundElsewhere = await bindToTry(db, match, userIds, context.now);
  const stored = await findVotes(db, match.id, userIds);
  const batch = new Batch(match, new Map(stored.map((row) => [row.user_id, row])));
  const outcomes: Counted[] = [];
  for (const vote of votes) {
    if (boundElsewhere.has(vote.voter.userId)) outcomes.push({ outcome: 'voted-elsewhere' });
    else if ('actions' in vote) outcomes.push(await batch.post(db, vote));
    else outcomes.push({ outcome: 'proposal' in vote ? batch.back(vote) : batch.vote(vote) });
  }
  if (votes.some(({ isOrganiser }, i) => isOrganiser && isAccepted(outcomes[i]?.outcome)))
    batch.noteOrganiser();
  const saved = [...batch.changed.values()];
  await saveVotes(db, saved);

  const has = (...kinds: Outcome[]) => outcomes.some(({ outcome }) => kinds.includes(outcome));
  const kept = has('counted', 'joined') ? keepWaiting(batch.match, context) : batch.match;
  const slowed = has('too-late', 'carried') ? waitForSlowVoters(kept) : kept;
  const held = saved.some(({ action }) => action === null) ? holdOpen(slowed, context) : slowed;
  if (held.run.cast === match.run.cast) return { outcomes, next: held };

  const counted = await recount(db, held);
  if (isAsleep(match)) return { outcomes, next: waitForCompany(wake(counted, context)) };
  const timed = waitForCompany(waitsForCompany(match) ? stopWaitingForCompany(counted, context) : counted);
  return { outcomes, next: await closeIfAgreed(db, timed, context) };
}
