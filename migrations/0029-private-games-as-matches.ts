import { crc32 } from 'node:zlib';
import type { Kysely } from 'kysely';
import { z } from 'zod';
// A private game stored no current position, only a referee request, so the rules are needed to find it.
import type { Position } from '../src/engine/position.ts';
import { makePosition } from '../src/engine/position-text.ts';
import { playRequest } from '../src/engine/request.ts';
import { actorOf, legalActions, phaseOf } from '../src/engine/turn.ts';

interface OldRow {
  id: string;
  user_id: string;
  other_id: string | null;
  open_slot: string | null;
  created_at: number;
  state: string;
}

type Written = 'matches' | 'boards' | 'actions' | 'match_people' | 'set_aside' | 'set_aside_notices';
type Db = Kysely<{ private_games: OldRow } & Record<Written, Record<string, string | number | null>>>;

const NO_SERVER = '0';
const DAY = 24 * 60 * 60 * 1000;
const LEVELS = ['easy', 'normal', 'hard', 'master'];
const RIVALS = ['dozy', 'pip', 'rush', 'sunny', 'magpie', 'prudence', 'sage', 'master'];

const oldGame = z.object({
  kind: z.enum(['stage', 'retry', 'duel']),
  stage: z.string().nullable(),
  version: z.int(),
  status: z.enum(['invited', 'playing', 'finished', 'given-up']),
  userId: z.string(),
  channelId: z.string().nullable(),
  language: z.string().optional(),
  rules: z
    .object({ length: z.enum(['short', 'standard', 'long']), die: z.enum(['gentle', 'wild']) })
    .partial()
    .optional(),
  inviteeId: z.string().optional(),
  quitterId: z.string().optional(),
  isShared: z.boolean().optional(),
  strips: z.union([z.enum(['all', 'patterned']), z.array(z.object({ face: z.string(), back: z.string() }))]),
  seats: z.array(
    z.object({
      colour: z.enum(['red', 'blue', 'green', 'orange']),
      userId: z.string().nullable(),
      name: z.string(),
      computer: z.string().optional(),
      rival: z.enum(RIVALS).optional(),
    }),
  ),
  position: z.unknown(),
  actions: z.array(z.string()),
});
type OldGame = z.infer<typeof oldGame>;

/** Null if the text is damaged, or its log does not replay. */
function read(text: string) {
  let game: OldGame;
  try {
    game = oldGame.parse(JSON.parse(text));
  } catch {
    return null;
  }
  const later: Position[] = [];
  const played = playRequest(game, ({ position }) => later.push(position));
  if (!played.ok || game.seats.length !== played.value.first.rules.seats) return null;
  const before = [played.value.first, ...later];
  const causes = before.slice(0, -1).map((position) => {
    if (phaseOf(position) === 'roll' || legalActions(position).length === 1) return 'forced';
    return game.seats[actorOf(position) ?? 0]?.computer ? 'computer' : 'person';
  });
  return { game, causes, ...played.value };
}

function optionsOf({ rules: chosen, strips, seats }: OldGame, { rules }: Position) {
  const levels = seats.filter(({ computer = '' }) => LEVELS.includes(computer));
  // A retry kept the strips of a server's own set, but neither its name nor its forecast.
  const set = typeof strips !== 'string' && {
    id: '',
    name: '…',
    strips: strips.map(({ face, back }) => `${face}/${back}`),
    die: rules.die,
    goal: rules.goal,
    forecast: { ffaRounds: 0, sprintRounds: 0, coopRounds: 0, coopWins: 0, timeouts: 0 },
  };
  return {
    format: rules.goal === 1 ? 'sprint' : 'classic',
    mode: rules.mode,
    seats: rules.seats,
    length: chosen?.length ?? 'standard',
    die: chosen?.die ?? 'gentle',
    recycle: rules.recycle,
    ...(set ? { set, strips: 'all' } : { strips }),
    pace: 'relaxed',
    speed: 'instant',
    computers: 'normal',
    levels: Object.fromEntries(levels.map(({ colour, computer }) => [colour, computer])),
    language: null,
  };
}

/** The host comes first, and somebody who holds several seats comes once. */
function peopleOf({ userId: hostId, seats, quitterId, version }: OldGame) {
  return [...new Set([hostId, ...seats.map(({ userId }) => userId)])].flatMap((userId) => {
    const seat = seats.find((seat) => seat.userId === userId);
    if (!userId || !seat) return [];
    const presence = userId === quitterId ? { presence: 'left', newsAt: version } : { presence: 'here' };
    return { userId, name: seat.name, colour: seat.colour, ...presence, misses: 0, askedToEnd: null };
  });
}

async function convert(
  db: Db,
  row: OldRow,
  { game, causes, first, last }: NonNullable<ReturnType<typeof read>>,
) {
  const { id, created_at } = row;
  const { kind, version, stage, isShared, inviteeId } = game;
  const status = { invited: 'lobby', playing: 'playing', finished: 'finished', 'given-up': 'closed' }[
    game.status
  ];
  const isOpen = status === 'lobby' || status === 'playing';
  const isStarted = game.seats.every(({ userId, computer }) => userId || computer);
  const people = peopleOf(game);
  const invitees =
    inviteeId && status === 'lobby' ? [{ userId: inviteeId, name: '', colour: 'blue', isPinged: false }] : [];
  const now = Math.max(Date.now(), created_at);
  const timer = { kind: isStarted ? 'decide' : 'expire', since: now, at: now + 7 * DAY, reminded: false };
  const state = {
    kind: 'table',
    isUntimed: true,
    ...(kind !== 'duel' && { practice: stage ? { stage, isShared } : { retryOf: id } }),
    stopReason: status === 'closed' ? (isStarted ? 'abandoned' : 'cancelled') : null,
    options: optionsOf(game, first),
    people,
    timer: isOpen ? timer : null,
    hostActiveAt: created_at,
    rematchOf: null,
    invitation: invitees.length > 0 ? { invitees, wasDeclined: false } : null,
    series: null,
    nextTableId: null,
    cup: null,
    game: isStarted
      ? {
          seats: game.seats.map(({ colour, userId, rival }) => ({ colour, userId, rival, orderRolls: [] })),
          plies: causes.length,
          recent: [],
          turnBegan: version,
          wizardPicked: false,
        }
      : null,
  };
  const place = { guild_id: NO_SERVER, channel_id: game.channelId ?? NO_SERVER };
  const column = (position: Position) => (isStarted ? JSON.stringify(makePosition(position)) : null);
  await db
    .insertInto('matches')
    .values({
      id,
      ...place,
      open_id: isOpen ? id : null,
      status,
      version,
      revision: 1,
      due_at: status === 'lobby' ? timer.at : null,
      created_at,
      ended_at: isOpen ? null : created_at,
      state: JSON.stringify(state),
      position: column(last),
      first_position: column(first),
    })
    .execute();

  // A chat could have several open duels. The first one holds the chat, and the others play on beside it.
  const holder = await db
    .selectFrom('boards')
    .select('id')
    .where('open_channel_id', '=', place.channel_id)
    .executeTakeFirst();
  await db
    .insertInto('boards')
    .values({
      id,
      match_id: id,
      ...place,
      open_channel_id: isOpen && !holder ? game.channelId : null,
      reach: 'token',
      viewer_id: kind === 'duel' ? null : game.userId,
      language: game.language ?? null,
      revision: 1,
      shown_revision: 1,
      display: '{}',
    })
    .execute();
  for (const { userId } of [...people, ...invitees])
    await db.insertInto('match_people').values({ match_id: id, user_id: userId, seated: 0 }).execute();
  const actions = causes.map((cause, ply) => ({ match_id: id, ply, action: game.actions[ply] ?? '', cause }));
  if (actions.length > 0) await db.insertInto('actions').values(actions).execute();
}

async function setAside(db: Db, { id, state, open_slot, user_id, other_id }: OldRow) {
  const kind = 'private game';
  await db
    .insertInto('set_aside')
    .values({ kind, id, checksum: crc32(state), found_at: Date.now(), copy: state })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  for (const reader_id of open_slot ? [user_id, other_id] : [])
    if (reader_id)
      await db
        .insertInto('set_aside_notices')
        .values({ reader_id, kind })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
}

/** Turns stages, retries and duels in chats into matches, each with the id that it had. */
export async function up(db: Db): Promise<void> {
  for (const { id } of await db
    .selectFrom('private_games')
    .select('id')
    .orderBy('created_at', 'desc')
    .execute()) {
    const row = await db
      .selectFrom('private_games')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const old = read(row.state);
    await (old ? convert(db, row, old) : setAside(db, row));
  }
  await db.schema.dropTable('private_games').execute();
}
