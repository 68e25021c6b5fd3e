import { pino } from 'pino';
import { startApp } from '../../src/app/app.ts';
import { openDatabase } from '../../src/app/open-database.ts';
import { createServices } from '../../src/app/services.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { ManualClock } from './manual-clock.ts';
import { Table } from './table.ts';
import { noteActivity } from './waiting.ts';

/** The real bot on a real database, talking through discord.js to the stand-in, on a clock that its user moves. */
export async function createWorld({
  seed = 1,
  computerDelayMs = 0,
  limits = { perPerson: 60, perServer: 1000 },
  database,
  clock = new ManualClock(),
  locale = 'en-US',
  onRequest = (_request) => {},
  replayRenderer = undefined,
  pictures = undefined,
  links = undefined,
  forgottenList = undefined,
  userInstalls = false,
  makesHeistsAhead = false,
}) {
  const requests = [];
  const errors = [];
  const standIn = await startStandIn({
    clock: clock.unstepped,
    userInstalls,
    globalLimit: Number.POSITIVE_INFINITY,
    onRequest(request) {
      requests.push(request);
      onRequest(request);
      noteActivity();
    },
  });
  standIn.subscribe(noteActivity);
  const server = standIn.addGuild({ locale });
  const log = pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line)) });
  const setup = {
    clock,
    log,
    computerDelayMs,
    limits,
    replayRenderer,
    pictures,
    links,
    forgottenList,
    makesHeistsAhead,
    random: seededRandom(seed),
  };

  const launchApp = () => startApp({ ...setup, store: world.store, token: 'test', apiUrl: standIn.apiUrl });

  const world = {
    standIn,
    clock,
    server,
    database,
    requests,
    errors,
    fox: standIn.addUser({ name: 'Fox' }),
    owl: standIn.addUser({ name: 'Owl' }),
    newt: standIn.addUser({ name: 'Newt' }),
    moth: standIn.addUser({ name: 'Moth' }),
    moderator: standIn.addUser({ name: 'Badger', moderator: true }),
    app: null,
    store: null,
    /** For looking at what is stored. */
    services: null,
    table: (channel = standIn.addChannel(server)) => new Table(world, channel),
    async start() {
      const store = await openDatabase(database, log);
      const write = (...args) => store.write(...args).finally(noteActivity);
      world.store = { ...store, write };
      world.services = createServices({ ...setup, store: world.store });
      world.app = await launchApp();
    },
    /** Waits until the bot has done all that it is going to do before the clock moves or somebody acts. */
    async idle() {
      for (let seen = -1; seen !== requests.length || !world.app.isIdle(); ) {
        await world.app.whenIdle();
        seen = requests.length;
        await standIn.delivered();
      }
    },
    async stop() {
      await world.app?.stop();
      await world.store?.close();
      world.app = null;
      world.store = null;
    },
    /** Has the bot take in what was changed through `services`, of which it hears nothing, by restarting it alone. */
    async catchUp() {
      await world.app.stop();
      world.app = await launchApp();
    },
    /** `meanwhile` runs while the bot is down. */
    async restart(meanwhile = () => {}) {
      await world.stop();
      await meanwhile();
      await world.start();
    },
  };
  return world;
}
