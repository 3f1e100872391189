# The steps of a game. say-STEP is read aloud, a sentence to a line; mind-STEP is for the moderator alone.
# No say-STEP may hang on a secret.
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
  fa: "{name}، بیا نقشت را ببین. بقیه نگاه نکنند."
title-table: {en: Table rules, fa: قوانین میز}
mind-table:
  en: The published rules leave some points open. Settle them before play (1.2).
  fa: قوانین منتشرشده چند مورد را باز گذاشته‌اند. پیش از بازی تکلیفشان را روشن کنید (۱.۲).
title-briefing: {en: Briefing, fa: توضیح بازی}
briefing-sides:
  en: "We are playing the Zodiac scenario: {mafia} Mafia, {town} Town, and Zodiac on his own."
  fa: "سناریوی ما زودیاک است: {mafia} مافیا، {town} شهروند و زودیاک که تنها بازی می‌کند."
say-briefing:
  en: |-
    Town wins when the Mafia and Zodiac are all out. The Mafia win when Zodiac is out and they are as many as Town. Zodiac wins by reaching the last two.
    With three players left we go to chaos: two of them shake hands. If Zodiac is one of the two, he wins. If not, the Mafia win if one of them is. Otherwise Town wins.
  fa: |-
    شهر وقتی می‌برد که همهٔ مافیاها و زودیاک خارج شوند. مافیا وقتی می‌برد که زودیاک خارج شده باشد و تعدادش به شهر برسد. زودیاک با رسیدن به دو نفر آخر می‌برد.
    سه نفر که بمانند کی‌آس می‌شود و دو نفرشان با هم دست می‌دهند. اگر یکی از آن دو زودیاک باشد، او برده؛ اگر نه و یکی‌شان مافیا باشد، مافیا برده؛ وگرنه شهر.
say-briefing if several-mafia:
  en: If only Mafia are left with Zodiac, two or more of them, the Mafia win at once.
  fa: اگر کنار زودیاک فقط مافیا بماند، دو نفر یا بیشتر، مافیا همان‌جا برنده است.
briefing-rules:
  en: There are no last-move cards. Where the published rules are silent, this table plays as follows.
  fa: کارت حرکت آخر نداریم. جاهایی که قوانین منتشرشده چیزی نگفته‌اند، قرار این میز این است.
briefing-notes: {en: "And the club's own notes:", fa: "چند نکته هم از طرف خودِ باشگاه:"}
mind-briefing:
  en: Take questions now, above all on chaos (1.2, 14.5).
  fa: سؤال‌ها را همین حالا جواب بدهید، به‌خصوص دربارهٔ کی‌آس (۱.۲، ۱۴.۵).
title-intro-day: {en: Introduction day, fa: روز معارفه}
say-intro-day:
  en: This is the introduction. Each of you speaks once, in seat order. There is no vote today.
  fa: روز معارفه است. هر کس به ترتیب صندلی یک بار صحبت می‌کند. امروز رأی‌گیری نداریم.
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
    همه چشم‌ها را ببندند.
    مافیا بیدار شود و یارهایش را بشناسد. هر نقشی را گفتم دستش را بالا ببرد: {roles}.
    مافیا بخوابد.
mind-intro-night:
  en: No ability is used at this meeting, and Zodiac stays asleep (1.4).
  fa: در معارفه کسی از قابلیتش استفاده نمی‌کند و زودیاک بیدار نمی‌شود (۱.۴).

title-mafia: {en: Mafia's shot, fa: شلیک مافیا}
say-mafia:
  en: |-
    It is night {number}. All eyes closed.
    Mafia, wake up. Whom do you shoot?
  fa: |-
    شب {number} است. همهٔ چشم‌ها بسته.
    مافیا بیدار شود. به چه کسی شلیک می‌کنید؟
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
say-magician: {en: "Magician, whom do you block?", fa: شعبده‌باز، قابلیت چه کسی را می‌بندی؟}
mind-magician:
  en: Not the same player as last night (3.2). The blocked player is not told (12.5).
  fa: نفر دیشب را نمی‌تواند دوباره ببندد (۳.۲). به بازیکن بسته چیزی نگویید (۱۲.۵).
mind-magician if table-own-team=forbidden:
  en: He may not block one of the Mafia (15.7).
  fa: حق ندارد یار خودش را ببندد (۱۵.۷).
title-bomber: {en: Bomber, fa: بمب‌گذار}
say-bomber:
  en: Bomber, do you plant your bomb tonight? On whom?
  fa: بمب‌گذار، امشب بمب می‌گذاری؟ جلوی چه کسی؟
mind-bomber: {en: "Once a game, and never on the Mafia (4.1).", fa: یک بار در بازی، و نه جلوی مافیا (۴.۱).}
title-bomb-code: {en: Bomb code, fa: رمز بمب}
say-bomb-code:
  en: If you planted it, show me its code, from 1 to 4.
  fa: اگر بمب گذاشتی، رمزش را از ۱ تا ۴ نشانم بده.
mind-bomb-code: {en: "Ask every night, bomb or no bomb (12.5).", fa: هر شب بپرسید، حتی اگر بمبی نیست (۱۲.۵).}
title-zodiac: {en: Zodiac, fa: زودیاک}
say-zodiac:
  en: Go back to sleep. Zodiac, wake up. Whom do you shoot?
  fa: چشم‌ها بسته. زودیاک بیدار شود. به چه کسی شلیک می‌کنی؟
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
  en: Go back to sleep. Professional, wake up. Do you shoot tonight? Whom?
  fa: چشم‌ها بسته. حرفه‌ای بیدار شود. امشب شلیک می‌کنی؟ به چه کسی؟
mind-professional:
  en: Two bullets a game (8.1). If he shoots Town, he leaves instead (8.3).
  fa: در کل بازی دو تیر دارد (۸.۱). اگر شهروند بزند خودش خارج می‌شود (۸.۳).
mind-professional if magician table-blocked-zodiac=vulnerable:
  en: His shot removes a blocked Zodiac (15.2).
  fa: تیرش زودیاکِ بسته را خارج می‌کند (۱۵.۲).
title-doctor: {en: Doctor, fa: دکتر}
say-doctor:
  en: Go back to sleep. Doctor, wake up. Whom do you save?
  fa: چشم‌ها بسته. دکتر بیدار شود. چه کسی را نجات می‌دهی؟
mind-doctor if house-self-saves=one:
  en: One self-save a game (6.2).
  fa: خودنجاتی یک بار در بازی است (۶.۲).
mind-doctor if house-self-saves=two:
  en: Two self-saves a game, by house rule (16.3).
  fa: طبق قانون خانگی، دو بار در بازی خودنجاتی دارد (۱۶.۳).
mind-doctor:
  en: A save stops one shot (6.3).
  fa: هر نجات جلوی یک تیر را می‌گیرد (۶.۳).
title-detective: {en: Detective, fa: کارآگاه}
say-detective:
  en: Go back to sleep. Detective, wake up. Whom do you ask about?
  fa: چشم‌ها بسته. کارآگاه بیدار شود. استعلام چه کسی را می‌خواهی؟
title-detective-sign: {en: Detective's answer, fa: جواب استعلام}
say-detective-sign: {en: "Detective, this is your answer.", fa: کارآگاه، این هم جوابت.}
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
say-gunner:
  en: Go back to sleep. Gunner, wake up. Do you give a gun tonight? To whom?
  fa: چشم‌ها بسته. تفنگدار بیدار شود. امشب تفنگ می‌دهی؟ به چه کسی؟
mind-gunner:
  en: One gun a night at most, and never to himself (9.2, 9.3).
  fa: شبی حداکثر یک تفنگ، و نه به خودش (۹.۲، ۹.۳).
title-gun-kind: {en: Kind of gun, fa: نوع تفنگ}
say-gun-kind:
  en: If you gave one, show me a thumb up for live or down for blank. Then go back to sleep.
  fa: اگر تفنگ دادی، برای جنگی لایک و برای مشقی دیس‌لایک نشان بده. بعد بخواب.
mind-gun-kind:
  en: One live gun and two blanks a game (9.1).
  fa: در کل بازی یک جنگی و دو مشقی دارد (۹.۱).
title-gun-tap: {en: Handing over the gun, fa: تحویل تفنگ}
say-gun-tap:
  en: Hands forward, eyes closed. Whoever I tap has a gun tomorrow. Now hands down.
  fa: دست‌ها جلو، چشم‌ها بسته. به دست هر کس بزنم فردا تفنگ دارد. دست‌ها پایین.
mind-gun-tap:
  en: Do not show its kind (9.10).
  fa: نوع تفنگ را نشان ندهید (۹.۱۰).
mind-gun-tap if magician:
  en: If the Gunner is blocked, make the call and tap nobody (12.5).
  fa: اگر تفنگدار بسته است، اعلام کنید ولی به دست کسی نزنید (۱۲.۵).
title-ocean: {en: Ocean, fa: اوشن}
say-ocean if !gunner: {en: Go back to sleep., fa: چشم‌ها بسته.}
say-ocean:
  en: Ocean, wake up. If you pick someone tonight, point to them. Then go back to sleep.
  fa: اوشن بیدار شود. اگر امشب کسی را انتخاب می‌کنی نشانش بده. بعد بخواب.
mind-ocean:
  en: Two picks a game (11.1). If he picks Mafia or Zodiac, he leaves in the morning (11.2).
  fa: در کل بازی دو انتخاب دارد (۱۱.۱). اگر مافیا یا زودیاک را انتخاب کند صبح خارج می‌شود (۱۱.۲).
title-ocean-meeting: {en: Ocean's meeting, fa: جلسهٔ اوشن}
say-ocean-meeting:
  en: Hands forward. Whoever I tap, wake up for Ocean's meeting, and show no ability. Now go back to sleep, hands down.
  fa: دست‌ها جلو. به دست هر کس زدم برای جلسهٔ اوشن بیدار شود؛ کسی قابلیتش را نشان ندهد. حالا همه بخوابند، دست‌ها پایین.
mind-ocean-meeting:
  en: Ocean wakes with all his picks. After a bad or blocked pick, tap nobody and wait as long (11.5, 12.5).
  fa: اوشن با همهٔ انتخاب‌هایش بیدار می‌شود. اگر انتخابش اشتباه یا خودش بسته است، به دست کسی نزنید و همان‌قدر صبر کنید (۱۱.۵، ۱۲.۵).
title-dawn: {en: Before morning, fa: جمع‌بندی شب}
say-dawn if !gunner !ocean: {en: Go back to sleep., fa: چشم‌ها بسته.}
say-dawn: {en: The night is nearly over. Keep your eyes closed., fa: شب رو به پایان است. چشم‌ها هنوز بسته بماند.}
mind-dawn:
  en: The block comes first, then the shots, the save, the Bodyguard and the bomb (12.2).
  fa: اول بستن حساب می‌شود، بعد شلیک‌ها، نجات، واکنش محافظ و بمب (۱۲.۲).

title-morning: {en: Morning, fa: اعلام صبح}
say-morning: {en: "Everyone, wake up. It is day {number}.", fa: "همه بیدار شوند. روز {number} است."}
mind-morning:
  en: Give no cause, role or side (13.7). Check for a win after every exit (14.4).
  fa: علت، نقش و ساید را نگویید (۱۳.۷). بعد از هر خروج شرط‌های برد را بررسی کنید (۱۴.۴).
title-bodyguard: {en: Noon sleep, fa: خواب نیمروز}
say-bodyguard:
  en: |-
    It is the noon sleep. Everyone, close your eyes.
    Bodyguard, wake up. Do you step in for {name}?
  fa: |-
    خواب نیمروز است. همه چشم‌ها را ببندند.
    محافظ بیدار شود. فدای {name} می‌شوی؟
mind-bodyguard:
  en: Always call him (12.5).
  fa: همیشه صدایش بزنید (۱۲.۵).
mind-bodyguard if magician:
  en: If blocked, he cannot step in (3.4).
  fa: اگر بسته باشد نمی‌تواند فدا شود (۳.۴).
mind-bodyguard if house-noon-sleep=before-vote:
  en: By house rule, the noon sleep comes just before the vote (16.1).
  fa: طبق قانون خانگی، خواب نیمروز درست پیش از رأی‌گیری است (۱۶.۱).
title-bodyguard-guess: {en: Bodyguard's guess, fa: حدس محافظ}
say-bodyguard-guess:
  en: If you step in, show me your guess, from 1 to 4. Then go back to sleep.
  fa: اگر فدا می‌شوی، حدست را از ۱ تا ۴ نشانم بده. بعد بخواب.
mind-bodyguard-guess:
  en: A wrong guess removes him alone (4.4). For a bomb on himself he gets the code, unless blocked (4.5, 4.6). Announce a rescue only if he defused it.
  fa: با حدس اشتباه فقط خودش خارج می‌شود (۴.۴). رمز بمب خودش را به او نشان می‌دهید، مگر بسته باشد (۴.۵، ۴.۶). بلند شدن محافظ را فقط وقتی اعلام کنید که بمب را خنثی کرده است.
title-bomb-guess: {en: Guessing the code, fa: حدس رمز}
say-bomb-guess:
  en: "{name}, the bomb is still in front of you. Speak, then guess its code, from 1 to 4."
  fa: "{name}، بمب هنوز جلوی توست. صحبت کن و بعد رمز را از ۱ تا ۴ حدس بزن."
mind-bomb-guess:
  en: "One guess: right defuses it, and wrong removes him (4.3)."
  fa: "فقط یک حدس دارد: درست بگوید بمب خنثی می‌شود، اشتباه بگوید خارج می‌شود (۴.۳)."
title-status-inquiry: {en: Status inquiry, fa: استعلام وضعیت}
say-status-inquiry: {en: "Does the table want a status inquiry?", fa: شهر استعلام وضعیت می‌خواهد؟}
mind-status-inquiry:
  en: Twice a game. Say only how many of each side are out (15.9).
  fa: دو بار در بازی. فقط بگویید از هر ساید چند نفر خارج شده‌اند (۱۵.۹).
title-guns: {en: Guns, fa: تفنگ}
say-guns:
  en: Anyone with a gun may fire it from now until voting starts.
  fa: هر کس تفنگ دارد از حالا تا شروع رأی‌گیری می‌تواند شلیک کند.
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
say-speech: {en: "{name}, you have the floor.", fa: "{name}، نوبت توست."}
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
say-challenge: {en: "{name}, your challenge.", fa: "{name}، چالش با توست."}
title-last-call: {en: Before the vote, fa: پیش از رأی‌گیری}
say-last-call:
  en: Voting is about to start. After that no gun may be fired.
  fa: می‌رویم سراغ رأی‌گیری. بعد از شروعش کسی حق شلیک ندارد.
mind-last-call if table-unfired-gun=expires:
  en: A gun that is not fired expires (15.6).
  fa: تفنگی که شلیک نشود باطل می‌شود (۱۵.۶).
mind-last-call if table-unfired-gun=holder-leaves:
  en: Whoever has not fired a live gun leaves now, unless blocked (15.6).
  fa: کسی که تفنگ جنگی را شلیک نکرده همین حالا خارج می‌شود، مگر بسته باشد (۱۵.۶).
title-vote: {en: First vote, fa: رأی‌گیری اول}
say-vote: {en: "Hands up for {name}.", fa: "رأی برای {name}؟"}
mind-vote:
  en: An open vote. Anyone may vote for any number of others (13.6).
  fa: رأی‌گیری علنی است و هر کس می‌تواند به چند نفر رأی بدهد، جز خودش (۱۳.۶).
title-defence: {en: Defence, fa: دفاعیه}
say-defence: {en: "{name}, make your defence.", fa: "{name}، از خودت دفاع کن."}
title-exit-vote: {en: Exit vote, fa: رأی خروج}
say-exit-vote: {en: "Who votes for {name} to leave?", fa: "رأی خروج برای {name}؟"}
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
  fa: "رأی‌ها برابر شد و بین {names} قرعهٔ مرگ می‌کشیم."
mind-lot: {en: Whoever is drawn leaves (13.4)., fa: قرعه به نام هر کس بیفتد خارج می‌شود (۱۳.۴).}
title-last-words: {en: Last words, fa: وصیت}
say-last-words: {en: "{name}, your last words.", fa: "{name}، وصیتت را بکن."}
mind-last-words:
  en: A last speech, by house rule (16.6). It is no last-move card (1.3).
  fa: وصیت قانون خانگی این میز است (۱۶.۶) و کارت حرکت آخر نیست (۱.۳).
title-dusk: {en: End of the day, fa: پایان روز}
say-dusk: {en: The day is over., fa: روز تمام شد.}

title-handshake: {en: Handshake, fa: دست دادن}
say-handshake:
  en: "Three are left, so this is chaos. {names}: talk, then two of you shake hands."
  fa: "سه نفر مانده‌اند و کی‌آس است. {names}، صحبت کنید و بعد دو نفرتان با هم دست بدهید."
title-ending: {en: Confirm the end, fa: تأیید پایان}
say-ending: {en: "One moment, please.", fa: چند لحظه صبر کنید.}
mind-ending:
  en: The next step shows every role. If anything was entered wrongly, undo or amend it first.
  fa: مرحلهٔ بعد همهٔ نقش‌ها را نشان می‌دهد. اگر چیزی اشتباه ثبت شده، اول «برگرد» یا «اصلاح» را بزنید.
title-over: {en: Roles and story, fa: نقش‌ها و داستان بازی}
say-over: {en: The game is over., fa: بازی تمام شد.}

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

left-nobody: {en: Nobody leaves the game., fa: کسی از بازی خارج نمی‌شود.}
left-one: {en: "{names} leaves the game.", fa: "{names} از بازی خارج می‌شود."}
left-several: {en: "{names} leave the game.", fa: "{names} از بازی خارج می‌شوند."}
bomb-stands if bomber: {en: "There is a bomb in front of {name}.", fa: "جلوی {name} بمب است."}
bomb-lost: {en: The bomb is lost., fa: بمب سوخت.}
wake: {en: "Everyone, open your eyes.", fa: همه چشم‌ها را باز کنند.}
rescued:
  en: "The Bodyguard rose for {name} and defused the bomb. The code was {code}."
  fa: "محافظ برای {name} بلند شد و بمب را خنثی کرد. رمز {code} بود."
defused: {en: The bomb is defused., fa: بمب خنثی شد.}
exploded: {en: The bomb explodes., fa: بمب منفجر شد.}
fired: {en: "The gun is fired at {name}.", fa: "به {name} شلیک شد."}
expelled: {en: "{name} is expelled from the game.", fa: "{name} از بازی اخراج می‌شود."}
withdrawn: {en: "{name} has to go, and withdraws. It is no penalty.", fa: "{name} باید بره و انصراف داد. جریمه نیست."}
warned: {en: "{name}, this is warning number {count}.", fa: "{name}، اخطار شمارهٔ {count}."}
warned-out:
  en: "By our house rule, that warning expels {name} from the game."
  fa: "طبق قانون خانگی ما، {name} با این اخطار از بازی اخراج می‌شود."
sides-out:
  en: "Out so far: {town} Town, {mafia} Mafia, {zodiac} Zodiac."
  fa: "تا اینجا {town} شهروند، {mafia} مافیا و {zodiac} زودیاک خارج شده‌اند."
side: {en: "{name} was on this side: {side}.", fa: "ساید {name} {side} بود."}
voting-starts:
  en: "Voting starts. It takes {needed} votes to go to defence."
  fa: "رأی‌گیری شروع می‌شود. برای رفتن به دفاعیه {needed} رأی لازم است."
defendants: {en: "To defence: {names}.", fa: "در دفاعیه: {names}."}
no-defendants: {en: Nobody goes to defence., fa: کسی به دفاعیه نمی‌رود.}
one-defendant: {en: "It takes {needed} votes to leave.", fa: "برای خروج {needed} رأی لازم است."}
several-defendants:
  en: Everyone, close your eyes. You have one vote each, and the defendants have none.
  fa: همه چشم‌ها را ببندند. هر کس یک رأی دارد و متهم‌ها رأی نمی‌دهند.
vote-closed: {en: That ends the vote., fa: رأی‌گیری تمام شد.}
lot-fell: {en: "The lot falls on {name}.", fa: "قرعه به نام {name} افتاد."}
first-voting: {en: Voting is about to start., fa: می‌رویم سراغ رأی‌گیری.}
