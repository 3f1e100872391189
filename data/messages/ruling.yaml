# The verdict

illegal: {en: "That is not allowed.", fa: "این کار مجاز نیست."}
nobody-leaves: {en: "Nobody leaves.", fa: "کسی از بازی خارج نمی‌شود."}
nobody-yet: {en: "Nobody leaves yet.", fa: "فعلاً کسی از بازی خارج نمی‌شود."}
one-leaves: {en: "{who} leaves the game.", fa: "{who} از بازی خارج می‌شود."}
several-leave: {en: "{who} leave the game.", fa: "{who} از بازی خارج می‌شوند."}
lot: {en: "The death lot decides between {who}.", fa: "قرعهٔ مرگ بین {who} کشیده می‌شود."}
several-citizen: {en: "{count} Citizens", fa: "{count} شهروند ساده"}
several-mafia: {en: "{count} Mafia members", fa: "{count} عضو مافیا"}

# note/RULE is added when that rule is behind a finding, and the finding's own sentence does not say why.

note/capone-negative:
  en: "Al Capone always shows negative."
  fa: "آل‌کاپن همیشه منفی درمی‌آید."
note/zodiac-negative:
  en: "Zodiac always shows negative."
  fa: "زودیاک همیشه منفی درمی‌آید."
note/detective-results:
  en: "The Mafia show positive, all but Al Capone, and nobody else does."
  fa: "فقط مافیاها مثبت درمی‌آیند، به‌جز آل‌کاپن."
note/capone-no-armor:
  en: "Al Capone has no armor."
  fa: "آل‌کاپن زره ندارد."
note/professional-no-armor:
  en: "The Professional has no armor."
  fa: "حرفه‌ای زره ندارد."
note/bodyguard-limits:
  en: "The Bodyguard turns back only Zodiac's shot."
  fa: "محافظ فقط تیر زودیاک را برمی‌گرداند."
note/zodiac-day-exits:
  en: "Zodiac is immune to night shots only."
  fa: "مصونیت زودیاک فقط در برابر شلیک شب است."
note/vote-several-defendants:
  en: "Among several defendants, the most votes decide."
  fa: "وقتی چند نفر در دفاعیه باشند، بیشترین رأی تعیین‌کننده است."
note/win-town:
  en: "Town wins once all the Mafia and Zodiac are out."
  fa: "شهر وقتی می‌برد که همهٔ مافیاها و زودیاک بیرون رفته باشند."
note/win-mafia:
  en: "The Mafia win once Zodiac is out and they are at least as many as Town."
  fa: "مافیا وقتی می‌برد که زودیاک بیرون باشد و تعدادشان از شهر کمتر نباشد."
note/win-zodiac:
  en: "Reaching the last two is enough for him."
  fa: "رسیدن به دو نفر آخر برای برد او کافی است."
note/win-no-town:
  en: "With no Town left, Zodiac beats one Mafia member and loses to more."
  fa: "وقتی از شهر کسی نمانده، زودیاک از یک مافیا می‌برد و به بیشتر از آن می‌بازد."
note/chaos-zodiac-two-mafia:
  en: "Two Mafia members beat Zodiac with no handshake."
  fa: "دو مافیا در برابر زودیاک بدون دست دادن برنده‌اند."
note/chaos-zodiac-two-town:
  en: "Town wins if its two players shake hands, and Zodiac wins if he gets a hand."
  fa: "اگر دو شهروند با هم دست بدهند شهر می‌برد و اگر کسی با زودیاک دست بدهد، زودیاک."
note/chaos-zodiac-handshake:
  en: "Against two Town players, one handshake is all he needs."
  fa: "در برابر دو شهروند، کافی است یکی با او دست بدهد."
note/chaos-mafia-two-town:
  en: "Town wins if its two players shake hands, and the Mafia win if their player gets a hand."
  fa: "اگر دو شهروند با هم دست بدهند شهر می‌برد و اگر کسی با مافیا دست بدهد، مافیا."
note/chaos-one-each:
  en: "With one of each side, Zodiac wins if he is in the handshake, and the Mafia win if he is not."
  fa: "وقتی از هر ساید یک نفر مانده، زودیاک اگر یک طرفِ دست دادن باشد می‌برد و اگر نباشد، مافیا."

# A ruling that hangs on a table rule says so.

silent:
  en: "The published rules are silent on {topics}, so this depends on the table."
  fa: "قوانین منتشرشده دربارهٔ {topics} ساکت است و حکم به قانون میز بستگی دارد."
topic/table-blocked-bodyguard: {en: Zodiac's shot at a blocked Bodyguard, fa: شلیک زودیاک به محافظِ بسته‌شده}
topic/table-blocked-zodiac: {en: a blocked Zodiac's immunity, fa: مصونیت زودیاکِ بسته‌شده}
topic/table-blocked-detective: {en: what a blocked Detective is shown, fa: جواب کارآگاهِ بسته‌شده}
topic/table-blocked-charge: {en: what a blocked attempt uses up, fa: سوختن قابلیتِ بسته‌شده}
topic/table-backfired-shot: {en: whether a backfire makes a double shot, fa: دبل‌شات شدن با تیرِ برگشته}
topic/table-unfired-gun: {en: an unfired live gun, fa: تفنگ جنگیِ شلیک‌نشده}
topic/table-own-team: {en: the Mafia targeting their own, fa: هدف گرفتن یار خودی}
topic/table-zero-votes: {en: an exit vote with no votes, fa: رأی نیاوردن همهٔ متهم‌ها}

# A ruling that a house rule decides says so.

departure:
  en: "House rule {number} applies, in a departure from rule {book}: {meaning}"
  fa: "اینجا قانون خانگی {number} اجرا می‌شود که با قانون {book} فرق دارد: {meaning}"
