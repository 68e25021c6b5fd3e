import { SECOND } from '../../../clock.ts';
import type { Action } from '../../../engine/action.ts';
import type { Matches } from '../../../matches/matches.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import { isAccepted, WAIT_FOR_SLOW_VOTERS } from '../../../matches/runs/count-votes.ts';
import {
  changeRun,
  DEFAULT_VOTE_SECONDS,
  pauseRun,
  resumeRun,
  VOTE_SECONDS,
} from '../../../matches/runs/run.ts';
import type { VoteQueue } from '../../../matches/runs/vote-queue.ts';
import type { Servers } from '../../../servers/settings.ts';
import { type CommandOptions, chosen } from '../../interactions/commands.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { choiceName } from '../../messages/game/choices.ts';
import { lines } from '../../messages/view.ts';
import type { Presenter } from '../../presenter/presenter.ts';
import type { MatchOpener } from '../shared/match-opener.ts';
import { COOP_RULE_OPTIONS, chosenOptions } from '../shared/match-options.ts';
import type { MatchRequests } from '../shared/match-requests.ts';
import { rolePingProblem } from '../shared/role-ping.ts';
import { VOTE } from './buttons.ts';

interface Needs {
  readonly requests: MatchRequests;
  readonly opener: Pick<MatchOpener, 'openRun'>;
  readonly matches: Pick<Matches, 'openIn'>;
  readonly servers: Pick<Servers, 'settings'>;
  readonly votes: Pick<VoteQueue, 'cast'>;
  readonly presenter: Pick<Presenter, 'whenIdle'>;
}

export const runsFeature = (needs: Needs): Feature => ({
  commands: [
    {
      name: 'run',
      options: [
        { name: 'vote', type: 'integer', choices: VOTE_SECONDS },
        { name: 'role', type: 'role' },
        ...COOP_RULE_OPTIONS,
      ],
      run: (request, options) => startRun(needs, request, options),
    },
    { name: 'pause', run: (request) => togglePause(needs, request) },
  ],
  buttons: [VOTE.onClick((click, id, version, action) => vote(needs, click, id, version, action))],
});

async function startRun(needs: Needs, request: UserRequest, options: CommandOptions): Promise<void> {
  const { requests, opener, matches, servers } = needs;
  const { responder, place, isModerator, words } = request;
  const seconds = chosen(options, 'vote', VOTE_SECONDS, DEFAULT_VOTE_SECONDS);
  const role = options.get('role')?.value;
  if (role !== undefined && !isModerator) return requests.refuse(request, 'not-moderator');
  const problem = rolePingProblem(request, options);
  if (problem) return responder.privately({ content: problem });
  // The role @everyone has the server's id, and stands for no role here.
  const roleId = typeof role === 'string' && role !== place.serverId ? role : null;

  const hasVoteTime = options.get('vote') !== null;
  const open = hasVoteTime || role !== undefined ? await matches.openIn(place.channelId) : null;
  if (open?.kind === 'run') {
    if (!isModerator)
      return responder.privately({
        content: lines(
          await requests.refusalText(request, 'channel-busy', open),
          words('run-moderator-changes'),
        ),
      });
    const choices = {
      ...(hasVoteTime && { voteMs: seconds * SECOND }),
      ...(role !== undefined && { roleId }),
    };
    if (
      !(await requests.change(request, open.id, (match, context) =>
        changeRun(match, choices, isModerator, context),
      ))
    )
      return;
    return responder.privately({
      content: lines(
        hasVoteTime && words('run-vote-time', { time: words(`option-vote.choice-${seconds}`) }),
        role !== undefined && (roleId ? words('run-role', { role: `<@&${roleId}>` }) : words('run-no-role')),
        Object.keys(chosenOptions(options)).length > 0 && words('run-rules-stay'),
      ),
    });
  }
  const { defaults } = await servers.settings(place.serverId);
  const rules = { ...DEFAULT_OPTIONS, ...defaults, ...chosenOptions(options) };
  await opener.openRun(request, rules, { voteMs: seconds * SECOND, roleId });
}

async function togglePause({ requests }: Needs, request: UserRequest): Promise<void> {
  const { isModerator, responder, words } = request;
  const match = await requests.changeOpen(request, (current, context) =>
    current.kind === 'run' && current.status === 'paused'
      ? resumeRun(current, isModerator, context)
      : pauseRun(current, isModerator, context),
  );
  if (!match) return;
  await responder.privately({
    content: words(match.status === 'paused' ? 'run-did-pause' : 'run-did-resume'),
  });
}

async function vote(needs: Needs, click: Click, matchId: string, version: number, action: Action) {
  const { requests, votes, presenter } = needs;
  const { responder, place, user, words } = click;
  const { match, outcome } = await votes.cast(
    matchId,
    place.channelId,
    { voter: user, version, action },
    responder,
  );
  if (outcome === 'too-late')
    return responder.privately({
      content: words('run-too-late', { seconds: WAIT_FOR_SLOW_VOTERS / SECOND }),
    });
  if (!isAccepted(outcome)) return requests.refuse(click, outcome, match);
  if (match?.kind !== 'run') return;

  if (outcome !== 'changed') click.countAsMove();
  // If this vote closed the ballot, the presenter answers the click with the new board. The welcome has to follow it.
  const hasClosed = match.version !== version;
  if (hasClosed) await presenter.whenIdle(match.id);
  if (outcome === 'joined') {
    const choice = hasClosed ? '' : choiceName(words, match, action);
    await responder.privately({ content: words('run-welcome', { choice }) });
  }
}
