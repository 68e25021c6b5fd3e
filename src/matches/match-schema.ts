import { z } from 'zod';
import { RIVAL_NAMES } from '../computers/rivals.ts';
import { COLOURS } from '../engine/colours.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Position } from '../engine/position.ts';
import { LEAGUES } from './leagues.ts';
import { optionsSchema } from './options.ts';
import { publicAliasSchema } from './public-alias.ts';

const colour = z.enum(COLOURS);
const seat = z.literal([0, 1, 2, 3]);
const flag = z.literal(true).optional();
const events = z.array(z.custom<GameEvent>((event) => typeof event === 'object' && event !== null));

/** Why a match is paused, or was closed without a result. `unseen`: its board could not be shown. */
const stopReason = z.enum([
  'all-away',
  'unseen',
  'removed',
  'paused-by-moderator',
  'idle',
  'abandoned',
  'agreed',
  'ended-alone',
  'moderator',
  'organiser',
  'cancelled',
  'declined',
  'cup-paused',
  'by-cup',
  'settled',
  'replayed',
  'cup-called-off',
  'claimed',
  'resigned',
  'out-of-time',
  'channel-gone',
  'banned',
  'no-first-move',
]);

/** A Discord user, with the name that they go by on the server. */
export const userSchema = z.object({ userId: z.string(), name: z.string() });

/** A user who takes part in a match. */
const person = userSchema.extend({
  colour,
  /** What their opponent in a ranked game knows them by. `name` is then empty. */
  alias: publicAliasSchema.optional(),
  /** `away` after too many missed turns, until they come back; `left` is permanent. */
  presence: z.enum(['here', 'away', 'left']),
  /** Decisions missed in a row. */
  misses: z.number(),
  /** The round in which they asked to end the match. */
  askedToEnd: z.number().nullable(),
  /** The version at which they last went away. */
  awaySince: z.number().optional(),
  /** The round in which they left, or last went away. */
  goneIn: z.number().optional(),
  /** The version at which they left or last asked to end the match, of which the others are told. */
  newsAt: z.number().optional(),
  /** They have `left` because a moderator took them out of a cup. */
  wasRemoved: flag,
  /** Why they have `left`, if they conceded a duel or their clock ran out. */
  gaveUp: z.enum(['resigned', 'out-of-time']).optional(),
  /** The time that they have used, apart from a turn that is running, and their decisions. */
  clock: z.object({ spentMs: z.number(), moves: z.number() }).optional(),
  /** The computer chooses how their strips lie. */
  leavesPushes: z.boolean().optional(),
  /** When they took over a computer's seat. */
  joined: z.object({ round: z.number(), ply: z.number() }).optional(),
  /** They want no onlooker to take over a computer's seat. */
  keepsOnlookersOut: flag,
  /** The round in which they said that onlookers may. */
  letOnlookersIn: z.number().optional(),
  /** They had played enough when this match began to need no tips. */
  isVeteran: flag,
  /** The league whose mark their pawns wear. It is fixed when they begin to play. */
  league: z.enum(LEAGUES).optional(),
});

const seatHolder = z.object({
  colour,
  /** Null for a computer. */
  userId: z.string().nullable(),
  /** What the seat rolled for its place in the turn order, re-rolls included. */
  orderRolls: z.array(z.number()),
  /** The computer is this character of the ladder, whatever the options say of levels. */
  rival: z.enum(RIVAL_NAMES).optional(),
  /** The rival plays as a rated computer, and had this rating when the match began. */
  rating: z.number().optional(),
});

const loggedAction = z.object({
  /** The version of the match that this action led to. */
  version: z.number(),
  seat,
  /**
   * Who chose it. `plan`: a person, ahead of their turn. `delegated`: the computer, to which a person or a run leaves
   * pushes. `time-up`: the computer, for somebody who is there when a cup cannot wait any longer. `forced`: a roll, or
   * the only legal action.
   */
  cause: z.enum(['person', 'plan', 'delegated', 'computer', 'timeout', 'time-up', 'vote', 'forced']),
  action: z.string(),
  events,
});

/** The last undo. `plies` and `version` are those that it led to. */
const undo = z.object({
  seat,
  plies: z.number(),
  version: z.number(),
  /** The turn that the undone move had begun, and when it was cut short. */
  interrupted: z.object({ seat: seat.nullable(), turnBegan: z.number(), at: z.number() }).optional(),
});

/** A move that a person chose ahead of their turn, with what it was shown to do. */
const planChoice = z.object({
  action: z.string(),
  outcome: events.refine(([step]) => step?.type === 'moved' || step?.type === 'stayed'),
  /** The pawn had a coin. */
  carries: flag,
  /** The move was marked as unsafe, on this floor. */
  unsafeOn: z.string().optional(),
});

/** A figure's first choice, and the one that is played if that no longer holds. */
export const plannedMoveSchema = planChoice.extend({ second: planChoice.optional() });

/** Why a first choice was not played. */
export const planNewsSchema = z.object({
  why: z.enum([
    'fell',
    'eaten',
    'warded',
    'swapped',
    'moved',
    'not-yours',
    'lost-coin',
    'blocked',
    'hole',
    'barred',
    'can-move',
    'elsewhere',
    'frog',
    'changed',
    'unsafe',
  ]),
  /** The figure that was to move or, if it was `blocked`, the one in its way. */
  pawn: z.literal([0, 1, 2, 3, 4]),
  /** Where it was to land. */
  cell: z.number(),
  isSecondPlayed: z.boolean(),
});

const seatKey = z.enum(['0', '1', '2', '3']);

const game = z.object({
  seats: z.array(seatHolder),
  /** It is stored in a column of its own, and checked as that is read. */
  position: z.custom<Position>(),
  /** How many actions are in the log. */
  plies: z.number(),
  /** The last actions, enough to tell each player what happened since their turn. */
  recent: z.array(loggedAction),
  /** The version at which the current person's turn began, or -1 after their undo. They are pinged once a turn. */
  turnBegan: z.number(),
  /** Whether the pad moves the wizard, when the hindmost player can choose between him and their pawn. */
  wizardPicked: z.boolean(),
  undone: undo.optional(),
  /** By seat: the moves that it has planned for its next turn, in order. They are secret. */
  plans: z.partialRecord(seatKey, z.array(plannedMoveSchema)).optional(),
  /** By seat: what became of its last plan, until it moves or plans again. It is secret too. */
  planNews: z.partialRecord(seatKey, planNewsSchema).optional(),
  /** Rolls that are fixed in advance, next first. They are secret. After them the die is random. */
  nextRolls: z.array(z.number()).optional(),
  /** An undo took back a roll or a drawn strip, so a player has seen what was coming. */
  peeked: flag,
  /** The round in which an onlooker first took a seat, or the players agreed to that. The match is not rated. */
  unratedIn: z.number().optional(),
  /** The computers that have made a move below their level, because the bot was too busy to wait for them. */
  weakened: z.array(colour).optional(),
  /** Whose tap started the lobby. The others are pinged. */
  startedBy: colour.optional(),
});

/** What happens at `at` unless somebody acts first. */
const timer = z.object({
  /** `act`: the bot plays. `decide`: a person misses their turn. `vote`: the ballot closes. `expire`: the match closes. */
  kind: z.enum(['act', 'decide', 'vote', 'expire']),
  /** Outages before this time have already been added to `at`. */
  since: z.number(),
  at: z.number(),
  reminded: z.boolean(),
  /**
   * Whose clock runs, how long they have, and since when: null until their board shows the position. It decides when
   * their time is up, and `at` is only what boards count down to.
   */
  clock: z.object({ colour, ms: z.number(), startedAt: z.number().nullable() }).optional(),
});

/** A line of actions that a voter has put before a run's channel. Players call it a plan. */
const proposal = z.object({
  /** Counts from 1 in each run. */
  number: z.number(),
  /** With the one line that they wrote about it. Null once they are forgotten. */
  author: userSchema.extend({ text: z.string().nullable() }).nullable(),
  /** The actions that are still to be played. */
  actions: z.array(z.string()),
  backers: z.number(),
});

/** The voting of a community run. */
const run = z.object({
  voteMs: z.number(),
  /** The role to ping. */
  roleId: z.string().nullable(),
  /** The number of the open ballot. */
  ballot: z.number(),
  /** The last ballot that opened with an unknown number of voters: the first, or one that woke the run. */
  gatheredAt: z.number(),
  /** The most votes first. Of two that are tied, the one that has held a vote for longer comes first. */
  tally: z.array(z.object({ action: z.string(), votes: z.number() })),
  /** How many votes have been cast. It numbers each new vote. */
  cast: z.number(),
  /** How many people have voted. */
  voters: z.number(),
  /** The proposals that the play has followed so far, oldest first. */
  proposals: z.array(proposal).optional(),
  /** How many proposals have been posted. */
  proposed: z.number().optional(),
  /** The number of the proposal that won the last ballot, until its last action is played. */
  playing: z.number().optional(),
  /** The last proposal that was played to its end, and the version that this led to. */
  played: proposal.extend({ version: z.number() }).optional(),
  /** Somebody tapped too late, so ballots up to this one leave slower voters some time. */
  waitsUntilBallot: z.number().optional(),
  /** The end of the run's timetable, if it has one. */
  unhurriedUntil: z.number().optional(),
  /** The bot lays no strip by itself. */
  votesOnEveryPush: z.boolean().optional(),
  /** An organiser opened this ranked try or has voted in it, so it needs no second voter. */
  hasOrganiser: flag,
  /** The latest round of a ranked try in which a ballot has closed or an organiser has voted. */
  begunRound: z.number().optional(),
  /** Set in a heist. Runs with the same `id` had the same position, pile and rolls. */
  heist: z
    .object({
      id: z.string(),
      /** The UTC day number of the Monday whose shared heist this is, if it is the server's one ranked try at that. */
      week: z.number().nullable(),
    })
    .optional(),
});

/** What whoever opens a run can choose, beside the rules. */
export const runChoicesSchema = run.pick({
  voteMs: true,
  roleId: true,
  unhurriedUntil: true,
  votesOnEveryPush: true,
});

/** Somebody who is invited and has not answered. They hold no seat yet, but `colour` is kept for them. */
const invitee = userSchema.extend({ colour, isPinged: z.boolean() });

/** Makes a lobby a challenge or a rematch, which only those invited can join. */
const invitation = z.object({
  /** Emptied when the lobby closes, so that nothing is kept of people who never agreed to play. */
  invitees: z.array(invitee),
  /** Somebody has said no, so the match will not start by itself. */
  wasDeclined: z.boolean(),
});

/** The score of a match and its rematches. Only those that came to a decision count. */
const series = z.object({
  /** The id of its first match. */
  id: z.string(),
  played: z.number(),
  /** By the colour that each person has in this match. */
  wins: z.partialRecord(colour, z.number()),
  computerWins: z.number(),
});

/** Which table of which cup a match is. `round` and `table` count from 0. */
const cupLabel = z.object({
  id: z.string(),
  /** Where the cup's own message is. */
  channelId: z.string(),
  round: z.number(),
  table: z.number(),
  isFinal: z.boolean(),
  /** Computers play every seat to the end, because the round's time is up or everybody is away. */
  isTakenOver: flag,
  /** It goes on from a match that was lost with its thread, and begins with that one's actions, so many of them. */
  continuedAt: z.number().optional(),
});

/** How much of a match a person played themselves. */
const ownPlay = z.object({
  /** The rounds in which they made a decision. */
  rounds: z.number(),
  /** Planned moves are among them. Pushes that they chose to leave to the computer count neither here nor below. */
  decisions: z.number(),
  /** The decisions that a computer made for them, because they were late, away or gone. */
  substituted: z.number(),
  /** They were away, and had not asked to end, when other players ended the match. */
  endedWithout: z.boolean(),
});

/** The facts that an outcome needs beside the match. They are stored at its end, so that it never changes. */
const basis = z.object({
  /** Which rules decide the outcome. */
  rules: z.literal([2, 3]),
  /** In the order of `match.people`. */
  people: z.array(ownPlay),
  /** It was stopped by something that its players had no say in, such as a ruling. */
  isVoid: flag,
  /** The win was claimed or conceded, and nobody else had really played. */
  isWalkover: flag,
});

const anyMatch = z.object({
  id: z.string(),
  /** The server in whose records it counts, or `NO_SERVER`. The process that has this server runs its timers. */
  serverId: z.string(),
  createdAt: z.number(),
  endedAt: z.number().nullable(),
  status: z.enum(['lobby', 'playing', 'paused', 'finished', 'closed']),
  stopReason: stopReason.nullable(),
  /** Rises whenever the position changes. Buttons carry it, so that a click on an old one is refused. */
  version: z.number(),
  /** Rises with every change until the match is over. Each board compares it with the one that it shows. */
  revision: z.number(),
  options: optionsSchema,
  /** The first is the host. */
  people: z.array(person),
  timer: timer.nullable(),
  /** Nobody can be pinged, so unless there is a clock, a `decide` timer never falls due. */
  isUntimed: flag,
  /** Missing while the match is open, and if it ended under the first rules, which looked only at the position. */
  basis: basis.optional(),
});

/** People and computers hold the seats. */
const tableSchema = anyMatch.extend({
  kind: z.literal('table'),
  /** When the host last did something in the lobby. */
  hostActiveAt: z.number(),
  /** The match whose Rematch button opened this one. */
  rematchOf: z.string().nullable(),
  invitation: invitation.nullable(),
  /** The score before this match. */
  series: series.nullable(),
  /** The match that was opened for those who found this lobby full. */
  nextTableId: z.string().nullable(),
  cup: cupLabel.nullable(),
  /** Set if one person plays it in private. */
  practice: z
    .object({
      /** The name of a stage of the ladder. */
      stage: z.string().optional(),
      /** The won stage has been shown to a channel, which it can be once. */
      isShared: z.boolean().optional(),
      /** Names the moment of a review from which it goes on. */
      retryOf: z.string().optional(),
    })
    .optional(),
  /** Set if it counts for the one rating of all servers. Its people are strangers to each other. */
  ranked: z
    .object({
      /** At its start, a computer's too. */
      ratings: z.partialRecord(colour, z.number()),
      /** Who made it void, and has to wait for that. */
      noShow: colour.optional(),
    })
    .optional(),
  /** Null while the match is a lobby. */
  game: game.nullable(),
});

/** Nobody holds a seat, and the channel votes on every action. `people` is just the one who started it, if anybody did. */
const runSchema = anyMatch.extend({ kind: z.literal('run'), game, run });

/** Every field of a match. Stored matches are read by it, so a change to a required field needs a migration. */
export const matchSchema = z.discriminatedUnion('kind', [tableSchema, runSchema]);
