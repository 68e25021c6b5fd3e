## Opening a match, and its lobby

command-new = new
    .description = Open a match in this channel
option-format = format
    .description = A full match (the default) or a quick race for one coin
    .choice-classic = Classic
    .choice-sprint = Sprint
option-speed = speed
    .description = How fast the computers move
    .choice-normal = Normal
    .choice-quick = Quick
    .choice-instant = Instant
option-mode = mode
    .description = Against each other (the default) or together
    .choice-ffa = Free-for-all
    .choice-coop = Co-op
option-pace = pace
    .description = How long each decision may take (live by default)
    .choice-live = Live: 90 seconds
    .choice-relaxed = Relaxed: a day, with a ping
option-seats = seats
    .description = By default two seats for two people, else four
    .choice-2 = Two seats, two pawns each
    .choice-4 = Four seats
option-length = length
    .description = How far it is to the coins (standard by default)
    .choice-short = Short: to row 7
    .choice-standard = Standard: to row 8
    .choice-long = Long: to row 10
option-die = die
    .description = How fast the floor slides (gentle by default)
    .choice-gentle = Gentle: 0 1 1 1 2 2
    .choice-wild = Wild: 0 1 1 2 2 3
option-recycle = recycle
    .description = Free-for-all: a 2 or 3 returns a strip to the pile (on by default)
option-strips = strips
    .description = Which strips make the floor (all by default)
    .choice-all = All 47
    .choice-patterned = The 36 with frogs and sunstones
option-computers = computers
    .description = How well the computers play (normal by default)
    .choice-easy = Easy
    .choice-normal = Normal
    .choice-hard = Hard
    .choice-master = Master
button-join = Join
button-leave = Leave
button-start = Start
button-every-seat = Play every seat
button-rematch = Rematch
button-format =
    .classic = Switch to classic
    .sprint = Switch to sprint
button-open =
    .classic = Open classic
    .sprint = Open a sprint
sprint-conflict =
    .mode = A sprint is always a free-for-all on the short dungeon, so it cannot be co-op. Open a sprint, or a classic match in co-op?
    .length = A sprint is always played on the short dungeon. Open a sprint, or a classic match of the length that you chose?
lobby-title =
    .sprint = Booty Hunter: sprint
    .ffa = Booty Hunter: free-for-all
    .coop = Booty Hunter: co-op
lobby-goal =
    .sprint = Race up for a coin. The first to bring **one** home wins.
    .ffa = Race up for coins. The first to bring **{ $goal ->
        [1] one
        [3] three
       *[2] two
    }** home wins.
    .coop = Every pawn and the { -wizard } must bring a coin home in time.
lobby-durations = Classic: about { $classic } · Sprint: about { $sprint }
lobby-minutes = { $count } min
lobby-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
lobby-speed =
    .quick = quick computers
    .instant = instant computers
lobby-rotates = Rematch: whoever went first now goes last.
lobby-host = { $name } (host)
lobby-two-seats = Each player moves two pawns.
lobby-expires = If left idle, this lobby closes { $when }.
lobby-closed = This lobby is closed: { $why }. Open another with `/booty new`.
lobby-computer = { $name }: computer, { $level }
lobby-menu =
    .levels = Host: set the computers' level
    .removals = Host: remove a player
    .both = Host: computers and players
lobby-remove = Remove { $name }
    .description = They cannot join this lobby again
next-table-offer = You can open a second table with the same rules, in a thread.
next-table-waits = Another table is waiting for players in { $channel }.
button-next-table =
    .open = Open a second table
    .join = Join that table
thread-started = Your match has started in { $channel }.
board-started = The match is on! { $who }
lobby-level-all = Every computer: { $level }
lobby-level-one = { $name }: { $level }
lobby-others-start = Until { $time }, only the host can start.
rematch-joined = You are in the rematch: { $link }
lobby-no-recycling = no recycling

## All the rules of a lobby

button-how-to-play = How to play
lobby-rules-title = Rules of this match
lobby-rule =
    .short = **Short dungeon:** coins in row 7
    .standard = **Standard dungeon:** coins in row 8
    .long = **Long dungeon:** coins in row 10
    .gentle = **Gentle die:** the floor slides 0 to 2 rows
    .wild = **Wild die:** the floor slides 0 to 3 rows
    .all = **47 strips** make the floor
    .patterned = **36 strips** make the floor, those with frogs and sunstones
    .recycle = **Recycling:** a roll of 2 or 3 returns a strip to the pile
    .no-recycle = **No recycling:** a strip is used only once
    .live = **90 seconds** for each decision
    .relaxed = **A day** for each decision, with a ping
    .computers = **Computers** take the empty seats
