import { LEAGUES, type League } from '../../../matches/leagues.ts';
import { MINUTE } from '../../../platform/clock.ts';
import {
  LEAGUE_RATINGS,
  leagueAt,
  PLACING_GAMES,
  type Season,
  startOf,
} from '../../../records/ranked/seasons/rules.ts';
import { type Closing, type Seasons, SHARE_AGAIN_AFTER } from '../../../records/ranked/seasons/seasons.ts';
import type { Records } from '../../../records/records.ts';
import type { ButtonHandler } from '../../interactions/buttons.ts';
import { show } from '../../interactions/kit.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { userName } from '../../messages/names.ts';
import { monthText } from '../../messages/number-text.ts';
import { leagueBadge, seasonLine } from '../../messages/season-words.ts';
import { button, calendarDay, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { rankedButton } from '../../requests/ranked-lead.ts';
import { postShare } from '../../requests/share.ts';
import { CLOSED_SEASON, OPEN_SEASON, SHARE_SEASON, START_SCREEN } from './buttons.ts';
import { closingPicture } from './season-picture.ts';

type SeasonRecords = Pick<Records, 'seasons' | 'sharedNames'>;

function leagueLine(words: Words, league: League, isOwn: boolean): string {
  const badge = leagueBadge(words, league);
  const line =
    league === LEAGUES[0]
      ? badge
      : words('season-league', { league: badge, rating: String(LEAGUE_RATINGS[league]) });
  return isOwn ? `**${line}** 📍` : line;
}

async function seasonScreen(seasons: Seasons, { user, words }: UserRequest): Promise<View> {
  const standing = await seasons.standing(user.userId);
  const last = (await seasons.closed(user.userId)).at(-1);
  return {
    content: lines(
      `### ${words('season-title', { month: monthText(words, startOf(standing.season)) })}`,
      words('season-rule', { games: PLACING_GAMES }),
      ...LEAGUES.toReversed().map((league) => leagueLine(words, league, league === standing.league)),
      words('season-reward'),
      seasonLine(words, standing),
    ),
    components: rows([
      last && button(CLOSED_SEASON.id(last.season), words('button-season.past')),
      button(START_SCREEN.id(), words('button-ranked.open'), { style: 'blue' }),
    ]),
  };
}

function closedInText(words: Words, { place, wornUntil }: Closing): string {
  if (!place) return words('season-closed-in.unplaced');
  const own = leagueAt(place.best);
  const league = leagueBadge(words, own);
  if (wornUntil === null) return words('season-closed-in.past', { league });
  return words('season-closed-in.worn', {
    league,
    mark: words(`league-mark.${own}`),
    until: calendarDay(wornUntil),
  });
}

/** False if they have no such season, as after they were forgotten. It counts as seen only once it has been shown. */
async function showsClosing(
  { seasons, sharedNames }: SeasonRecords,
  request: UserRequest,
  season: Season,
): Promise<boolean> {
  const { user, words, place } = request;
  const closing = await seasons.closing(user.userId, season, place.serverId);
  if (!closing) return false;
  const closed = (await seasons.closed(user.userId)).map((one) => one.season);
  const earlier = closed.findLast((other) => other < season);
  const risksAlias = closing.place !== null && !(await sharedNames.isShared(user.userId));
  await show(request, {
    content: lines(
      `### ${words('season-closed', { month: monthText(words, startOf(season)) })}`,
      closedInText(words, closing),
      risksAlias && smallPrint(words('season-share-risk')),
    ),
    files: [await closingPicture(words, closing, user.name)],
    components: rows([
      closed.length > 1 &&
        button(CLOSED_SEASON.id(earlier ?? season), words('button-season.earlier'), {
          disabled: earlier === undefined,
        }),
      button(SHARE_SEASON.id(season), words('button-season.share')),
      button(START_SCREEN.id(), words('button-season.play'), { style: 'blue' }),
    ]),
  });
  await seasons.markSeen(user.userId, season);
  return true;
}

/** Shows the closing picture of the user's last season if they have not seen it, and says whether it did. */
export async function showsNewClosing(records: SeasonRecords, request: UserRequest): Promise<boolean> {
  const last = (await records.seasons.closed(request.user.userId)).at(-1);
  return last !== undefined && !last.isSeen && showsClosing(records, request, last.season);
}

async function sharedView(click: Click, closing: Closing): Promise<View> {
  const words = await click.publicWords();
  const { name } = click.user;
  const subject = { who: userName(words, name), month: monthText(words, startOf(closing.season)) };
  return {
    content: closing.place
      ? words('season-shared.placed', {
          ...subject,
          league: leagueBadge(words, leagueAt(closing.place.best)),
        })
      : words('season-shared.unplaced', subject),
    files: [await closingPicture(words, closing, name)],
    components: rows([rankedButton(words, { style: 'blue' })]),
  };
}

export function seasonButtons(records: SeasonRecords): ButtonHandler[] {
  const { seasons } = records;
  const showSeason = async (click: Click) => show(click, await seasonScreen(seasons, click));

  async function share(click: Click, season: Season): Promise<void> {
    const { user, place, words, responder } = click;
    const closing = await seasons.closing(user.userId, season, place.serverId);
    if (!closing) return showSeason(click);
    if (!(await seasons.markShared(user.userId, season)))
      return responder.privately({
        content: words('season-shared-already', { minutes: SHARE_AGAIN_AFTER / MINUTE }),
      });
    await postShare(
      click,
      () => sharedView(click, closing),
      () => seasons.unmarkShared(user.userId, season),
    );
  }

  return [
    OPEN_SEASON.onClick(showSeason),
    CLOSED_SEASON.onClick(async (click, season) => {
      if (!(await showsClosing(records, click, season))) await showSeason(click);
    }),
    SHARE_SEASON.onClick(share),
  ];
}
