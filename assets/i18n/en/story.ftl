### The story of a game, in at most three cards. $played, $better, $tempting and $direction are directions, as they
### stand after a verb of moving. $rule is the name of a rule, such as "Keep the corner".

## A card's title. Each is a heading, so it has no full stop.

story-corner-lost =
    { $moves ->
        [0] Here the corner was lost for good
        [one] { $moves } move later, the corner was lost for good
       *[other] { $moves } moves later, the corner was lost for good
    }
story-no-corner = Your big tiles never had a corner
story-slip = A costly slide
good-move-title = Well played

## A card asks first.

story-ask = You slid { $played }. Another slide follows the rule “{ $rule }” better. Which?
story-ask-chance = You slid { $played }. Another slide had a better chance. Which?
story-ask-good = Sliding { $tempting } scores more at once, but you found a better slide. Which?
story-show-answer = Show the answer

## Then it answers.

story-as-good = Yes, sliding { $direction } is as good.
story-not = Not { $direction }.
story-chance = Sliding { $better } leaves a better chance than sliding { $played }.
story-left = You slid { $played }, and your biggest tile never stood in a corner again.
story-forced = No slide would have had it in one here.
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
