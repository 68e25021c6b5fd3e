import { test } from 'vitest';
import { championsSection } from '../../src/bot/features/home/champions-post.ts';
import { dailySection } from '../../src/bot/features/home/daily-post.ts';
import { heistSection } from '../../src/bot/features/home/heist-view.ts';
import { postOf } from '../../src/bot/features/home/sections.ts';
import { standingView } from '../../src/bot/features/home/standing-message.ts';
import { welcomeView } from '../../src/bot/features/home/welcome.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { dayOf } from '../../src/practice/daily/puzzle.ts';
import { championsPost, dailyPost, mondayPost, playFullWeek, post } from '../posts/support.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { startWorld } from '../support/world.ts';

const NAMES = ['W'.repeat(32), 'Őrült Szőrmók Ödön a Mélységből', '梟の森'.repeat(10), 'ثعلب الصحراء'];

describeOnPhone('what the bot posts unasked, on a phone', () => {
  test.each(['en-US', 'hu'])('in %s, it fits with 500 solvers and with every title', async (locale) => {
    const world = await startWorld({ locale });
    const maker = new MatchMaker(world);
    const phone = await openPhone(world, { locale });
    const words = wordsFor(locale);
    const measure = async (kind, view) =>
      phone.measure(kind, await post(world.table(), await view), world.fox);

    await measure('welcome', welcomeView(words, true));
    await measure('standing', standingView(words));
    const day = dayOf(world.clock.now());
    for (let index = 0; index < 500; index++) {
      const name = index < 3 ? ['Fox', 'Owl', 'Newt'][index] : NAMES[index % NAMES.length];
      await maker.solve({ id: `solver-${index}`, name }, day - 1, index > 2 && index < 20 ? 3 : 2);
      if (index === 2 || index === 499)
        await measure('daily-post', dailyPost(maker, words, maker.serverId, day));
    }
    const week = await playFullWeek(
      maker,
      NAMES.map((name) => world.standIn.addUser({ name })),
    );
    await measure('champions', championsPost(maker, words, maker.serverId, week));
    for (const [index, name] of NAMES.entries())
      await maker.solve({ id: `early-${index}`, name }, week + 6, 3, maker.serverId, 1000);
    await measure('monday', mondayPost(maker, words, week + 7));
    const lastExpedition = { rank: 1234, of: 5678, sharing: false, result: { wins: 4 } };
    await measure('monday', mondayPost(maker, words, week + 7, lastExpedition));
    const sections = [
      championsSection(maker, words, maker.serverId, week),
      dailySection(maker, words, maker.serverId, week + 7),
    ];
    await measure('monday-without-heist', postOf(...(await Promise.all(sections))));
    const expedition = await maker.records.expedition(maker.serverId, week + 7);
    await measure('heist-post', postOf(heistSection(words, { expedition, hasThread: true, lastExpedition })));
    phone.expectAllToFit();
  });
});
