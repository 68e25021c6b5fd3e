import { waitsForCompany } from '../../../../matches/heists/ranked-try.ts';
import type { RunMatch } from '../../../../matches/match.ts';
import { isAccepted } from '../../../../matches/runs/count-votes.ts';
import { LONGEST_PROPOSAL_TEXT, type Posted } from '../../../../matches/runs/post-proposal.ts';
import { findProposal } from '../../../../matches/runs/proposals.ts';
import {
  emptySketch,
  type Sketch,
  stillHolding,
  triedActions,
  tryAction,
} from '../../../../matches/runs/sketch.ts';
import type { VoteQueue } from '../../../../matches/runs/vote-queue.ts';
import type { Clock } from '../../../../platform/clock.ts';
import type { Extras } from '../../../boards/token-board.ts';
import type { ButtonHandler } from '../../../interactions/buttons.ts';
import { modal } from '../../../interactions/modal.ts';
import type { Click } from '../../../interactions/request.ts';
import { userName } from '../../../messages/names.ts';
import { clipped, lines, smallPrint } from '../../../messages/view.ts';
import { MATCH_SCREEN } from '../../../requests/game-screen.ts';
import type { MatchRequests } from '../../../requests/match-requests.ts';
import { tellIfAlone } from '../lone-voter.ts';
import { findOpenRun } from '../voting.ts';
import {
  DROP_SKETCH,
  POST,
  POST_WITH_TEXT,
  PROPOSE,
  readSketchMode,
  SKETCH_SCREEN,
  sketchMode,
  UNDO_TRIED,
  WRITE_TEXT,
} from './buttons.ts';
import { movedOnNote, sketchSituation } from './view.ts';

function mergedText({ words, user }: Click, { run }: RunMatch, { number }: Posted, text: string): string {
  const { author } =
    findProposal(run, number) ?? (run.played?.number === number ? run.played : { author: null });
  return lines(
    author?.userId === user.userId
      ? words('sketch-merged.own')
      : words('sketch-merged', { name: userName(words, author?.name ?? '') }),
    text.trim() && smallPrint(words('sketch-merged.text')),
  );
}

/** The buttons with which a voter tries out a plan on their own board, and posts it. */
export function proposeButtons({
  requests,
  votes,
  clock,
}: {
  requests: MatchRequests;
  votes: VoteQueue;
  clock: Clock;
}): ButtonHandler[] {
  const keptOf = async (click: Click, id: string) => readSketchMode(await requests.modeOf(click, id));

  async function showSketch(
    click: Click,
    match: RunMatch,
    sketch: Sketch,
    extras: Extras = {},
    text?: string,
  ) {
    const unsent = text ?? (await keptOf(click, match.id))?.unsent ?? '';
    await requests.showOwnBoard(click, match, { ...extras, mode: sketchMode(sketch, unsent) });
  }

  async function open(click: Click, id: string) {
    const match = await findOpenRun(requests, click, id);
    if (!match) return;
    if (await votes.isBoundElsewhere(match, click.user.userId, clock.now()))
      return requests.refuse(click, 'voted-elsewhere', match);
    const { sketch } = (await keptOf(click, id)) ?? {};
    await showSketch(
      click,
      match,
      sketch && stillHolding(match, sketch).tried.length > 0 ? sketch : emptySketch(match),
    );
  }

  /** A tap may cross a move of the run. It then does what it still can, and the board says so. */
  async function change(click: Click, sketch: Sketch, changed: (match: RunMatch) => Sketch) {
    const match = await findOpenRun(requests, click, sketch.matchId);
    if (!match) return;
    click.countAsMove();
    const notice = movedOnNote(match, click.words, { ...sketch, tried: [] }) ?? undefined;
    await showSketch(click, match, stillHolding(match, changed(match)), { notice });
  }

  async function askForText(click: Click, sketch: Sketch) {
    const { words, responder } = click;
    const match = await findOpenRun(requests, click, sketch.matchId);
    if (!match) return;
    const field = {
      name: 'text',
      label: words('sketch-form.label'),
      description: words('sketch-form.hint'),
      value: (await keptOf(click, sketch.matchId))?.unsent ?? '',
      maxLength: LONGEST_PROPOSAL_TEXT,
    };
    if (!(await responder.showModal(modal(POST_WITH_TEXT.id(sketch), words('sketch-form'), [field]))))
      await requests.showOwnBoard(click, match, {
        mode: sketchMode(sketch, field.value),
        notice: words('set-form.too-late'),
      });
  }

  async function post(click: Click, sketch: Sketch, text?: string) {
    const { user, isOrganiser, place, words } = click;
    if (!(await findOpenRun(requests, click, sketch.matchId))) return;
    const posting = {
      voter: user,
      isOrganiser,
      version: sketch.version,
      actions: triedActions(sketch),
      text: text ?? null,
    };
    const { match, outcome, posted } = await votes.cast(sketch.matchId, place.channelId, posting);
    if (match?.kind !== 'run') return requests.refuse(click, 'unknown-match');
    if (outcome === 'voted-elsewhere') return requests.refuse(click, outcome, match);
    if (posted?.isMerged) {
      // A notice would go with the next move, which a merge often brings on at once.
      const content = mergedText(click, match, posted, text ?? '');
      const cover = MATCH_SCREEN.withWayBack(words, match.id, { content });
      return requests.showOwnBoard(click, match, { cover, mode: null });
    }
    if (isAccepted(outcome)) {
      await requests.showOwnBoard(click, match, {
        notice: words(waitsForCompany(match) ? 'ranked-try-brief' : 'sketch-posted'),
      });
      return tellIfAlone(click, match);
    }
    const why = await requests.refusalText(
      click,
      outcome === 'too-late' ? 'proposal-outdated' : outcome,
      match,
    );
    const unsent = text && clipped(text, LONGEST_PROPOSAL_TEXT);
    const notice = outcome === 'proposal-outdated' ? words('sketch-not-posted') : why;
    await showSketch(
      click,
      match,
      stillHolding(match, sketch),
      { notice: lines(notice, unsent && words('sketch-not-posted.text')) },
      unsent,
    );
  }

  const handlers = [
    ...SKETCH_SCREEN.handlers({
      async cover(click, sketch, explain) {
        const { words } = click;
        const match = await findOpenRun(requests, click, sketch.matchId);
        if (!match) return;
        const cover = SKETCH_SCREEN.withWayBack(
          words,
          sketch,
          explain(sketchSituation(match, words, sketch)),
        );
        await showSketch(click, match, sketch, { cover });
      },
      async resume(click, sketch) {
        const match = await requests.find(click, sketch.matchId);
        if (match?.kind === 'run') await showSketch(click, match, sketch);
        else if (match) await requests.refuse(click, 'not-a-run', match);
      },
      play: (click, sketch, _, action) => change(click, sketch, (match) => tryAction(match, sketch, action)),
      pickMover: (click, sketch, _, wizardPicked) =>
        change(click, sketch, () => ({ ...sketch, wizardPicked })),
    }),
    PROPOSE.onClick(open),
    UNDO_TRIED.onClick((click, sketch) =>
      change(click, sketch, () => ({ ...sketch, tried: sketch.tried.slice(0, -1), wizardPicked: false })),
    ),
    DROP_SKETCH.onClick((click, id) => requests.openOwnBoard(click, id)),
    POST.onClick((click, sketch) => post(click, sketch)),
    WRITE_TEXT.onClick(askForText),
    POST_WITH_TEXT.onClick((click, sketch) => post(click, sketch, click.fields.text ?? '')),
  ];
  // The board follows the run, so it often changes under a thumb, or behind a form.
  return handlers.map((handler) => ({ ...handler, takesLateTaps: true }));
}
