### Words that several views use.

tab-play = Play
tab-records = Records
tab-history = History
tab-analyse = Analyse
tab-help = Help
tab-settings = Settings

## A direction as it stands in a sentence, after a verb of moving.

direction-up = up
direction-right = right
direction-down = down
direction-left = left
slide = Slide { $direction }

## How a game counts toward the records.

kind-ordinary = Ordinary
kind-assisted = Assisted
kind-practice = Practice
kind-imported = Imported

## Whom each board suits.

suits-2x4 = A one-minute game
suits-3x3 = For experts
suits-3x4 = If 4×4 feels roomy
suits-4x4 = The original size
suits-5x5 = For a first win
suits-6x6 = For long games

count-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
count-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
count-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
percent = { $number }%
percent-below = <{ $number }%
percent-above = >{ $number }%
# How a screen reader hears a figure or a choice.
labelled = { $label }: { $value }
cancel = Cancel
undo = Undo
paste = Paste
board = Board
position = Position
not-a-position = That is not a position: { $cause }.
reading-history = Reading the history…
use-help = Use help
my-game = My game
review-game = Review game
mode-classic = Classic
mode-relaxed = Relaxed
mode-daily = Daily
mode-sprint = Sprint
mode = Mode
menu = { $name }, now { $value }
