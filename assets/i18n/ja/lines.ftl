

promise =
    { $moves ->
        [1] { $better }ならすぐに{ $tile }ができます。
       *[other] { $better }なら{ $moves }手ほどで{ $tile }ができます。
    }
promise-usually = { $better }なら、たいてい{ $moves }手ほどで{ $tile }ができます。


why-unlinked = { $played }にスライドすると{ $tile }が{ $larger }から離れます。{ $better }なら隣り合うので、合体を続けやすくなります。
outcome-ends-often = { $played }のあとは、数手でゲームが終わることがよくあります。
outcome-ends-usually = { $played }のあとは、たいてい数手でゲームが終わります。
outcome-corner-often = { $played }のあとは、{ $tile }が角から外れることがよくあります。
outcome-corner-usually = { $played }のあとは、たいてい{ $tile }が角から外れます。
outcome-rarer = { $better }ならその危険が減ります。
outcome-corner-back = { $played }より{ $better }へスライドするほうが、数手で{ $tile }を角に戻しやすくなります。
outcome-missed = { $played }ではたいてい届きません。
outcome-frees = { $better }なら、たいてい{ $behind }の奥の{ $small }を出せます。
outcome-room = { $better }なら余裕ができ、数手あとの空きマスが{ $more }個ほど増えます。
moment-near = { $tile }まであと{ $moves }手でした
moment-near-another = 次の{ $tile }まであと{ $moves }手でした

turning-title = 分かれ目は{ $number }手目でした
turning-move = { $played }にスライドして、{ $tile }を作る確率が{ $from }から{ $to }に下がりました。
turning-luck = 原因は新しいタイルです。{ $spawn }がそこに出て、{ $tile }を作る確率が{ $from }から{ $to }に下がりました。
turning-slim = { $tile }を作る確率はすでに低く、1手で失われたわけではありません。
good-move-title = いい手でした
good-move = { $tempting }ならすぐに得点が増えましたが、{ $played }を選びました。そのため{ $tile }を作る確率は{ $to }ではなく{ $from }になりました。
reckoning = { $tile }を作る確率のポイントで見ると、あなたの手は{ $worth }、新しいタイルは{ $luck }でした。
reckoning-lost = 負けたゲームは、ほとんどが悪いタイルで終わります。

evidence-share = いちばん大きいタイルは、ゲームの{ $share }のあいだ角から外れていました。
evidence-times = いちばん損をしたのは「{ $habit }」で、{ $times }回ありました。
evidence-example = 損が最も大きかったのは{ $number }手目です。

heading-and-text = { $first }。{ $second }
two-sentences = { $first }{ $second }
