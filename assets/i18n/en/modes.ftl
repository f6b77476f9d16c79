### What Relaxed, Daily and Sprint show.

count-undos =
    { $undos ->
        [one] { $undos } undo
       *[other] { $undos } undos
    }

calendar = Calendar
month-before = The month before
month-after = The month after
daily-not-played = not played
daily-is-practice = Only the day's first attempt counts
daily-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-shared =
    twenty48 Daily { $date }
    { $result }
copy-result = Copy result
copy-result-of = Copy the result of { $date }
result-copied = The result is on the clipboard.

sprint-to = Sprint to { $tile }
race-waits = The clock starts at your first move.
race-result = { $tile } in { $time }
moves-a-second = { $rate } moves a second
# $difference is in seconds, with its sign.
split-against-best = { $tile } in { $time } ({ $difference })
