/** Exit code for a mistake that no restart can mend (EX_CONFIG). ecosystem.config.js tells pm2 to stop on it. */
export const EXIT_MISCONFIGURED = 78;

/** A failure whose message says all that the user needs, so it is printed without a stack. */
export class UserError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}
