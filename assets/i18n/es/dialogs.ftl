restore-title = ¿Restaurar esta copia de seguridad?
restore = Restaurar
values-title = ¿Mostrar los valores?
values-text = Esta es la partida que estás jugando. Con ayuda, dejará de contar para tus récords.
reset-text = Volverán a cero. Tu historial se conserva.
reset = Restablecer
delete-title = ¿Eliminar esta partida?
delete = Eliminar
export-title = Exportar la partida
replace-title = ¿Reemplazar este archivo?
replace = Reemplazar
export-needs-ron = Una repetición de 2048Verse no admite partidas que empiezan en una posición preparada. Nuestro formato sí.
export-verse = Repetición de 2048Verse (.vrs)…
export-ron = Partida de twenty48 (.ron)…
export-copy = Copiar al portapapeles
export-copied = La partida está en el portapapeles.
reset-title = ¿Restablecer los récords de { $shape } { $mode }?
delete-text = { $shape }, { $points } puntos. Tus récords no cambian.
replace-text = { $path } ya existe.
restore-text =
    { $games ->
        [one] La copia del { $date } pasó la comprobación. Sus partidas, récords y ajustes reemplazarán los tuyos, y se añadirá { $games } partida anterior a tu historial.
       *[other] La copia del { $date } pasó la comprobación. Sus partidas, récords y ajustes reemplazarán los tuyos, y se añadirán { $games } partidas anteriores a tu historial.
    }
import-title = Importar una partida
back-up-title = Copia de seguridad
path-text = Este escritorio no tiene selector de archivos (zenity le daría uno). Escribe la ruta del archivo.
path = Ruta
path-open = Abrir
path-replace = Reemplazarlo
path-save = Guardar

work-back-up = Creando la copia…
work-check-backup = Comprobando la copia…
work-restore = Restaurando…
work-open = Abriendo la partida…
work-export = Exportando…
work-delete = Eliminando…
closing-waits = Terminando antes de cerrar
closing-waits-text = La ventana se cerrará sola en cuanto todo esté guardado.
closing-stay = No cerrar
closing-cancel-work = Detener y cerrar
closing-unsaved = Tus últimas jugadas no están guardadas
closing-unsaved-text = No se puede guardar { $path }: { $cause }. Puedes crear una copia de seguridad en otro lugar y restaurarla luego en los ajustes.
closing-elsewhere = Guardar en otro lugar…
closing-unsaved-anyway = Cerrar y perderlas
