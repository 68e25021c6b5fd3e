import { ButtonStyle } from 'discord-api-types/v10';
import { movesOn } from '../support/table.ts';
import { buttonWith } from '../support/visitor.ts';
import { gameOn, isRankedResult, isWaiting, questionOn } from './ranked-screens.ts';

const HEADLINES = { won: 'You beat', lost: 'You lost to', drew: 'You drew with' };
/** The players note a change of their board a little after it. */
const SLACK_MS = 250;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const overlapOf = (a, b) => Math.max(0, Math.min(a.until, b.until) - Math.max(a.from, b.from));
const spanOf = ({ createdAt, endedAt }) => ({ from: createdAt, until: endedAt ?? Number.POSITIVE_INFINITY });

/** Each person of each game, with what they saw and did. */
const seatsOf = ({ games, players }) =>
  games.flatMap((game) =>
    game.people.map((person) => ({
      game,
      person,
      player: players.find(({ userId }) => userId === person.userId),
      label: `${person.userId} in ${game.id}`,
    })),
  );

function* seatedOnce({ ranked }) {
  const seats = seatsOf(ranked);
  for (const [index, { game, player, label }] of seats.entries())
    for (const other of seats.slice(0, index))
      if (other.player === player && overlapOf(spanOf(game), spanOf(other.game)) > 0)
        yield `${label}: they were in ${other.game.id} at the same time`;
  for (const { userId, matchId } of ranked.queuedInGames)
    yield `${userId} in ${matchId}: they were also waiting`;
}

function* nobodyLost({ ranked: { players, places } }) {
  for (const { userId, messages } of players) {
    const waiting = messages.filter(isWaiting).map(({ id }) => id);
    const place = places.find((one) => one.userId === userId);
    if (waiting.some((id) => id !== place?.messageId))
      yield `${userId} is shown a place that they do not have`;
    if (place && !waiting.includes(place.messageId)) yield `${userId} has a place that they are not shown`;
  }
}

function* ratedOnce({ ranked }) {
  const { ranked_results: results, ranked_ratings: ratings } = ranked.ratings.stored;
  for (const { game, person, label } of seatsOf(ranked)) {
    const rows = results.filter((row) => row.match_id === game.id && row.user_id === person.userId);
    const due = person.result ? 1 : 0;
    if (rows.length !== due) yield `${label}: rated ${rows.length} times, not ${due}`;
    else if (rows.some(({ result }) => result !== person.result)) yield `${label}: rated with another result`;
  }
  for (const { userId } of ranked.players) {
    const counted = ratings.find((row) => row.user_id === userId)?.games ?? 0;
    const { length } = seatsOf(ranked).filter(({ person }) => person.userId === userId && person.result);
    if (counted !== length) yield `${userId}: their rating counts ${counted} games, not ${length}`;
  }
}

function* equalsRebuild({ ranked: { ratings } }) {
  const textOf = (rows) =>
    rows
      .map((row) => JSON.stringify(row))
      .sort()
      .join();
  for (const [table, rows] of Object.entries(ratings.stored))
    if (textOf(rows) !== textOf(ratings.rebuilt[table])) yield `a rebuild changes ${table}`;
}

function* lifetimeScores({ ranked: { games, players, scores } }) {
  const duels = games.filter(({ people, isWalkover }) => people.length === 2 && !isWalkover);
  for (const { userId } of players) {
    for (const { userId: opponentId } of players) {
      const isWin = (person) => person.userId === userId && person.result === 'won';
      const isLoss = (person) => person.userId === opponentId && person.result === 'lost';
      const due = duels.filter(({ people }) => people.some(isWin) && people.some(isLoss)).length;
      const rows = scores.filter((row) => row.user_id === userId && row.opponent_id === opponentId);
      const wins = sum(rows.map((row) => row.wins));
      if (wins !== due) yield `${userId} has ${wins} wins over ${opponentId}, not ${due}`;
    }
  }
}

function* openBoard({ game, person, label }, board) {
  const moves = movesOn(board).map(({ custom_id }) => custom_id);
  const isCurrent =
    gameOn(board) === game.id &&
    moves.length > 0 === person.isAwaited &&
    moves.every((id) => id.startsWith(`play:${game.id}:${game.version}:`));
  if (!isCurrent && questionOn(board) !== game.id) yield `${label}: their board is out of date`;
  else if (!game.isSettled) yield `${label}: they are still waiting for the bot`;
}

/** A question stays until its reader leaves it. Its way back then turns green, and leads to the result. */
function endsOnResult({ game, person }, board) {
  if (questionOn(board) === game.id)
    return board.content.includes('Resign?') && buttonWith(board, 'board').style === ButtonStyle.Success;
  return isRankedResult(board) && board.content.includes(HEADLINES[person.result] ?? 'is void');
}

/** The bot died before it answered the tap that began a game against a computer. That game must cost nothing. */
const wasNeverShown = ({ game, person, player }) =>
  game.people.length === 1 &&
  person.messageId === null &&
  !person.result &&
  !person.isClockRunning &&
  !player.messages.some((message) => gameOn(message) === game.id);

/** A tap on a waiting message can arrive after its game has begun and is void. It then has the last word. */
const wasLeftLate = ({ game, person, player }) =>
  game.ending === 'void' && player.tappedWaiting.includes(person.messageId);

function* boards({ ranked }) {
  for (const seat of seatsOf(ranked)) {
    const { game, person, player, label } = seat;
    const board = player.messages.find(({ id }) => id === person.messageId);
    if (wasNeverShown(seat)) continue;
    if (!board) yield `${label}: they have no board`;
    else if (game.isOpen) yield* openBoard(seat, board);
    else if (player.messages.some((message) => gameOn(message) === game.id))
      yield `${label}: a board is still live`;
    else if (!endsOnResult(seat, board) && !wasLeftLate(seat))
      yield `${label}: their board does not end on the result: ${board.content}`;
  }
}

function* downtimeIsFree({ ranked }) {
  for (const { game, person, player, label } of seatsOf(ranked)) {
    const downtimes = ranked.downtimes.filter(({ shard }) => shard === player.shard);
    const downIn = (span) => sum(downtimes.map((downtime) => overlapOf(downtime, span)));
    const turns = player.turns.filter(({ matchId }) => matchId === game.id);
    const playable = sum(turns.map((turn) => turn.until - turn.from - downIn(turn)));
    if (person.spentMs > playable + SLACK_MS)
      yield `${label}: their clock ran for ${person.spentMs} ms, and they could play for ${playable}`;

    const conduct = player.conduct[game.id];
    const isEarned = conduct === 'resigned' || (conduct === 'wandered' && downIn(spanOf(game)) === 0);
    if (person.isNoShow && !isEarned) yield `${label}: they were charged a no-show`;
    if (person.ranOutOfTime) yield `${label}: they ran out of time`;
  }
}

export const RANKED_CHECKS = {
  'nobody was in two ranked games, or in one and the queue': seatedOnce,
  'everybody who is shown a place has it, and nobody else': nobodyLost,
  'every decided ranked game is rated once, and no other': ratedOnce,
  'ranked ratings and seasons equal a rebuild': equalsRebuild,
  'lifetime scores agree with the ranked games': lifetimeScores,
  'every ranked board shows its game, and ends on the result': boards,
  'downtime cost nobody clock time or a no-show': downtimeIsFree,
};
