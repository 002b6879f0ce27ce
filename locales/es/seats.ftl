## Seats in the middle of a game

seats-title = Quién juega
seats-name = Cambiar el nombre del asiento { $number }
seats-occupant = En el asiento { $number } juega
seats-newcomer = Nombre de quien se une
seats-join = Unirse con el { $colour }
seats-refused = No se puede cambiar ese asiento: { $cause }.
seats-told-joins = { $name } se une a la partida.
seats-told-bot = Un bot releva a { $name }.
seats-told-takes-over = { $name } releva a { $old }.
seats-told-person = Ahora una persona juega como { $name }.
seats-told-renamed = { $old } ahora se llama { $name }.

## Characters

character-choose = Elige un personaje
character-change = Personaje del asiento { $number }: { $character }. Cambiarlo
character-cat = Gato
character-frog = Rana
character-unicorn = Unicornio
character-rabbit = Conejo
character-dragon = Dragón
character-knight = Caballero
character-panda = Panda
character-robot = Robot

## For young players

read-aloud = Leer en voz alta
    .detail = Lee cada pregunta y todo lo que pasa
    .sample = Voy a leer la partida en voz alta.
    .no-voice = No se puede leer en voz alta: este dispositivo no tiene una voz propia en español. Añade una en sus ajustes de voz. No se usan voces en línea, porque recibirían los nombres de los jugadores.
young-title = Para los más pequeños
young-play-on = Seguir hasta que salgan todos
    .detail = Sigue ganando quien sale primero
young-head-start = Ventaja
    .seat = Ventaja del asiento { $number }
young-spaces = { $count ->
    [0] Ninguna
    [one] 1 casilla
   *[other] { $count } casillas
}
