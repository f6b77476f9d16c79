story-corner-lost =
    { $moves ->
        [0] Aquí se perdió la esquina para siempre
        [one] { $moves } jugada después se perdió la esquina para siempre
       *[other] { $moves } jugadas después se perdió la esquina para siempre
    }
story-no-corner = Tus fichas grandes nunca tuvieron esquina
story-slip = Una jugada cara
good-move-title = Bien jugado
story-ask = Deslizaste { $played }. Otra jugada sigue mejor la regla «{ $rule }». ¿Cuál?
story-ask-chance = Deslizaste { $played }. Otra jugada tenía más probabilidad. ¿Cuál?
story-ask-good = Deslizar { $tempting } da más puntos de inmediato, pero encontraste algo mejor. ¿Qué?
story-show-answer = Ver la respuesta
story-as-good = Sí, deslizar { $direction } es igual de bueno.
story-not = No es { $direction }.
story-chance = Deslizar { $better } deja más probabilidad que deslizar { $played }.
story-left = Deslizaste { $played }, y tu ficha mayor no volvió a estar en una esquina.
story-forced = Aquí ninguna jugada la habría dejado en una.
story-never = Desde el 16, tu ficha mayor nunca estuvo en una esquina.
story-next-game = Para tu próxima partida: { $rule }.
story-in-corner = En la esquina
story-out-of-corner = Fuera
gist-held = Esquina mantenida en { $held } de { $moves } jugadas
gist-lost = La esquina se perdió en la jugada { $number }
rule-see = Ver la regla
rule-previous = Regla anterior
rule-next = Regla siguiente
focus-followed = Seguiste «{ $rule }» en { $followed } de { $moves } ocasiones.
