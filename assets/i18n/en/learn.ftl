### The Learn tab: puzzles from the player's own games, lessons, and the standard endgames.

tab-learn = Learn
learn-lessons = Lessons
learn-endgames = Endgames
learn-endgames-text = For players who have made 2048 and want to go far beyond it.
learn-help = Rules and keys
learn-back = Back to Learn
learn-try-again = Try again
learn-progress = { $done } of { $total }
learn-lesson-done = Done

## Puzzles. Each is a position in which the player once made a costly move.

puzzles-due =
    { $puzzles ->
        [one] { $puzzles } puzzle is due
       *[other] { $puzzles } puzzles are due
    }
puzzles-source = From your own games.
# $habit is the name of a rule, such as "Keep the corner".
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

## Lessons.

lesson-finished = That completes the lesson.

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
