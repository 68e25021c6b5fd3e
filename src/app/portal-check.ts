import {
  type APIApplication,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
} from 'discord.js';
import { INVITED_WITH, missingFrom } from '../bot/discord/permissions.ts';

/** As the portal writes a permission. */
const spaced = (name: string) => name.replace(/\B[A-Z]/g, ' $&').replace(' In ', ' in ');

/** What the Add App button asks of a server. Undefined if there is no such button, or it leads to the host's own page. */
function defaultInstall({ bot_public, custom_install_url, integration_types_config }: APIApplication) {
  if (!bot_public || custom_install_url) return undefined;
  return integration_types_config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params;
}

function addAppProblem(application: APIApplication): string | null {
  const install = defaultInstall(application);
  if (!install) return null;
  const where = 'On the Installation page, under Default Install Settings for Guild Install, add';
  const missing = missingFrom(new PermissionsBitField(BigInt(install.permissions)), INVITED_WITH).map(spaced);
  const permissions = `the permissions ${missing.join(', ')}`;
  if (!install.scopes.includes(OAuth2Scopes.Bot)) {
    const rest = missing.length > 0 ? ` and ${permissions}` : '';
    return `Add App gives a server the commands without the bot. ${where} the scope bot${rest}.`;
  }
  return missing.length > 0 ? `Add App asks for too little. ${where} ${permissions}.` : null;
}

/** Describes the application's settings in Discord's developer portal, or throws with all that must change there. */
export function checkPortal(application: APIApplication): string {
  const {
    integration_types_config: installs,
    bot_require_code_grant,
    interactions_endpoint_url,
  } = application;
  const problems = [
    installs &&
      !(ApplicationIntegrationType.GuildInstall in installs) &&
      'No server can add the bot. On the Installation page, tick Guild Install.',
    bot_require_code_grant &&
      'The invite link cannot work. On the Bot page, turn off Requires OAuth2 Code Grant.',
    interactions_endpoint_url &&
      'Commands are sent elsewhere. On the General Information page, empty Interactions Endpoint URL.',
    addAppProblem(application),
  ].filter(Boolean);
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return defaultInstall(application)
    ? 'Add App installs the bot with its permissions'
    : 'servers add the bot by the link that "start" prints';
}
