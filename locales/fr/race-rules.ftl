## The rules

race-rule-start = L’Antre du Magicien
    .text = Choisis une couleur. Tout le monde part d’ici, au fond du donjon.
    .ruling = Chaque pion y a sa propre dalle.
race-rule-first-turn = Qui commence
    .text = Chacun lance le dé. Le plus haut résultat commence, puis on joue dans le sens des aiguilles d’une montre.
    .ruling = En cas d’égalité en tête, les ex æquo relancent.
race-rule-moving = Avancer
    .text = Lance le dé et avance d’autant de cases vers la Sortie. L’escalier arrondi est la première case.
    .ruling = Les cases occupées comptent aussi.
race-rule-sharing = Un pion par case
    .text = Si ta case est déjà prise, continue jusqu’à la prochaine case libre.
    .ruling = Seule compte la case où tu finis. Si la Sortie est occupée, tu passes la porte et tu gagnes.
race-rule-steps = Escalier
    .text = Il monte au niveau suivant et compte pour une seule case.
race-rule-exit = La Sortie
    .text = Dépasse la case Sortie avant les autres, avec n’importe quel résultat. S’y arrêter ne suffit pas.
    .ruling = La partie s’arrête aussitôt, et les autres sont classés selon leur avancée.
race-rule-chest = Coffre au trésor
    .text = Rejoue.
    .ruling = Chaque coffre fait rejouer, même plusieurs fois de suite.
race-rule-pit = Trappe
    .text = Lance le dé Trappe. Pierre : avance à la première case vide. Trappe : tu glisses un niveau plus bas.
    .ruling = Le toboggan finit juste derrière le mur, ou sur la prochaine case libre.
race-rule-slime = Glu
    .text = Ça colle ! Au prochain tour, tu n’avances que d’une case.
    .ruling = Ne lance pas le dé. Si cette case a un coffre, rejoue normalement.
race-rule-door = Porte secrète
    .text = Lance le dé Porte : si elle est ouverte, passe. Les portes à ta gauche montent, celles à ta droite descendent.
    .ruling = Tu peux essayer ou non, une fois par arrêt. Tu ne peux pas reprendre la porte que tu viens de franchir.
race-rule-head-start = Avance au départ
    .text = On peut partir avec quelques cases d’avance. La case de départ est alors sans effet.
race-rule-play-on = Jusqu’au bout
    .text = Le premier pion sorti gagne. Les autres continuent jusqu’à ce que tout le monde soit dehors.

## The rules page

race-guide-title = Comment jouer
race-guide-credit = Les règles sont celles de Peter Vodden, tirées de son jeu « Dungeon Race ». Le plateau, les faces des dés et les précisions signalées sont de nous. Sur le plateau standard, le dé Trappe a { $pits ->
    [one] { $pits } face
   *[other] { $pits } faces
} Trappe sur six, et le dé Porte { $doors ->
    [one] { $doors } face
   *[other] { $doors } faces
} Ouverte.
race-guide-ruling = Notre précision :
race-guide-house-rules = Nos options pour les plus jeunes
race-key-ahead = Décrire les six prochaines cases
    .key = N
