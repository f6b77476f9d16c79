### The path to the next tile, the focus, the challenges, the end of a game and the Daily's medals.

## The Learn tab's first page. A player's "usual tile" is the largest that they make in half of their games.

path-goal = Make { $tile } your usual tile
# Of the tile above. $games is from 3 to 10 unless $made is 0.
path-made =
    { $made ->
        [0] Not made lately
       *[other] { $made } of your last { $games } games
    }
path-start = Your 4×4 games count here
path-today = Today
path-yesterday = Yesterday
# These two are buttons.
path-play = Play
path-result = Result
# Under a lesson's title.
path-lesson = A short lesson, in five positions.
# For screen readers, on the tab.
puzzles-waiting = Puzzles are due

## The focus: one rule that the player works on for a few games. $focus is its name.

focus-none = Find your focus
focus-none-text = Finish a 4×4 game, and you get one rule to work on.
focus-reminder = Focus: { $focus }
focus-next = Your next focus:
focus-kept = Focus kept.
focus-closer = Closer to your focus.
focus-missed = Focus not kept yet.

## Challenges: short tasks that earn up to three stars. Their titles have little room.

challenges = Challenges
challenge-number = Challenge { $number }
challenge-same-tiles = the same tiles come each time
challenge-make = Make { $tile }
challenge-make-text = Merge your way to the { $tile }.
challenge-corner = Win the corner back
challenge-corner-text = Bring the { $tile } into the ringed corner.
challenge-dig-out = Dig out the { $tile }
challenge-dig-out-text = Merge the ringed { $tile }.
challenge-room = Find room
# $squares is 5 or more.
challenge-room-text = Get { $squares } empty squares.
challenge-stars = Stars: { $stars } of 3
# After some stars. Here and below, $moves is 3 or more.
challenge-within = in { $moves } moves
challenge-solved = Solved! It can be done in { $moves } moves.
challenge-perfect = Solved! There is no shorter way.
challenge-out-of-moves = Out of moves
challenge-no-way = No short way from here. Try again.

## The end of a game.

# These two are buttons, under the sentence on where the game turned.
ending-see-how = See how
ending-retry = Retry from there

## The Daily.

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-at = { $medal } at { $tile }
daily-squares = Your last board goes with it, as coloured squares.
