# The language's name in itself, for the settings.
language-name = English
language-heading = Language
language-system = System
language-machine-made = Translations are machine-made.

## For Linux's menus and software centres. Each stays on one line, with no arguments.

package-generic-name = 2048 puzzle
package-comment = Slide and merge tiles, with hints and reviews from a built-in engine
# Search words, each followed by a semicolon.
package-keywords = 2048;puzzle;tiles;numbers;
package-summary = The 2048 puzzle, with hints and game reviews
