### The Records tab.

plot-scores =
    { $games ->
        [one] { $games } game
       *[other] { $games } games; the line is the mean of the last { $window }
    }
plot-scores-spoken =
    { $games ->
        [one] Score of { $games } game: { $mean }.
       *[other] Scores of { $games } games. Recent mean { $mean }.
    }
plot-tile-spoken = Biggest tile { $tile }: { $games }
records-reset = Reset records…
records-best = Personal best
records-biggest = Biggest tile
records-games = Games
records-goals = Goal reached
records-scores = Score per game
records-tiles = Biggest tile per game
records-fastest = Fastest to each tile
records-no-milestones = Make a 64, and your fewest moves and least time appear here.
records-fewest-moves = Fewest moves
records-least-time = Least time
records-no-games = Finish a game on { $shape } without help, and it appears here.
records-days = Days played
records-streak = Days in a row
records-races = Sprints started
records-races-finished = Sprints finished
records-best-times = Best times
records-no-races = Finish a Sprint on this board, and your best time and its splits appear here.
races-plot = Your times, and the mean of the last { $window }
races-best = Ten best runs
races-sum = Sum of best: { $time }
races-segments = Your fastest way to each tile from the one before, in any race.
records-best-game = Your best game
