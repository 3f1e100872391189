help-text:
  en: A situation or a question, in English or Persian. With -, one a line from standard input.
  fa: یک موقعیت یا سؤال، به فارسی یا انگلیسی. با خط تیره، هر خطِ ورودی یک سؤال است.
help-game:
  en: Use the names, state and table rules of this saved game. It is not changed.
  fa: پاسخ با نام‌ها، وضعیت و قانون‌های میزِ این بازیِ ذخیره‌شده. خود بازی دست نمی‌خورد.
help-conversation:
  en: With -, let each line add to, correct or vary the one before.
  fa: با خط تیره، هر خط می‌تواند خط پیشین را کامل یا اصلاح کند.

private:
  en: "Private: this depends on secret roles. Do not read it aloud."
  fa: "محرمانه: این پاسخ به نقش‌ها بستگی دارد. آن را بلند نخوانید."
understood: {en: "Understood:", fa: "برداشت:"}
assumed: {en: "Assumed:", fa: "فرض:"}
separator: {en: "; ", fa: "؛ "}
other-way:
  en: "If your table plays rule {number} the other way:"
  fa: "اگر میز شما قانون {number} را جور دیگری بازی می‌کند:"
see-also: {en: "See also:", fa: "قانون‌های مرتبط:"}
runners-up: {en: "Or perhaps:", fa: "یا شاید:"}
or-did-it-happen: {en: "Or is this what happened?", fa: "یا ماجرا این بود؟"}
if-so: {en: "If so:", fa: "در این صورت:"}
by-rule: {en: "Rule:", fa: "قانون:"}
pick:
  en: "Type a number for the whole ruling, or press Enter for none."
  fa: "برای حکم کامل، شماره را بنویسید. اگر هیچ‌کدام نیست، خالی بگذارید."

line-too-long:
  en: "This line is longer than the limit of {limit} characters."
  fa: "این خط از سقف {limit} نویسه بلندتر است."
line-not-utf8:
  en: "This line is not UTF-8 text."
  fa: "این خط با UTF-8 نوشته نشده و خوانده نمی‌شود."

prompt-welcome:
  en: "Describe what happened, or ask about a rule, in English or Persian:"
  fa: "بنویسید چه اتفاقی افتاده، یا دربارهٔ یک قانون بپرسید:"
prompt-examples:
  en: "Zodiac shoots the Bodyguard, Doctor saves Zodiac\nDoes Al Capone have armor?"
  fa: "زودیاک محافظ رو زد، دکتر زودیاک رو سیو کرد\nدکتر چند بار می‌تونه خودشو سیو کنه؟"
prompt-keys:
  en: "Type hide to wipe the screen and the history, and quit to leave."
  fa: "برای پاک کردن صفحه و سؤال‌های قبلی بنویسید «پنهان» و برای بیرون رفتن «خروج»."
prompt-pick:
  en: "Type a number for the whole ruling, or ask again."
  fa: "برای حکم کامل، شماره را بنویسید، یا دوباره بپرسید."
prompt-command:
  en: "This prompt takes questions. For that command, type quit and run: zodiac {command}"
  fa: "اینجا فقط سؤال می‌پرسید. برای آن فرمان، بنویسید «خروج» و این را اجرا کنید: zodiac {command}"

# What may be typed at the prompt, in either language.
words-quit: {en: quit exit q bye, fa: خروج تمام پایان خداحافظ khorooj}
words-help: {en: "help h ?", fa: راهنما کمک ؟}
words-hide: {en: hide clear cls, fa: پنهان مخفی پاک}
