tab-learn = 학습
learn-lessons = 레슨
learn-endgames = 엔드게임
learn-endgames-text = 2048을 만들어 봤고 훨씬 더 나아가고 싶은 분을 위한 훈련이에요.
learn-help = 규칙과 키
learn-back = 학습으로 가기
learn-try-again = 다시 도전
learn-progress = { $done }/{ $total }
learn-lesson-done = 완료

puzzles-due = 풀 퍼즐이 { $puzzles }개 있어요
puzzles-source = 내 게임에서 나온 퍼즐이에요.
puzzles-commonest = 내 게임에서 나온 퍼즐이에요. 가장 잦은 실수: { $habit }.
puzzles-start = 시작
puzzles-none-text = 게임을 끝내면 주요 장면이 여기에 퍼즐로 나와요.
puzzles-none-due = 지금 풀 퍼즐이 없어요
puzzles-next-due = 다음 퍼즐은 { $date }에 나와요.
puzzles-learnt = 퍼즐 { $puzzles }개를 익혔어요.
puzzle-title = 퍼즐
puzzle-text = 내 게임에 나왔던 배치예요. 뒤집히거나 회전됐을 수 있어요. 그때보다 좋은 수를 찾아보세요.
puzzle-round-done = 한 번에 맞힌 퍼즐: { $total }개 중 { $right }개.

quiz-question = 어느 쪽으로 밀까요?
quiz-thinking = 수를 확인하는 중…
quiz-right = 맞아요, { $direction }으로 밀어요.
quiz-wrong = { $direction }으로 미는 것보다 좋은 수가 있어요.
quiz-all-alike = 여기서는 어느 수나 비슷해요.
quiz-worse = 나쁨: { $direction }
quiz-next = 다음
quiz-finish = 마치기

lesson-finished = 레슨을 마쳤어요.

drill-formation = { $formation }: { $tile } 만들기
drill-in-play = 진행 중
drill-tally = { $tries }번 중 { $successes }번 성공했어요({ $rate }).
drill-made = { $tile } 타일을 만들었어요!
drill-lost = 더 둘 수가 없어요.
drill-best = { $number }번째 수: { $played }이 최선이었어요.
drill-good = { $number }번째 수: { $played }은 좋은 수였어요.
drill-hopeless = { $number }번째 수: 어디로 밀어도 가망이 적었어요.
drill-inaccuracy = { $number }번째 수: { $played }은 부정확했어요. { $better }이 더 좋았어요.
drill-mistake = { $number }번째 수: { $played }은 실수였어요. { $better }이 더 좋았어요.
drill-blunder = { $number }번째 수: { $played }은 큰 실수였어요. { $better }이 더 좋았어요.
drill-last-error = 가장 최근의 실수({ $number }번째 수):
