help-role: {en: Ask only about this role., fa: فقط دربارهٔ همین نقش بپرسد}
help-level:
  en: "1: single actions. 2: actions that meet. 3: whole nights. Without it, all three in turn."
  fa: "۱: یک حرکت. ۲: چند حرکت با هم. ۳: یک شب کامل. اگر ننویسید، از آسان به سخت می‌رود."
help-count: {en: "How many questions, from 1 to 100.", fa: تعداد سؤال‌ها، از ۱ تا ۱۰۰}
help-seed: {en: The number of a quiz to repeat., fa: شمارهٔ آزمونی که می‌خواهید تکرار شود}

how:
  en: Answer by number. An empty line ends the quiz.
  fa: شمارهٔ گزینه را بنویسید. اگر خالی بگذارید، آزمون تمام می‌شود.
number: {en: "Question {number} of {count}", fa: "سؤال {number} از {count}"}
night:
  en: "It is night {number}. Everyone is in, and nothing has been used up."
  fa: شب {number} است. همه در بازی‌اند و چیزی مصرف نشده.
head-count: {en: "{count} players are in the game.", fa: "{count} نفر در بازی‌اند."}
survivors: {en: "Only {who} are left.", fa: "فقط {who} مانده‌اند."}
table-rule: {en: "Table rule: {meaning}", fa: "قانون میز: {meaning}"}
house-rule: {en: "House rule: {meaning}", fa: "قانون خانگی: {meaning}"}
plain-mafia: {en: "“The Mafia member” is the plain one.", fa: منظور از «عضو مافیا» مافیای ساده است.}
ask-out: {en: "Who leaves?", fa: چه کسی خارج می‌شود؟}
ask-morning: {en: "Whose exit do you announce in the morning?", fa: صبح خروج چه کسانی را اعلام می‌کنید؟}
ask-inquiry: {en: "What is the Detective shown?", fa: کارآگاه چه جوابی می‌گیرد؟}
ask-bomb: {en: "What becomes of the bomb?", fa: بمب چه می‌شود؟}
ask-gun: {en: "What becomes of the gun?", fa: تفنگ چه می‌شود؟}
ask-winner: {en: "How does the game stand?", fa: تکلیف بازی چیست؟}
ask-votes_needed: {en: "How many votes send a player to defence?", fa: برای رفتن به دفاعیه چند رأی لازم است؟}

right: {en: Right., fa: درست است.}
wrong: {en: "No, the answer is {number}.", fa: "نه، گزینهٔ {number} درست است."}
score: {en: "You got {right} of {count} right.", fa: "از {count} سؤال، {right} تا را درست جواب دادید."}
reread: {en: Worth rereading, fa: این‌ها را دوباره بخوانید}
again: {en: "To repeat this quiz:", fa: "برای تکرار همین آزمون:"}
