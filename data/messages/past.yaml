# The findings of finding.yaml that a game can produce, in the past tense: for the story, and for answers about it.

air-shot: {en: The Mafia shot in the air., fa: مافیا هوایی زد.}
blocked: {en: "{seat} was blocked for the night and the next day.", fa: "{seat} آن شب و روز بعدش بسته بود."}
action-blocked: {en: "{seat_as} was blocked, so the shot was never fired.", fa: "{seat_as} بسته بود و تیرش شلیک نشد."}
action-blocked/bomb: {en: "{seat_as} was blocked, so no bomb was planted.", fa: "{seat_as} بسته بود و بمبی گذاشته نشد."}
action-blocked/save: {en: "{seat_as} was blocked, so the save did nothing.", fa: "{seat_as} بسته بود و سیوش اثر نکرد."}
action-blocked/inquiry:
  en: "{seat_as} was blocked, so the inquiry revealed nothing."
  fa: "{seat_as} بسته بود و استعلامش چیزی را روشن نکرد."
action-blocked/gun:
  en: "{seat_as} was blocked, so no gun changed hands."
  fa: "{seat_as} بسته بود و تفنگی به کسی نرسید."
action-blocked/pick:
  en: "{seat_as} was blocked, so the pick brought no meeting and no risk."
  fa: "{seat_as} بسته بود؛ انتخابش نه جلسه‌ای داشت و نه خطری."
action-dropped: {en: "{ability} was dropped because of the expulsion.", fa: "{ability} به‌خاطر اخراج لغو شد."}
acts-though-leaving:
  en: "What {seat} did still counted: the night's actions all happen together."
  fa: "کار {seat} سر جایش ماند، چون کارهای شب هم‌زمان حساب می‌شود."
own-team:
  en: "The Mafia targeted {seat}, one of their own, as this table allows."
  fa: "مافیا یار خودش، {seat}، را هدف گرفت که سر این میز آزاد است."
blocked-charge-spent: {en: "{charge} was spent all the same.", fa: "با این حال {charge} سوخت."}
blocked-charge-kept: {en: "{charge} was not used up.", fa: "{charge} نسوخت."}
shot: {en: "{ability} hit {seat}.", fa: "{ability} به {seat} خورد."}
shot/table-blocked-zodiac:
  en: "{seat_as} was blocked, so {ability} landed."
  fa: "{seat_as} بسته بود و {ability} به او خورد."
shot/table-blocked-bodyguard:
  en: "{seat_as} was blocked, so {ability} landed as on anyone else."
  fa: "{seat_as} بسته بود و {ability} مثل یک تیر معمولی به او خورد."
double-shot:
  en: "{seat} was shot more than once, and a save stops only one shot."
  fa: "{seat} دبل‌شات شد و سیو فقط جلوی یک تیر را می‌گیرد."
double-shot/table-backfired-shot:
  en: "The shot that backfired counted as a second one at {seat}, and a save stops only one."
  fa: "تیری که برگشت، تیر دومِ {seat} حساب شد و سیو فقط جلوی یکی را می‌گیرد."
immune: {en: "{ability} did nothing to {seat_as}.", fa: "{ability} روی {seat_as} اثر نکرد."}
zodiac-backfire: {en: "Zodiac's shot at {by_as} backfired.", fa: "زودیاک {by_as} را زد و تیر به خودش برگشت."}
professional-backfire:
  en: "The Professional's shot backfired, because {by} was Town."
  fa: "{by} شهروند بود و تیر حرفه‌ای به خودش برگشت."
saved: {en: "The Doctor saved {seat} from {ability}.", fa: "دکتر {seat} را از {ability} نجات داد."}
saved/doctor-self-save:
  en: "{seat_as} stopped {ability} with the self-save."
  fa: "{seat_as} خودش را از {ability} نجات داد."
save-idle: {en: "No shot hit {seat}, so the save had nothing to stop.", fa: "تیری به {seat} نخورد؛ سیو بی‌اثر بود."}
save-useless: {en: The Doctor's save had no effect on the backfire., fa: سیو دکتر جلوی برگشت تیر را نگرفت.}
inquiry/positive: {en: "The inquiry about {seat} was positive.", fa: "استعلام {seat} مثبت بود."}
inquiry/negative: {en: "The inquiry about {seat} was negative.", fa: "استعلام {seat} منفی بود."}
inquiry/none: {en: "The inquiry about {seat} got no answer.", fa: "استعلام {seat} بی‌جواب ماند."}
ocean-meets: {en: "{seat} was Town, so Ocean's pick was safe.", fa: "{seat} شهروند بود و انتخاب اوشن درست درآمد."}
ocean-bad-pick:
  en: "Ocean picked {by}, who was not Town, and so left in the morning."
  fa: "اوشن {by} را انتخاب کرد که شهروند نبود، و صبح خودش خارج شد."
bomb-planted: {en: "The bomb was planted on {seat}.", fa: "جلوی {seat} بمب گذاشته شد."}
bomb-lost: {en: "The bomb was lost with {seat}.", fa: "با رفتن {seat} بمب سوخت."}
bomb-on-bodyguard:
  en: "The bomb on {seat_as} was defused: the Bodyguard is given the code."
  fa: "بمب جلوی {seat_as} بود؛ رمز را گرفت و بمب خنثی شد."
bomb-on-blocked-bodyguard:
  en: "{seat_as} was blocked, so got no code and had to guess."
  fa: "{seat_as} بسته بود؛ رمز را نگرفت و باید حدس می‌زد."
bomb-unguarded:
  en: "The Bodyguard was out, so the guess fell to {seat}."
  fa: "محافظ در بازی نبود و حدس رمز با خودِ {seat} بود."
bomb-unguarded/absent:
  en: "The cast had no Bodyguard, so the guess fell to {seat}."
  fa: "محافظ نداشتیم و حدس رمز با خودِ {seat} بود."
bomb-unguarded/magician-bodyguard:
  en: "The Bodyguard was blocked and could not step in, so the guess fell to {seat}."
  fa: "محافظ بسته بود و نمی‌توانست فداکاری کند؛ حدس رمز با خودِ {seat} بود."
bomb-declined:
  en: "The Bodyguard did not step in, so the guess fell to {seat}."
  fa: "محافظ فداکاری نکرد و حدس رمز با خودِ {seat} بود."
step-in-blocked: {en: "{seat_as} was blocked and could not step in.", fa: "{seat_as} بسته بود و نتوانست فداکاری کند."}
bomb-defused: {en: "{by} guessed the code, and the bomb was defused.", fa: "{by} رمز را درست گفت و بمب خنثی شد."}
bomb-exploded: {en: "{seat} guessed wrong, and the bomb exploded.", fa: "{seat} رمز را اشتباه گفت و بمب منفجر شد."}
bomb-exploded/bomb-sacrifice:
  en: "{seat_as} stepped in, guessed wrong and took the blast, so {by} stayed."
  fa: "{seat_as} فداکاری کرد و رمز را اشتباه گفت؛ خودش رفت و {by} ماند."
gun-given/live: {en: "{seat} got the live gun.", fa: "تفنگ جنگی به {seat} رسید."}
gun-given/blank: {en: "{seat} got a blank gun.", fa: "تفنگ مشقی به {seat} رسید."}
gun-lost: {en: "The gun was lost with {seat}.", fa: "با رفتن {seat} تفنگ سوخت."}
gun-live: {en: "{by} hit {seat} with the live gun.", fa: "{by} با تفنگ جنگی {seat} را زد."}
side-announced: {en: "The side of {seat} was announced: {side}.", fa: "ساید {seat} اعلام شد: {side}."}
side-announced/zodiac: {en: "The side of {seat} was announced: independent.", fa: "ساید {seat} اعلام شد: مستقل."}
gun-blank: {en: "{by} fired at {seat}, and the gun was a blank.", fa: "{by} به {seat} شلیک کرد و تفنگش مشقی بود."}
gun-blocked:
  en: "{by} was blocked, so the live gun fired as a blank."
  fa: "{by} بسته بود و تفنگ جنگی در دستش مشقی عمل کرد."
holder-stays: {en: "{seat} stayed: a day gun never backfires.", fa: "{seat} ماند، چون تیر تفنگِ روز برنمی‌گردد."}
gun-expired:
  en: "{seat} did not fire before the vote, so the gun expired."
  fa: "{seat} تا شروع رأی‌گیری شلیک نکرد و تفنگش باطل شد."
unfired-gun-exit:
  en: "{seat} did not fire the live gun before the vote, and left for it."
  fa: "{seat} تا شروع رأی‌گیری با تفنگ جنگی شلیک نکرد و برای همین خودش خارج شد."
votes-needed: {en: "It took {value} votes.", fa: "{value} رأی لازم بود."}
to-defence: {en: "{seat} went to defence with {value} votes.", fa: "{seat} با {value} رأی به دفاعیه رفت."}
stays: {en: "{seat} stayed, with {value} votes.", fa: "{seat} با {value} رأی در بازی ماند."}
stays/1: {en: "{seat} stayed, with one vote.", fa: "{seat} با یک رأی در بازی ماند."}
stays/0: {en: "{seat} got no votes, and stayed.", fa: "{seat} رأی نیاورد و در بازی ماند."}
voted-out/day-expulsion:
  en: "Of those who tied, only {seat} remained, and left with no lot."
  fa: "از کسانی که رأی مساوی داشتند فقط {seat} مانده بود و بدون قرعه خارج شد."
voted-out: {en: "{seat} was voted out.", fa: "{seat} با رأی شهر خارج شد."}
tied: {en: "{seat} went to the death lot.", fa: "کار {seat} به قرعهٔ مرگ کشید."}
no-votes: {en: "No defendant got a vote, so they all stayed.", fa: هیچ‌کدام از متهم‌ها رأی نیاورد و همه ماندند.}
lot-drawn: {en: "The death lot fell on {seat}.", fa: "قرعهٔ مرگ به نام {seat} افتاد."}
expelled/day-withdrawal:
  en: "{seat} withdrew from the game, with no penalty."
  fa: "{seat} از بازی انصراف داد؛ جریمه نبود."
expelled/house-warnings:
  en: "By house rule, the warnings expelled {seat}."
  fa: "{seat} طبق قانون خانگی با اخطارهایش اخراج شد."
expelled: {en: "The moderator expelled {seat}.", fa: "گرداننده {seat} را اخراج کرد."}
win/town: {en: Town won., fa: شهر برد.}
win/mafia: {en: The Mafia won., fa: مافیا برد.}
win/zodiac: {en: Zodiac won., fa: زودیاک برد.}
chaos: {en: "Three players were left, so the game went to chaos.", fa: سه نفر ماندند و بازی به کی‌آس رفت.}
