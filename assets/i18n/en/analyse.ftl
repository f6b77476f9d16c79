### The analysis board.

analyse-where = Click where the new tile appeared
analyse-new-tile = New tile
analyse-was-two = It was a 2
analyse-was-four = It was a 4
analyse-back = Back to the replay
analyse-heading = Choose a tile, then click squares
analyse-copy = Copy
analyse-clear = Clear
analyse-practise = Practise from here
analyse-following = To follow a game played elsewhere, make its move with the arrows, then click where the new tile appeared.
analyse-show-values = Show values
analyse-brush = Put down: { $tile }
analyse-eraser = Put down: nothing
analyse-empty = Click squares to put down tiles
analyse-over = No moves are left
