mode-guided = Guidata
about-guided = Un coach ti porta al 2048
guided-fewest = Minimo di ritorni
