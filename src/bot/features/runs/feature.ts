import { SECOND } from '../../../clock.ts';
import { parseAction } from '../../../engine/action.ts';
import { isRun, type Match } from '../../../matches/match.ts';
import { DEFAULT_OPTIONS, type MatchOptions } from '../../../matches/options.ts';
import {
  DEFAULT_VOTE_SECONDS,
  newRun,
  pauseRun,
  type RunChoices,
  resumeRun,
  VOTE_SECONDS,
} from '../../../matches/runs/run.ts';
import { parseCount } from '../../interactions/buttons.ts';
import {
  BadOption,
  type ButtonHandler,
  type CommandOptions,
  type Context,
  type Feature,
  required,
} from '../../interactions/feature.ts';
import { choiceName } from '../../messages/game/choices.ts';
import { COOP_RULE_OPTIONS, chosenOptions } from '../shared/match-options.ts';
import { changeOpenMatch, refuse } from '../shared/match-requests.ts';
import { openHere } from '../shared/open-match.ts';

export const openRun = (context: Context, rules: MatchOptions, choices: RunChoices) =>
  openHere(context, (moment) => newRun(context.place, context.visitor, rules, choices, moment), null);

async function startRun(context: Context, options: CommandOptions): Promise<void> {
  const { matches, servers, responder, place, isModerator, words } = context;
  const seconds = options.getInteger('vote') ?? DEFAULT_VOTE_SECONDS;
  if (!VOTE_SECONDS.some((offered) => offered === seconds)) throw new BadOption('vote');
  const role = options.get('role')?.value;
  if (role !== undefined && !isModerator) return refuse(context, 'not-moderator');
  // The role @everyone has the server's id, and stands for no role here.
  const roleId = typeof role === 'string' && role !== place.serverId ? role : null;

  if (role !== undefined && (await matches.openIn(place.channelId))?.run) {
    const setRole = (match: Match) =>
      isRun(match) ? { ...match, run: { ...match.run, roleId } } : 'not-a-run';
    if (!(await changeOpenMatch(context, setRole))) return;
    return responder.privately({
      content: roleId ? words('run-role', { role: `<@&${roleId}>` }) : words('run-no-role'),
    });
  }
  const { defaults } = await servers.settings(place.serverId);
  const rules = { ...DEFAULT_OPTIONS, ...defaults, ...chosenOptions(options) };
  await openRun(context, rules, { voteMs: seconds * SECOND, roleId });
}

const vote: ButtonHandler = async (context, [id, versionText, ...rest]) => {
  const { ballots, presenter, responder, place, visitor, words } = context;
  const version = required(parseCount(versionText));
  const action = required(parseAction(rest.join(':')));
  const { match, outcome } = await ballots.cast(required(id), place.channelId, {
    voter: visitor,
    version,
    action,
  });
  if (outcome === 'too-late') return responder.privately({ content: words('run-too-late') });
  if (outcome !== 'joined' && outcome !== 'counted' && outcome !== 'changed')
    return refuse(context, outcome, match);
  if (!match || !isRun(match)) return;

  const hasClosed = match.version !== version;
  if (outcome !== 'changed') context.countAsMove();
  // The welcome is a follow-up when the ballot has closed, since this click then carries the new board.
  if (hasClosed) await presenter.show(match.id, responder);
  if (outcome === 'joined') {
    const choice = hasClosed ? '' : choiceName(words, match, action);
    await responder.privately({ content: words('run-welcome', { choice }) });
  }
  await responder.acknowledge();
  if (!hasClosed) presenter.showSoon(match.id, responder);
};

export const runs: Feature = {
  commands: [
    {
      name: 'run',
      options: [
        { name: 'vote', type: 'integer', choices: VOTE_SECONDS },
        { name: 'role', type: 'role' },
        ...COOP_RULE_OPTIONS,
      ],
      run: startRun,
    },
    {
      name: 'pause',
      async run(context) {
        const { isModerator, responder, words } = context;
        const match = await changeOpenMatch(context, (current, moment) =>
          isRun(current) && current.status === 'paused'
            ? resumeRun(current, isModerator, moment)
            : pauseRun(current, isModerator, moment),
        );
        if (match)
          await responder.privately({
            content: words(match.status === 'paused' ? 'run-did-pause' : 'run-did-resume'),
          });
      },
    },
  ],
  buttons: { vote },
};
