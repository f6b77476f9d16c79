progress-accuracy = Precisión por partida
progress-accuracy-spoken =
    { $games ->
        [one] Precisión de { $games } partida: { $mean }.
       *[other] Precisión de { $games } partidas. Media reciente: { $mean }.
    }
progress-habits = Las reglas que más incumples
progress-habits-text = Cada línea muestra con qué frecuencia ocurrió, desde tu primera partida revisada hasta hoy. Más abajo es mejor.
progress-lately = Últimamente: { $often }
progress-at-first = Al principio: { $often }
progress-one-in = 1 jugada de cada { $moves }
progress-never = nunca
plot-few = Hasta ahora: { $values }. El gráfico empieza con tu tercera partida.
