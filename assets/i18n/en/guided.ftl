### The guided game.

mode-guided = Guided
about-guided = A coach leads you to 2048
guided-fewest = Fewest take-backs
