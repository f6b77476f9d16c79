count-undos = 되돌리기 { $undos }번

calendar = 달력
month-before = 이전 달
month-after = 다음 달
daily-not-played = 안 함
daily-is-practice = 그날의 첫 도전만 기록돼요
daily-streak = { $days }일 연속
daily-shared =
    twenty48 데일리 { $date }
    { $result }
copy-result = 결과 복사
copy-result-of = { $date } 결과 복사
result-copied = 결과를 클립보드에 복사했어요.

sprint-to = { $tile } 스프린트
race-waits = 첫 수를 두면 시간이 흘러요.
race-result = { $tile }까지 { $time }
moves-a-second = 초당 { $rate }수
split-against-best = { $tile }까지 { $time } ({ $difference })
