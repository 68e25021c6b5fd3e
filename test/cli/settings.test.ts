import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { proxyOf } from '../../src/app/settings/proxy.ts';
import { SETTING_NAMES } from '../../src/app/settings/schema.ts';
import { readSettings } from '../../src/app/settings/settings.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { TOKEN } from './host.ts';

function read(files, environment = {}) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const report = readSettings(environment, folder);
  expect([...report.errors, ...report.warnings].join()).not.toMatch(/MMMMMM|xxxxxx|hunter2/);
  return report;
}

const line = `DISCORD_TOKEN=${TOKEN}`;
const utf16 = (text) => Buffer.from(text, 'utf16le');
const example = readFileSync('.env.example', 'utf8');

test.each(
  Object.entries({
    'a byte-order mark': `\ufeff${line}`,
    'UTF-16 from PowerShell': utf16(`\ufeff${line}\r\n`),
    'big-endian UTF-16': utf16(`\ufeff${line}`).swap16(),
    CRLF: `# mine\r\n${line}\r\n`,
    'double quotes': `DISCORD_TOKEN="${TOKEN}" # mine`,
    'single quotes': `DISCORD_TOKEN=' ${TOKEN} '`,
    'curly quotes': `DISCORD_TOKEN=“${TOKEN}”`,
    'extra spaces': `  DISCORD_TOKEN \t=\u00a0${TOKEN}\u200b  `,
    export: `export ${line}`,
    'a Bot prefix': `DISCORD_TOKEN="Bot ${TOKEN}"`,
    'the example below it': `${line}\n${example}`,
  }),
)('a .env with %s gives the token', (_name, content) => {
  expect(read({ '.env': content })).toMatchObject({ settings: { DISCORD_TOKEN: TOKEN }, warnings: [] });
});

test.each([
  [{ '.env': `DISCORD_TOKN=${TOKEN}` }, {}, /line 1: DISCORD_TOKN .* mean DISCORD_TOKEN/],
  [{ '.env': 'discord_token=abc' }, {}, /discord_token .* mean DISCORD_TOKEN/],
  [{ '.env': 'BOT_TOKEN=abc' }, {}, /BOT_TOKEN .* mean DISCORD_TOKEN/],
  [{ '.env': 'TOKEN=abc' }, {}, /TOKEN .* mean DISCORD_TOKEN/],
  [{ '.env': `SECRET=${TOKEN}` }, {}, /SECRET .* mean DISCORD_TOKEN/],
  [{ '.env': `${TOKEN}=` }, {}, /this name is not a setting/],
  [{ '.env': `DISCORD_TOKEN: ${TOKEN}` }, {}, /line 1 is not of the form NAME=value/],
  [{ '.env': `DISCORD_TOKEN=\n${TOKEN}` }, {}, /line 2 is not of the form/],
  [{ '.env': `DISCORD_TOKEN="${TOKEN}` }, {}, /DISCORD_TOKEN \(.env line 1\) contains a space, a quote/],
  [{ '.env': `DATABASE_URL=${TOKEN}` }, {}, /DATABASE_URL contains a token/],
  [{ '.env': `${line}\nDATABSE_URL=a.db` }, {}, /line 2: DATABSE_URL .* mean DATABASE_URL/],
  [{ '.env': 'DATABASE_URL="C:\\new\\a.db"' }, {}, /single quotes/],
  [{ '.env.txt': line }, {}, /".env.txt" is not read/],
  [{ '.env': example, '.env.example': line }, {}, /".env.example" is not read/],
  [{}, { DISCORD_TOKNE: TOKEN }, /environment has DISCORD_TOKNE/],
  [{}, { DISCORD_BOT_TOKEN: TOKEN }, /environment has DISCORD_BOT_TOKEN/],
  [{}, { DATABASE_URL: 'mysql://me:hunter2@127.0.0.1/db' }, /or a postgres:\/\/ URL/],
  [{}, { DISCORD_API_URL: 'http://127.0.0.1/api/v10' }, /ends in \/api/],
  [{}, { COMPUTER_DELAY_MS: '1.200' }, /COMPUTER_DELAY_MS \(the environment\) must be a whole number/],
  [{}, { SANDBOX_PORT: '70000' }, /0 to 65535/],
  [{}, { BACKUP_KEEP_DAYS: '0' }, /BACKUP_KEEP_DAYS .* from 1 to/],
  [{}, { LOG_LEVEL: TOKEN }, /must be one of/],
])('mistake %# stops the bot and is named', (files, environment, message) => {
  expect(read(files, environment)).toMatchObject({
    settings: null,
    errors: [expect.stringMatching(message)],
  });
});

test.each([
  ['Windows-1252', Buffer.from(`# café\r\n${line}`, 'latin1'), 'Windows-1252'],
  ['NULs at its end', `${line}\0\0\0`, 'NUL characters'],
  [
    'UTF-16 appended to UTF-8',
    Buffer.concat([Buffer.from(example), utf16(line)]),
    'UTF-16 without a byte-order mark',
  ],
  ['half a character of UTF-16', utf16(`\ufeff${line}`).subarray(0, -1), 'is not UTF-16'],
])('a .env with %s is refused by name', (_name, content, cause) => {
  expect(read({ '.env': content })).toMatchObject({
    settings: null,
    errors: [expect.stringMatching(`^Cannot read .*env: it .*${cause}.*Save it as UTF-8.$`)],
  });
});

test.each(['é', 'ő', 'я', '中', '一', '上'])(
  '%s in UTF-16 is read with a byte-order mark, and refused without',
  (letter) => {
    const text = `${line}\r\nDATABASE_URL=a${letter}.db\r\n`;
    for (const encode of [utf16, (it) => utf16(it).swap16()]) {
      expect(read({ '.env': encode(`\ufeff${text}`) }).settings.DATABASE_URL).toBe(`a${letter}.db`);
      expect(read({ '.env': encode(text) })).toMatchObject({
        settings: null,
        errors: [expect.stringMatching(/UTF-16 without a byte-order mark/)],
      });
    }
  },
);

test.each([
  ['HTTPS_PROXY=socks5://fox:hunter2@127.0.0.1:1080', /HTTPS_PROXY \(.env line 2\) is not an http/],
  ['HTTPS_PROXY=http://fox:12/hunter2@127.0.0.1:3128', /percent-encoded/],
  ['HTTPS_PROXY=http://fox:hunter2%@127.0.0.1:3128', /percent-encoded/],
  ['HTTPS_PROXY=http://fox:12#hunter2@127.0.0.1:3128', /HTTPS_PROXY ends at the #/],
  ['HTTP_PROXY=http://127.0.0.1:3128', /HTTP_PROXY is not a setting. Did you mean HTTPS_PROXY/],
  ['PROXY_URL=http://127.0.0.1:3128', /mean HTTPS_PROXY/],
  ['DATABASE_URL=a#1.db', /line 2: DATABASE_URL ends at the #/],
  ['DATABASE_URL=#1.db', /ends at the #/],
  ['DATABASE_URL=bots/Bot #2/a.db', /ends at the #/],
  ['DATABASE_URL=postgres://fox:12#hunter2@127.0.0.1/booty', /ends at the #/],
  ['BACKUP_KEEP_DAY=90', /mean BACKUP_KEEP_DAYS/],
  ['BACKUP_RETENTION_DAYS=90', /mean BACKUP_KEEP_DAYS/],
  ['KEEP_BACKUPS=90', /mean BACKUP_KEEP_DAYS/],
  ['BACKUP_INTERVAL=1', /mean BACKUP_EVERY_HOURS/],
  ['DB_PATH=a.db', /mean DATABASE_URL/],
  ['DATABASE_URL=a.db\nDATABASE_URL=b.db', /line 2: DATABASE_URL is set again on line 3/],
  ['BACKUP_KEEP_DAYS=90\nBACKUP_KEEP_DAYS=14', /Delete one/],
  ['DATABASE_URL: a.db', /line 2 is not of the form/],
  ['set BACKUP_KEEP_DAYS=90', /line 2 is not of the form/],
  ['DATABASE_URL=postgres://fox@127.0.0.1/boo\nty', /line 3 is not of the form/],
  ['# The end.DATABASE_URL=a.db', /DATABASE_URL is joined to the end of a comment/],
  ['SUPPORT_URL=https://a.example/DATABASE_URL=postgres://fox:hunter2@db/a', /contains DATABASE_URL=/],
  ['SUPPORT_URL=https://fox:hunter2@a.example/', /no password/],
  [`PRIVACY_URL=https://a.example/${TOKEN}`, /PRIVACY_URL contains a token/],
  ['DATABASE_URL=$HOME/a.db', /names a variable/],
  ['DATABASE_URL=%APPDATA%\\a.db', /names a variable/],
  ['DATABASE_URL=postgres//fox:hunter2@127.0.0.1/booty', /as a PostgreSQL address/],
  ['DATABASE_URL=localhost:5432/booty', /as a PostgreSQL address/],
  ['DATABASE_URL=host=localhost dbname=booty', /as a PostgreSQL address/],
  ['DATABASE_URL=a.db;', /stray/],
  ['DATABASE_URL=a.db"', /stray/],
  ['DATABASE_URL==a.db', /stray/],
  ['DATABASE_URL=a.db // mine', /stray/],
])('a .env with a token and %j stops the bot, and names the cause', (extra, message) => {
  expect(read({ '.env': `${line}\n${extra}` })).toMatchObject({
    settings: null,
    errors: [expect.stringMatching(message)],
  });
});

test.each([
  [{}, { https_proxy: 'socks5://127.0.0.1:1080' }, /HTTPS_PROXY \(the environment\) is not an http/],
  [{}, { HTTPS_PROXI: 'http://127.0.0.1:3128' }, /mean HTTPS_PROXY/],
  [{}, { DATABSE_URL: 'a.db' }, /mean DATABASE_URL/],
  [{}, { BACKUP_KEEP_DAY: '90' }, /mean BACKUP_KEEP_DAYS/],
  [{}, { POSTGRES_URL: 'postgres://127.0.0.1/a' }, /add the line DATABASE_URL= to .env/],
  [{ '.env': 'DATABASE_URL=a.db' }, { DATABASE_URL: '' }, /DATABASE_URL is empty in the environment/],
  [{ '.env.txt': 'DATABASE_URL=a.db' }, {}, /".env.txt" is not read/],
  [{ env: 'BACKUP_KEEP_DAYS=90' }, {}, /"env" is not read/],
])(
  'with the token in the environment, as under Docker, mistake %# stops the bot',
  (files, others, message) => {
    expect(read(files, { DISCORD_TOKEN: TOKEN, ...others })).toMatchObject({
      settings: null,
      errors: [expect.stringMatching(message)],
    });
  },
);

test.each([
  ["DATABASE_URL='a#1.db'", 'a#1.db'],
  ['DATABASE_URL="Bot #2/a.db" #mine', 'Bot #2/a.db'],
  ['DATABASE_URL=a.db # my #1', 'a.db'],
  ['DATABASE_URL=a.db\nDATABASE_URL="a.db"', 'a.db'],
  ['DATABASE_URL= # the default\nLOG_LEVEL=info #quiet', 'data/booty-hunter.db'],
  ['DATABASE_URL=C:\\bots\\a.db', 'C:\\bots\\a.db'],
  ["DATABASE_URL=postgres/Fox's bot.db", "postgres/Fox's bot.db"],
])('%j names its database', (extra, DATABASE_URL) => {
  expect(read({ '.env': `${line}\n${extra}` })).toMatchObject({ settings: { DATABASE_URL }, warnings: [] });
});

test("other programs' variables stop neither the sandbox nor a host who has named the setting", () => {
  const others = { DB_URL: 'a', HTTP_PROXY: 'b', all_proxy: 'c' };
  expect(read({}, { ...others, https_proxy: 'socks5://127.0.0.1:1080' }).errors).toEqual([]);
  expect(read({ '.env': `${line}\nDATABASE_URL=` }, others)).toMatchObject({ errors: [], warnings: [] });
});

test('a harmless mistake is a warning', () => {
  const extra = 'TOKEN=abc\nLOG_LEVEL=info\nLOG_LEVEL=warn\nPRIVACY_ULR=a';
  const report = read({ '.env': `${line}\n${extra}`, '.env.txt': '' });
  expect(report.settings.DISCORD_TOKEN).toBe(TOKEN);
  expect(report.warnings.join('\n')).toMatch(
    /TOKEN is not a setting.*\n.*set again.*\n.*PRIVACY_URL.*\n.*env\.txt/,
  );
});

test.each([
  [{ '.env': 'HTTPS_PROXY=127.0.0.1:3128\nNO_PROXY=localhost' }, {}],
  [{}, { https_proxy: 'http://127.0.0.1:3128', no_proxy: 'localhost' }],
])('the proxy can be given without http://, or in lower case (%#)', (files, environment) => {
  const { settings, warnings } = read(files, environment);
  const { url, noProxy } = proxyOf(settings);
  expect([url.href, noProxy, warnings]).toEqual(['http://127.0.0.1:3128/', 'localhost', []]);
});

test('the environment wins over the file, even when it is empty', () => {
  const report = read(
    { '.env': `${line}\nCOMPUTER_DELAY_MS=5` },
    { COMPUTER_DELAY_MS: '0', DISCORD_TOKEN: '' },
  );
  expect(report.settings).toMatchObject({ COMPUTER_DELAY_MS: 0, DISCORD_TOKEN: undefined });
  expect(report.warnings).toEqual([expect.stringContaining('DISCORD_TOKEN is empty in the environment')]);
});

test("a copy of .env.example, among other programs' variables, gives the defaults", () => {
  const others = { TOKEN: 'a', GITHUB_TOKEN: 'b', NODE_EXE: 'c' };
  expect(read({ '.env': example, '.env.example': example }, others)).toEqual({
    settings: read({}).settings,
    errors: [],
    warnings: [],
  });
});

test('a folder named .env is named as the cause', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, '.env'));
  expect(readSettings({}, folder).errors).toEqual([expect.stringContaining('it is a folder')]);
});

test('every setting is documented', () => {
  const page = readFileSync('docs/settings.md', 'utf8');
  expect(SETTING_NAMES.filter((name) => !page.includes(`| \`${name}\``))).toEqual([]);
});
