help-what:
  en: A rule (5.4 or zodiac-backfire), a chapter (5 or zodiac), a role, or all.
  fa: شماره یا شناسهٔ یک قانون یا فصل، نام یک نقش، یا «همه»
help-faq: {en: "A question's number, or a role.", fa: شمارهٔ یک پرسش یا نام یک نقش}
all: {en: all, fa: همه}
contents: {en: Contents, fa: فهرست فصل‌ها}
count: {en: "{count} rules", fa: "{count} قانون"}
chapter: {en: "Chapter {number}: {title}", fa: "فصل {number}: {title}"}
one-chapter: {en: a chapter, fa: یک فصل}
one-rule: {en: "one rule, with its example", fa: یک قانون با مثالش}
everything: {en: the whole book, fa: همهٔ قوانین}
statuses: {en: Where a rule comes from, fa: هر قانون از کجا آمده}
means-stated: {en: This is written in the published rules., fa: در قوانین منتشرشده به‌صراحت آمده است.}
means-derived:
  en: "This is not written down, but other rules lead to it."
  fa: به‌صراحت نیامده، ولی از قانون‌های دیگر نتیجه می‌شود.
means-custom:
  en: "This is not in the published rules, but it is how people usually play."
  fa: در قوانین منتشرشده نیامده، ولی معمولاً این‌طور بازی می‌کنند.
means-table:
  en: "This is not in the published rules, and each table decides it before the game."
  fa: در قوانین منتشرشده نیامده و هر میز پیش از بازی درباره‌اش تصمیم می‌گیرد.
means-house:
  en: "Some clubs play this another way. Any value but the first departs from this book, and is announced as such."
  fa: بعضی جمع‌ها این را جور دیگری بازی می‌کنند. هر حالتی جز حالت اول خلاف این کتاب است و باید پیش از بازی اعلام شود.
in-force: {en: in force, fa: برقرار}
example: {en: Example, fa: مثال}
at-this-table: {en: "At this table: {meaning}", fa: "در این میز: {meaning}"}
departs-from: {en: Departs from, fa: فرق دارد با}
derives-from: {en: Follows from, fa: برگرفته از}
linked: {en: See also, fa: این‌ها را هم ببینید}
not-found: {en: "No rule or chapter is called “{asked}”.", fa: "قانون یا فصلی با نام «{asked}» نداریم."}
no-faq: {en: "The FAQ has nothing under “{asked}”.", fa: "در پرسش‌های رایج چیزی دربارهٔ «{asked}» نیست."}
try: {en: "Try:", fa: "این را امتحان کنید:"}
guide-label: {en: "Guide:", fa: "راهنما:"}
glossary-label: {en: "Table talk:", fa: "اصطلاح:"}
glossary: {en: Table talk, fa: اصطلاحات}
the-game: {en: the game on one screen, fa: کل بازی در یک صفحه}
the-words: {en: the words heard at a table, fa: اصطلاحات سر میز}
