help-output: {en: The HTML file to write., fa: نام فایلی که ساخته می‌شود}
written:
  en: "The handbook is ready to send to your players, and opens without a connection:"
  fa: "دفترچه آماده است و بدون اینترنت باز می‌شود. این فایل را برای بازیکنان بفرستید:"

title: {en: The Zodiac handbook, fa: دفترچهٔ سناریوی زودیاک}
filter: {en: "A word or a rule number", fa: جست‌وجوی واژه یا شمارهٔ قانون}
no-match: {en: Nothing matches. Try fewer words., fa: چیزی پیدا نشد. با واژه‌های کمتری بگردید.}
one-match: {en: "1 match for “{words}”", fa: "یک نتیجه برای «{words}»"}
matches: {en: "{count} matches for “{words}”, the best first", fa: "{count} نتیجه برای «{words}»، از نزدیک‌ترین"}
only-matches:
  en: This is only what the search found. Empty the search box to print the whole handbook.
  fa: این فقط نتیجهٔ جست‌وجوست. برای چاپ همهٔ دفترچه، کادر جست‌وجو را خالی کنید.
guide: {en: "New to the game?", fa: اولین بارتان است؟}
glossary: {en: Table talk, fa: اصطلاحات سر میز}
roles: {en: Roles, fa: نقش‌ها}
table-rules: {en: This table's rules, fa: قانون‌های این میز}
grid: {en: Who does what to whom, fa: اثر هر کار روی هر نقش}
rules: {en: The rules, fa: قوانین}
faq: {en: Common questions, fa: پرسش‌های رایج}
checklist: {en: The moderator's checklist, fa: برگهٔ گرداننده}
nav-guide: {en: Start, fa: شروع}
nav-glossary: {en: Words, fa: اصطلاحات}
nav-roles: {en: Roles, fa: نقش‌ها}
nav-table-rules: {en: Table, fa: میز}
nav-grid: {en: Grid, fa: جدول}
nav-rules: {en: Rules, fa: قوانین}
nav-faq: {en: FAQ, fa: پرسش‌ها}
nav-checklist: {en: Checklist, fa: گرداننده}
about-table:
  en: The published rules leave these points open. This is how this table plays them.
  fa: قوانین منتشرشده دربارهٔ این موارد حرفی نزده‌اند. این میز این‌طور بازی می‌کند.
changed: {en: not the default, fa: غیر از پیش‌فرض}
notes: {en: The club's own notes, fa: یادداشت‌های جمع}
about-grid:
  en: Each cell is one action on one target, with nothing else in play. A save is shown against a single shot.
  fa: هر خانه نتیجهٔ یک کار روی یک هدف است، وقتی اتفاق دیگری نیفتد. نجات در برابر یک تیر حساب شده است.
target: {en: Target, fa: هدف}
scroll: {en: Scroll sideways for the other actions., fa: برای دیدن بقیهٔ ستون‌ها جدول را به کنار بکشید.}
