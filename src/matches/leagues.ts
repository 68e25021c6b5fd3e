/** The leagues of ranked play, lowest first. They follow a hunter's way through a game. */
export const LEAGUES = ['camp', 'dungeon', 'frog', 'thief', 'treasure'] as const;

export type League = (typeof LEAGUES)[number];
