## Server settings

command-settings = settings
    .description = Choose where and how this server plays (needs Manage Server)
option-allow = allow
    .description = Add a channel to those where matches may be opened
option-disallow = disallow
    .description = Take a channel off that list
option-reset = reset
    .description = Go back to the standard settings
option-share = share
    .description = Show this server's name, and its players' names and results, on the all-servers boards
option-language = language
    .description = The language of what the whole channel sees
    .choice-automatic = Automatic: follow the server's language

channel-not-allowed = This server plays Booty Hunter in { $channels }.

settings-title = Booty Hunter on this server
settings-channels = { $count ->
    [0] **Channels:** any
   *[other] **Channels:** { $channels }, and their threads
}
settings-defaults = **New matches:** { $rules }
settings-sharing = **All-servers boards:** taking part as { $name }
settings-not-sharing = **All-servers boards:** not taking part
settings-language =
    .automatic = **Language in the channel:** follows the server's
    .chosen = **Language in the channel:** { $name }
settings-how = Change these with the options of `/booty settings`. Whoever opens a match can still choose other rules for it.
settings-not-manager = Only people with the **Manage Server** permission can use the settings.
settings-too-many-channels = At most { $most } channels can be listed. Take one off first.
