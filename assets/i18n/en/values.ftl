### The engine's values, and the review's verdicts.

measure-points = Points to come
measure-careless = Points if careless
meaning-points = The points that the engine expects to score after each move, and how they compare with the best.
meaning-careless = The points that random slides would still score after each move. More means a safer board.
basis-estimate = Estimate, depth { $depth }
basis-exact-for = Exact; % for { $tile }
basis-exact = Exact
thinking = Thinking…
value-blocked = blocked
value-best = best

grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder
grades-inaccuracy = Inaccuracies
grades-mistake = Mistakes
grades-blunder = Blunders

reason-certain-loss = It was certain to lose at once.
reason-risked-losing = It risked losing at once, with a chance of { $chance }.
reason-left-corner = The { $tile } left its corner.
reason-opened-edge = It opened the edge row.
reason-broke-chain = It broke the chain.

verdict-error = Move { $number }: { $grade }. You slid { $played }; { $best } was best.
verdict-forced = Move { $number }: { $played } was forced.
verdict-best = Move { $number }: you slid { $played }, the best move.
verdict-hopeless = Move { $number }: you slid { $played }; { $best } was best, but the end was near.
verdict-close = Move { $number }: you slid { $played }; { $best } was a little better.
pad-value = Slide { $direction }: { $value }
pad-best = Slide { $direction }: { $value }, best
value-of = Value of { $direction }: { $figures } { $name }
