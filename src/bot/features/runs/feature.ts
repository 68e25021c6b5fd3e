import { RUN_FORMATS, VOTE_SECONDS } from '../../../matches/runs/run.ts';
import type { VoteQueue } from '../../../matches/runs/vote-queue.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Records } from '../../../records/records.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { Feature } from '../../interactions/feature.ts';
import { setOption } from '../../requests/chosen-set.ts';
import { COOP_RULE_OPTIONS } from '../../requests/match-options.ts';
import { ABOUT_RUN } from '../../screens.ts';
import { back, showProposal } from './backing.ts';
import {
  BACK_PROPOSAL,
  OPEN_PROPOSALS,
  OTHER_MOVER,
  RUN_EXPEDITION,
  SHOW_PROPOSAL,
  VOTE,
} from './buttons.ts';
import { type CommandNeeds, openOrChangeRun, togglePause } from './commands.ts';
import { showExpedition } from './expedition.ts';
import { loneVoterButtons } from './lone-voter.ts';
import { proposeButtons } from './propose/handlers.ts';
import { switchedTo } from './view.ts';
import { showAbout, vote } from './voting.ts';

export const runsFeature = (
  needs: CommandNeeds & { votes: VoteQueue; presenter: Presenter; records: Records; clock: Clock },
): Feature => ({
  commands: [
    {
      name: 'run',
      options: [
        { name: 'format', texts: 'run-format', type: 'string', choices: RUN_FORMATS },
        { name: 'start', texts: 'run-start', type: 'string' },
        { name: 'vote', type: 'integer', choices: VOTE_SECONDS },
        { name: 'role', type: 'role' },
        { name: 'every-push', type: 'boolean' },
        ...COOP_RULE_OPTIONS,
        setOption(needs.serverSets),
      ],
      run: (request, options) => openOrChangeRun(needs, request, options),
    },
    { name: 'pause', run: (request) => togglePause(needs, request) },
  ],
  buttons: [
    ...loneVoterButtons(needs),
    // A vote that just missed its ballot may be carried over, and makes the next ballots wait for its voter.
    {
      takesLateTaps: true,
      ...VOTE.onClick((click, id, version, action) => vote(needs, click, id, version, action)),
    },
    {
      takesLateTaps: true,
      ...OTHER_MOVER.onClick((click, id, version, mover) =>
        needs.requests.openOwnBoard(click, id, { mode: switchedTo(mover, version) }),
      ),
    },
    { takesLateTaps: true, ...BACK_PROPOSAL.onClick((click, id, number) => back(needs, click, id, number)) },
    {
      takesLateTaps: true,
      ...SHOW_PROPOSAL.onClick((click, id, number) => showProposal(needs, click, id, number)),
    },
    OPEN_PROPOSALS.onClick((click, id) => showProposal(needs, click, id)),
    ...proposeButtons(needs),
    RUN_EXPEDITION.onClick((click, id) => showExpedition(needs.requests, needs.records, click, id)),
    ABOUT_RUN.onClick((click, id) => showAbout(needs.requests, click, id)),
  ],
});
