

coach-reviewing = ゲームを振り返っています…

coach-setting = ライブコーチ
coach-setting-text = 損の大きい手の後に理由を説明し、戻すか尋ねます。コーチ付きのゲームは記録の対象外です。
coach-question = このゲームでコーチを使いますか？使うと記録の対象外になります。
coach-question-undo = 振り返りを見た後なので、手を戻すとこのゲームは記録の対象外になります。
coach-take-back = { $moves }手戻す
heading-and-text = { $first }。{ $second }
two-sentences = { $first }{ $second }
