/** HTTP status, Discord's code and message, and whether a bot that keeps the rules never meets it. */
const REFUSALS = {
  unauthorized: [401, 0, '401: Unauthorized', false],
  foreignOrigin: [403, 0, '403: Forbidden', false],
  unknownRoute: [404, 0, '404: Not Found', true],
  wrongMethod: [405, 0, '405: Method Not Allowed', true],
  unknownApplication: [404, 10002, 'Unknown Application', true],
  unknownChannel: [404, 10003, 'Unknown Channel', false],
  unknownGuild: [404, 10004, 'Unknown Guild', false],
  unknownMember: [404, 10007, 'Unknown Member', false],
  unknownMessage: [404, 10008, 'Unknown Message', false],
  unknownWebhook: [404, 10015, 'Unknown Webhook', true],
  unknownInteraction: [404, 10062, 'Unknown interaction', true],
  tooManyAttachments: [400, 30015, 'Maximum number of attachments in a message reached (10)', true],
  tooManyCommands: [400, 30032, 'Maximum number of application commands reached (100)', true],
  tooManyCreates: [
    400,
    30034,
    'Max number of daily application command creates has been reached (200)',
    true,
  ],
  requestTooLarge: [413, 40005, 'Request entity too large', true],
  acknowledged: [400, 40060, 'Interaction has already been acknowledged.', true],
  missingAccess: [403, 50001, 'Missing Access', false],
  emptyMessage: [400, 50006, 'Cannot send an empty message', true],
  missingPermissions: [403, 50013, 'Missing Permissions', false],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type', true],
  badWebhookToken: [401, 50027, 'Invalid Webhook Token', false],
  badBody: [400, 50035, 'Invalid Form Body', true],
  fileTooLarge: [400, 50045, 'File uploaded exceeds the maximum size', true],
  threadArchived: [400, 50083, 'Thread is archived', false],
  badJson: [400, 50109, 'The request body contains invalid JSON.', true],
  threadExists: [400, 160004, 'A thread has already been created for this message', false],
  threadLocked: [403, 160005, 'Thread is locked', false],
} as const;

export interface Answer {
  status: number;
  body?: object;
  headers?: Record<string, string>;
}

/** Thrown by any part of the stand-in to answer the current request with an error. */
export class Refusal extends Error {
  readonly answer: Answer;
  readonly code: number | undefined;
  readonly brokeRule: boolean;

  constructor(answer: Answer, details: { message: string; code?: number; brokeRule?: boolean }) {
    super(details.message);
    this.answer = answer;
    this.code = details.code;
    this.brokeRule = details.brokeRule ?? false;
  }
}

/** An `excused` refusal is not the bot's doing, whatever its kind. */
export function refusal(kind: keyof typeof REFUSALS, excused = false): Refusal {
  const [status, code, message, brokeRule] = REFUSALS[kind];
  return new Refusal(
    { status, body: { message, code } },
    { message, code, brokeRule: brokeRule && !excused },
  );
}

export interface FieldProblem {
  path: readonly PropertyKey[];
  code: string;
  message: string;
}

interface ErrorTree {
  [field: string]: ErrorTree | object[];
}

/** Code 50035, whose `errors` mirror the path of each bad field. */
export function badBody(problems: readonly FieldProblem[], excused = false): Refusal {
  const errors: ErrorTree = Object.create(null);
  for (const { path, code, message } of problems) {
    let node = errors;
    for (const field of path.map(String)) {
      if (!node[field] || Array.isArray(node[field])) node[field] = Object.create(null);
      node = node[field] as ErrorTree;
    }
    node._errors = [...(Array.isArray(node._errors) ? node._errors : []), { code, message }];
  }
  const [status, code, message] = REFUSALS.badBody;
  const causes = problems.map((problem) => `${problem.path.join('.')}: ${problem.message}`).join('; ');
  return new Refusal(
    { status, body: { message, code, errors } },
    { message: `${message} (${causes})`, code, brokeRule: !excused },
  );
}

export function rateLimited(waitMs: number, scope: 'user' | 'global', code?: number): Refusal {
  const global = scope === 'global';
  const message = 'You are being rate limited.';
  const headers = {
    'Retry-After': String(waitMs / 1000),
    'X-RateLimit-Scope': scope,
    ...(global && { 'X-RateLimit-Global': 'true' }),
  };
  const body = { message, retry_after: waitMs / 1000, global, code };
  return new Refusal({ status: 429, headers, body }, { message, code });
}

/** An error with any status, in Discord's words if the code is one that the stand-in knows. */
export function injected(status: number, code = 0): Refusal {
  const known = code === 0 ? undefined : Object.values(REFUSALS).find((entry) => entry[1] === code);
  const message = known?.[2] ?? `${status}: Injected fault`;
  return new Refusal({ status, body: { message, code } }, { message, code });
}
