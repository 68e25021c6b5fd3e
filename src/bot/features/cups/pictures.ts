import { type Cup, championOf, peopleAt, TABLE_SIZE, type Table } from '../../../community/cups/cup.ts';
import { type Computer, computersIn, placedComputers } from '../../../community/cups/rules/computers.ts';
import { advancingFrom, rankingOf, type Standing } from '../../../community/cups/rules/standings.ts';
import type { Row } from '../../../render/charts/leaderboard-rows.ts';
import { layOutBanner } from '../../../render/cups/banner.ts';
import {
  type BracketName,
  type BracketRound,
  layOutBracket,
  MOST_CARDS,
  MOST_COLUMNS,
} from '../../../render/cups/bracket.ts';
import { layOutPodium, layOutStandings } from '../../../render/cups/standings.ts';
import { drawableName } from '../../../render/raster/names.ts';
import type { Picture } from '../../../render/raster/picture.ts';
import { toPngAsync } from '../../../render/raster/png.ts';
import { computerName, faceOf } from '../../messages/game/cup-computers.ts';
import { dateText } from '../../messages/number-text.ts';
import { clipped, DISCORD_LIMITS, type Upload } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { literalName, sizesOfRounds, stageText, usualName } from './text.ts';

const ROWS_OF_STANDINGS = 8;
const PLACE_NAMES = ['first', 'second', 'third'] as const;

interface Described {
  readonly picture: Picture;
  /** What it shows, in words. */
  readonly facts: readonly string[];
}

const titleOf = (words: Words, cup: Cup) => drawableName(cup.name ?? '', usualName(words, cup));

const rowOf = (words: Words, cup: Cup, { userId, rank }: Standing & { rank: number }): Row => ({
  rank,
  name: literalName(words, cup, userId),
  fallbackName: words('leaders-someone'),
  value: '',
  detail: '',
  highlight: false,
});

const computerRow = (words: Words, computer: Computer, rank: number): Row => ({
  rank,
  name: computerName(words, computer),
  fallbackName: words('cup-computer.stand-in'),
  value: '',
  detail: words('cup-computer.label'),
  highlight: false,
  face: faceOf(computer),
});

const spokenName = (words: Words, { name, face }: Pick<Row, 'name' | 'face'>) =>
  face ? `${name} (${words('cup-computer.label')})` : name;

const factsOf = (words: Words, rows: readonly Row[]) =>
  rows.map((row) => `${row.rank}. ${spokenName(words, row)} ${row.value}`.trim());

function standings(words: Words, cup: Cup): Described {
  const ranking = rankingOf(cup);
  const active = ranking.filter(({ status }) => status === 'in');
  const finalists = active.slice(0, TABLE_SIZE);
  // Before the first result the order means nothing.
  const hasResults = ranking.some(({ played }) => played > 0);
  const shown = ranking.slice(0, ROWS_OF_STANDINGS);
  const rows = shown.map((standing) => ({
    ...rowOf(words, cup, standing),
    value: String(standing.points),
    detail:
      standing.status === 'in'
        ? words('cup-picture-wins', { count: standing.wins })
        : words('cup-picture.withdrawn'),
    highlight: hasResults && finalists.includes(standing),
    noMedal: true,
  }));
  const afterRows = 1 + ranking.findLastIndex((standing) => finalists.includes(standing));
  const cut = hasResults && afterRows < rows.length ? { afterRows, label: words('cup-picture.cut') } : null;
  const subtitle = `${stageText(words, cup)} · ${words('cup-players', { count: active.length })}`;
  const computers = computersIn(cup).map((computer) => ({
    ...computerRow(words, computer, 0),
    highlight: hasResults,
  }));
  return {
    picture: layOutStandings({ title: titleOf(words, cup), subtitle }, [...rows, ...computers], cut),
    facts: [subtitle, ...factsOf(words, rows), ...computers.map((row) => spokenName(words, row))],
  };
}

function namesAt(words: Words, cup: Cup, table: Table): BracketName[] {
  const through = advancingFrom(table);
  const people = (table.result?.scores.map(({ userId }) => userId) ?? peopleAt(table)).map(
    (userId): BracketName => ({
      name: literalName(words, cup, userId),
      fate: table.result ? (through.includes(userId) ? 'through' : 'out') : 'playing',
    }),
  );
  const computers = computersIn(cup).map(
    (computer): BracketName => ({
      name: computerName(words, computer),
      fate: 'playing',
      face: faceOf(computer),
    }),
  );
  return [...people, ...computers];
}

/** The latest round and those after it. Near the end there is room for earlier ones too. */
function bracket(words: Words, cup: Cup): Described {
  const sizes = sizesOfRounds(cup);
  const first = Math.max(0, Math.min(cup.rounds.length - 1, sizes.length - MOST_COLUMNS));
  const rounds = sizes.slice(first, first + MOST_COLUMNS).map((people, column): BracketRound => {
    const index = first + column;
    const isFinal = index === sizes.length - 1;
    const tables =
      cup.rounds[index]?.tables.map((table) => namesAt(words, cup, table)) ??
      Array.from({ length: Math.ceil(people / TABLE_SIZE) }, () => []);
    const kept = MOST_CARDS - 1;
    return {
      title: isFinal ? words('cup-final') : words('cup-players', { count: people }),
      isCurrent: index === cup.rounds.length - 1,
      isFinal,
      cards:
        tables.length > MOST_CARDS
          ? [...tables.slice(0, kept), words('cup-picture.more-tables', { count: tables.length - kept })]
          : tables,
    };
  });
  const heading = { title: titleOf(words, cup), subtitle: stageText(words, cup) ?? '' };
  const tables = (rounds.find(({ isCurrent }) => isCurrent)?.cards ?? []).map((card) =>
    typeof card === 'string' ? card : card.map((one) => spokenName(words, one)).join(', '),
  );
  return { picture: layOutBracket(heading, rounds), facts: [heading.subtitle, ...tables] };
}

function podium(words: Words, cup: Cup): Described {
  const places = rankingOf(cup);
  // The podium's steps are filled in order, so nobody is listed after an empty one.
  const rows = [
    ...places.map((standing) => rowOf(words, cup, standing)),
    ...placedComputers(cup).map((computer) => computerRow(words, computer, computer.place)),
  ]
    .sort((a, b) => a.rank - b.rank)
    .slice(0, TABLE_SIZE)
    .filter(({ rank }, index) => rank === index + 1)
    .map((row, index) => {
      const place = index === 0 && !championOf(cup) ? 'winner' : PLACE_NAMES[index];
      return { ...row, value: place ? words(`cup-picture.${place}`) : '' };
    });
  const subtitle = `${dateText(words, cup.endedAt ?? 0)} · ${words('cup-players', { count: places.length })}`;
  return {
    picture: layOutPodium({ title: titleOf(words, cup), subtitle }, rows),
    facts: [subtitle, ...factsOf(words, rows)],
  };
}

function describePicture(words: Words, cup: Cup): Described {
  if (cup.status === 'finished') return podium(words, cup);
  if (cup.rounds.length === 0)
    return { picture: layOutBanner(titleOf(words, cup)), facts: [words('cup-picture.banner')] };
  return cup.system === 'points' ? standings(words, cup) : bracket(words, cup);
}

export async function cupPicture(words: Words, cup: Cup): Promise<Upload> {
  const { picture, facts } = describePicture(words, cup);
  const description = clipped([titleOf(words, cup), ...facts].join('; '), DISCORD_LIMITS.altText);
  return { name: 'cup.png', data: await toPngAsync(picture), description };
}
