help-places: {en: "Games kept elsewhere than in your data folder.", fa: بازی‌هایی که جایی جز پوشهٔ داده‌های شما هستند}
help-tonight: {en: Only the games started since six in the morning., fa: فقط بازی‌هایی که از شش صبح به این طرف شروع شده‌اند}
help-csv: {en: Print the scores as CSV., fa: چاپ امتیازها به شکل CSV}
help-output: {en: Write the scores to this file as CSV., fa: نوشتن امتیازها در این فایل، به شکل CSV}
one-format: {en: Choose either --json or CSV., fa: فقط یکی از ‎--json و CSV را انتخاب کنید.}
none: {en: 'No game has been saved yet. "zodiac moderate" starts one.', fa: "هنوز بازی‌ای ذخیره نشده است. برای شروع: zodiac moderate"}
none-tonight: {en: No game has been started tonight., fa: امشب هنوز بازی‌ای شروع نشده است.}
none-finished: {en: No game has been played to its end yet., fa: هنوز هیچ بازی‌ای به آخر نرسیده است.}
left-out: {en: "Not counted: {reason}", fa: "حساب نشد: {reason}"}
saved: {en: "The scores are saved in {path}", fa: "امتیازها در {path} ذخیره شد"}

games: {en: Games, fa: بازی‌ها}
game-columns: {en: Started|Players|Result, fa: شروع (میلادی)|نفرات|نتیجه}
won-town: {en: Town won, fa: برد شهر}
won-mafia: {en: The Mafia won, fa: برد مافیا}
won-zodiac: {en: Zodiac won, fa: برد زودیاک}
unfinished: {en: "unfinished: {place}", fa: "ناتمام: {place}"}
scores: {en: Wins out of games, fa: تعداد برد از تعداد بازی}
score-columns: {en: Player|All|Town|Mafia|Zodiac, fa: بازیکن|همه|شهر|مافیا|زودیاک}
share: {en: "{wins} of {games}", fa: "{wins} از {games}"}
