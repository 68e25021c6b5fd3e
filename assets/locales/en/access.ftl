## What is kept from a reader: hidden channels, the week's heist, and names on other servers

hidden-place =
    .match = That match was played in a channel that you cannot view, or that is gone, so I cannot show it to you.
    .cup = That cup is in a channel that you cannot view.
    .heist = This server is playing the heist of the week in a channel that you cannot view.
    .setting = You cannot view { $channel }, so nothing has changed. Choose a channel that you can view.
    .opponent = They cannot view this channel, so they could not answer. Challenge them in a channel that you both can view.
history-hidden = **#{ $serial }** · In a channel that you cannot view, or that is gone
not-server-moderator = Only a moderator of the whole server can do that. It takes a role with Manage Messages or Manage Server.

heist-secret =
    .week = Every server plays the same heist this week, so its strips and rolls are still secret. Its replay, review and export open once the week ends, { $when }.
    .tries = Another server is still playing this heist, so its strips and rolls are still secret. Its replay, review and export open when they finish, and at the latest { $when }.

public-alias = Masked { $animal } { $digits }
alias-animal =
    .badger = Badger
    .beaver = Beaver
    .crow = Crow
    .ferret = Ferret
    .gecko = Gecko
    .hare = Hare
    .heron = Heron
    .lynx = Lynx
    .magpie = Magpie
    .marten = Marten
    .mole = Mole
    .otter = Otter
    .raccoon = Raccoon
    .squirrel = Squirrel
    .stoat = Stoat
    .wolf = Wolf
leaders-aliases = Other servers see an alias, unless you show your name under **{ button-own-name.open }**.
button-own-name =
    .open = My name
    .elsewhere = My name on other servers
    .share = Show my name
    .hide = Use an alias
own-name-title = Your name on other servers
own-name =
    .alias = In ranked games and on the all-servers leaderboards, strangers see **an alias**.
    .shared = In ranked games and on the all-servers leaderboards, strangers see **your name**.
own-name-here = Your results from this server appear as **{ $name }**, if it takes part.
own-name-about =
    .alias = If you show it, anybody on any server can see the name that you use on each server that takes part. You can take that back at any time.
    .shared = This holds for every server that takes part. An alias takes effect at once, but messages already posted stay.
