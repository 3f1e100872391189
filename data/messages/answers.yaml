# Answers to questions about the game in progress.

"yes": {en: Yes., fa: بله.}
"no": {en: No., fa: نه.}
noted: {en: "{name} ({note})", fa: "{name} ({note})"}
at: {en: "{when}:", fa: "{when}:"}
on-night: {en: "Night {number}:", fa: "شب {number}:"}
tonight: {en: "Tonight (night {number}):", fa: "امشب (شب {number}):"}
no-night-yet: {en: No night has been played yet., fa: هنوز شبی بازی نشده.}
night-not-played: {en: "Night {number} has not been played.", fa: "شب {number} بازی نشده."}
which-player: {en: "Which player? Ask again with a name, a seat or a role.", fa: کدام بازیکن؟ با اسم، شمارهٔ صندلی یا نقش دوباره بپرسید.}

# The table

count: {en: "{count} players are in: {names}.", fa: "{count} نفر در بازی‌اند: {names}."}
in-town: {en: "Town has {count} left: {players}.", fa: "از شهر {count} نفر مانده: {players}."}
in-mafia: {en: "The Mafia have {count} left: {players}.", fa: "از مافیا {count} نفر مانده: {players}."}
none-in-town: {en: Nobody is left of Town., fa: از شهر کسی نمانده.}
none-in-mafia: {en: Nobody is left of the Mafia., fa: از مافیا کسی نمانده.}
the-mafia: {en: "The Mafia: {players}.", fa: "مافیاها: {players}."}
gone: {en: "{count} out so far: {players}.", fa: "تا اینجا {count} نفر خارج شده: {players}."}
none-gone: {en: Nobody has left yet., fa: هنوز کسی خارج نشده.}
all-warnings: {en: "Warnings: {players}.", fa: "اخطارها: {players}."}
no-warnings: {en: Nobody has been warned., fa: کسی اخطار نگرفته.}
all-challenges: {en: "Challenges in this game: {players}.", fa: "چالش‌های این بازی: {players}."}
no-challenges: {en: Nobody has had a challenge., fa: کسی چالش نگرفته.}
zodiac-night: {en: "Night {number} is one of Zodiac's.", fa: "شب {number} شب شلیک زودیاک است."}
zodiac-night-out:
  en: "Night {number} is one of Zodiac's, but he is out. He is called all the same (12.5)."
  fa: "شب {number} نوبت زودیاک است، ولی از بازی خارج شده. با این حال صدایش بزنید (۱۲.۵)."
not-zodiac-night: {en: "Zodiac has no shot on night {number}.", fa: "زودیاک شب {number} شلیک ندارد."}
no-more-nights: {en: This game has no more nights., fa: این بازی دیگر شب ندارد.}
time: {en: "{when}. This step: {step}.", fa: "{when}. مرحله: {step}."}
threshold: {en: "It takes {needed} votes, with {count} players in.", fa: "با {count} نفر، {needed} رأی لازم است."}
threshold-several:
  en: "Among several defendants, the most votes decide who leaves. A set number is needed only in the first vote, and by a lone defendant."
  fa: "بین چند متهم، هر کس رأی بیشتری بیاورد خارج می‌شود. حد نصاب فقط برای رأی اول و متهم تنهاست."

# A player

is-in: {en: "{name} is still in the game.", fa: "{name} هنوز در بازی است."}
has-left: {en: "{name} left the game on {when}.", fa: "{name} {when} از بازی خارج شد."}
stayed: {en: "{name} did not leave on night {number}.", fa: "{name} شب {number} خارج نشد."}
no-danger:
  en: "No shot, bomb or vote was aimed at {name}."
  fa: "{name} نه شات شده، نه بمب گرفته و نه رأی آورده."
exit-tally: {en: "The exit vote: {players}.", fa: "رأی خروج: {players}."}
warnings: {en: "Warnings for {name}: {count}.", fa: "{name} {count} اخطار دارد."}
never-warned: {en: "{name} has no warnings.", fa: "{name} اخطار ندارد."}
warning-limit: {en: "At this table, {limit} warnings expel a player.", fa: "سر این میز {limit} اخطار یعنی اخراج."}
challenges: {en: "Challenges for {name} in this game: {count}.", fa: "{name} در این بازی {count} بار چالش گرفته."}
challenges-today: {en: "Today: {count}.", fa: "امروز: {count} بار."}
never-challenged: {en: "{name} has had no challenge.", fa: "{name} چالش نگرفته."}
no-stock: {en: That role has nothing that runs out., fa: این نقش چیزی ندارد که تمام شود.}
no-night-ability: {en: That role does nothing at night., fa: این نقش در شب کاری نمی‌کند.}

# A night

leaving: {en: "As it stands, {names} will leave in the morning.", fa: "تا اینجا، خروجی صبح: {names}."}
nobody-leaving: {en: "As it stands, nobody leaves.", fa: تا اینجا کشته نداریم.}
chose-mafia-shot: {en: "The Mafia aimed at {name}.", fa: "شات مافیا روی {name} بود."}
chose-block: {en: "The Magician blocked {name}.", fa: "شعبده‌باز {name} را بست."}
chose-bomb: {en: "The Bomber chose {name}.", fa: "بمب‌گذار {name} را نشان داد."}
chose-zodiac-shot: {en: "Zodiac aimed at {name}.", fa: "شات زودیاک روی {name} بود."}
chose-professional-shot: {en: "The Professional aimed at {name}.", fa: "شات حرفه‌ای روی {name} بود."}
chose-save: {en: "The Doctor chose {name}.", fa: "سیو دکتر روی {name} بود."}
chose-inquiry: {en: "The Detective asked about {name}.", fa: "کارآگاه استعلام {name} را گرفت."}
chose-gun: {en: "The Gunner chose {name}.", fa: "تفنگدار {name} را نشان داد."}
chose-pick: {en: "Ocean picked {name}.", fa: "اوشن {name} را انتخاب کرد."}
code: {en: "Code: {code}.", fa: "رمز: {code}."}
unused: {en: "{role} chose nobody.", fa: "{role} کسی را انتخاب نکرد."}
not-yet: {en: "{role}: that call is still to come.", fa: "هنوز نوبت {role} نرسیده."}
user-out: {en: "{role} was out of the game.", fa: "{role} در بازی نبود."}
air-shot: {en: The Mafia shot in the air., fa: مافیا هوایی زد.}
no-shot: {en: Nobody was shot., fa: کسی شات نشد.}
no-shot-yet: {en: Nobody has been shot so far., fa: تا اینجا کسی شات نشده.}
other-nights: {en: "Other nights: {players}.", fa: "شب‌های دیگر: {players}."}
no-gun: {en: Nobody holds a gun now., fa: الان تفنگ دست کسی نیست.}
no-bomb: {en: No bomb is standing now., fa: الان بمبی جلوی کسی نیست.}
