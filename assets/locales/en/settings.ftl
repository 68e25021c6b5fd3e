## Server settings

command-settings = settings
    .description = Choose where and how this server plays (needs Manage Server)
option-home = home
    .description = The channel for the daily puzzle, the weekly heist and buttons to play
option-champion = champion
    .description = A role that passes to the winner of each cup; @everyone means none
option-allow = allow
    .description = Add a channel or category to those where matches may be opened
option-disallow = disallow
    .description = Let nobody open matches in a channel or category
option-reset = reset
    .description = Go back to the standard settings, with no home
option-share = share
    .description = Put this server's name and results on the all-servers leaderboards. Players get aliases there.
option-language = language
    .description = The language of what the whole channel sees
    .choice-automatic = Automatic: follow the server's language

button-all-settings = All settings
button-any-channel = Allow every channel

channel-not-allowed = This server plays Booty Hunter in { $channels }.
channel-disallowed = This server does not allow matches here. Try another channel.
channels-closed = This server allows matches in no channel at present. Somebody who manages it can change that with `/booty settings`.

settings-title = Booty Hunter on this server
settings-home =
    .none = **Home:** none, so there are no daily or weekly posts
    .set = **Home:** { $channel }
settings-channels = { $count ->
    [0] **Channels:** any
   *[other] **Channels:** { $channels }, and their threads
}
settings-no-channels = **Channels:** none, so nobody can open a match
settings-disallowed = **But not:** { $channels }
settings-usual-rules = the usual rules
settings-computers = computers: { $level }
settings-defaults = **New matches:** { $rules }
settings-sharing = **All-servers leaderboards:** taking part as { $name }
settings-aliases = Other servers see a player's name only if that player agrees.
settings-cannot-share = **All-servers leaderboards:** not taking part until I am invited to this server
settings-not-sharing = **All-servers leaderboards:** not taking part
settings-language =
    .automatic = **Language in the channel:** follows the server's
    .chosen = **Language in the channel:** { $name }
settings-rest = Everything else is standard.
settings-how = Change these with the options of `/booty settings`. A host can still choose other rules for a match.
settings-not-manager = Only people with the **Manage Server** permission can use the settings.
settings-too-many-channels = At most { $most } channels can be listed. Take one off first, or list a whole category.
