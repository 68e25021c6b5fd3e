import { COLOURS } from '../../../engine/colours.ts';
import { LEAGUES } from '../../../matches/leagues.ts';
import { leagueAt, startOf } from '../../../records/ranked/seasons/rules.ts';
import type { Closing } from '../../../records/ranked/seasons/seasons.ts';
import { renderSeason } from '../../../render/posters/season.ts';
import { drawableName } from '../../../render/raster/names.ts';
import { aliasText } from '../../messages/names.ts';
import { monthText } from '../../messages/number-text.ts';
import { leagueName } from '../../messages/season-words.ts';
import { clipped, DISCORD_LIMITS, type Upload } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

/** Its owner goes by `ownName` among the best too, so that a shared picture does not tell their alias. */
export async function closingPicture(words: Words, closing: Closing, ownName: string): Promise<Upload> {
  const { season, games, wins, place } = closing;
  const drawn = (name: string) => drawableName(name, words('leaders-someone'));
  const [name, month] = [drawn(ownName), monthText(words, startOf(season))];
  const league = place && leagueAt(place.best);
  const leaders = closing.leaders.map(({ name: known, rank, best, isOwn }) => ({
    rank,
    name: isOwn ? name : drawn(typeof known === 'string' ? known : aliasText(words, known)),
    rating: String(best),
    league: leagueAt(best),
    isOwn,
  }));
  const won = { title: words('season-picture.games'), value: words('season-picture.won', { wins, games }) };
  const placeFacts = place && [
    {
      title: words('season-picture.players', { count: place.of }),
      value: words('season-picture.place', { rank: String(place.rank) }),
    },
    { title: words('season-picture.best'), value: String(place.best) },
  ];
  const leadersTitle = words('season-picture.leaders');
  const data = await renderSeason({
    title: league ? leagueName(words, league) : words('season-picture.unplaced'),
    dates: month,
    name,
    colour: COLOURS[new Date(startOf(season)).getUTCMonth() % COLOURS.length] ?? 'red',
    look: words.look,
    leagues: LEAGUES,
    league,
    facts: [...(placeFacts ?? []), won],
    leadersTitle,
    leaders,
  });
  const listed = leaders.map(({ rank, name, rating }) => `${rank}. ${name}, ${rating}`);
  const sentences = [
    place && league
      ? words('season-alt.placed', {
          name,
          month,
          league: leagueName(words, league),
          mark: words(`league-mark.${league}`),
          rank: place.rank,
          of: place.of,
          best: String(place.best),
        })
      : words('season-alt.unplaced', { name, month }),
    `${won.title}: ${won.value}.`,
    ...(listed.length > 0 ? [`${leadersTitle}: ${listed.join('; ')}.`] : []),
  ];
  return { name: 'season.png', data, description: clipped(sentences.join(' '), DISCORD_LIMITS.altText) };
}
