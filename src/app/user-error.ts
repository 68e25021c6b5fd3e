/** The exit code for an error that a restart cannot fix (EX_CONFIG). pm2 does not restart the bot after it. */
export const EXIT_MISCONFIGURED = 78;

/** A failure whose message says all that the user needs, so it is printed without a stack. */
export class UserError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}
