### The review by stage, for long games on 4×4. A stage makes one more 1024 and merges it as far as it goes.

stages-title = Review by stage
stages-lost = { $tile } was lost in the last stage
stages-meaning = Each stage makes one more 1024. Cost and luck are points of chance.
stages-train = Train this stage
stages-story = The game's story
# The heads of five narrow columns.
stages-stage = Stage
stages-moves = Moves
# The share of the moves that were as good as the best.
stages-matched = Best
stages-cost = Cost
stages-luck = Luck
stages-easy = Easy stages: { $count }
stages-unsolved = Not solved yet
solver-reviewing = Solving a stage: { $share }
verdict-rough = Move { $number }: you slid { $played }. The solver has yet to judge it.
graph-drag = Drag to zoom
graph-whole = Whole game
action-zoom-in = Zoom the graph in
action-zoom-out = Zoom the graph out
stages-grey = Grey figures are estimates.
graph-moves = Moves { $first } to { $last }
stages-lost-earlier = { $tile } was lost in the stage from move { $number }
verdict-alike = Move { $number }: you slid { $played }. It is too close to { $best } to tell which is better.
