import {
  MOST_SETS,
  type ServerSet,
  type SetRefusal,
} from '../../../../community/servers/sets/server-sets.ts';
import { BUILT_IN_SET, makeSet } from '../../../../engine/sets/set.ts';
import { BUILT_IN_FORECAST, gameSetOf, type OwnSet, ownSetOf } from '../../../../matches/own-set.ts';
import { renderStrips } from '../../../../render/sets/strips-picture.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { exampleSetText, setFacts } from '../../../messages/set-texts.ts';
import {
  button,
  clipped,
  DISCORD_LIMITS,
  lines,
  menu,
  rows,
  smallPrint,
  type View,
} from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { allSetsButton } from '../../../requests/chosen-set.ts';
import {
  BUILT_IN_ID,
  DELETE_SET,
  OPEN_SET_FORM,
  PICK_SET,
  PLAY_SET,
  REVERT_SET,
  SET_FILE,
} from './buttons.ts';

export const builtInSet = (words: Words): ServerSet => ({
  set: ownSetOf(BUILT_IN_ID, { ...BUILT_IN_SET, name: words('set-built-in') }, BUILT_IN_FORECAST),
  previous: null,
  version: 0,
});

export const refusalText = (words: Words, refusal: SetRefusal | 'not-manager'): string =>
  words(`set-refusal.${refusal}`, { most: MOST_SETS });

export function listView(words: Words, sets: readonly ServerSet[], isManager: boolean, news?: string): View {
  const options = [...sets, builtInSet(words)].map(({ set }) => ({
    value: set.id,
    label: set.name,
    description: setFacts(words, set),
  }));
  return {
    content: lines(
      `### ${words('sets-title')}`,
      news,
      words('sets-intro'),
      words('sets-count', { count: sets.length }),
      smallPrint(words(isManager ? 'sets-how.manager' : 'sets-how.other')),
    ),
    components: rows(
      [menu(PICK_SET.id(), words('sets-menu'), options)],
      [
        isManager && button(OPEN_SET_FORM.id('new', ''), words('button-set.paste'), { style: 'blue' }),
        button(SET_FILE.id(BUILT_IN_ID), words('button-set.example')),
      ],
    ),
  };
}

function forecastLines(words: Words, { id, forecast }: OwnSet): string[] {
  const figures = ({ ffaRounds, coopRounds, coopWins, timeouts }: OwnSet['forecast']) => ({
    ffaRounds: Math.round(ffaRounds),
    coopRounds: Math.round(coopRounds),
    wins: Math.round(100 * coopWins),
    timeouts: Math.round(100 * timeouts),
  });
  return [
    words('set-forecast.ffa', figures(forecast)),
    words('set-forecast.coop', figures(forecast)),
    smallPrint(
      words(`set-forecast.${id === BUILT_IN_ID ? 'method' : 'compared'}`, figures(BUILT_IN_FORECAST)),
    ),
  ];
}

export function setView(
  words: Words,
  { set, previous, version }: ServerSet,
  isManager: boolean,
  news?: string,
): View {
  const { id } = set;
  const isOwn = id !== BUILT_IN_ID;
  const description = clipped(words('set-alt', { strips: set.strips.join(' ') }), DISCORD_LIMITS.altText);
  return {
    content: lines(
      news && smallPrint(news),
      `**${plainText(set.name)}**`,
      smallPrint(setFacts(words, set)),
      ...forecastLines(words, set),
    ),
    files: [{ name: 'strips.png', data: renderStrips(gameSetOf(set).strips), description }],
    components: rows(
      [
        button(PLAY_SET.id(id, 'ffa'), words('button-set.ffa'), { style: 'green' }),
        button(PLAY_SET.id(id, 'coop'), words('button-set.coop')),
        button(SET_FILE.id(id), words('button-set.file')),
      ],
      [
        allSetsButton(words),
        isManager && isOwn && button(OPEN_SET_FORM.id('set', id), words('button-set.edit')),
        isManager && isOwn && button(DELETE_SET.id(id, version), words('button-set.delete')),
        isManager && !isOwn && button(OPEN_SET_FORM.id('built-in', ''), words('button-set.copy')),
      ],
      [isManager && previous && button(REVERT_SET.id(id, version), words('button-set.revert'))],
    ),
  };
}

export const fileView = (words: Words, set: OwnSet): View => ({
  content: words(set.id === BUILT_IN_ID ? 'set-file.example' : 'set-file.own', { name: plainText(set.name) }),
  files: [
    {
      name: 'set.txt',
      data: Buffer.from(set.id === BUILT_IN_ID ? exampleSetText(words) : makeSet(gameSetOf(set))),
    },
  ],
});
