import { actorOf } from '../../engine/turn.ts';
import { isStarted, type Match } from '../../matches/match.ts';
import type { Refusal } from '../../matches/refusal.ts';
import { lineupOf, seatBadge } from './names.ts';
import { listOf, type TextId, type Words } from './words.ts';

/** Those of Discord's permissions that the texts have a name for. */
type Permission<Id = TextId> = Id extends `permission.${infer Name}` ? Name : never;

export function refusalText(words: Words, refusal: Refusal, match: Match | null, link: string): string {
  const seat = match?.game ? actorOf(match.game.position) : null;
  return words(`refusal.${refusal}`, {
    link,
    who: match && isStarted(match) && seat !== null ? seatBadge(words, lineupOf(match), seat) : '',
  });
}

export const permissionNames = (words: Words, permissions: readonly Permission[]): string =>
  listOf(
    words,
    permissions.map((name) => `**${words(`permission.${name}`)}**`),
  );

export const missingPermissionsText = (words: Words, missing: readonly Permission[]): string =>
  words('missing-permissions', {
    count: missing.length,
    names: permissionNames(words, missing),
  });

export const channelList = (words: Words, channelIds: readonly string[]): string =>
  listOf(
    words,
    channelIds.map((id) => `<#${id}>`),
  );
