# The phone app. Rulings, steps and rules are worded in their own files.

title: {en: Zodiac at the table, fa: زودیاک، سرِ میز}
tab-ask: {en: Ask, fa: بپرس}
tab-game: {en: Game, fa: بازی}
tab-look: {en: Look up, fa: دفترچه}
tab-quiz: {en: Quiz, fa: آزمون}
tab-settings: {en: Settings, fa: تنظیمات}
back: {en: Back, fa: بازگشت}
close: {en: Close, fa: بستن}
next: {en: Go on, fa: ادامه}
save: {en: Save, fa: ذخیره}
add: {en: "More: {what}", fa: "بیشتر: {what}"}
less: {en: "Less: {what}", fa: "کمتر: {what}"}
refused: {en: "{reason}", fa: "{reason}"}

# In place of the message of the same name, whose advice is a command to type.
players.unknown-role:
  en: "Line {line}: “{role}” is not a role of this scenario."
  fa: "خط {line}: «{role}» از نقش‌های این سناریو نیست."

loading: {en: Getting ready. The handbook can be read meanwhile., fa: برنامه دارد آماده می‌شود. تا آن موقع دفترچه باز است.}
notice-full:
  en: Not saved, because the phone's storage is full. Keep this page open, and free some space or save the game as a file.
  fa: ذخیره نشد؛ حافظهٔ گوشی پر است. این صفحه را نبندید و یا جا باز کنید، یا از بازی فایل بگیرید.
notice-refused:
  en: This browser will not store anything. A game lasts only while the page is open, unless you save it as a file.
  fa: این مرورگر چیزی ذخیره نمی‌کند. بازی فقط تا وقتی صفحه باز است می‌ماند، مگر اینکه از آن فایل بگیرید.
notice-unsure:
  en: Opened from another app, this page may not keep its games. Save a game as a file before you close it.
  fa: این صفحه از داخل برنامهٔ دیگری باز شده و شاید بازی‌ها در آن نماند. پیش از بستن، از بازی فایل بگیرید.
notice-fault:
  en: That did not work. Try again, or reload the page; what was saved is safe.
  fa: این کار انجام نشد. دوباره بزنید یا صفحه را از نو باز کنید؛ آنچه ذخیره شده سر جایش است.
notice-no-engine:
  en: Only the handbook works here. The file may be cut short, or the browser too old for the rest.
  fa: اینجا فقط دفترچه کار می‌کند. یا فایل کامل نرسیده، یا مرورگر برای بقیهٔ برنامه قدیمی است.
elsewhere:
  en: The app is open in another tab or window, and only one at a time may change your games.
  fa: برنامه در زبانه یا پنجرهٔ دیگری باز است. بازی‌ها را هر بار فقط از یک جا می‌شود تغییر داد.
take-over: {en: Use this one instead, fa: همین‌جا ادامه می‌دهم}

# Ask

welcome:
  en: Say what happened, or ask about a rule. Type it, or dictate it with your keyboard's microphone.
  fa: بگویید چه اتفاقی افتاده، یا دربارهٔ یک قانون بپرسید. تایپ کنید یا با میکروفن صفحه‌کلید بگویید.
for-instance: {en: For instance, fa: مثلاً}
examples:
  en: |-
    Zodiac shoots the Bodyguard, Doctor saves Zodiac
    Does Al Capone have armor?
    The Magician blocks the Bodyguard, Zodiac shoots the Bodyguard
  fa: |-
    زودیاک محافظ رو زد، دکتر زودیاک رو سیو کرد
    دکتر چند بار می‌تونه خودشو سیو کنه؟
    شعبده محافظ رو بست، زودیاک محافظ رو زد
ask-hint: {en: "What happened?", fa: چه اتفاقی افتاد؟}
follow-up-hint: {en: "And if…? Or ask another", fa: اگه…؟ یا یک سؤال دیگر}
send: {en: Ask, fa: بپرس}
new-question: {en: Start afresh, fa: از اول}
copy-before: {en: Copy, fa: کپی}
copy-after: {en: Copied, fa: کپی شد}
by-taps: {en: "By taps: who did what to whom", fa: "بدون تایپ: کی با کی چه کرد"}
taps: {en: By taps, fa: بدون تایپ}
add-move: {en: Add a move, fa: حرکت بعدی}
what-next: {en: Now add what happens., fa: حالا بگویید چه اتفاقی می‌افتد.}
drop-move: {en: "Remove: {move}", fa: "حذف: {move}"}
who: {en: "Who?", fa: چه کسی؟}
does-what: {en: "Does what?", fa: چه می‌کند؟}
to-whom: {en: "To whom?", fa: هدفش کیست؟}
which-number: {en: "Which number?", fa: چند؟}
so-far: {en: "{who}: {deed}", fa: "{who}: {deed}"}
who-team: {en: The Mafia, fa: تیم مافیا}
who-table: {en: Night or vote, fa: شب یا حد نصاب}
who-other-citizen: {en: Another Citizen, fa: شهروند سادهٔ دیگر}
deed-mafia-shot: {en: Shoot, fa: شلیک می‌کند}
deed-zodiac-shot: {en: Shoots, fa: شلیک می‌کند}
deed-professional-shot: {en: Shoots, fa: شلیک می‌کند}
deed-pass-mafia-shot: {en: Shoot in the air, fa: شلیک هوایی می‌کند}
deed-pass-zodiac-shot: {en: Shoots in the air, fa: شلیک هوایی می‌کند}
deed-block: {en: Blocks, fa: می‌بندد}
deed-bomb: {en: Plants the bomb, fa: بمب می‌گذارد}
deed-save: {en: Saves, fa: نجات می‌دهد}
deed-inquiry: {en: Checks, fa: استعلام می‌گیرد}
deed-gun: {en: Gives the live gun, fa: تفنگ جنگی می‌دهد}
deed-gun-blank: {en: Gives a blank gun, fa: تفنگ مشقی می‌دهد}
deed-pick: {en: Picks, fa: انتخاب می‌کند}
deed-blocked-last-night: {en: Blocked someone the night before, fa: شب قبل کسی را بسته بود}
deed-spent-self-save-1: {en: Has saved himself before, fa: قبلاً خودش را نجات داده}
deed-spent-bullet-2: {en: Has used both bullets, fa: هر دو تیرش را زده}
deed-steps-in: {en: Steps in for the bomb, fa: برای بمب فداکاری می‌کند}
deed-declines: {en: Does not step in, fa: فداکاری نمی‌کند}
deed-guesses-right: {en: Guesses the code right, fa: رمز بمب را درست می‌گوید}
deed-guesses-wrong: {en: Guesses the code wrong, fa: رمز بمب را اشتباه می‌گوید}
deed-fires: {en: Fires the gun by day, fa: در روز با تفنگ شلیک می‌کند}
deed-voted-out: {en: Is voted out, fa: با رأی خارج می‌شود}
deed-expelled: {en: Is expelled, fa: اخراج می‌شود}
deed-already-out: {en: Is already out, fa: قبلاً خارج شده}
deed-night: {en: Which night it is, fa: شبِ چندم است}
deed-heads: {en: "Votes needed, with so many players in", fa: حد نصاب رأی، با این تعداد بازیکن}

# Before and between games

run-a-game: {en: Run a game, fa: گرداندن بازی}
about-game:
  en: Paste the names, pass the phone round for the cards, and it leads you through every night and day. Each answer is saved at once.
  fa: اسم‌ها را بچسبانید و گوشی را برای دیدن نقش‌ها دست‌به‌دست کنید. بعد، شب و روز را قدم‌به‌قدم با شما جلو می‌رود و هر جواب همان لحظه ذخیره می‌شود.
games: {en: Games, fa: بازی‌ها}
new-game: {en: New game, fa: بازی تازه}
next-game: {en: Next game, fa: دست بعد}
other-games: {en: New or other games, fa: بازی تازه و بازی‌های قبل}
older-games: {en: Show older games, fa: بازی‌های قدیمی‌تر}
enter-names:
  en: The names in seat order, one a line. A role may follow a name.
  fa: اسم‌ها به ترتیب صندلی، هر خط یک نفر. نقش را هم می‌شود جلوی اسم نوشت.
same-names:
  en: The same table and rules. Change, add or remove any names.
  fa: همان میز و همان قانون‌ها. اگر کسی رفته یا آمده، اسم‌ها را عوض کنید.
from-file: {en: From a file, fa: از فایل}
players: {en: "{count} players", fa: "{count} نفر"}
change-later:
  en: Check the names and the count. The cast and the rules can be changed in the next steps.
  fa: اسم‌ها و تعداد را نگاه کنید. ترکیب نقش‌ها و قانون‌ها را در قدم‌های بعد می‌شود عوض کرد.
start-with: {en: "Start with these {count}", fa: "شروع با همین {count} نفر"}
import: {en: Open a game file, fa: باز کردن فایل بازی}
export: {en: Save as a file, fa: گرفتن فایل بازی}
open: {en: Open this game, fa: باز کردن این بازی}
delete: {en: Delete, fa: حذف}
delete-for-good:
  en: This takes the game off the phone and out of the scores, for good.
  fa: این بازی برای همیشه از گوشی و از امتیازها پاک می‌شود.
unreadable: {en: This version cannot read it, fa: این نسخه نمی‌تواند آن را بخواند}
scores: {en: Scores, fa: امتیازها}
tonight: {en: Tonight, fa: امشب}
all-time: {en: All time, fa: همهٔ بازی‌ها}
as-csv: {en: Save for a spreadsheet, fa: گرفتن فایل برای اکسل}

# Cards

card-of: {en: "Card {seat} of {count}", fa: "کارت {seat} از {count}"}
pass-to: {en: Pass the phone to, fa: گوشی را بدهید به}
look-away: {en: "Everyone else, look away.", fa: بقیه نگاه نکنند.}
show-card: {en: Show my role, fa: نقشم را نشان بده}
your-role: {en: Your role, fa: نقش شما}
hide-card: {en: Hide it and pass on, fa: دیدم؛ پنهانش کن}
all-seen: {en: Everyone has seen their role, fa: همه نقششان را دیدند}
hand-back: {en: Give the phone back to the moderator, fa: گوشی را به گرداننده برگردانید}
have-it-back: {en: I am the moderator, fa: من گرداننده‌ام}

# In a game

undo: {en: Undo the last answer, fa: پس گرفتن جواب آخر}
more: {en: More, fa: کارهای دیگر}
recorded: {en: "Recorded: {what}", fa: "ثبت شد: {what}"}
no-more-votes: {en: No more votes, fa: بقیه رأی ندارند}
confirm-end: {en: End it and show the roles, fa: پایان بازی و نمایش نقش‌ها}
take-it-back: {en: It did not happen, fa: اصلاً پیش نیامد}
timer-running: {en: Tap to pause, fa: برای مکث بزنید}
timer-paused: {en: Paused. Tap to go on, fa: متوقف است؛ برای ادامه بزنید}
timer-out: {en: Time is up, fa: وقت تمام شد}
restart-timer: {en: Start the timer again, fa: زمان از اول}
secret-views: {en: These show secrets, fa: این‌ها محرمانه است}
at-the-table: {en: At the table, fa: سرِ میز}
status: {en: Roles and status, fa: نقش‌ها و وضعیت}
why: {en: "Why?", fa: چرا این‌طور شد؟}
log: {en: Log and amend, fa: گزارش و اصلاح}
about-log: {en: Tap an answer to change it., fa: برای عوض کردن هر جواب، رویش بزنید.}
story: {en: The story, fa: داستان بازی}
save-story: {en: Share the story, fa: فرستادن داستان}
as-file: {en: Save as a file, fa: گرفتن فایل}
ask-game: {en: Ask the game, fa: سؤال از همین بازی}
ask-game-hint: {en: Ask about this game, fa: دربارهٔ همین بازی بپرسید}
about-ask-game:
  en: Ask about this game, or try a what-if with the players' names. Nothing is recorded.
  fa: دربارهٔ همین بازی بپرسید، یا با اسم بازیکن‌ها فرضی را امتحان کنید. چیزی ثبت نمی‌شود.
game-examples:
  en: |-
    How many votes are needed?
    What happened at night?
    Who holds the gun?
    What does the Doctor have left?
  fa: |-
    چند رأی لازم است؟
    شب چه اتفاقی افتاد؟
    تفنگ دست کیست؟
    برای دکتر چه مانده است؟
do-fire: {en: The gun is fired, fa: شلیک تفنگ}
do-grant-challenge: {en: Challenge, fa: چالش}
do-give-floor: {en: Move the turn, fa: تغییر نوبت}
do-ask-status: {en: Status inquiry, fa: استعلام وضعیت}
do-warn: {en: Warn, fa: اخطار}
do-remove: {en: Expel, fa: اخراج}
do-withdraw: {en: Withdraw, fa: انصراف}
do-substitute: {en: Substitute, fa: جایگزین}
do-rename: {en: Rename, fa: تغییر اسم}
do-note: {en: Private note, fa: یادداشت}
do-swap: {en: Swap seats, fa: جابه‌جایی صندلی}
do-cast: {en: Change the cast, fa: تغییر نقش‌ها}
whom-fire: {en: "At whom?", fa: به چه کسی شلیک شد؟}
whom-grant-challenge: {en: "Who gets the challenge?", fa: چالش به چه کسی رسید؟}
whom-give-floor: {en: "Who speaks now?", fa: حالا نوبت کیست؟}
whom-warn: {en: "Who is warned?", fa: اخطار به چه کسی؟}
whom-remove: {en: "Who is expelled?", fa: چه کسی اخراج می‌شود؟}
whom-withdraw: {en: "Who withdraws?", fa: چه کسی انصراف می‌دهد؟}
whom-substitute: {en: "Who gives up their seat?", fa: چه کسی می‌رود؟}
whom-rename: {en: "Whose name?", fa: اسم چه کسی؟}
whom-note: {en: "About whom?", fa: دربارهٔ چه کسی؟}
whom-swap: {en: "Who moves?", fa: چه کسی جابه‌جا می‌شود؟}
swap-with: {en: "With whom?", fa: با چه کسی؟}
text-substitute: {en: The name of whoever takes the seat, fa: اسم کسی که جایش می‌نشیند}
text-rename: {en: The new name, fa: اسم تازه}
text-note: {en: The note, fa: یادداشت}
role-goes: {en: "Which role goes?", fa: کدام نقش کنار برود؟}
role-comes: {en: "Which role takes the place of {role}?", fa: "به جای {role} چه نقشی بیاید؟"}

# The quiz

about-quiz:
  en: "{count} situations, from easy to hard, under this table's rules. You give the ruling."
  fa: "{count} موقعیت، از آسان به سخت، با قانون‌های همین میز. حکم را شما بدهید."
start-quiz: {en: Start the quiz, fa: شروع آزمون}
one-level: {en: Or only one kind, fa: یا فقط یک سطح}
one-role: {en: Or only one role, fa: یا فقط یک نقش}
level-1: {en: Single actions, fa: یک حرکت}
level-2: {en: Actions that meet, fa: چند حرکت با هم}
level-3: {en: Whole nights, fa: یک شب کامل}
not-right: {en: "Not right. You chose: {chosen}", fa: "درست نیست. جواب شما: {chosen}"}
stop-quiz: {en: Stop, fa: پایان}
another-quiz: {en: Another quiz, fa: یک آزمون دیگر}

# Settings

set-rules: {en: Table and house rules, fa: قانون‌های میز و قانون‌های خانگی}
set-players: {en: Usual number of players, fa: تعداد معمول بازیکن‌ها}
set-notes: {en: The club's notes, fa: نکته‌های باشگاه}
set-timers: {en: Timers, fa: زمان‌سنج‌ها}
import-table: {en: "Take them from the club's table file", fa: خواندن از فایل میزِ باشگاه}
rules-changed: {en: "{count} changed from the default", fa: "{count} مورد غیر از پیش‌فرض"}
rules-unchanged: {en: All as the default, fa: همه پیش‌فرض}
about-notes: {en: "Read out at the briefing, one a line", fa: اول بازی خوانده می‌شود؛ هر خط یک نکته}
game-keeps-rules:
  en: The game under way keeps its own cast and rules, and Ask and Look up follow it until it ends.
  fa: بازیِ در جریان با نقش‌ها و قانون‌های خودش ادامه دارد و تا تمام نشده، «بپرس» و «دفترچه» هم با همان‌ها جواب می‌دهند.
timers:
  en: "Speech {speech}, challenge {challenge}, defence {defence} seconds"
  fa: "صحبت {speech}، چالش {challenge}، دفاع {defence} ثانیه"
timer-speech: {en: "Speech: {seconds}", fa: "صحبت: {seconds}"}
timer-challenge: {en: "Challenge: {seconds}", fa: "چالش: {seconds}"}
timer-defence: {en: "Defence: {seconds}", fa: "دفاع: {seconds}"}
seconds: {en: "{count} seconds", fa: "{count} ثانیه"}
no-timer: {en: no timer, fa: بدون زمان‌سنج}
language: {en: Language, fa: زبان}
language-name: {en: English, fa: فارسی}
theme: {en: Colours, fa: رنگ صفحه}
theme-auto: {en: Auto, fa: خودکار}
theme-light: {en: Light, fa: روشن}
theme-dark: {en: Dark, fa: تیره}
about-theme:
  en: Auto is dark in the evening, during a game's night, and whenever the phone is set to dark.
  fa: خودکار یعنی تیره در ساعت‌های شب، در شبِ بازی، و هر وقت خود گوشی تیره باشد.
about: {en: About, fa: دربارهٔ برنامه}
about-app:
  en: Everything runs on this phone, and nothing is sent anywhere. A game's file opens on a computer with zodiac moderate.
  fa: همه‌چیز روی همین گوشی اجرا می‌شود و چیزی جایی فرستاده نمی‌شود. فایل هر بازی روی کامپیوتر هم باز می‌شود.
licences: {en: Licences of what it includes, fa: مجوز نرم‌افزارهای به‌کاررفته}
