import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  type APIUserSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  /** Alt text. */
  readonly description?: string;
}

/** A message, apart from how it is sent. */
export interface View {
  readonly content: string;
  readonly components?: readonly Row[];
  readonly files?: readonly Upload[];
  /** It leaves a badge, and sends no notification. */
  readonly isSilent?: boolean;
  /** Nobody is pinged unless named here. */
  readonly notify?: { readonly users?: readonly string[]; readonly roles?: readonly string[] };
}

export const DISCORD_LIMITS = { content: 2000, altText: 1024 } as const;

const STYLES = {
  grey: ButtonStyle.Secondary,
  blue: ButtonStyle.Primary,
  green: ButtonStyle.Success,
  red: ButtonStyle.Danger,
} as const;

export interface ButtonLook {
  readonly style?: keyof typeof STYLES;
  readonly emoji?: string;
  readonly disabled?: boolean;
}

export const button = (id: string, label: string, look: ButtonLook = {}): APIButtonComponent => ({
  type: ComponentType.Button,
  custom_id: id,
  label,
  style: STYLES[look.style ?? 'grey'],
  ...(look.emoji && { emoji: { name: look.emoji } }),
  ...(look.disabled && { disabled: true }),
});

export const linkButton = (url: string, label: string): APIButtonComponent => ({
  type: ComponentType.Button,
  style: ButtonStyle.Link,
  url,
  label,
});

/** A menu from which one option is picked. */
export const menu = (
  id: string,
  placeholder: string,
  options: APISelectMenuOption[],
): APIStringSelectComponent => ({ type: ComponentType.StringSelect, custom_id: id, placeholder, options });

/** A menu from which one member of the server is picked. */
export const userMenu = (id: string, placeholder: string): APIUserSelectComponent => ({
  type: ComponentType.UserSelect,
  custom_id: id,
  placeholder,
});

type Maybe<T> = T | false | null | undefined;

/** Rows of components, leaving out absent components and empty rows. */
export const rows = (...lists: readonly (readonly Maybe<APIComponentInMessageActionRow>[])[]): Row[] =>
  lists
    .map((list): Row => ({ type: ComponentType.ActionRow, components: list.filter((part) => !!part) }))
    .filter(({ components }) => components.length > 0);

export const lines = (...parts: readonly Maybe<string>[]): string => parts.filter(Boolean).join('\n');

export const smallPrint = (text: string): string => `-# ${text}`;

/** "in 2 minutes", kept up to date by each reader's Discord. */
export const relativeTime = (ms: number): string => `<t:${Math.floor(ms / 1000)}:R>`;

/** "14:05", in each reader's time zone. */
export const clockTime = (ms: number): string => `<t:${Math.floor(ms / 1000)}:t>`;

/** "18 January 2030", in each reader's time zone. */
export const calendarDay = (ms: number): string => `<t:${Math.floor(ms / 1000)}:D>`;

/** "Friday, 18 January 2030 20:00", in each reader's time zone. */
export const dayAndTime = (ms: number): string => `<t:${Math.floor(ms / 1000)}:F>`;

export const clipped = (text: string, limit: number): string =>
  text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
