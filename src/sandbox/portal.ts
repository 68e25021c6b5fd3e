/** What a host has chosen in Discord's developer portal, apart from User Install. */
export interface PortalSettings {
  readonly publicBot?: boolean;
  readonly guildInstall?: boolean;
  /** The Default Install Settings for servers, which Add App uses. Without them, Install Link is None. */
  readonly defaultInstall?: { readonly scopes: readonly string[]; readonly permissions: string };
  readonly requiresCodeGrant?: boolean;
  readonly interactionsEndpointUrl?: string;
}

/** The fields of the application that show those choices. */
export function portalFields(portal: PortalSettings = {}, userInstalls = false) {
  const { publicBot = true, guildInstall = true, defaultInstall } = portal;
  if (defaultInstall && !publicBot)
    throw new Error('The portal does not turn off Public Bot until Install Link is None.');
  return {
    bot_public: publicBot,
    bot_require_code_grant: portal.requiresCodeGrant ?? false,
    interactions_endpoint_url: portal.interactionsEndpointUrl ?? null,
    integration_types_config: {
      ...(guildInstall && { 0: { oauth2_install_params: defaultInstall } }),
      ...(userInstalls && { 1: {} }),
    },
  };
}
