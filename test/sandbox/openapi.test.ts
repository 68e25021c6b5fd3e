import { beforeEach, describe, expect, test } from 'vitest';
import { hasOpenApi, openApiProblems } from '../support/openapi.ts';
import { button, COMMANDS, many, row } from './bodies.ts';

const SKIP_REASON =
  "DISCORD_OPENAPI_FILE is not set, so no request is checked against Discord's OpenAPI description";

// Not console.warn, which reporters may hold back for a file in which nothing ran.
if (!hasOpenApi) process.stderr.write(`\nSKIPPED the OpenAPI check: ${SKIP_REASON}.\n`);

describe('the OpenAPI check', () => {
  beforeEach(({ skip }) => skip(!hasOpenApi, SKIP_REASON));

  const reply = (data) =>
    openApiProblems({ method: 'POST', path: '/interactions/1/t/callback', body: { type: 4, data } }).join();
  const register = (body) => openApiProblems({ method: 'PUT', path: '/applications/1/commands', body });

  test('passes good bodies', () => {
    expect(reply({ content: 'Hi', components: [row(button())] })).toBe('');
    expect(register([{ ...COMMANDS[0], default_member_permissions: '32' }])).toEqual([]);
  });

  test('names what is wrong with bad ones', () => {
    expect(reply({ content: 'x'.repeat(2001) })).toContain('/data/content must NOT have more than 2000');
    expect(reply({ components: [row(button('x'.repeat(101)))] })).toContain(
      'custom_id must NOT have more than 100',
    );
    expect(reply({ components: [row(...many(6, (n) => button(`b${n}`)))] })).toContain('more than 5 items');
    expect(register([{ name: 'x'.repeat(33) }]).join()).toContain('/0/name');
    expect(
      openApiProblems({
        method: 'PATCH',
        path: '/webhooks/1/t/messages/@original',
        body: { content: 5 },
      }).join(),
    ).toContain('/content');
    expect(openApiProblems({ method: 'GET', path: '/nowhere', body: undefined })).toEqual([
      'GET /nowhere: no such route',
    ]);
  });
});
