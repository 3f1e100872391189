none:
  en: "The list has no players. Write {needed} names, one a line."
  fa: "در فهرست بازیکنی نیست. {needed} نام بنویسید، در هر خط یکی."
too-few:
  en: "This game is for {needed} players, and the list has only {count}."
  fa: "این بازی {needed} بازیکن می‌خواهد و در فهرست فقط {count} نفر هست."
too-many:
  en: "This game is for {needed} players, and lines {line} to {last} have {count}. If one is a title, start it with #."
  fa: "این بازی {needed} بازیکن می‌خواهد و از خط {line} تا {last}، {count} نفر آمده است. اگر یکی از خط‌ها عنوان است، اولش # بگذارید."
far-too-many:
  en: "This game is for {needed} players, and the list has over {count} lines."
  fa: "این بازی {needed} بازیکن می‌خواهد و فهرست بیش از {count} خط دارد."
long-line:
  en: "Players, line {line}: this line is far too long for a name and a role."
  fa: "خط {line} از فهرست بازیکنان برای یک نام و یک نقش خیلی بلند است."
sender-or-text:
  en: "Players, line {line}: this is a chat, and the player could be the sender, “{sender}”, or the text, “{text}”. Keep only the names."
  fa: "خط {line} از فهرست بازیکنان تکه‌ای از یک گفت‌وگوست و معلوم نیست بازیکن فرستنده («{sender}») است یا متن پیام («{text}»). فقط نام‌ها را نگه دارید."
no-name:
  en: "Players, line {line}: the name is missing."
  fa: "در خط {line} از فهرست بازیکنان، نام جا افتاده است."
lost-letters:
  en: "Players, line {line}: the name turned into question marks when it was saved. Retype it and save the file as UTF-8."
  fa: "نامِ خط {line} از فهرست بازیکنان موقع ذخیره به علامت سؤال تبدیل شده است. دوباره بنویسیدش و فایل را با UTF-8 ذخیره کنید."
long-name:
  en: "Players, line {line}: “{name}” is longer than {limit} characters."
  fa: "در خط {line} از فهرست بازیکنان، نام «{name}» از {limit} نویسه بلندتر است."
same-name:
  en: "Players, line {line}: “{name}” is the same name as on line {first}. Add a surname or a nickname to one."
  fa: "در خط {line} از فهرست بازیکنان، «{name}» با نامِ خط {first} یکی است. به یکی‌شان نام خانوادگی یا لقب اضافه کنید."
unknown-role:
  en: "Players, line {line}: “{role}” is not a role of this scenario. To list them, run: zodiac roles"
  fa: "در خط {line} از فهرست بازیکنان، «{role}» از نقش‌های این سناریو نیست. نقش‌ها را با این دستور ببینید: zodiac roles"
same-role:
  en: "Players, line {line}: the role “{role}” is already taken, on line {first}, and the game has only one."
  fa: "در خط {line} از فهرست بازیکنان، نقش «{role}» تکراری است: در خط {first} هم آمده و بازی فقط یکی از آن دارد."
role-full:
  en: "Players, line {line}: there is one “{role}” too many, since the cast has {count}. For a cast of your own, give every player a role."
  fa: "در خط {line} از فهرست بازیکنان، نقش «{role}» اضافه است، چون ترکیب بازی {count} تا از آن دارد. اگر ترکیب دیگری می‌خواهید، نقش همهٔ بازیکنان را بنویسید."
role-not-dealt:
  en: "Players, line {line}: the suggested cast for {count} has no “{role}”. For a cast of your own, give every player a role."
  fa: "در خط {line} از فهرست بازیکنان، نقش «{role}» در ترکیب پیشنهادیِ {count} نفره نیست. اگر ترکیب دیگری می‌خواهید، نقش همهٔ بازیکنان را بنویسید."

# The headings of columns.
words-name:
  en: name, names, player, players, player name, full name, first name, last name, surname, nickname, who
  fa: نام, اسم, اسامی, بازیکن, بازیکنان, نام بازیکن, اسم بازیکن, نام خانوادگی, نام و نام خانوادگی, esm
words-role:
  en: role, roles, card, character
  fa: نقش, نقش‌ها, کارت, نقش بازیکن, naghsh
words-seat:
  en: "seat, seat no, seat number, no, no., number, num, row, id, #"
  fa: صندلی, شماره, شماره صندلی, ردیف

# A first line with one of these is a title.
words-list:
  en: players, names, list, roster, scenario, lineup
  fa: بازیکنان, بازیکن‌ها, بازیکن‌های, بازیکنا, اسامی, لیست, فهرست, سناریو, سناریوی
# So is one with one of these, if a full table follows it.
words-title:
  en: mafia, zodiac, game, night, tonight, table, round, club, cast, roles, date, report, export, exported, monday, tuesday, wednesday, thursday, friday, saturday, sunday
  fa: مافیا, مافیای, زودیاک, بازی, شب, امشب, میز, دست, دور, کافه, نقش‌ها, تاریخ, گرداننده, شنبه, یکشنبه, دوشنبه, سه‌شنبه, چهارشنبه, پنجشنبه, جمعه
# And a line after the last player with one of these is a closing line.
words-closing:
  en: total, count, players, moderator, god, host, note, end
  fa: جمع, مجموع, تعداد, نفر, گرداننده, گاد, راوی, پایان
# Words that belong to a role's name, though the role is known without them.
words-role-part:
  en: al, the, plain, simple, vanilla, sade
  fa: آل, ساده, باز, شهروند
# The names of the Mafia member who has no ability.
words-plain-mafia:
  en: mafia, plain mafia, simple mafia, vanilla mafia, regular mafia, mafia member, plain mafia member, a mafia member, goon, mafia goon, mafia sade, mafia sadeh, mafiaye sade, mafiaye sadeh
  fa: مافیا, مافیای ساده, مافیا ساده, عضو مافیا, عضو سادهٔ مافیا, عضو ساده مافیا, مافیای معمولی
# What a chat writes before a time.
words-stamp:
  en: edited, today at, yesterday at, today, yesterday, at
  fa: ویرایش شده, ویرایش‌شده, امروز, دیروز, ساعت
# How a chat's own lines start.
words-chat-notice:
  en: forwarded from, forwarded message, in reply to, messages and calls are, this message was deleted, you deleted this message
  fa: هدایت شده از, هدایت‌شده از, بازارسال از, بازارسال شده از, فوروارد شده از, در پاسخ به
