### Hints, lines of play and the story of a game. $direction, $other, $played, $better and $tempting are directions, as
### they stand after a verb of moving. $tile, $small, $behind, $larger and $spawn are the numbers on tiles.

## What a line achieves. $slides lists two to seven directions, or is one.

promise =
    { $moves ->
        [1] Sliding { $better } makes { $tile } at once.
       *[other] Sliding { $better } makes { $tile } in about { $moves } moves.
    }
promise-usually = Sliding { $better } usually makes { $tile } in about { $moves } moves.

## How two lines differ, after the sentence that says what the two slides do.

why-unlinked = Sliding { $played } leaves the { $tile } away from the { $larger }. Sliding { $better } has them side by side, so that one merge can lead to the next.
outcome-ends-often = After sliding { $played }, the game often ends within a few moves.
outcome-ends-usually = After sliding { $played }, the game usually ends within a few moves.
outcome-corner-often = After sliding { $played }, the { $tile } often ends up out of the corner.
outcome-corner-usually = After sliding { $played }, the { $tile } usually ends up out of the corner.
outcome-rarer = Sliding { $better } makes that less likely.
outcome-corner-back = Sliding { $better } gets the { $tile } back to a corner within a few moves more often than sliding { $played }.
outcome-missed = Sliding { $played } mostly misses it.
outcome-frees = Sliding { $better } usually frees the { $small } from behind the { $behind }.
outcome-room = Sliding { $better } wins room: about { $more } more empty squares a few moves later.
# A title.
moment-near =
    { $moves ->
        [one] You were one move from { $tile }
       *[other] You were { $moves } moves from { $tile }
    }
moment-near-another =
    { $moves ->
        [one] You were one move from another { $tile }
       *[other] You were { $moves } moves from another { $tile }
    }

## The story of a game. $from and $to are percentages.

turning-title = It turned at move { $number }
turning-move = Sliding { $played } took the chance of { $tile } from { $from } to { $to }.
turning-luck = It was the new tile: where that { $spawn } landed, it took the chance of { $tile } from { $from } to { $to }.
turning-slim = The chance of { $tile } was slim by then, and no single move lost it.

good-move-title = Well played
good-move = Sliding { $tempting } would have scored more at once, but you slid { $played }. That kept the chance of { $tile } at { $from } instead of { $to }.
# $worth and $luck are signed numbers, such as +12 and −38.
reckoning = In points of the chance of { $tile }, your moves were worth { $worth } and the new tiles { $luck }.
reckoning-lost = Nearly every lost game ends on bad tiles.

## The evidence for a takeaway. $habit is the name of a kind of slip, and $share a percentage.

evidence-share = Your biggest tile was out of the corners for { $share } of the game.
evidence-times =
    { $times ->
        [one] { $habit } cost you most, though it happened only once.
        [2] { $habit } cost you most: it happened twice.
       *[other] { $habit } cost you most: it happened { $times } times.
    }
evidence-example = The costliest example is move { $number }.

## How the pieces are joined.

heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
