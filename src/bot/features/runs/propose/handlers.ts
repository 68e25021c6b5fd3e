import type { RunMatch } from '../../../../matches/match.ts';
import { isAccepted } from '../../../../matches/runs/count-votes.ts';
import { LONGEST_PROPOSAL_TEXT, type Posted } from '../../../../matches/runs/post-proposal.ts';
import { findProposal } from '../../../../matches/runs/proposals.ts';
import {
  emptyTrial,
  stillHolding,
  type Trial,
  triedActions,
  tryAction,
} from '../../../../matches/runs/trial.ts';
import type { VoteQueue } from '../../../../matches/runs/vote-queue.ts';
import type { Extras } from '../../../boards/token-board.ts';
import type { ButtonHandler } from '../../../interactions/buttons.ts';
import { modal } from '../../../interactions/modal.ts';
import type { Click } from '../../../interactions/request.ts';
import { userName } from '../../../messages/names.ts';
import { clipped, lines, smallPrint } from '../../../messages/view.ts';
import type { MatchRequests } from '../../../requests/match-requests.ts';
import { findOpenRun } from '../voting.ts';
import {
  DROP_TRIAL,
  POST,
  POST_WITH_TEXT,
  PROPOSE,
  readTrialMode,
  TRIAL_SCREEN,
  trialMode,
  UNDO_TRIED,
  WRITE_TEXT,
} from './buttons.ts';
import { movedOnNote, trialSituation } from './view.ts';

function mergedText({ words, user }: Click, { run }: RunMatch, { number }: Posted, text: string): string {
  const { author } =
    findProposal(run, number) ?? (run.played?.number === number ? run.played : { author: null });
  return lines(
    author?.userId === user.userId
      ? words('trial-merged.own')
      : words('trial-merged', { name: userName(words, author?.name ?? '') }),
    text.trim() && smallPrint(words('trial-merged.text')),
  );
}

/** The buttons with which a voter tries out a plan on their own board, and posts it. */
export function proposeButtons({
  requests,
  votes,
}: {
  requests: MatchRequests;
  votes: VoteQueue;
}): ButtonHandler[] {
  const keptOf = async (click: Click, id: string) => readTrialMode(await requests.modeOf(click, id));

  async function showTrial(click: Click, match: RunMatch, trial: Trial, extras: Extras = {}, text?: string) {
    const unsent = text ?? (await keptOf(click, match.id))?.unsent ?? '';
    await requests.showOwnBoard(click, match, { ...extras, mode: trialMode(trial, unsent) });
  }

  async function open(click: Click, id: string) {
    const match = await findOpenRun(requests, click, id);
    if (!match) return;
    const { trial } = (await keptOf(click, id)) ?? {};
    await showTrial(
      click,
      match,
      trial && stillHolding(match, trial).tried.length > 0 ? trial : emptyTrial(match),
    );
  }

  /** A tap may cross a move of the run. It then does what it still can, and the board says so. */
  async function change(click: Click, trial: Trial, changed: (match: RunMatch) => Trial) {
    const match = await findOpenRun(requests, click, trial.matchId);
    if (!match) return;
    click.countAsMove();
    const notice = movedOnNote(match, click.words, { ...trial, tried: [] }) ?? undefined;
    await showTrial(click, match, stillHolding(match, changed(match)), { notice });
  }

  async function askForText(click: Click, trial: Trial) {
    const { words, responder } = click;
    const match = await findOpenRun(requests, click, trial.matchId);
    if (!match) return;
    const field = {
      name: 'text',
      label: words('trial-form.label'),
      description: words('trial-form.hint'),
      value: (await keptOf(click, trial.matchId))?.unsent ?? '',
      maxLength: LONGEST_PROPOSAL_TEXT,
    };
    if (!(await responder.showModal(modal(POST_WITH_TEXT.id(trial), words('trial-form'), [field]))))
      await requests.showOwnBoard(click, match, {
        mode: trialMode(trial, field.value),
        notice: words('set-form.too-late'),
      });
  }

  async function post(click: Click, trial: Trial, text?: string) {
    const { user, place, words } = click;
    if (!(await findOpenRun(requests, click, trial.matchId))) return;
    const posting = { voter: user, version: trial.version, actions: triedActions(trial), text: text ?? null };
    const { match, outcome, posted } = await votes.cast(trial.matchId, place.channelId, posting);
    if (match?.kind !== 'run') return requests.refuse(click, 'unknown-match');
    if (posted?.isMerged)
      return requests.showOverBoard(click, match, { content: mergedText(click, match, posted, text ?? '') });
    if (isAccepted(outcome)) return requests.showOwnBoard(click, match, { notice: words('trial-posted') });
    const why = await requests.refusalText(
      click,
      outcome === 'too-late' ? 'proposal-outdated' : outcome,
      match,
    );
    const unsent = text && clipped(text, LONGEST_PROPOSAL_TEXT);
    const notice = outcome === 'proposal-outdated' ? words('trial-not-posted') : why;
    await showTrial(
      click,
      match,
      stillHolding(match, trial),
      { notice: lines(notice, unsent && words('trial-not-posted.text')) },
      unsent,
    );
  }

  const handlers = [
    ...TRIAL_SCREEN.handlers({
      async cover(click, trial, explain) {
        const { words } = click;
        const match = await findOpenRun(requests, click, trial.matchId);
        if (!match) return;
        const cover = TRIAL_SCREEN.withWayBack(words, trial, explain(trialSituation(match, words, trial)));
        await showTrial(click, match, trial, { cover });
      },
      async resume(click, trial) {
        const match = await requests.find(click, trial.matchId);
        if (match?.kind === 'run') await showTrial(click, match, trial);
        else if (match) await requests.refuse(click, 'not-a-run', match);
      },
      play: (click, trial, _, action) => change(click, trial, (match) => tryAction(match, trial, action)),
      pickMover: (click, trial, _, wizardPicked) => change(click, trial, () => ({ ...trial, wizardPicked })),
    }),
    PROPOSE.onClick(open),
    UNDO_TRIED.onClick((click, trial) =>
      change(click, trial, () => ({ ...trial, tried: trial.tried.slice(0, -1), wizardPicked: false })),
    ),
    DROP_TRIAL.onClick((click, id) => requests.openOwnBoard(click, id)),
    POST.onClick((click, trial) => post(click, trial)),
    WRITE_TEXT.onClick(askForText),
    POST_WITH_TEXT.onClick((click, trial) => post(click, trial, click.fields.text ?? '')),
  ];
  // The board follows the run, so it often changes under a thumb, or behind a form.
  return handlers.map((handler) => ({ ...handler, takesLateTaps: true }));
}
