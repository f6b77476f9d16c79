language-name = Deutsch
language-heading = Sprache
language-system = System
language-machine-made = Die Übersetzungen sind maschinell erstellt.

package-generic-name = 2048-Knobelspiel
package-comment = Kacheln schieben und verschmelzen, mit Tipps und Auswertungen einer eingebauten Engine
package-keywords = 2048;Puzzle;Knobelspiel;Kacheln;Zahlen;
package-summary = Das Knobelspiel 2048, mit Tipps und Auswertungen
