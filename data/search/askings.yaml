# Ways in which each rule and FAQ entry is asked for, separated by |. Search ranks on them; they are never shown.
# They are matched by concept, so one in either language serves both.
setup-cast: >-
  list of roles | what roles are in the game | how many players do we need | how many mafia are there |
  how many citizens are there | how many sides | who is on the mafia team | which roles are town | twelve players |
  can we play with fewer players | which side is Zodiac on | is Zodiac mafia or independent |
  what is the Zodiac scenario | what does a plain citizen do | which side is Ocean on |
  is the Magician mafia or town | cast |
  این سناریو چند نفره است | چه نقش‌هایی داریم | تعداد بازیکنان | چند تا مافیا داریم | چند تا شهروند ساده داریم |
  نقش‌های شهر | نقش‌های مافیا | زودیاک جزو کدوم سایده
setup-briefing: >-
  what must the moderator explain before the game | what to announce before starting |
  different versions of the rules | moderator records the roles | explain chaos beforehand |
  announce the table rules | house rules | moderator's duties | briefing |
  گرداننده قبل از شروع بازی چی باید بگه | تفاوت نسخه‌ها | ثبت نقش‌ها | وظایف گرداننده
setup-no-last-move: >-
  last-move card | are there last-move cards | does a player voted out draw a card | Godfather scenario cards |
  does he get last words | cards |
  کارت حرکت آخر داریم | کسی که با رأی میره کارت می‌کشه | وصیت
setup-introduction: >-
  introduction night | introduction day | is there a vote on the introduction day |
  does the introduction night count | can abilities be used on the introduction night |
  can the mafia shoot on the introduction night | when do the mafia meet each other |
  does the introduction count for Zodiac's even nights |
  شب معارفه شلیک داریم | روز معارفه رأی‌گیری داره | شب معارفه شب اول حساب میشه | مافیاها کی همدیگه رو می‌شناسن
mafia-shot: >-
  mafia shot | mafia night kill | how many shots do the mafia have each night | who decides the mafia's shot |
  do the mafia shoot every night | what does Al Capone do | Al Capone | Al Capone's ability |
  who is the mafia's leader | does each mafia member shoot separately | mafia |
  مافیا شبی چند تا شلیک داره | شلیک مافیا با کیه | تیر شب مافیا
mafia-air-shot: >-
  mafia air shot | air shot | can the mafia skip their shot | must the mafia shoot every night |
  can the mafia shoot nobody | can the mafia not shoot | can Al Capone shoot in the air |
  مافیا می‌تونه شلیک نکنه | مافیا مجبوره هر شب بزنه | تیر هوایی مافیا
capone-negative: >-
  Al Capone inquiry | what does Al Capone show to the Detective | is Al Capone positive or negative |
  does Al Capone show as town | can the Detective find Al Capone | why was Al Capone negative |
  استعلام آل‌کاپن چیه | استعلام رئیس مافیا مثبته یا منفی
capone-no-armor: >-
  Al Capone armor | does Al Capone have armor | glass role | what does glass mean |
  can the Professional kill Al Capone | does Al Capone survive the Professional's shot |
  how many shots does it take to kill Al Capone | is Al Capone immune | armor | who has armor |
  آل‌کاپن جلیقه داره | نقش شیشه‌ای | آل‌کاپن با تیر حرفه‌ای میره
mafia-shot-survives: >-
  who shoots when Al Capone is out | do the mafia still shoot after Al Capone dies | mafia shot without Al Capone |
  does the mafia lose the shot if Al Capone leaves | can the last mafia member shoot |
  can the mafia's shot be blocked | can the Bomber or the Magician take the shot |
  does blocking Al Capone stop the shot |
  بعد از خروج آل‌کاپن کی شلیک می‌کنه | آل‌کاپن بره مافیا هنوز شلیک داره | شلیک به کی می‌رسه
magician-block: >-
  Magician | block | what does the Magician do | Magician's ability | how long does the block last |
  does the block last into the next day | 24 hours | how many players can the Magician block |
  how many times can the Magician block | does the Magician block every night | can the Magician block Zodiac |
  can the Magician block the Doctor |
  کار شعبده‌باز چیه | اثر شعبده‌باز تا کی می‌مونه | گرفتن قابلیت | بلاک چند ساعته
magician-no-repeat: >-
  block the same player twice | can the Magician pick the same player two nights in a row | consecutive block |
  can the Magician block him again | repeat block | Magician same target | Magician limits | two nights in a row |
  شعبده‌باز می‌تونه یه نفر رو دو شب پشت هم ببنده | بستن تکراری | دو شب متوالی
magician-gun: >-
  blocked gun holder | blocked player fires the live gun | does the block affect the gun | live gun becomes a blank |
  Magician gun | what does the block do by day | can a blocked player fire his gun |
  Magician blocks the player who has the gun |
  اثر شعبده‌باز روی تفنگ | تیر جنگی مشقی میشه | کسی که بسته شده تفنگش کار می‌کنه
magician-bodyguard: >-
  blocked Bodyguard | can a blocked Bodyguard defuse the bomb | can a blocked Bodyguard step in |
  Magician blocks the Bodyguard | effect of the block on the Bodyguard |
  محافظ بسته می‌تونه فدا بشه | محافظ بلاک شده بمب رو خنثی می‌کنه | اثر شعبده‌باز روی محافظ
magician-blocked-action: >-
  what happens to a blocked player's action | can a blocked player vote | can a blocked player speak |
  does a blocked Doctor's save work | does a blocked Professional leave if he shoots town |
  does a blocked Ocean leave if he picks mafia | can a blocked Zodiac shoot | can a blocked Gunner give a gun |
  does the block change how a player shows in an inquiry | blocked Doctor | blocked Professional | blocked Ocean |
  کسی که بسته شده می‌تونه رأی بده | دکتر بسته سیوش اثر داره
bomb-plant: >-
  Bomber | bomb | what does the Bomber do | how many bombs are there | how many times can the Bomber plant |
  bomb code | what numbers can the code be | code from 1 to 4 | who chooses the code |
  can the bomb be planted on mafia | can the Bomber plant on Zodiac | who can be bombed |
  when can the Bomber plant the bomb | can the Bomber bomb a teammate | can the Bomber plant the bomb on himself |
  can the Bomber plant on the first night |
  بمب‌گذار چند تا بمب داره | رمز بمب بین چند تا چنده | رمز بمب چند رقمیه | بمب رو جلوی کی میشه گذاشت
bomb-noon: >-
  noon sleep | what is the noon sleep | when is the noon sleep held | who wakes at the noon sleep |
  how is the bomb defused | defuse the bomb | when does the bomb explode | how does the bomb work by day |
  who can defuse the bomb |
  خواب نیمروز چیه | خنثی کردن بمب | بمب چطوری خنثی میشه
bomb-guess: >-
  guess the code | wrong code | what if the target guesses wrong | what if the target guesses right |
  who guesses if the Bodyguard is out | what if the Bodyguard does not step in | bomb explodes |
  does the target speak before guessing | bomb with no Bodyguard | who guesses the code |
  حدس رمز | انفجار بمب | رمز رو اشتباه بگه چی میشه | محافظ فدا نشه کی حدس می‌زنه | محافظ نباشه بمب چی میشه
bomb-sacrifice: >-
  Bodyguard sacrifice | what if the Bodyguard guesses wrong | who leaves if the Bodyguard steps in and is wrong |
  how many guesses does a bomb get | is the Bodyguard told the code when he steps in |
  does the Bodyguard know the code | does the target get a second guess after the Bodyguard |
  does the Bodyguard die if he guesses right | must the Bodyguard step in |
  فدا شدن | محافظ رمز رو اشتباه بگه کی میره | چند بار میشه رمز رو حدس زد
bomb-on-bodyguard: >-
  bomb on the Bodyguard | what if the bomb is on the Bodyguard himself |
  does the Bodyguard get the code for his own bomb | what does the moderator say when the bomb is on the Bodyguard |
  must the Bodyguard say the number himself | is the Bodyguard's role revealed by his own bomb |
  Bomber bombs the Bodyguard |
  بمب جلوی خود محافظ | بمب روی محافظ باشه گرداننده چی میگه
bomb-on-blocked-bodyguard: >-
  bomb on a blocked Bodyguard | does a blocked Bodyguard get the code for his own bomb |
  Bodyguard is both blocked and bombed | the Magician blocks the Bodyguard and the bomb is on him |
  blocked Bodyguard guesses the code himself |
  بمب جلوی خود محافظ باشه و بسته شده باشه | محافظ بسته رمز رو می‌گیره
bomb-lost: >-
  bomb lost | does the bomb go back to the Bomber | what if the bomb's target dies that night | is the bomb returned |
  can the Bomber plant again if the target leaves | the player with the bomb is killed before the noon sleep |
  bomb target leaves | do the mafia get the bomb back |
  سوختن بمب | بمب برمی‌گرده | کسی که بمب جلوشه شب کشته بشه
zodiac-shot: >-
  Zodiac | when does Zodiac shoot | which nights does Zodiac shoot | even nights | odd nights |
  can Zodiac shoot on the first night | does Zodiac shoot every night | how often does Zodiac shoot |
  how many shots does Zodiac have | can Zodiac kill mafia | what does Zodiac do | Zodiac shot | who can Zodiac shoot |
  when does Zodiac wake | can Zodiac shoot on night 3 |
  زودیاک چه شب‌هایی شلیک داره | شب زوج یا فرد | زودیاک می‌تونه مافیا رو بزنه | زودیاک یک شب در میون می‌زنه
zodiac-no-air-shot: >-
  Zodiac air shot | can Zodiac skip his shot | must Zodiac shoot | can Zodiac shoot nobody | can Zodiac not shoot |
  can Zodiac shoot in the air | can Zodiac pass |
  زودیاک مجبوره شلیک کنه | زودیاک می‌تونه کسی رو نزنه | تیر هوایی زودیاک
zodiac-immune: >-
  Zodiac immunity | can Zodiac be killed at night | can the mafia kill Zodiac | does Zodiac have armor |
  does a night shot work on Zodiac | is Zodiac immortal | why did Zodiac not die from the mafia's shot |
  does Zodiac survive a shot | immune | does a double shot kill Zodiac |
  زودیاک شب کشته میشه | تیر مافیا روی زودیاک اثر داره | زودیاک نامیراست
zodiac-backfire: >-
  Zodiac shoots the Bodyguard | Zodiac backfire | Zodiac Bodyguard | what if Zodiac hits the Bodyguard at night |
  Zodiac's wrong shot | whom must Zodiac not shoot | Zodiac's weakness | can Zodiac kill the Bodyguard | backfire |
  زودیاک محافظ رو بزنه کی میره | تیر زودیاک به خودش برمی‌گرده
zodiac-day-exits: >-
  how to kill Zodiac | how can Zodiac leave the game | can Zodiac be voted out | does a live gun kill Zodiac |
  does the bomb kill Zodiac | what removes Zodiac | ways to remove Zodiac | can Zodiac die by day |
  is Zodiac immune to the gun or the bomb | Zodiac exit |
  زودیاک چطوری از بازی خارج میشه | زودیاک با رأی میره | زودیاک با تفنگ جنگی می‌میره | راه‌های حذف زودیاک
zodiac-negative: >-
  Zodiac inquiry | what does Zodiac show to the Detective | is Zodiac positive or negative |
  can the Detective find Zodiac | does Zodiac show as mafia |
  استعلام زودیاک چیه | استعلام زودیاک مثبته یا منفی
zodiac-naming: >-
  can I say someone is Zodiac | naming Zodiac | is it allowed to mention Zodiac by day |
  can I accuse someone of being Zodiac | can Zodiac claim his role | can we talk about Zodiac openly |
  call someone Zodiac |
  میشه تو روز اسم زودیاک رو آورد | میشه گفت فلانی زودیاکه | تارگت زودیاکی | افشای نقش زودیاک
doctor-save: >-
  Doctor | save | what does the Doctor do | how many players can the Doctor save each night |
  can the Doctor save two players | Doctor's ability | how many saves does the Doctor have |
  does the Doctor save every night | can the Doctor save from Zodiac's shot |
  دکتر هر شب چند نفر رو نجات میده | دکتر چند تا سیو داره
doctor-self-save: >-
  self-save | can the Doctor save himself | how many times can the Doctor save himself | Doctor saves himself twice |
  self-save limit | how many self-saves | can the Doctor save himself again |
  دکتر چند بار می‌تونه خودشو سیو کنه | سیو خود دکتر
doctor-double-shot: >-
  double shot | two shots on one player | does the save stop two shots | shot twice and saved |
  mafia and Zodiac shoot the same player | how many shots does one save stop |
  the mafia and Zodiac both shoot one player and the Doctor saves him |
  Zodiac and the Professional shoot the same player |
  دو تیر به یک نفر | مافیا و زودیاک یه نفر رو بزنن و دکتر سیو کنه | یکی دو تا تیر بخوره سیو اثر داره
doctor-no-backfire-save: >-
  can the Doctor save a backfire | does the save help the Professional who shot town |
  does the save help Zodiac who shot the Bodyguard | can the Doctor save the Professional after a wrong shot |
  can the Doctor save Zodiac | Zodiac shoots the Bodyguard and the Doctor saves Zodiac |
  the Professional shoots a citizen and the Doctor saves the Professional | save has no effect |
  حرفه‌ای اشتباه بزنه سیو دکتر اثر داره | سیو روی شلیک اشتباه
doctor-saves-mafia: >-
  can the Doctor save mafia | does the save work on a mafia member | Doctor saves mafia from the Professional |
  the Professional shoots mafia and the Doctor saves him | can the Doctor save Al Capone |
  دکتر می‌تونه مافیا رو سیو کنه | سیو مافیا از تیر حرفه‌ای
doctor-limits: >-
  can the Doctor save from the bomb | does the save work on the day gun | can the Doctor save from the vote |
  can the Doctor save Ocean | can the Doctor save the same player two nights in a row |
  can the Doctor save the same player again | is the self-save spent if nobody shot him |
  does the save last into the next day | Doctor limits | repeat save |
  سیو دکتر روی بمب اثر داره | دکتر می‌تونه یه نفر رو چند شب پشت هم سیو کنه | سیو جلوی تیر جنگی رو می‌گیره
detective-inquiry: >-
  Detective | inquiry | what does the Detective do | how many inquiries does the Detective have each night |
  how does the inquiry work | who shows negative | which mafia shows negative | Al Capone and Zodiac inquiry |
  Detective's ability | negative inquiry |
  کارآگاه شبی چند تا استعلام داره | استعلام کیا منفیه
detective-results: >-
  who shows positive | positive inquiry | Magician inquiry | Bomber inquiry | is the Magician positive or negative |
  is the Bomber positive or negative | what does a citizen show in an inquiry | inquiry results |
  what does positive mean | which roles can the Detective find |
  استعلام کیا مثبته | استعلام بمب‌گذار چیه | استعلام شهروند
professional-shots: >-
  Professional | how many bullets does the Professional have | how many times can the Professional shoot |
  what does the Professional do | Professional's shots | when can the Professional shoot |
  can the Professional shoot on the first night | can the Professional fire both bullets in one night |
  can the Professional shoot every night | Professional shot limit | must the Professional shoot |
  حرفه‌ای چند تا تیر داره | تعداد تیر حرفه‌ای
professional-hits-mafia: >-
  Professional shoots mafia | what if the Professional hits a mafia member | Professional shoots the Magician |
  Professional shoots the Bomber | Professional's right shot |
  حرفه‌ای مافیا رو بزنه چی میشه | شلیک درست حرفه‌ای
professional-backfire: >-
  Professional shoots town | Professional's wrong shot | what if the Professional hits a citizen |
  Professional backfire | does the citizen die when the Professional shoots him |
  penalty for the Professional's mistake | Professional kills himself |
  حرفه‌ای اشتباه بزنه چی میشه | حرفه‌ای شهر رو بزنه کی میره
professional-hits-zodiac: >-
  Professional shoots Zodiac | can the Professional kill Zodiac | does the Professional leave if he shoots Zodiac |
  Professional Zodiac |
  حرفه‌ای زودیاک رو بزنه چی میشه | تیر حرفه‌ای روی زودیاک اثر داره
professional-no-armor: >-
  Professional armor | does the Professional have armor | does the Professional survive the mafia's shot |
  can the Professional be killed at night | is the Professional immune |
  حرفه‌ای جلیقه داره | حرفه‌ای با تیر مافیا میره
professional-bullet-spent: >-
  is the Professional's bullet spent | does the Professional get his bullet back |
  is the bullet lost if he shoots Zodiac | is the bullet used up if the target is saved | wasted bullet |
  does a shot at Zodiac count as one of the Professional's bullets |
  تیر حرفه‌ای می‌سوزه | تیر حرفه‌ای برمی‌گرده | حرفه‌ای زودیاک رو بزنه تیرش کم میشه
gun-stock: >-
  Gunner | gun | how many guns does the Gunner have | how many live guns | how many blanks | what does the Gunner do |
  number of guns | how many live and how many blank | how many bullets does the Gunner have |
  does the moderator record the kind of gun |
  تفنگدار چند تا تفنگ داره | چند تا تیر جنگی داریم | تعداد تفنگ مشقی
gun-one-a-night: >-
  how many guns can the Gunner give each night | can the Gunner give two guns in one night |
  must the Gunner give a gun every night | can the Gunner give a gun to mafia | can Zodiac get a gun |
  who can be given a gun | can the Gunner skip a night | give a gun | can the Gunner give no gun |
  تفنگدار شبی چند تا تفنگ میده | تفنگدار می‌تونه تفنگ نده | به مافیا هم میشه تفنگ داد
gun-not-self: >-
  can the Gunner give himself a gun | Gunner himself | can the Gunner keep the gun for himself | gun to himself |
  can the Gunner fire a gun himself |
  تفنگدار می‌تونه به خودش تفنگ بده | تفنگدار برای خودش تیر برداره
gun-window: >-
  when can I fire the gun | until when can the gun be fired | can I fire out of turn |
  can I fire the gun during the vote | can the gun be fired in defence | deadline for the gun |
  must I wait for my turn to shoot | can I fire after voting starts | gun timing | day shot |
  can the gun be fired at night |
  تا کی میشه با تفنگ شلیک کرد | شلیک خارج از نوبت | مهلت استفاده از تفنگ | وسط رأی‌گیری میشه شلیک کرد
gun-effect: >-
  live gun | blank gun | difference between live and blank | what does a blank do | what does the live gun do |
  does a blank kill | what happens to a player hit by the live gun |
  فرق تیر جنگی و مشقی | تیر مشقی چیه | با تیر مشقی کسی میره
gun-side-secret: >-
  is the side announced after a gun kill | is the role of a player shot by the gun revealed |
  does the moderator say whether the gun's victim was mafia | side reveal after the gun |
  side of a player killed by the live gun | side of a player shot by day |
  ساید کسی که با تفنگ میره اعلام میشه | اعلام ساید بعد از تیر جنگی
gun-lost: >-
  gun lost | does the gun go back to the Gunner | what if the gun holder dies that night | is the live gun returned |
  the player given the gun is killed at night | can the Gunner give the live gun again if its holder dies |
  سوختن تفنگ | تفنگ به تفنگدار برمی‌گرده | کسی که تفنگ گرفته شب کشته بشه
gun-hands-forward: >-
  hands forward | hands forward for the Gunner | what does hands forward mean |
  is hands forward called if the Gunner gives no gun | how does a player know he got a gun |
  when is hands forward called | moderator taps the gun holder |
  دست‌ها جلو برای تفنگدار | از کجا بفهمم تفنگ گرفتم
gun-no-penalty: >-
  do I leave if I shoot a citizen with the gun | penalty for shooting town with the live gun |
  does the day gun backfire | what happens to the shooter after a wrong gun shot |
  Zodiac shoots the Bodyguard by day with the gun | does Zodiac's backfire apply by day |
  does the Gunner leave if his gun kills a citizen |
  با تفنگ جنگی شهروند رو بزنم خودم هم میرم | جریمهٔ شلیک اشتباه با تفنگ
gun-handling: >-
  does the holder know if the gun is live or blank | is the holder told the kind of gun |
  can I give my gun to someone else | pass the gun on | can I shoot myself with the gun |
  can the gun be fired before the bomb is settled | what happens to a blank if its holder leaves |
  کسی که تفنگ گرفته می‌دونه جنگیه یا مشقی | میشه تفنگ رو به یکی دیگه داد | با تفنگ به خودم شلیک کنم | انتقال تفنگ
bodyguard-role: >-
  Bodyguard | what does the Bodyguard do | Bodyguard's ability | Bodyguard role | how does the Bodyguard work |
  محافظ چیکار می‌کنه | نقش محافظ چیه | وظیفهٔ محافظ
bodyguard-limits: >-
  does the Bodyguard wake at night | can the Bodyguard protect someone at night | can the mafia kill the Bodyguard |
  does the Bodyguard have armor | does the Bodyguard pick someone each night |
  is the Bodyguard immune to the mafia's shot | can the Bodyguard take a shot for another player |
  does the live gun kill the Bodyguard | can the Bodyguard be voted out | Bodyguard limits |
  محافظ شب بیدار میشه | محافظ با تیر مافیا میره | محافظ می‌تونه از کسی محافظت کنه
ocean-pick: >-
  Ocean | what does Ocean do | how many players can Ocean pick | how many times can Ocean pick |
  how many players can Ocean wake | which nights does Ocean pick | Ocean's ability |
  can Ocean pick two players in one night | must Ocean pick every night | can Ocean pick on the first night |
  اوشن چند نفر رو می‌تونه بیدار کنه | اوشن چند شب یار می‌گیره | نقش اوشن چیه
ocean-bad-pick: >-
  Ocean picks mafia | Ocean picks Zodiac | Ocean's wrong pick | what if Ocean wakes a mafia member |
  when does Ocean leave | why did Ocean die | Ocean picks Al Capone | Ocean exit |
  اوشن مافیا رو بیدار کنه چی میشه | اوشن اشتباه انتخاب کنه
ocean-no-disclosure: >-
  can I reveal my role at Ocean's meeting | can we tell our abilities at the night meeting |
  what can be said at Ocean's meeting | role reveal with Ocean | what is forbidden at Ocean's meeting |
  can Ocean ask my role |
  تو جلسهٔ اوشن میشه نقش رو گفت | افشای نقش در تیم اوشن
ocean-hands-forward: >-
  hands forward for Ocean | is hands forward called after Ocean is out |
  is hands forward called if Ocean picks nobody | how does a player know Ocean picked him |
  دست‌ها جلو برای اوشن | اوشن بیرون باشه دست‌ها جلو میگن
ocean-meeting: >-
  Ocean's meeting | who wakes with Ocean | can Ocean pick the same player twice |
  does the first pick wake with the second | is there a meeting after a wrong pick |
  does the mafia member wake when Ocean picks him | do Ocean's picks leave with him | Ocean's team | night meeting |
  do Ocean's picks know each other |
  کیا با اوشن بیدار میشن | اوشن می‌تونه یه نفر رو دو بار انتخاب کنه | تیم اوشن
night-order: >-
  night order | wake order | who wakes first | who wakes last | in what order are the roles called at night |
  does the Doctor wake before the Professional | who wakes after the Magician | when does the Doctor wake |
  when does the Detective wake | night phase | night | counting the nights |
  ترتیب بیدار شدن نقش‌ها | اول کی بیدار میشه | بعد از زودیاک نوبت کیه | مراحل شب
night-resolution: >-
  night resolution | in what order are night actions resolved | priority of abilities |
  does the block apply before the shot | which comes first, the block or the save |
  how to work out the night's result | resolve the night |
  اولویت قابلیت‌ها | محاسبهٔ نتیجهٔ شب | ترتیب اعمال اکشن‌ها
night-simultaneous: >-
  are night actions simultaneous | does a player shot at night still act |
  does the Doctor's save count if he is killed that night |
  does the Professional's shot count if he dies the same night | do the shots happen at the same time |
  can two players kill each other | does my ability work if I die that night |
  شلیک‌ها هم‌زمانه | کسی که شب کشته میشه قابلیتش اجرا میشه
night-targets: >-
  can I target myself | can the Detective check himself | can the Magician block himself | can Zodiac shoot himself |
  can Ocean pick himself | can a dead player be targeted | can a player who is out use his ability |
  can I skip my night action | must I use my ability every night | can the Doctor pass | can the Detective pass |
  does the bomb stay if the Bomber leaves | does the block stay if the Magician dies |
  does the gun still work if the Gunner dies | can an ability be used twice in one night |
  میشه از قابلیت استفاده نکرد | میشه کسی که بیرونه رو هدف گرفت | بمب‌گذار بره بمبش می‌مونه
night-decoy: >-
  does the moderator call a role that is out | are dead roles still woken at night | is a blocked player told |
  does a player know he is blocked | does a blocked player wake | fake call |
  is a role called when its ability is spent | is the Bodyguard called at the noon sleep if he is out |
  should I call the Doctor if he is dead | decoy |
  نقشی که بیرون رفته رو صدا می‌زنن | کسی که بسته شده می‌فهمه | صدا زدن الکی
day-order: >-
  day order | day phase | day | what comes first by day, the bomb or the gun | steps of the day |
  what happens in the day | bomb before the vote |
  مراحل روز | اول بمب یا تفنگ | روند روز
vote-threshold: >-
  how many votes are needed | votes needed for defence | how many votes to be voted out | vote threshold | majority |
  half plus one | how many votes with 10 players | is half enough | minimum votes | defence | vote |
  how many votes does a single defendant need |
  چند رأی برای دفاعیه لازمه | با چند رأی میره بیرون | نصف به‌علاوهٔ یک | حد نصاب
vote-several-defendants: >-
  two players in defence | several defendants | eyes closed vote | is the exit vote with eyes closed |
  how does the vote work with two defendants | can I vote for both defendants | most votes | second vote |
  who leaves when three are in defence | secret vote |
  دو نفر برن دفاعیه رأی‌گیری چطوریه | رأی‌گیری با چشم بسته | رأی خروج
vote-tie: >-
  tie | what if the votes are equal | death lot | tied vote | two defendants get the same votes |
  how is a tie broken |
  رأی‌ها مساوی بشه چی میشه | قرعه | رأی برابر
vote-defendants: >-
  can defendants vote for each other | can a defendant vote | can I vote when I am in defence |
  can I vote for the other defendant |
  کسایی که تو دفاعن می‌تونن به هم رأی بدن | کسی که تو دفاعیه است حق رأی داره
vote-procedure: >-
  can I vote for myself | can I vote for several players | can I abstain | must I vote | is the first vote open |
  how does voting work | how many players can I vote for | first vote | can I not vote |
  is the threshold counted after a gun kill |
  میشه به خودم رأی بدم | به چند نفر میشه رأی داد | رأی ممتنع | رأی دادن اجباریه
day-announcement: >-
  morning announcement | what is announced in the morning | is the role of a player killed at night revealed |
  does the moderator say who killed whom | is the cause of death announced | is the bomb's target announced |
  in what order are the night's dead announced | is the side of the night's victims announced |
  are roles revealed when players die |
  صبح چی اعلام میشه | نقش کشته‌های شب اعلام میشه | اعلام کشته‌های شب
day-expulsion: >-
  expel | warning | can the moderator kick a player | can Zodiac be expelled | discipline |
  what happens to an expelled player's action | cheating | penalty for breaking the rules |
  اخراج انضباطی | اخطار | گرداننده می‌تونه کسی رو اخراج کنه
day-speaking: >-
  challenge | what is a challenge | speaking time | how long can I speak | speaking turn | can I speak out of turn |
  who speaks first | how many challenges |
  چالش چیه | زمان صحبت | نوبت حرف زدن
win-town: >-
  how does town win | when do the citizens win | town win condition |
  does town win if all the mafia are out and Zodiac is alive | must town remove Zodiac to win |
  does the game end when all the mafia are out |
  شهر کی برنده میشه | برد شهروندان
win-mafia: >-
  how do the mafia win | when do the mafia win | mafia win condition | mafia equal town |
  can the mafia win while Zodiac is alive | must Zodiac be out for the mafia to win | parity |
  مافیا کی می‌بره | تعداد مافیا و شهر برابر بشه
win-zodiac: >-
  how does Zodiac win | when does Zodiac win | Zodiac win condition | last two players | Zodiac one on one |
  Zodiac's goal |
  زودیاک چطوری برنده میشه | دو نفر آخر
win-check: >-
  win conditions | when does the game end | when does the moderator check for a win | how to win | who wins |
  end of the game |
  شرایط برد | بازی کی تموم میشه | پایان بازی
chaos-start: >-
  chaos | what is chaos | when does chaos start | three players left | how many players for chaos | handshake |
  how does chaos work | last three | is there a vote in chaos |
  کی‌آس یعنی چی | سه نفر آخر | دست دادن
chaos-zodiac-two-town: >-
  Zodiac and two town | chaos with Zodiac and two citizens | how does town win chaos against Zodiac |
  two citizens shake hands with Zodiac left |
  زودیاک و دو شهروند بمونن | کی‌آس با زودیاک
chaos-zodiac-two-mafia: >-
  Zodiac and two mafia | who wins with two mafia and Zodiac | chaos with Zodiac and two mafia |
  دو مافیا و زودیاک بمونن کی می‌بره
chaos-mafia-two-town: >-
  one mafia and two town | chaos with one mafia and two citizens | chaos without Zodiac |
  citizen shakes hands with mafia |
  یک مافیا و دو شهروند بمونن | کی‌آس بدون زودیاک
chaos-one-each: >-
  one mafia, one town and Zodiac | one of each side | chaos with Zodiac, mafia and a citizen |
  can town win with one of each side | mafia shakes hands with Zodiac | three-way chaos |
  یک شهر یک مافیا و زودیاک | از هر ساید یک نفر
chaos-zodiac-handshake: >-
  citizen shakes hands with Zodiac | what if Zodiac gets a handshake | how does Zodiac win in chaos |
  handshake with Zodiac |
  شهروند با زودیاک دست بده | زودیاک دست بگیره
win-no-town: >-
  no town left | Zodiac and three mafia | who wins if all the citizens are out | only mafia and Zodiac are left |
  Zodiac and one mafia |
  همهٔ شهروندها برن کی می‌بره | سه مافیا و زودیاک
chaos-at-once: >-
  does chaos start immediately | is the bomb dropped when chaos starts | can the gun be fired in chaos |
  what happens to a waiting bomb when the game ends | does a win come before chaos |
  is there chaos with two mafia and one town |
  تو کی‌آس بمب و تفنگ چی میشه | اولویت برد یا کی‌آس
table-blocked-bodyguard: >-
  Zodiac shoots a blocked Bodyguard | does the backfire work if the Bodyguard is blocked |
  the Magician blocks the Bodyguard and Zodiac shoots him | blocked Bodyguard Zodiac |
  محافظ بسته باشه و زودیاک بزندش
table-blocked-zodiac: >-
  blocked Zodiac | is a blocked Zodiac still immune | can a blocked Zodiac be killed at night |
  does the block remove Zodiac's immunity | the Magician blocks Zodiac and the mafia shoot him |
  زودیاک بسته با تیر می‌میره
table-blocked-detective: >-
  blocked Detective | what is a blocked Detective shown | blocked inquiry |
  what answer does the Detective get when the Magician blocks him |
  کارآگاه بسته باشه جواب استعلامش چیه
table-blocked-charge: >-
  does a blocked Professional lose his bullet | is the ability used up when blocked | is a blocked self-save spent |
  does a blocked Gunner get his gun back | is the bomb lost if the Bomber is blocked |
  does a blocked Ocean lose his pick | does a blocked attempt count |
  حرفه‌ای بسته باشه تیرش می‌سوزه | قابلیت بسته شده مصرف میشه
table-backfired-shot: >-
  does a backfired shot count as a double shot | backfire double shot |
  does the Professional's wrong shot count for a double shot |
  the mafia and the Professional shoot the same saved citizen | the mafia and Zodiac shoot the saved Bodyguard |
  شلیک اشتباه حرفه‌ای دبل‌شات حساب میشه
table-unfired-gun: >-
  unfired gun | what if I do not fire the gun | must I fire the gun | can I keep the gun for the next day |
  unused gun | gun expires | does the holder leave if he does not shoot |
  اگه با تفنگ شلیک نکنم چی میشه | میشه تفنگ رو برای فردا نگه داشت | تفنگ استفاده نشه
table-own-team: >-
  can the mafia shoot their own member | can the Magician block a teammate | friendly fire |
  can the mafia shoot themselves | can the Magician block mafia | can Al Capone shoot the Bomber | mafia kill mafia |
  خودزنی | مافیا می‌تونه یار خودش رو بزنه
table-opening: >-
  does the game start with day or night | what comes after the introduction | first day or first night |
  how does the game start | opening phase |
  بازی با روز شروع میشه یا شب | بعد از معارفه چیه
table-status-inquiry: >-
  status inquiry | how many status inquiries | can we ask how many mafia are out |
  can town ask which sides have left | day inquiry |
  استعلام وضعیت داریم | میشه پرسید چند مافیا بیرون رفته
table-vote-reveal: >-
  is the side of a player voted out announced | is the role revealed after the vote | side reveal |
  do we learn whether the player voted out was mafia |
  ساید کسی که با رأی میره اعلام میشه | اعلام ساید
table-zero-votes: >-
  zero votes | what if nobody votes for any defendant | no defendant gets a vote | nobody votes in the exit vote |
  both defendants get zero votes |
  هیچ‌کس رأی نیاره | رأی صفر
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
