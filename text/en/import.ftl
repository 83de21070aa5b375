### Opening a file or a pasted text on the analysis board.

games = Games in this file
search = Find a game
search-example = A name, a date, an event or a number
no-match = No game matches.
more-games = Show more
one-of = Game { $number } of { $total }.
all-games = All games
numbered = { $number }. { $title-message }
unreadable-game = This game cannot be read
refused = That could not be opened:
assumed = Assumed:
its-columns = Its columns
its-rows = Its rows
its-swap = Its swap
its-encoding = Its encoding
as-declared = As the file says, or UTF-8
encoding =
    { $kind ->
       *[western] Western European
        [central] Central European
        [cyrillic] Cyrillic
        [greek] Greek
        [turkish] Turkish
        [japanese] Japanese
        [traditional] Traditional Chinese
        [simplified] Simplified Chinese
        [korean] Korean
        [unicode] Unicode
    } ({ $label-text })

## Why a text gives no game. Each is a clause that follows a colon.

at-line = line { $number }: { $cause }
damaged-link = the link is damaged. { $faults-message }
no-game = there is no game here: expected SGF, a link to a board, or moves like "a2 f6"
not-text = this is not a text file, or it is in an encoding that has to be named
too-large = the record is larger than { $count } MB
too-many-nodes = the record has more than { $count } nodes
too-deep = variations are nested more than { $count } deep
too-many-games = the file has too many games: split it to read this one and the rest
other-game = this is not Hex, but { $text }
on-playhex = this is only the address of a game on PlayHex: open it there, download its SGF or copy its HexWorld link, and use that
on-little-golem = this is only the address of a game on Little Golem: open it there, download its SGF file, and use that
bad-size = "{ $text }" is not a size: a board has 1 to 19 columns and 1 to 19 rows
not-a-move = move { $number }: "{ $text }" is not a move
illegal = move { $number } ({ $move-message }): { $cause }
misnumbered = move { $number }: it has the number "{ $text }", so one may be missing
bad-property = { $text } does not fit the board: it needs a side, or cells that are each set up once
unexpected = "{ $text }" is out of place: a bracket or a separator may be missing, or one too many
bare-bracket = a name or a comment has a ] that hides where it ends: write that as \]
unfinished = the text ends before the game's closing bracket

## How a text was taken. Each is a sentence that follows a colon.

no-size = the record gives no size, so the board is { $columns }x{ $rows }.
swap-mirrors = the swap is taken to mirror the first stone.
swap-leaves = the swap is taken to leave the first stone.
undecoded = line { $number } has bytes that do not decode: it may be in another encoding.
cut = line { $line-number }: play goes on after the game is over, so it is cut before move { $move-number }.
transposed = the swap mirrors the board too, so the game starts after it, on a { $columns }x{ $rows } board.
bracket = line { $number }: a ] or \ that is not escaped is taken as part of the text.
quoted = the record is quoted, so the mark before each line is left out.
by-side = the stones are taken as listed by side, so their order is a guess.
joined = line { $number } is taken to go on with the same game.
apart = the moves from line { $number } are taken as another game.
missing = a move may be missing on line { $number }.
heading = line { $number } is taken as a heading, not as moves.
played = line { $number }: "{ $text }" is played, though it may be a title or a remark.
skipped = line { $number }: "{ $text }" is left out.
more = and { $count } more like these.
