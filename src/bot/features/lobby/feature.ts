import { COLOURS, type Colour } from '../../../engine/colours.ts';
import { joining, removing } from '../../../matches/invitations/removals.ts';
import { previousMatchOf } from '../../../matches/invitations/series.ts';
import type { Matches } from '../../../matches/matches.ts';
import { LEVELS } from '../../../matches/options.ts';
import { setClock, setFormat, setLevel } from '../../../matches/play/host.ts';
import { leaveLobby, start } from '../../../matches/play/lobby.ts';
import { parseChoice, required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click } from '../../interactions/request.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import type { ThreadOpener } from '../../requests/thread-opener.ts';
import {
  HOST_MENU,
  JOIN,
  JOIN_NEXT_TABLE,
  LEAVE_LOBBY,
  LOBBY_RULES,
  PLAY_EVERY_SEAT,
  SET_FORMAT,
  START,
  TAKE_COLOUR,
} from './buttons.ts';
import { NextTables } from './next-tables.ts';
import { lobbyRulesView } from './rules-view.ts';

export function lobbyFeature(matches: Matches, requests: MatchRequests, threads: ThreadOpener): Feature {
  const nextTables = new NextTables(matches, requests, threads);
  const startMatch = (click: Click, id: string, everySeat: boolean) =>
    requests.changeByClick(click, id, async (match, context, db) =>
      start(match, click.user.userId, everySeat, context, await previousMatchOf(db, match)),
    );

  const takeSeat = (click: Click, id: string, colour: Colour | null) =>
    requests.changeByClick(click, id, joining(click.user, colour), {
      'lobby-full': (lobby) => nextTables.offer(click, lobby),
    });

  return {
    worksAnywhere: true,
    buttons: [
      JOIN.onClick((click, id) => takeSeat(click, id, null)),
      TAKE_COLOUR.onClick(takeSeat),
      JOIN_NEXT_TABLE.onClick((click, id) => nextTables.join(click, id)),
      LEAVE_LOBBY.onClick((click, id) =>
        requests.changeByClick(click, id, (match, context) => leaveLobby(match, click.user.userId, context)),
      ),
      HOST_MENU.onClick((click, id) => {
        const { userId } = click.user;
        const [what, value] = click.values[0]?.split(' ') ?? [];
        if (what === 'remove') return requests.changeByClick(click, id, removing(userId, required(value)));
        if (what === 'clock') {
          const isOn = parseChoice(['on', 'off'], value) === 'on';
          return requests.changeByClick(click, id, (match, context) =>
            setClock(match, userId, isOn, context),
          );
        }
        const colour = what === 'all' ? null : parseChoice(COLOURS, what);
        const level = parseChoice(LEVELS, value);
        return requests.changeByClick(click, id, (match, context) =>
          setLevel(match, userId, colour, level, context),
        );
      }),
      SET_FORMAT.onClick((click, id, format) =>
        requests.changeByClick(click, id, (match, context) =>
          setFormat(match, click.user.userId, format, context),
        ),
      ),
      LOBBY_RULES.onClick(async (click, id) => {
        const match = await requests.find(click, id);
        if (match) await click.responder.privately(lobbyRulesView(click.words, match));
      }),
      START.onClick((click, id) => startMatch(click, id, false)),
      PLAY_EVERY_SEAT.onClick((click, id) => startMatch(click, id, true)),
    ],
  };
}
