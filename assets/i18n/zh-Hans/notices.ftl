notice-exported = 已导出到 { $path }。
notice-backed-up = 已备份到 { $path }。
notice-backed-up-without-games = 已备份到 { $path }，不含{ $games }局无法读取的过往对局。
notice-backed-up-without-files =
    { $games ->
        [0] 已备份到 { $path }，不含无法读取的内容：{ $files }。
       *[other] 已备份到 { $path }，不含无法读取的内容：{ $files }，以及{ $games }局过往对局。
    }
notice-restored = 已恢复。原有内容保存在数据文件夹的 { $file } 中。
notice-replaced = { $file } 在本窗口之外被改动过。你的最佳纪录已保留，被顶替的对局可在历史中找到。
notice-readable = { $file } 又可以读取了。你的最佳纪录已保留，被顶替的对局可在历史中找到。
notice-untouchable = 无法打开 { $file }：{ $cause }。文件保持原样，本该存入其中的内容目前不会保存。
notice-recovered = { $file } 已损坏，已改为打开最近的完好副本。损坏的文件保留为 { $aside }。
notice-damaged = { $file } 已损坏，且没有完好的副本。损坏的文件保留为 { $aside }。
notice-journal-damaged = { $file } 已损坏，找不到最近的几步。损坏的文件保留为 { $aside }。
notice-journal-orphaned = { $file } 对应的存档不在这里，无法读取其中的几步。该文件保留为 { $aside }。
notice-saving-fails = 无法保存 { $path }：{ $cause }。你可以继续玩，能保存时会自动恢复保存。
notice-worker-failed = twenty48 出了故障，部分后台任务已停止。你的对局不受影响，可以继续玩。

failed-list-history = 无法列出历史：{ $cause }。
failed-open-game = 无法打开该对局：{ $cause }。
failed-delete-game = 无法删除该对局：{ $cause }。
failed-import-file = 无法导入 { $file }：{ $cause }。
failed-export = 无法导出到 { $file }：{ $cause }。
failed-back-up = 无法备份到 { $file }：{ $cause }。
failed-read-backup = 无法从 { $file } 恢复：{ $cause }。
failed-restore-history = 无法恢复历史：{ $cause }。
failed-solve = 无法求解{ $shape }：{ $cause }。提示为估算值，每次都会重试求解。
notice-no-sound-device = 未找到声音设备，游戏将没有声音。
dismiss = 知道了
failed-paste = 无法读取粘贴的内容：{ $cause }。
