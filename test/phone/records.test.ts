import { expect, test } from 'vitest';
import { resultView } from '../../src/bot/features/play/result/view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { LEADERBOARDS } from '../../src/records/leaderboards.ts';
import { firstDayOf } from '../../src/records/periods.ts';
import { post } from '../posts/support.ts';
import { plantRating } from '../records/ranked-support.ts';
import { playHeist, RUN } from '../records/results.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

/** The widest names that Discord allows, and some that the pictures cannot draw. */
const RIVALS = Array.from({ length: 11 }, (_, i) => ({
  id: String(100 + i),
  name: i % 4 === 3 ? 'ᚠᚢᚦ'.repeat(10) : `${i}${'W'.repeat(30)}`,
}));

const BLUE_AND_GREEN = [1, 3];

const firstOptions = (message) => buttonsOf(message)[0].options;

/** Gives the server this language, and a moderator who reads it on a phone. */
async function readerOf(world, locale) {
  const { language } = wordsFor(locale);
  await world.services.servers.changeSettings(world.server.id, (settings) => ({ ...settings, language }));
  const user = world.standIn.addUser({
    name: `${locale} Őrült Szőrmók Ödön WWWWWWW`,
    locale,
    moderator: true,
  });
  const visitor = new Visitor(world, user);
  const phone = await openPhone(world, { locale });
  async function see(kind, answer) {
    const message = await answer;
    // Keeps within the limit on clicks.
    world.clock.advance(3 * SECOND);
    await phone.measure(kind, message, user);
    const primary = buttonsOf(message).filter(
      ({ style, disabled }) => !disabled && BLUE_AND_GREEN.includes(style),
    );
    expect.soft(primary.length, `the primary buttons of the ${kind}`).toBeLessThanOrEqual(1);
    return message;
  }
  return { user, visitor, phone, see };
}

const LOCALES = ['en-US', 'hu'];

async function fillLeaderboards(maker, week) {
  for (const [i, rival] of RIVALS.entries()) {
    const teammates = [1, 2, 3].map((step) => RIVALS[(i + step) % RIVALS.length]);
    if (i % 2 === 0) await maker.win([rival, teammates[0]]);
    await maker.coop([rival, ...teammates], { strips: i + 2 });
    await plantRating(maker, rival, 1100 + 70 * i, {
      serverId: maker.serverId,
      name: i % 3 ? rival.name : null,
    });
    await maker.solve(rival, week, 3);
    await playHeist(maker, { serverId: rival.id, strips: i + 1, week });
    await maker.share(rival.id, rival.name);
  }
  await maker.coop([RIVALS[0]], { strips: 1, run: RUN });
  await playHeist(maker, { strips: 0, week });
}

describeOnPhone('records on a phone', () => {
  test('full leaderboards, stats and history fit', async () => {
    const world = await startWorld();
    const maker = new MatchMaker(world);
    const week = firstDayOf('week', world.clock.now());
    await fillLeaderboards(maker, week);
    for (const locale of LOCALES) {
      const { user, visitor, phone, see } = await readerOf(world, locale);
      await maker.share(maker.serverId, 'W'.repeat(100));
      await maker.solve(user, week, 1);
      await maker.coop([user], { strips: 1 });
      await maker.win([RIVALS[1], user]);
      for (const _ of [1, 2, 3, 4])
        await maker.end(await maker.begin([user, ...RIVALS.slice(0, 3)], { format: 'sprint' }), {
          coins: [1],
        });

      for (const board of LEADERBOARDS) {
        const all = await see(`leaders-${board}`, visitor.command('leaderboard', { board, scope: 'all' }));
        if (board === 'rating') await see('leaders-about', visitor.tap(all, 'leaders-about'));
        if (board !== 'teams') continue;
        const text = await see('leaders-text', visitor.tap(all, 'leaders-text'));
        await see('leaders-private', visitor.tap(text, 'leaders'));
      }
      await see('ranked-leaders-absent', visitor.command('leaderboard', { board: 'ranked' }));
      await plantRating(maker, user, 1050, { serverId: maker.serverId });
      const ranked = await see('ranked-leaders', visitor.command('leaderboard', { board: 'ranked' }));
      await see('ranked-leaders-text', visitor.tap(ranked, 'leaders-ranked-text'));
      await see('ranked-leaders-about', visitor.tap(ranked, 'leaders-ranked-about'));
      await see('leaders-empty', visitor.command('leaderboard', { board: 'teams', die: 'wild' }));
      await maker.share(maker.serverId, null);
      await see('leaders-unshared', visitor.command('leaderboard', { board: 'heists', scope: 'all' }));

      const stats = await see('stats', visitor.command('stats'));
      await see('stats-details', visitor.tap(stats, 'stats-page'));
      await see('stats-ranked', visitor.tap(stats, 'stats-ranked'));
      await see('achievements', visitor.tap(stats, 'achievements'));
      const history = await see('history', visitor.command('history', { player: user.id }));
      await see('history-match', visitor.tap(history, 'history-match', [firstOptions(history)[0].value]));
      await see('me', visitor.command('me'));
      await see('privacy', visitor.command('privacy'));
      await see('forget', visitor.command('forget-me'));
      phone.expectAllToFit();
    }
  });

  test('what a result leads to fits', async () => {
    const world = await startWorld();
    const maker = new MatchMaker(world);
    const readers = [];
    for (const locale of LOCALES) readers.push({ locale, ...(await readerOf(world, locale)) });
    const match = await maker.playOut(
      readers.map(({ user }) => user),
      { format: 'sprint' },
    );
    for (const { locale, visitor, phone, see } of readers) {
      const result = await see(
        'result',
        post(visitor.table, await resultView(maker, match, wordsFor(locale))),
      );
      await see('new-achievements', visitor.tap(result, 'achievements-new'));
      await see(
        'review-moment',
        visitor.tap(await see('review', visitor.tap(result, 'review')), 'review-page'),
      );
      const replay = await see('replay', visitor.tap(result, 'replay'));
      await see('replay-chances', visitor.tap(replay, 'replay-chances'));
      const steps = await see('replay-step', visitor.tap(replay, 'replay-steps'));
      await see('replay-step', visitor.tap(steps, 'replay-jump', [firstOptions(steps)[1].value]));
      phone.expectAllToFit();
    }
  });
});
