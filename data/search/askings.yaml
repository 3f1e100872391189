# Ways in which each rule and FAQ entry is asked for, separated by |. Search ranks on them; they are never shown.
# They are matched by concept, so one in either language serves both.
# `uncovered` is no entry: it holds questions about the game that no rule answers, so that they get none.
setup-cast: >-
  list of roles | what roles are in the game | how many players do we need | how many mafia are there |
  how many citizens are there | how many sides | who is on the mafia team | which roles are town | twelve players |
  which side is Zodiac on | is Zodiac mafia or independent | what is the Zodiac scenario |
  what does a plain citizen do | which side is Ocean on | is the Magician mafia or town | cast |
  what's the full role list for a 12 player game | how is the table split between town, mafia and independent |
  which characters make up the mafia | is the gunner on the town's side |
  how many plain villagers with no power are there | does zodiac play with the mafia or on his own |
  in senario chand nafarast | how many people and which roles do we need | how many of us do there need to be |
  who gets which role | how big a group does the game need | is twelve the required number of players |
  is the Bomber on the mafia side | is the Bodyguard a town role | is the Professional a citizen |
  is there an independent role | how many town players are there | is the Gunner mafia | what side is the Detective on |
  does the Doctor count as a citizen | does Zodiac have teammates | how many roles are there |
  what head count does the game need | which cards do I deal for twelve | which roles are there in the scenario |
  این سناریو چند نفره است | چه نقش‌هایی داریم | تعداد بازیکنان | چند تا مافیا داریم | چند تا شهروند ساده داریم |
  نقش‌های شهر | نقش‌های مافیا | زودیاک جزو کدوم سایده | ترکیب نقش‌ها تو بازی دوازده نفره چیه | تیم مافیا کیا هستن |
  زودیاک با مافیاست یا شهر | چند نفر لازمه | نقش‌ها چیا هستن | سناریو زودیاک با چند نفر بازی میشه | چند تا ساید داریم |
  محافظ شهرونده | مستقل بازی کیه | زودیاک یار داره | بمبگذار مافیاست | چه کارت‌هایی باید پخش کنم |
  چند نفر لازمه تا بازی راه بیفته | زودیاک چند نفره بازی میشه | نقش مستقل داریم | بازی کلا چند تا نقش داره
setup-briefing: >-
  what must the moderator explain before the game | what to announce before starting | different versions of the rules |
  moderator records the roles | explain chaos beforehand | announce the table rules | house rules | moderator's duties |
  briefing | what do I have to go over with the players before we deal |
  our club plays it differently, are the rules the same everywhere | should chaos be explained before play |
  what should the host tell the table before we begin | does the host need to know who has which role |
  do rules differ from club to club | what should be agreed before the game | why do rules differ between tables |
  what must be announced before the cards are dealt | what must I explain before play starts |
  گرداننده قبل از شروع بازی چی باید بگه | تفاوت نسخه‌ها | ثبت نقش‌ها | وظایف گرداننده |
  قبل بازی چه چیزایی رو باید به بازیکنا توضیح بدم | گرداننده باید نقش همه رو بنویسه | قوانین همه جا یکیه |
  قبل بازی قوانین میز رو باید اعلام کنم | کی‌آس رو قبل بازی توضیح بدم
setup-no-last-move: >-
  last-move card | are there last-move cards | does a player voted out draw a card | Godfather scenario cards | cards |
  does the eliminated player get a final move | does whoever is voted out pick a card from a deck |
  is there a parting card | does a player get a last move when he leaves |
  are there exit cards such as face-off or beautiful mind |
  کارت حرکت آخر داریم | کسی که با رأی میره کارت می‌کشه | کارت‌های پدرخوانده اینجا هم هست |
  بعد از خروج با رای کارت میدن | موقع رفتن کارت برمیداره | کارت حرکت آخر تو زودیاک هست
setup-introduction: >-
  introduction night | introduction day | is there a vote on the introduction day | does the introduction night count |
  can abilities be used on the introduction night | can the mafia shoot on the introduction night |
  when do the mafia meet each other | does the introduction count for Zodiac's even nights |
  what happens on the intro night | is the intro counted as night one | do the mafia know each other |
  do the mafia see each other on the introduction night | is anyone killed on the introduction night |
  does the mafia wake on the intro night | what is the introduction for |
  can powers be used on the night when everyone gets acquainted | is the first night only for meeting |
  how do the mafia know their teammates | when do the mafia learn who their partners are |
  does Zodiac count the intro as the first night | do we talk and vote on the intro day |
  can the Detective check on the introduction night | what is done on the introduction day and night |
  do we vote on the first day, when everyone introduces themselves |
  شب معارفه شلیک داریم | روز معارفه رأی‌گیری داره | شب معارفه شب اول حساب میشه | مافیاها کی همدیگه رو می‌شناسن |
  تو معارفه کسی حذف میشه | شب معارفه کیا بیدار میشن | معارفه جزو شبا حساب میشه | شب معارفه قابلیت‌ها فعاله |
  مافیاها کی یاراشونو میشناسن | معارفه چیه | تو معارفه چیکار میکنیم | در روز و شب معارفه چی میشه |
  روز اول معارفه رای‌گیری داره
setup-other-counts: >-
  we are 10, which roles do we drop | can we play with fewer players | can we play with 13 or 11 people |
  can we add more roles | there are only nine of us | we have 14 tonight, what do we add | cast for 11 players |
  roles for fifteen | ten player setup | what is the smallest number of players | what is the most players we can have |
  minimum and maximum players | we are one short, can we still play | we have too many people |
  one extra person came, what role does he get | which roles to leave out with fewer than twelve |
  how many mafia with 10 players | how many mafia in a game of 14 | can we make our own cast |
  can we have two Zodiacs in the cast | can we play without the Bomber | can we drop Ocean from the cast |
  can a role be in the cast twice | is a cast with five mafia allowed | do the rules change with fewer players |
  is a role that is not in the cast called at night | can we play with 16 | is eight people enough |
  11 of us, who goes | other player counts | does it work with more than twelve | can seven people play |
  can we play with 6 players | can you play it with 20 people | max number of players | maximum number of people |
  با ده نفر هم میشه بازی کرد | ده نفریم کدوم نقش‌ها رو حذف کنیم | نه نفریم میشه بازی کرد | ترکیب یازده نفره |
  چهارده نفر شدیم چی اضافه کنیم | نقش‌های بازی سیزده نفره | پانزده نفره چه نقش‌هایی داره | حداقل چند نفر باید باشیم |
  حداکثر چند نفره میشه | یه نفر کم داریم چیکار کنیم | یه نفر اضافه داریم چه نقشی بدیم | با کمتر از دوازده نفر میشه |
  بیشتر از دوازده نفریم | با ده نفر چند تا مافیا بذاریم | میشه ترکیب رو خودمون بچینیم | میشه بدون بمبگذار بازی کرد |
  میشه یه نقش رو دو بار تو ترکیب گذاشت | نقشی که تو ترکیب نیست رو صدا کنم | با هشت نفر میشه |
  تعدادمون کمه کدوم نقش رو برداریم | ۱۱ نفریم کدوم رو کنار بذاریم | با هفت نفر میشه بازی کرد
setup-plain-mafia: >-
  is there a plain mafia | plain mafia | what does the plain mafia do | does the plain mafia have an ability |
  how does the plain mafia show to the Detective | is the plain mafia's inquiry positive | can the plain mafia shoot |
  does the plain mafia wake with the team | what is the fourth mafia in a game of 14 |
  is there a mafia with no power in bigger games |
  مافیای ساده چه کار می‌کند | مافیای ساده داریم | استعلام مافیای ساده چیه | مافیای ساده قابلیت داره |
  مافیای ساده شلیک می‌کنه | مافیای ساده شب بیدار میشه | مافیای چهارم نقشش چیه
mafia-shot: >-
  mafia shot | mafia night kill | how many shots do the mafia have each night | who decides the mafia's shot |
  do the mafia shoot every night | what does Al Capone do | Al Capone | Al Capone's ability |
  who is the mafia's leader | does each mafia member shoot separately | mafia |
  who has the final word on whom the mafia kill | how many people can the mafia kill per night | what's Capone's power |
  how does the mafia kill work | who decides if the mafia disagree on the victim | is the mafia's shot a joint one |
  do the mafia get one kill each or one between them | does the mafia have a shot on night one |
  who gives the final order to shoot | what happens to the player the mafia shoot |
  do all the mafia wake together to shoot | who has the last word if the Bomber and Capone want different victims |
  does each mafia member get a kill of his own |
  مافیا شبی چند تا شلیک داره | شلیک مافیا با کیه | تیر شب مافیا | مافیا هر شب چند نفرو میتونه بکشه |
  آل کاپن چیکار میکنه | کی تصمیم میگیره مافیا کیو بزنه | شلیک مافیا دست کیه | مافیا کلا یه تیر داره یا هر کدوم یکی |
  کسی که مافیا میزنه میره بیرون | نقش آل‌کاپن چیه | مافیا شب اول شلیک داره | تیر شب مافیا را کدام عضو هدایت می‌کند
mafia-air-shot: >-
  mafia air shot | air shot | can the mafia skip their shot | must the mafia shoot every night |
  can the mafia shoot nobody | can the mafia not shoot | can Al Capone shoot in the air |
  can the mafia choose not to kill anyone | is the mafia obliged to kill somebody | may the mafia pass on their kill |
  can the mafia deliberately miss | mafia mitoone havayi bezane | can the mafia spare everyone for a night |
  can there be a night with no mafia kill | do the mafia always have to name a victim | what is an air shot |
  is a mafia no-kill legal |
  مافیا می‌تونه شلیک نکنه | مافیا مجبوره هر شب بزنه | تیر هوایی مافیا | مافیا میتونه یه شب کسی رو نزنه |
  شلیک مافیا اجباریه | مافیا حق شلیک هوایی داره | شلیک هوایی یعنی چی
capone-negative: >-
  Al Capone inquiry | what does Al Capone show to the Detective | is Al Capone positive or negative |
  does Al Capone show as town | can the Detective find Al Capone | why was Al Capone negative |
  does Capone come up clean when checked | detective checks the boss, thumbs up or down |
  does Capone's inquiry turn positive the second time | the Detective checked Capone and got a no, is that a mistake |
  does Capone fool the Detective | what sign do I give when the Detective asks about Al Capone |
  does the boss look innocent to the Detective | does Al Capone come up clean |
  استعلام آل‌کاپن چیه | استعلام رئیس مافیا مثبته یا منفی | کارآگاه آل کاپن رو بگیره لایک میگیره |
  آل کاپن برای کارآگاه سفید درمیاد | کارآگاه آل کاپن رو استعلام گرفت منفی شد درسته |
  کارآگاه آل کاپن رو بپرسه چی نشون بدم
capone-no-armor: >-
  Al Capone armor | does Al Capone have armor | glass role | what does glass mean |
  can the Professional kill Al Capone | does Al Capone survive the Professional's shot |
  how many shots does it take to kill Al Capone | is Al Capone immune | armor | who has armor |
  does Capone have an extra life | does the sniper need two bullets for Capone |
  is Al Capone protected from the Professional | does Al Capone survive one hit like the Godfather |
  how many lives does Al Capone have | does the boss survive the first bullet |
  is one Professional shot enough for Al Capone | does the head of the Mafia wear a vest |
  does Al Capone get a vest like in other versions |
  آل‌کاپن جلیقه داره | نقش شیشه‌ای | آل‌کاپن با تیر حرفه‌ای میره | رئیس مافیا با یه تیر حرفه‌ای میمیره |
  آل کاپن شیشه‌ایه یعنی چی | آل کاپون ضد گلوله است | آل کاپن چند تا تیر میخواد تا بمیره | آل کاپن شب نامیراست
mafia-shot-survives: >-
  who shoots when Al Capone is out | do the mafia still shoot after Al Capone dies | mafia shot without Al Capone |
  does the mafia lose the shot if Al Capone leaves | can the last mafia member shoot | can the mafia's shot be blocked |
  can the Bomber or the Magician take the shot | does blocking Al Capone stop the shot |
  if the boss is voted out can the rest of the mafia still kill | who inherits the kill after Capone |
  the bomber is the only mafia left, does he have a shot | does the team keep its shot once the boss is gone |
  does the mafia keep the night kill after Capone is eliminated | do the mafia lose their shot if Al Capone is blocked |
  can the Bomber shoot when he is alone | can a block stop the Mafia kill |
  بعد از خروج آل‌کاپن کی شلیک می‌کنه | آل‌کاپن بره مافیا هنوز شلیک داره | شلیک به کی می‌رسه |
  با حذف آل کاپن شات مافیا از بین میره | شعبده باز تنها بمونه میتونه شلیک کنه | آل‌کاپن نباشه شلیک با کیه |
  رئیس بره بقیه میتونن شات بزنن | آل کاپن بلاک بشه مافیا شلیک داره | بلاک جلوی شات مافیا رو میگیره
magician-block: >-
  Magician | block | what does the Magician do | Magician's ability | how long does the block last |
  does the block last into the next day | 24 hours | how many players can the Magician block |
  how many times can the Magician block | does the Magician block every night | can the Magician block Zodiac |
  can the Magician block the Doctor | what does it mean to be blocked | how long is a player disabled by the Magician |
  does the block wear off in the morning | is the block only for the night or the day too |
  how does the magician's power work | what does the Magician do to his target | when does a block end |
  whom can the Magician block | is the block for good | I got the Magician's card, what do I do |
  can the Magician block a citizen | does the Magician have to block | is the Magician's power every night |
  کار شعبده‌باز چیه | اثر شعبده‌باز تا کی می‌مونه | گرفتن قابلیت | بلاک چند ساعته |
  شعبده باز قابلیت رو برای چه مدت میگیره | بلاک شعبده تا فردا هم هست | شعبده باز هر شب میتونه ببنده |
  شعبده باز چیکار میکنه | بلاک یعنی چی | شعبده باز چند بار میتونه ببنده | قابلیت کی برمیگرده بعد از بلاک |
  شعبده باز به چه درد مافیا میخوره
magician-no-repeat: >-
  block the same player twice | can the Magician pick the same player two nights in a row | consecutive block |
  can the Magician block him again | repeat block | Magician same target | Magician limits | two nights in a row |
  I blocked the doctor last night, can I block him tonight too | must the magician change target every night |
  can the magician keep blocking one person | how soon can the magician reblock someone |
  can the Magician choose the same person night after night | can the Magician go back to a player after a night's gap |
  I blocked him last night, can I do it again tonight | is there a limit on whom the Magician picks |
  can he block one player on nights one and three | I blocked someone last night, must I block another tonight |
  can the Magician block the Doctor every single night | can he block one player every other night |
  شعبده‌باز می‌تونه یه نفر رو دو شب پشت هم ببنده | بستن تکراری | دو شب متوالی |
  شعبده میتونه همون نفر دیشب رو دوباره بلاک کنه | شعبده باز هر شب باید یه نفر جدید انتخاب کنه |
  دیشب دکتر رو بستم امشب هم میتونم دوباره ببندمش | شعبده باز دو شب پیاپی یه بازیکن رو انتخاب کنه |
  دیشب یکی رو بستم امشب باید یکی دیگه رو ببندم | شعبده میتونه هر شب یه نفرو ببنده | یه شب در میون میشه یه نفر رو بست
magician-gun: >-
  blocked gun holder | blocked player fires the live gun | does the block affect the gun | live gun becomes a blank |
  Magician gun | what does the block do by day | can a blocked player fire his gun |
  Magician blocks the player who has the gun | does a real gun work in the hands of a blocked player |
  why did my live gun fire a blank | what are the daytime effects of the magician | what use is the block by day |
  a blocked player shoots with a live gun, does the target die | why does a live gun turn blank |
  اثر شعبده‌باز روی تفنگ | تیر جنگی مشقی میشه | کسی که بسته شده تفنگش کار می‌کنه |
  شعبده باز کسی که تیر جنگی داره رو ببنده چی میشه | قابلیت شعبده باز تو روز چه اثری داره |
  بلاک تو روز به چه دردی میخوره | دارنده تفنگ بلاک باشه تیرش عمل میکنه | بلاک باشم و تفنگ جنگی داشته باشم طرف میمیره
magician-bodyguard: >-
  blocked Bodyguard | can a blocked Bodyguard defuse the bomb | can a blocked Bodyguard step in |
  Magician blocks the Bodyguard | effect of the block on the Bodyguard |
  can the guard still sacrifice himself if the magician got him | does blocking the bodyguard stop him from defusing |
  can a blocked Bodyguard step in for another player's bomb | does the block stop the Bodyguard at the noon sleep |
  محافظ بسته می‌تونه فدا بشه | محافظ بلاک شده بمب رو خنثی می‌کنه | اثر شعبده‌باز روی محافظ |
  شعبده محافظو ببنده میتونه برای بمب بلند شه | محافظی که قابلیتش گرفته شده میتونه بمب یکی دیگه رو خنثی کنه |
  محافظ بسته میتونه برای بمب فدا بشه | محافظ بلاک تو خواب نیمروز میتونه کاری کنه
magician-blocked-action: >-
  what happens to a blocked player's action | can a blocked player vote | can a blocked player speak |
  does a blocked Doctor's save work | does a blocked Professional leave if he shoots town |
  does a blocked Ocean leave if he picks mafia | can a blocked Zodiac shoot | can a blocked Gunner give a gun |
  does the block change how a player shows in an inquiry | blocked Doctor | blocked Professional | blocked Ocean |
  does a blocked sniper's shot go off | if Zodiac is blocked does his kill happen | what does the block not affect |
  I was blocked last night, can I still vote today | may a blocked player talk and vote the next day |
  can Ocean wake a blocked player | does a blocked Bomber's bomb get planted |
  does a blocked Gunner's gun get delivered | does a blocked Zodiac die if he shoots the Bodyguard |
  can a blocked player guess his own bomb's code | does a blocked mafia still show positive |
  does a blocked Professional backfire | if Zodiac is blocked on his night does his target die |
  does a block change how I show to the Detective | does a block change how a player shows to the Detective |
  کسی که بسته شده می‌تونه رأی بده | دکتر بسته سیوش اثر داره | بلاک شدن روی رای و صحبت اثر داره |
  زودیاک بلاک بشه شلیکش انجام میشه | حرفه‌ای بسته شهروند بزنه میره | کسی که شعبده بسته فردا میتونه حرف بزنه و رای بده |
  تفنگدار بلاک باشه تفنگش میرسه | بمبگذار بسته باشه بمبش کار میکنه | اوشن بسته مافیا بیدار کنه میره |
  بلاک روی استعلام طرف اثر داره | بلاک بشم حق رأی دارم
bomb-plant: >-
  Bomber | bomb | what does the Bomber do | how many bombs are there | how many times can the Bomber plant | bomb code |
  what numbers can the code be | code from 1 to 4 | who chooses the code | can the bomb be planted on mafia |
  can the Bomber plant on Zodiac | who can be bombed | when can the Bomber plant the bomb |
  can the Bomber bomb a teammate | can the Bomber plant the bomb on himself | can the Bomber plant on the first night |
  is the bomb a one time thing | can the bomber bomb every night | can the code be 5 | what are the possible codes |
  is the bomber allowed to put it on Capone | how does the bomber's ability work |
  must the bomb be used on a particular night | does the Bomber have to plant the bomb |
  can the bomb be put in front of a mafia teammate | can the code be any number |
  does the Bomber or the moderator set the code | on which night is the bomb planted | is the bomb's code secret |
  what is the range of the code | does the Bomber need Al Capone's permission |
  can the mafia both shoot and bomb in one night | can the bomb be on a citizen |
  بمب‌گذار چند تا بمب داره | رمز بمب بین چند تا چنده | رمز بمب چند رقمیه | بمب رو جلوی کی میشه گذاشت |
  بمب یه بار مصرفه | رمز بمب چه عددایی میتونه باشه | بمب رو میشه جلوی زودیاک گذاشت | بمب‌گذار هر شب بمب داره |
  بمبگذار میتونه جلوی یارش بمب بذاره | بمب رو میشه جلوی یار مافیا گذاشت | رمز بمب رو کی تعیین میکنه |
  بمبگذار چه شبی بمب میذاره | نقش بمبگذار چیه
bomb-noon: >-
  noon sleep | what is the noon sleep | when is the noon sleep held | who wakes at the noon sleep |
  how is the bomb defused | defuse the bomb | when does the bomb explode | how does the bomb work by day |
  who can defuse the bomb | what do I do as moderator on the day after a bomb is planted |
  how do I run the midday sleep | when is the bomb dealt with | why does everyone sleep in the middle of the day |
  does the Bodyguard have to sacrifice himself for a bomb | bomb procedure |
  what happens the day after the bomb is planted | is there a noon sleep every day |
  does everyone close their eyes at noon | is the noon sleep held without a bomb | the Bodyguard at the noon sleep |
  why does everyone close their eyes in the middle of the day | is the Bodyguard obliged to step in |
  does the Bodyguard have to step in for the target |
  خواب نیمروز چیه | خنثی کردن بمب | بمب چطوری خنثی میشه | تو خواب نیمروز چه اتفاقی میفته |
  روزی که بمب هست گرداننده چیکار میکنه | بمب کی خنثی میشه | تو خواب نیمروز کی بیدار میشه | خواب نیمروز هر روز هست |
  محافظ مجبوره فدا بشه | چرا وسط روز همه چشماشونو میبندن | محافظ مجبوره فدا بشه یا اختیاریه | محافظ میتونه فدا نشه
bomb-guess: >-
  guess the code | wrong code | what if the target guesses wrong | what if the target guesses right |
  who guesses if the Bodyguard is out | what if the Bodyguard does not step in | bomb explodes |
  does the target speak before guessing | bomb with no Bodyguard | who guesses the code |
  the bodyguard is dead, who has to guess | can the bombed player defuse it himself |
  what happens if I get the code wrong | what if the guard refuses to help with the bomb |
  how does the target defuse the bomb in front of him | there is a bomb on me and nobody steps in, what do I do |
  can I talk before I guess the code | what happens to the bomb if the Bodyguard won't take the risk |
  may the bomb's target speak before he picks a number | does the target stay if he says the right code |
  does the explosion take anyone else | who guesses when the Bodyguard is blocked |
  what are my chances with a bomb in front of me | does the bomb target get to speak before guessing |
  حدس رمز | انفجار بمب | رمز رو اشتباه بگه چی میشه | محافظ فدا نشه کی حدس می‌زنه | محافظ نباشه بمب چی میشه |
  محافظ مرده باشه رمز رو کی میگه | اگه رمز بمب رو درست بگم چی میشه | بمب بترکه کی میره |
  محافظ قبول نکنه فدا شه چی میشه | محافظ از بازی رفته باشه رمز بمب رو کی باید حدس بزنه | جلوم بمب باشه باید چیکار کنم |
  محافظ نخواد فدا بشه بمب چی میشه | صاحب بمب خودش رمز رو حدس میزنه | کسی که بمب جلوشه قبل حدس میتونه صحبت کنه |
  بمب منفجر بشه بغل‌دستی هم میره | محافظ فدا نشه خود طرف رمز رو میگه | صاحب بمب قبل از حدس صحبت میکنه
bomb-sacrifice: >-
  Bodyguard sacrifice | what if the Bodyguard guesses wrong | who leaves if the Bodyguard steps in and is wrong |
  how many guesses does a bomb get | is the Bodyguard told the code when he steps in |
  does the Bodyguard know the code | does the target get a second guess after the Bodyguard |
  does the Bodyguard die if he guesses right | must the Bodyguard step in |
  if the guard volunteers and misses, does the target die too | what does the bodyguard risk by stepping in |
  can both the guard and the target have a guess | how many tries for the code | how many chances to defuse the bomb |
  bodyguard steps in for others | does the Bodyguard get a hint of the code when he steps in for someone |
  how many times can the bomb's code be guessed | the Bodyguard steps in and gets the code right, does anyone leave |
  does the target survive if the Bodyguard fails |
  فدا شدن | محافظ رمز رو اشتباه بگه کی میره | چند بار میشه رمز رو حدس زد | محافظ فدا بشه رمز رو بهش میگن |
  محافظ غلط حدس بزنه صاحب بمب هم میره | چند تا حدس برای بمب داریم | برای بمب چند بار میشه حدس زد |
  محافظ فدا بشه و درست بگه چی میشه | بعد از حدس غلط محافظ خود طرف هم حدس میزنه | فداکاری محافظ برای بمب |
  فدا شدن محافظ پای بمب
bomb-on-bodyguard: >-
  bomb on the Bodyguard | what if the bomb is on the Bodyguard himself |
  does the Bodyguard get the code for his own bomb | what does the moderator say when the bomb is on the Bodyguard |
  must the Bodyguard say the number himself | is the Bodyguard's role revealed by his own bomb |
  Bomber bombs the Bodyguard | the bomb landed on the bodyguard, does he have to guess |
  does the bodyguard die from a bomb placed on him | how do I announce the bodyguard's own bomb without exposing him |
  is the Bodyguard immune to the bomb | is the Bodyguard's own bomb defused automatically |
  what if the Bomber picks the Bodyguard |
  بمب جلوی خود محافظ | بمب روی محافظ باشه گرداننده چی میگه | بمب بیفته جلوی محافظ خودکار خنثی میشه |
  محافظ برای بمب خودش باید حدس بزنه | محافظ بمب خودشو خنثی کنه نقشش لو میره | بمبگذار بمب رو بذاره جلوی محافظ چی میشه |
  به محافظ رمز بمب خودش رو میدن | بمب روی محافظ کار می‌کنه | چرا گرداننده به خود محافظ میگه محافظ برات بلند شد
bomb-on-blocked-bodyguard: >-
  bomb on a blocked Bodyguard | does a blocked Bodyguard get the code for his own bomb |
  Bodyguard is both blocked and bombed | the Magician blocks the Bodyguard and the bomb is on him |
  blocked Bodyguard guesses the code himself | bodyguard got both the bomb and the block, is he told the code |
  what does a blocked bodyguard do about his own bomb | the bomb's target is the Bodyguard and his ability is disabled |
  بمب جلوی خود محافظ باشه و بسته شده باشه | محافظ بسته رمز رو می‌گیره | محافظ هم بلاک شده هم بمب جلوشه تکلیف چیه |
  محافظ بلاک باشه بمب خودش خنثی میشه
bomb-lost: >-
  bomb lost | does the bomb go back to the Bomber | what if the bomb's target dies that night | is the bomb returned |
  can the Bomber plant again if the target leaves | the player with the bomb is killed before the noon sleep |
  bomb target leaves | do the mafia get the bomb back |
  the bombed player was shot the same night, is the bomb refunded |
  is there a noon sleep if the bomb's target is already dead | can the bomb be reused if it never went off |
  does the Bomber get another bomb if his victim is already dead by morning | is the bomb wasted if its target is out |
  what happens to the bomb if the mafia or Zodiac shoot its target |
  does the bomb pass to someone else when the target leaves |
  the bomb's target died at night, is there a noon sleep the next day |
  سوختن بمب | بمب برمی‌گرده | کسی که بمب جلوشه شب کشته بشه | صاحب بمب شب بمیره بمب میسوزه |
  هدف بمب قبل خواب نیمروز بره بمبگذار دوباره بمب داره | کسی که بمب روشه حذف بشه بمب چی میشه
zodiac-shot: >-
  Zodiac | when does Zodiac shoot | which nights does Zodiac shoot | even nights | odd nights |
  can Zodiac shoot on the first night | does Zodiac shoot every night | how often does Zodiac shoot |
  how many shots does Zodiac have | can Zodiac kill mafia | what does Zodiac do | Zodiac shot | who can Zodiac shoot |
  when does Zodiac wake | can Zodiac shoot on night 3 | on which nights can Zodiac kill |
  what's the first night zodiac gets to shoot | does Zodiac get a kill on odd nights |
  is zodiac's kill separate from the mafia's | can Zodiac target both sides | how does the Zodiac role work |
  how many times can Zodiac shoot in a game | does Zodiac shoot on nights 2, 4 and 6 | can Zodiac shoot Al Capone |
  does a mafia die from Zodiac's shot | what is Zodiac's ability | can Zodiac and the mafia both shoot in one night |
  does Zodiac know the mafia | does Zodiac's victim leave | which nights is Zodiac active | Zodiac's nights |
  زودیاک چه شب‌هایی شلیک داره | شب زوج یا فرد | زودیاک می‌تونه مافیا رو بزنه | زودیاک یک شب در میون می‌زنه |
  زودیاک از شب چندم شلیک میکنه | زودیاک هر شب میزنه | زودیاک شب سوم شات داره | زودیاک چند شب یه بار میکشه |
  زودیاک کیه و چیکار میکنه | زودیاک چند بار شلیک داره | زودیاک شب اول شلیک داره | زودیاک شب دوم میزنه |
  شب‌های فرد زودیاک بیدار میشه | شب‌های زودیاک | زودیاک شب‌های زوج میزنه یا فرد
zodiac-no-air-shot: >-
  Zodiac air shot | can Zodiac skip his shot | must Zodiac shoot | can Zodiac shoot nobody | can Zodiac not shoot |
  can Zodiac shoot in the air | can Zodiac pass | does Zodiac have to kill someone on even nights |
  what if zodiac doesn't want to shoot | can Zodiac hold his fire | can Zodiac refuse to pick anybody |
  must Zodiac name a target | what if Zodiac points at nobody | can Zodiac save his shot for later |
  does Zodiac have to shoot on his turn |
  زودیاک مجبوره شلیک کنه | زودیاک می‌تونه کسی رو نزنه | تیر هوایی زودیاک | زودیاک میتونه از شلیکش بگذره |
  شات زودیاک اجباریه | زودیاک نخواد بزنه چی | زودیاک میتونه کسی رو انتخاب نکنه | زودیاک حتما باید یکی رو بزنه |
  شلیک زودیاک اجباری است
zodiac-immune: >-
  Zodiac immunity | can Zodiac be killed at night | can the mafia kill Zodiac | does Zodiac have armor |
  does a night shot work on Zodiac | is Zodiac immortal | why did Zodiac not die from the mafia's shot |
  does Zodiac survive a shot | immune | does a double shot kill Zodiac | does Zodiac die if the mafia shoot him |
  is zodiac bulletproof | can anyone kill Zodiac with a night shot | do night kills affect Zodiac | can Zodiac be shot |
  the mafia shoot Zodiac and nothing happens, why | what happens when the mafia shoot Zodiac |
  is the mafia's shot wasted on Zodiac | does Zodiac need the Doctor's save |
  is there any use in the mafia shooting Zodiac |
  زودیاک شب کشته میشه | تیر مافیا روی زودیاک اثر داره | زودیاک نامیراست | زودیاک با شات شب میره | زودیاک زره داره |
  مافیا میتونه زودیاکو بکشه | چرا زودیاک با تیر نمرد | زودیاک شات میشه | زودیاک تیر بخوره چی میشه |
  مافیا زودیاک رو میزنه ولی نمیمیره | مافیا زودیاک رو بزنه چی میشه
zodiac-backfire: >-
  Zodiac shoots the Bodyguard | Zodiac backfire | Zodiac Bodyguard | what if Zodiac hits the Bodyguard at night |
  Zodiac's wrong shot | whom must Zodiac not shoot | Zodiac's weakness | can Zodiac kill the Bodyguard | backfire |
  why does Zodiac die when he attacks the guard | does the bodyguard die when Zodiac shoots him |
  can Zodiac die from his own shot | is there someone Zodiac must never shoot | who is dangerous for Zodiac to shoot |
  why is the Bodyguard Zodiac's weakness | what does the Bodyguard do to Zodiac |
  who leaves when Zodiac targets the Bodyguard | is the Bodyguard immune to Zodiac | can Zodiac leave at night at all |
  is it dangerous for Zodiac to shoot anyone |
  زودیاک محافظ رو بزنه کی میره | تیر زودیاک به خودش برمی‌گرده | زودیاک به کی شلیک کنه خودش میمیره |
  زودیاک بادیگارد رو بزنه محافظ هم میره | زودیاک نباید به کی شلیک کنه | محافظ برای زودیاک چه خطری داره |
  محافظ با تیر زودیاک میمیره | برگشتن تیر زودیاک
zodiac-day-exits: >-
  how to kill Zodiac | how can Zodiac leave the game | can Zodiac be voted out | does a live gun kill Zodiac |
  does the bomb kill Zodiac | what removes Zodiac | ways to remove Zodiac | can Zodiac die by day |
  is Zodiac immune to the gun or the bomb | Zodiac exit | if night shots don't work, how do we eliminate Zodiac |
  can we lynch the Zodiac | what can kill Zodiac | does the day gun work on Zodiac |
  does Zodiac survive an exploding bomb | is there a way to get Zodiac out |
  is Zodiac unkillable or can we get him out | how do we get rid of Zodiac | can the town vote Zodiac out |
  what if Zodiac guesses his bomb's code wrong | is Zodiac immune by day too |
  زودیاک چطوری از بازی خارج میشه | زودیاک با رأی میره | زودیاک با تفنگ جنگی می‌میره | راه‌های حذف زودیاک |
  زودیاک با چی میمیره | بمب روی زودیاک اثر داره | زودیاک رو میشه با رای بیرون کرد | تیر جنگی زودیاکو میکشه |
  زودیاک تو روز هم نامیراست | زودیاک رو چجوری بکشیم
zodiac-negative: >-
  Zodiac inquiry | what does Zodiac show to the Detective | is Zodiac positive or negative |
  can the Detective find Zodiac | does Zodiac show as mafia | can the cop catch the Zodiac |
  does zodiac look like a citizen when investigated | what sign does the Detective get for Zodiac |
  استعلام زودیاک چیه | استعلام زودیاک مثبته یا منفی | کارآگاه میتونه زودیاک رو پیدا کنه | زودیاک لایک میشه یا دیسلایک |
  کارآگاه زودیاک رو بپرسه چه جوابی میگیره
zodiac-naming: >-
  can I say someone is Zodiac | naming Zodiac | is it allowed to mention Zodiac by day |
  can I accuse someone of being Zodiac | can Zodiac claim his role | can we talk about Zodiac openly |
  call someone Zodiac | may I tell the table I think he is Zodiac | will I get a warning for saying Zodiac by day |
  is it against the rules to name the Zodiac role | can I openly target someone as Zodiac |
  is saying the word Zodiac a foul | can I tell someone by day that he is Zodiac |
  will I be kicked for calling someone Zodiac by day |
  میشه تو روز اسم زودیاک رو آورد | میشه گفت فلانی زودیاکه | تارگت زودیاکی | افشای نقش زودیاک |
  گفتن کلمه زودیاک تو روز مجازه | میشه به کسی تارگت زودیاک زد | میتونم بگم من زودیاکم | بردن اسم زودیاک اخطار داره |
  اسم بردن از نقش زودیاک خطاست | تو روز بگم فلانی زودیاکه
doctor-save: >-
  Doctor | save | what does the Doctor do | how many players can the Doctor save each night |
  can the Doctor save two players | Doctor's ability | how many saves does the Doctor have |
  does the Doctor save every night | can the Doctor save from Zodiac's shot | how does the doctor's heal work |
  how many people can the doc protect per night | does the doctor get two saves in the early nights |
  what is the Doctor supposed to do | whom can the Doctor save | does a saved player survive the mafia's shot |
  does the save stop Zodiac's shot | can one save cover two players |
  دکتر هر شب چند نفر رو نجات میده | دکتر چند تا سیو داره | نقش دکتر چیه | دکتر شبی دو نفر سیو میکنه یا یه نفر |
  دکتر هر شب میتونه نجات بده | دکتر چیکار میکنه | سیو دکتر جلوی تیر زودیاک رو میگیره | دکتر هر شب بیدار میشه
doctor-self-save: >-
  self-save | can the Doctor save himself | how many times can the Doctor save himself | Doctor saves himself twice |
  self-save limit | how many self-saves | can the Doctor save himself again | is the doctor allowed to pick himself |
  I already saved myself once, can I do it again | can the doc self heal every night | is the self-save once a game |
  who keeps track of the self-save |
  دکتر چند بار می‌تونه خودشو سیو کنه | سیو خود دکتر | دکتر حق داره خودشو نجات بده | دکتر دو بار میتونه خودش رو سیو کنه |
  سلف سیو چندتاست | دکتر هر شب میتونه خودشو سیو کنه | سیو خود دکتر چند بار | نجات خود پزشک | نجات دادن خود
doctor-double-shot: >-
  double shot | two shots on one player | does the save stop two shots | shot twice and saved |
  mafia and Zodiac shoot the same player | how many shots does one save stop |
  the mafia and Zodiac both shoot one player and the Doctor saves him |
  Zodiac and the Professional shoot the same player | can one heal block two bullets |
  two killers pick the same victim and he's healed, does he live |
  does a saved player survive being shot by both mafia and Zodiac | is one save enough against two shooters |
  mafia and Zodiac have the same target and the Doctor is on him, does he survive | what is a double shot |
  can the Doctor save someone who is shot twice in one night | what counts as a double shot |
  دو تیر به یک نفر | مافیا و زودیاک یه نفر رو بزنن و دکتر سیو کنه | یکی دو تا تیر بخوره سیو اثر داره |
  یه نفر هم از مافیا تیر بخوره هم از زودیاک دکتر میتونه نگهش داره | سیو جلوی دو تا شات رو میگیره | دبل شات یعنی چی |
  دو نفر به یکی شلیک کنن و سیو بشه میمونه | دکتر میتونه کسی که دو بار شات شده رو نجات بده
doctor-no-backfire-save: >-
  can the Doctor save a backfire | does the save help the Professional who shot town |
  does the save help Zodiac who shot the Bodyguard | can the Doctor save the Professional after a wrong shot |
  can the Doctor save Zodiac | Zodiac shoots the Bodyguard and the Doctor saves Zodiac |
  the Professional shoots a citizen and the Doctor saves the Professional | save has no effect |
  can a heal undo the sniper's mistake | does the doctor's save cancel the backfire |
  is a saved Zodiac safe after hitting the bodyguard | does a saved Professional still leave after shooting a citizen |
  does the save keep the shooter in after a backfire | does a save protect against a backfire |
  حرفه‌ای اشتباه بزنه سیو دکتر اثر داره | سیو روی شلیک اشتباه | دکتر میتونه حرفه‌ای که شهر زده رو نجات بده |
  زودیاکی که محافظ زده با سیو میمونه | دکتر زودیاک رو سیو کنه و زودیاک محافظ رو بزنه
doctor-saves-mafia: >-
  can the Doctor save mafia | does the save work on a mafia member | Doctor saves mafia from the Professional |
  the Professional shoots mafia and the Doctor saves him | can the Doctor save Al Capone |
  can the doc accidentally protect a mafia from the sniper | does the Professional leave if his mafia target was saved |
  does the save only work on town | can the Doctor save the Magician or the Bomber |
  does a mafia who is saved survive the sniper |
  دکتر می‌تونه مافیا رو سیو کنه | سیو مافیا از تیر حرفه‌ای | سیو دکتر روی مافیا هم کار میکنه |
  دکتر مافیایی که حرفه‌ای زده رو سیو کنه چی میشه | دکتر میتونه آل کاپن رو نجات بده
doctor-limits: >-
  can the Doctor save from the bomb | does the save work on the day gun | can the Doctor save from the vote |
  can the Doctor save Ocean | can the Doctor save the same player two nights in a row |
  can the Doctor save the same player again | is the self-save spent if nobody shot him |
  does the save last into the next day | Doctor limits | repeat save | can the doctor heal the same person every night |
  does a heal protect against the live gun | does the save stop Ocean from leaving |
  does the self save count if I wasn't attacked | can the doctor pick the same player every night |
  can the Doctor save someone from an explosion | will a save keep Ocean in after a wrong pick |
  does the Doctor's save protect Ocean when he picks mafia | what does the save not stop | can the Doctor save by day |
  is there a limit on saving another player | can the Doctor keep saving one player every night |
  does a save help against a gun by day | is a self-save wasted if nobody shot him |
  سیو دکتر روی بمب اثر داره | دکتر می‌تونه یه نفر رو چند شب پشت هم سیو کنه | سیو جلوی تیر جنگی رو می‌گیره |
  دکتر میتونه هر شب یه نفر تکراری رو سیو کنه | دکتر خودشو سیو کنه و تیر نخوره سیوش میسوزه |
  سیو دکتر اوشن رو نگه میداره | اوشن اشتباه انتخاب کنه دکتر میتونه نجاتش بده | دکتر یه نفر رو چند بار میتونه سیو کنه |
  سیو جلوی رای رو میگیره | دکتر هر شب یک نفر ثابت رو سیو کنه | دکتر میتونه هر شب یه نفر ثابت رو سیو کنه |
  سیو دکتر کجاها بی‌اثره | سیو تا روز بعد میمونه
detective-inquiry: >-
  Detective | inquiry | what does the Detective do | how many inquiries does the Detective have each night |
  how does the inquiry work | who shows negative | which mafia shows negative | Al Capone and Zodiac inquiry |
  Detective's ability | negative inquiry | how many people can the cop check a night | which bad guys show as innocent |
  can the detective investigate every night | does a negative mean he's town |
  what does the Detective do when he is woken | how do I ask about a player as Detective |
  does the Detective learn the exact role | can I trust a negative result | is the number of inquiries limited |
  can the Detective check the same player twice |
  کارآگاه شبی چند تا استعلام داره | استعلام کیا منفیه | کارآگاه چیکار میکنه | کارآگاه چند بار میتونه استعلام بگیره |
  چه نقشایی استعلامشون منفیه با اینکه شهر نیستن | استعلام منفی یعنی حتما شهره | نقش کارآگاه چیه
detective-results: >-
  who shows positive | positive inquiry | Magician inquiry | Bomber inquiry | is the Magician positive or negative |
  is the Bomber positive or negative | what does a citizen show in an inquiry | inquiry results |
  what does positive mean | which roles can the Detective find | who comes back as mafia when checked |
  what does the magician show as | doctor inquiry | what answer does the Detective get for a citizen |
  what sign do I give when the Detective picks a town player | what does Ocean or the Gunner show in an inquiry |
  does every mafia show positive | which mafia does the Detective miss |
  استعلام کیا مثبته | استعلام بمب‌گذار چیه | استعلام شهروند | استعلام شعبده باز مثبته | کدوم نقشا لایک میگیرن |
  استعلام مثبت یعنی کی | کارآگاه شهروند رو بپرسه چه جوابی میگیره | استعلام حرفه‌ای چیه |
  استعلام کدام بازیکنان مثبت است
professional-shots: >-
  Professional | how many bullets does the Professional have | how many times can the Professional shoot |
  what does the Professional do | Professional's shots | when can the Professional shoot |
  can the Professional shoot on the first night | can the Professional fire both bullets in one night |
  can the Professional shoot every night | Professional shot limit | must the Professional shoot |
  what's the sniper's ammo | can the pro shoot a third time | does the Professional have unlimited shots |
  from which night can the sniper fire | how does the Professional work | is there a limit on the Professional's kills |
  how many people can the Professional kill | what is the Professional's quota of shots for the game |
  can the Professional shoot two nights in a row | can the Professional keep his bullets for later |
  can the Professional skip a night | does the Professional only get two shots |
  حرفه‌ای چند تا تیر داره | تعداد تیر حرفه‌ای | حرفه‌ای چند بار میتونه شلیک کنه | حرفه‌ای هر شب تیر داره |
  اسنایپر شب اول میتونه بزنه | نقش حرفه‌ای چیه | سهمیه تیر حرفه‌ای | حرفه‌ای دو شب پشت هم میتونه بزنه |
  حرفه‌ای مجبوره شلیک کنه
professional-hits-mafia: >-
  Professional shoots mafia | what if the Professional hits a mafia member | Professional shoots the Magician |
  Professional shoots the Bomber | Professional's right shot | does a mafia die when the sniper hits him |
  can the Professional kill the Bomber | if the Professional hits one of the mafia, is that player out |
  does the Magician survive the Professional's bullet | what happens when the Professional shoots right |
  does one bullet of the Professional kill any Mafia member | whom can the Professional kill |
  حرفه‌ای مافیا رو بزنه چی میشه | شلیک درست حرفه‌ای | تیر حرفه‌ای به شعبده باز بخوره میره | حرفه‌ای درست بزنه چی میشه |
  حرفه‌ای بمبگذار رو بزنه میمیره | تیر حرفه‌ای روی همه مافیاها اثر داره
professional-backfire: >-
  Professional shoots town | Professional's wrong shot | what if the Professional hits a citizen |
  Professional backfire | does the citizen die when the Professional shoots him |
  penalty for the Professional's mistake | Professional kills himself |
  as the pro, what happens to me if I shoot a villager | who dies when the sniper hits town, him or the target |
  what's the risk of the Professional's shot | what if the Professional shoots the Doctor or the Detective |
  what if the Professional shoots the Bodyguard | penalty for the Professional shooting an innocent |
  penalty for sniping town |
  حرفه‌ای اشتباه بزنه چی میشه | حرفه‌ای شهر رو بزنه کی میره | حرفه‌ای شهروند بزنه شهروند هم میمیره |
  جریمه شلیک اشتباه حرفه‌ای چیه | اسنایپر غلط بزنه خودش میره | حرفه‌ای دکتر رو بزنه کی میره
professional-hits-zodiac: >-
  Professional shoots Zodiac | can the Professional kill Zodiac | does the Professional leave if he shoots Zodiac |
  Professional Zodiac | does the sniper get punished for shooting Zodiac |
  does hitting Zodiac count as the Professional's mistake | who leaves when the Professional hits Zodiac |
  is shooting Zodiac a wrong shot for the Professional |
  حرفه‌ای زودیاک رو بزنه چی میشه | تیر حرفه‌ای روی زودیاک اثر داره | حرفه‌ای میتونه زودیاکو بکشه |
  حرفه‌ای به زودیاک بزنه خودش میره | زدن زودیاک برای حرفه‌ای اشتباه حساب میشه
professional-no-armor: >-
  Professional armor | does the Professional have armor | does the Professional survive the mafia's shot |
  can the Professional be killed at night | is the Professional immune | does the pro die from one mafia shot |
  is the Professional protected against night shots | does the Professional have an extra life |
  does the Professional die if Zodiac shoots him | does the Professional have a vest like in other versions |
  حرفه‌ای جلیقه داره | حرفه‌ای با تیر مافیا میره | حرفه‌ای شب شات بشه میمیره | حرفه‌ای شیلد داره |
  مافیا حرفه‌ای رو بزنه میمیره
professional-bullet-spent: >-
  is the Professional's bullet spent | does the Professional get his bullet back |
  is the bullet lost if he shoots Zodiac | is the bullet used up if the target is saved | wasted bullet |
  does a shot at Zodiac count as one of the Professional's bullets | my target was healed, do I keep the bullet |
  does the sniper lose a shot on Zodiac | how many bullets are left after the Professional shoots Zodiac |
  does a saved target cost the Professional a bullet |
  تیر حرفه‌ای می‌سوزه | تیر حرفه‌ای برمی‌گرده | حرفه‌ای زودیاک رو بزنه تیرش کم میشه | تیر حرفه‌ای که سیو شده حساب میشه |
  تیر حرفه‌ای به زودیاک هدر میره | حرفه‌ای بزنه و دکتر سیو کنه تیرش برمیگرده |
  تیر حرفه‌ای به خاطر سیو اثر نکنه از تیراش کم میشه
gun-stock: >-
  Gunner | gun | how many guns does the Gunner have | how many live guns | how many blanks | what does the Gunner do |
  number of guns | how many live and how many blank | how many bullets does the Gunner have |
  does the moderator record the kind of gun | what guns does the gunner start with | is there more than one real gun |
  how does the Gunner work | can the gunner give a second live gun | gunner's guns | guns in the game |
  are all the guns live | does the Gunner know which gun is live | what is the Gunner's ability |
  the split between real and fake guns |
  تفنگدار چند تا تفنگ داره | چند تا تیر جنگی داریم | تعداد تفنگ مشقی | تفنگدار کلا چند تا تیر داره |
  چندتاش جنگیه چندتاش مشقی | نقش تفنگدار چیه | تفنگدار چیکار میکنه | از تفنگ‌ها چند تا جنگیه چند تا مشقی |
  چند تا واقعی چند تا الکی | چند تا از تفنگ‌ها جنگیه
gun-one-a-night: >-
  how many guns can the Gunner give each night | can the Gunner give two guns in one night |
  must the Gunner give a gun every night | can the Gunner give a gun to mafia | can Zodiac get a gun |
  who can be given a gun | can the Gunner skip a night | give a gun | can the Gunner give no gun |
  can I hand out a live and a blank on the same night | does the gunner have to hand one out |
  can a mafia player receive a gun | can the gunner arm two people at once |
  can the Gunner give all three guns in one night | can a gun go to mafia or only to town |
  can the gunner give a gun to any side | may the Gunner give nothing tonight |
  can the Gunner give the same player a gun again | can the Gunner give a gun on the first night |
  does the Gunner choose which gun to give |
  تفنگدار شبی چند تا تفنگ میده | تفنگدار می‌تونه تفنگ نده | به مافیا هم میشه تفنگ داد |
  تفنگدار میتونه یه شب به دو نفر تفنگ بده | تفنگدار مجبوره هر شب تفنگ بده | تفنگدار به کیا میتونه تفنگ بده |
  زودیاک میتونه تفنگ بگیره | تفنگدار می‌تونه همهٔ تفنگ‌ها رو یه شب بده | تفنگدار هر شب باید تفنگ بده | شبی یه تفنگ
gun-not-self: >-
  can the Gunner give himself a gun | Gunner himself | can the Gunner keep the gun for himself | gun to himself |
  can the Gunner fire a gun himself | as gunner can I take the live one myself | can the gunner use his own gun |
  can the Gunner be the one who holds the gun |
  تفنگدار می‌تونه به خودش تفنگ بده | تفنگدار برای خودش تیر برداره | تفنگدار خودش میتونه تفنگ داشته باشه |
  تفنگ ساز میتونه خودشو مسلح کنه | تفنگدار میتونه تفنگ رو برای خودش نگه داره
gun-window: >-
  when can I fire the gun | until when can the gun be fired | can I fire out of turn |
  can I fire the gun during the vote | can the gun be fired in defence | deadline for the gun |
  must I wait for my turn to shoot | can I fire after voting starts | gun timing | can the gun be fired at night |
  what's the latest I can use my gun | can I shoot while someone else is speaking |
  is it too late to fire once voting has begun | do I need to wait for my speaking turn to use the gun |
  how long does the holder have to fire the gun | by when must I use my gun | can I shoot as soon as the day starts |
  on which day is the gun fired | can I fire during someone's challenge | can I fire before the talk |
  is it too late to use the gun once the vote has begun | can the gun be fired after the defence |
  what is the cutoff for firing a gun |
  تا کی میشه با تفنگ شلیک کرد | شلیک خارج از نوبت | مهلت استفاده از تفنگ | وسط رأی‌گیری میشه شلیک کرد |
  تفنگ رو کی میشه استفاده کرد | تو دفاعیه میشه شلیک کرد | برای شلیک باید نوبت صحبتم باشه |
  بعد رای گیری میشه با تفنگ زد | دارندهٔ تفنگ تا کی فرصت داره | مهلت تفنگ | تفنگ رو همون شب میشه شلیک کرد |
  قبل رای گیری باید شلیک کنم | تو نوبت خودم باید شلیک کنم | وسط صحبت دیگران میشه تفنگ کشید
gun-effect: >-
  live gun | blank gun | difference between live and blank | what does a blank do | what does the live gun do |
  does a blank kill | what happens to a player hit by the live gun | what happens if I'm shot with a blank |
  does a real gun eliminate immediately | how do guns work | does the target of a live gun leave at once |
  what is a live gun | what is the point of a blank |
  فرق تیر جنگی و مشقی | تیر مشقی چیه | با تیر مشقی کسی میره | تیر جنگی بخوری چی میشه | تفنگ مشقی به چه دردی میخوره |
  تفنگ جنگی یعنی چی | با تیر جنگی طرف حذف میشه
gun-side-secret: >-
  is the side announced after a gun kill | is the role of a player shot by the gun revealed |
  does the moderator say whether the gun's victim was mafia | side reveal after the gun |
  side of a player killed by the live gun | side of a player shot by day |
  do we find out what the person shot by the gun was | should I announce town or mafia after a live shot |
  do I reveal the alignment of someone shot with the gun |
  why does the host never say which side the victim of a gun was on |
  ساید کسی که با تفنگ میره اعلام میشه | اعلام ساید بعد از تیر جنگی | کسی که با تیر جنگی میره نقشش رو میشه |
  بعد شلیک تفنگ گاد میگه شهر بود یا مافیا | کشته تفنگ نقشش اعلام میشه
gun-lost: >-
  gun lost | does the gun go back to the Gunner | what if the gun holder dies that night | is the live gun returned |
  the player given the gun is killed at night | can the Gunner give the live gun again if its holder dies |
  the guy I gave the real gun died overnight, do I get it back |
  is the live gun gone if its holder is shot before morning |
  the live gun's holder is shot that night, does someone else get it | does the Gunner get a new live gun |
  the gun's holder is killed before he can use it, can the Gunner give it again |
  سوختن تفنگ | تفنگ به تفنگدار برمی‌گرده | کسی که تفنگ گرفته شب کشته بشه | گیرنده تیر جنگی شب بمیره تفنگ میسوزه |
  صاحب تفنگ شب شات بشه تفنگدار دوباره جنگی داره | جنگی دادم و طرف شب مرد دوباره جنگی دارم | تفنگ سوخت
gun-hands-forward: >-
  hands forward | hands forward for the Gunner | what does hands forward mean |
  is hands forward called if the Gunner gives no gun | how does a player know he got a gun |
  when is hands forward called | moderator taps the gun holder | do I say hands forward every night for the gunner |
  how do I let a player know he has been given a gun | how is the gun handed over at night |
  why do we hold our hands out | why do we hold our hands out at night | stick out our hands with eyes closed |
  hands out for the Gunner |
  دست‌ها جلو برای تفنگدار | از کجا بفهمم تفنگ گرفتم | تفنگدار تفنگ نده هم دستا جلو میگیم | دست‌ها جلو یعنی چی |
  گرداننده چطوری تفنگ رو به بازیکن میده | چرا نوبت تفنگدار دست‌ها میاد جلو
gun-no-penalty: >-
  do I leave if I shoot a citizen with the gun | penalty for shooting town with the live gun |
  does the day gun backfire | what happens to the shooter after a wrong gun shot |
  Zodiac shoots the Bodyguard by day with the gun | does Zodiac's backfire apply by day |
  does the Gunner leave if his gun kills a citizen | if I kill a townie with the day gun am I out too |
  does the shooter get punished for a bad gun shot | is Zodiac safe if he guns the bodyguard in daytime |
  does the gun's shooter stay if he hits town | does Zodiac leave if he shoots the Bodyguard with a day gun |
  if I shoot the Doctor or another town role with the live gun, am I out | day gun friendly fire |
  با تفنگ جنگی شهروند رو بزنم خودم هم میرم | جریمهٔ شلیک اشتباه با تفنگ | با تیر جنگی اشتباه بزنم اخراج میشم |
  کسی که با تفنگ شهر بزنه خودش میمونه | شلیک اشتباه تو روز باعث حذف خودم میشه
gun-handling: >-
  does the holder know if the gun is live or blank | is the holder told the kind of gun |
  can I give my gun to someone else | pass the gun on | can I shoot myself with the gun |
  can the gun be fired before the bomb is settled | what happens to a blank if its holder leaves |
  am I told if my gun is real or fake | can I hand the gun to a friend | can the holder fire at himself |
  how do I know which type of gun I got | pass the gun to a friend | does the holder know that his gun is real |
  when I am given a gun, do I know whether it is real | can I hand my gun over to another player |
  can I turn the gun on myself | can I use the gun on myself | what happens to my gun if I leave before firing it |
  is a blank lost when its holder is out | can a player who is leaving fire his gun |
  does the moderator say which kind of gun it is | passing the gun | pass my gun to a friend |
  will I know whether my gun is real | is the holder told that it is fake | can the holder give the gun away |
  کسی که تفنگ گرفته می‌دونه جنگیه یا مشقی | میشه تفنگ رو به یکی دیگه داد | با تفنگ به خودم شلیک کنم | انتقال تفنگ |
  از کجا بفهمم تیرم جنگیه یا مشقی | به گیرنده میگن تفنگش چیه | میشه تفنگمو بدم به کس دیگه |
  تفنگ دستم باشه و حذف بشم تفنگ چی میشه | قبل از خنثی شدن بمب میشه شلیک کرد | تفنگو بدم دست یکی دیگه |
  تفنگو روی خودم خالی کنم | دادن تفنگ به بغلی | میشه تفنگمو بدم یکی دیگه بزنه
bodyguard-role: >-
  Bodyguard | what does the Bodyguard do | Bodyguard's ability | Bodyguard role | how does the Bodyguard work |
  what is the guard good for | what powers does the bodyguard have | I'm the bodyguard, what's my job |
  what are my duties as the Bodyguard | what does the Bodyguard protect against |
  what are the Bodyguard's two abilities |
  محافظ چیکار می‌کنه | نقش محافظ چیه | وظیفهٔ محافظ | قابلیت بادیگارد چیه | محافظ به چه دردی میخوره |
  من محافظ شدم وظیفم چیه | کار محافظ چیه
bodyguard-limits: >-
  does the Bodyguard wake at night | can the Bodyguard protect someone at night | can the mafia kill the Bodyguard |
  does the Bodyguard have armor | does the Bodyguard pick someone each night |
  is the Bodyguard immune to the mafia's shot | can the Bodyguard take a shot for another player |
  does the live gun kill the Bodyguard | can the Bodyguard be voted out | Bodyguard limits |
  whom does the bodyguard guard at night | does the mafia's shot bounce off the bodyguard too |
  does the bodyguard have a night action | can the guard die | why is the Bodyguard never woken at night |
  whom does the Bodyguard protect at night | does the mafia leave if they shoot the Bodyguard |
  does the Bodyguard choose a target | is the Bodyguard immune to the mafia as he is to Zodiac |
  is the Bodyguard immune to anything but Zodiac |
  محافظ شب بیدار میشه | محافظ با تیر مافیا میره | محافظ می‌تونه از کسی محافظت کنه | محافظ شب کسی رو انتخاب میکنه |
  مافیا محافظ رو بزنه میمیره | محافظ جلوی تیر مافیا رو میگیره | محافظ زره داره | محافظ شب از کی محافظت میکنه |
  محافظ با رای یا تفنگ میره | محافظ رو شب باید صدا کنم
ocean-pick: >-
  Ocean | what does Ocean do | how many players can Ocean pick | how many times can Ocean pick |
  how many players can Ocean wake | which nights does Ocean pick | Ocean's ability |
  can Ocean pick two players in one night | must Ocean pick every night | can Ocean pick on the first night |
  what's Ocean's power | how many picks does Ocean get | can Ocean recruit a third player | does ocean act every night |
  what is the point of Ocean | how does Ocean choose his team | can Ocean use both picks in one night |
  does Ocean have to use his picks | how many people can Ocean add to his team |
  اوشن چند نفر رو می‌تونه بیدار کنه | اوشن چند شب یار می‌گیره | نقش اوشن چیه | اوشن چند بار میتونه یار بگیره |
  اوشن هر شب بیدار میشه | قابلیت اوشن چیه | اوشن چیکار میکنه | اوشن چه شب‌هایی انتخاب میکنه | تعداد یارهای اوشن
ocean-bad-pick: >-
  Ocean picks mafia | Ocean picks Zodiac | Ocean's wrong pick | what if Ocean wakes a mafia member |
  when does Ocean leave | why did Ocean die | Ocean picks Al Capone | Ocean exit |
  does Ocean die if he invites a bad guy | what's the risk for Ocean | does Ocean leave at once or the next day |
  is picking Zodiac safe for Ocean | Ocean recruits the wrong teammate |
  does Ocean survive picking the Magician or the Bomber | when is Ocean's exit announced |
  who is unsafe for Ocean to pick | which picks are dangerous for Ocean |
  اوشن مافیا رو بیدار کنه چی میشه | اوشن اشتباه انتخاب کنه | اوشن زودیاک رو بیدار کنه میمیره |
  اوشن یار مافیا بگیره کی خارج میشه | اوشن سیاه بیدار کنه چی | اوشن یار اشتباه بگیره | اوشن چطوری میمیره |
  اوشن اشتباه کنه همون شب میره یا فرداش | کدوم انتخاب اوشن رو خارج می‌کنه
ocean-no-disclosure: >-
  can I reveal my role at Ocean's meeting | can we tell our abilities at the night meeting |
  what can be said at Ocean's meeting | role reveal with Ocean | what is forbidden at Ocean's meeting |
  can Ocean ask my role | can I tell Ocean that I'm the doctor | are we allowed to share roles when Ocean wakes us |
  can we talk about our powers in Ocean's group | can we claim roles in Ocean's team |
  may I answer if Ocean asks what I am | what may we talk about at Ocean's meeting |
  تو جلسهٔ اوشن میشه نقش رو گفت | افشای نقش در تیم اوشن | وقتی اوشن بیدارم کرد میتونم نقشمو بگم |
  یارای اوشن میتونن قابلیتشونو لو بدن | تو جمع اوشن گفتن نقش خطاست | تو جلسه اوشن چی میشه گفت |
  تو جلسه اوشن اجازه دارن نقششونو بگن
ocean-hands-forward: >-
  hands forward for Ocean | is hands forward called after Ocean is out | is hands forward called if Ocean picks nobody |
  how does a player know Ocean picked him | Ocean is dead, do I still say hands forward |
  when do I call hands forward for Ocean | do I call hands forward when Ocean passes |
  دست‌ها جلو برای اوشن | اوشن بیرون باشه دست‌ها جلو میگن | اوشن کسی رو انتخاب نکنه دستا جلو میگیم |
  اوشن مرده باشه دستا جلو لازمه
ocean-meeting: >-
  Ocean's meeting | who wakes with Ocean | can Ocean pick the same player twice |
  does the first pick wake with the second | is there a meeting after a wrong pick |
  does the mafia member wake when Ocean picks him | do Ocean's picks leave with him | Ocean's team | night meeting |
  do Ocean's picks know each other | do both of Ocean's recruits wake together |
  can Ocean choose the same person again | does the mafia find out who Ocean is after a bad pick |
  what happens at Ocean's meeting | Ocean's night chat | does a mafia picked by Ocean wake and see him |
  do the picks see each other | does Ocean's team wake every night |
  کیا با اوشن بیدار میشن | اوشن می‌تونه یه نفر رو دو بار انتخاب کنه | تیم اوشن | یار قبلی اوشن هم شب دوم بیدار میشه |
  اوشن مافیا رو انتخاب کنه جلسه برگزار میشه | اوشن بره یاراش هم میرن | یارای اوشن همدیگه رو میبینن |
  مافیایی که اوشن انتخاب کرده بیدار میشه | انتخاب اشتباه اوشن هم بیدار میشه
night-order: >-
  night order | wake order | who wakes first | who wakes last | in what order are the roles called at night |
  does the Doctor wake before the Professional | who wakes after the Magician | when does the Doctor wake |
  when does the Detective wake | night phase | night | counting the nights | what order do I wake everyone in |
  who goes first at night, mafia or magician | is Zodiac called before or after the doctor |
  who's the last role to wake | what's the night sequence | Gunner before Detective or after |
  is the Bomber before the Magician | does Ocean wake last | when is the Gunner's turn at night |
  does the Professional act before Zodiac | list the order in which the roles are woken |
  who is called after the mafia | when does the Magician wake | who acts first at night |
  who comes after the Bomber at night | who is called before the Doctor |
  ترتیب بیدار شدن نقش‌ها | اول کی بیدار میشه | بعد از زودیاک نوبت کیه | مراحل شب | شب اول کیو بیدار کنم بعد کیو |
  ترتیب صدا زدن نقشا تو شب | کارآگاه قبل دکتر بیدار میشه یا بعدش | آخرین نقشی که بیدار میشه کیه |
  تفنگدار قبل اوشن بیدار میشه یا بعدش | نوبت حرفه‌ای تو شب کیه | دکتر زودتر بیدار میشه یا حرفه‌ای |
  زودیاک بعد از کی بیدار میشه | نوبت دکتر قبل از حرفه‌ای است یا بعدش | بعد از بمبگذار نوبت کیه
night-resolution: >-
  night resolution | in what order are night actions resolved | priority of abilities |
  does the block apply before the shot | which comes first, the block or the save | how to work out the night's result |
  resolve the night | how do I work out who died at the end of the night |
  what gets applied first, blocks, shots or saves | what do I check before announcing the morning |
  in what order do I apply everything to see who died | does the save apply before or after the shots |
  does the block take priority | what is settled first at night |
  اولویت قابلیت‌ها | محاسبهٔ نتیجهٔ شب | ترتیب اعمال اکشن‌ها | نتیجه شب رو به چه ترتیبی حساب کنم |
  اول بلاک اعمال میشه یا شلیک | اول بلاک حساب میشه یا سیو | سیو اول اعمال میشه یا شات
night-simultaneous: >-
  are night actions simultaneous | does a player shot at night still act |
  does the Doctor's save count if he is killed that night |
  does the Professional's shot count if he dies the same night | do the shots happen at the same time |
  can two players kill each other | does my ability work if I die that night |
  the mafia shot the detective earlier in the night, does he still get his check | does a dying player's action count |
  does the Professional still fire if the mafia killed him first |
  if I am killed early in the night, does what I did go through |
  does the Detective get his result on the night he is shot | does a Gunner who is shot still give his gun that night |
  does Zodiac's shot count if he leaves that night | does the Magician's block apply if he is killed the same night |
  do the night's kills all happen at once |
  شلیک‌ها هم‌زمانه | کسی که شب کشته میشه قابلیتش اجرا میشه | دکتر همون شب تیر بخوره سیوش حسابه |
  نقشی که شب شات شده همون شب بیدار میشه | نقشی که همون شب مرده اکتش حسابه | کارآگاه همون شب شات بشه استعلامش رو میگیره |
  حرفه‌ای و مافیا همدیگه رو بزنن هر دو میرن | شعبده همون شب کشته بشه بلاکش اعمال میشه |
  کار کسی که شب کشته شده اعمال میشه
night-targets: >-
  can I target myself | can the Detective check himself | can the Magician block himself | can Zodiac shoot himself |
  can Ocean pick himself | can a dead player be targeted | can a player who is out use his ability |
  can I skip my night action | must I use my ability every night | can the Doctor pass | can the Detective pass |
  does the bomb stay if the Bomber leaves | does the block stay if the Magician dies |
  does the gun still work if the Gunner dies | can an ability be used twice in one night |
  which roles can choose themselves | can the sniper shoot himself | can you shoot someone who's already out |
  is using your night ability optional | can the magician block nobody |
  if the gunner dies is the gun he gave still valid | does the bomb stay after the Bomber is killed |
  does the block last if the Magician is voted out | can the Detective check a player who is out |
  can the Doctor save nobody | may the Doctor choose not to save | can the Magician skip a night |
  can the Detective skip his inquiry | can the Magician block a dead player | which roles may skip their action |
  میشه از قابلیت استفاده نکرد | میشه کسی که بیرونه رو هدف گرفت | بمب‌گذار بره بمبش می‌مونه |
  کارآگاه میتونه استعلام خودشو بگیره | دکتر میتونه کسی رو سیو نکنه | شعبده باز بمیره بلاکش میمونه |
  میشه مرده رو سیو کرد | تفنگدار بمیره تفنگی که داده میمونه | بمبگذار همون شب کشته بشه بمبش فعاله |
  دکتر مجبوره هر شب سیو کنه | کارآگاه میتونه استعلام نگیره | میشه استعلام کسی که حذف شده رو گرفت |
  شعبده باز میتونه کسی رو نبنده | بازیکن خارج‌شده را می‌توان هدف توانایی قرار داد | با خروج شعبده بلاکش باطل میشه |
  کدوم نقش‌ها میتونن از قابلیتشون استفاده نکنن | مافیا تو یه شب هم شلیک می‌کنه هم بمب میذاره هم می‌بنده
night-decoy: >-
  does the moderator call a role that is out | are dead roles still woken at night | is a blocked player told |
  does a player know he is blocked | does a blocked player wake | fake call |
  is a role called when its ability is spent | is the Bodyguard called at the noon sleep if he is out |
  should I call the Doctor if he is dead | decoy | do I keep calling roles that have been eliminated |
  should I wake the sniper when he has no bullets left | do I tell someone that the magician blocked them |
  do I skip dead roles at night | must I still call the Detective after he is out |
  does the moderator tell you that you are blocked | will I know if the Magician blocks me |
  should the Bomber be called after his bomb is used | do I wake the Professional when his bullets are spent |
  do I call the Gunner when he has no guns left | does a blocked Doctor know that his save failed |
  is there a noon sleep if the Bodyguard is dead | why call a dead role | will anybody tell me that I am blocked |
  should a blocked player be told | will anyone let me know that I was blocked |
  do I tell a player that he was blocked | does a blocked player find out | is a blocked player warned |
  does a blocked player still get hands forward |
  نقشی که بیرون رفته رو صدا می‌زنن | کسی که بسته شده می‌فهمه | صدا زدن الکی | دکتر مرده باز باید صداش کنم |
  بازیکن میفهمه که شعبده بستتش | نقشای حذف شده رو هم شب بیدار میکنیم | شعبده منو ببنده بهم میگن |
  حرفه‌ای تیرش تموم شده باز بیدارش کنم | محافظ مرده باشه تو خواب نیمروز صداش میکنیم | به کسی که بلاک شده باید بگم |
  وقتی بلاک میشم گاد بهم میگه | کسی که بلاک شده خبردار میشه
day-order: >-
  day order | day phase | day | what comes first by day, the bomb or the gun | steps of the day |
  what happens in the day | bomb before the vote | how does a day go from start to finish |
  do guns come before or after the noon sleep | what's the order of the day phase |
  how does the day start and what comes after | in what order do the announcement, the talk and the vote come |
  what are the stages of a day | what happens first in the morning | do speeches come before the vote |
  is the bomb settled before the talk | what comes after the night's dead are announced |
  by day is the talk first or the gun | running order of the morning | what is the order once everyone wakes up |
  مراحل روز | اول بمب یا تفنگ | روند روز | ترتیب کارای روز چیه | خواب نیمروز قبل صحبتاست یا بعدش | روز با چی شروع میشه |
  ترتیب مراحل روز از اعلام کشته‌ها تا رأی‌گیری | صبح اول چیکار میکنیم | بعد از اعلام کشته‌ها نوبت چیه |
  اول صحبته یا تفنگ | صبح کارها به چه ترتیبیه
vote-threshold: >-
  how many votes are needed | votes needed for defence | how many votes to be voted out | vote threshold | majority |
  half plus one | how many votes with 10 players | is half enough | minimum votes | defence |
  how many votes does a single defendant need | how many votes send someone to defence | what counts as a majority |
  is 6 out of 12 enough | how many votes does it take to eliminate a player | is it half or more than half |
  how many hands to put someone on trial | is the majority counted from the living players |
  how many votes with 9 players left | how many votes with 8 or 7 players | how many votes does the exit take |
  do 5 votes of 10 suffice | is the threshold rounded up | what if nobody reaches the threshold |
  how many votes with 6 players | how many votes with 5 or 4 players left |
  does the number of votes needed change as players leave | how does the vote threshold work |
  how is the threshold worked out |
  چند رأی برای دفاعیه لازمه | با چند رأی میره بیرون | نصف به‌علاوهٔ یک | حد نصاب | حد نصاب رای خروج چنده |
  با یازده نفر چند تا رای میخواد | نصف رای بیاره میره دفاع | چند تا رای لازمه تا یکی حذف شه | با هشت نفر چند رای لازمه |
  یه نفر تو دفاع باشه چند رای برای خروج میخواد | حد نصاب چجوری حساب میشه
vote-several-defendants: >-
  two players in defence | several defendants | eyes closed vote | is the exit vote with eyes closed |
  how does the vote work with two defendants | can I vote for both defendants | most votes | second vote |
  who leaves when three are in defence | secret vote | two people reached defence, how do we pick who goes |
  when is the vote done with eyes shut | how many votes does each person have with multiple defendants |
  do you need a majority when there are two defendants | is the second vote secret |
  does the one with most votes leave | can two players be voted out in one day |
  is the exit vote with eyes open or closed | exit vote with several defendants, eyes open or closed |
  دو نفر برن دفاعیه رأی‌گیری چطوریه | رأی‌گیری با چشم بسته | رأی خروج | دو نفر تو دفاع باشن کی میره بیرون |
  رای خروج چشم بسته است یا باز | تو دفاع دو نفره میشه به هر دو رای داد | چند نفر برن دفاع هر کس چند تا رای داره |
  رأی خروج با چشم باز است یا بسته | رأی‌گیری نهایی میان چند متهم چطور برگزار می‌شود
vote-tie: >-
  tie | what if the votes are equal | death lot | tied vote | two defendants get the same votes | how is a tie broken |
  both defendants got 4 votes, now what | who goes out on a draw | is there a revote after a tie |
  how does the death lot work | what is the death lot | do both leave in a tie | both have five votes each |
  رأی‌ها مساوی بشه چی میشه | قرعه | رأی برابر | تو رای خروج مساوی بشن کی میره | قرعه مرگ کی انجام میشه |
  دو نفر رای برابر بیارن | قرعه مرگ چیه | تساوی آرا
vote-defendants: >-
  can defendants vote for each other | can a defendant vote | can I vote when I am in defence |
  can I vote for the other defendant | do the accused get a vote | may one defendant vote against the other |
  we are both in defence, may I vote against him | do the two defendants have a vote themselves |
  if I am in defence myself do I get a vote on the other one | do defendants take part in the exit vote |
  can the accused vote in the final vote |
  کسایی که تو دفاعن می‌تونن به هم رأی بدن | کسی که تو دفاعیه است حق رأی داره | متهما میتونن به همدیگه رای بدن |
  خودم تو دفاعم میتونم به اون یکی رای بدم | دو نفری که تو دفاعن خودشون حق رأی دارن |
  دو نفری که رفتن دفاع میتونن به هم رای بدن | متهم تو رای خروج حق رای داره | هر دو تو دفاعیم میتونم بهش رای بدم
vote-procedure: >-
  can I vote for myself | can I vote for several players | can I abstain | must I vote | is the first vote open |
  how does voting work | how many players can I vote for | first vote | can I not vote |
  is the threshold counted after a gun kill | can I raise my hand for two different people in the first round |
  is voting compulsory | am I allowed to vote against myself | vote |
  can I vote for more than one suspect in the first round | is the first vote by show of hands |
  do dead players count for the threshold | is there a limit on how many I vote for |
  can I vote for three people in one round | can I vote for everyone in the first vote |
  is it ok not to vote for anybody | may I sit out a vote | do I have to vote |
  میشه به خودم رأی بدم | به چند نفر میشه رأی داد | رأی ممتنع | رأی دادن اجباریه | تو رای اول میشه به همه رای داد |
  میتونم رای ندم | رای گیری چطوری انجام میشه | رای اول علنیه | هر نفر چند تا رای میتونه بده | میشه به دو نفر رای داد
day-announcement: >-
  morning announcement | what is announced in the morning | is the role of a player killed at night revealed |
  does the moderator say who killed whom | is the cause of death announced | is the bomb's target announced |
  in what order are the night's dead announced | is the side of the night's victims announced |
  are roles revealed when players die | do we learn the roles of those who died overnight |
  do I say whether it was the mafia or Zodiac who killed him | does the table get told who has the bomb |
  what do I say when the town wakes up | do dead players show their role cards |
  what are we told in the morning about those who died | are the cards of the night's victims revealed |
  is the table told how each player died at night | do we learn who was saved | is it announced that Zodiac has left |
  does the moderator say how someone died | morning announcement in seat order |
  صبح چی اعلام میشه | نقش کشته‌های شب اعلام میشه | اعلام کشته‌های شب | صبح میگن کی با تیر کی رفته |
  ساید کشته شب رو اعلام میکنن | گرداننده صبح چی میگه | صبح علت مرگ رو بگم یا فقط اسم | زودیاک شب بره اعلام میشه |
  کشته‌ها به چه ترتیبی اعلام میشن
day-expulsion: >-
  expel | warning | can the moderator kick a player | can Zodiac be expelled | discipline |
  what happens to an expelled player's action | cheating | penalty for breaking the rules |
  can the host throw someone out for misbehaving | does a kicked player's night action count |
  can I throw out a player who swears or interrupts | what sanctions can the moderator give |
  what can the moderator do about a player who breaks the rules | does an expulsion count as an exit |
  what happens to a player who cheats | can the host throw me out for breaking a rule |
  can I expel a player who talks out of turn | one of two defendants is expelled, what about the other |
  one of the tied players is expelled, is there still a lot |
  اخراج انضباطی | اخطار | گرداننده می‌تونه کسی رو اخراج کنه | بازیکن تقلب کنه گرداننده چیکار میکنه |
  اخراج تو شب چی میشه | بازیکنی که فحش میده رو میشه اخراج کرد | زودیاک اخراج میشه |
  یکی از دو دفاعی اخراج بشه اون یکی چی میشه | اخراجی شب با خروجی‌های صبح اعلام میشه | اخطار و اخراج انضباطی
day-speaking: >-
  challenge | what is a challenge | speaking time | how long can I speak | speaking turn | can I speak out of turn |
  who speaks first | how many challenges | how much time does each player get to talk | how do I ask for a challenge |
  can I give my time to somebody else | how long is a speech | who grants a challenge | in what order do we speak |
  who may speak | can I speak during another player's turn | how do I speak when it is not my turn |
  who gives a challenge |
  چالش چیه | زمان صحبت | نوبت حرف زدن | هر نفر چقدر وقت صحبت داره | چالش دادن چجوریه | چند تا چالش میشه گرفت |
  هر کس چند دقیقه حرف میزنه | چالش وسط صحبت
day-withdrawal: >-
  a player has to go home | can someone take over a seat | someone has to leave early, what do we do |
  can a substitute come in | can we replace a player mid-game | does the substitute keep the role |
  does the substitute get the win | what if a player quits | is withdrawing a penalty |
  does a player who withdraws still win with his side | does his role get announced when he drops out |
  the Doctor has to go home, can someone take his seat | a player has to leave in the middle of the game |
  یکی وسط بازی باید بره | انصراف از بازی | میشه جایگزین آورد | جایگزین همون نقش رو می‌گیره | بازیکن انصراف بده چی میشه |
  کسی که انصراف داده برد حساب میشه براش | برد مال جایگزینه یا نفر قبلی | یکی کار پیش اومده باید بره خونه |
  یکی دیگه میتونه جاش بشینه | انصراف مثل اخراجه | تعویض بازیکن وسط بازی | انصراف از بازی چجوریه |
  وسط بازی یکی باید بره
win-town: >-
  how does town win | when do the citizens win | town win condition |
  does town win if all the mafia are out and Zodiac is alive | must town remove Zodiac to win |
  does the game end when all the mafia are out | is killing all the mafia enough for town |
  what's the citizens' objective | do we need Zodiac dead too to win |
  we voted out all three mafia, do we have to find Zodiac too | what must the town do to win |
  does town win when Zodiac is out | what do the good guys have to do to win |
  شهر کی برنده میشه | برد شهروندان | همه مافیاها برن ولی زودیاک بمونه شهر برده | شهروندا چجوری میبرن |
  هر سه مافیا رفتن باید زودیاک رو هم پیدا کنیم | شرط برد شهر چیه
win-mafia: >-
  how do the mafia win | when do the mafia win | mafia win condition | mafia equal town |
  can the mafia win while Zodiac is alive | must Zodiac be out for the mafia to win |
  do the mafia win at parity if Zodiac is still in | what do the mafia need for victory |
  do mafia need to outnumber town | mafia parity | have the mafia won when their number equals the town's |
  mafia and town are equal but Zodiac is alive, do the mafia win | is parity enough for the mafia |
  three mafia and three town, is the game over |
  مافیا کی می‌بره | تعداد مافیا و شهر برابر بشه | شرط پیروزی مافیا چیه | مافیا با وجود زودیاک میتونه ببره |
  مافیا و شهر مساوی بشن بازی تمومه | تعداد مافیا با شهر یکی بشه برده | مافیا و شهر برابر باشن ولی زودیاک زنده باشه |
  مافیا چند به چند بشه میبره
win-zodiac: >-
  how does Zodiac win | when does Zodiac win | Zodiac win condition | last two players | Zodiac one on one |
  Zodiac's goal | does Zodiac have to kill everyone to win | what's the serial killer's win condition |
  can Zodiac win alone | how long must Zodiac survive to win | does Zodiac win with the mafia or the town |
  what does Zodiac need to win | how does the independent win |
  زودیاک چطوری برنده میشه | دو نفر آخر | زودیاک برای بردن باید چیکار کنه | هدف زودیاک چیه |
  زودیاک به دو نفر آخر برسه برده | زودیاک با یه نفر دیگه بمونه برنده است | مستقل چجوری می‌بره |
  زودیاک با مافیا می‌بره یا شرط برد خودش رو داره
win-check: >-
  win conditions | when does the game end | when does the moderator check for a win | how to win | who wins |
  end of the game | how does the game end | when should I check whether somebody has won |
  what are the three ways to win | what is each side's win condition | is the win checked after every exit |
  can the game end at night | when must the moderator check the win conditions |
  شرایط برد | بازی کی تموم میشه | پایان بازی | کی باید شرط برد رو چک کنم | برنده بازی چطوری معلوم میشه |
  هر ساید چطوری میبره
chaos-start: >-
  chaos | what is chaos | when does chaos start | three players left | how many players for chaos | handshake |
  how does chaos work | last three | is there a vote in chaos | we're down to three, what now | what triggers chaos |
  explain the handshake at the end | does chaos happen with four players | what is the handshake for |
  does chaos need Zodiac | who shakes hands in chaos | is there still a vote with only three players left |
  why do they shake hands at the end | what does it mean when chaos is called | when does the handshake begin |
  کی‌آس یعنی چی | سه نفر آخر | دست دادن | کی آس با چند نفر شروع میشه | سه نفر بمونن چی میشه |
  قانون دست دادن آخر بازی چیه | کی‌آس چطوری اجرا میشه | کی‌آس کی شروع میشه | کی‌آس چیه دقیقا
chaos-zodiac-two-town: >-
  Zodiac and two town | chaos with Zodiac and two citizens | how does town win chaos against Zodiac |
  two citizens shake hands with Zodiac left | final three is Zodiac and two villagers, how can town win |
  do the two citizens win if they shake hands |
  زودیاک و دو شهروند بمونن | کی‌آس با زودیاک | دو تا شهر و زودیاک تو کی آس چجوری شهر میبره |
  دو شهروند با هم دست بدن زودیاک میبازه | تو کی‌آس کیا دست بدن شهر می‌بره
chaos-zodiac-two-mafia: >-
  Zodiac and two mafia | who wins with two mafia and Zodiac | chaos with Zodiac and two mafia |
  is there a handshake when Zodiac is left with two mafia | do two mafia beat Zodiac |
  دو مافیا و زودیاک بمونن کی می‌بره | زودیاک با دو تا مافیا بمونه کی آس میشه | دو مافیا یه زودیاک
chaos-mafia-two-town: >-
  one mafia and two town | chaos with one mafia and two citizens | chaos without Zodiac |
  citizen shakes hands with mafia | two citizens and a mafia at the end, who must shake hands |
  how does the mafia win in chaos | last three with no Zodiac | what does a lone mafia need to win chaos |
  یک مافیا و دو شهروند بمونن | کی‌آس بدون زودیاک | دو شهر یه مافیا کی آس چجوریه | مافیا تو کی آس دست بگیره میبره |
  شهروند با مافیا دست بده کی میبره
chaos-one-each: >-
  one mafia, one town and Zodiac | one of each side | chaos with Zodiac, mafia and a citizen |
  can town win with one of each side | mafia shakes hands with Zodiac | three-way chaos |
  last three are a citizen, a mafia and Zodiac, who can win | handshake with one of each side |
  mafia and citizen shake hands with Zodiac left, who wins | can town win a chaos that has a mafia and Zodiac |
  یک شهر یک مافیا و زودیاک | از هر ساید یک نفر | یه شهر یه مافیا یه زودیاک بمونه شهر شانس برد داره |
  شهر و مافیا دست بدن و زودیاک بمونه | از هر گروه یکی بمونه
chaos-zodiac-handshake: >-
  citizen shakes hands with Zodiac | what if Zodiac gets a handshake | how does Zodiac win in chaos |
  handshake with Zodiac | in chaos I shook Zodiac's hand, who wins |
  شهروند با زودیاک دست بده | زودیاک دست بگیره | تو کی آس یکی با زودیاک دست بده کی میبره
win-no-town: >-
  no town left | Zodiac and three mafia | who wins if all the citizens are out | only mafia and Zodiac are left |
  Zodiac and one mafia | what if town is wiped out and Zodiac is still there with the mafia |
  all the town is dead and three mafia and Zodiac are alive, who wins |
  همهٔ شهروندها برن کی می‌بره | سه مافیا و زودیاک | هیچ شهروندی نمونه و زودیاک و مافیا باشن |
  شهر تموم بشه و زودیاک زنده باشه مافیا برده | مافیا بدون هیچ شهروندی با زودیاک برنده می‌شود
chaos-at-once: >-
  does chaos start immediately | is the bomb dropped when chaos starts | can the gun be fired in chaos |
  what happens to a waiting bomb when the game ends | does a win come before chaos |
  is there chaos with two mafia and one town | we reach three players with a bomb pending, does it go off |
  do we finish the vote if the game is already won | a gun leaves three players, do we still hold the vote |
  does the day go on once only three are left | is the bomb or chaos first with three left |
  can I still use my gun with three players left | does an unfired gun still count in chaos |
  تو کی‌آس بمب و تفنگ چی میشه | اولویت برد یا کی‌آس | وسط روز سه نفره بشیم رای گیری انجام میشه |
  سه نفر بمونن و بمب باشه اول بمبه یا کی‌آس | سه نفر بشن رای‌گیری نصفه ادامه پیدا می‌کنه
table-blocked-bodyguard: >-
  Zodiac shoots a blocked Bodyguard | does the backfire work if the Bodyguard is blocked |
  the Magician blocks the Bodyguard and Zodiac shoots him | blocked Bodyguard Zodiac |
  does Zodiac still die if the guard he shoots was blocked | can Zodiac kill a blocked bodyguard |
  does the block switch off the Bodyguard's backfire | table rule for a blocked Bodyguard |
  محافظ بسته باشه و زودیاک بزندش | محافظ بلاک باشه زودیاک بزنتش زودیاک میره | شعبده محافظ رو ببنده زودیاک میتونه بکشتش
table-blocked-zodiac: >-
  blocked Zodiac | is a blocked Zodiac still immune | can a blocked Zodiac be killed at night |
  does the block remove Zodiac's immunity | the Magician blocks Zodiac and the mafia shoot him |
  can the mafia kill Zodiac by blocking him first | does the magician strip Zodiac's armor |
  can the Professional kill a blocked Zodiac | does a block take away Zodiac's immunity |
  زودیاک بسته با تیر می‌میره | شعبده زودیاکو ببنده مصونیتش میره | زودیاک بلاک بشه با شات مافیا میره |
  بلاک نامیرایی زودیاک رو می‌گیره
table-blocked-detective: >-
  blocked Detective | what is a blocked Detective shown | blocked inquiry |
  what answer does the Detective get when the Magician blocks him | does a blocked cop get a wrong result |
  do I give the blocked detective a thumbs down | is a blocked Detective's result negative or nothing |
  کارآگاه بسته باشه جواب استعلامش چیه | کارآگاه بلاک بشه چی بهش نشون بدم | شعبده کارآگاه رو ببنده استعلامش منفی میشه
table-blocked-charge: >-
  does a blocked Professional lose his bullet | is the ability used up when blocked | is a blocked self-save spent |
  does a blocked Gunner get his gun back | is the bomb lost if the Bomber is blocked |
  does a blocked Ocean lose his pick | does a blocked attempt count |
  I was blocked when I used my self save, is it gone | does the bomber keep his bomb if blocked |
  does a blocked Ocean use up one of his picks | can a blocked Bomber plant again |
  does a blocked Gunner keep the gun he tried to give | does a blocked Professional keep his bullet |
  حرفه‌ای بسته باشه تیرش می‌سوزه | قابلیت بسته شده مصرف میشه | تفنگدار بلاک بشه تفنگش برمیگرده |
  اوشن بسته باشه از انتخاباش کم میشه | دکتر بلاک باشه سیو خودش میسوزه
table-backfired-shot: >-
  does a backfired shot count as a double shot | backfire double shot |
  does the Professional's wrong shot count for a double shot |
  the mafia and the Professional shoot the same saved citizen | the mafia and Zodiac shoot the saved Bodyguard |
  is it a double shot when one of the two shots bounced |
  one real shot and one that backfires on a saved player, is it a double shot |
  does the Professional's backfire plus the mafia's shot beat a save | table rule on a backfired shot and a save |
  شلیک اشتباه حرفه‌ای دبل‌شات حساب میشه | تیر برگشتی با تیر مافیا دبل میشه
table-unfired-gun: >-
  unfired gun | what if I do not fire the gun | must I fire the gun | can I keep the gun for the next day | unused gun |
  gun expires | does the holder leave if he does not shoot | can I save my gun for tomorrow |
  I forgot to fire the live gun, what happens | am I forced to use the gun | does the gun carry over |
  is there a penalty for never firing a live gun | what if the live gun is not fired before the vote |
  can a blank be kept for another day | does an unfired gun go back to the Gunner |
  what happens to a gun that nobody fires |
  اگه با تفنگ شلیک نکنم چی میشه | میشه تفنگ رو برای فردا نگه داشت | تفنگ استفاده نشه | تفنگ رو استفاده نکنم میسوزه |
  مجبورم با تفنگ شلیک کنم | تیر جنگی تا روز بعد میمونه | تیر جنگی رو نزنم جریمه داره | تفنگ شلیک نشه دارنده‌اش میره
table-own-team: >-
  can the mafia shoot their own member | can the Magician block a teammate | friendly fire |
  can the mafia shoot themselves | can the Magician block mafia | can Al Capone shoot the Bomber | mafia kill mafia |
  can the magician block Capone | can mafia shoot a teammate to look clean | may the mafia kill Al Capone |
  can the Magician block the Bomber | can Al Capone shoot the Magician | can we kill one of our own to look innocent |
  خودزنی | مافیا می‌تونه یار خودش رو بزنه | مافیا میتونه هم تیمیشو شات کنه | شعبده باز میتونه یارشو ببنده |
  مافیا میتونه به خودش شلیک کنه | شعبده میتونه یار خودشو ببنده
table-opening: >-
  does the game start with day or night | what comes after the introduction | first day or first night |
  how does the game start | opening phase | is the first phase a night or a day |
  after the intro do we go straight to night | after the introduction do we go into a day or a night |
  which comes first after the intro, day or night | is it Day 1 or Night 1 after the introduction |
  what follows the introduction night | does the game begin by day or by night | opening of the game |
  بازی با روز شروع میشه یا شب | بعد از معارفه چیه | اول روزه یا اول شب | بعد شب معارفه روز اوله یا شب اول
table-status-inquiry: >-
  status inquiry | how many status inquiries | can we ask how many mafia are out | can town ask which sides have left |
  day inquiry | can the town ask how many of each side are dead | is there a status check in this scenario |
  can we ask the moderator how many of each side have left | can we ask whether Zodiac is still in the game |
  how many times may the town ask for the status |
  استعلام وضعیت داریم | میشه پرسید چند مافیا بیرون رفته | شهر میتونه استعلام بگیره چندتا مافیا رفته |
  میشه از گرداننده پرسید از هر ساید چند نفر رفتن | میشه پرسید زودیاک هنوز تو بازیه
table-vote-reveal: >-
  is the side of a player voted out announced | is the role revealed after the vote | side reveal |
  do we learn whether the player voted out was mafia | when someone's voted off do we see their role |
  do I announce if the lynched player was mafia | is the role card of a player voted out shown | do lynches flip |
  is the side of the executed player told |
  ساید کسی که با رأی میره اعلام میشه | اعلام ساید | بعد رای گیری نقش کسی که رفته رو میگن |
  کسی که با رای میره میگن مافیا بود یا شهر
table-zero-votes: >-
  zero votes | what if nobody votes for any defendant | no defendant gets a vote | nobody votes in the exit vote |
  both defendants get zero votes | nobody raised a hand for either defendant, does anyone leave |
  two are in defence and nobody votes for either | both defendants get zero, is there a lot or do they stay |
  everyone abstains in the exit vote |
  هیچ‌کس رأی نیاره | رأی صفر | تو دفاع هیچکی به هیچکدوم رای نده چی میشه
house-noon-sleep: >-
  our club holds the noon sleep before the vote | can the noon sleep be held just before the vote |
  can we move the noon sleep to after the speeches | can the bomb be dealt with later in the day |
  can we do the bomb after the guns and the talk | some clubs settle the bomb before voting and not in the morning |
  house rule for when the noon sleep is | change the time of the noon sleep |
  is there a variant where the bomb comes after the speeches |
  خواب نیمروز قبل از رای‌گیری | میشه خواب نیمروز رو بعد از صحبت‌ها گذاشت |
  تو کافه ما بمب رو قبل رای‌گیری تعیین تکلیف می‌کنن | میشه زمان خواب نیمروز رو عوض کرد |
  میشه بمب رو آخر روز انجام داد به جای اول صبح | اول صحبت و تفنگ بعد بمب میشه | قانون خانگی خواب نیمروز
house-zodiac-nights: >-
  in our club Zodiac shoots on odd nights | can we play with Zodiac shooting every night |
  house rule for Zodiac's nights | can we change which nights Zodiac shoots | some clubs let Zodiac shoot every night |
  is there a version with Zodiac on odd nights | can we give Zodiac odd nights instead of even |
  our group has Zodiac kill nightly, is that allowed |
  تو جمع ما زودیاک هر شب میزنه | میشه شب‌های زودیاک رو عوض کرد | تو کافه ما زودیاک شب‌های فرد شلیک می‌کنه |
  میشه قرار بذاریم زودیاک هر شب بزنه | نسخه‌ای داریم که زودیاک شب فرد بزنه |
  میشه به زودیاک شب‌های فرد رو داد به جای زوج | قانون خانگی شب‌های زودیاک
house-self-saves: >-
  our club allows two self-saves | can we give the Doctor two self-saves | house rule for self-saves |
  some clubs let the Doctor save himself twice | can we change the number of self-saves |
  is there a variant with a second self-save | how many self-saves may a club allow |
  تو جمع ما دکتر دو تا سلف سیو داره | میشه به دکتر دو تا خودنجاتی داد | میشه قرار بذاریم دکتر دو بار خودشو سیو کنه |
  میشه تعداد خودنجاتی رو تغییر داد | قانون خانگی سلف سیو | بعضی جاها دکتر دو بار خودشو نجات میده |
  میشه خودنجاتی دکتر رو به دو بار افزایش داد
house-gun-reveal: >-
  our club announces the side of a gun's victim | can we agree to announce the side after a gun kill |
  house rule for revealing a gun victim's side | some clubs reveal the side of whoever the gun removes |
  is there a variant where the gun shows the side | can we play with the side announced after a day shot |
  تو جمع ما ساید کشته تفنگ اعلام میشه | میشه قرار بذاریم ساید کسی که با تفنگ رفت اعلام بشه |
  تو کافه ما بعد شلیک تفنگ ساید رو میگن | قانون خانگی اعلام ساید تفنگ | بعضی جاها ساید تیرخورده رو اعلام می‌کنن میشه |
  نسخه‌ای که ساید کشته تفنگ رو بگن
house-warnings: >-
  how many warnings before expulsion | is a player expelled after two warnings | does the third warning put you out |
  is there a limit on warnings | three strikes and out | can we agree that two warnings mean expulsion |
  our club expels at the third warning | house rule for warnings | automatic kick after warnings |
  how many warnings before a kick | do warnings lead to automatic expulsion |
  با چند اخطار اخراج میشه | سه تا اخطار بگیری اخراجی | اخطار دوم اخراج داره | سقف اخطار چنده |
  میشه قرار بذاریم با سه اخطار اخراج بشه | چند تا اخطار میشه گرفت | قانون خانگی اخطار | چند تا اخطار یعنی اخراج
house-last-words: >-
  does a player get last words | last words | does a player who is voted out get a last speech |
  can the eliminated player speak before he leaves | can we allow last words | do night victims get last words |
  last words after a gun or the bomb | how long are last words | are there last words if the exit starts chaos |
  house rule for last words |
  وصیت داریم | وصیت | کسی که با رای میره وصیت داره | خروجی حق حرف زدن داره قبل رفتن | میشه وصیت گذاشت |
  کشته شب وصیت داره | کسی که با تفنگ یا بمب خارج شد وصیت می‌کنه | بعد از خروج میتونه صحبت کنه |
  کسی که با تفنگ میره حرف آخر داره | خروجی حرف آخر داره
faq-1: >-
  Zodiac gets the live gun and shoots the Bodyguard by day | does Zodiac leave if he fires the gun at the Bodyguard |
  زودیاک با تفنگ جنگی تو روز محافظ رو بزنه خودش میره
faq-2: >-
  does a saved player stay when the mafia and Zodiac both shoot him
faq-3: >-
  Zodiac shoots the Bodyguard or the Professional shoots town, and the Doctor saves them |
  زودیاک محافظ رو بزنه یا حرفه‌ای شهروند رو و دکتر سیوشون کنه
faq-4: >-
  the bomb is on the Professional and he leaves by a wrong shot | bomb on the Professional |
  بمب جلوی حرفه‌ای باشه و شهروند بزنه بره بمب برمی‌گرده
faq-5: >-
  the mafia kill the player who was given the live gun |
  مافیا کسی که تیر جنگی گرفته رو شب بزنه تفنگ چی میشه
faq-6: >-
  the bomb is on the Bodyguard and the Magician blocked him
faq-7: >-
  can the Doctor save a mafia member shot by the Professional
how-to-play: >-
  how do I play | how to play Zodiac | how do you play Zodiac mafia | explain the game to a newcomer |
  I have never played mafia, teach me | the rules in a nutshell | what is this game about |
  how does a whole game go from start to end | how does the Zodiac scenario work | tutorial for the Zodiac scenario |
  what is the goal and the flow of the game | explain the whole game |
  we only know classic mafia, how does this scenario go | walk me through a whole game |
  چجوری بازی کنم | آموزش بازی زودیاک | تا حالا مافیا بازی نکردم | این سناریو چجوریه | کل بازی چجوری پیش میره |
  قوانین کلی بازی | روش بازی زودیاک | بازی رو توضیح بده | زودیاک چجوری بازی میشه | کل بازی رو توضیح بده | این بازی چیه |
  هدف بازی و روند بازی | یه توضیح کوتاه از بازی | این بازی اصلا چیه
uncovered: >-
  how long does a game last | how many hours does one game take | which side wins more often | which side is stronger |
  is the game fair to Town | how do I find Zodiac | how can I tell who is mafia | how do I avoid being voted out |
  what should I say in my defence | how do I survive as Zodiac | how do I become a good moderator |
  who should be the moderator | can there be two moderators | how is the moderator chosen |
  where does the name Zodiac come from | why is he called Ocean | who made this scenario | which code is picked most |
  must Zodiac write a message | does Zodiac leave a note or a clue | should the Professional shoot early |
  how should the chairs be arranged | can spectators watch | can we use phones | can players take notes |
  can we play online | is there an age limit | do we need masks | how many points does a win give |
  can dead players watch the night | how do I shuffle the cards | should the Bodyguard take the risk |
  whom should Ocean pick | should Ocean pick quiet players | when should the Professional take his shot |
  یه دست چقدر طول میکشه | کدوم ساید بیشتر میبره | کدوم نقش قوی‌تره | از کجا بفهمم کی مافیاست |
  زودیاک رو چجوری پیدا کنیم | چیکار کنم رای نیارم | تو دفاع چی بگم | چطور گرداننده خوبی باشم |
  گرداننده رو کی انتخاب میکنه | چرا اسمش زودیاکه | اسم اوشن از کجا اومده | این سناریو رو کی ساخته |
  زودیاک باید پیام بنویسه | بازی به نفع کدوم سایده | صندلی‌ها رو چجوری بچینیم | گوشی سر بازی مجازه |
  تماشاچی میتونه بشینه | آنلاین میشه بازی کرد | شب چشم‌بند لازمه | چیکار کنم لو نرم | کجا میشه زودیاک بازی کرد |
  چه ترفندی برای دکتر هست | کدوم رمز رو بیشتر میذارن | مافیا چجوری سفید بازی کنه | تو دفاعیه چی بگم که رای نیارم |
  میشه وسط بازی یادداشت برداشت | وسط بازی میشه چیزی خورد
