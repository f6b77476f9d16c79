language-name = Español
language-heading = Idioma
language-system = Sistema
language-machine-made = Las traducciones son automáticas.

package-generic-name = Rompecabezas 2048
package-comment = Desliza y fusiona fichas, con pistas y revisiones de un motor integrado
package-keywords = 2048;rompecabezas;puzle;puzzle;fichas;números;
package-summary = El rompecabezas 2048, con pistas y revisión de partidas
