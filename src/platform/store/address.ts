/** Anything else is the path of an SQLite file. */
export const isPostgres = (database: string): boolean => /^postgres(ql)?:/i.test(database);

export const POSTGRES_URL_ADVICE =
  'must look like postgres://user:password@host:5432/database, with any @ : / ? # % or space in the password ' +
  'percent-encoded';

/** Rejects an @ after the host, which means that part of a password would be parsed, and logged, as the path. */
export const isValidPostgresUrl = (url: string): boolean =>
  /^postgres(ql)?:\/\/[^/?#\s]*([/?][^@#\s]*)?$/i.test(url) &&
  !/%(?![\da-f]{2})/i.test(url) &&
  URL.canParse(url);

/** How a database is named in logs and messages: never with its password. */
export function nameOfDatabase(database: string): string {
  if (!isPostgres(database)) return database;
  if (!isValidPostgresUrl(database)) return 'The PostgreSQL URL';
  const { username, host, pathname } = new URL(database);
  return `postgres://${username && `${username}@`}${host}${pathname}`;
}
