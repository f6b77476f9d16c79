mode-guided = Guiado
about-guided = Um treinador leva você ao 2048
guided-fewest = Menos voltas atrás
