/** The host's own pages, if there are any. */
export interface HostLinks {
  readonly privacyUrl?: string;
  readonly supportUrl?: string;
}
