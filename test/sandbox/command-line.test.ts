import { describe, expect, test } from 'vitest';
import { parseCommandLine } from '../../src/sandbox/page/composer/command-line.js';
import { suggest } from '../../src/sandbox/page/composer/suggestions.js';
import { COMMANDS } from './toy-commands.ts';

const chatIn = (locale) => ({
  user: { locale },
  commands: COMMANDS,
  bot: { id: '9', name: 'Bot' },
  users: [{ id: '11', name: 'Owl' }],
  roles: [{ id: '22', name: 'Night owls' }],
  channels: [{ id: '33', name: 'general' }],
});
const english = chatIn('en-US');
const hungarian = chatIn('hu');

describe('a typed command', () => {
  test.each([
    ['/toy board', 'toy board', {}],
    ['  /TOY   board ', 'toy board', {}],
    ['/toy echo mode:coop', 'toy echo', { mode: 'coop' }],
    ['/toy echo mode: Free for all seats:4', 'toy echo', { mode: 'ffa', seats: 4 }],
    ['/toy echo mode:Team: co-op', 'toy echo', { mode: 'coop' }],
    ['/toy echo fast:False who:@owl', 'toy echo', { fast: false, who: '11' }],
    ['/toy echo role:@Night owls where:#general', 'toy echo', { role: '22', where: '33' }],
    ['/toy say text:note: see https://example.com', 'toy say', { text: 'note: see https://example.com' }],
    ['/toy say text:"a text:b"', 'toy say', { text: 'a text:b' }],
    ['/toy admin reset', 'toy admin reset', {}],
  ])('%s is understood', (line, command, options) => {
    expect(parseCommandLine(line, english)).toEqual({ command, options });
  });

  test.each([
    ['hello', 'The bot reads only slash commands.'],
    ['/toy', 'There is no command “/toy”. Try /toy board,'],
    ['/toy echo coop', 'does not understand “coop”'],
    ['/toy echo mode:coop colour:red', 'has no option “colour”. Its options are: mode,'],
    ['/toy board x:1', 'It takes no options.'],
    ['/toy echo mode:solo', 'mode cannot be “solo”. Choose from: ffa, coop.'],
    ['/toy echo mode:', 'mode needs a value'],
    ['/toy echo mode:ffa mode:coop', 'mode is given twice.'],
    ['/toy echo seats:2.5', 'seats takes a whole number'],
    ['/toy echo seats:5', 'seats must be at most 4.'],
    ['/toy echo who:Yak', 'Choose from: @Owl, @Bot.'],
    ['/toy say', 'needs: text.'],
    ['/toy visszhang', 'There is no command'],
  ])('%s is refused with its cause', (line, cause) => {
    expect(() => parseCommandLine(line, english)).toThrow(cause);
  });

  test.each(['/toy visszhang mód:Közös', '/toy echo mode:coop'])('%s works in Hungarian', (line) => {
    expect(parseCommandLine(line, hungarian)).toEqual({ command: 'toy echo', options: { mode: 'coop' } });
  });
});

test.each([
  ['/ec', english, ['/toy echo ']],
  ['/toy a', english, ['/toy admin reset ']],
  ['/toy echo mode:', english, ['/toy echo mode:ffa ', '/toy echo mode:coop ']],
  ['/toy echo mode:ffa wh', english, ['/toy echo mode:ffa who:', '/toy echo mode:ffa where:']],
  ['/toy echo mode:ffa m', english, []],
  ['/toy echo who:o', english, ['/toy echo who:@Owl ']],
  ['/toy e', hungarian, ['/toy visszhang ']],
  ['/toy echo mode:c', hungarian, ['/toy echo mode:Közös ']],
])('suggestions after %s', (line, chat, lines) => {
  expect(suggest(line, chat).map((suggestion) => suggestion.line)).toEqual(lines);
});
