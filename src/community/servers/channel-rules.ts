import type { ServerSettings } from './settings.ts';

/** A channel's id, then the ids of what holds it: a thread's channel, and a channel's category. */
type Lineage = readonly string[];

export const ANY_CHANNEL = { channels: [], closed: false, disallowed: [] } satisfies Partial<ServerSettings>;

export const listedChannels = ({ channels, disallowed }: ServerSettings): string[] => [
  ...channels,
  ...disallowed,
];

/** The nearest entry decides, so one channel of an allowed category can be disallowed. */
export function allowsMatchesIn(settings: ServerSettings, lineage: Lineage): boolean {
  const { channels, closed } = settings;
  const listed = listedChannels(settings);
  const nearest = lineage.find((id) => listed.includes(id));
  return nearest ? channels.includes(nearest) : channels.length === 0 && !closed;
}

/** If no allowed channel is left, matches may be opened anywhere that is not disallowed. */
export const withoutChannels = (settings: ServerSettings, ids: readonly string[]): ServerSettings => ({
  ...settings,
  channels: settings.channels.filter((id) => !ids.includes(id)),
  disallowed: settings.disallowed.filter((id) => !ids.includes(id)),
});

export function allowChannel(before: ServerSettings, id: string, lineage: Lineage): ServerSettings {
  const settings = withoutChannels(before, [id]);
  // Undoing a `disallow` must not close every other channel.
  if (before.disallowed.includes(id) && allowsMatchesIn(settings, lineage)) return settings;
  return { ...settings, channels: [...settings.channels, id], closed: false };
}

export function disallowChannel(before: ServerSettings, id: string, lineage: Lineage): ServerSettings {
  const rest = withoutChannels(before, [id]);
  const wasLast = before.channels.length > 0 && rest.channels.length === 0;
  const settings = { ...rest, closed: rest.closed || wasLast };
  return allowsMatchesIn(settings, lineage)
    ? { ...settings, disallowed: [...settings.disallowed, id] }
    : settings;
}
