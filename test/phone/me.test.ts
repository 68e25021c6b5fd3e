import { expect, test } from 'vitest';
import { makeAction } from '../../src/engine/action.ts';
import { DAY } from '../../src/platform/clock.ts';
import { winSprint } from '../records/results.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { buttonsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('/booty me and /booty help on a phone', () => {
  test.each(['en-US', 'hu'])('every screen fits, up to 60 matches, in %s', async (locale) => {
    const world = await startWorld();
    const { standIn, clock } = world;
    const user = standIn.addUser({ name: 'Hare', locale, moderator: true });
    const phone = await openPhone(world, { locale });
    const table = world.table();
    let message = null;
    const idOf = (pattern) => buttonsOf(message).find(({ custom_id }) => pattern.test(custom_id))?.custom_id;
    async function command(kind, name) {
      message = await table.command(user, name);
      await phone.measure(kind, message, user);
    }
    async function tap(kind, id, value = undefined) {
      clock.advance(1000);
      const click = await standIn.click(user, message, id, value && [value]);
      await world.idle();
      message = click.replies()[0] ?? table.reread(message, user);
      if (kind) await phone.measure(kind, message, user);
    }
    async function solve(kind, day) {
      for (const action of (await world.services.daily.puzzle(day)).solution.map(makeAction)) {
        const move = new RegExp(`^daily-play:.*:${action.replace(/[.^]/g, '\\$&')}$`);
        if (!idOf(move)) await tap(null, idOf(/^daily-pick/));
        await tap(null, idOf(move));
      }
      await phone.measure(kind, message, user);
    }
    const today = Math.floor(clock.now() / DAY);

    await command('guide', 'help');
    await tap('privacy', 'privacy');
    for (const page of [2, 3, 4, 5, 6, 7]) await tap('privacy', `privacy-page:${page}`);
    await command('me-new', 'me');
    await tap('preferences', 'me-preferences');
    await tap('own-name', 'own-name');
    await tap('own-name', 'own-name-share:true');
    await tap(null, 'me-preferences');
    await tap(null, 'me-pushes:true');
    await tap(null, 'me-zone');
    await tap(null, 'me-zone-region', 'asia');
    await tap('preferences', 'me-zone-pick', 'Asia/Ho_Chi_Minh');
    await tap('zones', 'me-zone');
    await command('me-new', 'me');
    await tap(null, 'daily');
    await solve('daily-result', today);
    await tap('past-list', 'past');
    await tap('past-try', 'past-pick', String(today - 1));
    await solve('past-result', today - 1);
    phone.expectSteadyPad('past-try');

    const others = [...'ABC'].map((letter) => standIn.addUser({ name: letter + 'W*'.repeat(15) }));
    const maker = new MatchMaker(world);
    await winSprint(maker, [user, others[0]]);
    await maker.end(await maker.begin([user, others[0]]), { coins: [1] });
    const elsewhere = standIn.addGuild();
    for (let count = 0; count < 60; count++) {
      clock.advance(2000);
      const place = world.table(standIn.addChannel(elsewhere));
      if (count < 2) await (await place.begin([user], { pace: 'relaxed' })).turn();
      else await place.lobby(count < 12 ? [user, ...others] : [user]);
    }
    await command('me-busy', 'me');
    const links = new Set(message.content.match(/https:[^)]+/g));
    for (let page = 2; page <= 8; page++) {
      await tap('me-later', `me-page:${page}`);
      for (const link of message.content.match(/https:[^)]+/g)) links.add(link);
    }
    expect(links.size).toBe(60);
    phone.expectAllToFit();
  });
});
