# The steps of a game. say-STEP is read aloud, a sentence to a line; mind-STEP is for the moderator alone.
# No say-STEP may hang on a secret. What is read aloud is spoken Persian, as at a table.
#
# "KEY if A B" counts only at a table where A and B hold, and all that count are joined in this file's order. A condition
# is a role that is in the cast, RULE=VALUE or several-mafia; ! turns it round.

phase-setup: {en: Set-up, fa: آماده‌سازی}
phase-night: {en: "Night {number}", fa: "شب {number}"}
phase-day: {en: "Day {number}", fa: "روز {number}"}
phase-chaos: {en: Chaos, fa: کی‌آس}
phase-over: {en: Game over, fa: پایان بازی}

title-deal: {en: Dealing, fa: پخش نقش‌ها}
mind-deal:
  en: Deal at random here, or deal real cards and record them (1.2).
  fa: نقش‌ها را همین‌جا تصادفی پخش کنید، یا کارت واقعی بدهید و نقش‌ها را ثبت کنید (۱.۲).
title-role: {en: Recording roles, fa: ثبت نقش‌ها}
mind-role:
  en: Record every player's role, out of everyone's sight (1.2).
  fa: نقش هر بازیکن را دور از چشم بقیه ثبت کنید (۱.۲).
title-card: {en: Role card, fa: کارت نقش}
say-card:
  en: "{name}, come and see your role. Everyone else, look away."
  fa: "{name}، بیا نقشت رو ببین. بقیه نگاه نکنن."
title-table: {en: Table rules, fa: قوانین میز}
mind-table:
  en: The published rules leave some points open. Settle them before play (1.2).
  fa: قوانین منتشرشده چند مورد را باز گذاشته‌اند. پیش از بازی تکلیفشان را روشن کنید (۱.۲).
title-briefing: {en: Briefing, fa: توضیح بازی}
briefing-sides:
  en: "We are playing the Zodiac scenario: {mafia} Mafia, {town} Town, and Zodiac on his own."
  fa: "سناریو زودیاکه: {mafia} مافیا، {town} شهروند، و زودیاک که مستقله و تنها بازی می‌کنه."
say-briefing:
  en: |-
    Town wins when the Mafia and Zodiac are all out. The Mafia win when Zodiac is out and they are as many as Town. Zodiac wins by reaching the last two.
    With three players left we go to chaos: two of them shake hands. If Zodiac is one of the two, he wins. If not, the Mafia win if one of them is. Otherwise Town wins.
  fa: |-
    شهر وقتی می‌بره که همهٔ مافیاها و زودیاک رو بیرون کنه. مافیا وقتی می‌بره که زودیاک رفته باشه و تعدادش به شهر برسه. زودیاک اگه به دو نفر آخر برسه برده.
    سه نفر که بمونن کی‌آس می‌شه و دو نفرشون با هم دست می‌دن. اگه یکی از اون دو تا زودیاک باشه، زودیاک برده؛ اگه نه و یکی‌شون مافیا باشه، مافیا؛ وگرنه شهر.
say-briefing if several-mafia:
  en: If only Mafia are left with Zodiac, two or more of them, the Mafia win at once.
  fa: اگه کنار زودیاک فقط مافیا بمونه، دو نفر یا بیشتر، مافیا همون‌جا برده.
briefing-rules:
  en: There are no last-move cards. Where the published rules are silent, this table plays as follows.
  fa: کارت حرکت آخر نداریم. چند جا هم قانون رسمی چیزی نگفته؛ قرار این میز اینه.
briefing-notes: {en: "And the club's own notes:", fa: "چند تا نکته هم از طرف باشگاه:"}
mind-briefing:
  en: Take questions now, above all on chaos (1.2, 14.5).
  fa: سؤال‌ها را همین حالا جواب بدهید، به‌خصوص دربارهٔ کی‌آس (۱.۲، ۱۴.۵).
title-intro-day: {en: Introduction day, fa: روز معارفه}
say-intro-day:
  en: This is the introduction. Each of you speaks once, in seat order. There is no vote today.
  fa: روز معارفه‌ست. به ترتیب صندلی، هر کس یه نوبت صحبت داره. امروز رأی‌گیری نداریم.
mind-intro-day:
  en: The introduction is not counted as a day or a night (1.4).
  fa: معارفه جزو شمارش روزها و شب‌ها نیست (۱.۴).
title-intro-night: {en: The Mafia meet, fa: معارفهٔ مافیا}
say-intro-night:
  en: |-
    Everyone, close your eyes.
    Mafia, wake up and see one another. Raise a hand as I call you: {roles}.
    Mafia, go to sleep.
  fa: |-
    شب معارفه‌ست. همه چشم‌ها رو ببندن.
    مافیا بیدار شه و یارهاش رو بشناسه. هر نقشی رو گفتم دستش رو ببره بالا: {roles}.
    مافیا بخوابه.
mind-intro-night:
  en: No ability is used at this meeting, and Zodiac stays asleep (1.4).
  fa: در معارفه کسی از قابلیتش استفاده نمی‌کند و زودیاک بیدار نمی‌شود (۱.۴).

# The next call starts with one of these. The Gunner and Ocean are sent to sleep in their own calls.
sleep-mafia: {en: "Mafia, go to sleep.", fa: مافیا بخوابه.}
sleep-zodiac: {en: "Zodiac, go to sleep.", fa: زودیاک بخوابه.}
sleep-professional: {en: "Professional, go to sleep.", fa: حرفه‌ای بخوابه.}
sleep-doctor: {en: "Doctor, go to sleep.", fa: دکتر بخوابه.}
sleep-detective: {en: "Detective, go to sleep.", fa: کارآگاه بخوابه.}
sleep-whoever: {en: "Whoever is awake, go to sleep.", fa: هر کی بیداره بخوابه.}

title-mafia: {en: Mafia's shot, fa: شلیک مافیا}
say-mafia:
  en: |-
    It is night {number}. All eyes closed.
    Mafia, wake up. Whom do you shoot?
  fa: |-
    شب {number}. همه بخوابن.
    مافیا بیدار شه. شات امشبتون کیه؟
mind-mafia:
  en: They may shoot in the air (2.2).
  fa: شلیک هوایی آزاد است (۲.۲).
mind-mafia if al-capone several-mafia:
  en: They keep the shot without Al Capone (2.5).
  fa: بدون آل‌کاپن هم شلیک دارند (۲.۵).
mind-mafia if table-own-team=forbidden:
  en: They may not shoot one of their own (15.7).
  fa: حق ندارند یار خودشان را بزنند (۱۵.۷).
title-magician: {en: Magician, fa: شعبده‌باز}
say-magician: {en: "Magician, whom do you block?", fa: شعبده‌باز، امشب کی رو می‌بندی؟}
mind-magician:
  en: Not the same player as last night (3.2). The blocked player is not told (12.5).
  fa: نفر دیشب را نمی‌تواند دوباره ببندد (۳.۲). به بازیکن بسته چیزی نگویید (۱۲.۵).
mind-magician if table-own-team=forbidden:
  en: He may not block one of the Mafia (15.7).
  fa: حق ندارد یار خودش را ببندد (۱۵.۷).
title-bomber: {en: Bomber, fa: بمب‌گذار}
say-bomber: {en: "Bomber, do you plant your bomb tonight? On whom?", fa: بمب‌گذار، امشب بمب می‌ذاری؟ جلوی کی؟}
mind-bomber: {en: "Once a game, and never on the Mafia (4.1).", fa: یک بار در بازی، و نه جلوی مافیا (۴.۱).}
title-bomb-code: {en: Bomb code, fa: رمز بمب}
say-bomb-code:
  en: If you planted it, show me its code, from 1 to 4.
  fa: اگه بمب گذاشتی، رمزش رو نشونم بده؛ از ۱ تا ۴.
mind-bomb-code: {en: "Ask every night, bomb or no bomb (12.5).", fa: هر شب بپرسید، حتی اگر بمبی نیست (۱۲.۵).}
title-zodiac: {en: Zodiac, fa: زودیاک}
say-zodiac: {en: "Zodiac, wake up. Whom do you shoot?", fa: زودیاک بیدار شه. کی رو می‌زنی؟}
mind-zodiac:
  en: He must name someone (5.2).
  fa: باید یک نفر را نشان بدهد (۵.۲).
mind-zodiac if bodyguard:
  en: If it is the Bodyguard, Zodiac leaves instead (5.4).
  fa: اگر محافظ را بزند خودش خارج می‌شود (۵.۴).
mind-zodiac if bodyguard magician table-blocked-bodyguard=bodyguard-hit:
  en: But a blocked Bodyguard is hit like anyone else, and Zodiac stays (15.1).
  fa: ولی محافظِ بسته مثل بقیه تیر می‌خورد و زودیاک می‌ماند (۱۵.۱).
mind-zodiac if !house-zodiac-nights=even:
  en: His nights are set by a house rule (16.2).
  fa: شب‌های شلیکش را قانون خانگی تعیین کرده است (۱۶.۲).
title-professional: {en: Professional, fa: حرفه‌ای}
say-professional:
  en: Professional, wake up. Do you shoot tonight? Whom?
  fa: حرفه‌ای بیدار شه. امشب شلیک داری؟ به کی؟
mind-professional:
  en: Two bullets a game (8.1). If he shoots Town, he leaves instead (8.3).
  fa: در کل بازی دو تیر دارد (۸.۱). اگر شهروند بزند خودش خارج می‌شود (۸.۳).
mind-professional if magician table-blocked-zodiac=vulnerable:
  en: His shot removes a blocked Zodiac (15.2).
  fa: تیرش زودیاکِ بسته را خارج می‌کند (۱۵.۲).
title-doctor: {en: Doctor, fa: دکتر}
say-doctor: {en: "Doctor, wake up. Whom do you save?", fa: دکتر بیدار شه. کی رو نجات می‌دی؟}
mind-doctor if house-self-saves=one:
  en: One self-save a game (6.2).
  fa: خودنجاتی یک بار در بازی است (۶.۲).
mind-doctor if house-self-saves=two:
  en: Two self-saves a game, by house rule (16.3).
  fa: طبق قانون خانگی، دو بار در بازی خودنجاتی دارد (۱۶.۳).
mind-doctor: {en: A save stops one shot (6.3)., fa: هر سیو فقط جلوی یک شات را می‌گیرد (۶.۳).}
title-detective: {en: Detective, fa: کارآگاه}
say-detective: {en: "Detective, wake up. Whom do you ask about?", fa: کارآگاه بیدار شه. استعلام کی رو می‌خوای؟}
title-detective-sign: {en: Detective's answer, fa: جواب استعلام}
say-detective-sign: {en: "Detective, this is your answer.", fa: کارآگاه، این هم جواب استعلامت.}
mind-detective-sign if al-capone:
  en: Thumb up only for the Mafia, and never for Al Capone (7.2).
  fa: لایک فقط برای مافیاست، آن هم به‌جز آل‌کاپن (۷.۲).
mind-detective-sign if !al-capone:
  en: Thumb up only for the Mafia (7.2).
  fa: لایک فقط برای مافیاست (۷.۲).
mind-detective-sign if magician table-blocked-detective=negative:
  en: A blocked Detective gets a thumb down (15.3).
  fa: به کارآگاهِ بسته دیس‌لایک نشان بدهید (۱۵.۳).
mind-detective-sign if magician table-blocked-detective=no-answer:
  en: A blocked Detective gets no sign (15.3).
  fa: به کارآگاهِ بسته علامتی نشان ندهید (۱۵.۳).
title-gunner: {en: Gunner, fa: تفنگدار}
say-gunner: {en: "Gunner, wake up. Do you give a gun tonight? To whom?", fa: تفنگدار بیدار شه. امشب تفنگ می‌دی؟ به کی؟}
mind-gunner:
  en: One gun a night at most, and never to himself (9.2, 9.3).
  fa: شبی حداکثر یک تفنگ، و نه به خودش (۹.۲، ۹.۳).
title-gun-kind: {en: Kind of gun, fa: نوع تفنگ}
say-gun-kind:
  en: If you gave one, show me a thumb up for live or down for blank. Gunner, go to sleep.
  fa: اگه تفنگ دادی، جنگی لایک، مشقی دیس‌لایک. تفنگدار بخوابه.
mind-gun-kind:
  en: One live gun and two blanks a game (9.1).
  fa: در کل بازی یک جنگی و دو مشقی دارد (۹.۱).
title-gun-tap: {en: Handing over the gun, fa: تحویل تفنگ}
say-gun-tap:
  en: Hands forward, eyes closed. Whoever I tap has a gun tomorrow. Now hands down.
  fa: دست‌ها جلو، چشم‌ها بسته. به دست هر کی بزنم فردا تفنگ داره. دست‌ها پایین.
mind-gun-tap:
  en: Do not show its kind (9.10).
  fa: نوع تفنگ را نشان ندهید (۹.۱۰).
mind-gun-tap if magician:
  en: If the Gunner is blocked, make the call and tap nobody (12.5).
  fa: اگر تفنگدار بسته است، اعلام کنید ولی به دست کسی نزنید (۱۲.۵).
title-ocean: {en: Ocean, fa: اوشن}
say-ocean:
  en: Ocean, wake up. If you pick someone tonight, point to them. Ocean, go to sleep.
  fa: اوشن بیدار شه. اگه امشب کسی رو انتخاب می‌کنی نشونش بده. اوشن بخوابه.
mind-ocean:
  en: Two picks a game (11.1). If he picks Mafia or Zodiac, he leaves in the morning (11.2).
  fa: در کل بازی دو انتخاب دارد (۱۱.۱). اگر مافیا یا زودیاک را انتخاب کند صبح خارج می‌شود (۱۱.۲).
title-ocean-meeting: {en: Ocean's meeting, fa: جلسهٔ اوشن}
say-ocean-meeting:
  en: Hands forward. Whoever I tap, wake up for Ocean's meeting, and show no ability. Now go back to sleep, hands down.
  fa: دست‌ها جلو. به دست هر کی زدم برای جلسهٔ اوشن بیدار شه؛ کسی نقشش رو نشون نده. حالا همه بخوابن، دست‌ها پایین.
mind-ocean-meeting:
  en: Ocean wakes with all his picks. After a bad or blocked pick, tap nobody and wait as long (11.5, 12.5).
  fa: اوشن با همهٔ انتخاب‌هایش بیدار می‌شود. اگر انتخابش اشتباه یا خودش بسته است، به دست کسی نزنید و همان‌قدر صبر کنید (۱۱.۵، ۱۲.۵).
title-dawn: {en: Before morning, fa: جمع‌بندی شب}
say-dawn: {en: The night is nearly over. Keep your eyes closed., fa: داره صبح می‌شه. فعلاً کسی چشمش رو باز نکنه.}
mind-dawn:
  en: The block comes first, then the shots, the save, the Bodyguard and the bomb (12.2).
  fa: اول بستن حساب می‌شود، بعد شلیک‌ها، نجات، واکنش محافظ و بمب (۱۲.۲).

title-morning: {en: Morning, fa: اعلام صبح}
say-morning: {en: "Everyone, wake up. It is day {number}.", fa: "شهر بیدار شه. صبح روز {number}."}
mind-morning:
  en: Give no cause, role or side (13.7). Check for a win after every exit (14.4).
  fa: علت، نقش و ساید را نگویید (۱۳.۷). بعد از هر خروج شرط‌های برد را بررسی کنید (۱۴.۴).
title-bodyguard: {en: Noon sleep, fa: خواب نیمروز}
say-bodyguard:
  en: |-
    It is the noon sleep. Everyone, close your eyes.
    Bodyguard, wake up. Do you step in for {name}?
  fa: |-
    خواب نیمروز. همه چشم‌ها رو ببندن.
    محافظ بیدار شه. برای {name} فداکاری می‌کنی؟
mind-bodyguard:
  en: Always call him (12.5).
  fa: همیشه صدایش بزنید (۱۲.۵).
mind-bodyguard if magician: {en: "If blocked, he cannot step in (3.4).", fa: اگر بسته باشد نمی‌تواند فداکاری کند (۳.۴).}
mind-bodyguard if house-noon-sleep=before-vote:
  en: By house rule, the noon sleep comes just before the vote (16.1).
  fa: طبق قانون خانگی، خواب نیمروز درست پیش از رأی‌گیری است (۱۶.۱).
title-bodyguard-guess: {en: Bodyguard's guess, fa: حدس محافظ}
say-bodyguard-guess:
  en: If you step in, show me your guess, from 1 to 4. Bodyguard, go to sleep.
  fa: اگه فداکاری می‌کنی، حدست رو نشونم بده؛ از ۱ تا ۴. محافظ بخوابه.
mind-bodyguard-guess:
  en: A wrong guess removes him alone (4.4). For a bomb on himself he gets the code, unless blocked (4.5, 4.6). Announce a rescue only if he defused it.
  fa: با حدس اشتباه فقط خودش خارج می‌شود (۴.۴). اگر بمب جلوی خودش است رمز را نشانش بدهید، مگر بسته باشد (۴.۵، ۴.۶). فداکاری‌اش را فقط وقتی اعلام کنید که بمب را خنثی کرده باشد.
title-bomb-guess: {en: Guessing the code, fa: حدس رمز}
say-bomb-guess:
  en: "{name}, the bomb is still in front of you. Speak, then guess its code, from 1 to 4."
  fa: "{name}، بمب هنوز جلوته. صحبتت رو بکن و بعد رمز رو حدس بزن؛ از ۱ تا ۴."
mind-bomb-guess:
  en: "One guess: right defuses it, and wrong removes him (4.3)."
  fa: "فقط یک حدس دارد: درست بگوید بمب خنثی می‌شود، اشتباه بگوید خارج می‌شود (۴.۳)."
title-status-inquiry: {en: Status inquiry, fa: استعلام وضعیت}
say-status-inquiry: {en: "Does the table want a status inquiry?", fa: شهر استعلام وضعیت می‌خواد؟}
mind-status-inquiry:
  en: Twice a game. Say only how many of each side are out (15.9).
  fa: دو بار در بازی. فقط بگویید از هر ساید چند نفر خارج شده‌اند (۱۵.۹).
title-guns: {en: Guns, fa: تفنگ}
say-guns:
  en: Anyone with a gun may fire it from now until voting starts.
  fa: هر کی تفنگ داره از الان تا شروع رأی‌گیری می‌تونه شلیک کنه.
mind-guns if magician:
  en: A blocked holder fires a blank (3.3).
  fa: تفنگ در دست بازیکن بسته مشقی است (۳.۳).
mind-guns if house-gun-reveal=hidden:
  en: Never give the side of a player who is shot (9.6).
  fa: ساید کسی را که تیر خورده اعلام نکنید (۹.۶).
mind-guns if house-gun-reveal=announced:
  en: By house rule, announce the side of a player whom it removes (16.4).
  fa: طبق قانون خانگی، ساید کسی را که با تفنگ خارج می‌شود اعلام کنید (۱۶.۴).
title-speech: {en: Speeches, fa: نوبت صحبت}
say-speech: {en: "{name}, you have the floor.", fa: "{name}، نوبت توئه."}
mind-speech:
  en: The speaker may grant another player a challenge (13.9).
  fa: صاحب نوبت می‌تواند به یک نفر چالش بدهد (۱۳.۹).
mind-speech if house-warnings=two:
  en: By house rule, a second warning expels (16.5).
  fa: طبق قانون خانگی، اخطار دوم اخراج دارد (۱۶.۵).
mind-speech if house-warnings=three:
  en: By house rule, a third warning expels (16.5).
  fa: طبق قانون خانگی، اخطار سوم اخراج دارد (۱۶.۵).
title-challenge: {en: Challenge, fa: چالش}
say-challenge: {en: "{name}, your challenge.", fa: "{name}، چالش با توئه."}
title-last-call: {en: Before the vote, fa: پیش از رأی‌گیری}
say-last-call:
  en: Voting is about to start. After that no gun may be fired.
  fa: می‌ریم برای رأی‌گیری. شروع که بشه دیگه کسی حق شلیک نداره.
mind-last-call if table-unfired-gun=expires:
  en: A gun that is not fired expires (15.6).
  fa: تفنگی که شلیک نشود باطل می‌شود (۱۵.۶).
mind-last-call if table-unfired-gun=holder-leaves:
  en: Whoever has not fired a live gun leaves now, unless blocked (15.6).
  fa: کسی که تفنگ جنگی را شلیک نکرده همین حالا خارج می‌شود، مگر بسته باشد (۱۵.۶).
title-vote: {en: First vote, fa: رأی‌گیری اول}
say-vote: {en: "Hands up for {name}.", fa: "کی به {name} رأی می‌ده؟"}
mind-vote:
  en: An open vote. Anyone may vote for any number of others (13.6).
  fa: رأی‌گیری علنی است و هر کس می‌تواند به چند نفر رأی بدهد، جز خودش (۱۳.۶).
title-defence: {en: Defence, fa: دفاعیه}
say-defence: {en: "{name}, make your defence.", fa: "{name}، دفاعیه‌ت رو می‌شنویم."}
title-exit-vote: {en: Exit vote, fa: رأی خروج}
say-exit-vote: {en: "Who votes for {name} to leave?", fa: "رأی خروج برای {name}، دست‌ها بالا."}
mind-exit-vote:
  en: One defendant leaves on the same number of votes (13.2). With several, eyes are closed, they do not vote, and the most votes decide (13.3, 13.5).
  fa: یک متهم با همان حد نصاب خارج می‌شود (۱۳.۲). با چند متهم، چشم‌ها بسته است، خودشان رأی نمی‌دهند و بیشترین رأی خارج می‌شود (۱۳.۳، ۱۳.۵).
mind-exit-vote if table-zero-votes=nobody:
  en: If none of them gets a vote, nobody leaves (15.11).
  fa: اگر هیچ‌کدام رأی نیاورند، کسی خارج نمی‌شود (۱۵.۱۱).
mind-exit-vote if table-vote-reveal=announced:
  en: Announce the side of whoever leaves (15.10).
  fa: ساید کسی را که خارج می‌شود اعلام کنید (۱۵.۱۰).
title-lot: {en: Death lot, fa: قرعهٔ مرگ}
say-lot:
  en: "The vote is tied, so the death lot decides between {names}."
  fa: "رأی‌ها مساوی شد. بین {names} قرعهٔ مرگ می‌کشیم."
mind-lot: {en: Whoever is drawn leaves (13.4)., fa: قرعه به نام هر کس بیفتد خارج می‌شود (۱۳.۴).}
title-last-words: {en: Last words, fa: وصیت}
say-last-words: {en: "{name}, your last words.", fa: "{name}، وصیتت رو بکن."}
mind-last-words:
  en: A last speech, by house rule (16.6). It is no last-move card (1.3).
  fa: وصیت قانون خانگی این میز است (۱۶.۶) و کارت حرکت آخر نیست (۱.۳).
title-dusk: {en: End of the day, fa: پایان روز}
say-dusk: {en: "The day is over. Everyone, close your eyes.", fa: روز تموم شد. همه چشم‌ها رو ببندن.}

title-handshake: {en: Handshake, fa: دست دادن}
say-handshake:
  en: "Three are left, so this is chaos. {names}: talk, then two of you shake hands."
  fa: "سه نفر موندین و رفتیم کی‌آس. {names}، صحبت کنین و بعد دو نفرتون با هم دست بدین."
title-ending: {en: Confirm the end, fa: تأیید پایان}
say-ending: {en: "One moment, please.", fa: چند لحظه صبر کنین.}
mind-ending:
  en: The next step shows every role. If anything was entered wrongly, undo or amend it first.
  fa: مرحلهٔ بعد همهٔ نقش‌ها را نشان می‌دهد. اگر چیزی اشتباه ثبت شده، اول «برگرد» یا «اصلاح» را بزنید.
title-over: {en: Roles and story, fa: نقش‌ها و داستان بازی}
say-over: {en: The game is over., fa: بازی تموم شد.}

title-warn: {en: Warning, fa: اخطار}
title-remove: {en: Expulsion, fa: اخراج}
title-withdraw: {en: Withdrawal, fa: انصراف}
title-rename: {en: New name, fa: تغییر اسم}
title-substitute: {en: Substitute, fa: جایگزین}
title-swap: {en: Seats swapped, fa: جابه‌جایی صندلی}
title-cast: {en: Cast, fa: ترکیب}
title-note: {en: Note, fa: یادداشت}
title-fire: {en: Gun fired, fa: شلیک با تفنگ}
title-grant-challenge: {en: Challenge granted, fa: دادن چالش}
title-give-floor: {en: Turn moved, fa: جابه‌جایی نوبت}
title-ask-status: {en: Status inquiry, fa: استعلام وضعیت}

# Outcomes, read aloud.

left-nobody: {en: Nobody leaves the game., fa: کسی خارج نمی‌شه.}
left-one: {en: "{names} leaves the game.", fa: "{names} از بازی خارج می‌شه."}
left-several: {en: "{names} leave the game.", fa: "{names} از بازی خارج می‌شن."}
night-left-nobody: {en: Nobody left the game last night., fa: دیشب کشته نداشتیم.}
night-left-one: {en: "{names} left the game last night.", fa: "دیشب {names} از بازی خارج شد."}
night-left-several: {en: "{names} left the game last night.", fa: "دیشب {names} از بازی خارج شدن."}
bomb-stands if bomber: {en: "There is a bomb in front of {name}.", fa: "جلوی {name} بمب گذاشتن."}
bomb-lost: {en: The bomb is lost., fa: بمب سوخت.}
wake: {en: "Everyone, open your eyes.", fa: همه چشم‌ها رو باز کنن.}
rescued:
  en: "The Bodyguard rose for {name} and defused the bomb. The code was {code}."
  fa: "محافظ برای {name} بلند شد و بمب رو خنثی کرد. رمز {code} بود."
defused: {en: The bomb is defused., fa: بمب خنثی شد.}
exploded: {en: The bomb explodes., fa: بمب منفجر شد.}
fired: {en: "The gun is fired at {name}.", fa: "به {name} شلیک شد."}
expelled: {en: "{name} is expelled from the game.", fa: "{name} از بازی اخراج می‌شه."}
withdrawn: {en: "{name} has to go, and withdraws. It is no penalty.", fa: "{name} باید بره و انصراف داد. جریمه نیست."}
warned: {en: "{name}, this is warning number {count}.", fa: "{name}، اخطار می‌گیری. با این شد {count} تا."}
warned-out:
  en: "By our house rule, that warning expels {name} from the game."
  fa: "طبق قانون میز، {name} با این اخطار اخراج می‌شه."
sides-out-one: {en: "{sides} is out", fa: "{sides} خارج شده"}
sides-out: {en: "{sides} are out", fa: "{sides} خارج شدن"}
sides-in: {en: "{sides} are all in", fa: "{sides} همه تو بازی‌ان"}
zodiac-in: {en: Zodiac is still in, fa: زودیاک هنوز تو بازیه}
out-town: {en: one Town player, fa: یک شهروند}
out-town-several: {en: "{count} Town players", fa: "{count} شهروند"}
out-mafia: {en: one of the Mafia, fa: یک مافیا}
out-mafia-several: {en: "{count} of the Mafia", fa: "{count} مافیا"}
out-zodiac: {en: Zodiac, fa: زودیاک}
whole-town: {en: the Town players, fa: شهروندها}
whole-mafia: {en: the Mafia, fa: مافیاها}
whole-zodiac: {en: Zodiac, fa: زودیاک}
side-town: {en: "{name} was Town.", fa: "{name} شهروند بود."}
side-mafia: {en: "{name} was Mafia.", fa: "{name} مافیا بود."}
side-zodiac: {en: "{name} was the independent.", fa: "{name} مستقل بود."}
voting-starts:
  en: "Voting starts. It takes {needed} votes to go to defence."
  fa: "رأی‌گیری شروع شد. هر کی {needed} رأی بیاره می‌ره دفاعیه."
defendants: {en: "To defence: {names}.", fa: "دفاعیه داریم: {names}."}
no-defendants: {en: Nobody goes to defence., fa: کسی نرفت دفاعیه.}
one-defendant: {en: "It takes {needed} votes to leave.", fa: "برای خروج {needed} رأی لازمه."}
one-defendant-left:
  en: "{names} is now the only defendant, and leaves only with {needed} votes or more."
  fa: "حالا فقط {names} تو دفاعیه‌ست و برای خروجش {needed} رأی لازمه."
no-defendant-left: {en: "Nobody is left to vote out, so the vote is over.", fa: دیگه متهمی نمونده؛ رأی‌گیری تمومه.}
no-lot:
  en: "Of those who tied, only {name} is left, and leaves with no lot."
  fa: "از کسایی که رأیشون مساوی بود فقط {name} مونده؛ قرعه نمی‌کشیم و خارج می‌شه."
several-defendants:
  en: Everyone, close your eyes. You have one vote each, and the defendants have none.
  fa: همه چشم‌ها رو ببندن. هر کس فقط یه رأی داره و متهم‌ها رأی نمی‌دن.
vote-closed: {en: That ends the vote., fa: رأی‌گیری تموم شد.}
lot-fell: {en: "The lot falls on {name}.", fa: "قرعه به اسم {name} افتاد."}
first-voting: {en: Voting is about to start., fa: می‌ریم برای رأی‌گیری.}
