import type { Permission } from '../../discord/permissions.ts';
import { permissionNames } from '../../messages/refusal.ts';
import type { Words } from '../../messages/words.ts';

export const NEEDED_FOR_CUP: readonly Permission[] = [
  'ViewChannel',
  'SendMessages',
  'CreatePublicThreads',
  'SendMessagesInThreads',
];

export const cupPermissionsText = (words: Words, missing: readonly Permission[]): string =>
  words('cup-missing', {
    names: permissionNames(words, missing),
  });
