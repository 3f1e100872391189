help-count:
  en: "How many play, from 9 to 15. Only the cast of 12 is published."
  fa: "تعداد بازیکنان، از ۹ تا ۱۵. فقط ترکیب ۱۲ نفره منتشر شده است."

plain-mafia: {en: plain Mafia member, fa: مافیای ساده}
several-mafia: {en: "{count} plain Mafia members", fa: "{count} مافیای ساده"}
several-citizen: {en: "{count} Citizens", fa: "{count} شهروند ساده"}
one-mafia: {en: a plain Mafia member, fa: یک مافیای ساده}
one-citizen: {en: one Citizen, fa: یک شهروند ساده}
side-line: {en: "{side} ({count}): {roles}.", fa: "{side} ({count} نفر): {roles}."}
side-town: {en: Town, fa: شهر}
side-mafia: {en: Mafia, fa: مافیا}
side-zodiac: {en: Independent, fa: مستقل}

absent: {en: "This cast of {count} has no {role}.", fa: "در این ترکیب {count} نفره {role} نداریم."}
drop: {en: "With {count} players, leave out {roles}.", fa: "با {count} نفر، {roles} را کنار بگذارید."}
add: {en: "With {count} players, add {roles}.", fa: "با {count} نفر، {roles} اضافه کنید."}

published: {en: "This is the published cast, for {count} players.", fa: "این همان ترکیب منتشرشدهٔ {count} نفره است."}
suggested:
  en: "Only the cast of {published} is published; this one, for {count} players, is a suggestion."
  fa: "فقط ترکیب {published} نفره منتشر شده است؛ این ترکیب {count} نفره پیشنهادی است."
own:
  en: "Only the cast of {published} is published; this one, for {count} players, is the table's own."
  fa: "فقط ترکیب {published} نفره منتشر شده است؛ این ترکیب {count} نفره را خودِ میز چیده است."

# Why a cast cannot be played.

player-count:
  en: "The game takes {fewest} to {most} players, not {count}. Only the cast of {published} is published."
  fa: "این بازی {fewest} تا {most} نفره است، نه {count} نفره. فقط ترکیب {published} نفره منتشر شده است."
zodiac-count:
  en: "A cast needs exactly one Zodiac, and this one has {count}."
  fa: "ترکیب باید دقیقاً یک زودیاک داشته باشد؛ تعداد زودیاک در این ترکیب: {count}."
role-twice:
  en: "One role is given {count} times. Only Citizens and plain Mafia members may repeat."
  fa: "یک نقش {count} بار آمده است. فقط شهروند ساده و مافیای ساده می‌توانند تکرار شوند."
mafia-count:
  en: "A cast needs one to four Mafia members, and this one has {count}."
  fa: "ترکیب باید یک تا چهار مافیا داشته باشد؛ تعداد مافیا در این ترکیب: {count}."
town-too-small:
  en: "Town must outnumber the Mafia and Zodiac together, and this cast has only {count} Town players."
  fa: "شهر باید از مافیا و زودیاک روی هم بیشتر باشد، ولی این ترکیب فقط {count} شهروند دارد."
