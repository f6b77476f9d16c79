mode-guided = 引导
about-guided = 教练带你合成2048
guided-fewest = 最少悔棋
