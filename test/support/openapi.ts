import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { RequestReport } from '../../src/sandbox/model.ts';

const { DISCORD_OPENAPI_FILE } = process.env;

// Discord's OpenAPI description is not part of the repository: https://github.com/discord/discord-api-spec.
// It is read on import, so that a wrong path fails at once.
const specJson = DISCORD_OPENAPI_FILE ? readFileSync(DISCORD_OPENAPI_FILE, 'utf8') : undefined;

/** Without the description, `openApiProblems` checks nothing, and test/sandbox/openapi.test.ts reports that. */
export const hasOpenApi = specJson !== undefined;

function load() {
  const spec = JSON.parse(specJson);
  // Every test file compiles the schemas again, and these options more than halve that cost.
  const quickCompile = { meta: false, validateSchema: false, inlineRefs: false, code: { optimize: false } };
  const ajv = new Ajv2020({ strict: false, logger: false, ...quickCompile });
  addFormats(ajv);
  ajv.addFormat('snowflake', true).addFormat('nonce', true).addSchema(spec, 'discord');
  const placeholders = (template: string) => template.split('{').length;
  const routes = Object.keys(spec.paths)
    // `/messages/@original` must win over `/messages/{message_id}`.
    .sort((a, b) => placeholders(a) - placeholders(b))
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`) }));
  return { spec, ajv, routes };
}

let loaded: ReturnType<typeof load> | undefined;

/** The file has `default_member_permissions` as an integer, where the documentation has a string. */
function withNumericPermissions(body: unknown) {
  if (!Array.isArray(body)) return body;
  return body.map((command) =>
    typeof command?.default_member_permissions === 'string'
      ? { ...command, default_member_permissions: Number(command.default_member_permissions) }
      : command,
  );
}

/** What Discord's OpenAPI description finds wrong with a request, as `onRequest` reports it. */
export function openApiProblems(request: Pick<RequestReport, 'method' | 'path' | 'body'>): string[] {
  if (!hasOpenApi) return [];
  loaded ??= load();
  const { spec, ajv, routes } = loaded;
  const title = `${request.method} ${request.path}`;
  const method = request.method.toLowerCase();
  const route = routes.find(
    ({ template, pattern }) => pattern.test(request.path) && spec.paths[template][method],
  );
  if (!route) return [`${title}: no such route`];
  // A request that was cut off has no body to check.
  if (request.body === undefined) return [];
  if (!spec.paths[route.template][method].requestBody) return [`${title}: this route takes no body`];

  const path = encodeURIComponent(route.template.replaceAll('/', '~1'));
  const validate = ajv.getSchema(
    `discord#/paths/${path}/${method}/requestBody/content/application~1json/schema`,
  );
  if (!validate) return [`${title}: this route takes no JSON`];
  if (validate(withNumericPermissions(request.body))) return [];

  // Every branch of a union reports errors. The deepest ones come from the branch that was meant.
  const errors = validate.errors ?? [];
  const depth = ({ instancePath }: { instancePath: string }) => instancePath.split('/').length;
  const deepest = Math.max(...errors.map(depth));
  const problems = errors.filter((error) => depth(error) === deepest);
  return [...new Set(problems.map(({ instancePath, message }) => `${title}: ${instancePath} ${message}`))];
}
