about:
  en: Rules, rulings and a moderator's guide for the Zodiac scenario of Mafia.
  fa: قوانین، داوری و راهنمای گرداننده برای سناریوی زودیاک مافیا.
example:
  en: zodiac ask "Zodiac shoots Bodyguard"
  fa: zodiac ask "زودیاک محافظ رو زد"
usage: {en: Usage, fa: روش استفاده}
commands: {en: Commands, fa: فرمان‌ها}
options: {en: Options, fa: گزینه‌ها}
more-help:
  en: Add --help to a command to see its options. With no command, zodiac takes one question after another.
  fa: برای دیدن گزینه‌های هر فرمان، --help را بعد از آن بنویسید. اگر فرمانی ندهید، می‌توانید پشت سر هم سؤال بپرسید.

about-ask: {en: "Rule on a situation, or answer a question.", fa: حکم یک موقعیت یا پاسخ یک سؤال}
about-search: {en: Search the rules and the FAQ., fa: جست‌وجو در قوانین و پرسش‌های رایج}
about-rules: {en: "Read the contents, a chapter or one rule.", fa: فهرست قوانین، یک فصل یا یک قانون}
about-roles: {en: "See the cast, or one role's card.", fa: فهرست نقش‌ها یا کارت یک نقش}
about-faq: {en: Read the common questions., fa: پرسش‌های رایج و پاسخشان}
about-checklist: {en: Show the moderator's sheet., fa: برگهٔ راهنمای گرداننده}
about-moderate: {en: "Run a game, step by step.", fa: گرداندن قدم‌به‌قدم یک بازی}
about-games: {en: List the saved games and the scores., fa: بازی‌های ذخیره‌شده و امتیاز بازیکنان}
about-quiz: {en: Practise rulings., fa: تمرین داوری}
about-handbook: {en: Write the reference as one web page., fa: ساختن دفترچهٔ بازی در یک صفحهٔ وب}
about-table: {en: "See your table and house rules, or save them.", fa: دیدن یا ذخیرهٔ قانون‌های میز و خانگی}
about-setup: {en: Choose the language and how Persian is drawn., fa: انتخاب زبان و شیوهٔ نمایش فارسی}

help-lang: {en: The language to answer in., fa: زبان پاسخ}
help-json: {en: "Print JSON, one object a line.", fa: خروجی برای برنامه‌ها، در قالب JSON}
help-rtl:
  en: How Persian is drawn. If it looks backwards, run zodiac setup.
  fa: شیوهٔ نمایش فارسی. اگر نوشته‌ها وارونه‌اند، zodiac setup را اجرا کنید.
help-table:
  en: Set a table rule or a house rule (chapters 15 and 16). Can be repeated.
  fa: تعیین یک قانون میز یا قانون خانگی (فصل ۱۵ و ۱۶). می‌توانید چند بار بنویسید.
help-table-file: {en: Read the table rules from a YAML file., fa: خواندن قانون‌های میز از فایل YAML}
help-output:
  en: Write the reply to this file, as UTF-8, instead of the screen.
  fa: نوشتن پاسخ در این فایل، به‌جای نمایش روی صفحه
help-version: {en: Print the version., fa: نمایش شمارهٔ نسخه}
help-completion:
  en: Make Tab complete commands, roles and rules in your shell.
  fa: فعال کردن تکمیل خودکار فرمان‌ها، نقش‌ها و قانون‌ها با کلید Tab

written: {en: "The reply is in {path}.", fa: "پاسخ در {path} نوشته شد."}
see-help: {en: "For help:", fa: "راهنما:"}
unknown-command:
  en: There is no command “{word}”. To ask a question, put zodiac ask before it.
  fa: فرمانی به نام «{word}» نداریم. برای پرسیدن، پیش از سؤالتان zodiac ask بنویسید.
misspelt-command:
  en: There is no command “{word}”. Did you mean {command}?
  fa: فرمانی به نام «{word}» نداریم. منظورتان {command} بود؟
unknown-option: {en: "There is no option {option} here.", fa: "این فرمان گزینهٔ {option} ندارد."}
misspelt-option:
  en: There is no option {option} here. Did you mean {near}?
  fa: این فرمان گزینهٔ {option} ندارد. منظورتان {near} بود؟
option-value:
  en: "{option} lacks its value, or has one that it does not take."
  fa: مقدار گزینهٔ {option} جا افتاده یا اضافی است.
missing: {en: "{name} is missing.", fa: "مقدار {name} جا افتاده است."}
bad-choice: {en: "{name} must be one of {choices}.", fa: "مقدار {name} باید یکی از این‌ها باشد: {choices}"}
bad-value: {en: "The value of {name} is not valid.", fa: "مقدار {name} درست نیست."}
wrong-use:
  en: There are words here that the command does not take. Options go after the command.
  fa: چیزی نوشته‌اید که این فرمان نمی‌پذیرد. گزینه‌ها باید بعد از نام فرمان بیایند.
system-error: {en: "Reading or writing failed: {reason}", fa: "خواندن یا نوشتن انجام نشد: {reason}"}
settings-not-saved:
  en: Could not write {path}. Set ZODIAC_LANG and ZODIAC_RTL instead.
  fa: نوشتن در {path} ممکن نشد. به‌جایش متغیرهای ZODIAC_LANG و ZODIAC_RTL را تنظیم کنید.
