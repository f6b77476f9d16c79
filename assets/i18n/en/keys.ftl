### The actions that keys stand for, and the names of keys.

action-new-game = New game
action-restart = Restart
action-undo = Undo
action-redo = Redo
action-hint = Hint
action-play-or-pause = Start or pause autoplay
action-step = One autoplay move
action-accept = The highlighted answer
action-back = No, or back
action-first = To the start
action-last = To the end
action-page-up = Scroll up
action-page-down = Scroll down
action-sound = Sound on or off
action-full-screen = Full screen
action-quit = Quit
action-import = Import a game
action-open = Go to { $tab }
action-copy = Copy the position
action-paste = Paste a picture, position or game
action-next-control = Next control

key-control = Ctrl
key-alt = Alt
key-shift = Shift
key-space = Space
key-enter = Enter
key-escape = Esc
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-full-stop = Full stop
## Changing them. $keys is a list such as "↑, W".

keys-heading = Keys
keys-usual = Usual keys
keys-hjkl = With H J K L
keys-change = Change the keys for: { $action }. Now: { $keys }
rebind-has = Its keys now: { $keys }
rebind-has-none = It has no key now.
rebind-press = Press a key for it.
rebind-pressed = You pressed { $key }.
rebind-clash = { $key } is already the key for: { $other }.
rebind-clash-text = If you use it here, the other action loses it.
rebind-no-key = No key
rebind-usual = Reset
rebind-add = Add it
rebind-replace = Use it alone
