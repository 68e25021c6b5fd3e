import { test } from 'vitest';
import { homeWorld } from '../home/home-world.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';

describeOnPhone("a home's settings on a phone", () => {
  test.each(['en-US', 'hu'])('in %s, every screen fits', async (locale) => {
    const { world, standIn, manager, home, office, settings, setHome, tap, goTo } = await homeWorld({
      locale,
      off: ['daily'],
    });
    const phone = await openPhone(world, { locale });
    async function show(kind, message) {
      await phone.measure(kind, message, manager);
      return message;
    }
    async function deny(...names) {
      standIn.denyPermissions(home.channel, names);
      await world.idle();
    }

    let screen = await show('no-home', await tap(await settings(), 'home'));
    await show('home', await tap(screen, 'home-channel', home.channel.id));
    await goTo(1);
    await show('heist-post', home.messages().at(-1));
    screen = await tap(await tap(await setHome(), 'home-part:daily'), 'home-time');
    await show('time', await tap(screen, 'home-hour', '23'));
    await deny('AttachFiles', 'ReadMessageHistory', 'CreatePublicThreads', 'SendMessagesInThreads');
    await settings({ allow: office.channel.id });
    await show('warnings', await setHome());
    await deny('ViewChannel');
    await show('refused', await setHome());
    await goTo(1, 23);
    await show('barred', await tap(await show('settings', await settings()), 'home'));
    phone.expectAllToFit();
  });
});
