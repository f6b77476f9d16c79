language-name = Português (Brasil)
language-heading = Idioma
language-system = Sistema
language-machine-made = As traduções são automáticas.

package-generic-name = Quebra-cabeça 2048
package-comment = Deslize e junte peças, com dicas e revisões de um motor integrado
package-keywords = 2048;quebra-cabeça;puzzle;peças;números;
package-summary = O quebra-cabeça 2048, com dicas e revisão de partidas
