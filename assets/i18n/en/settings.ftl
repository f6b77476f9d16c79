### The settings.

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
data-heading = Your data
data-back-up = Back up…
data-restore = Restore…
data-text = A backup is one file with your games, records, history and settings. They are kept in { $folder }
tiles-heading = Tiles
tiles-spectrum = Spectrum
tiles-familiar = Familiar
tiles-clear = Clear
