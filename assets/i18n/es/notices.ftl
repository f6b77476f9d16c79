notice-exported = Se exportó a { $path }.
notice-backed-up = Copia guardada en { $path }.
notice-backed-up-without-games =
    { $games ->
        [one] Copia guardada en { $path }, sin { $games } partida anterior que no se puede leer.
       *[other] Copia guardada en { $path }, sin { $games } partidas anteriores que no se pueden leer.
    }
notice-backed-up-without-files =
    { $games ->
        [0] Copia guardada en { $path }, sin lo que no se puede leer: { $files }.
       *[other] Copia guardada en { $path }, sin lo que no se puede leer: { $files } y { $games } de las partidas anteriores.
    }
notice-restored = Copia restaurada. Lo que había antes está en { $file }, en la carpeta de datos.
notice-replaced = { $file } se modificó fuera de esta ventana. Tus mejores récords se conservan y, si una partida perdió su lugar, está en el historial.
notice-readable = { $file } se puede leer de nuevo. Tus mejores récords se conservan y, si una partida perdió su lugar, está en el historial.
notice-untouchable = No se puede abrir { $file }: { $cause }. Se deja como está, y lo que va en él no se está guardando.
notice-recovered = { $file } está dañado, así que se abrió su última copia válida. El archivo dañado se conserva como { $aside }.
notice-damaged = { $file } está dañado y no tiene copia válida. El archivo dañado se conserva como { $aside }.
notice-journal-damaged = { $file } está dañado, así que faltan algunas de las últimas jugadas. El archivo dañado se conserva como { $aside }.
notice-journal-orphaned = { $file } pertenece a una partida guardada que no está aquí, así que faltan sus jugadas. Se conserva como { $aside }.
notice-saving-fails = No se puede guardar { $path }: { $cause }. Sigue jugando; se guardará en cuanto se pueda.
notice-worker-failed = Una tarea en segundo plano se detuvo por un fallo de twenty48. Tu partida está a salvo y puedes seguir jugando.

failed-list-history = No se puede mostrar el historial: { $cause }.
failed-open-game = No se puede abrir esa partida: { $cause }.
failed-delete-game = No se puede eliminar esa partida: { $cause }.
failed-import-file = No se puede importar { $file }: { $cause }.
failed-export = No se puede exportar a { $file }: { $cause }.
failed-back-up = No se puede guardar la copia en { $file }: { $cause }.
failed-read-backup = No se puede restaurar desde { $file }: { $cause }.
failed-restore-history = No se puede restaurar el historial: { $cause }.
failed-solve = No se pudo resolver el { $shape }: { $cause }. Los consejos son estimados, y cada vez se intenta de nuevo.
notice-no-sound-device = No se encontró ningún dispositivo de audio, así que el juego no tiene sonido.
dismiss = Cerrar
failed-paste = No se puede leer lo pegado: { $cause }.
