### Questions in front of a view, and the choice of files.

restore-title = Restore this backup?
restore = Restore
values-title = Show the values?
values-text = This is the game that you are playing. With help, it stops counting toward your records.
reset-text = They go back to zero. Your history stays.
reset = Reset
delete-title = Delete this game?
delete = Delete
export-title = Export the game
replace-title = Replace this file?
replace = Replace
export-needs-ron = A 2048Verse replay can't hold a game that starts from a set position. Our own format can.
export-verse = 2048Verse replay (.vrs)…
export-ron = twenty48 game (.ron)…
export-copy = Copy to the clipboard
export-copied = The game is on the clipboard.
reset-title = Reset the { $shape } records?
delete-text = { $shape }, { $points } points. Your records stay as they are.
replace-text = { $path } is already there.
restore-text =
    { $games ->
        [one] The backup of { $date } has passed its check. Its games, records and settings will replace yours, and its { $games } past game will join your history.
       *[other] The backup of { $date } has passed its check. Its games, records and settings will replace yours, and its { $games } past games will join your history.
    }
import-title = Import a game
back-up-title = Back up
path-text = This desktop has no file dialog (zenity would give it one). Type the file's path.
path = Path
path-open = Open
path-replace = Replace that file
path-save = Save
