import type { ServerSets } from '../../../community/servers/sets/server-sets.ts';
import type { Servers } from '../../../community/servers/settings.ts';
import {
  DEFAULT_OPTIONS,
  type MatchOptions,
  SPRINT_RULES,
  type TableFormat,
  withFormat,
} from '../../../matches/options.ts';
import { newLobby } from '../../../matches/play/lobby.ts';
import type { CommandOptions } from '../../interactions/commands.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { chosenSet, setOption, withButtonsSet } from '../../requests/chosen-set.ts';
import type { MatchOpener } from '../../requests/match-opener.ts';
import { chosenOptions, NEW_MATCH_OPTIONS } from '../../requests/match-options.ts';
import { opponentIn } from '../../requests/opponent.ts';
import type { ThreadOpener } from '../../requests/thread-opener.ts';
import { OPEN_THREAD, QUICK_LOBBY } from '../../screens.ts';
import { CHALLENGE, OPEN_LOBBY } from './buttons.ts';
import { openChallenge, opponentProblem } from './challenge.ts';

/** The first option that a sprint would override. The server's defaults give way silently, but a person's choice does not. */
const conflictIn = (chosen: Partial<MatchOptions>) =>
  chosen.format === 'sprint' &&
  (['mode', 'length'] as const).find((name) => name in chosen && chosen[name] !== SPRINT_RULES[name]);

const openingId = (options: MatchOptions, opponentId?: string) =>
  opponentId ? CHALLENGE.id(opponentId, options) : OPEN_LOBBY.id(options);

const clockConflictView = (words: Words, options: MatchOptions, opponentId?: string): View => ({
  content: words('clock-conflict'),
  components: rows([
    button(openingId(options, opponentId), words('button-clock.on'), { style: 'blue' }),
    button(openingId({ ...options, clock: false, pace: 'relaxed' }, opponentId), words('button-clock.off')),
  ]),
});

function conflictView(
  words: Words,
  conflict: 'mode' | 'length',
  options: MatchOptions,
  opponentId?: string,
): View {
  const idFor = (format: TableFormat) => openingId(withFormat(options, format), opponentId);
  return {
    content: words(`sprint-conflict.${conflict}`),
    components: rows([
      button(idFor('sprint'), words('button-open.sprint'), { style: 'blue' }),
      button(idFor('classic'), words('button-open.classic')),
    ]),
  };
}

/** `answersOutsideServer` is asked first there, and gives true if it has answered the command. */
export const newMatchFeature = (
  opener: MatchOpener,
  threads: ThreadOpener,
  servers: Servers,
  serverSets: ServerSets,
  answersOutsideServer: (request: UserRequest, given: CommandOptions) => Promise<boolean>,
): Feature => ({
  commands: [
    {
      name: 'new',
      options: [{ name: 'opponent', type: 'user' }, ...NEW_MATCH_OPTIONS, setOption(serverSets)],
      worksAnywhere: true,
      async run(request, given) {
        if (request.setting !== 'server' && (await answersOutsideServer(request, given))) return;
        const { responder, words } = request;
        const { defaults } = await servers.settings(request.place.serverId);
        const chosen = chosenOptions(given, NEW_MATCH_OPTIONS);
        const set = await chosenSet(serverSets, request, given);
        if (!set) return;
        const asked = {
          ...DEFAULT_OPTIONS,
          ...defaults,
          ...chosen,
          ...set,
          ...(chosen.clock && { pace: 'live' as const }),
        };
        const options = withFormat(asked, asked.format);
        const problem = opponentProblem(request, given);
        if (problem) {
          const components = rows([
            button(OPEN_LOBBY.id(options), words('button-open-lobby'), { style: 'blue' }),
          ]);
          return responder.privately({ content: problem, components });
        }
        const opponent = opponentIn(given);
        if (chosen.clock && chosen.pace === 'relaxed')
          return responder.privately(clockConflictView(words, options, opponent?.userId));
        const conflict = conflictIn(chosen);
        if (conflict) return responder.privately(conflictView(words, conflict, asked, opponent?.userId));
        await (opponent
          ? openChallenge(opener, request, opponent, options)
          : opener.openLobby(request, options));
      },
    },
  ],
  buttons: [
    {
      worksAnywhere: true,
      ...OPEN_LOBBY.onClick((click, written) =>
        withButtonsSet(serverSets, click, written, (options) => opener.openLobby(click, options)),
      ),
    },
    OPEN_THREAD.onClick((click, written) =>
      withButtonsSet(serverSets, click, written, (options) =>
        threads.open(click, options, (place) => (context) => newLobby(place, click.user, options, context)),
      ),
    ),
    QUICK_LOBBY.onClick(async (click, kind) => {
      const { defaults } = await servers.settings(click.place.serverId);
      // Classic stands beside co-op, so it is a free-for-all whatever the server's default mode.
      const mode = kind === 'coop' ? 'coop' : 'ffa';
      const options = { ...DEFAULT_OPTIONS, ...defaults, mode } as const;
      await opener.openLobby(click, withFormat(options, kind === 'sprint' ? 'sprint' : 'classic'));
    }),
  ],
});
