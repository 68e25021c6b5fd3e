import { isDeepStrictEqual } from 'node:util';
import { makeAnswer, playRequest } from '../../src/engine/request.ts';
import { cupIdOn, idsOn, isBoard, isLive, isResult, visibleParts } from './channel.ts';
import { CUP_CHECKS } from './cup-checks.ts';
import { RANKED_CHECKS } from './ranked-checks.ts';
import { RUN_CHECKS, runsOf } from './run-checks.ts';

/** The log without rolls. Versions start at 1 and each of these adds one, so the nth was played at version n. */
const choicesOf = (match) => match?.log.filter(({ action }) => !action.startsWith('roll:')) ?? [];
const versionLabel = ({ matchId, version }) => `${matchId} version ${version}`;
const messagesOf = ({ channels }, match) => channels.find(({ id }) => id === match.channelId)?.messages ?? [];

function* acceptedActions({ matches, decisions }) {
  const choices = new Map(matches.map((match) => [match.id, choicesOf(match)]));
  const places = new Set();
  for (const decision of decisions.filter(({ accepted }) => accepted)) {
    const place = versionLabel(decision);
    const logged = choices.get(decision.matchId)?.[decision.version - 1];
    if (places.has(place)) yield `${place}: a move was accepted twice, so the first was undone`;
    else if (logged?.action !== decision.action || logged.cause !== 'person') {
      yield `${place}: ${decision.action} was accepted, but the log has ${JSON.stringify(logged)}`;
    }
    places.add(place);
  }
}

function* unclickedActions({ matches, decisions, ranked }) {
  const clicked = new Set(
    [...decisions, ...ranked.decisions].map((decision) => `${versionLabel(decision)}: ${decision.action}`),
  );
  for (const match of [...matches, ...ranked.games]) {
    for (const [i, { action, cause }] of choicesOf(match).entries()) {
      const logged = `${versionLabel({ matchId: match.id, version: i + 1 })}: ${action}`;
      const planned = `${versionLabel({ matchId: match.id, version: 'any' })}: ${action}`;
      if (cause === 'person' && !clicked.has(logged) && !clicked.has(planned))
        yield `${logged} is in the log, but nobody clicked it`;
    }
  }
}

function* replays(snapshot) {
  const games = [...snapshot.matches, ...snapshot.ranked.games, ...runsOf(snapshot)];
  for (const { id, firstPosition, log, position, status } of games) {
    if (!position && log.length === 0) continue;
    const played = playRequest({ position: firstPosition, actions: log.map(({ action }) => action) });
    const answer = played.ok && makeAnswer(played.value.last);
    if (!answer) yield `${id}: the log cannot be played: ${JSON.stringify(played)}`;
    else if (!isDeepStrictEqual(answer.position, position)) yield `${id}: the log leads to another position`;
    else if ((answer.result !== null) !== (status === 'finished')) yield `${id}: it should not be ${status}`;
  }
}

function* results(snapshot) {
  for (const match of snapshot.matches) {
    const due = match.status === 'finished' ? 1 : 0;
    const posted = messagesOf(snapshot, match).filter((message) =>
      idsOn(message).includes(`replay:${match.id}`),
    );
    if (match.results.length !== due) yield `${match.id}: ${match.results.length} result rows, not ${due}`;
    if (posted.length !== due) yield `${match.id}: ${posted.length} result messages, not ${due}`;
  }
}

function* currentBoards(snapshot) {
  for (const match of snapshot.matches) {
    const shown = messagesOf(snapshot, match).find(({ id }) => id === match.board.id);
    if (!shown) yield `${match.id}: its board is not in the channel`;
    else if (!isDeepStrictEqual(visibleParts(shown), visibleParts(match.board)))
      yield `${match.id}: its board is out of date`;
    else if (match.position && shown.attachments.length !== 1) yield `${match.id}: its board has no picture`;
    else if (!match.isSettled) yield `${match.id}: it is still waiting for the bot`;
  }
}

function* liveBoards({ matches, channels }) {
  const known = new Set(matches.map(({ board }) => board.id));
  for (const { id, messages } of channels) {
    const live = messages.filter(isLive);
    if (live.length > 1) yield `channel ${id} has ${live.length} live boards`;
    else if (live.some((board) => !known.has(board.id))) yield `channel ${id} has a live board of no match`;
  }
}

/** Each check lists what is wrong with the snapshot. */
const CHECKS = {
  'every accepted action is in the log once, at its place': acceptedActions,
  'no action is there that nobody clicked': unclickedActions,
  'every log replays to its stored position': replays,
  'every finished match has one result row and one result message': results,
  'every match shows its current board': currentBoards,
  'no channel has a second live board': liveBoards,
  ...CUP_CHECKS,
  ...RANKED_CHECKS,
  ...RUN_CHECKS,
  "the bot broke none of Discord's rules": ({ violations }) => violations,
  'the bot logged no error and never ended by itself': ({ failures }) => failures,
};

export const runChecks = (snapshot) =>
  Object.entries(CHECKS).map(([name, check]) => ({ name, problems: [...check(snapshot)] }));

/** Messages that no match knows of any more. */
export function countLeftovers({ matches, channels }) {
  const known = new Set(matches.flatMap(({ board, reminderId }) => [board.id, reminderId]));
  const left = channels
    .flatMap(({ messages }) => messages)
    .filter((message) => !known.has(message.id) && !isResult(message) && !cupIdOn(message));
  const boards = left.filter(isBoard).length;
  return { boards, pings: left.length - boards };
}
