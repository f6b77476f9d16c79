language-name = Français
language-heading = Langue
language-system = Système
language-machine-made = Les traductions sont automatiques.

package-generic-name = Casse-tête 2048
package-comment = Faites glisser et fusionnez des tuiles, avec les indices et bilans d’un moteur intégré
package-keywords = 2048;casse-tête;puzzle;tuiles;nombres;
package-summary = Le casse-tête 2048, avec indices et bilans de partie
