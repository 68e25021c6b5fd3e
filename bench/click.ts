// Compares the time from a click to its picture with the time that @napi-rs/canvas needs just to encode it.
import { setTimeout as pause } from 'node:timers/promises';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { pick, seededRandom } from '../src/engine/random.ts';
import { movesOn } from '../test/support/table.ts';
import { beginMatch, percentile, pictureTimer, spread, verdict, withStandIn } from './support.ts';

const WARM_UP = 100;
const CLICKS = 300;

const random = seededRandom(1);
let requests = 0;

/** The baseline encodes our finished picture. It draws nothing and gets few colours, which both favour it. */
async function encodingTime(png) {
  const image = await loadImage(png);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  canvas.data();
  const began = performance.now();
  canvas.encodeSync('png');
  return performance.now() - began;
}

await withStandIn(
  async ({ standIn, startBot }) => {
    const server = standIn.addGuild();
    const channels = Array.from({ length: 4 }, () => standIn.addChannel(server));
    const user = standIn.addUser({ name: 'Fox' });
    await startBot({ COMPUTER_DELAY_MS: '0' });
    const timePicture = pictureTimer(standIn);
    for (const channel of channels)
      await beginMatch(standIn, user, channel, { mode: 'coop' }, 'Play every seat');

    const samples = [];
    for (let turn = 0; samples.length < WARM_UP + CLICKS; turn++) {
      await pause(20);
      const channel = channels[turn % channels.length];
      const [board] = standIn.messages(channel);
      if (movesOn(board).length === 0) continue;
      const before = requests;
      const ms = await timePicture(user, channel, board, pick(movesOn(board), random).custom_id);
      const sent = requests - before;
      const { data } = standIn.attachment(standIn.messages(channel)[0].attachments[0].id);
      if (ms) samples.push({ ms, sent, encoding: await encodingTime(data) });
    }

    const of = (field) => samples.slice(WARM_UP).map((sample) => sample[field]);
    console.log(
      `Click to picture, with the stored transaction and the stand-in's own work: ${spread(of('ms'))}`,
    );
    console.log(`Encoding the same pictures with @napi-rs/canvas alone: ${spread(of('encoding'))}`);
    verdict(
      'the whole way is quicker at the median',
      percentile(of('ms'), 0.5) < percentile(of('encoding'), 0.5),
    );
    verdict(
      'each click takes one request',
      of('sent').every((sent) => sent === 1),
    );
  },
  { onRequest: () => requests++ },
);
