progress-accuracy = ゲームごとの精度
progress-accuracy-spoken = { $games }ゲームの精度。最近の平均は{ $mean }。
progress-habits = 癖
progress-habits-text = 100手あたりのミスの数を、最初に振り返ったゲームから現在まで示します。少ないほど良い状態です。
