## An author's own sets of strips, die and goal

command-sets = sets
    .description = See this server's own sets of strips, or add one
option-file = file
    .description = A set to add, as a text file (needs Manage Server)
option-set = set
    .description = Play with one of this server's own sets

button-sets = Own sets
button-set =
    .all = All sets
    .paste = Paste a set
    .example = Example file
    .ffa = Free-for-all
    .coop = Co-op
    .file = File
    .edit = Edit
    .copy = Make my own from it
    .delete = Delete
    .revert = Back to the previous version
    .confirm-delete = Yes, delete it
    .keep = Keep it
    .fix = Fix it

sets-title = This server's sets
sets-intro = A set is the game with your own strips, die and goal. It is unranked.
sets-count = { $count ->
    [0] This server has none yet.
    [one] This server has one. Pick it below, or name it in `/booty new set:` or `/booty run set:`.
   *[other] This server has { $count }. Pick one below, or name it in `/booty new set:` or `/booty run set:`.
}
sets-how =
    .manager = To add one, paste it, or attach a text file to `/booty sets file:`. One of the same name is replaced.
    .other = Somebody with the Manage Server permission can add one.
sets-menu = Look at a set
set-built-in = The built-in set
set-facts = { $count } strips · die { $die } · { $goal ->
    [one] 1 coin wins
   *[other] { $goal } coins win
}
set-forecast =
    .ffa = ⚔️ Free-for-all: about **{ $ffaRounds } rounds**, and { $timeouts }% run out of strips
    .coop = 🤝 Co-op: **{ $wins }% won**, { $coopRounds } rounds
    .method = Forecast from games of four normal computers.
    .compared = Forecast from games of four normal computers. The built-in set: { $ffaRounds } rounds, and { $wins }% in co-op.
set-alt = Each strip's front and back: { $strips }
set-progress = Trying the set out in a few hundred games…
set-news =
    .added = ✅ Added. Anybody here can now play it.
    .changed = ✅ Saved. Open matches keep the old version.
    .reverted = ✅ The previous version is back.
set-not-saved = The set was not saved.
set-download-failed = I could not fetch that file from Discord. Attach it again, or paste its text.
set-draft-gone = That text is no longer kept: it has been saved since, or newer ones have taken its place.
set-refusal =
    .not-manager = Only people with the **Manage Server** permission can add, change or delete a set.
    .gone = That set has been deleted.
    .changed = The set has changed meanwhile, so nothing was done.
    .name-taken = Another set of this server has that name.
    .too-many = A server can have { $most } sets. Delete one first, or replace one by using its name.
set-delete =
    .ask = Delete **{ $name }** for good? Its matches and their replays are not affected.
    .done = **{ $name }** is deleted.
set-file =
    .example = The built-in set, to start from. Change it in any text editor, and attach it to `/booty sets file:`.
    .own = **{ $name }** as a file.
set-form =
    .add = Add a set
    .edit = Edit the set
    .name = Name
    .name-hint = Needed unless the text has a “name:” line
    .text = Die, goal and strips
    .text-hint = One strip a line, as front/back. Cells: . floor, o hole, s sunstone, ^ v < > frog
    .too-late = I was too slow to open the form. Tap the button again.

set-unknown = This server has no set called “{ $name }”.
set-conflict = A set brings its own die and strips, so leave out `die` and `strips`.
set-needs-server = Sets belong to a server, so a duel here cannot use one.
house-set = the set “{ $name }”, unranked
set-in-play = The set “{ $name }”: { $count } strips, die { $die }.
set-unranked = Played with the set “{ $name }”, so it is not rated and on no leaderboard.

## The file of a set

set-file-name = My set
set-file-notes =
    A set for Booty Hunter. A line that starts with # is a comment.
    die: its six faces, each 0 to 3, for how many strips a roll pushes.
    goal: the coins that win a free-for-all, 1 to 3.
    Then one strip a line, as front/back, with the holes of the two lined up.
    A face has five cells: . floor, o hole, s sunstone, ^ v < > a frog and its tongue.

set-problem-at = Line { $line }: { $cause }
set-problem =
    .too-large = The set is too large: its file may have at most { $limit } KiB.
    .not-text = This is not a plain text file. Save it as text or CSV, in UTF-8.
    .not-utf8 = This file is not in UTF-8, so some of its characters cannot be read. Save it as UTF-8: in Excel, choose the type “CSV UTF-8”.
    .too-many-lines = The set is too long: it may have at most { $limit } lines and { $count } cells, apart from comments and empty ones.
    .open-quote = A cell starts with a quotation mark here, and none closes it.
    .error-cell = “{ $text }” is a spreadsheet's error. Mend that cell, and save or copy the sheet again.
    .no-front = This strip has a back but no front.
    .needs-header = I cannot tell what the column with “{ $text }” is for. Put the titles `Front` and `Back` above the strips' columns, and I will skip the others.
    .empty = There are no strips in it. Write one a line, such as `.oso^/.o.o^`.
    .bad-cell = “{ $text }” is not a strip, because “{ $character }” is not a cell. The cells are `.` floor, `o` hole, `s` sunstone and `^ v < >` frog. A note needs `#` before it.
    .zero-for-hole = This has the digit 0. A hole is the letter `o`.
    .face-length = A face has five cells, but one of “{ $text }” has { $count }.
    .too-many-faces = “{ $text }” has more than a front and a back. Write one strip a line.
    .holes-differ = The holes of “{ $text }” do not line up: cell { $count } is a hole on one face only.
    .unknown-setting = “{ $text }” is not a part of a set, which has a `name`, a `die`, a `goal` and strips.
    .given-twice = The `{ $text }` is given a second time.
    .bad-die = A die has six faces, each 0 to 3, such as `0 1 1 1 2 2`. “{ $text }” is not one.
    .die-never-pushes = This die never pushes, so a game could go on for ever. Give it a face above 0.
    .bad-goal = The goal is 1, 2 or 3 coins, not “{ $text }”.
    .bad-name = The set needs a name of 1 to { $limit } characters.
    .name-garbled = The name is garbled: it has “�” in place of a letter. Type it again.
    .too-many-strips = Too many strips: it has { $count }, and a set may have { $limit }.
    .too-few-strips = Too few strips for the { $text ->
        [short] short
        [long] long
       *[standard] standard
    } dungeon: it has { $count }, and needs { $limit } to fill the floor and leave one to push.
    .bad-json = This starts like JSON, but is not valid JSON here.
    .json-shape = In JSON, `patterned`, `plain` and `strips` are lists of strips in quotes.

## The print-and-play sheets

print =
    .printing-title = Printing
    .printing = Print at 100% (actual size) on both sides, flipping on the long edge. Card of 200 g/m² or more slides best.
    .checking = The ruler below must measure 100 mm. Against the light, the cross on the back of this page should cover the one below.
    .making-title = Making
    .strips = Cut out the { $count } strips and the start tile by their marks. Holes may be punched out, or left as pictures.
    .grid = Print the grid on film, or cut out its circles, and tape its two halves together. It lies above the strips, on two rails, so that pawns and coins stay put while the floor slides.
    .pieces = Cut out the coins and sun cards. Fold each pawn at its middle and stand it on its feet. Fold and glue the die.
    .setup-title = Setting up
    .setup = Lay the start tile and, beyond it, seven shuffled strips. Put five coins on each of the last two rows. The other strips are the pile.
    .goal = The die shows { $die }. In a free-for-all, { $goal ->
        [one] the first coin home wins.
       *[other] the first to bring { $goal } coins home wins.
    }
    .fronts = Strips { $first }–{ $last }, fronts
    .backs = Strips { $first }–{ $last }, backs
    .start = Start tile and coins
    .start-label = START
    .cards = Sun cards
    .pawns = Pawns and die
    .grid-page = Grid, rows { $first }–{ $last }
    .blank = This side stays empty.
