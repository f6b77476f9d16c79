mode-guided = Guidé
about-guided = Un coach vous mène à 2048
guided-fewest = Moins de retours
