help-save: {en: Use this table from now on when no table file is given., fa: این میز از این به بعد پیش‌فرض باشد}
help-forget: {en: Go back to the book's defaults., fa: برگشتن به پیش‌فرض‌های کتاب}
forget-alone:
  en: "--forget takes no table rules, and does not go with --save."
  fa: "گزینهٔ ‎--forget را بدون ‎--save و بدون قانون میز بنویسید."

changed-table: {en: not the default, fa: غیر از پیش‌فرض}
changed-house: {en: departs from the book, fa: خلاف کتاب}
how: {en: "To see a rule's other values, and to change one for good:", fa: "برای دیدن حالت‌های دیگر یک قانون، و تغییر همیشگی آن:"}
not-saved: {en: "This is not saved. To make it the default, add --save", fa: "ذخیره نشده است. برای پیش‌فرض شدن، این را اضافه کنید: ‎--save"}
saved: {en: "Saved as your default table, in:", fa: "این میز پیش‌فرض شما شد و اینجا ذخیره است:"}
forgotten: {en: "The saved table is no longer used. A copy is in:", fa: "میز ذخیره‌شده دیگر به کار نمی‌رود. نسخه‌اش اینجاست:"}
