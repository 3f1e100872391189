# What a moderator may type during a game. Both languages are always understood.
# The first word of each always counts; the others count on the screen, unless a player has that name.

answer-ok: {en: ok|okay|next|done, fa: باشه|اوکی|بعدی|ادامه}
answer-pass: {en: pass|nobody|no one|none|air|air shot, fa: هیچ‌کس|هیچ‌کی|هیچ|پاس|هوایی|شلیک هوایی}
answer-yes: {en: "yes|y", fa: بله|آره}
answer-no: {en: "no|n", fa: نه|خیر}
answer-skip: {en: skip, fa: رد|رد کن}
answer-keep: {en: keep, fa: همین|همین‌ها}
answer-random: {en: random, fa: تصادفی}
answer-fresh: {en: fresh|no repeats, fa: بی‌تکرار|بدون تکرار}
answer-cards: {en: cards, fa: کارت}
answer-draw: {en: draw, fa: قرعه}
answer-live: {en: live|real, fa: جنگی|واقعی}
answer-blank: {en: blank|fake, fa: مشقی}
answer-and: {en: and, fa: و}
answer-to: {en: to|with|by, fa: به|با}

command-undo: {en: undo|u|back|cancel, fa: برگرد|قبلی|لغو}
command-amend: {en: amend, fa: اصلاح}
command-why: {en: why, fa: چرا}
command-status: {en: status, fa: وضعیت}
command-show: {en: show|s|secrets, fa: نشان بده|نشون بده|محرمانه}
command-log: {en: log, fa: گزارش}
command-story: {en: story, fa: داستان}
command-save: {en: export|save story, fa: ذخیره}
command-ask: {en: ask, fa: بپرس}
command-warn: {en: warn, fa: اخطار}
command-remove: {en: remove|expel, fa: اخراج}
command-fire: {en: fire, fa: شلیک}
command-grant-challenge: {en: challenge|c, fa: چالش}
command-give-floor: {en: turn, fa: نوبت}
command-ask-status: {en: inquiry, fa: استعلام وضعیت}
command-withdraw: {en: withdraw, fa: انصراف}
command-rename: {en: rename, fa: تغییر اسم|تغییر نام}
command-substitute: {en: substitute|sub|replace, fa: جایگزین|تعویض}
command-swap: {en: swap, fa: جابه‌جایی|جابجایی}
command-note: {en: note, fa: یادداشت}
command-cast: {en: cast, fa: ترکیب}
command-next-game: {en: next game|new game|again, fa: بازی بعد|بازی بعدی|دست بعد}
command-hide: {en: hide|h, fa: پنهان|مخفی}
command-pause: {en: pause|p, fa: مکث}
command-timer: {en: timer|t, fa: زمان}
command-help: {en: "help|?", fa: راهنما|کمک|؟}
command-quit: {en: quit|q|exit, fa: خروج}

# What the same keys give on an English and a Persian keyboard. The last few are from other Persian layouts.
keys:
  en: qwertyuiop[]asdfghjkl;'zxcvbnm,m\d;h
  fa: ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپوئپيكآ
