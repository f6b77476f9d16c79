

coach-reviewing = 게임을 살펴보는 중…

coach-setting = 실시간 코치
coach-setting-text = 손해가 큰 수를 두면 이유를 알려 주고 되돌릴지 물어봐요. 코치와 함께한 게임은 기록에 반영되지 않아요.
coach-question = 이 게임에서 코치를 쓸까요? 그러면 기록에 반영되지 않아요.
coach-question-undo = 이미 복기를 봤어요. 되돌리면 이 게임은 기록에 반영되지 않아요.
coach-take-back = { $moves }수 되돌리기
heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
