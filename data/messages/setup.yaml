# The first two are shown in English alone: until a line is chosen, Persian may be unreadable.
which-line:
  en: "Which line can you read?\nKodam khat ra dorost mibinid?"
  fa: کدام خط را درست می‌بینید؟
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
