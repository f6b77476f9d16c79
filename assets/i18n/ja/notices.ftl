notice-exported = { $path } に書き出しました。
notice-backed-up = { $path } にバックアップしました。
notice-backed-up-without-games = { $path } にバックアップしました。読めない過去のゲーム{ $games }件は含まれません。
notice-backed-up-without-files =
    { $games ->
        [0] { $path } にバックアップしました。読めない次のものは含まれません：{ $files }。
       *[other] { $path } にバックアップしました。読めない次のものは含まれません：{ $files }、過去のゲーム{ $games }件。
    }
notice-restored = 復元しました。以前のデータは、データフォルダーの { $file } にあります。
notice-replaced = { $file } がこのウィンドウの外で変更されました。ベスト記録は残してあり、置き換えられたゲームは履歴にあります。
notice-readable = { $file } を再び読み込めるようになりました。ベスト記録は残してあり、置き換えられたゲームは履歴にあります。
notice-untouchable = { $file } を開けません：{ $cause }。ファイルには手を加えず、そこに入るはずのデータは保存されません。
notice-recovered = { $file } が壊れていたため、最後の正常なコピーを開きました。壊れたファイルは { $aside } として残してあります。
notice-damaged = { $file } が壊れていて、正常なコピーもありません。壊れたファイルは { $aside } として残してあります。
notice-journal-damaged = { $file } が壊れているため、最後の手の一部がありません。壊れたファイルは { $aside } として残してあります。
notice-journal-orphaned = { $file } の元のセーブデータがないため、その手を読み込めません。ファイルは { $aside } として残してあります。
notice-saving-fails = { $path } を保存できません：{ $cause }。このままプレイできます。可能になり次第、保存を再開します。
notice-worker-failed = twenty48の不具合で、バックグラウンドの処理が一部止まりました。ゲームは無事で、このままプレイできます。

failed-list-history = 履歴を表示できません：{ $cause }。
failed-open-game = そのゲームを開けません：{ $cause }。
failed-delete-game = そのゲームを削除できません：{ $cause }。
failed-import-file = { $file } を取り込めません：{ $cause }。
failed-export = { $file } に書き出せません：{ $cause }。
failed-back-up = { $file } にバックアップできません：{ $cause }。
failed-read-backup = { $file } から復元できません：{ $cause }。
failed-restore-history = 履歴を復元できません：{ $cause }。
failed-solve = { $shape }を解析できませんでした：{ $cause }。ヒントは推定値になり、解析は毎回やり直します。
notice-no-sound-device = サウンドデバイスが見つからないため、音は出ません。
dismiss = 閉じる
failed-paste = 貼り付けた内容を読み取れません：{ $cause }。
