import { test } from 'vitest';
import { championsPost } from '../../src/bot/features/home/champions-post.ts';
import { dailyPost } from '../../src/bot/features/home/daily-post.ts';
import { standingView } from '../../src/bot/features/home/standing-message.ts';
import { welcomeView } from '../../src/bot/features/home/welcome.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { dayOf } from '../../src/practice/daily/puzzle.ts';
import { playFullWeek, post } from '../posts/support.ts';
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
    phone.expectAllToFit();
  });
});
