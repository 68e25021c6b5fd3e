import type { Channel, Guild, Role, StandIn, User } from '../model.ts';

export interface Person extends User {
  locale: string;
  moderator: boolean;
}

/** The stand-in and the one server that the page shows. */
export interface Scene {
  standIn: StandIn;
  guild: Guild;
  people: readonly Person[];
  roles: readonly Role[];
}

// The ids are fixed because the bot's database remembers them from one run to the next.
const GUILD = { id: '110000000000000001', name: 'Sandbox' };

const CHANNELS = [
  { id: '120000000000000001', name: 'general' },
  { id: '120000000000000002', name: 'games' },
];

const PEOPLE: readonly Person[] = [
  { id: '130000000000000001', name: 'Fox', locale: 'en-US', moderator: true },
  { id: '130000000000000002', name: 'Owl', locale: 'en-US', moderator: false },
  { id: '130000000000000003', name: 'Newt', locale: 'en-US', moderator: false },
  { id: '130000000000000004', name: 'Moth', locale: 'en-US', moderator: false },
  { id: '130000000000000005', name: 'Hare', locale: 'hu', moderator: false },
];

export function setScene(standIn: StandIn): Scene {
  const guild = standIn.addGuild(GUILD);
  for (const channel of CHANNELS) standIn.addChannel(guild, channel);
  for (const person of PEOPLE) standIn.addUser(person);
  return { standIn, guild, people: PEOPLE, roles: [standIn.addRole(guild, 'Players')] };
}

export const channelsOf = ({ standIn, guild }: Scene): Channel[] => standIn.channels(guild);
