tab-play = 게임
tab-records = 기록
tab-history = 내역
tab-analyse = 분석
tab-help = 도움말
tab-settings = 설정

direction-up = 위쪽
direction-right = 오른쪽
direction-down = 아래쪽
direction-left = 왼쪽
slide = { $direction }으로 밀기

kind-ordinary = 일반
kind-assisted = 도움 받음
kind-practice = 연습
kind-imported = 가져옴

suits-2x4 = 1분짜리 게임
suits-3x3 = 고수용
suits-3x4 = 4×4가 넓다면
suits-4x4 = 기본
suits-5x5 = 첫 승리용
suits-6x6 = 긴 게임용

count-moves = { $moves }수
count-games = { $games }게임
count-points = { $points }점
percent = { $number }%
percent-below = <{ $number }%
percent-above = >{ $number }%
labelled = { $label }: { $value }
cancel = 취소
undo = 되돌리기
paste = 붙여넣기
board = 보드
position = 배치
not-a-position = 배치로 읽을 수 없어요: { $cause }.
reading-history = 내역을 읽는 중…
use-help = 도움 받기
my-game = 내 게임
review-game = 게임 복기
mode-classic = 클래식
mode-relaxed = 여유
mode-daily = 데일리
mode-sprint = 스프린트
mode = 모드
menu = { $name }, 현재 { $value }
