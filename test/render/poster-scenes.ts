import { stageView } from '../../src/bot/features/solo/stage-view.ts';
import { expeditionCard } from '../../src/bot/messages/expedition.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { routeOf } from '../../src/matches/heists/expedition.ts';
import { weekOf } from '../../src/matches/heists/week.ts';
import { LEAGUES } from '../../src/matches/leagues.ts';
import { STAGE_NAMES } from '../../src/practice/ladder/stages.ts';
import { renderChampions } from '../../src/render/posters/champions.ts';
import { renderPuzzlePoster } from '../../src/render/posters/puzzle.ts';
import { renderSeason } from '../../src/render/posters/season.ts';
import { renderWelcomePoster } from '../../src/render/posters/welcome.ts';
import { puzzle } from './community-scenes.ts';
import { CUP_PICTURES } from './cup-scenes.ts';

const champion = (names, ...awards) => ({
  names: names.split(', '),
  unnamed: 0,
  isServer: false,
  awards: awards.map(([title, value]) => ({ title, value })),
});

const champions = (variant, first, ...others) =>
  renderChampions({ title: 'Champions of the week', dates: '7 – 13 Jan 2030', first, others, variant });

const WINS = ['Most wins', '7 wins'];
const SPRINT = ['Sprint rating gain', '+184'];
const PUZZLE = ['Puzzle master', '20 points'];
const TEAM = ['Best co-op win', '6 strips left'];
const HEIST = { ...champion('#3 of 128 servers', ['Heist of the week', '2 strips left']), isServer: true };

const leader = (rank, name, rating, league, isOwn = false) => ({ rank, name, rating, league, isOwn });

const season = (changes) =>
  renderSeason({
    title: 'Frog League',
    dates: 'January 2030',
    name: 'Fox',
    colour: 'red',
    leagues: LEAGUES,
    league: 'frog',
    facts: [
      { title: 'Of 340 players', value: '#12' },
      { title: 'Best rating', value: '1412' },
      { title: 'Games won', value: '14 of 23' },
    ],
    leadersTitle: 'The season’s best',
    leaders: [
      leader(1, 'Masked Otter 417', '1904', 'treasure'),
      leader(2, 'Owl', '1788', 'thief'),
      leader(3, 'W'.repeat(32), '1631', 'thief'),
    ],
    ...changes,
  });

function expedition(language, month, states) {
  const route = routeOf(weekOf(Date.UTC(2027, month - 1, 15)));
  const legs = route.legs.map((leg, i) => ({ ...leg, state: states[i] }));
  const leg = legs.findLast(({ state }) => state !== 'coming');
  return expeditionCard(wordsFor(language), { ...route, legs, leg }).then(({ map }) => map.data);
}

export const POSTERS = {
  expedition: () => expedition('en', 3, ['won', 'lost', 'missed', 'current', 'coming']),
  'expedition-hungarian': () => expedition('hu', 6, ['unfinished', 'won', 'late', 'won']),
  season: () => season({}),
  'season-won': () =>
    season({
      title: 'Treasure League',
      name: 'Árvíztűrő Сова the Very Long-Named',
      colour: 'green',
      league: 'treasure',
      leaders: [leader(1, 'Árvíztűrő Сова the Very Long-Named', '1904', 'treasure', true)],
    }),
  'season-unplaced': () =>
    season({
      title: 'Not placed',
      league: null,
      facts: [{ title: 'Games won', value: '1 of 3' }],
      leaders: [],
    }),
  ...CUP_PICTURES,
  ladder: async () => {
    const stars = Object.fromEntries(STAGE_NAMES.slice(0, -2).map((name, i) => [name, 1 + 2 * (i % 4)]));
    return (await stageView(wordsFor('en'), stars, 'cheese', { isUnderWay: false })).files[0].data;
  },
  welcome: () => renderWelcomePoster('Booty Hunter'),
  'puzzle-poster': () =>
    renderPuzzlePoster({
      position: puzzle().position,
      colour: 'blue',
      title: 'Daily puzzle',
      date: '15 Jan 2030',
      par: 'Par: 4 rounds',
    }),
  champions: () =>
    champions(0, champion('Fox', WINS, SPRINT), champion('Owl', PUZZLE), champion('Newt, Moth', TEAM), HEIST),
  'champions-one': () => champions(1, champion('Árvíztűrő Сова 🦉', PUZZLE)),
  'champions-heist': () => champions(2, HEIST),
  'champions-all': () =>
    champions(
      3,
      { ...champion('Fox, Newt the Long-Named, Heron of the Marsh', WINS), unnamed: 12 },
      champion('W'.repeat(32), ['Classic rating gain', '+96']),
      champion('梟の森', SPRINT),
      champion('ثعلب الصحراء', PUZZLE),
      champion('Vole, Wren, Toad, Stoat', TEAM),
      { ...champion('A crew of 31', ['Best run', '4 strips left']), isServer: true },
      HEIST,
    ),
};
