import { standingView } from '../../../src/bot/features/home/standing-message.ts';
import { welcomeView } from '../../../src/bot/features/home/welcome.ts';
import { wordsFor } from '../../../src/bot/messages/words.ts';
import { dayOf } from '../../../src/practice/daily/puzzle.ts';
import { firstDayOf } from '../../../src/records/periods.ts';
import { championsPost, dailyPost, mondayPost, post } from '../../posts/support.ts';
import { MatchMaker } from '../../support/match-maker.ts';
import { screenOpeners } from '../../support/screens.ts';

export async function screens(world) {
  const { newUser } = screenOpeners(world);
  const maker = new MatchMaker(world);
  const words = wordsFor('en');
  const [day, week] = [dayOf(world.clock.now()), firstDayOf('week', world.clock.now())];
  await maker.solve(world.fox, day - 1, 3);
  const posted = (view) => async () => {
    const table = world.table();
    return { table, user: newUser(), message: await post(table, view) };
  };
  return {
    'the welcome': posted(welcomeView(words, true)),
    "the home's standing message": posted(standingView(words)),
    'the daily post': posted(await dailyPost(maker, words, maker.serverId, day)),
    "Monday's post": posted(await mondayPost(maker, words, week + 7)),
    "the week's champions": posted(await championsPost(maker, words, maker.serverId, week)),
  };
}
