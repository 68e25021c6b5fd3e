import { expect, test } from 'vitest';
import { resultView } from '../../src/bot/features/play/result/view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { weekOf } from '../../src/matches/heists/week.ts';
import { post } from '../posts/support.ts';
import { playPlannedRun } from '../runs/planned-run.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('the credits of a run on a phone', () => {
  test.each(['en-US', 'hu'])('fit with the longest names, in %s', async (locale) => {
    const world = await startWorld({ locale });
    const maker = new MatchMaker(world);
    const words = wordsFor(locale);
    const people = [...'ABCDEF'].map((id) => world.standIn.addUser({ name: id + 'W'.repeat(31), locale }));
    const phone = await openPhone(world, { locale });
    const visitor = new Visitor(world, people[0]);
    async function see(kind, answer) {
      const message = await answer;
      await phone.measure(`credits-${kind}`, message, people[0]);
      return message;
    }
    async function resultOf(week) {
      const match = await playPlannedRun(maker, people, { week });
      return post(visitor.table, await resultView(maker, match, words));
    }

    await see('practice', resultOf(null));
    const weekly = await see('weekly', resultOf(weekOf(world.clock.now())));
    const earned = await see('earned', visitor.tap(weekly, 'achievements-new'));
    expect(earned.content).toContain(words('achievement.safecracker'));
    const stats = await see('stats', visitor.command('stats'));
    const details = await see('details', visitor.tap(stats, 'stats-page'));
    expect(details.content).toMatch(/📝 .*\*\*\d+\*\*/);
    phone.expectAllToFit();
  });
});
