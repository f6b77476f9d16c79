history-empty = Aquí aparece cada partida que terminas o abandonas. También puedes soltar un archivo de repetición en la ventana.
history-no-match = Ninguna partida coincide con estos filtros.
history-all = Todos
history-kind = Tipo
history-import = Importar…
history-paste-tip = Importar una repetición del portapapeles
history-date = Fecha
history-score = Puntos
history-tile = Ficha
history-moves = Jugadas
history-time = Tiempo
history-accuracy = Precisión
history-sort = Ordenar por: { $column }
history-game = { $shape }, { $points } puntos, { $kind }, { $date }
history-open = Abrir { $game }
history-delete = Eliminar { $game }
history-unreadable =
    { $games ->
        [one] No se puede leer { $file }: { $cause }.
       *[other] No se pueden leer { $games } partidas, como { $file }: { $cause }.
    }
graph-ends = El gráfico termina en { $tile }, porque no se conocen las probabilidades de fichas mayores.
replay-milestone-untimed = { $tile } en la jugada { $moves }
kind-claimed = Importada, mía
history-folder = Carpeta…
history-folder-tip = Importar todas las partidas de una carpeta
claim-text = Tus partidas dan ejercicios, un objetivo y gráficos.
claim-one = Esta partida es mía
claim-many = Estas partidas son mías
work-claim = Marcando partidas
failed-claim = No se puede marcar esa partida: { $cause }.
notice-not-imported = Archivos sin una partida legible: { $files }.
notice-no-games = No hay ninguna partida en esa carpeta.
claim-progress = Revisadas: { $done } de { $all }
history-file = Archivo…
history-order = Orden
history-near = A una unión de { $tile }
