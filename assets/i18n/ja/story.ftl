story-corner-lost =
    { $moves ->
        [0] ここで角を失い、戻れませんでした
       *[other] { $moves }手後に角を失い、戻れませんでした
    }
story-no-corner = 大きいタイルが一度も角に入りませんでした
story-slip = 損の大きい一手
good-move-title = いい手でした
story-ask = 実戦では{ $played }でした。ルール「{ $rule }」にもっと合う手があります。どれでしょう？
story-ask-chance = 実戦では{ $played }でした。もっと確率の高い手があります。どれでしょう？
story-ask-good = { $tempting }ならすぐに得点が増えますが、あなたはもっと良い手を見つけました。どれでしょう？
story-show-answer = 答えを見る
story-as-good = 正解です。{ $direction }も同じくらい良い手です。
story-not = { $direction }ではありません。
story-chance = { $played }より{ $better }のほうが高い確率を残せます。
story-left = { $played }にスライドしたあと、最大のタイルは二度と角に戻りませんでした。
story-forced = ここではどの手でも角に残せませんでした。
story-never = 16以降、最大のタイルは一度も角にありませんでした。
story-next-game = 次のゲームの課題：{ $rule }。
story-in-corner = 角にある
story-out-of-corner = 角の外
gist-held = { $moves }手中{ $held }手で角を維持
gist-lost = { $number }手目で角を失いました
rule-see = ルールを見る
rule-previous = 前のルール
rule-next = 次のルール
focus-followed = 「{ $rule }」を{ $moves }回中{ $followed }回守りました。
