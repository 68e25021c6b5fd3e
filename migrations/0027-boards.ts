import { type Kysely, sql } from 'kysely';

type Json = Record<string, unknown>;

interface OldRow {
  id: string;
  created_at: number;
  due_at: number | null;
  display: string;
  state: string;
}

const BATCH = 500;
const ARRIVAL_GRACE = 2000;
const LIVE_REMINDER = 25_000;
const RELAXED_REMINDER = 3 * 3_600_000;

const DEFAULT_OPTIONS = {
  mode: 'ffa',
  length: 'standard',
  die: 'gentle',
  recycle: true,
  strips: 'all',
  format: 'classic',
  speed: 'normal',
  seats: null,
  pace: 'live',
  computers: 'normal',
  levels: {},
  language: null,
};

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Null if the text is damaged. It is then left as it is, and set aside by whatever reads it next. */
function objectIn(text: string): Json | null {
  try {
    const value = JSON.parse(text);
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

function newState({ halt, run, ...state }: Json, options: Json, createdAt: number): Json {
  const kind = state.kind ?? (run ? 'run' : 'table');
  const ofTable = {
    hostActiveAt: createdAt,
    rematchOf: null,
    invitation: null,
    series: null,
    nextTableId: null,
    cup: null,
  };
  return { ...(kind === 'run' ? { run } : ofTable), ...state, kind, stopReason: halt, options };
}

/** Earlier releases timed the reminder and the end of a decision differently. */
function newDueTime(timer: unknown, { pace }: Json, stored: number | null): number | null {
  if (stored === null || !isObject(timer) || typeof timer.at !== 'number') return stored;
  const at = Math.round(timer.at);
  if (timer.kind !== 'decide') return at;
  return timer.reminded ? at + ARRIVAL_GRACE : at - (pace === 'relaxed' ? RELAXED_REMINDER : LIVE_REMINDER);
}

/**
 * One number stood for the last ping. In a run it was a time. At a table it was 0 for the invitation, 0.25 for the
 * start, a version for a turn, half less for going away, and a quarter more for another player's news.
 */
function newPinged(key: unknown, isRun: boolean): Json {
  if (typeof key !== 'number' || key < 0) return {};
  if (isRun) return { ballotAt: key };
  return {
    invitation: true,
    start: key >= 0.25,
    turn: Math.floor(key),
    away: Math.floor(key + 0.5),
    news: Math.floor(key - 0.25),
  };
}

const NEVER_POSTED = {
  messageId: null,
  digest: null,
  occasion: null,
  posts: 0,
  sending: null,
  deletions: 0,
  toDelete: [],
};

/** A post that was on its way is not carried over, since nothing was stored by which it could be recognised. */
function newDisplay(old: Json, isRun: boolean): Json {
  const { version, blocked, messageId, digest, reminder } = old;
  return {
    version,
    blocked,
    messageId,
    digest: messageId ? digest : null,
    shownAt: old.seenAt,
    deletions: old.revivals,
    toDelete: old.litter,
    pinged: newPinged(old.announced, isRun),
    reminder: isObject(reminder)
      ? { ...NEVER_POSTED, messageId: reminder.messageId, occasion: String(reminder.version) }
      : NEVER_POSTED,
    result: { ...NEVER_POSTED, occasion: old.resultPosted ? 'result' : null },
  };
}

async function convert(db: Kysely<unknown>, row: OldRow): Promise<void> {
  const [state, display] = [objectIn(row.state), objectIn(row.display)];
  if (state && isObject(state.options)) {
    const options = { ...DEFAULT_OPTIONS, ...state.options };
    const text = JSON.stringify(newState(state, options, row.created_at));
    const dueAt = newDueTime(state.timer, options, row.due_at);
    await sql`update matches set state = ${text}, due_at = ${dueAt} where id = ${row.id}`.execute(db);
  }
  if (display) {
    const text = JSON.stringify(newDisplay(display, Boolean(state?.run)));
    await sql`update boards set display = ${text} where id = ${row.id}`.execute(db);
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('boards')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('match_id', 'text', (column) => column.notNull().references('matches.id').onDelete('cascade'))
    .addColumn('guild_id', 'text', (column) => column.notNull())
    .addColumn('channel_id', 'text', (column) => column.notNull())
    .addColumn('open_channel_id', 'text', (column) => column.unique())
    .addColumn('reach', 'text', (column) => column.notNull())
    .addColumn('viewer_id', 'text')
    .addColumn('language', 'text')
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('shown_revision', 'integer', (column) => column.notNull())
    .addColumn('display', 'text', (column) => column.notNull())
    .addColumn('token', 'text')
    .addColumn('token_user_id', 'text')
    .execute();
  await sql`
    insert into boards (id, match_id, guild_id, channel_id, open_channel_id, reach, revision, shown_revision, display)
    select id, id, guild_id, channel_id, open_channel_id, 'bot', revision, shown_revision, display from matches
  `.execute(db);

  for (let after: string | undefined = ''; after !== undefined; ) {
    const { rows }: { rows: OldRow[] } = await sql<OldRow>`
      select id, created_at, due_at, display, state from matches where id > ${after} order by id limit ${BATCH}
    `.execute(db);
    for (const row of rows) await convert(db, row);
    after = rows.at(-1)?.id;
  }

  const index = (name: string) => db.schema.createIndex(name).on('boards');
  const isSet = (column: string) => sql<boolean>`${sql.ref(column)} is not null`;
  await index('boards_by_match').column('match_id').execute();
  await index('boards_open_by_guild').column('guild_id').where(isSet('open_channel_id')).execute();
  await index('boards_by_viewer').column('viewer_id').where(isSet('viewer_id')).execute();
  await index('boards_by_token_user').column('token_user_id').where(isSet('token_user_id')).execute();
  await index('boards_unshown').column('id').where(sql<boolean>`shown_revision < revision`).execute();

  await db.schema.dropIndex('matches_unshown').execute();
  await db.schema.alterTable('matches').dropColumn('shown_revision').execute();
  await db.schema.alterTable('matches').dropColumn('display').execute();
  // SQLite cannot drop a unique column, and its index is still the quick way to the open matches.
  await db.schema.alterTable('matches').renameColumn('open_channel_id', 'open_id').execute();
  await sql`update matches set open_id = id where open_id is not null`.execute(db);
}
