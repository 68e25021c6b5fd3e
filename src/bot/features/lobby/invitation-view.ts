import { inviteesOf, type Match, type TableMatch } from '../../../matches/match.ts';
import type { LifetimeScore } from '../../../records/lifetime-scores.ts';
import { drawableName } from '../../../render/raster/names.ts';
import type { BoardPing } from '../../boards/match-views.ts';
import { scoreLine } from '../../messages/game/score-line.ts';
import { aimLine, gameKindOf } from '../../messages/house-rules.ts';
import { colourBadge, mention, personName, userName } from '../../messages/names.ts';
import { phoneName } from '../../messages/phone-lines.ts';
import { stopReasonText } from '../../messages/stop-reason.ts';
import { button, lines, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { rankedButton } from '../../requests/ranked-lead.ts';
import { OPEN_TUTORIAL } from '../../screens.ts';
import { ACCEPT, DECLINE, LOBBY_RULES, OPEN_LOBBY, OPEN_TO_ALL, START, WITHDRAW } from './buttons.ts';
import { durationText, seatLine, setupLines, titleLine } from './text.ts';

/** A challenge or a rematch. Its first line says who invites, since that is what a notification shows. */
export function invitationView(
  match: TableMatch,
  words: Words,
  { users }: BoardPing,
  lifetime: LifetimeScore | null,
): View {
  const { id, options, people, timer } = match;
  const [host] = people;
  if (!timer || !host) return closedView(match, words);

  const isRematch = match.rematchOf !== null;
  const invitees = inviteesOf(match);
  const name = personName(words, { ...host, name: phoneName(host.name) });
  const score = scoreLine(words, match, lifetime);
  const content = lines(
    `### ${words(`invitation-title.${isRematch ? 'rematch' : gameKindOf(options)}`, { name })}`,
    !(isRematch && score) && aimLine(words, options),
    score,
    ...people.map((person) => seatLine(words, person, 'invitation-ready')),
    ...invitees.map(({ userId, name, colour, isPinged }) => {
      const who = users.includes(userId)
        ? mention(userId)
        : userName(words, phoneName(drawableName(name, '')));
      return `${colourBadge(words, colour)}: ${who} ${isPinged || match.isUntimed ? '⏳' : '🔕'}`;
    }),
    setupLines(words, match),
    !match.isUntimed && invitees.some(({ isPinged }) => !isPinged) && smallPrint(words('invitation-no-ping')),
    smallPrint(
      match.isUntimed
        ? words('lobby-expires', { when: relativeTime(timer.at) })
        : words('invitation-expires', {
            duration: durationText(words, match, options.format === 'sprint' ? 'sprint' : 'classic'),
            when: relativeTime(timer.at),
          }),
    ),
  );
  const rules = button(LOBBY_RULES.id(id), words('button-rules'));
  const components = rows(
    [
      button(ACCEPT.id(id), words('button-accept'), { style: 'green' }),
      button(DECLINE.id(id), words('button-decline')),
      button(WITHDRAW.id(id), words('button-withdraw')),
    ],
    isRematch
      ? [
          button(START.id(id), words('button-start-without')),
          button(OPEN_TO_ALL.id(id), words('button-open-to-all')),
          rules,
        ]
      : [button(OPEN_TUTORIAL.id(), words('button-learn')), rules],
  );
  return { content, components };
}

function closedView(match: Match, words: Words): View {
  const why = match.stopReason === 'idle' ? words('invitation-expired') : stopReasonText(words, match);
  return {
    content: lines(titleLine(words, match), words('invitation-closed', { why })),
    components: rows([
      button(OPEN_LOBBY.id(match.options), words('button-open-lobby')),
      match.stopReason === 'idle' && rankedButton(words),
    ]),
  };
}
