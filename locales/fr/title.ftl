## The title screen

title-description = Deux jeux de plateau au fond d’un donjon, de 1 à 10 joueurs. Sans compte, et même hors ligne.
title-loading = On allume les torches…
title-slow = C’est un peu long. Si rien ne se passe, vérifie ta connexion.
title-load-again = Recharger le jeu
title-failed = Le jeu n’a pas pu être chargé. Vérifie ta connexion et réessaie. Tes parties enregistrées sont à l’abri.
title-try-again = Réessayer
title-too-old = Ce navigateur est trop ancien pour Dungeon Race. Mets-le à jour ou utilises-en un autre. Ceux-ci conviennent, ainsi que leurs versions plus récentes :
title-no-webassembly = Dungeon Race a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
title-no-script = Dungeon Race a besoin de JavaScript, qui est désactivé. Autorise-le pour ce site, puis recharge la page.
title-choose-again = Choisir à nouveau

## Home's first screen

title-race-blurb = Lance le dé et file vers la Sortie, entre trappes, glu et portes secrètes.
title-race-facts = 2–4 joueurs · 10 min
title-crawl-blurb = Affronte six niveaux de monstres et rapporte ton or avant les autres.
title-crawl-facts = 1–10 joueurs · 10+ min
title-play = Jouer
title-against-bots = contre trois bots
title-pick-class = choisis ta classe
title-any-class = Classe au hasard
title-lesson-detail = Une courte partie guidée
title-night = Soirée jeux
title-night-detail = Un écran et vos téléphones
title-daily = Donjon du jour
title-daily-detail = Le même pour tous
title-daily-text = Aujourd’hui, tout le monde a le même plateau et les mêmes dés. Ton premier essai compte.
