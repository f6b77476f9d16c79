### The method's rules, and all that hints and the live coach say. $direction, $other, $played, $better, $first and
### $second are directions, as they stand after a verb of moving. $tile and $neighbour are the numbers on tiles.

## Each rule's name, and its statement in one line.

rule-heading = Rule { $number } · { $name }
rule-risked-losing = Stay alive
rule-left-corner = Keep the corner
rule-home-row = Build the home row
rule-forced-out = Keep a safe slide
rule-feed-chain = Feed the chain
rule-line-up = Line up a merge
statement-risked-losing = On a nearly full board, pick a slide that leaves two equal tiles side by side, or two gaps.
statement-left-corner = Keep your biggest tile in one corner. Slide away from it only if that row or column is full and nothing in it merges.
statement-home-row = Keep your big tiles along one edge, your home row, in order of size from the corner.
statement-forced-out = Avoid packing your tiles tight with nothing to merge: then the only slides left lead away from your corner.
statement-feed-chain = Grow a small tile beside a bigger one until they match. Then one merge leads to the next, towards your corner.
statement-line-up = When nothing big can merge at once, look for a slide that lines up a big pair.

## What stands in a rule's place when none picked the slide.

heading-free = A free move
heading-regain = Win the corner back
heading-wait = The corner has to wait
heading-exception = An exception to the rules
statement-towards = The two slides towards your corner can never pull your biggest tile out. Use them most.
statement-locked = Keep your biggest tile's edge full, and you can slide along it without losing the corner.
statement-return = When your biggest tile is out of its corner, look a few slides ahead for a way to bring it back.
statement-move = Any corner will do. If yours is lost, take the one that your biggest tile can reach.
statement-wait = Until you can get your corner back, keep your biggest tile still and merge elsewhere: chasing it scatters your tiles.
statement-grow = If a smaller tile takes your corner, keep doubling it there until it can merge with your biggest.
statement-anew = If your biggest tile is stranded, play around it: build a tile as big from your corner, and merge them.
statement-edge = Without a corner, keep your biggest tile on an edge. In the middle it keeps other tiles apart.
statement-room = When your corner is out of reach, merge what you can: empty squares buy you time to win it back.
statement-exception = Look two slides ahead: a merge that you can see coming can beat the tidiest slide.

## A hint's title has no full stop.

hint-plain = Slide { $direction }
hint-twice = Slide { $direction } twice
hint-only-move = Slide { $direction }: it is the only move
hint-alike = Slide { $direction } or { $other }
slides-list = { $first }, { $second }
slides-or = { $first } or { $second }
slides-then = { $first }, then { $second }

## A claim has a sentence for each slide. $subject is one of the first two messages, and $place one of the places.

claim-sliding = Sliding { $direction }
claim-then = Then { $direction }
step-merges = { $subject } merges two { $half }s into { $tile }.
step-lines-up = { $subject } lines up two { $tile }s.
step-moves = { $subject } moves the { $tile } over.
step-frees = { $subject } moves the { $tile } out of the way.
step-clears = { $subject } prepares the next slide.
claim-merges = { $subject } merges two { $half }s into { $tile } { $place }.
claim-puts = { $subject } puts the { $tile } { $place }.
claim-keeps = { $subject } keeps the { $tile } { $place }.
claim-unsure = A new tile could change that.
claim-twin = It can then merge with that { $tile }.
claim-grow = Once that { $tile } has grown to { $neighbour }, the two can merge.
place-corner = in the corner
place-beside = next to your { $neighbour }
place-marked = on the marked square
place-room = to make room

## What the other slide does.

fact-ends = After sliding { $played }, a new { $tile } in the last gap would end the game.
fact-blocks = After sliding { $played }, one unlucky new tile leaves you no slide but { $slides }.
fact-forces = That pulls the { $tile } out of its corner.
fact-unsettles = That shifts tiles in your home row.
fact-avoided = Sliding { $better } leaves more than one gap.
fact-pair = Sliding { $better } leaves two { $tile }s that touch, so you can move again.
fact-locks = After sliding { $better }, the edge with your biggest tile is full, so { $next } can no longer move that tile.
fact-always = After sliding { $better }, you can slide { $next } next, wherever the new tile lands.
fact-stays-free = After sliding { $better }, you still have a safe slide wherever the new tile lands.
fact-freer = After sliding { $better }, you are less likely to run out of safe slides.
fact-either = After sliding { $better }, the gap touches a 2 and a 4, so either new tile can merge.
fact-rarer = Sliding { $better } makes that less likely.
fact-leaves-corner = Sliding { $played } pulls the { $tile } out of its corner.
fact-gap-row = It can move because its row has a gap.
fact-gap-column = It can move because its column has a gap.
fact-pair-row = It can move because the two { $tile }s in its row merge.
fact-pair-column = It can move because the two { $tile }s in its column merge.
fact-pair-astray = That does bring your two { $tile }s together, but outside the corner, where they split the board.
fact-leaves-edge = Avoid sliding { $played }, which pulls the { $tile } off its edge.
fact-leaves-place = Sliding { $played } pulls the { $tile } out of its place.
fact-slower = Sliding { $played } can't make { $tile } as soon.
fact-elsewhere = Sliding { $played } can't get { $tile } onto that square as soon.

## The corner. $corner is one of the first four messages.

corner-top-left = top left
corner-top-right = top right
corner-bottom-left = bottom left
corner-bottom-right = bottom right
corner-lost = Your { $tile } belongs in the { $corner } corner.
corner-blocked = Your { $tile } belongs in the { $corner } corner, but the { $blocker } there blocks it.
corner-far = Your { $tile } is too far from your { $corner } corner, so build a new big tile there.
corner-wait = Your { $tile } is out of its corner, and no slide gets it back yet.
corner-spared = Your { $tile } stays where it is.
corner-none = Your { $tile } is in no corner.
corner-move = Build from the { $corner } from now on.
corner-moved = Your { $tile } is in the { $corner } corner now, so build from there.
corner-forced = Every slide moves the { $tile } out of its corner here, so bring it back as soon as you can.
corner-given-up = This moves the { $tile } out of its corner, so bring it back as soon as you can.
safe-row = Sliding { $direction } is safe: the { $tile } can't move, as its row is full and nothing in it merges.
safe-column = Sliding { $direction } is safe: the { $tile } can't move, as its column is full and nothing in it merges.

## Free moves and exceptions.

free-each = Each keeps your { $tile } in its corner.
free-one = That keeps your { $tile } in its corner.
free-avoid = Avoid sliding { $played }, which pulls the { $tile } out of its corner.
next-twin = Next, make another { $tile } beside the one that you have.
exception-worse = The usual rules would slide { $other }, but that loses more games from here. “Show me” plays both.
fact-room = Sliding { $direction } merges more tiles, and leaves { $more } empty squares where { $other } leaves { $fewer }.
line-by-rules = By the rules: { $direction }
line-instead = If { $direction }

## The plan on the board, for screen readers.

plan-home = Home corner: row { $row }, column { $column }
plan-locked = The home row is full and can't slide
plan-marked = Marked for { $tile }: row { $row }, column { $column }
