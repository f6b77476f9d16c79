mode-guided = С гидом
about-guided = Тренер доведёт вас до 2048
guided-fewest = Меньше всего отмен
