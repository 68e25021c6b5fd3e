import { cupIdOn } from './channel.ts';

const tablesOf = (cups) => cups.flatMap(({ rounds }) => rounds.flatMap(({ tables }) => tables));

function* oneMatchAndThread({ cups, matches, threadIds }) {
  const tables = tablesOf(cups);
  for (const { id } of matches.filter(({ isCupTable }) => isCupTable))
    if (!tables.some(({ matchId }) => matchId === id)) yield `${id}: it is the match of no table`;
  const threadsOfTables = cups.flatMap(({ id, channelId: hall, rounds }) =>
    rounds.flatMap((round) =>
      round.tables.flatMap(({ channelId }, index) =>
        channelId && channelId !== hall ? [[`${id} ${round.isFinal ? 'final' : index}`, channelId]] : [],
      ),
    ),
  );
  const lastThreads = new Map(threadsOfTables);
  for (const [table, id] of threadsOfTables)
    if (lastThreads.get(table) !== id) yield `table ${table} has several threads`;
  for (const id of threadIds) {
    const { size } = new Set(threadsOfTables.filter(([, other]) => other === id).map(([table]) => table));
    if (size !== 1) yield `thread ${id} has ${size} tables`;
  }
}

function* tablesGoOn({ cups, matches }) {
  for (const { matchId, result } of tablesOf(cups)) {
    const status = matches.find(({ id }) => id === matchId)?.status;
    if (status !== (result ? 'finished' : 'playing'))
      yield `a table ${result ? 'with' : 'without'} a result has a match that is ${status}`;
  }
  for (const { id, status, timer, pause } of cups)
    if (status !== 'finished' && (!timer || pause)) yield `cup ${id} is stranded`;
}

function* pingedOnce({ cups, calls }) {
  const called = (channelId, userId) =>
    calls.filter((call) => call.channelId === channelId && call.userId === userId);
  const tables = tablesOf(cups);
  for (const { seats, channelId } of tables.filter(({ matchId }) => matchId)) {
    for (const userId of seats.filter(Boolean)) {
      // A table keeps its thread, and each cup's final is played in the same channel.
      const due = tables.filter(
        (table) => table.channelId === channelId && table.seats.includes(userId),
      ).length;
      const { length } = called(channelId, userId);
      if (length !== due) yield `${userId} was called to ${channelId} ${length} times, not ${due}`;
    }
  }
}

function* oneMessage({ cups, channels }) {
  for (const { id, channelId, status } of cups) {
    const shown = channels
      .find((channel) => channel.id === channelId)
      .messages.filter((message) => cupIdOn(message) === id);
    if (shown.length !== 1) yield `cup ${id} has ${shown.length} messages`;
    else if (shown[0].content.includes('is the champion') !== (status === 'finished'))
      yield `cup ${id} shows an old message`;
  }
}

export const CUP_CHECKS = {
  "every cup's table has one match and one thread": oneMatchAndThread,
  'every cup knows the results of its tables, and goes on': tablesGoOn,
  'everybody was pinged once at each of their tables': pingedOnce,
  'every cup has one message': oneMessage,
};
