import { test } from 'vitest';
import { resultView } from '../../src/bot/features/play/result/view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { weekOf } from '../../src/matches/heists/week.ts';
import { playPlannedRun } from '../runs/planned-run.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { startWorld } from '../support/world.ts';

/** The widest names that Discord allows. */
const PEOPLE = [...'ABCDEF'].map((id) => ({ id, name: id + 'W'.repeat(31) }));

describeOnPhone('the credits of a run on a phone', () => {
  test.each(['en-US', 'hu'])('fit with the longest names, in %s', async (locale) => {
    const world = await startWorld({ locale });
    const maker = new MatchMaker(world);
    const phone = await openPhone(world, { locale });
    const table = world.table();
    for (const week of [null, weekOf(world.clock.now())]) {
      const match = await playPlannedRun(maker, PEOPLE, { week });
      await fetch(`${world.standIn.apiUrl}/v10/channels/${table.channel.id}/messages`, {
        method: 'POST',
        headers: { authorization: 'Bot test', 'content-type': 'application/json' },
        body: JSON.stringify({
          ...(await resultView(maker, match, wordsFor(locale))),
          allowed_mentions: { parse: [] },
        }),
      });
      await phone.measure(`credits-${week ? 'weekly' : 'practice'}`, table.messages().at(-1), world.fox);
    }
    phone.expectAllToFit();
  });
});
