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
        [one] After { $made } of { $moves } move
       *[other] After { $made } of { $moves } moves
    }
replay-milestone = { $tile } at move { $moves }, after { $time }
outlook-exact = { $measure } (exact)
outlook-estimate = { $measure } (estimate)
retry-question = Find a better move
retry-done = Done
retry-next = Next
retry-skip = Skip
retry-back = Back to the review
retry-your-try = your try
retry-right = Yes: { $best } is best.
retry-close = Good: { $tried } is almost as good as { $best }.
retry-wrong = Not { $tried }: { $best } is best.
retry-place = Mistake { $number } of { $total }, at move { $at }.
retry-place-answered = Mistake { $number } of { $total }, at move { $at }. You slid { $played } then.
review-rest = Review the whole game
review-retry = Retry my mistakes
review-accuracy = Accuracy
review-at-end = This is the end of the game. Step back, or choose a move in the graph.
review-not-yet = This move has not been reviewed.
review-played = played
review-costliest = Costliest moves
review-no-errors = None: no move lost enough to be called an error.
review-progress = Reviewing: { $judged } of { $moves } moves
review-move = Move { $number }
