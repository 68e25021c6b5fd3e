import type { Announcements } from '../bot/boards/announcements.ts';
import type { Presenter } from '../bot/boards/presenter.ts';
import type { Tokens } from '../bot/boards/tokens.ts';
import type { Bot } from '../bot/bot.ts';
import type { Channels } from '../bot/discord/channels.ts';
import type { EventTasks } from '../bot/events/event-tasks.ts';
import { alertsFeature } from '../bot/features/alerts/feature.ts';
import { cupFeature } from '../bot/features/cups/feature.ts';
import { roleProblemText } from '../bot/features/cups/honours.ts';
import { CupRequests } from '../bot/features/cups/requests.ts';
import { cupSettingsScreen } from '../bot/features/cups/settings.ts';
import { dailyFeature } from '../bot/features/daily/feature.ts';
import { homeFeature } from '../bot/features/home/feature.ts';
import { chooseHome, hiddenChannelView } from '../bot/features/home/settings.ts';
import { welcomeFeature } from '../bot/features/home/welcome.ts';
import { learnFeature } from '../bot/features/learn/feature.ts';
import { guideFeature } from '../bot/features/learn/guide.ts';
import { rulesFeature } from '../bot/features/learn/rules.ts';
import { lobbyAlertsFeature } from '../bot/features/lobby/alerts.ts';
import { challengeFeature } from '../bot/features/lobby/challenge.ts';
import { lobbyFeature } from '../bot/features/lobby/feature.ts';
import { newMatchFeature } from '../bot/features/lobby/new-match.ts';
import { rematchFeature } from '../bot/features/lobby/rematch.ts';
import { meFeature } from '../bot/features/me/feature.ts';
import { forgetMeFeature } from '../bot/features/me/forget-me.ts';
import { preferencesFeature } from '../bot/features/me/preferences.ts';
import { privacyFeature } from '../bot/features/me/privacy.ts';
import { endFeature } from '../bot/features/play/end.ts';
import { playFeature } from '../bot/features/play/feature.ts';
import { missingButtonFeature } from '../bot/features/play/missing-button.ts';
import { planFeature } from '../bot/features/play/plan/feature.ts';
import { presenceFeature } from '../bot/features/play/presence.ts';
import { resignFeature } from '../bot/features/play/resign.ts';
import { matchSettingsFeature } from '../bot/features/play/settings.ts';
import { takeSeatFeature } from '../bot/features/play/take-seat.ts';
import { rankedFeature } from '../bot/features/ranked/feature.ts';
import { achievementsFeature } from '../bot/features/records/achievements.ts';
import { expeditionFeature } from '../bot/features/records/expedition.ts';
import { exportFeature } from '../bot/features/records/export.ts';
import { historyFeature } from '../bot/features/records/history.ts';
import { leaderboardFeature } from '../bot/features/records/leaderboard/feature.ts';
import { replayFeature } from '../bot/features/records/replay/feature.ts';
import type { ReplayRenderer } from '../bot/features/records/replay/renderer.ts';
import { reviewFeature } from '../bot/features/records/review/feature.ts';
import { statsFeature } from '../bot/features/records/stats.ts';
import { runsFeature } from '../bot/features/runs/feature.ts';
import { signUpFeature } from '../bot/features/runs/sign-up/feature.ts';
import { settingsFeature } from '../bot/features/settings/feature.ts';
import { moderationFeature } from '../bot/features/settings/moderation/feature.ts';
import { setsFeature } from '../bot/features/settings/sets/feature.ts';
import { soloFeature } from '../bot/features/solo/feature.ts';
import { answeringOutsideServer } from '../bot/features/solo/outside-server.ts';
import { combineFeatures, type Handlers } from '../bot/interactions/feature.ts';
import type { HostLinks } from '../bot/messages/host-links.ts';
import { MatchOpener } from '../bot/requests/match-opener.ts';
import { MatchRequests } from '../bot/requests/match-requests.ts';
import { ThreadOpener } from '../bot/requests/thread-opener.ts';
import type { Services } from './services.ts';

interface BotParts {
  readonly bot: Bot;
  readonly tasks: EventTasks;
  readonly presenter: Presenter;
  readonly tokens: Tokens;
  readonly channels: Channels;
  readonly announcements: Announcements;
  readonly replayRenderer: ReplayRenderer;
  readonly links: HostLinks;
}

/** Gives each feature what it needs. Discord lists the commands in this order. */
export function createHandlers(services: Services, parts: BotParts): Handlers {
  const { presenter, channels, replayRenderer, links } = parts;
  const { accounts, archive, clock, computers, matches, records, servers, serverSets } = services;
  const requests = new MatchRequests(matches, presenter, clock, services.ranked);
  const opener = new MatchOpener(matches, servers, presenter, requests, services.heists);
  const threads = new ThreadOpener({ requests, opener, matches, channels, presenter });
  const cupRequests = new CupRequests(services.cups);
  const needs = { ...services, ...parts, requests, cupRequests, opener, threads };
  const ranked = rankedFeature(needs);
  const signUp = signUpFeature(needs);
  return combineFeatures([
    newMatchFeature(
      opener,
      threads,
      servers,
      serverSets,
      answeringOutsideServer(services.practice, matches, requests),
    ),
    ranked,
    soloFeature(needs),
    reviewFeature(needs),
    achievementsFeature(records, matches),
    rematchFeature(services.store, matches, requests, opener, threads, presenter),
    challengeFeature(requests, opener, threads, serverSets, channels),
    lobbyAlertsFeature(needs),
    alertsFeature(needs),
    meFeature(needs),
    guideFeature(needs),
    runsFeature({ ...needs, openSignUp: signUp.openOrAsk }),
    signUp,
    cupFeature(needs),
    lobbyFeature(matches, requests, threads),
    playFeature(requests, computers),
    planFeature(requests),
    takeSeatFeature(requests, matches),
    matchSettingsFeature(requests, accounts),
    missingButtonFeature(matches, requests),
    presenceFeature(requests),
    resignFeature(requests),
    endFeature(requests),
    dailyFeature(services.daily),
    learnFeature(services.lessonCounts),
    rulesFeature,
    leaderboardFeature(records, servers),
    expeditionFeature(records, clock),
    statsFeature(records),
    historyFeature(records, matches),
    replayFeature(matches, archive, replayRenderer, clock),
    exportFeature(records, matches, archive, clock),
    preferencesFeature(accounts, clock),
    setsFeature(needs, servers, opener),
    settingsFeature(services, {
      chooseHome: (request, channelId) => chooseHome(needs, request, channelId),
      hiddenChannelView,
      closeRankedOn: ranked.closeOn,
      roleProblemText: (words, serverId, roleId) =>
        roleProblemText(words, parts.bot.client, serverId, roleId),
      cupSettingsScreen: (request) => cupSettingsScreen(needs, request),
    }),
    moderationFeature(needs),
    homeFeature(needs),
    welcomeFeature(needs),
    privacyFeature(links),
    forgetMeFeature(accounts),
  ]);
}
