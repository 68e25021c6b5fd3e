import type { Journey, Leg, Route } from '../../matches/heists/expedition.ts';
import type { Expedition, ExpeditionRank, TravelledLeg } from '../../records/expeditions.ts';
import type { Records } from '../../records/records.ts';
import { renderExpeditionMap } from '../../render/expedition/map.ts';
import { lines, smallPrint, type Upload } from './view.ts';
import type { Words } from './words.ts';

export const journeyName = (words: Words, journey: Journey): string => words(`journey-${journey}`);

const placeName = (words: Words, journey: Journey, { stage }: Leg) =>
  words(`journey-${journey}.place-${stage}`);

export const expeditionTitle = (words: Words, { journey, leg, legs }: Route): string =>
  words('expedition-title', { name: journeyName(words, journey), leg: leg.number, legs: legs.length });

export const storyText = (words: Words, { journey, leg }: Route): string =>
  words(`journey-${journey}.story-${leg.stage}`);

const legText = (words: Words, journey: Journey, leg: TravelledLeg): string =>
  words('expedition-leg', {
    leg: leg.number,
    place: placeName(words, journey, leg),
    state: words(`expedition-state.${leg.state}`),
  });

/** A rank says nothing where no other server has played, and would flatter a server that has won nothing. */
export function expeditionRankText(words: Words, { rank, of, sharing, result }: ExpeditionRank): string {
  const wins = words('expedition-wins', { wins: result.wins });
  if (of === 1 || result.wins === 0) return words('expedition-rank.alone', { wins });
  return words(`expedition-rank.${sharing ? 'shared' : 'unshared'}`, { wins, rank, of });
}

/** What any message about an expedition is made of, at one of its legs. */
export async function expeditionCard(words: Words, expedition: Expedition) {
  const { journey, legs, leg } = expedition;
  const name = journeyName(words, journey);
  const map: Upload = {
    name: 'expedition.png',
    data: await renderExpeditionMap({
      land: journey,
      title: name,
      stops: legs.map((one) => ({
        name: placeName(words, journey, one),
        state: one.state,
        hasParty: one.week === leg.week,
      })),
      look: words.look,
    }),
    description: [words('expedition-map', { name }), ...legs.map((one) => legText(words, journey, one))].join(
      ' ',
    ),
  };
  return { title: expeditionTitle(words, expedition), story: storyText(words, expedition), map };
}

/** The expedition at one leg, with where the server stands. The caller adds the buttons. */
export async function expeditionScreen(records: Records, words: Words, serverId: string, week: number) {
  const expedition = await records.expedition(serverId, week);
  const rank = await records.expeditionRank(serverId, week);
  const { title, story, map } = await expeditionCard(words, expedition);
  const content = lines(
    `### ${title}`,
    `*${story}*`,
    `📍 ${legText(words, expedition.journey, expedition.leg)}`,
    rank && expeditionRankText(words, rank),
    smallPrint(words('expedition-about')),
  );
  return { expedition, view: { content, files: [map] } };
}
