help-name: {en: "A role, in either language.", fa: نام نقش، به فارسی یا انگلیسی}
not-found: {en: "No role is called “{asked}”.", fa: "نقشی به نام «{asked}» نداریم."}
other-scenario:
  en: “{asked}” is not in the Zodiac scenario. The nearest role here is {role}, but the rules differ.
  fa: «{asked}» در سناریوی زودیاک نیست. نزدیک‌ترین نقش به آن {role} است، ولی قانون‌هایشان فرق دارد.
see-card: {en: "For a role's card:", fa: "برای دیدن کارت هر نقش:"}
example: {en: zodiac roles doctor, fa: zodiac roles دکتر}
independent: {en: Independent, fa: مستقل}
several: {en: "{name} ({count})", fa: "{name} ({count} نفر)"}

wins: {en: To win, fa: شرط برد}
wakes: {en: Wakes, fa: بیداری}
inquiry: {en: Inquiry, fa: استعلام}
removed-by: {en: Removed by, fa: خروج با}
ability: {en: Ability and limits, fa: قابلیت و محدودیت‌ها}
does: {en: "{move}, by target", fa: "نتیجهٔ {move} روی هر نقش"}
meets: {en: When you are the target, fa: وقتی هدف شمایید}
mistakes: {en: Easy to get wrong, fa: حواستان باشد}
label-ability: {en: Ability, fa: قابلیت}
label-does: {en: By target, fa: روی هر نقش}
label-meets: {en: On you, fa: روی شما}
label-mistakes: {en: Beware, fa: دقت کنید}
shows-positive: {en: Positive, fa: مثبت}
shows-negative: {en: Negative, fa: منفی}
table-note:
  en: A table rule bears on this, so ask your moderator (chapter 15).
  fa: به قانون میز هم بستگی دارد؛ از گرداننده بپرسید (فصل ۱۵).
in-faq: {en: Common questions, fa: پرسش‌های رایج}
anyone: {en: Any other player, fa: هر بازیکن دیگر}
anyone-else: {en: Anyone else, fa: بقیه}
any-town: {en: Town players, fa: شهروندان}
wrong-guess: {en: a wrong guess at a bomb, fa: حدس اشتباه رمز بمب}
if-blocked: {en: "{move} while blocked", fa: "{move} در صورت بسته بودن"}
own-zodiac-shot: {en: your own shot backfiring, fa: برگشتن تیر خودتان}
own-professional-shot: {en: your own shot backfiring, fa: برگشتن تیر خودتان}
own-pick: {en: your own bad pick, fa: انتخاب اشتباه خودتان}

move-mafia-shot: {en: the Mafia's shot, fa: شلیک مافیا}
move-block: {en: the Magician's block, fa: بستنِ شعبده‌باز}
move-bomb: {en: the bomb, fa: بمب}
move-zodiac-shot: {en: Zodiac's shot, fa: شلیک زودیاک}
move-professional-shot: {en: the Professional's shot, fa: شلیک حرفه‌ای}
move-save: {en: the Doctor's save, fa: نجات دکتر}
move-inquiry: {en: the Detective's inquiry, fa: استعلام کارآگاه}
move-gun: {en: the Gunner's gift, fa: دادن تفنگ}
move-pick: {en: Ocean's pick, fa: انتخاب اوشن}
move-live-gun: {en: a live gun, fa: تفنگ جنگی}
move-vote: {en: the vote, fa: رأی‌گیری}

effect-leaves: {en: out of the game, fa: خروج از بازی}
effect-backfires: {en: "{actor} leaves", fa: "خروج خودِ {actor}"}
effect-nothing: {en: no effect, fa: بی‌اثر}
effect-forbidden: {en: not allowed, fa: ممنوع}
effect-disabled: {en: own action fails, fa: بی‌اثر شدن کار شب}
effect-cannot-defuse: {en: no defusing next day, fa: ناتوانی در خنثی کردن بمب}
effect-gun-only: {en: only turns a live gun blank, fa: فقط مشقی شدن تفنگ جنگی}
effect-guesses: {en: out on a wrong guess, fa: خروج با حدس اشتباه}
effect-defused: {en: defused, fa: خنثی شدن بمب}
effect-saved: {en: stops one shot, fa: نجات از یک تیر}
effect-positive: {en: positive, fa: مثبت}
effect-negative: {en: negative, fa: منفی}
effect-armed: {en: may fire next day, fa: حق شلیک در روز بعد}
effect-meets: {en: they meet, fa: آشنایی با اوشن}
