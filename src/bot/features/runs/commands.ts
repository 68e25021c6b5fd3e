import type { RunDraft } from '../../../community/runs/sign-up.ts';
import type { ServerSets } from '../../../community/servers/sets/server-sets.ts';
import type { Servers } from '../../../community/servers/settings.ts';
import type { RunMatch } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { DEFAULT_OPTIONS, type MatchOptions } from '../../../matches/options.ts';
import {
  changeRun,
  DEFAULT_CHOICES,
  DEFAULT_VOTE_SECONDS,
  pauseRun,
  RUN_FORMATS,
  type RunChoices,
  resumeRun,
  VOTE_SECONDS,
} from '../../../matches/runs/run.ts';
import { SECOND } from '../../../platform/clock.ts';
import { type CommandOptions, chosen } from '../../interactions/commands.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { voteTimeText } from '../../messages/game/vote-time.ts';
import { lines } from '../../messages/view.ts';
import { chosenSet } from '../../requests/chosen-set.ts';
import type { MatchOpener } from '../../requests/match-opener.ts';
import { chosenOptions } from '../../requests/match-options.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { noted, resumeDeed } from '../../requests/noted.ts';
import { rolePingProblem } from '../../requests/role-ping.ts';

export interface CommandNeeds {
  readonly serverSets: ServerSets;
  readonly requests: MatchRequests;
  readonly opener: MatchOpener;
  readonly matches: Matches;
  readonly servers: Servers;
  openSignUp(request: UserRequest, draft: RunDraft): Promise<void>;
}

const formatOf = (options: CommandOptions) => chosen(options, 'format', RUN_FORMATS, 'classic');
const hasHouseRules = (options: CommandOptions) =>
  Object.keys(chosenOptions(options)).length > 0 || options.get('set') !== null;

/** Only those that the person filled in. */
function choicesOf({ place }: UserRequest, options: CommandOptions): Partial<RunChoices> {
  const role = options.get('role')?.value;
  return {
    ...(options.get('vote') && {
      voteMs: chosen(options, 'vote', VOTE_SECONDS, DEFAULT_VOTE_SECONDS) * SECOND,
    }),
    ...(options.get('every-push') && { votesOnEveryPush: options.get('every-push')?.value === true }),
    // The role @everyone has the server's id, and stands for no role here.
    ...(role !== undefined && { roleId: role === place.serverId ? null : String(role) }),
  };
}

/** With any of a run's choices, the command changes the channel's run if it has one of the format asked for. */
export async function openOrChangeRun(needs: CommandNeeds, request: UserRequest, options: CommandOptions) {
  const choices = choicesOf(request, options);
  const start = options.getString('start');
  if (('roleId' in choices || start !== null) && !request.isOrganiser)
    return needs.requests.refuse(request, 'not-organiser');
  const problem = rolePingProblem(request, options);
  if (problem) return request.responder.privately({ content: problem });

  const open =
    start === null && Object.keys(choices).length > 0
      ? await needs.matches.openIn(request.place.channelId)
      : null;
  if (open?.kind === 'run' && (!options.get('format') || formatOf(options) === open.options.format))
    return changeOpenRun(needs, request, open, choices, options);

  const rules = await rulesOf(needs, request, options);
  if (!rules) return;
  const all = { ...DEFAULT_CHOICES, ...choices };
  return start === null
    ? needs.opener.openRun(request, rules, all)
    : needs.openSignUp(request, { options: rules, choices: all, start });
}

/** Null if the person has been told what is wrong with their options. */
async function rulesOf(
  { servers, serverSets }: CommandNeeds,
  request: UserRequest,
  options: CommandOptions,
): Promise<MatchOptions | null> {
  const format = formatOf(options);
  if (format === 'heist' && hasHouseRules(options)) {
    await request.responder.privately({ content: request.words('heist-no-house-rules') });
    return null;
  }
  const { defaults } = await servers.settings(request.place.serverId);
  const set = await chosenSet(serverSets, request, options);
  return set ? { ...DEFAULT_OPTIONS, ...defaults, ...chosenOptions(options), ...set, format } : null;
}

async function changeOpenRun(
  { requests }: CommandNeeds,
  request: UserRequest,
  open: RunMatch,
  choices: Partial<RunChoices>,
  options: CommandOptions,
): Promise<void> {
  const { responder, isOrganiser, words } = request;
  if (!isOrganiser) {
    const busy = await requests.refusalText(request, 'channel-busy', open);
    return responder.privately({ content: lines(busy, words('run-organiser-changes')) });
  }
  // A longer vote time has the run's role pinged again and again.
  const { roleId: keptRoleId } = open.run;
  if (keptRoleId && !('roleId' in choices) && !request.access.mayHavePinged(keptRoleId))
    return responder.privately({ content: words('role-not-yours', { role: `<@&${keptRoleId}>` }) });
  const changed = await requests.change(
    request,
    open.id,
    noted(
      request,
      () => ({ kind: 'run-changed' }),
      (match, context) => changeRun(match, choices, isOrganiser, context),
    ),
  );
  if (!changed) return;
  const { voteMs, roleId, votesOnEveryPush } = choices;
  await responder.privately({
    content: lines(
      voteMs !== undefined && words('run-vote-time', { time: voteTimeText(words, voteMs) }),
      roleId !== undefined && (roleId ? words('run-role', { role: `<@&${roleId}>` }) : words('run-no-role')),
      votesOnEveryPush !== undefined && words(`run-pushes.${votesOnEveryPush ? 'every' : 'some'}`),
      hasHouseRules(options) && words('run-rules-stay'),
    ),
  });
}

export async function togglePause({ requests }: CommandNeeds, request: UserRequest): Promise<void> {
  const { isOrganiser, responder, words } = request;
  const match = await requests.changeOpen(
    request,
    noted(
      request,
      (current) => (current.status === 'paused' ? resumeDeed(current) : { kind: 'run-paused' }),
      (current, context) =>
        current.kind === 'run' && current.status === 'paused'
          ? resumeRun(current, isOrganiser, context)
          : pauseRun(current, isOrganiser, context),
    ),
  );
  if (!match) return;
  await responder.privately({
    content: words(match.status === 'paused' ? 'run-did-pause' : 'run-did-resume'),
  });
}
