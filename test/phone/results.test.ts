import { test } from 'vitest';
import { resultView } from '../../src/bot/features/play/result/view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { playHeist, winSprint } from '../records/results.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { startWorld } from '../support/world.ts';

/** The widest names that Discord allows. */
const PEOPLE = ['A', 'B', 'C', 'D'].map((id) => ({ id, name: id + 'W'.repeat(31) }));

async function longestResults(maker) {
  await maker.share(maker.serverId, 'Den');
  const team = await maker.coop(PEOPLE, { strips: 0, left: [PEOPLE[3]] });
  await maker.share(maker.serverId, null);
  const end = async (how) => maker.end(await maker.begin(PEOPLE), how);
  return {
    team,
    'shared-win': await end({ coins: [1, 1, 1, 1], pile: [], logged: 10, played: { B: 4, C: 1 } }),
    'early-end': await end({ coins: [1], stopReason: 'agreed', left: PEOPLE.slice(2), played: { D: 0 } }),
    sprint: await winSprint(maker, PEOPLE.slice(0, 3)),
    heist: await playHeist(maker, { strips: 2, week: 21_928 }),
  };
}

describeOnPhone('a result on a phone', () => {
  test.each(['en-US', 'hu'])('fits with the longest names and notes, in %s', async (locale) => {
    const world = await startWorld({ locale });
    const maker = new MatchMaker(world);
    const phone = await openPhone(world, { locale });
    const table = world.table();
    for (const [kind, match] of Object.entries(await longestResults(maker))) {
      await fetch(`${world.standIn.apiUrl}/v10/channels/${table.channel.id}/messages`, {
        method: 'POST',
        headers: { authorization: 'Bot test', 'content-type': 'application/json' },
        body: JSON.stringify({
          ...(await resultView(maker, match, wordsFor(locale))),
          allowed_mentions: { parse: [] },
        }),
      });
      await phone.measure(`result-${kind}`, table.messages().at(-1), world.fox);
    }
    phone.expectAllToFit();
  });
});
