import { once } from 'node:events';
import { ChannelType, ComponentType } from 'discord.js';
import { expect, test } from 'vitest';
import { HOUR } from '../../src/platform/clock.ts';
import { setUp, setUpWithBot } from './setup.ts';

const withSelect = (select) => ({
  components: [{ type: 1, components: [{ custom_id: 'pick', ...select }] }],
});

test('a running bot is added to a guild, which names its system channel and the moment of joining', async () => {
  const { standIn, client, clock, fox } = await setUpWithBot();
  const guild = standIn.addGuild({ withoutBot: true });
  const channel = standIn.addChannel(guild);
  standIn.setSystemChannel(guild, channel);
  await expect(standIn.command(fox, channel, 'demo run')).rejects.toThrow('not on this server');
  clock.advance(HOUR);
  standIn.restoreBot(guild);
  const [joined] = await once(client, 'guildCreate');
  expect([joined.systemChannelId, joined.joinedTimestamp]).toEqual([channel.id, clock.now()]);

  standIn.deleteChannel(channel);
  await once(client, 'guildUpdate');
  expect(joined.systemChannelId).toBe(null);
});

test('a bot that was down finds the new guild at login, and an outage does not change when it joined', async () => {
  const { standIn, clock, connect } = await setUp();
  const guild = standIn.addGuild();
  const joinedAt = clock.now();
  clock.advance(HOUR);
  const client = await connect();
  standIn.setOutage(guild, true);
  standIn.setOutage(guild, false);
  const [back] = await once(client, 'guildAvailable');
  expect(back.joinedTimestamp).toBe(joinedAt);
});

test('a channel select sends the chosen channel, and offers only its types', async () => {
  const { standIn, guild, channel, textChannel, fox, click, lastMessage } = await setUpWithBot();
  await textChannel.send(
    withSelect({ type: ComponentType.ChannelSelect, channel_types: [ChannelType.GuildText] }),
  );
  const { interaction } = await click(lastMessage(), 'pick', [channel.id]);
  await interaction.deferUpdate();
  expect([interaction.isChannelSelectMenu(), interaction.channels.first().name]).toEqual([true, 'general']);
  const voice = standIn.addChannel(guild, { kind: 'voice' });
  await expect(standIn.click(fox, lastMessage(), 'pick', [voice.id])).rejects.toThrow('does not offer');
});

test('a select may not have more defaults than can be chosen', async () => {
  const { textChannel } = await setUpWithBot();
  const default_values = ['1', '2'].map((id) => ({ id, type: 'channel' }));
  const sent = textChannel.send(withSelect({ type: ComponentType.ChannelSelect, default_values }));
  await expect(sent).rejects.toMatchObject({ code: 50035 });
});

test('a chosen user says whether it is a bot', async () => {
  const { standIn, textChannel, fox, click, lastMessage } = await setUpWithBot();
  const ids = [fox, standIn.addUser({ name: 'Robot', bot: true }), standIn.bot].map(({ id }) => id);
  await textChannel.send(withSelect({ type: ComponentType.UserSelect, max_values: 3 }));
  const { interaction } = await click(lastMessage(), 'pick', ids);
  await interaction.deferUpdate();
  expect(ids.map((id) => interaction.users.get(id).bot)).toEqual([false, true, true]);
});
