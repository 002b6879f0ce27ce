# The title screen, which shows before the game has loaded. The build puts these words in the page,
# so they take no arguments, and the app cannot use them.

title-description = Two dungeon board games for one to ten players. No account, and it works offline.
title-loading = Lighting the torches…
title-slow = This is taking a while. If nothing happens, check your connection.
title-load-again = Load the game again
title-failed = The game could not be loaded. Check your connection and try again. Your saved games are safe.
title-try-again = Try again
title-too-old = This browser is too old for Dungeon Race. Update it, or use another. These work, as do later versions:
title-no-webassembly = Dungeon Race needs WebAssembly, which this browser lacks or has turned off.
title-no-script = Dungeon Race needs JavaScript, which is turned off. Allow it for this site, then reload the page.
title-choose-again = Choose again

## Home's first screen

title-race-blurb = Roll and run for the Exit, past pits, slime and secret doors.
title-race-facts = 2–4 players · 10 min
title-crawl-blurb = Fight down through six levels, and be first home with the gold.
title-crawl-facts = 1–10 players · 10+ min
title-play = Play
title-against-bots = against three bots
title-pick-class = choose your class
title-any-class = Deal me a class
title-lesson-detail = A short game with a guide
title-night = Game night
title-night-detail = One screen, and your phones
title-daily = Daily dungeon
title-daily-detail = The same for everyone
title-daily-text = Everyone gets the same board and dice today, and your first try counts.
