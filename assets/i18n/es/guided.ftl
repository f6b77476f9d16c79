mode-guided = Guiado
about-guided = Un entrenador te lleva al 2048
guided-fewest = Menos retrocesos
