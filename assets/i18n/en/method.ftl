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
statement-risked-losing = On a nearly full board, check that you can still move after the new tile.
statement-left-corner = Keep your biggest tile in one corner, where it blocks no merges.
statement-home-row = Put tiles of 16 or more along the corner's edge, the largest nearest the corner.
statement-forced-out = Before you slide, check that a slide towards your corner will be left.
statement-feed-chain = Your chain runs from the corner, large to small. Look two slides ahead, and build at its small end.
statement-line-up = When the chain can't grow yet, set up the biggest merge within three slides.

## What stands in a rule's place when none picked the slide.

heading-free = A free move
heading-regain = First, get a corner
heading-exception = An exception to the rules
statement-free = Build each tile's twin beside it, and the chain merges into the corner.
statement-grow = If another tile blocks your corner, keep doubling it until it can merge with your biggest.
statement-return = Get your biggest tile into a corner at once, before other tiles wall it in.
statement-exception = Follow the rules, unless you can see something better a few slides ahead.

## A hint's title has no full stop.

hint-plain = Slide { $direction }
hint-only-move = Slide { $direction }: it is the only move
hint-alike = Slide { $direction } or { $other }
slides-list = { $first }, { $second }
slides-then = { $first }, then { $second }

## A claim. $subject is one of the first two messages, and $place one of the places.

claim-that = That
claim-sliding = Sliding { $slides }
claim-makes = { $subject } makes { $tile } { $place }.
claim-puts = { $subject } puts the { $tile } { $place }.
claim-keeps = { $subject } keeps the { $tile } { $place }.
claim-unsure = A new tile may get in the way.
claim-twin = It can then merge with its twin.
place-corner = in the corner
place-beside = next to your { $neighbour }
place-marked = on the marked square

## What the other slide does.

fact-ends = After sliding { $played }, the new tile can end the game.
fact-blocks = After sliding { $played }, one new tile could block both { $first } and { $second }, and force you away from your corner.
fact-avoided = Sliding { $better } avoids that.
fact-rarer = Sliding { $better } makes that less likely.
fact-leaves-corner = Sliding { $played } pulls the { $tile } out of its corner.
fact-leaves-place = Sliding { $played } pulls the { $tile } out of its place.
fact-slower = Sliding { $played } can't do that as soon.

## The corner.

corner-lost = Your { $tile } is out of your home corner.
corner-none = Your { $tile } is in no corner.
corner-blocked = Your { $tile } is out of the corner: the { $blocker } sits there.
corner-feed = Grow that to { $blocker }, and the two can merge.
corner-wait = You can't fix that yet, so merge elsewhere to make room.
corner-stuck = You can't fix that yet, so play this waiting move.
corner-move = Make that corner your home.
corner-moved = Your { $tile } is in another corner now.
corner-given-up = This moves the { $tile } out of its corner, so bring it back as soon as you can.
safe-row = Sliding { $direction } is safe here: the { $tile } can't move, since its row is full.
safe-column = Sliding { $direction } is safe here: the { $tile } can't move, since its column is full.

## Free moves and exceptions.

free-each = Each keeps your { $tile } in its corner.
free-one = The rules leave a choice here, and this slide works out best.
next-twin = Next, build another { $tile } on the marked square.
next-grow = Next, grow the { $small } on the marked square to { $tile }.
exception-text = The rules say { $other }, but that works out worse here.
exception-room = Sliding { $direction } leaves more empty squares: { $more } against { $fewer }.
line-by-rules = By the rules: { $direction }
line-instead = If { $direction }

## The plan on the board, for screen readers.

plan-home = Home corner: row { $row }, column { $column }
plan-locked = The home row is full and can't slide
plan-marked = Marked for { $tile }: row { $row }, column { $column }
