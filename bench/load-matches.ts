// The matches that `load` starts with. Opening 10,000 by commands takes minutes, so they are stored as a restart would find them.
import { pino } from 'pino';
import { boardView } from '../src/app/match-views.ts';
import { createServices } from '../src/app/services.ts';
import { NOTHING_DISPLAYED } from '../src/bot/boards/display.ts';
import { digestOf } from '../src/bot/boards/match-views.ts';
import { wordsFor } from '../src/bot/messages/words.ts';
import { pick, seededRandom } from '../src/engine/random.ts';
import { legalActions } from '../src/engine/turn.ts';
import { awaitedPerson, isOpen } from '../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../src/matches/options.ts';
import { newLobby, start } from '../src/matches/play/lobby.ts';
import { takeTurn } from '../src/matches/play/turns.ts';
import { updateBoard } from '../src/matches/queries/boards.ts';
import { systemClock } from '../src/platform/clock.ts';
import { openStore } from '../src/platform/store/open.ts';

const SERVERS = 200;
const TABLES_A_PERSON = 4;
const MOVES_A_ROUND = 6;
const PICTURE = { filename: 'board.png', contentType: 'image/png', size: 1 };

const random = seededRandom(2);

/** One person holds every seat, so that nearly every picture is a click's. A relaxed match waits a day. */
export const optionsFor = (pace) => ({
  mode: 'coop',
  pace,
  length: pick(['short', 'standard', 'long'], random),
});

function startedMatch({ user, place }, isLive, context) {
  const options = { ...DEFAULT_OPTIONS, ...optionsFor(isLive ? 'live' : 'relaxed') };
  const lobby = newLobby(place, { userId: user.id, name: user.name }, options, context);
  return start(lobby, user.id, true, context);
}

/** Real matches are not all at the same point of a round. */
async function playOn(db, matches, match) {
  for (let moves = random(MOVES_A_ROUND); moves > 0 && isOpen(match) && awaitedPerson(match); moves--) {
    const action = pick(legalActions(match.game.position), random);
    ({ match } = await matches.changeIn(db, match.id, null, (now, context) =>
      takeTurn(now, now.people[0].userId, now.version, action, context),
    ));
  }
  return match;
}

async function putUpBoard(db, standIn, channel, match) {
  const view = boardView(match, wordsFor('en-US'), 'attached');
  const { id } = channel;
  const message = {
    id,
    channelId: id,
    content: view.content,
    components: view.components,
    attachments: [{ id, ...PICTURE }],
    privateTo: null,
    loading: false,
    edits: 0,
    createdAt: Date.now(),
  };
  standIn.restoreMessage({ message, base64Files: {} });
  const { revision: _, ...nothing } = NOTHING_DISPLAYED;
  const display = {
    ...nothing,
    messageId: id,
    digest: digestOf(match, view),
    posts: 1,
    version: match.version,
    shownAt: Date.now(),
    pinged: { ...nothing.pinged, start: true, turn: match.game.turnBegan },
  };
  await updateBoard(db, match.id, { shown_revision: match.revision, display: JSON.stringify(display) });
}

/** Stores `open` matches, each with its board in a channel of its own, and gives their tables, the `live` ones first. */
export async function storeMatches(standIn, database, { open, live }) {
  const servers = Array.from({ length: SERVERS }, () => standIn.addGuild());
  const users = Array.from({ length: Math.ceil(open / TABLES_A_PERSON) }, (_, i) =>
    standIn.addUser({ name: `Player ${i}` }),
  );
  const tables = Array.from({ length: open }, (_, i) => {
    const channel = standIn.addChannel(servers[i % SERVERS]);
    const place = { serverId: servers[i % SERVERS].id, channelId: channel.id };
    return { user: users[i % users.length], channel, place };
  });
  const store = await openStore(database);
  const { matches } = createServices({
    store,
    clock: systemClock,
    log: pino({ level: 'error' }),
    limits: { perPerson: open, perServer: open },
    random,
    computerDelayMs: 0,
  });
  await store.write(async (db) => {
    // The live ones come last, since their time to decide is running.
    for (const [i, table] of tables.entries()) {
      const isLive = i >= open - live;
      const match = await matches.add(db, table.place, (context) => startedMatch(table, isLive, context));
      await putUpBoard(db, standIn, table.channel, isLive ? await playOn(db, matches, match) : match);
    }
  });
  await store.close();
  return tables.toReversed();
}
