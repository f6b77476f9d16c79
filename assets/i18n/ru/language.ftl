language-name = Русский
language-heading = Язык
language-system = Системный
language-machine-made = Переводы машинные.

package-generic-name = Головоломка 2048
package-comment = Сдвигайте и объединяйте плитки с подсказками и разборами от встроенного движка
package-keywords = 2048;головоломка;плитки;числа;
package-summary = Головоломка 2048 с подсказками и разбором партий
