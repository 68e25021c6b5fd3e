// The least that a discord.js bot can do for a click: one synced SQLite write, and an answer with a picture.
// It shows board.json and board.png of its working folder in every channel. With ENCODES set, it encodes the picture anew each time.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Client, Events, GatewayIntentBits, OAuth2Scopes } from 'discord.js';

const { DISCORD_TOKEN, DISCORD_API_URL, DRIVER_PACKAGE, ENCODES } = process.env;
const board = JSON.parse(readFileSync('board.json', 'utf8'));
const png = readFileSync('board.png');

const { default: Database } = await import(DRIVER_PACKAGE);
const database = new Database('bare.db');
database.pragma('journal_mode = WAL');
database.pragma('synchronous = FULL');
database.exec('create table moves (channel_id text, move text)');
const insertMove = database.prepare('insert into moves values (?, ?)');

/** It draws nothing and gets few colours, which both favour it. */
async function canvasEncoder() {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const image = await loadImage(png);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return () => canvas.encode('png');
}
const picture = ENCODES ? await canvasEncoder() : () => png;

const view = async () => ({
  content: board.content,
  components: board.components,
  files: [{ name: 'board.png', description: board.description, attachment: await picture() }],
});

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: DISCORD_API_URL } });
client.on(Events.InteractionCreate, async (click) => {
  insertMove.run(click.channelId, click.customId);
  await click.update({ ...(await view()), attachments: [] });
});
client.once(Events.ClientReady, async () => {
  for (const channel of client.channels.cache.values()) await channel.send(await view());
  console.log(client.generateInvite({ scopes: [OAuth2Scopes.Bot] }));
});

const metrics = createServer((_, response) => {
  const { user, system } = process.cpuUsage();
  response.end(`process_cpu_seconds_total ${(user + system) / 1e6}\n`);
}).listen(0, '127.0.0.1', () => {
  console.log(JSON.stringify({ metricsPort: metrics.address().port }));
  void client.login(DISCORD_TOKEN);
});
