rule-heading = 규칙 { $number } · { $name }
rule-risked-losing = 살아남기
rule-left-corner = 구석 지키기
rule-home-row = 바탕 줄 만들기
rule-forced-out = 안전한 수 남기기
rule-feed-chain = 사슬 키우기
rule-line-up = 합칠 준비하기
statement-risked-losing = 판이 거의 찼으면 새 타일이 나온 뒤에도 움직일 수 있는지 확인하세요.
statement-left-corner = 가장 큰 타일은 방해되지 않는 한쪽 구석에 두세요.
statement-home-row = 16 이상의 타일은 구석부터 큰 순서로 가장자리에 놓으세요.
statement-forced-out = 밀기 전에 구석 쪽으로 가는 수가 남는지 확인하세요.
statement-feed-chain = 사슬은 구석에서 큰 순서로 이어져요. 두 수 앞을 보고 작은 쪽 끝에서 키우세요.
statement-line-up = 사슬을 아직 키울 수 없으면 세 수 안에 가장 큰 합치기를 준비하세요.

heading-free = 자유로운 수
heading-regain = 먼저 구석부터
heading-exception = 규칙의 예외
statement-free = 타일 옆에 같은 타일을 만들면 사슬이 구석으로 합쳐져요.
statement-grow = 다른 타일이 구석을 막으면 가장 큰 타일과 합칠 수 있을 때까지 키우세요.
statement-return = 다른 타일에 갇히기 전에 가장 큰 타일을 바로 구석으로 보내세요.
statement-exception = 몇 수 앞에 더 좋은 수가 보이지 않으면 규칙을 따르세요.

hint-plain = { $direction }으로 미세요
hint-only-move = { $direction }으로: 유일한 수예요
hint-alike = { $direction }이나 { $other }으로 미세요
slides-list = { $first }, { $second }
slides-then = { $first }, 그다음 { $second }

claim-that = 그러면
claim-sliding = { $slides }으로 밀면
claim-makes = { $subject } { $place } { $tile } 타일이 생겨요.
claim-puts = { $subject } { $tile } 타일이 { $place } 와요.
claim-keeps = { $subject } { $tile } 타일이 { $place } 남아요.
claim-unsure = 새 타일이 방해할 수도 있어요.
claim-twin = 그다음 같은 타일과 합칠 수 있어요.
place-corner = 구석에
place-beside = { $neighbour } 옆에
place-marked = 표시된 칸에

fact-ends = { $played }으로 밀면 새 타일 때문에 게임이 끝날 수 있어요.
fact-blocks = { $played }으로 밀면 새 타일이 { $first }과 { $second }을 모두 막아 구석에서 밀려날 수 있어요.
fact-avoided = { $better }으로 밀면 피할 수 있어요.
fact-rarer = { $better }으로 밀면 그 위험이 줄어요.
fact-leaves-corner = { $played }으로 밀면 { $tile } 타일이 구석을 벗어나요.
fact-leaves-place = { $played }으로 밀면 { $tile } 타일이 제자리를 벗어나요.
fact-slower = { $played }으로는 그렇게 빨리 안 돼요.

corner-lost = { $tile } 타일이 내 구석을 벗어나 있어요.
corner-none = { $tile } 타일이 어느 구석에도 없어요.
corner-blocked = { $tile } 타일이 구석을 벗어났고 { $blocker } 타일이 막고 있어요.
corner-feed = 그것을 { $blocker }까지 키우면 둘을 합칠 수 있어요.
corner-wait = 아직 고칠 수 없으니 다른 곳에서 합쳐 자리를 만드세요.
corner-stuck = 아직 고칠 수 없으니 이 수로 기다리세요.
corner-move = 그 구석을 내 구석으로 삼으세요.
corner-moved = { $tile } 타일이 이제 다른 구석에 있어요.
corner-given-up = { $tile } 타일이 구석을 벗어나니 되도록 빨리 되돌리세요.
safe-row = 여기서는 { $direction }으로 밀어도 안전해요. 가로줄이 가득 차서 { $tile } 타일이 움직이지 않아요.
safe-column = 여기서는 { $direction }으로 밀어도 안전해요. 세로줄이 가득 차서 { $tile } 타일이 움직이지 않아요.

free-each = 어느 쪽이든 { $tile } 타일이 구석에 남아요.
free-one = 규칙으로는 고를 수 있지만 이 수가 가장 좋아요.
next-twin = 다음에는 표시된 칸에 { $tile } 타일을 하나 더 만드세요.
next-grow = 다음에는 표시된 칸의 { $small } 타일을 { $tile }까지 키우세요.
exception-text = 규칙대로면 { $other }이지만 여기서는 결과가 더 나빠요.
exception-room = { $direction }으로 밀면 빈칸이 { $fewer }개가 아니라 { $more }개예요.
line-by-rules = 규칙대로: { $direction }
line-instead = { $direction }이라면

plan-home = 내 구석: { $row }행 { $column }열
plan-locked = 바탕 줄이 가득 차서 밀리지 않아요
plan-marked = { $tile } 표시: { $row }행 { $column }열
