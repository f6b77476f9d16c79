### A past game and its review.

replay-previous = Previous move
replay-next = Next move
replay-pause-spoken = Pause replay
replay-play-spoken = Play replay
replay-pause = Pause
replay-play = Play
replay-move = Move
replay-start = Start
replay-from-here = Play from here
replay-analyse = Analyse
replay-analyse-spoken = Analyse this position
replay-export = Export…
replay-end = End
replay-place =
    { $moves ->
        [one] Move { $made } of { $moves }
       *[other] After { $made } of { $moves } moves
    }
replay-milestone = { $tile } at move { $moves }, after { $time }

## The head of a review.

review-clean = No slip stands out
review-progress = Reviewing: { $judged } of { $moves } moves
review-rest = Review the whole game
review-not-allowed = You are still playing this game, and it allows no help. It can be reviewed when it has ended.
graph-chance-onward = Chance of { $tile }, then of each next tile
graph-no-tile = No larger tile to aim at

## The cards of a story.

review-move = Move { $number }
review-moment-spoken = Key moment { $number }: { $title }. { $place }
review-back = Back to the review

retry-next = Next moment
retry-done = Done

## Move by move.

review-at-end = This is the end of the game. Step back, or choose a move in the graph.
review-not-yet = This move has not been reviewed.
review-played = played
review-costliest = Costliest moves
review-no-errors = None: no move lost enough to be called an error.
