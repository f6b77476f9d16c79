### Lines that float over a view. $cause is a clause, such as "it is empty".

notice-exported = Exported to { $path }.
notice-backed-up = Backed up to { $path }.
notice-backed-up-without-games =
    { $games ->
        [one] Backed up to { $path }, without { $games } past game that can't be read.
       *[other] Backed up to { $path }, without { $games } past games that can't be read.
    }
notice-backed-up-without-files =
    { $games ->
        [0] Backed up to { $path }, without what can't be read: { $files }.
       *[other] Backed up to { $path }, without what can't be read: { $files }, and { $games } of the past games.
    }
notice-restored = Restored. What was here before is in { $file }, in the data folder.
notice-replaced = { $file } was changed outside this window. Your best records are kept, and a game that lost its place is in the history.
notice-readable = { $file } can be read again. Your best records are kept, and a game that lost its place is in the history.
notice-untouchable = { $file } can't be opened: { $cause }. It is left as it is, and what belongs in it is not being saved.
notice-recovered = { $file } is damaged, so its last good copy was opened. The damaged file is kept as { $aside }.
notice-damaged = { $file } is damaged and has no good copy. The damaged file is kept as { $aside }.
notice-journal-damaged = { $file } is damaged, so some of your latest moves are missing. The damaged file is kept as { $aside }.
notice-journal-orphaned = { $file } belongs to a save that isn't here, so its moves are missing. It is kept as { $aside }.
notice-saving-fails = Can't save { $path }: { $cause }. Play on; saving resumes when it can.
notice-worker-failed = Some work in the background stopped because of a fault in twenty48. Your game is safe, and you can play on.

failed-list-history = Can't list the history: { $cause }.
failed-open-game = Can't open that game: { $cause }.
failed-delete-game = Can't delete that game: { $cause }.
failed-import-file = Can't import { $file }: { $cause }.
failed-export = Can't export to { $file }: { $cause }.
failed-back-up = Can't back up to { $file }: { $cause }.
failed-read-backup = Can't restore from { $file }: { $cause }.
failed-restore-history = Can't restore the history: { $cause }.
failed-solve = { $shape } could not be solved: { $cause }. Its advice is an estimate, and solving is tried again each time.
notice-no-sound-device = No sound device was found, so the game is silent.
dismiss = Dismiss
failed-paste = Can't read what was pasted: { $cause }.
