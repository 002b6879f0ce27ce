### The Crawl's story.

## Clauses that follow a player's name

does-opening-roll = saca { $total } en la tirada inicial
does-go-first = empieza
does-spell-limit = { $count ->
    [one] puede llevar 1 hechizo
   *[other] puede llevar { $count } hechizos
}
does-pack = se equipa con { $mix }
does-walk = { $count ->
    [one] avanza 1 casilla hasta { $place }
   *[other] avanza { $count } casillas hasta { $place }
}
does-stay = se queda donde está
does-try-door = { $highest ->
    [1] saca un { $face } ante una puerta secreta (su clase necesita un 1)
    [2] saca un { $face } ante una puerta secreta
   *[other] saca un { $face } ante una puerta secreta (su clase necesita { $highest } o menos)
}
does-open-door = logra abrirla
does-fail-door = no logra abrirla
does-use = usa { $supply-un }
does-regain = recupera { $supply-un }
does-appear = aparece en { $place }
does-look = echa un vistazo en secreto { $place-al }
does-face = se enfrenta { $monster-al }
does-dodge-trap = esquiva una trampa que no afecta a su clase ({ $trap })
does-spring-trap = activa una trampa ({ $trap })
does-cage = { $count ->
    [one] pasará 1 turno en la jaula
   *[other] pasará { $count } turnos en la jaula
}
does-slide = baja por el tobogán hasta { $place }
does-drain = se queda sin magia
does-ambush = tiende una emboscada a { $rival }
does-entrance = se libra del peligro
does-strike = { $bonus ->
    [0] saca { $total } contra { $need }
   *[other] saca { $total } + { $bonus } contra { $need }
}
does-with-reasons = { $deed } (con { $reasons })
reason-unholy = el número de Superhéroe ante muertos vivientes o malvados
reason-harder = el número de Elfo, el más difícil de los dos
reason-song = el número de Superhéroe por la canción
does-miss = falla
does-miss-from-afar = falla desde una distancia segura
does-miss-held = falla (el monstruo paralizado no puede contraatacar)
does-miss-first-blow = falla el primero de sus dos golpes
does-hit = alcanza a { $rival }
does-kill = mata { $monster-al }
does-rob = roba { $monster-al } en vez de matar{ $monster-lo } (por sumar 12 o más)
does-roll-losing = saca { $total } en la tabla de derrota
does-roll-losing-armored = saca { $total } en la tabla de derrota ({ $counted } con la armadura mágica)
does-lose-turn = perderá un turno
does-keep-turn = no pierde el turno gracias a su aguante
does-escape = no sufre daño
does-escape-by-stealth = no sufre daño gracias al sigilo
does-escape-by-armor = no sufre daño gracias a la armadura
does-yield = pierde el combate
does-yield-frail = pierde el combate (quien es frágil retrocede hasta con un { $total })
does-retreat = { $count ->
    [0] no tiene adónde retroceder
    [one] retrocede 1 casilla
   *[other] retrocede { $count } casillas
}
does-die = muere
does-wound = sufre una herida grave
does-wound-hardy = sufre una herida grave (con su aguante, solo retrocede)
does-go-home = vuelve a la Entrada
does-find = encuentra { $prize-un }
does-test-sword = saca { $total } al probar la espada (con { $need } o más da +2)
does-leave = no se lleva { $prize-el } porque su clase se lo impide
does-win = gana
does-win-emptied = queda más cerca de su meta que nadie al vaciarse la mazmorra
does-win-last-round = queda más cerca de su meta que nadie al acabar la última ronda

## Runs of prizes

does-take = se lleva { $prize-el }
    .again = { $prize-el }
does-drop = suelta { $prize-el }
    .again = { $prize-el }
does-seize = arrebata { $prize-el }
    .again = { $prize-el }
does-lose = pierde { $prize-el }
    .again = { $prize-el }

## Whole sentences

news-opening-tied = Hay empate en la tirada más alta: quienes empataron tiran otra vez.
news-caged = { $name } espera en la jaula.
news-turn-lost = { $name } pierde un turno.
news-fresh-deck = El nivel { $level } estrena mazo de monstruos.

## The summary of a round

gist-kill = mató { $monster-al }
gist-rob = robó { $monster-al }
gist-miss = falló contra { $monster-el }
gist-ambush = emboscó a { $rival }
gist-trap = { $dodged ->
    [yes] esquivó una trampa
   *[no] activó una trampa
}
gist-unhurt = escapó sin daño
gist-beaten = perdió un combate
gist-wounded = sufrió una herida
gist-died = murió

## Banners

cry-goes-first = Empieza { $name }
cry-turn-lost = Turno perdido
cry-door-opens = ¡Se abre!
cry-door-shut = Sigue cerrada
cry-ambush = ¡Emboscada!
cry-slain = ¡Golpe mortal!
cry-stolen = ¡Robo!
cry-beaten = ¡Retirada!
cry-unhurt = ¡Ni un rasguño!
cry-sent-home = { $killed ->
    [yes] ¡{ $name } muere!
   *[no] ¡Hieren a { $name }!
}
cry-victory = ¡Victoria!

## The figures at the end

crawl-tally-doors = Puertas secretas
crawl-tally-supplies = Recursos usados
crawl-tally-traps = Trampas
crawl-tally-ambushes = Emboscadas
crawl-tally-monsters = Monstruos
crawl-tally-thefts = Robos
crawl-tally-losses = Derrotas
crawl-tally-deaths = Muertes
crawl-tally-wounds = Heridas
crawl-tally-gold = Oro hallado
