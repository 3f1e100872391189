# For the moderator's eyes: notes at each step, the labels of answers, and reports.

pair: {en: "{key}: {value}", fa: "{key}: {value}"}
semicolon: {en: "; ", fa: "؛ "}
place: {en: "{when} · {at}/{of}", fa: "{when} | {at} از {of}"}
seated: {en: "{name} (seat {seat})", fa: "{name} (صندلی {seat})"}
step-for: {en: "{title}, {name}", fa: "{title}، {name}"}
holder: {en: "{player} is {role}.", fa: "{player} {role} است."}
which-role: {en: "Which card did {player} get?", fa: "کارت {player} چیست؟"}
stock: {en: "{role} has {what} left.", fa: "{role} هنوز {what} دارد."}
stock-empty: {en: "{role} has no {what} left.", fa: "{role} دیگر {what} ندارد."}
left-bullet: {en: bullet, fa: تیر}
left-self-save: {en: self-save, fa: خودنجاتی}
left-bomb: {en: bomb, fa: بمب}
left-live-gun: {en: live gun, fa: تفنگ جنگی}
left-blank-gun: {en: blank, fa: تفنگ مشقی}
left-pick: {en: pick, fa: انتخاب}
left-one: {en: "1 {what}", fa: "۱ {what}"}
left-several: {en: "{count} {what}s", fa: "{count} {what}"}


decoy-out:
  en: Out of the game. Make the call anyway, and wait as long as usual (12.5).
  fa: در بازی نیست. با این حال صدایش بزنید و مثل همیشه صبر کنید (۱۲.۵).
decoy-spent:
  en: Nothing left to use. Make the call anyway, and wait as long as usual (12.5).
  fa: چیزی برایش نمانده. با این حال صدایش بزنید و مثل همیشه صبر کنید (۱۲.۵).
decoy-idle: {en: Nothing to enter. Say it and wait a moment., fa: چیزی برای ثبت نیست. بگویید و کمی صبر کنید.}
blocked-tonight:
  en: Blocked tonight. Take the choice as usual, and do not let on (12.5).
  fa: امشب بسته است. انتخابش را مثل همیشه بگیرید و به رویش نیاورید (۱۲.۵).
last-block: {en: "Last night's block was {player}.", fa: "دیشب {player} را بسته بود."}
sign-positive: {en: "Show a thumb UP.", fa: لایک نشان بدهید.}
sign-negative: {en: "Show a thumb DOWN.", fa: دیس‌لایک نشان بدهید.}
sign-none: {en: Show no sign., fa: هیچ علامتی نشان ندهید.}
tap: {en: "Tap {players}.", fa: "به دست {players} بزنید."}
tap-nobody: {en: "Tap nobody, but walk round as usual.", fa: به دست کسی نزنید، ولی مثل همیشه دور میز بچرخید.}
bomb: {en: "The bomb is on {player}, with code {code}.", fa: "بمب جلوی {player} است، با رمز {code}."}
show-code: {en: Show the Bodyguard the code., fa: رمز را به محافظ نشان بدهید.}
gun-live: {en: "{player} holds the live gun.", fa: "تفنگ جنگی دست {player} است."}
gun-blank: {en: "{player} holds a blank.", fa: "تفنگ مشقی دست {player} است."}
gun-blocked:
  en: "{player} holds the live gun but is blocked, so it fires as a blank (3.3)."
  fa: "تفنگ جنگی دست {player} است، ولی چون بسته است مشقی عمل می‌کند (۳.۳)."
no-gun: {en: Nobody holds a gun., fa: کسی تفنگ ندارد.}
no-secrets:
  en: There is no bomb or gun to tell of. "status" shows the roles.
  fa: بمب و تفنگی در کار نیست. نقش‌ها را «وضعیت» نشان می‌دهد.
dawn-out: {en: "Leaving: {players}.", fa: "خروجی امشب: {players}."}
dawn-nobody: {en: Nobody leaves., fa: امشب کشته نداریم.}
second-challenge:
  en: "{speaker} has already granted a challenge in this turn, to {names}. If your table allows only one, undo this."
  fa: "{speaker} در همین نوبت یک بار به {names} چالش داده. اگر سر میز شما هر نوبت یک چالش دارد، «برگرد» بزنید."
inquiries: {en: "Inquiries left: {count}.", fa: "{count} استعلام وضعیت مانده."}
warnings: {en: "Warnings so far: {count}.", fa: "تا اینجا {count} اخطار دارد."}
needed: {en: "Votes needed: {count} (13.2).", fa: "رأی لازم: {count} (۱۳.۲)."}
to-go: {en: "Still to count: {count}.", fa: "برای {count} نفر هنوز رأی نگرفته‌اید."}
acquainted: {en: "Ocean has met {players}.", fa: "اوشن با {players} آشنا شده است."}

recast: {en: "{comes} in place of {goes}", fa: "{comes} به جای {goes}"}
fresh-deal:
  en: With no repeats, everyone can rule out one role for each player, so say that you are dealing that way.
  fa: در پخش بی‌تکرار همه می‌دانند هر کس کدام نقش را ندارد؛ پس اگر این‌طور پخش می‌کنید، اعلامش کنید.

hint-deal:
  en: "Before the deal: cast OLD-ROLE NEW-ROLE · swap NAME NAME · rename NAME NEW"
  fa: "پیش از پخش: «ترکیب» با نقش قبلی و نقش تازه | «جابه‌جایی» با دو اسم | «تغییر اسم»"
hint-table: {en: Type a rule's number to switch it., fa: برای عوض کردن هر قانون، شماره‌اش را بزنید.}
hint-mafia:
  en: "Or the whole night on one line: mafia 3, doctor 1, detective 4"
  fa: "یا کل شب در یک خط: مافیا ۳، دکتر ۱، کارآگاه ۴"
hint-bomber: {en: "The code may follow: 5 code 2", fa: "رمز را هم می‌شود همین‌جا نوشت: ۵ رمز ۲"}
hint-gunner: {en: "The kind may follow: 5 live", fa: "نوعش را هم می‌شود همین‌جا نوشت: ۵ جنگی"}
hint-dawn:
  en: "\"why\" gives the reasons. Going on clears the screen."
  fa: دلیل‌ها را «چرا» می‌گوید. با ادامه، صفحه پاک می‌شود.
hint-speech: {en: "challenge NAME · fire NAME · p pauses", fa: "چالش اسم | شلیک اسم | مکث"}
hint-ending: {en: "Type yes or 1 to confirm, or undo.", fa: برای تأیید «بله» یا ۱ بنویسید؛ وگرنه «برگرد».}
hint-over: {en: "1 next game · export [FILE] saves the story · undo · quit", fa: ۱ بازی بعد | «ذخیره» داستان را در فایل می‌نویسد | برگرد | خروج}
hint-code: {en: "A code from 1 to {most}", fa: "رمز، از ۱ تا {most}"}
hint-vote:
  en: "0 to {most}. Or all at once: 3=6, Sara=7 (the rest get 0), or - for no more votes."
  fa: "از ۰ تا {most}. یا همه با هم: سارا=۶، علی=۷ (بقیه صفر)؛ خط تیره یعنی بقیه رأی ندارند."

choice-ok: {en: go on, fa: ادامه}
choice-pass: {en: nobody, fa: هیچ‌کس}
choice-yes: {en: "yes", fa: بله}
choice-no: {en: "no", fa: نه}
choice-skip: {en: skip all speeches, fa: رد کردن بقیهٔ نوبت‌ها}
choice-keep: {en: keep the roles given, fa: همین نقش‌ها}
choice-random: {en: deal at random, fa: پخش تصادفی}
choice-fresh: {en: "at random, with no role repeated", fa: تصادفی، بدون تکرار نقش قبلی}
choice-cards: {en: record real cards, fa: ثبت کارت‌های واقعی}
choice-draw: {en: draw it here, fa: قرعه‌کشی همین‌جا}
choice-live: {en: live, fa: جنگی}
choice-blank: {en: blank, fa: مشقی}
air-shot: {en: air shot, fa: شلیک هوایی}
no-lot: {en: "No lot: {name}", fa: "بدون قرعه: {name}"}
no-shot: {en: no shot, fa: بدون شلیک}

roles: {en: The roles, fa: نقش‌ها}
won: {en: won, fa: برنده}
story-left-nobody: {en: Nobody left the game., fa: کشته نداشتیم.}
story-left: {en: "{names} left the game.", fa: "خروجی: {names}."}
story-no-defendants: {en: Nobody went to defence., fa: کسی به دفاعیه نرفت.}
nothing: {en: nothing, fa: هیچ}
nothing-yet: {en: Nothing has been decided yet., fa: هنوز چیزی ثبت نشده است.}
is-out: {en: out, fa: خارج‌شده}
is-expelled: {en: expelled, fa: اخراجی}
is-withdrawn: {en: withdrew, fa: انصراف داده}
is-blocked: {en: blocked, fa: بسته}
is-warned: {en: "warned ×{count}", fa: "{count} اخطار"}

told-out: {en: out, fa: خروج}
told-bomb: {en: bomb on, fa: بمب جلوی}
told-gun: {en: gun with, fa: تفنگ دست}
told-sign: {en: sign, fa: استعلام}
told-tapped: {en: tapped, fa: علامت به}
told-blast: {en: bomb, fa: بمب}
told-code: {en: code, fa: رمز}
told-defendants: {en: to defence, fa: دفاعیه}
told-tied: {en: tied, fa: تساوی}
told-side: {en: side, fa: ساید}
told-last_words: {en: last words, fa: وصیت}
told-sides_out: {en: "Town, Mafia and Zodiac out", fa: خارج‌شده‌های شهر، مافیا و زودیاک}
told-end: {en: result, fa: نتیجه}
value-positive: {en: positive, fa: مثبت}
value-negative: {en: negative, fa: منفی}
value-none: {en: no answer, fa: بی‌جواب}
value-defused: {en: defused, fa: خنثی شد}
value-exploded: {en: exploded, fa: منفجر شد}
value-town: {en: Town, fa: شهر}
value-mafia: {en: Mafia, fa: مافیا}
value-zodiac: {en: Zodiac, fa: زودیاک}
value-chaos: {en: chaos, fa: کی‌آس}
