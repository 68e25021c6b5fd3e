/** The rulebook lets the white pawn be a wizard on a ring or a ninja on a shuriken. The rules are the same for both. */
export const LOOKS = ['wizard', 'ninja'] as const;
export type Look = (typeof LOOKS)[number];
