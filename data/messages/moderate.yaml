help-players: {en: "Start a game with these players: one a line, with or without a role.", fa: شروع بازی با بازیکنان این فایل؛ هر خط یک نفر، با نقش یا بی نقش}
help-game: {en: The game's file. By default it is kept in your data folder., fa: فایل بازی؛ اگر ندهید در پوشهٔ داده‌های شما می‌ماند}
help-speech: {en: Seconds for a speech; 0 for no timer., fa: زمان هر نوبت صحبت به ثانیه؛ صفر یعنی بدون زمان‌سنج}
help-challenge: {en: Seconds for a challenge., fa: زمان چالش به ثانیه}
help-defence: {en: Seconds for a defence or last words., fa: زمان دفاع و وصیت به ثانیه}
json-needs-files:
  en: With --json, give --players FILE to start a game, or --game FILE to resume one.
  fa: همراه ‎--json برای شروع بازی ‎--players و برای ادامهٔ آن ‎--game را بدهید.

# Starting

unfinished: {en: "Your last game is unfinished: {place}, {title}.", fa: "بازی قبلی ناتمام مانده است: {place}، {title}."}
resume: {en: Resume it, fa: ادامهٔ همان بازی}
resume-older: {en: "Resume the game left {age}, at {place}: {names}", fa: "ادامهٔ بازیِ {age}، از {place}: {names}"}
age-today: {en: today, fa: امروز}
age-yesterday: {en: yesterday, fa: دیروز}
age-days: {en: "{count} days ago", fa: "{count} روز پیش"}
same-players: {en: "New game with the same table: {names}", fa: "بازی تازه با همان میز: {names}"}
new-players: {en: New game with other players, fa: بازی تازه با بازیکنان دیگر}
pick: {en: "Type a number. Enter takes the first.", fa: شماره را بزنید. اینتر یعنی اولی.}
enter-names:
  en: Type or paste the {count} names in seat order, one a line or with commas. A role may follow a name.
  fa: اسم {count} بازیکن را به ترتیب صندلی بنویسید یا بچسبانید؛ هر خط یک نفر، یا با ویرگول. نقش را هم می‌شود جلوی اسم نوشت.
enter-any:
  en: Type or paste the names in seat order, one a line or with commas, then an empty line. The published game is for {count}, and 9 to 15 can play. A role may follow a name.
  fa: اسم‌ها را به ترتیب صندلی بنویسید یا بچسبانید؛ هر خط یک نفر، یا با ویرگول، و آخرش یک خط خالی. بازی منتشرشده {count} نفره است و ۹ تا ۱۵ نفر می‌توانند بازی کنند. نقش را هم می‌شود جلوی اسم نوشت.
confirm-count:
  en: "That is {count} players. If each is a player and nobody is missing, type yes or 1."
  fa: "فهرست {count} نفره است. اگر همه بازیکن‌اند و کسی جا نیفتاده، «بله» یا ۱ بنویسید."
count-under:
  en: "The list has only {count} players, not {needed}. If nobody is missing, add: {option}"
  fa: "در فهرست فقط {count} نفر هست، نه {needed} نفر. اگر کسی جا نیفتاده، این را اضافه کنید: {option}"
count-over:
  en: "Lines {line} to {last} have {count} players, not {needed}. If one is a title, start it with #. If they all play, add: {option}"
  fa: "از خط {line} تا {last}، {count} نفر آمده است، نه {needed} نفر. اگر یکی از خط‌ها عنوان است، اولش # بگذارید. اگر همه بازی می‌کنند، این را اضافه کنید: {option}"
table-of: {en: "The next game has {count} players:", fa: "بازی بعد {count} نفره است:"}
change-names:
  en: Enter starts it. "3 Mina" gives seat 3 to Mina, "-3" takes that seat away, and a name alone adds one.
  fa: با اینتر شروع می‌شود. «۳ مینا» صندلی ۳ را به مینا می‌دهد، خط تیره با شماره آن صندلی را برمی‌دارد، و اسم تنها یک نفر اضافه می‌کند.
mend-names:
  en: Go on with any names that are missing. "undo" takes back the last line, "undo 3" line 3.
  fa: اگر اسمی مانده ادامه بدهید. «برگرد» خط آخر را پاک می‌کند و «برگرد ۳» خط سوم را.
table-full: {en: "That makes {count}. Press Enter to start.", fa: "{count} نفر کامل شد. برای شروع اینتر بزنید."}
retype-line: {en: "Type line {line} again, or press Enter to drop it.", fa: "خط {line} را دوباره بنویسید، یا برای حذفش اینتر بزنید."}
saving-to: {en: "Each answer is saved at once, in:", fa: "هر جواب همان لحظه در این فایل ذخیره می‌شود:"}
first-hint: {en: 'Answer by seat number or name. "help" lists the commands.', fa: با شمارهٔ صندلی یا اسم جواب بدهید. «راهنما» فرمان‌ها را نشان می‌دهد.}
left-off: {en: "The game is saved. To go on with it:", fa: "بازی ذخیره شده است. برای ادامه:"}

# The screen

say: {en: Say aloud, fa: بلند بگویید}
private: {en: For you only, fa: فقط برای شما}
enter-key: {en: Enter, fa: اینتر}
card-ready:
  en: "To see your role, type your seat number, {seat}."
  fa: "برای دیدن نقشتان شمارهٔ صندلی‌تان را بزنید: {seat}"
card-refused:
  en: This screen cannot be wiped, so it shows no cards. Type quit and go on in a terminal, or undo and deal paper cards. If this player knows the role already, type {seat}.
  fa: "این صفحه پاک‌شدنی نیست، پس کارتی نشان نمی‌دهد. با quit خارج شوید و در ترمینال ادامه دهید، یا با undo برگردید و کارت کاغذی پخش کنید. اگر این بازیکن نقشش را می‌داند، بزنید: {seat}"
card-done:
  en: Press Enter to hide it, then pass the device on.
  fa: اینتر بزنید تا پنهان شود و دستگاه را به نفر بعد بدهید.
card-done-last: {en: Press Enter to hide it., fa: اینتر بزنید تا پنهان شود.}
hand-back:
  en: Everyone has seen their card. Give the device back to the moderator.
  fa: همه کارتشان را دیدند. دستگاه را به گرداننده برگردانید.
hand-back-ready: {en: "Moderator: type yes or 1 to go on.", fa: "گرداننده: برای ادامه «بله» یا ۱ بنویسید."}
card-side-town: {en: "Side: Town", fa: "ساید: شهر"}
card-side-mafia: {en: "Side: Mafia", fa: "ساید: مافیا"}
card-side-zodiac: {en: "Side: independent", fa: "ساید: مستقل"}
card-goal: {en: "To win: {goal}", fa: "شرط برد: {goal}"}
hidden:
  en: Secrets are hidden. A rules question may be asked. Enter brings the game back.
  fa: اطلاعات محرمانه پنهان است. می‌شود دربارهٔ قوانین سؤال کرد. با اینتر بازی برمی‌گردد.
withheld: {en: "\"show\" (s) gives this step's secrets.", fa: اطلاعات محرمانهٔ این مرحله با «نشان بده» می‌آید.}
how-to-pick:
  en: "To pick one, type its number and a question mark: 1?"
  fa: "برای انتخاب، شماره‌اش را با علامت سؤال بنویسید: ۱؟"
clock-running: {en: "{time} left", fa: "{time} مانده"}
clock-paused: {en: "{time} left, paused", fa: "{time} مانده، متوقف"}
clock-out: {en: Time is up, fa: وقت تمام شد}
no-clock: {en: This step has no timer. "timer 60" starts one., fa: این مرحله زمان‌سنج ندارد. با «زمان ۶۰» یکی راه بیندازید.}
help:
  en: |-
    TEXT?|A question or a what-if about this game. It changes nothing.
    mafia 3, doctor 1|The night, or the rest of it, on one line
    show|By day, the bomb's code and the gun's holder
    why|The reasons for the last outcome
    status|Roles, who is out, what is left
    log|Every decision, numbered
    undo [N]|Take back the last answer, or N of them
    amend [N]|Change an earlier answer
    fire NAME|The gun is fired at this player
    challenge NAME|The speaker grants a challenge
    turn NAME|Go round from this speaker
    inquiry|A status inquiry, if the table has them
    pause, timer [N]|Pause or resume; start again, from N seconds
    warn NAME|Give a warning
    remove NAME|Expel a player
    withdraw NAME|A player has to go; it is no penalty
    substitute NAME NEW|Someone else takes the seat and its role
    rename NAME NEW|Mend a name
    swap NAME NAME|Swap two seats, before the deal
    cast [OLD NEW]|Show the cast; before the deal, change a role
    note NAME TEXT|A private note, which status shows
    hide|Clear every secret from the screen
    export [FILE]|Save the story, once the game is over
    next game|Once the game is over, play again at this table
    quit|Stop; the game stays saved
  fa: |-
    متن؟|سؤال یا فرضی دربارهٔ همین بازی؛ چیزی را عوض نمی‌کند
    مافیا ۳، دکتر ۱|کل شب، یا بقیه‌اش، در یک خط
    نشان بده|در روز، رمز بمب و اینکه تفنگ دست کیست
    چرا|دلیل آخرین نتیجه
    وضعیت|نقش‌ها، خارج‌شده‌ها و قابلیت‌های مانده
    گزارش|همهٔ تصمیم‌ها، با شماره
    برگرد|پس گرفتن آخرین جواب؛ با عدد، چند جواب
    اصلاح|عوض کردن یکی از جواب‌های قبلی
    شلیک اسم|تفنگ به این بازیکن شلیک شد
    چالش اسم|صاحب نوبت چالش می‌دهد
    نوبت اسم|دور صحبت از این نفر ادامه پیدا کند
    استعلام وضعیت|اگر میز استعلام وضعیت دارد
    مکث، زمان|توقف و ادامهٔ زمان‌سنج؛ شروع دوباره
    اخطار اسم|اخطار دادن
    اخراج اسم|اخراج بازیکن
    انصراف اسم|بازیکن باید برود؛ جریمه نیست
    جایگزین اسم اسم تازه|نفر تازه همان صندلی و نقش را می‌گیرد
    تغییر اسم|بازیکن و بعد اسم درستش
    جابه‌جایی اسم اسم|عوض کردن دو صندلی، پیش از پخش نقش‌ها
    ترکیب|دیدن ترکیب؛ پیش از پخش، با دو نقش، عوض کردن یکی
    یادداشت اسم متن|یادداشت خصوصی؛ در «وضعیت» دیده می‌شود
    پنهان|پاک کردن هر چیز محرمانه از صفحه
    ذخیره|نوشتن داستان در فایل، بعد از پایان بازی
    بازی بعد|بعد از پایان، بازی تازه با همین میز
    خروج|توقف؛ بازی ذخیره می‌ماند

# Answers that do not fit

not-a-choice: {en: Type one of this step's answers., fa: یکی از گزینه‌های همین مرحله را بنویسید.}
type-votes: {en: "Type the number of votes, from 0 to {most}.", fa: "تعداد رأی را بنویسید، از ۰ تا {most}."}
type-nothing:
  en: There is nothing to enter here. Enter or "ok" goes on.
  fa: اینجا چیزی ثبت نمی‌شود. با اینتر یا «باشه» ادامه بدهید.
not-confirmed: {en: The roles stay hidden., fa: نقش‌ها پنهان می‌ماند.}
game-over: {en: The game is over. Undo goes back into it., fa: بازی تمام شده است. با «برگرد» می‌شود به آن برگشت.}
not-now: {en: That is possible only while the game is being played., fa: این کار فقط در جریان بازی شدنی است.}
which-player: {en: Give a player's seat number or name., fa: شمارهٔ صندلی یا اسم بازیکن را بنویسید.}
no-such-seat: {en: "The seats go from 1 to {count}.", fa: "صندلی‌ها از ۱ تا {count} است."}
unknown-name: {en: "No player is called “{text}”.", fa: "بازیکنی به اسم «{text}» نداریم."}
partial-name:
  en: "No player is called “{text}”. For {players}, type the number or the whole name."
  fa: "بازیکنی به اسم «{text}» نداریم. برای {players} شماره یا اسم کامل را بنویسید."
ambiguous-name:
  en: "“{text}” fits {players}. Which seat?"
  fa: "«{text}» هم‌اسم دارد: {players}. کدام صندلی؟"
name-or-role:
  en: "“{text}” could be {players}, or the role of {role}. Which seat?"
  fa: "«{text}» هم می‌تواند {players} باشد و هم نقش {role}. کدام صندلی؟"
other-layout:
  en: "Your keyboard may be on the other language: those keys spell “{meant}”. Switch it and type again."
  fa: "انگار زبان صفحه‌کلید عوض شده؛ با همین کلیدها «{meant}» نوشته می‌شود. زبانش را عوض کنید و دوباره بنویسید."
two-players: {en: "Give the two who shook hands, as 3+7.", fa: "دو نفری را که دست دادند بنویسید، مثل ۳+۷."}
bad-code: {en: A bomb's code is from 1 to 4 (4.1)., fa: رمز بمب از ۱ تا ۴ است (۴.۱).}
not-tied: {en: The lot is only among those who tied (13.4)., fa: قرعه فقط بین کسانی است که رأی برابر دارند (۱۳.۴).}
tally-length:
  en: "That is {given} counts for {count} players. Give one for each, or name them: 3=6, 7=2."
  fa: "برای {count} بازیکن {given} عدد نوشتید. برای هر نفر یک عدد بدهید، یا اسم و رأی را با هم بنویسید."
not-a-candidate:
  en: "{player} is named twice, has been counted, or is not in this vote."
  fa: "{player} یا دو بار آمده، یا رأیش شمرده شده، یا در این رأی‌گیری نیست."
gun-closed: {en: "A gun is fired by day, until voting starts (9.4).", fa: با تفنگ فقط در روز و تا شروع رأی‌گیری می‌شود شلیک کرد (۹.۴).}
gun-at-noon:
  en: The gun can be fired once the bomb is dealt with, until voting starts (16.1).
  fa: بعد از روشن شدن تکلیف بمب، تا شروع رأی‌گیری می‌شود شلیک کرد (۱۶.۱).
how-cast:
  en: Give a role that is in the cast, then the one to take its place, as "cast Ocean Citizen".
  fa: اول نقشی را که در ترکیب هست بنویسید و بعد نقشی را که جایش می‌آید، مثل «ترکیب اوشن شهروند».
cast-too-late: {en: The cast can be changed only before the deal (1.5)., fa: ترکیب را فقط پیش از پخش نقش‌ها می‌شود عوض کرد (۱.۵).}
no-gun: {en: Nobody holds a gun (9.4)., fa: کسی تفنگ ندارد (۹.۴).}
no-inquiry: {en: No status inquiry can be made now (15.9)., fa: الان نمی‌شود استعلام وضعیت گرفت (۱۵.۹).}
no-challenge:
  en: A challenge is granted during a speech, to another player (13.9).
  fa: چالش را صاحب نوبت، وسط نوبت خودش، به یک نفر دیگر می‌دهد (۱۳.۹).
no-floor:
  en: The turn can move only during the speeches, to someone who has yet to speak (13.9).
  fa: نوبت را فقط در دور صحبت و به کسی می‌شود داد که هنوز صحبت نکرده است (۱۳.۹).
already-expelled: {en: That player already leaves in the morning., fa: خروج این بازیکن برای صبح ثبت شده است.}
expelled-tonight:
  en: That role's player leaves in the morning, and has no action tonight (13.8).
  fa: صاحب این نقش صبح خارج می‌شود و امشب کاری نمی‌کند (۱۳.۸).
out-at-dawn:
  en: It is announced with the morning's exits, and tonight's action is dropped (13.8).
  fa: همراه خروجی‌های صبح اعلام می‌شود و کار امشبش لغو است (۱۳.۸).
needs-number: {en: Give a number from 1 up., fa: یک عدد از ۱ به بالا بنویسید.}
yes-or-no: {en: Answer yes or no., fa: «بله» یا «نه» بنویسید.}

# A night typed on one line

offer-title: {en: "Record this?", fa: ثبت شود؟}
offer-record: {en: record it, fa: ثبت}
offer-night: {en: record the night, fa: ثبت کل شب}
offer-named: {en: stop after the last one named, fa: فقط تا آخرین نقشی که نوشتم}
offer-cancel: {en: cancel, fa: لغو}
offer-first: {en: "First record this with Enter, or cancel it with 0.", fa: اول با اینتر ثبتش کنید، یا با ۰ لغو.}
recorded: {en: Recorded., fa: ثبت شد.}
not-recorded: {en: Nothing was recorded., fa: چیزی ثبت نشد.}
line-nothing-new: {en: That is already recorded., fa: این‌ها قبلاً ثبت شده.}
line-step-over:
  en: "{title}: that step is over. Undo or amend changes it."
  fa: "{title}: این مرحله گذشته. با «برگرد» یا «اصلاح» عوضش کنید."
line-stray-detail: {en: "{title}: give the player too.", fa: "{title}: بازیکنش را هم بنویسید."}
line-needs-zodiac:
  en: Zodiac must shoot tonight (5.2). Add his target, as "zodiac 4".
  fa: زودیاک امشب باید شلیک کند (۵.۲). هدفش را هم بنویسید، مثل «زودیاک ۴».
line-needs-bomb-code: {en: "Add the bomb's code, as \"bomb 5 code 2\".", fa: رمز بمب را هم بنویسید، مثل «بمب ۵ رمز ۲».}
line-needs-gun-kind:
  en: Add the gun's kind, as "gun 5 live" or "gun 5 blank".
  fa: نوع تفنگ را هم بنویسید، مثل «تفنگ ۵ جنگی» یا «تفنگ ۵ مشقی».

# Undo, amend, the story

nothing-to-undo: {en: "Answers that can be taken back: {count}.", fa: "تعداد جواب‌هایی که می‌شود پس گرفت: {count}."}
undone: {en: "Taken back: {what}", fa: "پس گرفته شد: {what}"}
the-amendment: {en: the amendment, fa: آخرین اصلاح}
amend-title: {en: Amending, fa: اصلاح}
amend-how:
  en: Type amend, a number from the log, and the new answer, as "amend 12 Sara".
  fa: «اصلاح» را با شماره‌ای از گزارش و جواب تازه بنویسید، مثل «اصلاح ۱۲ سارا».
amend-hint: {en: undo cancels the amendment., fa: «برگرد» اصلاح را لغو می‌کند.}
amend-first: {en: "Finish the amendment first, or cancel it with undo.", fa: اول اصلاح را تمام کنید، یا با «برگرد» لغوش کنید.}
amend-which: {en: "{what}. What should it be?", fa: "{what}. جواب درست چیست؟"}
amend-aside: {en: "{what}. Give another player, or 0 to take it back.", fa: "{what}. بازیکن دیگری را بنویسید، یا برای پس گرفتنش ۰ بزنید."}
amend-take-back: {en: "{what}. Type 0 to take it back.", fa: "{what}. برای پس گرفتنش ۰ بزنید."}
amend-role: {en: "The role of {name} was {was}, and becomes {now}.", fa: "نقش {name} {was} بود و می‌شود {now}."}
amend-redeal:
  en: "The roles are dealt anew, and the game starts again with the cards. Later answers that are dropped: {count}. Accept?"
  fa: "نقش‌ها از نو پخش می‌شود و بازی از دیدن کارت‌ها دوباره شروع می‌شود. جواب‌های بعدی که کنار می‌رود: {count}. تأیید می‌کنید؟"
amend-gap: {en: "With that change, this step needs an answer: {when}, {title}.", fa: "با این تغییر، این مرحله جواب تازه می‌خواهد: {when}، {title}."}
amend-from: {en: "Was: {what}", fa: "بود: {what}"}
amend-to: {en: "Now: {what}", fa: "می‌شود: {what}"}
amend-changed: {en: "{what} gave “{was}”, and now gives “{now}”.", fa: "نتیجهٔ {what} «{was}» بود و می‌شود «{now}»."}
amend-dropped: {en: "No longer possible: {what}", fa: "دیگر شدنی نیست: {what}"}
amend-added: {en: "Filled in: {what} (outcome: {now})", fa: "اضافه می‌شود: {what} (نتیجه: {now})"}
amend-confirm: {en: "Everything else stays. Accept?", fa: بقیه سر جایش می‌ماند. تأیید می‌کنید؟}
amend-done: {en: Amended., fa: اصلاح شد.}
amend-cancelled: {en: Nothing was changed., fa: چیزی عوض نشد.}
next-game-later: {en: The next game is offered once this one is over., fa: بازی بعد را بعد از پایان همین بازی می‌شود شروع کرد.}
story-later: {en: The story is told once the end is confirmed., fa: داستان بازی بعد از تأیید پایان آماده می‌شود.}
saved: {en: "The story is saved in {path}", fa: "داستان بازی در {path} ذخیره شد"}
