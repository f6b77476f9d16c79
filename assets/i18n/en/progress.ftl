### Accuracy and habits over time, in the Records tab.

progress-accuracy = Accuracy per game
progress-accuracy-spoken =
    { $games ->
        [one] Accuracy of { $games } game: { $mean }.
       *[other] Accuracy of { $games } games. Recent mean { $mean }.
    }
progress-habits = The rules that you break most
progress-habits-text = Each line shows how often it came up, from your first reviewed game to now. Lower is better.
# How often a habit came up. $often is one of the two messages below.
progress-lately = Lately: { $often }
progress-at-first = At first: { $often }
progress-one-in = 1 move in { $moves }
progress-never = never
# In place of a plot. $values lists one or two scores or percentages.
plot-few = So far: { $values }. A plot starts with your third game.
