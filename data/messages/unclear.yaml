empty:
  en: "Type a situation or a question, such as: Zodiac shoots the Bodyguard."
  fa: "یک موقعیت یا پرسش بنویسید؛ مثلاً: زودیاک محافظ را زد."
too-long:
  en: "That is longer than {limit} characters. Tell one night, or ask one question, at a time."
  fa: "این متن از {limit} نویسه بیشتر است. هر بار یک شب را بگویید یا یک چیز بپرسید."
too-involved:
  en: "That can be read in too many ways. Tell it in short sentences, with roles in place of pronouns."
  fa: "این متن را چند جور می‌شود خواند. آن را با جمله‌های کوتاه بگویید و به‌جای ضمیر، نقش‌ها را نام ببرید."
nothing-happens:
  en: "I found no situation in that, and no question about the rules. Say who does what to whom, such as: Zodiac shoots the Bodyguard."
  fa: "در این متن نه موقعیتی پیدا کردم و نه پرسشی دربارهٔ قوانین. بگویید چه کسی با چه کسی چه کرد؛ مثلاً: زودیاک محافظ را زد."
leftover:
  en: "I could not tell what “{words}” does here. Say who does what to whom."
  fa: "نفهمیدم «{words}» اینجا چه نقشی دارد. بگویید چه کسی با چه کسی چه کرد."
hedge:
  en: "“{words}” leaves open what really happened. Tell me one version, and I will rule on it."
  fa: "با «{words}» معلوم نیست واقعاً چه شده است. یک حالت را بگویید تا حکمش را بدهم."
ambiguous:
  en: "That can be read in more than one way, and the rulings differ. Which do you mean?"
  fa: "این متن را چند جور می‌شود خواند و حکم‌ها فرق دارند. منظورتان کدام است؟"
other-foreign:
  en: "“{words}” is a role of another scenario, and is not in Zodiac. The nearest role here is {role}, whose rules may differ."
  fa: "«{words}» نقشی از سناریوی دیگری است و در زودیاک نیست. نزدیک‌ترین نقش این سناریو {role} است که قوانینش ممکن است فرق کند."
other-power:
  en: "“{words}” is no power of the Zodiac scenario; it belongs to another one."
  fa: "«{words}» از توانایی‌های سناریوی زودیاک نیست و به سناریوی دیگری مربوط است."
which-player:
  en: "I could not tell who “{words}” is. Name the role."
  fa: "نفهمیدم منظور از «{words}» کیست. نقشش را بگویید."
which-side:
  en: "The ruling depends on the side of “{words}”. Give the role."
  fa: "حکم به ساید «{words}» بستگی دارد. نقشش را بگویید."
which-member:
  en: "Which Mafia member is checked? Al Capone shows negative, and the other two positive."
  fa: "استعلام کدام عضو مافیا گرفته شد؟ آل‌کاپن منفی است و دو نفر دیگر مثبت."
which-action:
  en: "I could not tell what action “{words}” is. Use a word such as shoots, saves or blocks."
  fa: "نفهمیدم «{words}» چه کاری است. واژه‌ای مثل شلیک، نجات یا بستن به کار ببرید."
not-in-game:
  en: "“{words}” is not a player of this game."
  fa: "«{words}» از بازیکنان این بازی نیست."
role-clash:
  en: "“{words}” does not fit the other roles: a player has one role, and only Citizens come in twos."
  fa: "«{words}» با بقیهٔ نقش‌ها نمی‌خواند: هر بازیکن یک نقش دارد و فقط شهروند ساده دو تاست."
too-many-players:
  en: "That is more players of one side than the game has."
  fa: "این تعداد بازیکن از یک ساید در بازی نیست."
head-count:
  en: "The numbers of players do not add up. Say how many of each side are left, and whether Zodiac is in."
  fa: "تعداد بازیکنان با هم نمی‌خواند. بگویید از هر ساید چند نفر مانده و زودیاک در بازی هست یا نه."
who-shoots:
  en: "Who shoots in “{words}”? The ruling depends on it."
  fa: "در «{words}» چه کسی شلیک کرده است؟ حکم به همین بستگی دارد."
has-no-shot:
  en: "In “{words}”, the shooter has no night shot. If it was a gun by day, say so."
  fa: "در «{words}» شلیک‌کننده در شب تیری ندارد. اگر در روز و با تفنگ بوده، همین را بگویید."
no-target:
  en: "Who is the target in “{words}”?"
  fa: "در «{words}» هدف کیست؟"
how-out:
  en: "How did that player leave (“{words}”)? The ruling depends on it."
  fa: "آن بازیکن چطور خارج شد («{words}»)؟ حکم به همین بستگی دارد."
no-code:
  en: "What was the bomb's code? I cannot tell whether “{words}” is right."
  fa: "رمز بمب چند بود؟ نمی‌دانم «{words}» درست است یا نه."
who-guesses:
  en: "Who guesses the code? Only the bomb's target may, or else the Bodyguard who steps in for him."
  fa: "چه کسی رمز را حدس می‌زند؟ یا خودِ هدف بمب حدس می‌زند یا محافظی که برایش فدا می‌شود."
missing-votes:
  en: "Give the votes of every defendant."
  fa: "رأی همهٔ کسانی را که در دفاعیه‌اند بگویید."
who-shakes:
  en: "Which two players shake hands?"
  fa: "کدام دو نفر با هم دست می‌دهند؟"
with-the-gun: {en: By day, fa: در روز}
contradiction:
  en: "Two parts of that cannot both be true. Tell me which one happened."
  fa: "دو بخش این متن با هم نمی‌خوانند. بگویید کدامش اتفاق افتاده است."
no-result:
  en: "Was the guess right or wrong?"
  fa: "حدس درست بود یا اشتباه؟"
was-it-fired:
  en: "Was the gun fired, and at whom?"
  fa: "تفنگ شلیک شد یا نه؟ اگر شد، به چه کسی؟"
doubtful:
  en: "I am not sure that I followed that. Tell it in short sentences: who does what to whom."
  fa: "مطمئن نیستم درست فهمیده باشم. با جمله‌های کوتاه بگویید چه کسی با چه کسی چه کرد."
which-gun:
  en: "Was the gun the live one, or a blank?"
  fa: "تفنگ جنگی بود یا مشقی؟"
acts-on: {en: picked, fa: انتخاب}
rule-only:
  en: "I could not follow every detail, so this is the nearest rule and not a ruling:"
  fa: "همهٔ جزئیات را نفهمیدم؛ پس این نزدیک‌ترین قانون است، نه حکم:"
