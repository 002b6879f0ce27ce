## Seats in the middle of a game

seats-title = Qui joue
seats-name = Renommer la place { $number }
seats-occupant = La place { $number } est jouée par
seats-newcomer = Nom de la personne qui arrive
seats-join = Jouer en { $colour }
seats-refused = Impossible de modifier cette place : { $cause }.
seats-told-joins = { $name } rejoint la partie.
seats-told-bot = Un bot remplace { $name }.
seats-told-takes-over = { $name } remplace { $old }.
seats-told-person = Une personne joue maintenant pour { $name }.
seats-told-renamed = { $old } s’appelle maintenant { $name }.

## Characters

character-choose = Choisis un personnage
character-change = Personnage de la place { $number } : { $character }. En changer
character-cat = Chat
character-frog = Grenouille
character-unicorn = Licorne
character-rabbit = Lapin
character-dragon = Dragon
character-knight = Chevalier
character-panda = Panda
character-robot = Robot

## For young players

read-aloud = Lire à voix haute
    .detail = Dire chaque question et tout ce qui se passe
    .sample = Je vais lire la partie à voix haute.
    .no-voice = Impossible de lire à voix haute : cet appareil n’a pas de voix française à lui. Ajoutes-en une dans ses réglages de synthèse vocale. Les voix en ligne ne sont pas utilisées, car elles recevraient les noms des joueurs.
young-title = Pour les plus jeunes
young-play-on = Jouer jusqu’à ce que tous sortent
    .detail = Le premier pion sorti gagne quand même
young-head-start = Avance au départ
    .seat = Avance de la place { $number }
young-spaces = { $count ->
    [0] Aucune
    [one] { $count } case
   *[other] { $count } cases
}
