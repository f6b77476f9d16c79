progress-accuracy = 게임별 정확도
progress-accuracy-spoken = { $games }게임의 정확도. 최근 평균 { $mean }.
progress-habits = 습관
progress-habits-text = 처음 복기한 게임부터 지금까지, 100수당 실수 횟수예요. 낮을수록 좋아요.
