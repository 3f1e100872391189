# For a newcomer: the game on one screen, and the words heard at a table. Neither is part of the rules.
# A term's `spellings` are what search knows it by. Where a rule defines it (`defined`), that rule answers first.

how-to-play:
  title: {en: How to play, fa: بازی در یک نگاه}
  text:
    en: |-
      In the published game, twelve players get secret roles on three sides: eight Town, three Mafia, and Zodiac, who plays alone. Only the Mafia know each other. A moderator runs the game.
      By night all eyes close and the roles wake in turn. The Mafia shoot one player; they can also block an ability and, once, plant a bomb. Zodiac shoots on even nights. The Doctor saves, the Detective checks, the Professional may shoot, the Gunner hands out guns, and Ocean gathers Town players.
      By day you hear who left, but not their roles. Any bomb and gun are dealt with, everyone speaks in turn, and you vote. Half the votes send a player to defence, and a second vote may put him out.
      Night shots do not hurt Zodiac. He leaves by the vote, a live gun or the bomb, or by shooting the Bodyguard at night.
      Town wins when the Mafia and Zodiac are all out. The Mafia win when Zodiac is out and they equal Town. Zodiac wins by reaching the last two. With three left, one handshake usually decides it: that is chaos.
      Keep your card to yourself, listen, and ask what this table's own rules are.
    fa: |-
      در بازی منتشرشده دوازده بازیکن مخفیانه نقش می‌گیرند و سه ساید دارند: هشت شهروند، سه مافیا و زودیاک که تنهاست. فقط مافیاها همدیگر را می‌شناسند. بازی را گرداننده اداره می‌کند.
      شب همه چشم‌ها را می‌بندند و نقش‌ها به‌نوبت بیدار می‌شوند. مافیا یک نفر را می‌زند، می‌تواند قابلیت کسی را ببندد و یک بار هم بمب بگذارد. زودیاک شب‌های زوج می‌زند. دکتر نجات می‌دهد، کارآگاه استعلام می‌گیرد، حرفه‌ای می‌تواند شلیک کند، تفنگدار تفنگ می‌دهد و اوشن یار جمع می‌کند.
      روز می‌شنوید چه کسی رفته، ولی نقشش را نه. تکلیف بمب و تفنگ روشن می‌شود، همه به‌نوبت حرف می‌زنند و رأی می‌گیرند. هر کس نصف رأی‌ها را بیاورد به دفاعیه می‌رود و با رأی دوم ممکن است خارج شود.
      تیر شب به زودیاک اثر ندارد. او با رأی، تفنگ جنگی یا بمب می‌رود، یا وقتی شب محافظ را بزند.
      شهر وقتی می‌برد که همهٔ مافیاها و زودیاک رفته باشند. مافیا وقتی که زودیاک رفته باشد و با شهر برابر شود. زودیاک وقتی که به دو نفر آخر برسد. اگر سه نفر بمانند، معمولاً کی‌آس است و یک دست دادن برنده را تعیین می‌کند.
      کارتتان را به کسی نشان ندهید، خوب گوش کنید و قانون‌های همین میز را بپرسید.
  rules: [setup-cast, night-order, zodiac-shot, day-order, vote-threshold, win-town, win-mafia, win-zodiac, chaos-start]

glossary:
  - id: term-target
    title: {en: Target, fa: تارگت}
    text:
      en: >-
        By day, an accusation: to target a player is to say that you think he is Mafia or Zodiac. It is only talk,
        and is neither a shot nor a vote. At night, a target is whoever an ability is used on.
      fa: >-
        در روز یعنی اتهام: تارگت زدن یعنی بگویید فلانی را مافیا یا زودیاک می‌دانید. فقط حرف است؛ نه شلیک است، نه
        رأی. در شب به کسی که قابلیتی رویش اجرا می‌شود هم تارگت می‌گویند.
    rules: [day-speaking]
    spellings: target, targeting, targeted, تارگت, تارگتت, تارگتش, تارگتم, targete, targat

  - id: term-cover
    title: {en: Cover, fa: کاور}
    text:
      en: >-
        To speak up for a player, or say that you trust him: the opposite of a target. It protects him from nothing,
        and is not the Doctor's save.
      fa: >-
        دفاع کردن از یک بازیکن یا گفتن اینکه به او اعتماد دارید؛ برعکس تارگت. کاور جلوی هیچ‌چیز را نمی‌گیرد و با
        نجات دکتر فرق دارد.
    rules: [day-speaking]
    spellings: cover, covering, covered, کاور, کاورت, کاورش, کاورم, kaver, kavar

  - id: term-side
    title: {en: Side, fa: ساید}
    text:
      en: >-
        The team that a player wins or loses with. Here there are three: Town, the Mafia and Zodiac. A side is not a
        role: the Doctor and the Detective are on one side.
      fa: >-
        تیمی که بازیکن با آن می‌برد یا می‌بازد. اینجا سه ساید داریم: شهر، مافیا و مستقل. ساید با نقش فرق دارد: دکتر
        و کارآگاه هم‌سایدند.
    rules: [setup-cast]
    spellings: side, alignment, ساید, هم‌ساید, هم ساید, sayd, saide

  - id: term-act
    title: {en: Act, fa: اکت}
    text:
      en: >-
        At night, the use of an ability, such as a shot, a save or an inquiry. By day, a gesture or sign made
        outside your turn, which many moderators warn for.
      fa: >-
        در شب یعنی استفاده از قابلیت، مثل شلیک، نجات یا استعلام. در روز یعنی اشاره و ادا بیرون از نوبت، که خیلی از
        گرداننده‌ها برایش اخطار می‌دهند.
    rules: [night-order, day-expulsion]
    spellings: act, اکت, akt, اکشن

  - id: term-white
    title: {en: White, fa: سفید}
    text:
      en: >-
        A Town player, or one who is believed to be. To clear a player, or make him white, is to convince the table
        of it. A negative inquiry does not prove it, since Al Capone and Zodiac show negative too.
      fa: >-
        شهروند، یا کسی که شهروند به نظر می‌آید. سفید کردن یعنی میز را قانع کنید که فلانی شهر است. استعلام منفی کسی
        را سفید نمی‌کند، چون آل‌کاپن و زودیاک هم منفی‌اند.
    rules: [setup-cast, detective-inquiry]
    spellings: white, cleared, سفید, sefid

  - id: term-black
    title: {en: Black, fa: سیاه}
    text:
      en: >-
        A player who is not Town, or is suspected of it: a Mafia member or Zodiac.
      fa: >-
        کسی که شهروند نیست یا به او شک دارند؛ یعنی مافیا یا زودیاک.
    rules: [setup-cast]
    spellings: black, scum, سیاه, siah, siyah

  - id: term-god
    title: {en: God, fa: گاد}
    text:
      en: >-
        The moderator, also called the host or narrator. He has no role and no side, knows every card, and runs the
        nights, the turns and the votes.
      fa: >-
        همان گرداننده، که به او خدا یا راوی هم می‌گویند. نقش و ساید ندارد، همهٔ کارت‌ها را می‌داند و شب و نوبت‌ها و
        رأی‌گیری را اداره می‌کند.
    rules: [setup-briefing]
    spellings: god, narrator, گاد, راوی, gad

  - id: term-claim
    title: {en: Claim, fa: ادعای نقش (کلیم)}
    text:
      en: >-
        Saying which role you hold; a fake claim names one that you do not. The published rules forbid telling an
        ability at Ocean's meeting, and allow naming Zodiac. On other claims they are silent, and many tables forbid
        them, so ask.
      fa: >-
        اینکه بگویید چه نقشی دارید؛ نقش فیک یعنی ادعای نقشی که ندارید. قوانین منتشرشده گفتن قابلیت در جلسهٔ اوشن را
        ممنوع و نام بردن از زودیاک را آزاد کرده‌اند. دربارهٔ بقیه ساکت‌اند و خیلی از میزها افشای نقش را ممنوع
        می‌کنند؛ پس بپرسید.
    rules: [ocean-no-disclosure, zodiac-naming]
    spellings: claim, claiming, roleclaim, counterclaim, کلیم, ادعای نقش, افشای نقش, فیک نقش, نقش فیک, kleim

  - id: term-role-hunting
    title: {en: Role hunting, fa: نقش‌کوبی}
    text:
      en: >-
        Guessing aloud, or trying to draw out, which role a player holds rather than which side. It tends to help
        the Mafia, and some tables warn for it.
      fa: >-
        اینکه به‌جای ساید، نقش کسی را بلند حدس بزنید یا از زیر زبانش بکشید. بیشتر به سود مافیاست و بعضی میزها برایش
        اخطار می‌دهند.
    rules: [day-expulsion]
    spellings: role hunting, role fishing, rolefishing, نقش‌کوبی, نقش کوبی, نقش‌یابی, naghsh kubi, naghshkubi

  - id: term-bussing
    title: {en: Bussing, fa: یارفروشی}
    text:
      en: >-
        A Mafia member accusing or voting out a teammate, to pass for Town.
      fa: >-
        اینکه مافیا یار خودش را متهم کند یا به او رأی بدهد تا خودش شهر به نظر بیاید.
    rules: [vote-procedure]
    spellings: bussing, busing, bus, یارفروشی, یار فروشی, yarforushi, yar forushi, yarforooshi

  - id: term-town-looking
    title: {en: Playing Town, fa: شهرنما}
    text:
      en: >-
        Said of a Mafia member or Zodiac who talks and votes as a Town player would. A Town player who looks guilty
        is the reverse.
      fa: >-
        مافیا یا زودیاکی که مثل شهروند حرف می‌زند و رأی می‌دهد. برعکسش مافیانماست: شهروندی که مشکوک بازی می‌کند.
    rules: [day-speaking]
    spellings: deep wolf, شهرنما, شهرنمایی, شهروندنما, شهروندنمایی, مافیانما, shahrnama

  - id: term-fact
    title: {en: Fact, fa: فکت}
    text:
      en: >-
        A reason given for a target or a cover: something that the player said or did, such as a vote or a change of
        story.
      fa: >-
        دلیلی که برای تارگت یا کاور می‌آورید: چیزی که آن بازیکن گفته یا کرده، مثل یک رأی یا عوض کردن حرفش.
    rules: [day-speaking]
    spellings: fact, فکت, fakt

  - id: term-read
    title: {en: Read, fa: رید (برداشت)}
    text:
      en: >-
        Your own opinion of a player's side, from how he talks and behaves. It is a hunch and no inquiry.
      fa: >-
        نظر خودتان دربارهٔ ساید یک بازیکن، از روی حرف و رفتارش. حدس است و استعلام نیست.
    rules: [day-speaking]
    spellings: read, townread, scumread, رید, بازی‌خوانی, فیس‌خوانی

  - id: term-attack
    title: {en: Attack, fa: اتک (پوش)}
    text:
      en: >-
        Pressing a target hard, to get the table to vote for that player. It is talk, and no shot.
      fa: >-
        تارگت سنگین و پیگیر، برای اینکه میز به آن بازیکن رأی بدهد. حرف است و شلیک نیست.
    rules: [day-speaking]
    spellings: attack, push, pushing, اتک, پوش, atak

  - id: term-line
    title: {en: Line, fa: لاین (خط)}
    text:
      en: >-
        Players who keep agreeing and voting together, and so are taken to be on one side.
      fa: >-
        چند بازیکن که مدام هم‌نظرند و با هم رأی می‌دهند، و برای همین هم‌ساید به حساب می‌آیند.
    rules: [day-speaking]
    spellings: line, لاین, خط, هم‌خط

  - id: term-leader
    title: {en: Leader, fa: لیدر}
    text:
      en: >-
        A player whose reasoning the table follows. It is no role, and he may be on any side.
      fa: >-
        بازیکنی که میز دنبال استدلالش می‌رود. نقش نیست و می‌تواند از هر سایدی باشد.
    rules: [day-speaking]
    spellings: لیدر, lider, town leader

  - id: term-bluff
    title: {en: Bluff, fa: بلوف}
    text:
      en: >-
        Saying what you know to be false, to mislead the table or see how a player reacts.
      fa: >-
        حرفی که می‌دانید درست نیست و برای گمراه کردن میز یا دیدن واکنش کسی می‌زنید.
    rules: [day-speaking]
    spellings: bluff, bluffing, بلوف, bolof, blof

  - id: term-teammate
    title: {en: Teammate, fa: یار}
    text:
      en: >-
        A player on your own side; mostly said of the Mafia, who know each other, and of those whom Ocean has
        picked.
      fa: >-
        هم‌ساید شما. بیشتر برای مافیاها می‌گویند که همدیگر را می‌شناسند، و برای کسانی که اوشن انتخاب کرده.
    rules: [setup-introduction, ocean-pick]
    spellings: یار, yar

  - id: term-independent
    title: {en: Independent, fa: مستقل}
    text:
      en: >-
        A role that is neither Town nor Mafia, and wins alone. Here it is Zodiac.
      fa: >-
        نقشی که نه شهر است نه مافیا و تنها می‌برد. در این سناریو زودیاک است.
    rules: [setup-cast, win-zodiac]
    defined: true
    spellings: independent, مستقل, mostaghel

  - id: term-shot
    title: {en: Shot, fa: شات}
    text:
      en: >-
        A night kill, tried by the Mafia, Zodiac or the Professional. A gun is fired by day, and has its own rules.
      fa: >-
        شلیک شب، که مافیا، زودیاک یا حرفه‌ای می‌زند. تفنگ مال روز است و قانون خودش را دارد.
    rules: [mafia-shot, zodiac-shot, professional-shots]
    spellings: شات, shat

  - id: term-air-shot
    title: {en: Air shot, fa: شلیک هوایی}
    text:
      en: >-
        The Mafia's choice to shoot nobody.
      fa: >-
        وقتی مافیا تصمیم می‌گیرد کسی را نزند.
    rules: [mafia-air-shot]
    defined: true
    spellings: air shot, شلیک هوایی, شات هوایی, تیر هوایی

  - id: term-double-shot
    title: {en: Double shot, fa: دبل‌شات}
    text:
      en: >-
        Two shots at one player in one night, which one save cannot stop.
      fa: >-
        دو تیر به یک نفر در یک شب، که یک نجات جلویش را نمی‌گیرد.
    rules: [doctor-double-shot]
    defined: true
    spellings: double shot, دبل‌شات, دبل شات, دابل شات, dabel shat

  - id: term-save
    title: {en: Save, fa: سیو}
    text:
      en: >-
        The Doctor's protection of one player for one night. A self-save is the same on himself.
      fa: >-
        نجات دکتر برای یک نفر در یک شب. سلف‌سیو همان خودنجاتی است.
    rules: [doctor-save, doctor-self-save]
    defined: true
    spellings: سیو, هیل

  - id: term-inquiry
    title: {en: Inquiry, fa: استعلام}
    text:
      en: >-
        The Detective's night question about one player. Thumbs up is positive and means Mafia; thumbs down is
        negative.
      fa: >-
        سؤال شبانهٔ کارآگاه دربارهٔ یک نفر. لایک یعنی مثبت و مافیا؛ دیس‌لایک یعنی منفی.
    rules: [detective-inquiry, detective-results]
    defined: true
    spellings: لایک, دیس‌لایک, دیس لایک, thumbs up, thumbs down

  - id: term-block
    title: {en: Block, fa: بستن (بلاک)}
    text:
      en: >-
        The Magician's taking away of a player's ability for a night and a day.
      fa: >-
        اینکه شعبده‌باز قابلیت کسی را برای یک شب و یک روز بگیرد.
    rules: [magician-block]
    defined: true
    spellings: block, roleblock, بلاک

  - id: term-armor
    title: {en: Armor and glass, fa: زره و شیشه‌ای}
    text:
      en: >-
        Armor lets a role of other scenarios survive one shot. A glass role has none, and here nobody has any.
      fa: >-
        زره در سناریوهای دیگر یک تیر را بی‌اثر می‌کند. نقش شیشه‌ای زره ندارد، و در این سناریو هیچ‌کس زره ندارد.
    rules: [capone-no-armor, professional-no-armor]
    defined: true
    spellings: glass, شیشه‌ای, شیشه ای

  - id: term-noon-sleep
    title: {en: Noon sleep, fa: خواب نیمروز}
    text:
      en: >-
        A short closing of eyes by day, in which the Bodyguard may step in for a bomb.
      fa: >-
        خواب کوتاهی وسط روز، که محافظ در آن می‌تواند برای بمب فداکاری کند.
    rules: [bomb-noon]
    defined: true
    spellings: noon sleep, خواب نیمروز, خواب نیم روز, khabe nimruz, khabe nimrooz

  - id: term-hands-forward
    title: {en: Hands forward, fa: دست‌ها جلو}
    text:
      en: >-
        The call to hold out your hands with your eyes closed, so that the moderator can tap one player unseen.
      fa: >-
        یعنی با چشم بسته دست‌ها را جلو بیاورید تا گرداننده بی‌صدا به دست یک نفر بزند.
    rules: [gun-hands-forward, ocean-hands-forward]
    defined: true
    spellings: hands forward, دست‌ها جلو, دستا جلو

  - id: term-challenge
    title: {en: Challenge, fa: چالش}
    text:
      en: >-
        A short turn to speak, lent by the player whose turn it is.
      fa: >-
        وقت کوتاهی برای صحبت که صاحب نوبت به دیگری می‌دهد.
    rules: [day-speaking]
    defined: true
    spellings: challenge, چالش, chalesh

  - id: term-defence
    title: {en: Defence, fa: دفاعیه}
    text:
      en: >-
        The speech of a player who got enough first votes, before the vote on his exit.
      fa: >-
        صحبت کسی که در رأی اول به حد نصاب رسیده، پیش از رأی خروج.
    rules: [vote-threshold]
    spellings: defence, defense, دفاعیه, defaiye, defaie

  - id: term-death-lot
    title: {en: Death lot, fa: قرعهٔ مرگ}
    text:
      en: >-
        A random draw between defendants who are level on votes.
      fa: >-
        قرعه‌کشی بین متهم‌هایی که رأی مساوی آورده‌اند.
    rules: [vote-tie]
    defined: true
    spellings: death lot, قرعه مرگ, قرعهٔ مرگ

  - id: term-kick
    title: {en: Kick, fa: کیک}
    text:
      en: >-
        Expulsion by the moderator, for breaking the table's discipline.
      fa: >-
        اخراج به دست گرداننده، به‌خاطر بی‌انضباطی.
    rules: [day-expulsion]
    defined: true
    spellings: kick, kicked, modkill, کیک

  - id: term-last-words
    title: {en: Last words, fa: وصیت}
    text:
      en: >-
        A last speech by a player who is leaving. There is none here, unless a house rule gives one.
      fa: >-
        حرف آخر کسی که خارج می‌شود. اینجا وصیت نداریم، مگر با قانون خانگی.
    rules: [house-last-words]
    defined: true
    spellings: last words, وصیت, vasiat

  - id: term-chaos
    title: {en: Chaos, fa: کی‌آس}
    text:
      en: >-
        The ending with three players left, in which two of them shake hands to decide the winner.
      fa: >-
        پایان سه‌نفرهٔ بازی، که در آن دو نفر با هم دست می‌دهند و برنده معلوم می‌شود.
    rules: [chaos-start]
    defined: true
    spellings: chaos, کی‌آس, کیاس, کی آس
