import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/database.ts';
import { movesOn } from '../support/table.ts';
import { buttonWith } from '../support/visitor.ts';
import { BotCluster } from './bot-cluster.ts';
import { serverIdOf } from './server-ids.ts';

const DECISIONS = 8;

/** Somebody on a server of this shard, who has one private message. */
function personOn(standIn, shard, name) {
  const user = standIn.addUser({ name });
  const channel = standIn.addChannel(standIn.addGuild({ id: serverIdOf(shard) }));
  const person = {
    get screen() {
      return standIn.messages(channel, user)[0] ?? { components: [] };
    },
    open: () => standIn.command(user, channel, 'booty play'),
    click: (id) => standIn.click(user, person.screen, id),
    sees: (verb) => expect.poll(() => buttonWith(person.screen, verb)).toBeDefined(),
    async tap(verb) {
      await person.sees(verb);
      await person.click(buttonWith(person.screen, verb).custom_id);
    },
  };
  return person;
}

test.skipIf(!hasPostgres)(
  "on PostgreSQL, people on two processes are paired, and see each other's moves without a tap",
  async () => {
    const standIn = await startStandIn();
    onTestFinished(() => standIn.close());
    const people = ['Fox', 'Owl'].map((name, shard) => personOn(standIn, shard, name));
    const database = await freshPostgres();
    const cluster = new BotCluster(standIn, database);
    await cluster.startAll(2);
    for (const person of people) {
      await person.open();
      await person.tap('ranked-find');
      await person.tap('ranked-name');
    }
    for (const person of people) await person.sees('give-up');

    const versionOn = ({ screen }) => Number(movesOn(screen)[0]?.custom_id.split(':')[2] ?? 0);
    const movers = new Set();
    for (let decision = 0, version = 0; decision < DECISIONS; decision++) {
      await expect.poll(() => Math.max(...people.map(versionOn))).toBeGreaterThan(version);
      const [other, mover] = people.toSorted((a, b) => versionOn(a) - versionOn(b));
      version = versionOn(mover);
      const [picture] = other.screen.attachments;
      await mover.click(movesOn(mover.screen)[0].custom_id);
      await expect.poll(() => other.screen.attachments[0].id).not.toBe(picture.id);
      movers.add(mover);
    }
    expect(movers.size).toBe(2);

    await people[1].tap('give-up');
    await people[1].tap('yes-give-up');
    for (const person of people) await person.sees('ranked-next');
    expect(people[0].screen.content).toContain('You beat');
    expect(people[1].screen.content).toContain('You lost to');
    expect(await queryPostgres(database, 'select result from ranked_results order by result')).toEqual([
      { result: 'lost' },
      { result: 'won' },
    ]);
    for (const { bot, requests } of cluster.processes) {
      expect(requests.some((request) => request.startsWith('PATCH /api/v10/webhooks/'))).toBe(true);
      expect(bot.errors).toEqual([]);
    }
    expect(standIn.violations).toEqual([]);
  },
);
