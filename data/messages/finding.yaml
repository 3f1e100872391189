# One sentence for each kind of finding. KIND/VALUE and KIND/RULE (its deciding rule) come before plain KIND.
# {seat} and {by} are players; {seat_as} and {by_as} add the role to a player's name.

player-as: {en: "{name} ({role})", fa: "{name} ({role})"}
that-player: {en: that player, fa: آن بازیکن}

ability/mafia-shot: {en: the Mafia's shot, fa: شلیک مافیا}
ability/block: {en: the Magician's block, fa: قابلیت شعبده‌باز}
ability/bomb: {en: the bomb, fa: بمب‌گذاری}
ability/zodiac-shot: {en: Zodiac's shot, fa: شلیک زودیاک}
ability/professional-shot: {en: the Professional's shot, fa: شلیک حرفه‌ای}
ability/save: {en: the Doctor's save, fa: نجات دکتر}
ability/inquiry: {en: the Detective's inquiry, fa: استعلام کارآگاه}
ability/gun: {en: the Gunner's gun, fa: تفنگ دادن}
ability/pick: {en: Ocean's pick, fa: انتخاب اوشن}

charge/bullet: {en: the bullet, fa: تیرش}
charge/self-save: {en: the self-save, fa: خودنجاتی‌اش}
charge/bomb: {en: the bomb, fa: بمبش}
charge/live-gun: {en: the live gun, fa: تفنگ جنگی‌اش}
charge/blank-gun: {en: the blank gun, fa: تفنگ مشقی‌اش}
charge/pick: {en: the pick, fa: حق انتخابش}

# The night

passed:
  en: "{seat} passes tonight."
  fa: "{seat} امشب از قابلیتش استفاده نمی‌کند."
air-shot:
  en: "The Mafia shoot in the air."
  fa: "مافیا شلیک هوایی می‌کند."
blocked:
  en: "{seat} is blocked for the night and the next day."
  fa: "قابلیت {seat} آن شب و روز بعدش بسته است."
action-blocked:
  en: "{seat_as} is blocked, so the shot is never fired."
  fa: "{seat_as} بسته شده و تیرش شلیک نمی‌شود."
action-blocked/bomb:
  en: "{seat_as} is blocked, so no bomb is planted."
  fa: "{seat_as} بسته شده و بمبی کار گذاشته نمی‌شود."
action-blocked/save:
  en: "{seat_as} is blocked, so the save does nothing."
  fa: "{seat_as} بسته شده و نجاتش اثری ندارد."
action-blocked/inquiry:
  en: "{seat_as} is blocked, so the inquiry reveals nothing."
  fa: "{seat_as} بسته شده و استعلامش چیزی را روشن نمی‌کند."
action-blocked/gun:
  en: "{seat_as} is blocked, so no gun changes hands."
  fa: "{seat_as} بسته شده و تفنگی به کسی نمی‌رسد."
action-blocked/pick:
  en: "{seat_as} is blocked, so the pick brings no meeting and no risk."
  fa: "{seat_as} بسته شده؛ انتخابش نه دیداری در پی دارد و نه خطری."
action-dropped:
  en: "{ability} is dropped because of the expulsion."
  fa: "{ability} به‌خاطر اخراج لغو می‌شود."
acts-though-leaving:
  en: "What {seat} did still counts: the night's actions all happen together."
  fa: "کار {seat} سر جایش می‌ماند، چون کارهای شب هم‌زمان انجام می‌شود."
own-team:
  en: "The Mafia may target {seat}, one of their own, at this table."
  fa: "در این میز مافیا می‌تواند {seat} را، که یار خودش است، هدف بگیرد."
shot-survives:
  en: "The shot belongs to the whole Mafia, so it goes ahead."
  fa: "شلیک مال کل تیم مافیاست و انجام می‌شود."
charge-spent:
  en: "{seat} has spent {charge}."
  fa: "{seat} {charge} را خرج کرده است."
blocked-charge-spent:
  en: "{charge} is spent all the same."
  fa: "با این حال {charge} می‌سوزد."
blocked-charge-kept:
  en: "{charge} is not used up."
  fa: "{charge} نمی‌سوزد."
shot:
  en: "{ability} hits {seat}."
  fa: "{ability} به {seat} می‌خورد."
shot/table-blocked-zodiac:
  en: "{seat_as} is blocked, so {ability} lands."
  fa: "{seat_as} بسته شده و {ability} به او می‌خورد."
shot/table-blocked-bodyguard:
  en: "{seat_as} is blocked, so {ability} lands as on anyone else."
  fa: "{seat_as} بسته شده و {ability} مثل یک تیر معمولی به او می‌خورد."
double-shot:
  en: "{seat} is shot more than once, and a save stops only one shot."
  fa: "{seat} بیش از یک تیر خورده و نجات دکتر فقط جلوی یکی را می‌گیرد."
double-shot/table-backfired-shot:
  en: "The shot that backfired counts as a second one at {seat}, and a save stops only one."
  fa: "تیری که برگشته هم تیر دومِ {seat} حساب می‌شود و نجات دکتر فقط جلوی یکی را می‌گیرد."
immune:
  en: "{ability} does nothing to {seat_as}."
  fa: "{ability} روی {seat_as} اثری ندارد."
zodiac-backfire:
  en: "Zodiac's shot at {by_as} backfires."
  fa: "شلیک زودیاک به {by_as} به خودش برمی‌گردد."
professional-backfire:
  en: "The Professional's shot backfires, because {by} is Town."
  fa: "{by} از ساید شهر است، پس تیر حرفه‌ای به خودش برمی‌گردد."
saved:
  en: "The Doctor saves {seat} from {ability}."
  fa: "دکتر {seat} را از {ability} نجات می‌دهد."
saved/doctor-self-save:
  en: "{seat_as} stops {ability} with the self-save."
  fa: "{seat_as} خودش را از {ability} نجات می‌دهد."
save-idle:
  en: "No night shot hits {seat}, so the save has nothing to stop."
  fa: "تیری به {seat} نخورده؛ سیو بی‌اثر است."
save-useless:
  en: "The Doctor's save has no effect on a backfire."
  fa: "نجات دکتر جلوی برگشت تیر را نمی‌گیرد."
inquiry/positive:
  en: "The inquiry about {seat} is positive."
  fa: "استعلام {seat} مثبت است."
inquiry/negative:
  en: "The inquiry about {seat} is negative."
  fa: "استعلام {seat} منفی است."
inquiry/none:
  en: "The inquiry about {seat} gets no answer."
  fa: "استعلام {seat} بی‌جواب می‌ماند."
ocean-meets:
  en: "{seat} is Town, so Ocean's pick is safe."
  fa: "{seat} از ساید شهر است و انتخاب اوشن خطری ندارد."
ocean-bad-pick:
  en: "Ocean picked {by}, who is not Town, and so leaves in the morning."
  fa: "اوشن {by} را انتخاب کرده که از ساید شهر نیست، پس صبح خودش بیرون می‌رود."

# The bomb

bomb-planted:
  en: "The bomb is on {seat}, and waits for the noon sleep."
  fa: "بمب جلوی {seat} است و تکلیفش در خواب نیمروز روشن می‌شود."
bomb-lost:
  en: "The bomb is lost with {seat}; the Bomber does not get it back."
  fa: "با رفتن {seat} بمب می‌سوزد و به بمب‌گذار برنمی‌گردد."
bomb-on-bodyguard:
  en: "The bomb on {seat_as} is defused: the Bodyguard is given the code."
  fa: "بمبِ جلوی {seat_as} خنثی می‌شود، چون رمز را به او می‌گویند."
bomb-on-blocked-bodyguard:
  en: "{seat_as} is blocked, so gets no code and must guess like anyone else."
  fa: "{seat_as} بسته شده، پس رمز را به او نمی‌گویند و باید مثل بقیه حدس بزند."
bomb-unguarded:
  en: "The Bodyguard is out, so the guess falls to {seat}."
  fa: "محافظ در بازی نیست، پس حدس رمز با خودِ {seat} است."
bomb-unguarded/absent:
  en: "This cast has no Bodyguard, so the guess falls to {seat}."
  fa: "در این ترکیب محافظ نداریم، پس حدس رمز با خودِ {seat} است."
bomb-unguarded/magician-bodyguard:
  en: "The Bodyguard is blocked and cannot step in, so the guess falls to {seat}."
  fa: "محافظ بسته شده و نمی‌تواند فدا شود، پس حدس رمز با خودِ {seat} است."
bomb-declined:
  en: "The Bodyguard does not step in, so the guess falls to {seat}."
  fa: "محافظ فدا نمی‌شود، پس حدس رمز با خودِ {seat} است."
steps-in:
  en: "{seat_as} steps in for {by}: a right guess defuses the bomb, and a wrong one removes only the Bodyguard."
  fa: "{seat_as} به‌جای {by} حدس می‌زند: درست بگوید بمب خنثی می‌شود، اشتباه بگوید فقط خودش می‌رود."
step-in-blocked:
  en: "{seat_as} is blocked and cannot step in."
  fa: "{seat_as} بسته شده و نمی‌تواند فدا شود."
bomb-defused:
  en: "{by} guesses the code, and the bomb is defused."
  fa: "{by} رمز را درست می‌گوید و بمب خنثی می‌شود."
bomb-exploded:
  en: "{seat} guesses wrong, and the bomb explodes."
  fa: "{seat} رمز را اشتباه می‌گوید و بمب منفجر می‌شود."
bomb-exploded/bomb-sacrifice:
  en: "{seat_as} steps in, guesses wrong and takes the blast, so {by} stays."
  fa: "{seat_as} فدا می‌شود و رمز را اشتباه می‌گوید؛ خودش می‌رود و {by} می‌ماند."

# Guns

gun-given/live:
  en: "{seat} gets the live gun, and may fire it by day until voting starts."
  fa: "تفنگ جنگی به {seat} می‌رسد و روز بعد تا شروع رأی‌گیری می‌تواند شلیک کند."
gun-given/blank:
  en: "{seat} gets a blank gun, and may fire it by day until voting starts."
  fa: "تفنگ مشقی به {seat} می‌رسد و روز بعد تا شروع رأی‌گیری می‌تواند شلیک کند."
gun-lost:
  en: "The gun is lost with {seat}; the Gunner does not get it back."
  fa: "با رفتن {seat} تفنگ می‌سوزد و به تفنگدار برنمی‌گردد."
gun-live:
  en: "{by} hits {seat} with the live gun."
  fa: "{by} با تفنگ جنگی {seat} را می‌زند."
side-announced:
  en: "The side of {seat} is announced: {side}."
  fa: "ساید {seat} اعلام می‌شود: {side}."
side-announced/zodiac:
  en: "The side of {seat} is announced: independent."
  fa: "ساید {seat} اعلام می‌شود: مستقل."
gun-blank:
  en: "The gun that {by} fires at {seat} is a blank."
  fa: "تفنگی که {by} به {seat} شلیک می‌کند مشقی است."
gun-blocked:
  en: "{by} is blocked, so the live gun fires as a blank."
  fa: "{by} بسته شده، پس تفنگ جنگی در دستش مشقی عمل می‌کند."
holder-stays:
  en: "{seat} stays: a day gun never backfires."
  fa: "{seat} می‌ماند، چون تیر تفنگِ روز به کسی برنمی‌گردد."
gun-expired:
  en: "{seat} did not fire before the vote, so the gun expires."
  fa: "{seat} تا شروع رأی‌گیری شلیک نکرده و تفنگش باطل می‌شود."
unfired-gun-exit:
  en: "{seat} did not fire the live gun before the vote, and leaves for it."
  fa: "{seat} تا شروع رأی‌گیری با تفنگ جنگی شلیک نکرده و برای همین خودش بیرون می‌رود."

# Voting

votes-needed:
  en: "It takes {value} votes."
  fa: "{value} رأی لازم است."
to-defence:
  en: "{seat} goes to defence with {value} votes."
  fa: "{seat} با {value} رأی به دفاعیه می‌رود."
stays:
  en: "{seat} stays, with {value} votes."
  fa: "{seat} با {value} رأی در بازی می‌ماند."
stays/1:
  en: "{seat} stays, with one vote."
  fa: "{seat} با یک رأی در بازی می‌ماند."
stays/0:
  en: "{seat} gets no votes, and stays."
  fa: "{seat} رأیی نمی‌آورد و در بازی می‌ماند."
voted-out/day-expulsion:
  en: "Of those who tied, only {seat} is left, and leaves with no lot."
  fa: "از کسانی که رأی مساوی داشتند فقط {seat} مانده و بدون قرعه خارج می‌شود."
voted-out:
  en: "{seat} is voted out."
  fa: "{seat} با رأی‌گیری بیرون می‌رود."
tied:
  en: "{seat} goes to the death lot."
  fa: "کار {seat} به قرعهٔ مرگ می‌کشد."
no-votes:
  en: "No defendant gets a vote, so they all stay."
  fa: "هیچ‌کدام از متهم‌ها رأی نیاورده و همه می‌مانند."
overcount:
  en: "Check the count: it is more than the {value} who may vote, with one vote each."
  fa: "رأی‌ها را دوباره بشمارید: فقط {value} نفر حق رأی دارند و هر کس یک رأی."
ballot-counts:
  en: "{by} may vote for {seat}."
  fa: "{by} می‌تواند به {seat} رأی بدهد."
lot-drawn:
  en: "The death lot falls on {seat}."
  fa: "قرعهٔ مرگ به نام {seat} می‌افتد."
last-words:
  en: "{seat} gets a last speech."
  fa: "{seat} وقت وصیت دارد."
expelled/day-withdrawal:
  en: "{seat} withdraws from the game, with no penalty."
  fa: "{seat} از بازی انصراف می‌دهد و این جریمه نیست."
expelled/house-warnings:
  en: "By house rule, that many warnings expel {seat}."
  fa: "طبق قانون خانگی، {seat} با این اخطار اخراج می‌شود."
expelled:
  en: "The moderator expels {seat}."
  fa: "گرداننده {seat} را اخراج می‌کند."

# The end

win/town:
  en: "Town wins."
  fa: "شهر برنده است."
win/mafia:
  en: "The Mafia win."
  fa: "مافیا برنده است."
win/zodiac:
  en: "Zodiac wins."
  fa: "زودیاک برنده است."
chaos:
  en: "Three players are left, so the game goes to chaos."
  fa: "سه نفر مانده‌اند و بازی به کی‌آس می‌رود."
game-goes-on:
  en: "Nobody has won yet, and the game goes on."
  fa: "هنوز کسی نبرده و بازی ادامه دارد."
dropped:
  en: "Whatever was still to come is dropped."
  fa: "هر کاری که مانده بود منتفی می‌شود."

# Refusals

introduction-night:
  en: "No ability is used on the introduction night."
  fa: "در شب معارفه کسی از قابلیتش استفاده نمی‌کند."
not-in-cast:
  en: "This cast has no {role}."
  fa: "در این ترکیب {role} نداریم."
not-his-ability:
  en: "{seat_as} cannot fire {ability}."
  fa: "{ability} در اختیار {seat_as} نیست."
not-his-ability/block:
  en: "{seat_as} cannot block anyone; only the Magician can."
  fa: "{seat_as} نمی‌تواند کسی را ببندد؛ این کار فقط از شعبده‌باز برمی‌آید."
not-his-ability/bomb:
  en: "{seat_as} cannot plant a bomb; only the Bomber can."
  fa: "{seat_as} نمی‌تواند بمب بگذارد؛ این کار فقط از بمب‌گذار برمی‌آید."
not-his-ability/mafia-shot:
  en: "{seat_as} has no night shot."
  fa: "{seat_as} در شب شلیک ندارد."
not-his-ability/save:
  en: "{seat_as} cannot save anyone from a shot; only the Doctor can."
  fa: "{seat_as} نمی‌تواند کسی را از شلیک نجات بدهد؛ این کار فقط از دکتر برمی‌آید."
not-his-ability/inquiry:
  en: "{seat_as} has no inquiry; only the Detective does."
  fa: "{seat_as} استعلام ندارد؛ فقط کارآگاه استعلام می‌گیرد."
not-his-ability/gun:
  en: "{seat_as} cannot hand out a gun; only the Gunner can."
  fa: "{seat_as} نمی‌تواند تفنگ بدهد؛ این کار فقط از تفنگدار برمی‌آید."
not-his-ability/pick:
  en: "{seat_as} cannot pick anyone for a night meeting; only Ocean can."
  fa: "{seat_as} نمی‌تواند کسی را برای دیدار شبانه انتخاب کند؛ این کار فقط از اوشن برمی‌آید."
actor-out:
  en: "{seat} is out of the game, and can no longer act."
  fa: "{seat} از بازی خارج شده و دیگر نمی‌تواند کاری بکند."
actor-out/mafia-shot-survives:
  en: "No Mafia member is left to shoot."
  fa: "از مافیا کسی نمانده که شلیک کند."
target-out:
  en: "{seat} is already out of the game."
  fa: "{seat} قبلاً از بازی خارج شده است."
used-twice:
  en: "{ability} can be used only once a night, on one player."
  fa: "{ability} هر شب فقط یک بار و برای یک نفر است."
none-left/bullet:
  en: "The Professional has already fired both bullets."
  fa: "حرفه‌ای هر دو تیرش را قبلاً زده است."
none-left/self-save:
  en: "The Doctor has already used his one self-save."
  fa: "دکتر تنها خودنجاتی‌اش را قبلاً خرج کرده است."
none-left/house-self-saves:
  en: "The Doctor has already used both his self-saves."
  fa: "دکتر هر دو خودنجاتی‌اش را قبلاً خرج کرده است."
none-left/bomb:
  en: "The Bomber has already used his one bomb."
  fa: "بمب‌گذار تنها بمبش را قبلاً کار گذاشته است."
none-left/live-gun:
  en: "The Gunner has already given out his one live gun."
  fa: "تفنگدار تنها تفنگ جنگی‌اش را قبلاً داده است."
none-left/blank-gun:
  en: "The Gunner has already given out both blank guns."
  fa: "تفنگدار هر دو تفنگ مشقی‌اش را قبلاً داده است."
none-left/pick:
  en: "Ocean has already made both his picks."
  fa: "اوشن هر دو انتخابش را قبلاً کرده است."
self-target:
  en: "{seat} must target someone else."
  fa: "{seat} نمی‌تواند خودش را هدف بگیرد."
self-target/gun-not-self:
  en: "The Gunner cannot give a gun to himself."
  fa: "تفنگدار نمی‌تواند به خودش تفنگ بدهد."
self-target/chaos-start:
  en: "A handshake takes two different players."
  fa: "دست دادن دو نفر می‌خواهد."
odd-night:
  en: "Zodiac shoots only on even nights, and this is night {value}."
  fa: "زودیاک فقط شب‌های زوج شلیک می‌کند و شب {value} فرد است."
odd-night/house-zodiac-nights:
  en: "At this table Zodiac shoots only on odd nights, and this is night {value}."
  fa: "سر این میز زودیاک فقط شب‌های فرد شلیک می‌کند و شب {value} زوج است."
zodiac-must-shoot:
  en: "Zodiac has no air shot: he must name a target."
  fa: "زودیاک شلیک هوایی ندارد و باید یک نفر را نشان بدهد."
repeated-block:
  en: "The Magician cannot block {seat} two nights running."
  fa: "شعبده‌باز نمی‌تواند دو شب پشت‌سرهم {seat} را ببندد."
repeated-pick:
  en: "Ocean has already picked {seat}."
  fa: "اوشن قبلاً {seat} را انتخاب کرده است."
own-team-forbidden:
  en: "The Mafia may not target {seat}, one of their own, at this table."
  fa: "در این میز مافیا نمی‌تواند {seat} را، که یار خودش است، هدف بگیرد."
bomb-on-mafia:
  en: "The bomb cannot go on {seat}, or on anyone else in the Mafia."
  fa: "بمب را نمی‌شود جلوی {seat} یا هیچ عضو دیگر مافیا گذاشت."
bad-code:
  en: "The bomb's code must be from 1 to 4."
  fa: "رمز بمب باید عددی از ۱ تا ۴ باشد."
no-bomb:
  en: "No bomb is waiting, and a bomb gets only one guess."
  fa: "بمبی در کار نیست؛ هر بمب هم فقط یک حدس دارد."
no-gun:
  en: "{seat} holds no gun."
  fa: "{seat} تفنگی در دست ندارد."
gun-too-early:
  en: "No gun may be fired until the bomb is dealt with."
  fa: "تا تکلیف بمب روشن نشده، کسی حق شلیک با تفنگ ندارد."
gun-too-late:
  en: "No gun may be fired once voting has started."
  fa: "بعد از شروع رأی‌گیری دیگر نمی‌شود با تفنگ شلیک کرد."
gun-passed-on:
  en: "{seat} cannot pass the gun to anyone else."
  fa: "{seat} نمی‌تواند تفنگ را به کس دیگری بدهد."
too-many-votes:
  en: "{seat} can get at most {value} votes."
  fa: "{seat} حداکثر {value} رأی می‌تواند بیاورد."
own-vote:
  en: "Nobody may vote for himself."
  fa: "کسی نمی‌تواند به خودش رأی بدهد."
defendant-vote:
  en: "{by} and {seat} are both defendants, and may not vote for each other."
  fa: "{by} و {seat} هر دو در دفاعیه‌اند و نمی‌توانند به هم رأی بدهند."
not-chaos:
  en: "A handshake settles only chaos, when exactly three players are left."
  fa: "دست دادن فقط برای کی‌آس است، یعنی وقتی دقیقاً سه نفر مانده باشند."
