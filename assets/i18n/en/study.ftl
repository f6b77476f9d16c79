### One position on a large board, with the coach's lines: a few example moves from each of two slides.

# $direction and $played are directions, as they stand after a verb of moving.
line-show = Show me
more = More…
less = Less
line-back = Back to my game
line-example = An example: your new tiles will differ.
line-played = You: { $direction }
line-better = Better: { $direction }
# A slide that looks good and isn't.
line-tempting = Tempting: { $direction }
line-play = Play these moves
line-rewind = Back to before these moves

## For screen readers.

line-start = The board before these moves.
line-step = Step { $number }: { $direction }
line-ringed = Ringed: row { $row }, column { $column }

## A game's story.

scene-previous = Previous moment
review-try = Try it yourself

## The judge that is a model of a player of the same strength.

judge-peer = Like you
for-peer = for a player like you
chance-for-peer = Chance of { $tile } for a player like you
meaning-peer = A player like you is a model player who makes { $tile } in about half of its games.
line-after = After sliding { $direction }
