### Choosing a board and a mode.

choose-heading = Choose a game
choose-another = { $game }. Choose a game
in-play = In play: { $points }
best-score = Best { $points }
about-classic = Make { $goal }, then keep going
about-relaxed = Undo as often as you like
about-daily = The same tiles for everyone today
about-sprint = Race the clock to a tile
about-practice = From a position or a seed; sets no records
sprint-target = Race to
daily-again = Practise today's
practice-position-hint = Position (optional)
practice-seed = Seed
practice-seed-hint = Seed (optional)
practice-continue = Continue practice
practice-start = Start practice
practice-no-tiles = That position can't be played: it has no tiles.
practice-bad-seed = A seed is a whole number from 0 to { $most }.
continue = Continue
start = Start
board-and-goal = { $shape } · goal { $goal }
