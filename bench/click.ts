// The processor time that a picture costs the bot's process, beside two bare discord.js bots. The three take turns.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { InteractionResponseType } from 'discord-api-types/v10';
import { pick, seededRandom } from '../src/engine/random.ts';
import { DRIVER_PACKAGE } from '../src/platform/store/sqlite/driver-package.ts';
import { movesOn } from '../test/support/table.ts';
import { poll } from '../test/support/waiting.ts';
import { beginMatch, percentile, pictureTimer, spread, verdict, withStandIn } from './support.ts';

const MATCHES = 20;
const CLICKS_A_TURN = 10;
const BARE_BOT = join(import.meta.dirname, 'bare-bot.js');

const { values } = parseArgs({
  options: {
    /** Long enough for V8 to have compiled most of what a click runs. */
    'warm-up': { type: 'string', default: '25' },
    turns: { type: 'string', default: '10' },
    profile: { type: 'string' },
  },
});
const random = seededRandom(1);

/** A bot with a stand-in of its own, on which each of 20 people has a board in a channel of their own. */
class Contender {
  /** Of the measured turns, by way of clicking. */
  turns = { together: [], singly: [] };
  ended = 0;

  constructor(standIn, clicksATurn) {
    const server = standIn.addGuild();
    this.standIn = standIn;
    this.clicksATurn = clicksATurn;
    this.timePicture = pictureTimer(standIn);
    this.tables = Array.from({ length: MATCHES }, (_, i) => ({
      user: standIn.addUser({ name: `Player ${i}` }),
      channel: standIn.addChannel(server),
    }));
  }

  boardOf = ({ channel }) =>
    this.standIn.messages(channel).findLast(({ attachments }) => attachments.length > 0);
  isOver = (table) => !this.boardOf(table)?.components.length;
  processorMs = async () => (await this.bot.metrics()).process_cpu_seconds_total * 1000;

  async #play(table, times) {
    for (let i = 0; i < this.clicksATurn; i++) {
      await poll(() => this.isOver(table) || movesOn(this.boardOf(table)).length > 0);
      if (this.isOver(table)) return;
      const board = this.boardOf(table);
      const ms = await this.timePicture(
        table.user,
        table.channel,
        board,
        pick(movesOn(board), random).custom_id,
      );
      if (ms === null) throw new Error('A click was refused');
      times.push(ms);
      if (this.isOver(table)) this.ended++;
    }
  }

  /** Everybody clicks as soon as they see their picture: all at once, or one match after another. New matches are begun untimed. */
  async turn(way) {
    for (const { user, channel } of this.tables.filter(this.isOver))
      await beginMatch(this.standIn, user, channel, { mode: 'coop' }, 'Play every seat');
    const times = [];
    const before = await this.processorMs();
    if (way === 'together') await Promise.all(this.tables.map((table) => this.#play(table, times)));
    else for (const table of this.tables) await this.#play(table, times);
    return { ms: (await this.processorMs()) - before, times };
  }

  async warmUp(turns) {
    // On a slow machine, a bot that has only just started cannot answer 20 clicks in time.
    for (let i = 0; i < turns; i++) await this.turn(i === 0 ? 'singly' : 'together');
  }

  /** Prints and gives the processor time for each picture. */
  report(name, way) {
    const turns = this.turns[way];
    const times = turns.flatMap(({ times }) => times);
    const cost = turns.reduce((sum, { ms }) => sum + ms, 0) / times.length;
    const costs = turns.map(({ ms, times }) => ms / times.length);
    const range = `${Math.min(...costs).toFixed(2)} to ${Math.max(...costs).toFixed(2)}`;
    console.log(`  ${name}: ${cost.toFixed(2)} ms (turns from ${range}); click to picture: ${spread(times)}`);
    return cost;
  }
}

/** The text, buttons and picture of the board whose picture has the median size. */
function typicalBoard({ standIn, tables, boardOf, isOver }) {
  const boards = tables.filter((table) => !isOver(table)).map(boardOf);
  const sizeOf = ({ attachments }) => standIn.attachment(attachments[0].id).data.length;
  const size = percentile(boards.map(sizeOf), 0.5);
  const { content, components, attachments } = boards.find((board) => sizeOf(board) === size);
  const [{ id, description }] = attachments;
  return { message: { content, components, description }, png: standIn.attachment(id).data };
}

const withBareBot = ({ message, png }, env, clicksATurn, work) =>
  withStandIn(
    async ({ standIn, folder, startBot }) => {
      writeFileSync(join(folder, 'board.json'), JSON.stringify(message));
      writeFileSync(join(folder, 'board.png'), png);
      const bare = new Contender(standIn, clicksATurn);
      bare.bot = await startBot({ DRIVER_PACKAGE, ...env });
      await work(bare);
    },
    { program: [BARE_BOT] },
  );

/** Clicks that were acknowledged first, so that their picture took a second request. */
let deferred = 0;

async function compare(ours, bare, canvas) {
  deferred = 0;
  const endedBefore = ours.ended;
  for (let i = 0; i < Number(values.turns); i++) {
    for (const way of ['together', 'singly']) {
      for (const contender of [ours, bare, canvas]) contender.turns[way].push(await contender.turn(way));
    }
  }
  for (const [way, title] of [
    ['together', `${MATCHES} matches at once`],
    ['singly', 'one click at a time'],
  ]) {
    console.log(`Processor time for a picture, with ${title}:`);
    const ratio = ours.report('Booty Hunter', way) / bare.report('Bare, with a ready picture', way);
    canvas.report('Bare, encoding on a canvas', way);
    verdict(`a picture costs at most twice the bare bot's (${ratio.toFixed(2)} times)`, ratio <= 2);
  }
  const ended = ours.ended - endedBefore;
  verdict(
    `each click takes one request, apart from a match's last (${deferred} took more, and ${ended} matches ended)`,
    deferred <= ended,
  );
}

await withStandIn(
  async ({ standIn, startBot }) => {
    const warmUp = Number(values['warm-up']);
    const ours = new Contender(standIn, CLICKS_A_TURN);
    const flags = values.profile ? ['--cpu-prof', `--cpu-prof-dir=${values.profile}`] : [];
    ours.bot = await startBot({ COMPUTER_DELAY_MS: '0' }, flags);
    await ours.warmUp(warmUp);
    const board = typicalBoard(ours);
    console.log(`The picture has ${Math.round(board.png.length / 1024)} KiB`);
    await withBareBot(board, {}, CLICKS_A_TURN, async (bare) => {
      await bare.warmUp(warmUp);
      // It is so slow that a tenth of the clicks tell enough.
      await withBareBot(board, { ENCODES: 'yes' }, 1, async (canvas) => {
        await canvas.warmUp(1);
        await compare(ours, bare, canvas);
      });
    });
  },
  {
    onRequest({ body }) {
      if (body?.type === InteractionResponseType.DeferredMessageUpdate) deferred++;
    },
  },
);
