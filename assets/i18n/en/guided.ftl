### The guided game.

mode-guided = Guided
about-guided = A coach leads you to 2048
guided-fewest = Fewest take-backs
guided-offer = Guide me to 2048
guided-leave = Back to Classic
guided-onward = On to Classic
guided-take-backs = Take-backs
guided-next = Next checkpoint: { $tile }
guided-reached = Checkpoint { $tile }
guided-example = Try an example
guided-not-yours = An example, not your game
guided-ask = Which slide follows the rule?
guided-keep = Keep my move
guided-exception = This is an exception: no rule shows it, but the other slide keeps a far better chance of 2048.
guided-back = Back to { $tile }
guided-back-text = Your board was still sound at { $tile }. Go on from there with new tiles, for one take-back.
guided-take-back = Take it back?
guided-danger = That risks the game
