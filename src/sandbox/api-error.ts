/** HTTP status, Discord's code and message, and whether the error means that the bot broke a rule. */
const API_ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized', false],
  foreignOrigin: [403, 0, '403: Forbidden', false],
  unknownRoute: [404, 0, '404: Not Found', true],
  wrongMethod: [405, 0, '405: Method Not Allowed', true],
  unknownApplication: [404, 10002, 'Unknown Application', true],
  unknownChannel: [404, 10003, 'Unknown Channel', false],
  unknownGuild: [404, 10004, 'Unknown Guild', false],
  unknownMember: [404, 10007, 'Unknown Member', false],
  unknownMessage: [404, 10008, 'Unknown Message', false],
  unknownRole: [404, 10011, 'Unknown Role', false],
  unknownUser: [404, 10013, 'Unknown User', false],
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
  chatClosed: [403, 50007, 'Cannot send messages to this user', false],
  notATextChannel: [400, 50008, 'Cannot send messages in a non-text channel', true],
  missingPermissions: [403, 50013, 'Missing Permissions', false],
  systemMessage: [403, 50021, 'Cannot execute action on a system message', true],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type', true],
  invalidWebhookToken: [401, 50027, 'Invalid Webhook Token', false],
  invalidFormBody: [400, 50035, 'Invalid Form Body', true],
  fileTooLarge: [400, 50045, 'File uploaded exceeds the maximum size', true],
  threadArchived: [400, 50083, 'Thread is archived', false],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.', true],
  entryPointLeftOut: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation.",
    true,
  ],
  threadExists: [400, 160004, 'A thread has already been created for this message', false],
  threadLocked: [403, 160005, 'Thread is locked', false],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages', true],
  tooManyThreads: [400, 160006, 'Maximum number of active threads reached', false],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild', false],
} as const;

export interface ApiResponse {
  status: number;
  body?: object;
  headers?: Record<string, string>;
}

/** Thrown by any part of the stand-in to answer the current request with an error. */
export class ApiError extends Error {
  readonly response: ApiResponse;
  readonly code: number | undefined;
  readonly isViolation: boolean;

  constructor(response: ApiResponse, details: { message: string; code?: number; isViolation?: boolean }) {
    super(details.message);
    this.response = response;
    this.code = details.code;
    this.isViolation = details.isViolation ?? false;
  }
}

/** An `excused` error is not the bot's fault, so it is never recorded as a violation. */
export function apiError(kind: keyof typeof API_ERRORS, excused = false): ApiError {
  const [status, code, message, isViolation] = API_ERRORS[kind];
  return new ApiError(
    { status, body: { message, code } },
    { message, code, isViolation: isViolation && !excused },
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
export function invalidFormBody(problems: readonly FieldProblem[], excused = false): ApiError {
  const errors: ErrorTree = Object.create(null);
  for (const { path, code, message } of problems) {
    let node = errors;
    for (const field of path.map(String)) {
      if (!node[field] || Array.isArray(node[field])) node[field] = Object.create(null);
      node = node[field] as ErrorTree;
    }
    node._errors = [...(Array.isArray(node._errors) ? node._errors : []), { code, message }];
  }
  const [status, code, message] = API_ERRORS.invalidFormBody;
  const causes = problems.map((problem) => `${problem.path.join('.')}: ${problem.message}`).join('; ');
  return new ApiError(
    { status, body: { message, code, errors } },
    { message: `${message} (${causes})`, code, isViolation: !excused },
  );
}

export function rateLimited(waitMs: number, scope: 'user' | 'shared' | 'global', code?: number): ApiError {
  const global = scope === 'global';
  const message = 'You are being rate limited.';
  const headers = {
    'Retry-After': String(waitMs / 1000),
    'X-RateLimit-Scope': scope,
    ...(global && { 'X-RateLimit-Global': 'true' }),
  };
  const body = { message, retry_after: waitMs / 1000, global, code };
  return new ApiError({ status: 429, headers, body }, { message, code });
}

/** An error with any status, with Discord's message if the code is one that the stand-in knows. */
export function injectedError(status: number, code = 0): ApiError {
  const known = code === 0 ? undefined : Object.values(API_ERRORS).find((entry) => entry[1] === code);
  const message = known?.[2] ?? `${status}: Injected fault`;
  return new ApiError({ status, body: { message, code } }, { message, code });
}
