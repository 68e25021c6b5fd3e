import type { Channel, Guild, Role, StandIn, User } from '../model.ts';

export interface DemoUser extends User {
  locale: string;
  moderator: boolean;
}

/** The one guild that the chat page shows, and the stand-in that holds it. */
export interface DemoGuild {
  standIn: StandIn;
  guild: Guild;
  users: readonly [DemoUser, ...DemoUser[]];
  roles: readonly Role[];
}

// The ids are fixed because the bot's database remembers them from one run to the next.
const GUILD = { id: '110000000000000001', name: 'Sandbox' };

const CHANNELS = [
  { id: '120000000000000001', name: 'general' },
  { id: '120000000000000002', name: 'games' },
];

const USERS: DemoGuild['users'] = [
  { id: '130000000000000001', name: 'Fox', locale: 'en-US', moderator: true },
  { id: '130000000000000002', name: 'Owl', locale: 'en-US', moderator: false },
  { id: '130000000000000003', name: 'Newt', locale: 'en-US', moderator: false },
  { id: '130000000000000004', name: 'Moth', locale: 'en-US', moderator: false },
  { id: '130000000000000005', name: 'Hare', locale: 'hu', moderator: false },
];

export function createDemoGuild(standIn: StandIn): DemoGuild {
  const guild = standIn.addGuild(GUILD);
  for (const channel of CHANNELS) standIn.addChannel(guild, channel);
  for (const user of USERS) standIn.addUser(user);
  return { standIn, guild, users: USERS, roles: [standIn.addRole(guild, 'Players')] };
}

/** The languages that the whole sandbox can be switched to. */
export const LANGUAGES = ['en', 'hu'] as const;
export type Language = (typeof LANGUAGES)[number];

/** In English the users keep their own locales, so that a server of mixed languages can be tried. */
export const inLanguage = (user: DemoUser, language: string | undefined): DemoUser =>
  language === 'hu' ? { ...user, locale: language } : user;

/** Each browser has its own language, so it is set anew before each command or click. */
export function useLanguage({ standIn, guild }: DemoGuild, user: DemoUser, language: Language = 'en'): void {
  standIn.setUserLocale(user, inLanguage(user, language).locale);
  standIn.setGuildLocale(guild, language === 'en' ? 'en-US' : language);
}

export const channelsOf = ({ standIn, guild }: DemoGuild): Channel[] => standIn.channels(guild);
