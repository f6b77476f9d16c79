notice-exported = Exportado para { $path }.
notice-backed-up = Backup salvo em { $path }.
notice-backed-up-without-games =
    { $games ->
        [one] Backup salvo em { $path }, sem { $games } partida anterior que não pôde ser lida.
       *[other] Backup salvo em { $path }, sem { $games } partidas anteriores que não puderam ser lidas.
    }
notice-backed-up-without-files =
    { $games ->
        [0] Backup salvo em { $path }, sem o que não pôde ser lido: { $files }.
       *[other] Backup salvo em { $path }, sem o que não pôde ser lido: { $files } e { $games } das partidas anteriores.
    }
notice-restored = Backup restaurado. O que havia antes está em { $file }, na pasta de dados.
notice-replaced = { $file } foi alterado fora desta janela. Seus melhores recordes foram mantidos e, se alguma partida perdeu o lugar, ela está no histórico.
notice-readable = { $file } pode ser lido de novo. Seus melhores recordes foram mantidos e, se alguma partida perdeu o lugar, ela está no histórico.
notice-untouchable = Não foi possível abrir { $file }: { $cause }. Ele fica como está, e o que iria nele não está sendo salvo.
notice-recovered = { $file } está danificado, então a última cópia válida foi aberta. O arquivo danificado foi guardado como { $aside }.
notice-damaged = { $file } está danificado e não tem cópia válida. O arquivo danificado foi guardado como { $aside }.
notice-journal-damaged = { $file } está danificado, então faltam algumas das últimas jogadas. O arquivo danificado foi guardado como { $aside }.
notice-journal-orphaned = { $file } pertence a uma partida salva que não está aqui, então faltam as jogadas dele. Ele foi guardado como { $aside }.
notice-saving-fails = Não foi possível salvar { $path }: { $cause }. Continue jogando; o jogo volta a salvar assim que puder.
notice-worker-failed = Uma tarefa em segundo plano parou por uma falha do twenty48. Sua partida está a salvo, e você pode continuar jogando.

failed-list-history = Não foi possível listar o histórico: { $cause }.
failed-open-game = Não foi possível abrir essa partida: { $cause }.
failed-delete-game = Não foi possível excluir essa partida: { $cause }.
failed-import-file = Não foi possível importar { $file }: { $cause }.
failed-export = Não foi possível exportar para { $file }: { $cause }.
failed-back-up = Não foi possível fazer backup em { $file }: { $cause }.
failed-read-backup = Não foi possível restaurar de { $file }: { $cause }.
failed-restore-history = Não foi possível restaurar o histórico: { $cause }.
failed-solve = Não foi possível resolver o { $shape }: { $cause }. As dicas são estimativas, e a cada vez há uma nova tentativa.
notice-no-sound-device = Nenhum dispositivo de áudio foi encontrado, então o jogo está sem som.
dismiss = Fechar
failed-paste = Não foi possível ler o que foi colado: { $cause }.
