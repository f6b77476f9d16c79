progress-accuracy = 每局准确率
progress-accuracy-spoken = { $games }局的准确率。近期平均{ $mean }。
progress-habits = 习惯
progress-habits-text = 每100步走错的次数，从你第一次复盘的对局到现在。越低越好。
