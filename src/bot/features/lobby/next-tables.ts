import { joining } from '../../../matches/invitations/removals.ts';
import { type Match, personIn } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { newLobby } from '../../../matches/play/lobby.ts';
import { hasFreeSeat } from '../../../matches/play/seats.ts';
import { show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import { button, lines, rows, type View } from '../../messages/view.ts';
import { InOrder } from '../../requests/in-order.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { elsewhereText } from '../../requests/place-problem.ts';
import type { ThreadOpener } from '../../requests/thread-opener.ts';
import { JOIN_NEXT_TABLE } from './buttons.ts';

/** Leads those who find a lobby full to one more table with the same rules, in a thread. */
export class NextTables {
  readonly #presses = new InOrder();

  constructor(
    private readonly matches: Matches,
    private readonly requests: MatchRequests,
    private readonly threads: ThreadOpener,
  ) {}

  async offer(click: Click, full: Match): Promise<View> {
    const { words } = click;
    const { waiting } = await this.#tablesAfter(full, click);
    const refusal = await this.requests.refusalText(click, 'lobby-full', full);
    if (full.isUntimed) return { content: refusal };
    if (!waiting && click.surroundings.newThreadType === null)
      return { content: lines(refusal, elsewhereText(click)) };
    const offer = waiting
      ? words('next-table-waits', { channel: await this.#channelOf(waiting) })
      : words('next-table-offer');
    const label = words(waiting ? 'button-next-table.join' : 'button-next-table.open');
    return {
      content: lines(refusal, offer),
      components: rows([button(JOIN_NEXT_TABLE.id(full.id), label, { style: 'blue' })]),
    };
  }

  join(click: Click, fullId: string): Promise<void> {
    return this.#presses.run(fullId, async () => {
      const full = await this.requests.find(click, fullId);
      if (!full) return;
      const { waiting, last } = await this.#tablesAfter(full, click);
      await (waiting ? this.#takeSeat(click, waiting) : this.#open(click, full, last));
    });
  }

  /** Each table names the next. `waiting` is the first lobby among them that has a seat for this user. */
  async #tablesAfter(match: Match, click: Click): Promise<{ waiting: Match | null; last: Match }> {
    const next = match.kind === 'table' && match.nextTableId && (await this.matches.find(match.nextTableId));
    if (!next) return { waiting: null, last: match };
    const hasSeat = hasFreeSeat(next) || (next.status === 'lobby' && personIn(next, click.user.userId));
    return hasSeat ? { waiting: next, last: next } : this.#tablesAfter(next, click);
  }

  async #takeSeat(click: Click, table: Match): Promise<void> {
    const { match, refusal } = await this.matches.change(table.id, null, joining(click.user));
    if (refusal && refusal !== 'already-joined') return this.requests.refuse(click, refusal, match);
    await show(click, { content: click.words('thread-opened', { channel: await this.#channelOf(table) }) });
  }

  async #channelOf(table: Match): Promise<string> {
    return `<#${(await this.matches.firstBoardOf(table)).channelId}>`;
  }

  #open(click: Click, { options }: Match, last: Match): Promise<void> {
    return this.threads.open(click, options, (place) => async (context, db) => {
      const lobby = newLobby(place, click.user, options, context);
      await this.matches.changeIn(db, last.id, null, (match) =>
        match.kind === 'table' ? { ...match, nextTableId: lobby.id } : match,
      );
      return lobby;
    });
  }
}
