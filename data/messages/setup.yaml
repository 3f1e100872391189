# The first three are shown in English alone: until a line is chosen, Persian may be unreadable.
which-line:
  en: "Which line can you read?\nKodam khat ra dorost mibinid?"
  fa: کدام خط را درست می‌بینید؟
fonts:
  en: "If all four are boxes or question marks, the font has no Persian. Choose DejaVu Sans Mono, or on Windows Courier New (right-click the title bar, Properties, Font)."
  fa: اگر هر چهار خط مربع یا علامت سؤال است، فونت ترمینال فارسی ندارد. DejaVu Sans Mono یا در ویندوز Courier New را انتخاب کنید.
line-prompt:
  en: "Type its number (the first, if several), or Enter to skip."
  fa: شماره‌اش را بنویسید، یا برای رد شدن Enter بزنید.
sample:
  en: "Twelve (12) players? Then type {number}."
  fa: "دوازده (۱۲) را درست می‌خوانید؟ بزنید {number}"
language-name: {en: English, fa: فارسی}
language-prompt:
  en: Which language should zodiac speak? Type its number, or Enter to skip.
  fa: برنامه به کدام زبان باشد؟ شماره‌اش را بنویسید، یا خالی بگذارید.
saved: {en: "Saved in:", fa: "اینجا ذخیره شد:"}
unchanged: {en: Nothing was changed., fa: چیزی تغییر نکرد.}
