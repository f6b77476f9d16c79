mode-guided = 가이드
about-guided = 코치가 2048까지 안내해요
guided-fewest = 최소 되돌리기
