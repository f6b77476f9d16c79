### Accuracy and habits over time, in the Records tab.

progress-accuracy = Accuracy per game
progress-accuracy-spoken =
    { $games ->
        [one] Accuracy of { $games } game: { $mean }.
       *[other] Accuracy of { $games } games. Recent mean { $mean }.
    }
progress-habits = Habits
progress-habits-text = Slips in 100 moves, from your first reviewed game to now. Lower is better.
