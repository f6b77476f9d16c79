mode-guided = Geführt
about-guided = Ein Coach führt dich zur 2048
guided-fewest = Wenigste Rücknahmen
