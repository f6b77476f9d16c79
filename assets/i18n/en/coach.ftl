### What the coach says around a game. It speaks to a beginner, in plain words.

## The end of a game.

coach-reviewing = Looking over your game…

## The live coach, which watches the game in play.

coach-setting = Live coach
coach-setting-text = After a costly move it says why, and offers to take it back. Coached games don't count toward your records.
coach-question = Have the coach in this game? It then stops counting toward your records.
coach-question-undo = You have seen the review. After an undo, this game stops counting toward your records.
coach-take-back =
    { $moves ->
        [one] Take back { $moves } move
       *[other] Take back { $moves } moves
    }

## How sentences are joined.

heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
