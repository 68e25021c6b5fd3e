import { test } from 'vitest';
import { resultView } from '../../src/bot/features/play/result/view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { routeOf } from '../../src/matches/heists/expedition.ts';
import { weekOf } from '../../src/matches/heists/week.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { post } from '../posts/support.ts';
import { playHeist } from '../records/results.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

/** The last of five Mondays, on the journey with the longest name. */
const LATE_NOVEMBER = Date.UTC(2032, 10, 30);

describeOnPhone('an expedition on a phone', () => {
  test.each(['en-US', 'hu'])('fits from the board, the result and the leaderboard, in %s', async (locale) => {
    const world = await startWorld({ locale, clock: new ManualClock(LATE_NOVEMBER) });
    await storeWeeklyHeists(world);
    const maker = new MatchMaker(world);
    const { legs } = routeOf(weekOf(LATE_NOVEMBER));
    for (let rival = 0; rival < 11; rival++) {
      for (const { week } of legs.slice(3 + (rival % 2)))
        await playHeist(maker, { serverId: String(rival), strips: rival % 4, week });
      await maker.share(String(rival), `${rival}${'W'.repeat(30)}`);
    }
    const user = world.standIn.addUser({ name: 'Stoat', locale, moderator: true });
    const visitor = new Visitor(world, user);
    const phone = await openPhone(world, { locale });
    async function see(kind, answer) {
      const message = await answer;
      // Keeps within the limit on clicks.
      world.clock.advance(3 * SECOND);
      await phone.measure(`expedition-${kind}`, message, user);
      return message;
    }

    const won = await playHeist(maker, { strips: 2, week: legs[3].week });
    const result = await see('result', post(visitor.table, await resultView(maker, won, wordsFor(locale))));
    const map = await see('map', visitor.tap(result, 'expedition'));
    await maker.share(maker.serverId, 'Den');
    await see(
      'about-ranking',
      visitor.tap(await see('ranking', visitor.tap(map, 'leaders')), 'leaders-about'),
    );

    await visitor.command('run', { format: 'heist' });
    await world.idle();
    const help = await visitor.tap(visitor.table.messages().at(-1), 'help');
    await see(
      'over-board',
      visitor.tap(await see('about-run', visitor.tap(help, 'run-about')), 'run-expedition'),
    );
    phone.expectAllToFit();
  });
});
