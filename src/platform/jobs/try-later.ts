/** The work is fine but must wait. A job whose step throws this runs again then, and has not failed. */
export class TryLater extends Error {
  constructor(
    message: string,
    readonly waitMs: number,
  ) {
    super(message);
  }
}
