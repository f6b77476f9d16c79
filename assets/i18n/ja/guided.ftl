mode-guided = ガイド
about-guided = コーチが2048まで案内します
guided-fewest = 最少のやり直し
