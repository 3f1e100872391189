empty:
  en: "Type a situation or a question, such as: Zodiac shoots the Bodyguard."
  fa: "یک موقعیت یا پرسش بنویسید؛ مثلاً: زودیاک محافظ را زد."
too-long:
  en: "That is longer than {limit} characters. Tell one night, or ask one question, at a time."
  fa: "این متن از {limit} نویسه بیشتر است. هر بار یک شب را بگویید یا یک چیز بپرسید."
check:
  en: "Is this what you mean?"
  fa: "منظورتان این است؟"
doubtful:
  en: "I could not follow that. Tell it in short sentences: who does what to whom."
  fa: "درست نفهمیدم. با جمله‌های کوتاه بگویید چه کسی با چه کسی چه کرد."
nothing-happens:
  en: "I found no situation in that, and no question about the rules. Say who does what to whom, such as: Zodiac shoots the Bodyguard."
  fa: "در این متن نه موقعیتی پیدا کردم و نه پرسشی دربارهٔ قوانین. بگویید چه کسی با چه کسی چه کرد؛ مثلاً: زودیاک محافظ را زد."
only-names:
  en: "I have the names. Now say who does what to whom."
  fa: "نام‌ها را گرفتم. حالا بگویید چه کسی با چه کسی چه کرد."
not-covered:
  en: "These rules do not cover that."
  fa: "این قانون‌ها چیزی دربارهٔ آن نمی‌گویند."
no-answer:
  en: "I am not sure which rule answers that. Try other words."
  fa: "مطمئن نیستم کدام قانون جواب این پرسش است. با واژه‌های دیگری بپرسید."
other-foreign:
  en: "“{words}” is a role of another scenario, and is not in Zodiac. The nearest role here is {role}, whose rules may differ."
  fa: "«{words}» نقشی از سناریوی دیگری است و در زودیاک نیست. نزدیک‌ترین نقش این سناریو {role} است که قوانینش ممکن است فرق کند."
other-power:
  en: "“{words}” is no power of the Zodiac scenario; it belongs to another one."
  fa: "«{words}» از توانایی‌های سناریوی زودیاک نیست و به سناریوی دیگری مربوط است."

# A fact is missing.
hedge:
  en: "That leaves open what really happened. Which was it?"
  fa: "معلوم نیست واقعاً چه شده است. کدام بود؟"
which-side:
  en: "What is the role of “{words}”? The ruling depends on it."
  fa: "نقش «{words}» چیست؟ حکم به همین بستگی دارد."
whose-side:
  en: "What is that player's role? The ruling depends on it."
  fa: "نقش آن بازیکن چیست؟ حکم به همین بستگی دارد."
which-member:
  en: "Which Mafia member is checked? Al Capone shows negative, and the others positive."
  fa: "استعلام کدام عضو مافیا گرفته شد؟ آل‌کاپن منفی است و بقیه مثبت."
who-shoots:
  en: "Who shot? The ruling depends on it."
  fa: "چه کسی شلیک کرد؟ حکم به همین بستگی دارد."
has-no-shot:
  en: "That player has no night shot. Was it a gun, by day?"
  fa: "آن بازیکن در شب تیری ندارد. در روز و با تفنگ بود؟"
no-target:
  en: "Who was the target?"
  fa: "هدف چه کسی بود؟"
which-gun:
  en: "Was the gun the live one, or a blank?"
  fa: "تفنگ جنگی بود یا مشقی؟"
no-code:
  en: "What was the bomb's code? I cannot tell whether the guess is right."
  fa: "رمز بمب چند بود؟ نمی‌دانم حدس درست است یا نه."
no-result:
  en: "Was the guess right or wrong?"
  fa: "حدس درست بود یا اشتباه؟"
who-guesses:
  en: "Who guesses the code? Only the bomb's target may, or else the Bodyguard who steps in for him."
  fa: "چه کسی رمز را حدس می‌زند؟ یا خودِ هدف بمب حدس می‌زند یا محافظی که برایش فدا می‌شود."
missing-votes:
  en: "How many votes did each of them get?"
  fa: "هر کدام چند رأی آورد؟"
missing-number:
  en: "Which night was it, and how many players were in?"
  fa: "شب چندم بود و چند نفر در بازی بودند؟"
head-count:
  en: "Who is still in? Say how many of each side are left, and whether Zodiac is."
  fa: "چه کسانی در بازی‌اند؟ بگویید از هر ساید چند نفر مانده و زودیاک هست یا نه."

# The facts do not fit.
contradiction:
  en: "Two parts of that cannot both be true. Tell me which one happened."
  fa: "دو بخش این متن با هم نمی‌خوانند. بگویید کدامش اتفاق افتاده است."
role-clash:
  en: "“{words}” is given a role that does not fit: a player has one role."
  fa: "نقشی که به «{words}» داده‌اید نمی‌خواند: هر بازیکن یک نقش دارد."
too-many-players:
  en: "That is more players than a game has."
  fa: "هیچ بازی‌ای این تعداد بازیکن ندارد."
which-player:
  en: "“{words}” could be more than one player. Give the seat: seat 4."
  fa: "«{words}» می‌تواند بیش از یک نفر باشد. صندلی‌اش را بگویید: صندلی ۴."
not-in-game:
  en: "“{words}” is not a player of this game."
  fa: "«{words}» از بازیکنان این بازی نیست."
not-dealt:
  en: "Nobody in this game has that role."
  fa: "در این بازی کسی آن نقش را ندارد."
no-such-night:
  en: "That night has not been played."
  fa: "آن شب بازی نشده است."
