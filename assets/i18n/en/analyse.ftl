### The analysis board.

analyse-where = Click where the new tile appeared
analyse-new-tile = New tile
analyse-was-two = It was a 2
analyse-was-four = It was a 4
analyse-back = Back to the replay
analyse-heading = Choose a tile, then click squares
analyse-copy = Copy
analyse-clear = Clear
analyse-following = To follow a game played elsewhere, make its move with the arrows, then click where the new tile appeared.
analyse-show-values = Show values
analyse-brush = Put down: { $tile }
analyse-eraser = Put down: nothing
analyse-empty = Click squares to put down tiles
analyse-over = No moves are left
analyse-random-tile = Random tile
analyse-best-line = Best line
# Mirrors the board from left to right. The next one turns it clockwise.
analyse-flip = Flip
analyse-turn = Turn
analyse-edit = Edit
analyse-stop = Stop
analyse-go-on = Go on
analyse-before-slide = before your last slide
analyse-proven = The solid part is proven. The rest is estimated.
# $square is a column's letter and a row's number, such as "b3".
analyse-tile-on = new { $tile } on { $square }
analyse-copy-line = This line
analyse-copy-all = All variations
analyse-copied = Copied. Paste it here to open it again.
analyse-keep = Keep…
analyse-kept = Kept: { $count }
keep-title = Keep this position with its lines
keep-name = Name
keep-name-length = A name has 1 to { $most } characters.
kept-name = Position { $number }
discard-title = Delete this kept position?
notice-kept = Kept as “{ $name }”.
failed-open-kept = Can't open that position: { $cause }.
cause-analysis-version = it is an analysis in a version that can't be read
cause-analysis-position = the second line of the analysis is not a position: { $cause }
cause-analysis-move = move { $number } of the analysis can't be played: { $text }
cause-analysis-brackets = the brackets of the analysis don't match
cause-analysis-too-long = the analysis has more moves than the limit of { $most }
action-previous-part = Previous stage or variation
action-next-part = Next stage or variation
work-keep-analysis = Saving the analysis…
