### Why something couldn't be read or written. Each is a clause that follows a colon, and gets its full stop there.
### "It" is the file or the pasted text.

## The system

cause-not-found = there is no such file or folder
cause-not-allowed = you don't have permission
cause-disk-full = the disk is full
cause-read-only = the disk is read-only
cause-is-folder = it is a folder
cause-file-in-the-way = a file stands where a folder should be
cause-no-memory = there is not enough memory
cause-system = the system says “{ $detail }”

## Our own files

cause-damaged = it is damaged or cut short
cause-other-version = it has format version { $version }, which this twenty48 doesn't read
cause-newer = it was written by a newer twenty48 (format version { $version })
cause-too-large = it is larger than the limit of { $mib } MiB
cause-too-deep = it is nested deeper than the limit of { $levels } levels
cause-foreign = it is not a { $expected } file
cause-other-format = it is a { $found } file, not a { $expected } file
cause-line-damaged = line { $line } is damaged
cause-missing-field = the field { $field } is missing
cause-cut-short = it is cut short
cause-inconsistent = its moves don't lead to the score and position that it states
cause-misplaced = it has a game in the place of another board's or mode's
cause-own-file = it is one of the data folder's own files
cause-in-use = another window is using the saved games
cause-cancelled = the work was cancelled
cause-crashed = twenty48 has a fault
cause-extension = its name must end in .ron or .vrs, to say which format to write
cause-starts-from-position = a 2048Verse replay can't hold a game that starts from a set position; use a .ron file

## Moves

cause-start-unreadable = its start is unreadable
cause-move-unreadable = move { $number } is unreadable: { $text }
cause-move-blocked = move { $number } is illegal: nothing can slide { $direction }
cause-move-odd-tile = move { $number } has a new tile that is neither a 2 nor a 4
cause-move-off-board = move { $number } has its new tile off the board
cause-move-on-tile = move { $number } has its new tile on a square that is taken

## Positions

cause-empty = it is empty
cause-neither = it is neither a game nor a position: { $cause }
cause-is-position = it is a position, not a game
cause-is-game = it is a game
cause-too-long = it is far too long for a board
cause-no-board = it is no board, game or log that twenty48 knows; it reads rows of tiles, screenshots, replays, and logs with a board for each move
cause-not-exponent = { $text } is not an exponent from 0-9 or a-z
cause-not-tile = { $text } is not a tile: tiles are 2, 4, 8 and so on, and 0 is an empty square
cause-two-empties = it has both { $mark } and 0, so 0 may be the smallest tile; write every empty square the same way
cause-unmarked = its drawing doesn't show which squares are empty; write 0 for each of them
cause-one-row = it is one row; give every row, with slashes between them, as in "2 4 8/0 2 0/0 0 0"
cause-ragged =
    { $found ->
        [one] row { $row } has { $found } square, but row 1 has { $expected }
       *[other] row { $row } has { $found } squares, but row 1 has { $expected }
    }
cause-square-count =
    { $squares ->
        [one] it has { $squares } square, but the boards are { $boards }
       *[other] it has { $squares } squares, but the boards are { $boards }
    }
cause-other-shape = its board is { $rows }×{ $columns }, but the boards are { $boards }
cause-several-positions =
    { $count ->
       *[other] it holds { $count } positions; give one at a time
    }
cause-ambiguous = it could be two boards, { $first } or { $second }; give the one that you mean
cause-damaged-save = it is a damaged save of another 2048 game
cause-tiles-too-large = its tiles are too large

## Other programs' formats

cause-andstatus = it is a game from andstatus's 2048, which can't be read; give its board as a position instead
cause-tablebase-analysis = it is a .rpl analysis from 2048EndgameTablebase, which can't be read; open the replay that it was made from
cause-tablebase-damaged = it is a 2048EndgameTablebase replay that is damaged or cut short
cause-tablebase-version = it is a 2048EndgameTablebase replay of a version that can't be read
cause-tablebase-mismatch = it is a 2048EndgameTablebase replay in which move { $number } doesn't follow from the one before
cause-link = it is a link, and nothing is fetched; only a 2048verse.com/p/ link holds its position, so download the replay
cause-json = it is JSON, but no board was found in it
cause-bad-json = it is damaged JSON: { $detail }
cause-binary = it is not text; games are .ron, .vrs, .hpr and 2048next replays
cause-no-header = its header is damaged: a replay starts with one such as "4x4-1_" or "replay_"
cause-fibonacci = it is a game of Fibonacci tiles, and only ordinary 2048 can be replayed
cause-several-replays =
    { $count ->
       *[other] it holds { $count } games; give one at a time
    }
cause-next-version = it is a 2048next replay of a version other than 1, which can't be read; export the game again
cause-next-damaged = it is a 2048next replay that is damaged or cut short; copy it again, whole
cause-next-variant = it is a 2048next game of the variant { $name }, and only ordinary 2048 can be replayed
cause-next-diagonal = it is a 2048next game with diagonal moves, and only ordinary 2048 can be replayed
cause-next-edited = it is a 2048next game whose board was changed after move { $number }, which can't be replayed
cause-picture-too-large = it is a picture of { $width } by { $height } pixels, and the limit is { $millions } million; cut out the board
cause-picture-damaged = it is a damaged picture: { $detail }
cause-picture-no-board = it is a picture, but no 2048 board was found in it
