### The story of a game, in at most three cards. $played, $better, $tempting and $direction are directions, as they
### stand after a verb of moving. $rule is the name of a rule, such as "Keep the corner".

## A card's title. Each is a heading, so it has no full stop.

story-corner-lost = Here the { $tile } lost its corner for good
story-corner-doomed = One move later, the { $tile } lost its corner for good
story-made-away = Here your biggest tile was made away from the corner
story-left-corner = Here the { $tile } left its corner
story-missed-corner = Here you could have taken the corner
story-risked-corner = Here one new tile could force a bad slide
story-risked-game = Here one new tile could end the game
story-left-place = Here the { $tile } left its place
story-missed-build = Here you missed a chance to build
story-no-corner = Your big tiles never had a corner
story-slip = A costly slide
good-move-title = Well played

## A card asks first.

story-played = You slid { $played }.
story-tempted = Sliding { $tempting } scores more at once, but you chose better.
story-ask-keep = Which slide keeps the { $tile } where it is?
story-ask-place = Which slide gets { $tile } onto the marked square?
story-ask-plan = Two slides can get { $tile } onto the marked square. Which comes first?
story-ask-safer = Which slide is safer?
story-ask-chance = Which slide has a better chance?
story-show-answer = Show the answer

## Then it answers.

story-as-good = Yes, sliding { $direction } is as good.
story-not = Not { $direction }.
story-chance = Sliding { $better } leaves a better chance than sliding { $played }.
story-left = You slid { $played }, which made { $tile } away from the corner, and it never got into one.
story-forced = Your tiles were packed tight with nothing to merge, so you had no slide but { $slides }.
story-pulled = You slid { $played }, which pulled the { $tile } out of its corner, and it never got back.
story-gap = Its edge had a gap. Fill that edge early: while it is full and nothing in it merges, you can slide along it safely.
story-came = It happened in your game.
story-spared = That didn't happen this time.
story-taken = In your game, a smaller tile took the corner.
# $moves is 2 or more.
story-back-after = It took you { $moves } moves to get a corner back.
story-never = From 16 on, your biggest tile never stood in a corner.
story-next-game = For your next game: { $rule }.

## On the strip over the cards, where the biggest tile was. These have little room.

story-in-corner = In a corner
story-out-of-corner = Out of it

## One line about a past game.

gist-held = Corner held for { $held } of { $moves } moves
gist-lost = The corner went at move { $number }

## The page of a rule, and the focus.

rule-see = See the rule
rule-previous = Previous rule
rule-next = Next rule
focus-followed = You followed “{ $rule }” { $followed } times out of { $moves }.
story-would-keep = Sliding { $direction } would have kept it there.
