import { test } from 'vitest';
import { RULES_TOPICS } from '../../src/render/board/rules-pictures.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('the rules on a phone', () => {
  test.each(['en-US', 'hu'])('in %s, every page fits, with its picture or its details', async (locale) => {
    const world = await startWorld({ locale });
    const user = world.standIn.addUser({ name: 'Hare', locale });
    const reader = new Visitor(world, user);
    const phone = await openPhone(world, { locale });
    let page = await reader.command('rules');
    for (const [index, topic] of RULES_TOPICS.entries()) {
      if (index > 0) page = await reader.click(page, `rules-page:${index + 1}`);
      await phone.measure(`rules ${topic}`, page, user);
      page = await reader.click(page, `rules-details:${index + 1}`);
      await phone.measure(`rules ${topic} details`, page, user);
    }
    phone.expectAllToFit();
  });
});
