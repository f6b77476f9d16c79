notice-exported = { $path } 파일로 내보냈어요.
notice-backed-up = { $path }에 백업했어요.
notice-backed-up-without-games = { $path }에 백업했어요. 읽을 수 없는 지난 게임 { $games }개는 빠졌어요.
notice-backed-up-without-files =
    { $games ->
        [0] { $path }에 백업했어요. 읽을 수 없어 빠진 것: { $files }.
       *[other] { $path }에 백업했어요. 읽을 수 없어 빠진 것: { $files }, 지난 게임 { $games }개.
    }
notice-restored = 복원했어요. 이전 데이터는 데이터 폴더의 { $file }에 있어요.
notice-replaced = { $file } 파일이 이 창 밖에서 바뀌었어요. 최고 기록은 유지되고, 자리를 잃은 게임은 내역에 있어요.
notice-readable = { $file } 파일을 다시 읽을 수 있어요. 최고 기록은 유지되고, 자리를 잃은 게임은 내역에 있어요.
notice-untouchable = { $file } 파일을 열 수 없어요: { $cause }. 파일은 그대로 두며, 여기에 들어갈 내용은 저장되지 않고 있어요.
notice-recovered = { $file } 파일이 손상되어 마지막 정상 사본을 열었어요. 손상된 파일은 { $aside } 이름으로 보관했어요.
notice-damaged = { $file } 파일이 손상됐고 정상 사본도 없어요. 손상된 파일은 { $aside } 이름으로 보관했어요.
notice-journal-damaged = { $file } 파일이 손상되어 마지막 몇 수가 빠졌어요. 손상된 파일은 { $aside } 이름으로 보관했어요.
notice-journal-orphaned = { $file } 파일에 맞는 저장 파일이 없어서 그 안의 수가 빠졌어요. 파일은 { $aside } 이름으로 보관했어요.
notice-saving-fails = { $path } 파일을 저장할 수 없어요: { $cause }. 계속 플레이하세요. 가능해지면 다시 저장해요.
notice-worker-failed = twenty48의 오류로 일부 백그라운드 작업이 멈췄어요. 게임은 안전하니 계속해도 돼요.

failed-list-history = 내역을 불러올 수 없어요: { $cause }.
failed-open-game = 그 게임을 열 수 없어요: { $cause }.
failed-delete-game = 그 게임을 삭제할 수 없어요: { $cause }.
failed-import-file = { $file } 파일을 가져올 수 없어요: { $cause }.
failed-export = { $file } 파일로 내보낼 수 없어요: { $cause }.
failed-back-up = { $file }에 백업할 수 없어요: { $cause }.
failed-read-backup = { $file }에서 복원할 수 없어요: { $cause }.
failed-restore-history = 내역을 복원할 수 없어요: { $cause }.
failed-solve = { $shape } 풀이에 실패했어요: { $cause }. 힌트는 추정치이고, 매번 다시 풀어 봐요.
notice-no-sound-device = 소리 장치를 찾지 못해 소리가 나지 않아요.
dismiss = 닫기
failed-paste = 붙여 넣은 내용을 읽을 수 없어요: { $cause }.
