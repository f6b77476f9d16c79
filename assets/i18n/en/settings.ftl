### The settings.

settings-heading = Play, look and sound
settings-undo = One undo per game
settings-theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
settings-animation = Animation
animation-off = Off
animation-fast = Fast
animation-normal = Normal
animation-slow = Slow
settings-sound = Sound
settings-volume = Volume
settings-no-device = No sound device was found.
table-heading = Perfect play on 3×3
table-looking = Looking for the table…
table-solve = Solve 3×3
table-delete = Delete the table
data-heading = Your data
data-back-up = Back up…
data-restore = Restore…
table-missing = Makes hints and reviews on 3×3 exact.
table-cost = Solving takes about 15 seconds on two cores, 350 MiB of memory meanwhile, and { $mebibytes } MiB of disk.
table-solving = Solving: { $share }. You can play meanwhile.
table-ready = Solved: hints and reviews on 3×3 are exact. The table takes { $mebibytes } MiB of disk.
data-text = A backup is one file with your games, records, history and settings. They are kept in { $folder }
