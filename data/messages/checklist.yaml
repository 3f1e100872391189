help-step: {en: "Walk through the calls, one at a time.", fa: مرور مرحله‌ها یکی‌یکی}
help-night: {en: Only this night., fa: فقط همین شب}
help-day: {en: "Only a day; its number may follow.", fa: فقط روز؛ شمارهٔ روز را هم می‌شود بعدش نوشت}
stray-number: {en: "Put --night or --day before the number.", fa: "پیش از عدد ‎--night یا ‎--day بنویسید."}

title: {en: The moderator's sheet, fa: برگهٔ گرداننده}
setup: {en: Briefing and introduction, fa: توضیح بازی و معارفه}
night: {en: Night order, fa: ترتیب شب}
day: {en: Day order, fa: ترتیب روز}
reminders: {en: Reminders, fa: یادآوری‌ها}
votes: {en: Votes needed, fa: حد نصاب رأی}
votes-columns: {en: Players in|Votes, fa: بازیکنان حاضر|رأی لازم}
chaos: {en: Chaos, fa: کی‌آس}
chaos-columns: {en: Last three|Handshake|Winner, fa: سه نفر آخر|دست دادن|برنده}
no-handshake: {en: none, fa: لازم نیست}
quoted: {en: "“{words}”", fa: "«{words}»"}
walk-hint: {en: "Enter: next · back · quit", fa: "اینتر: بعدی | قبلی | خروج"}

# Conditions are written as in script.yaml.
when-zodiac if house-zodiac-nights=even: {en: even nights only, fa: فقط شب‌های زوج}
when-zodiac if house-zodiac-nights=odd: {en: "odd nights only, by house rule 16.2", fa: فقط شب‌های فرد، طبق قانون خانگی ۱۶.۲}
when-zodiac if house-zodiac-nights=every: {en: "every night, by house rule 16.2", fa: هر شب، طبق قانون خانگی ۱۶.۲}
when-gun-tap: {en: only if the Gunner chose someone, fa: فقط اگر تفنگدار کسی را نشان داد}
when-ocean-meeting: {en: only if Ocean chose someone, fa: فقط اگر اوشن کسی را نشان داد}
when-morning if table-opening=day: {en: not before the first night, fa: جز روزِ پیش از شب اول}
when-bodyguard: {en: only with a bomb, fa: فقط اگر بمبی هست}
when-bodyguard-guess: {en: only with a bomb, fa: فقط اگر بمبی هست}
when-bomb-guess: {en: only if the bomb still stands, fa: فقط اگر بمب هنوز سر جایش است}
when-speech: {en: each player, fa: برای هر بازیکن}
when-vote: {en: each player, fa: برای هر بازیکن}
when-defence: {en: each defendant, fa: برای هر متهم}
when-exit-vote: {en: each defendant, fa: برای هر متهم}
when-lot: {en: only after a tie, fa: فقط در تساوی}
when-last-words: {en: "straight after an exit by vote, lot, gun or bomb", fa: بلافاصله بعد از خروج با رأی، قرعه، تفنگ یا بمب}
