missing:
  en: "There is no file called {path}."
  fa: "فایلی به نام {path} پیدا نشد."
folder:
  en: "{path} is a folder, not a file."
  fa: "{path} پوشه است، نه فایل."
unreadable:
  en: "{path} could not be read. Check its permissions, and that no other program has it open."
  fa: "فایل {path} خوانده نشد. ببینید اجازهٔ خواندنش را دارید و در برنامهٔ دیگری باز نیست."
too-large:
  en: "{path} is larger than the limit of 1 MB."
  fa: "حجم فایل {path} از سقف یک مگابایت بیشتر است."
not-text:
  en: "{path} is not a text file. Save it as plain text, or from a spreadsheet as CSV."
  fa: "فایل {path} متنی نیست. آن را به‌صورت متن ساده، یا در اکسل با قالب CSV ذخیره کنید."
damaged:
  en: "{path} has damaged characters, the first in line {line}. Mend them and save the file as UTF-8."
  fa: "فایل {path} نویسهٔ خراب دارد و اولی در خط {line} است. آن‌ها را درست کنید و فایل را با UTF-8 ذخیره کنید."
no-folder:
  en: "{path} was not written: its folder does not exist."
  fa: "فایل {path} نوشته نشد، چون پوشه‌اش وجود ندارد."
not-written:
  en: "{path} could not be written. Check its name, the permissions and the free space, and that no other program has it open."
  fa: "فایل {path} نوشته نشد. ببینید نامش درست است، اجازهٔ نوشتن و جای خالی دارید و در برنامهٔ دیگری باز نیست."
is-game:
  en: "{path} is a saved game, so it was left alone. Choose another name."
  fa: "فایل {path} یک بازی ذخیره‌شده است و دست‌نخورده ماند. نام دیگری بدهید."
exists:
  en: "{path} already exists, so it was left alone. Choose another name."
  fa: "فایل {path} از قبل هست و دست‌نخورده ماند. نام دیگری بدهید."

yaml-syntax:
  en: "Table file, line {line}: “{text}” cannot be read. Write one rule a line, like own-team: forbidden"
  fa: "خط {line} از فایل قوانین میز خوانده نشد: «{text}». در هر خط یک قانون بنویسید، مثل own-team: forbidden"
yaml-long:
  en: "Table file, line {line}: this is far too much text for a list of table rules."
  fa: "خط {line} از فایل قوانین میز: این همه متن برای فهرست قوانین میز خیلی زیاد است."
yaml-alias:
  en: "Table file, line {line}: YAML aliases are not accepted. Write each value out."
  fa: "خط {line} از فایل قوانین میز: ارجاع‌های YAML پذیرفته نمی‌شود. خودِ مقدار را بنویسید."
yaml-nested:
  en: "Table file, line {line}: this is nested too deeply. Each rule takes one plain value."
  fa: "خط {line} از فایل قوانین میز بیش از حد تودرتو است. هر قانون فقط یک مقدار ساده می‌گیرد."

table-pair:
  en: "“{pair}” needs a value. Write it like --table own-team=forbidden"
  fa: "«{pair}» مقدار ندارد. قانون و مقدارش را این‌طور بنویسید: own-team=forbidden"
table-unknown:
  en: "There is no table rule “{name}”. To list them, run: zodiac table"
  fa: "قانون میزی به نام «{name}» نداریم. فهرستشان را با این دستور ببینید: zodiac table"
table-unknown-line:
  en: "Table file, line {line}: there is no table rule “{name}”. To list them, run: zodiac table"
  fa: "خط {line} از فایل قوانین میز: قانونی به نام «{name}» نداریم. فهرستشان را با این دستور ببینید: zodiac table"
table-misspelt:
  en: "There is no table rule “{name}”. Did you mean {nearest}?"
  fa: "قانون میزی به نام «{name}» نداریم. منظورتان {nearest} بود؟"
table-misspelt-line:
  en: "Table file, line {line}: there is no table rule “{name}”. Did you mean {nearest}?"
  fa: "خط {line} از فایل قوانین میز: قانونی به نام «{name}» نداریم. منظورتان {nearest} بود؟"
table-value:
  en: "The rule {rule} takes {first} or {second}, not “{value}”."
  fa: "مقدار قانون {rule} باید {first} یا {second} باشد، نه «{value}»."
table-value-line:
  en: "Table file, line {line}: {rule} takes {first} or {second}, not “{value}”."
  fa: "خط {line} از فایل قوانین میز: مقدار {rule} باید {first} یا {second} باشد، نه «{value}»."
table-no-value:
  en: "The table rule {rule} needs a value: {first} or {second}."
  fa: "قانون {rule} مقدار می‌خواهد: {first} یا {second}."
table-no-value-line:
  en: "Table file, line {line}: {rule} needs a value: {first} or {second}."
  fa: "خط {line} از فایل قوانین میز: {rule} مقدار می‌خواهد: {first} یا {second}."
table-twice:
  en: "Table file, line {line}: {rule} already has another value, on line {first}."
  fa: "خط {line} از فایل قوانین میز: قانون {rule} در خط {first} با مقدار دیگری آمده است."

words-notes: {en: "notes, note, club notes", fa: "یادداشت, یادداشت‌ها, توضیحات, نکات"}
notes-long:
  en: "Table file, line {line}: the notes are too long. There may be {count}, of {length} characters each."
  fa: "خط {line} از فایل قوانین میز: یادداشت‌ها زیاد است. حداکثر {count} یادداشتِ {length} نویسه‌ای می‌شود نوشت."
saved-table-faulty:
  en: "Your saved table, {path}, cannot be read. Give it to --table-file to see why, or drop it with: zodiac table --forget"
  fa: "میز ذخیره‌شدهٔ شما در {path} خوانده نشد. برای دیدن علت، آن را به ‎--table-file بدهید، یا با این دستور کنارش بگذارید: zodiac table --forget"
