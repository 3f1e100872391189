# The plain sentences. One whose key is a kind of fact is also a template of the strict reader.
named: {en: "{name} ({role})", fa: "{name} ({role})"}
seat: {en: "player {seat}", fa: "بازیکن {seat}"}
ranked: {en: "the {rank} {role}", fa: "{role} {rank}"}
ordinal-1: {en: first, fa: اول}
ordinal-2: {en: second, fa: دوم}
ordinal-3: {en: third, fa: سوم}
ordinal-4: {en: fourth, fa: چهارم}
ordinal-5: {en: fifth, fa: پنجم}
ordinal-6: {en: sixth, fa: ششم}
ordinal-7: {en: seventh, fa: هفتم}
ordinal-8: {en: eighth, fa: هشتم}
ordinal-9: {en: ninth, fa: نهم}
plain-mafia: {en: the plain Mafia member, fa: مافیای ساده}
plain-mafia-title: {en: plain Mafia member, fa: مافیای ساده}
unknown: {en: an unknown player, fa: بازیکن نامشخص}
unknown-number: {en: an unknown number, fa: عدد نامشخص}
nobody: {en: nobody, fa: هیچ‌کس}
maybe: {en: "maybe {line}", fa: "شاید {line}"}
past: {en: That night is played again, fa: آن شب دوباره بازی می‌شود}
about-night: {en: "This is about night {number}", fa: "دربارهٔ شب {number} است"}
last-night: {en: This is about last night, fa: دربارهٔ دیشب است}
also: {en: "{line} as well", fa: "همچنین {line}"}
the-mafia: {en: the Mafia, fa: مافیا}
himself: {en: himself, fa: خودش}
themselves: {en: themselves, fa: خودش}

night: {en: "It is night {number}", fa: "امشب شب {number} است"}
introduction: {en: It is the introduction night, fa: امشب شب معارفه است}
already-out: {en: "{who} is already out", fa: "{who} قبلاً از بازی خارج شده است"}
heads: {en: "{count} players are left", fa: "{count} نفر در بازی مانده‌اند"}
left: {en: "Only {who} are left", fa: "فقط {who} در بازی مانده‌اند"}
left-1: {en: "Only {who} is left", fa: "فقط {who} در بازی مانده است"}
town-players: {en: "{count} Town players", fa: "{count} بازیکن شهر"}
town-players-1: {en: "{count} Town player", fa: "{count} بازیکن شهر"}
mafia-players: {en: "{count} Mafia members", fa: "{count} عضو مافیا"}
mafia-players-1: {en: "{count} Mafia member", fa: "{count} عضو مافیا"}
spent-bullet-1: {en: The Professional has already used one bullet, fa: حرفه‌ای قبلاً یک تیر استفاده کرده است}
spent-bullet-2: {en: The Professional has already used both bullets, fa: حرفه‌ای قبلاً هر دو تیرش را استفاده کرده است}
spent-self-save-1: {en: The Doctor has already used his self-save, fa: دکتر قبلاً خودش را نجات داده است}
spent-self-save-2: {en: The Doctor has already used both self-saves, fa: دکتر قبلاً دو بار خودش را نجات داده است}
spent-bomb-1: {en: The Bomber has already used his bomb, fa: بمب‌گذار قبلاً بمبش را استفاده کرده است}
spent-live-gun-1: {en: The Gunner has already given the live gun, fa: تفنگدار قبلاً تفنگ جنگی را داده است}
spent-blank-gun-1: {en: The Gunner has already given one blank gun, fa: تفنگدار قبلاً یک تفنگ مشقی داده است}
spent-blank-gun-2: {en: The Gunner has already given both blank guns, fa: تفنگدار قبلاً هر دو تفنگ مشقی را داده است}
spent-pick-1: {en: Ocean has already picked once, fa: اوشن قبلاً یک بار انتخاب کرده است}
spent-pick-2: {en: Ocean has already picked twice, fa: اوشن قبلاً دو بار انتخاب کرده است}
picked-before: {en: "Ocean has already picked {who}", fa: "اوشن قبلاً {who} را انتخاب کرده است"}
blocked-last-night: {en: "Last night the Magician blocked {who}", fa: "دیشب شعبده‌باز {who} را بسته بود"}
is-blocked: {en: "{who} is blocked", fa: "{who} بسته شده است"}
has-bomb: {en: "The bomb is on {who}", fa: "بمب جلوی {who} است"}
has-live-gun: {en: "{who} has the live gun", fa: "{who} تفنگ جنگی دارد"}
has-blank-gun: {en: "{who} has a blank gun", fa: "{who} تفنگ مشقی دارد"}

mafia-shot: {en: "{who} shoot {whom}", fa: "{who} به {whom} شلیک می‌کند"}
zodiac-shot: {en: "{who} shoots {whom}", fa: "{who} به {whom} شلیک می‌کند"}
professional-shot: {en: "{who} shoots {whom}", fa: "{who} به {whom} شلیک می‌کند"}
block: {en: "{who} blocks {whom}", fa: "{who} {whom} را می‌بندد"}
bomb: {en: "{who} plants the bomb on {whom}", fa: "{who} بمب را جلوی {whom} می‌گذارد"}
bomb-code: {en: "{who} plants the bomb on {whom} with code {code}", fa: "{who} بمب را با رمز {code} جلوی {whom} می‌گذارد"}
save: {en: "{who} saves {whom}", fa: "{who} {whom} را نجات می‌دهد"}
inquiry: {en: "{who} checks {whom}", fa: "{who} استعلام {whom} را می‌گیرد"}
gun: {en: "{who} gives the live gun to {whom}", fa: "{who} تفنگ جنگی را به {whom} می‌دهد"}
gun-blank: {en: "{who} gives a blank gun to {whom}", fa: "{who} تفنگ مشقی را به {whom} می‌دهد"}
pick: {en: "{who} picks {whom}", fa: "{who} {whom} را انتخاب می‌کند"}
pick-by-another: {en: "{who} recruits {whom}", fa: "{who} {whom} را دعوت می‌کند"}
gun-unknown: {en: "{who} gives a live or blank gun to {whom}", fa: "{who} تفنگ جنگی یا مشقی را به {whom} می‌دهد"}
pass-mafia-shot: {en: The Mafia shoot in the air, fa: مافیا شلیک هوایی می‌کند}
pass-zodiac-shot: {en: Zodiac shoots in the air, fa: زودیاک شلیک هوایی می‌کند}
pass-professional-shot: {en: The Professional shoots nobody, fa: حرفه‌ای شلیک نمی‌کند}
pass-block: {en: The Magician blocks nobody, fa: شعبده‌باز هیچ‌کس را نمی‌بندد}
pass-bomb: {en: The Bomber does not plant the bomb, fa: بمب‌گذار بمب نمی‌گذارد}
pass-save: {en: The Doctor saves nobody, fa: دکتر هیچ‌کس را نجات نمی‌دهد}
pass-inquiry: {en: The Detective checks nobody, fa: کارآگاه استعلام نمی‌گیرد}
pass-gun: {en: The Gunner does not give a gun, fa: تفنگدار تفنگ نمی‌دهد}
pass-pick: {en: Ocean picks nobody, fa: اوشن هیچ‌کس را انتخاب نمی‌کند}
expelled-at-night: {en: "{who} is expelled at night", fa: "{who} در شب اخراج می‌شود"}

steps-in: {en: "{who} steps in", fa: "{who} فدا می‌شود"}
declines: {en: "{who} does not step in", fa: "{who} فدا نمی‌شود"}
guesses-right: {en: "{who} guesses the code right", fa: "{who} رمز را درست حدس می‌زند"}
guesses-wrong: {en: "{who} guesses the code wrong", fa: "{who} رمز را اشتباه حدس می‌زند"}
guesses-number: {en: "{who} guesses {code}", fa: "{who} رمز را {code} حدس می‌زند"}
fires: {en: "By day {who} fires the gun at {whom}", fa: "در روز {who} با تفنگ به {whom} شلیک می‌کند"}
fires-at-himself: {en: "By day {who} fires the gun at themselves", fa: "در روز {who} با تفنگ به خودش شلیک می‌کند"}
passes-gun: {en: "{who} passes the gun to {whom}", fa: "{who} تفنگ را به {whom} می‌دهد"}
voting-starts: {en: Voting starts, fa: رأی‌گیری شروع می‌شود}
first-votes: {en: "In the first vote {who} gets {votes} votes", fa: "در رأی‌گیری اول {who} {votes} رأی می‌آورد"}
first-votes-1: {en: "In the first vote {who} gets {votes} vote", fa: "در رأی‌گیری اول {who} {votes} رأی می‌آورد"}
exit-votes: {en: "In the exit vote {who} gets {votes} votes", fa: "در رأی‌گیری خروج {who} {votes} رأی می‌آورد"}
exit-votes-1: {en: "In the exit vote {who} gets {votes} vote", fa: "در رأی‌گیری خروج {who} {votes} رأی می‌آورد"}
tie: {en: "{who} tie in the exit vote", fa: "{who} در رأی‌گیری خروج مساوی می‌شوند"}
defendant: {en: "{who} is in defence", fa: "{who} در دفاعیه است"}
defendants: {en: "{who} are in defence", fa: "{who} در دفاعیه هستند"}
ballot: {en: "{who} votes for {whom}", fa: "{who} به {whom} رأی می‌دهد"}
own-ballot: {en: "{who} votes for themselves", fa: "{who} به خودش رأی می‌دهد"}
voted-out: {en: "{who} is voted out", fa: "{who} با رأی خارج می‌شود"}
lot-drawn: {en: "{who} loses the death lot", fa: "قرعهٔ مرگ به {who} می‌افتد"}
expelled: {en: "{who} is expelled", fa: "{who} اخراج می‌شود"}
handshake: {en: "{who} and {whom} shake hands", fa: "{who} و {whom} دست می‌دهند"}
asks-threshold: {en: "How many votes are needed?", fa: "چند رأی لازم است؟"}
asks-winner: {en: "Who wins?", fa: "چه کسی برنده می‌شود؟"}

# Questions about the game in progress.
asks-gun: {en: "Who holds the gun?", fa: "تفنگ دست کیست؟"}
asks-bomb: {en: "Where is the bomb?", fa: "بمب جلوی کیست؟"}
asks-code: {en: "What is the bomb's code?", fa: "رمز بمب چند است؟"}
asks-night: {en: "What happened at night?", fa: "شب چه اتفاقی افتاد؟"}
asks-count: {en: "How many players are left?", fa: "چند نفر در بازی مانده‌اند؟"}
asks-town: {en: "How many are left of Town?", fa: "چند بازیکن شهر در بازی مانده‌اند؟"}
asks-mafia: {en: "How many Mafia members are left?", fa: "چند عضو مافیا در بازی مانده‌اند؟"}
asks-gone: {en: "Who has left the game so far?", fa: "تا حالا چه کسانی از بازی خارج شده‌اند؟"}
asks-all-warnings: {en: "Who has warnings?", fa: "چه کسانی اخطار دارند؟"}
asks-all-challenges: {en: "Who has had challenges?", fa: "چه کسانی چالش گرفته‌اند؟"}
asks-zodiac-night: {en: "Does Zodiac shoot tonight?", fa: "زودیاک امشب شلیک دارد؟"}
asks-time: {en: "Which night or day is it?", fa: "شب یا روز چندم است؟"}
asks-act: {en: "What did {who} do at night?", fa: "{who} شب چه کار کرد؟"}
asks-stock: {en: "What does {who} have left?", fa: "برای {who} چه مانده است؟"}
asks-role: {en: "Who or what is {who}?", fa: "{who} کیست و چه نقشی دارد؟"}
asks-is-town: {en: "Is {who} on the good side?", fa: "آیا {who} نقش مثبت دارد؟"}
asks-alive: {en: "Is {who} still in the game?", fa: "آیا {who} هنوز در بازی است؟"}
asks-warnings: {en: "How many warnings has {who}?", fa: "{who} چند اخطار دارد؟"}
asks-challenges: {en: "How many challenges has {who} had?", fa: "{who} چند چالش گرفته است؟"}
asks-why: {en: "Why did {who} leave or stay?", fa: "چرا {who} رفت یا ماند؟"}
asks-is: {en: "Is {who} really {whom}?", fa: "آیا {who} واقعاً {whom} است؟"}
asks-target: {en: "Who was chosen for {ability}?", fa: "چه کسی برای {ability} انتخاب شد؟"}
asks-targeted: {en: "Was {whom} chosen for {ability}?", fa: "آیا {whom} برای {ability} انتخاب شد؟"}
ability-shot: {en: a shot, fa: شلیک}
ability-mafia-shot: {en: the Mafia's shot, fa: شلیک مافیا}
ability-zodiac-shot: {en: Zodiac's shot, fa: شلیک زودیاک}
ability-professional-shot: {en: the Professional's shot, fa: شلیک حرفه‌ای}
ability-block: {en: the block, fa: بلاک}
ability-bomb: {en: the bomb, fa: بمب}
ability-save: {en: the save, fa: نجات}
ability-inquiry: {en: the inquiry, fa: استعلام}
ability-gun: {en: the gun, fa: تفنگ}
ability-pick: {en: Ocean's meeting, fa: جلسهٔ اوشن}
