exists:
  en: "{path} already exists and was left as it is. To resume it, leave out --players; for a new game, give another file."
  fa: "فایل {path} از قبل هست و دست نخورد. برای ادامهٔ آن بازی ‎--players را ننویسید؛ برای بازی تازه فایل دیگری بدهید."
missing:
  en: "There is no game at {path}. To start one there, add --players FILE."
  fa: "در {path} بازی‌ای نیست. برای شروع بازی، فایل بازیکنان را با ‎--players بدهید."
not-a-game:
  en: "{path} is not a game file as zodiac saves them (UTF-8, one JSON object a line). It was left as it is."
  fa: "فایل {path} به شکلی نیست که برنامه بازی را ذخیره می‌کند. به آن دست نزدیم."
newer:
  en: "{path} was saved by a newer version of zodiac-ref. Update the program to open it. The file was left as it is."
  fa: "فایل {path} را نسخهٔ تازه‌تری از برنامه ذخیره کرده است. برای باز کردنش برنامه را به‌روز کنید. به فایل دست نزدیم."
damaged:
  en: "{path} is damaged at line {line}, and was left as it is. A copy with only the lines before that one resumes from there."
  fa: "خط {line} فایل {path} خراب است. به فایل دست نزدیم. اگر از خط‌های پیش از آن کپی بگیرید، بازی از همان‌جا ادامه پیدا می‌کند."
damaged-start:
  en: "The first line of {path}, which holds the players and the table rules, is damaged. The file was left as it is."
  fa: "خط اول فایل {path}، که بازیکنان و قوانین میز در آن است، خراب شده. به فایل دست نزدیم."
in-use:
  en: "{path} is open in another zodiac moderate. Go on there, or close it first."
  fa: "بازی {path} در پنجرهٔ دیگری باز است. همان‌جا ادامه بدهید یا اول آن را ببندید."
replaced:
  en: "Not saved: another program has changed {path}, and it was left as it is. To go on with that copy, quit and resume it. To go on with this one, move that file away and answer again."
  fa: "ذخیره نشد، چون برنامهٔ دیگری {path} را عوض کرده است. به فایل دست نزدیم. برای ادامه با آن نسخه، خارج شوید و بازی را دوباره باز کنید. برای ادامهٔ همین بازی، آن فایل را جای دیگری ببرید و دوباره جواب بدهید."
moved:
  en: "Not saved: another program moved {path} just then. Answer again."
  fa: "ذخیره نشد، چون برنامهٔ دیگری همان لحظه {path} را جابه‌جا کرد. دوباره جواب بدهید."
disk-full:
  en: "Not saved: the disk is full. Nothing earlier in {path} is lost. Free some space, then try again."
  fa: "ذخیره نشد، چون دیسک پر است. چیزی از {path} از دست نرفته. کمی جا باز کنید و دوباره امتحان کنید."
unwritable:
  en: "Not saved: {path} cannot be written. Check its permissions, or give another file with --game."
  fa: "ذخیره نشد، چون نمی‌شود در {path} نوشت. دسترسی آن را بررسی کنید یا با ‎--game فایل دیگری بدهید."
at-limit:
  en: "Not saved: {path} has reached the limit of 1 MB. It still opens, but takes no more answers."
  fa: "ذخیره نشد، چون {path} به سقف یک مگابایت رسیده است. هنوز باز می‌شود، ولی جواب تازه نمی‌پذیرد."
not-dealt:
  en: "The roles in {path} have not been dealt yet."
  fa: "نقش‌های بازی {path} هنوز پخش نشده است."
torn:
  en: "The last answer was only half saved, and was dropped. Give it again."
  fa: "آخرین جواب نیمه‌کاره ذخیره شده بود و کنار گذاشته شد. دوباره واردش کنید."
temporary:
  en: "Your data folder cannot be written, so this game is kept in a temporary folder, which a restart may empty."
  fa: "در پوشهٔ داده‌های شما نمی‌شود نوشت؛ این بازی در پوشه‌ای موقت ذخیره می‌شود که شاید با خاموش شدن دستگاه پاک شود."
own-table:
  en: "A resumed game keeps its own cast and table rules; those given now were not used."
  fa: "بازیِ ادامه‌یافته با ترکیب و قوانین میز خودش پیش می‌رود؛ آنچه الان دادید به کار نرفت."
differs:
  en: "{when}, {title}: announced as “{was}”, which stands. This version would rule “{now}”."
  fa: "{when}، {title}: اعلام شده «{was}» و همان معتبر است. حکم این نسخه: «{now}»"
