### Logs of games, and the player's own programs. Each cause is a clause that follows a colon.

notice-imported =
    { $games ->
        [one] Imported { $games } game.
       *[other] Imported { $games } games.
    }
cause-log-break = the board on line { $line } doesn't follow from the one before by a slide and a new tile (game { $game }, move { $number })
cause-log-no-slide = a tile appeared on line { $line } although nothing slid
cause-log-word = line { $line } has { $text } in the place of a square
cause-log-too-many = it has more games than the limit of { $games }; split it
cause-log-too-wide = the record on line { $line } has more numbers than the limit of { $numbers }; leave out some fields
review-other-rules = In this game { $share } of the new tiles were 4s, and here { $ours } are. So the chances are for other rules than it was played by.
notice-forfeit = { $agent } stopped playing: { $cause }.
cause-no-legal-answer = its answer { $answer } is no legal move
cause-no-direction = its answer { $answer } is not a direction’s name, such as “left”; anything else must be printed to standard error
cause-no-answer = no whole line came within { $seconds } s; it must flush its output after each answer
cause-program-ended = it ended instead of answering
cause-program-unstartable = it can't be started ({ $detail })
