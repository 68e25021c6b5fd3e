import { expect, test } from 'vitest';
import { uncheckedId, wordsFor } from '../../src/bot/messages/words.ts';
import { renderRulesPicture } from '../../src/render/board/rules-pictures.ts';
import { LANGUAGES, messagesOf, sourceOf } from '../languages/catalogue.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const WIZARDLY = /wizard|\bring\b|varázsl|karik|🧙/iu;
/** The choice itself, and the welcome, which comes before a server has chosen. */
const NAMES_BOTH = ['option-look.choice-wizard', 'settings-look.wizard', 'button-look.wizard', 'welcome-alt'];

test.each(LANGUAGES)('with the ninja, no text in %s speaks of the wizard or his ring', (language) => {
  const wizardly = (look) =>
    [...messagesOf(sourceOf(language))]
      .filter(([id, { needs }]) => {
        const values = Object.fromEntries([...needs].map((name) => [name, 1]));
        return WIZARDLY.test(wordsFor(language, look)(uncheckedId(id), values));
      })
      .map(([id]) => id);
  expect(wizardly('wizard').length).toBeGreaterThan(30);
  expect(wizardly('ninja').sort()).toEqual(NAMES_BOTH.toSorted());
});

test('a server that chooses the ninja has him in words, buttons and pictures, and other servers do not', async () => {
  const world = await startWorld();
  const manager = new Visitor(world, world.moderator);
  const table = await world.table().begin([world.fox], { mode: 'coop' }, 'Play every seat');
  const pictureOn = ({ attachments }) => world.standIn.attachment(attachments[0].id).data;
  const reposted = async () => {
    await table.command(world.fox, 'board');
    await world.idle();
    return (await table.settled()).board;
  };
  const before = pictureOn(await reposted());

  const settings = await manager.tap(
    await manager.tap(await manager.command('settings'), 'settings-all'),
    'look',
  );
  expect(settings.content).toContain('🥷 the ninja');
  await world.restart();
  const board = await reposted();
  expect(board.attachments[0].description).toContain('Ninja is on e0.');
  expect(pictureOn(board).equals(before)).toBe(false);
  await world.standIn.click(world.fox, board, board.components[1].components[1].custom_id);
  await world.idle();
  expect(buttonsOf((await table.settled()).board)[4].emoji.name).toBe('🥷');

  const pageOn = async (visitor) => {
    let page = await visitor.command('rules');
    for (let turn = 0; turn < 5; turn++) page = await visitor.click(page, buttonsOf(page).at(-1).custom_id);
    return page;
  };
  const page = await pageOn(new Visitor(world, world.fox));
  expect(page.content).toContain('## The ninja');
  expect(pictureOn(page).equals(renderRulesPicture('wizard', 'ninja'))).toBe(true);
  expect(pictureOn(page).equals(renderRulesPicture('wizard'))).toBe(false);
  const elsewhere = world.table(world.standIn.addChannel(world.standIn.addGuild()));
  expect((await pageOn(new Visitor(world, world.fox, elsewhere))).content).toContain('## The wizard');

  const member = new Visitor(world, world.fox);
  expect((await member.clickPlanted(await member.command('rules'), 'look:wizard')).content).toContain(
    'Manage Server',
  );
  expect((await manager.command('settings', { look: 'wizard' })).content).toContain('🧙 the wizard');
});
