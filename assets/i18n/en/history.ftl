### The History tab.

history-empty = Every game that you finish or leave appears here. You can also drop a replay file on the window.
history-no-match = No game matches these filters.
history-all = All
history-kind = Kind
history-import = Import…
history-paste-tip = Import a replay from the clipboard
history-date = Date
history-score = Score
history-tile = Tile
history-moves = Moves
history-time = Time
history-accuracy = Accuracy
history-sort = Sort by: { $column }
history-game = { $shape }, { $points } points, { $kind }, { $date }
history-open = Open { $game }
history-delete = Delete { $game }
history-unreadable =
    { $games ->
        [one] { $file } can't be read: { $cause }.
       *[other] { $games } games can't be read, such as { $file }: { $cause }.
    }
graph-ends = The graph ends at { $tile }, because no chances are known for larger tiles.
replay-milestone-untimed = { $tile } at move { $moves }
# An imported game that the player has called their own.
kind-claimed = Imported, mine
history-folder = Folder…
history-folder-tip = Import every game in a folder
claim-text = Your own games give puzzles, a focus and plots.
claim-one = This game is mine
claim-many = These games are mine
work-claim = Marking games
failed-claim = Can't mark that game: { $cause }.
notice-not-imported = Files that gave no game: { $files }.
notice-no-games = There is no game in that folder.
claim-progress = Reviewed: { $done } of { $all }
history-file = File…
history-order = Order
history-near = One merge from { $tile }
