/** The colours that players may choose. White is the wizard's. */
export const COLOURS = ['red', 'blue', 'green', 'orange'] as const;
export type Colour = (typeof COLOURS)[number];
