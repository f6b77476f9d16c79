rule-heading = ルール{ $number }・{ $name }
rule-risked-losing = 生き残る
rule-left-corner = 角を守る
rule-home-row = 土台の列を作る
rule-forced-out = 安全な手を残す
rule-feed-chain = 連鎖を育てる
rule-line-up = 合体を準備する
statement-risked-losing = 盤がほぼ満杯なら、新しいタイルの後も動けるか確かめましょう。
statement-left-corner = 最大のタイルは、邪魔にならない角に置き続けましょう。
statement-home-row = 16以上のタイルは、角から大きい順に辺に並べましょう。
statement-forced-out = 動かす前に、角に向かう手が残るか確かめましょう。
statement-feed-chain = 連鎖は角から大きい順に続きます。2手先を読み、小さい側の端で育てましょう。
statement-line-up = 連鎖をまだ伸ばせないときは、3手以内で最大の合体を狙いましょう。

heading-free = 自由な一手
heading-regain = まず角を取る
heading-exception = ルールの例外
statement-free = 各タイルの隣に同じ数を作れば、連鎖は角へ合体していきます。
statement-grow = 別のタイルに角を取られたら、最大のタイルと合体できるまで育てましょう。
statement-return = 囲まれる前に、最大のタイルをすぐ角へ戻しましょう。
statement-exception = 数手先にもっと良い手が見えない限り、ルールに従いましょう。

hint-plain = { $direction }へスライド
hint-only-move = { $direction }へ：動かせるのはこれだけです
hint-alike = { $direction }か{ $other }へ
slides-list = { $first }、{ $second }
slides-then = { $first }、次に{ $second }

claim-that = これで
claim-sliding = { $slides }に動かすと
claim-makes = { $subject }{ $place }{ $tile }ができます。
claim-puts = { $subject }{ $tile }が{ $place }来ます。
claim-keeps = { $subject }{ $tile }が{ $place }残ります。
claim-unsure = 新しいタイルが邪魔をすることもあります。
claim-twin = その後、同じ数と合体できます。
place-corner = 角に
place-beside = { $neighbour }の隣に
place-marked = 印のマスに

fact-ends = { $played }に動かすと、新しいタイルでゲームが終わるおそれがあります。
fact-blocks = { $played }に動かすと、新しいタイルで{ $first }も{ $second }もふさがり、角から離されるおそれがあります。
fact-avoided = { $better }なら避けられます。
fact-rarer = { $better }ならその危険が減ります。
fact-leaves-corner = { $played }に動かすと{ $tile }が角を離れます。
fact-leaves-place = { $played }に動かすと{ $tile }が今の場所を離れます。
fact-slower = { $played }ではそこまで早くできません。

corner-lost = { $tile }が自分の角から外れています。
corner-none = { $tile }がどの角にもありません。
corner-blocked = { $tile }が角から外れ、{ $blocker }が邪魔をしています。
corner-feed = それを{ $blocker }まで育てれば合体できます。
corner-wait = まだ直せないので、ほかで合体して空きを作りましょう。
corner-stuck = まだ直せないので、この手で待ちましょう。
corner-move = その角を自分の角にしましょう。
corner-moved = { $tile }は今、別の角にあります。
corner-given-up = { $tile }が角を離れるので、できるだけ早く戻しましょう。
safe-row = ここでは{ $direction }も安全です。横の列が埋まっているので{ $tile }は動きません。
safe-column = ここでは{ $direction }も安全です。縦の列が埋まっているので{ $tile }は動きません。

free-each = どれでも{ $tile }は角に残ります。
free-one = ルール上は選べますが、この手が最も良い結果になります。
next-twin = 次は印のマスに{ $tile }をもう1枚作りましょう。
next-grow = 次は印のマスの{ $small }を{ $tile }に育てましょう。
exception-text = ルールでは{ $other }ですが、ここでは結果が悪くなります。
exception-room = { $direction }なら空きマスが{ $fewer }ではなく{ $more }になります。
line-by-rules = ルール通り：{ $direction }
line-instead = { $direction }の場合

plan-home = 自分の角：{ $row }行{ $column }列
plan-locked = 土台の列は埋まっていて動きません
plan-marked = { $tile }の印：{ $row }行{ $column }列
