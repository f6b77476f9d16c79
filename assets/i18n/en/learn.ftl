### The Learn tab: puzzles from the player's own games, lessons, and the standard endgames.

tab-learn = Learn
learn-lessons = Lessons
learn-endgames = Endgames
learn-endgames-text = For players who have made 2048 and want to go far beyond it.
learn-help = Rules and keys
learn-back = Back to Learn
learn-try-again = Try again
# Beside the advice at the head of a review.
learn-practise = Practise this
learn-progress = { $done } of { $total }
learn-lesson-done = Done

## Puzzles. Each is a position in which the player once made a costly move.

puzzles-due =
    { $puzzles ->
        [one] { $puzzles } puzzle is due
       *[other] { $puzzles } puzzles are due
    }
puzzles-source = From your own games.
# $habit is the name of a kind of slip, such as "Leaving the corner".
puzzles-commonest = From your own games. Most common: “{ $habit }”.
puzzles-start = Start
puzzles-none-text = Finish a game, and its key moments come back here as puzzles.
puzzles-none-due = No puzzles are due
puzzles-next-due = The next one comes back on { $date }.
puzzles-learnt =
    { $puzzles ->
        [one] You have learnt { $puzzles } puzzle.
       *[other] You have learnt { $puzzles } puzzles.
    }
puzzle-title = Puzzle
puzzle-text = This is from one of your games, perhaps mirrored or turned. Find a better move than you made then.
puzzle-round-done = Right at the first try: { $right } of { $total }.

## A position of a lesson or a puzzle. $direction is as it stands after a verb of moving.

quiz-question = Which way would you slide?
quiz-thinking = Checking your move…
quiz-right = Yes, slide { $direction }.
quiz-wrong = There is a better move than sliding { $direction }.
quiz-all-alike = Here every move is about as good.
# The caption of the board that a wrong move would have left.
quiz-worse = Worse: { $direction }
quiz-next = Next
quiz-finish = Finish

## Lessons: a title, and a few sentences. Their positions face the player's own corner, which may be any.
## $first and $second are the directions toward it, $third leads away along its row and $fourth along its column.

lesson-finished = That completes the lesson.
lesson-corner = Keep the corner
lesson-corner-text = In a corner, your biggest tile is out of the way. Before you slide, check that it will stay there.
lesson-directions = Use two directions
lesson-directions-text = Sliding { $first } and { $second } both push toward your corner, so large tiles gather there and new ones arrive far from it. Try those two first, and slide { $third } only for a reason.
lesson-edge = Keep the edge row full
lesson-edge-text = When the row of your biggest tile is full and has no equal neighbours, it can't move, so you can slide left and right freely. When a gap opens in it, fill the gap first.
lesson-chain = Build a chain
lesson-chain-text = Line up your tiles from large to small, starting in the corner and turning back at the end of the row like a snake. One merge at the tail then runs all the way up.
lesson-copies = Keep equal tiles together
lesson-copies-text = Two equal tiles far apart take up two squares and can't merge. Choose the slide that puts them side by side.
lesson-merges = Don't take every merge
lesson-merges-text = A merge is worth little if it leaves a large tile in the wrong place. Look at where the tiles end up. The merge can often wait.
lesson-room = Protect the empty squares
lesson-room-text = Empty squares are your room to move, and every new tile takes one. When few are left, count how many each slide would leave.
lesson-safe-slide = When sliding away is safe
lesson-safe-slide-text = Your biggest tile can't move while its line is full and has no equal neighbours. With its row full, sliding { $third } is safe. With its column full, even sliding { $fourth } is.
lesson-recovery = Win the corner back
lesson-recovery-text = If your biggest tile is knocked out, slide it straight back before a new tile takes its place. If one already has, build again from another corner.
lesson-larger-board = Start on 5×5
lesson-larger-board-text = 5×5 has the same goal and far more room, so it is the best place for a first win. The same habits work there.
lesson-play-larger-board = Play 5×5

## The standard endgames. Large tiles stand in a formation, and $tile is the one to make beside them.

# A formation has the same short name in every language, such as L3 or 442.
drill-formation = { $formation }: make { $tile }
drill-in-play = In play
drill-tally = Successful tries: { $successes } of { $tries } ({ $rate }).
drill-made = You made the { $tile }!
drill-lost = No moves are left.
# $number counts the moves. $played and $better are directions.
drill-best = Move { $number }: sliding { $played } was best.
drill-good = Move { $number }: sliding { $played } was good.
drill-hopeless = Move { $number }: no slide had much of a chance.
drill-inaccuracy = Move { $number }: sliding { $played } was an inaccuracy. Sliding { $better } was better.
drill-mistake = Move { $number }: sliding { $played } was a mistake. Sliding { $better } was better.
drill-blunder = Move { $number }: sliding { $played } was a blunder. Sliding { $better } was better.
drill-last-error = Your latest slip, at move { $number }:
