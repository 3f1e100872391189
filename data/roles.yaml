# What a role's card tells its player. Match-ups, the inquiry and what removes a role are not written here:
# the engine works them out. A point ends without a full stop, because its rule numbers follow.
# rulebook/points.py explains `instead`.

goals:
  town:
    en: All the Mafia and Zodiac are out
    fa: همهٔ مافیاها و زودیاک از بازی خارج شوند
    rules: [win-town]
  mafia:
    en: Zodiac is out, and you are at least as many as Town
    fa: زودیاک خارج شود و تعدادتان به تعداد شهروندان برسد
    rules: [win-mafia]
  zodiac:
    en: Be one of the last two, or get a handshake in chaos
    fa: یکی از دو نفر آخر باشید، یا در کی‌آس با شما دست بدهند
    rules: [win-zodiac, chaos-one-each, chaos-zodiac-handshake]

roles:
  al-capone:
    summary:
      en: Leads the Mafia and chooses their shot.
      fa: رئیس مافیاست و شلیک شب را تعیین می‌کند.
    wakes:
      en: Every night, first, with the Mafia
      fa: هر شب، اول از همه، همراه مافیا
      rules: [night-order]
    abilities:
      - en: You choose the team's one target of the night, or fire in the air
        fa: هر شب هدفِ تنها شلیک تیم را انتخاب می‌کنید، یا هوایی می‌زنید
        rules: [mafia-shot, mafia-air-shot]
      - en: By custom the team keeps its shot after you are gone
        fa: طبق عرف، با خروج شما شلیک برای تیم می‌ماند
        rules: [mafia-shot-survives]
    mistakes:
      - en: "You are not a Godfather: you have no armor"
        fa: شما پدرخوانده نیستید و زره ندارید
        rules: [capone-no-armor]
      - en: Equalling Town does not win while Zodiac is in the game
        fa: تا زودیاک در بازی است، برابر شدن با شهر برد نیست
        rules: [win-mafia]

  magician:
    summary:
      en: Takes away one player's ability for a night and a day.
      fa: قابلیت یک نفر را برای یک شب و یک روز می‌گیرد.
    wakes:
      en: Every night with the Mafia, and blocks after their shot
      fa: هر شب همراه مافیا؛ نوبتتان بعد از شلیک است
      rules: [night-order]
    abilities:
      - en: Each night you block one player, until the next day ends
        fa: هر شب یک نفر را تا پایان روز بعد می‌بندید
        rules: [magician-block]
      - en: A live gun in that player's hand fires as a blank
        fa: تفنگ جنگی در دست او مشقی می‌شود
        rules: [magician-gun]
        instead:
          without=gunner:
    mistakes:
      - en: You need a different target from last night's
        fa: کسی را که دیشب بسته‌اید امشب نمی‌توانید ببندید
        rules: [magician-no-repeat]
      - en: A blocked player still speaks and votes
        fa: بازیکنِ بسته همچنان حرف می‌زند و رأی می‌دهد
        rules: [magician-blocked-action]

  bomber:
    summary:
      en: Has one bomb, with a secret code.
      fa: یک بمب با رمز مخفی دارد.
    wakes:
      en: Every night with the Mafia, and acts after the Magician
      fa: هر شب همراه مافیا؛ نوبتتان بعد از شعبده‌باز است
      rules: [night-order]
      instead:
        without=magician:
          en: Every night with the Mafia, and acts after their shot
          fa: هر شب همراه مافیا؛ نوبتتان بعد از شلیک است
    abilities:
      - en: Once a game you plant the bomb and set a code, 1 to 4
        fa: در یکی از شب‌های بازی بمب را می‌گذارید و رمزی از ۱ تا ۴ انتخاب می‌کنید
        rules: [bomb-plant]
      - en: Next day the target guesses, unless the Bodyguard takes the risk instead
        fa: روز بعد هدف رمز را حدس می‌زند، مگر اینکه محافظ فدایش شود
        rules: [bomb-noon, bomb-guess]
        instead:
          without=bodyguard:
            en: Next day the target guesses it
            fa: روز بعد هدف رمز را حدس می‌زند
          house-noon-sleep=before-vote:
            en: By house rule the guess comes just before the vote; the Bodyguard may take the risk instead
            fa: طبق قانون خانگی، حدس رمز پیش از رأی‌گیری است
    mistakes:
      - en: "Do not bomb the player your team shoots: if the target leaves first, the bomb is gone"
        fa: بمب را جلوی هدفِ شلیک تیم نگذارید؛ اگر او زودتر خارج شود بمب می‌سوزد
        rules: [bomb-lost]
      - en: The Bodyguard can step in unless the Magician blocks him that night
        fa: محافظ می‌تواند فدا شود، مگر اینکه شعبده‌باز همان شب او را ببندد
        rules: [magician-bodyguard]
        instead:
          without=bodyguard:
          without=magician:

  mafia:
    summary:
      en: Shares the Mafia's shot, with no ability of his own.
      fa: در شلیک مافیا شریک است و قابلیتی از خودش ندارد.
    wakes:
      en: Every night, first, with the Mafia
      fa: هر شب، اول از همه، همراه مافیا
      rules: [night-order]
    abilities:
      - en: You help to choose the team's shot, and keep it even if you are the last one in
        fa: در انتخاب هدف تیم شریکید و اگر تنها هم بمانید شلیک دارید
        rules: [setup-plain-mafia, mafia-shot-survives]
    mistakes:
      - en: This role is not in the published cast
        fa: این نقش در ترکیب منتشرشده نیست
        rules: [setup-other-counts]
      - en: Equalling Town does not win while Zodiac is in the game
        fa: تا زودیاک در بازی است، برابر شدن با شهر برد نیست
        rules: [win-mafia]

  doctor:
    summary:
      en: Saves one player a night from a shot.
      fa: هر شب یک نفر را از تیر نجات می‌دهد.
    wakes:
      en: Every night, after the Professional
      fa: هر شب، بعد از حرفه‌ای
      rules: [night-order]
      instead:
        without=professional:
          en: Every night
          fa: هر شب
    abilities:
      - en: Each night you protect one player, of any side, from one shot
        fa: هر شب یک نفر را، از هر سایدی، از یک تیر نجات می‌دهید
        rules: [doctor-save, doctor-saves-mafia]
      - en: You may choose yourself once, and that counts even if no shot comes
        fa: خودتان را فقط یک بار می‌توانید نجات دهید، حتی اگر آن شب تیری نخورید
        rules: [doctor-self-save, doctor-limits]
        instead:
          house-self-saves=two:
            en: By house rule you may choose yourself twice, and each counts even if no shot comes
            fa: طبق قانون خانگی دو خودنجاتی دارید؛ بی‌تیر هم خرج می‌شود
            rules: [doctor-limits]
    mistakes:
      - en: A player hit twice leaves despite your save
        fa: کسی که دو تیر بخورد با نجات شما هم خارج می‌شود
        rules: [doctor-double-shot]
      - en: You cannot undo a backfire, a bomb or a day gun
        fa: نجات شما جلوی برگشتن تیر، بمب و تفنگ روز را نمی‌گیرد
        rules: [doctor-no-backfire-save, doctor-limits]
        instead:
          without=bomber:
            en: You cannot undo a backfire or a day gun
            fa: نجات شما جلوی برگشتن تیر و تفنگ روز را نمی‌گیرد

  detective:
    summary:
      en: Asks each night whether a player is Mafia.
      fa: هر شب استعلام یک نفر را می‌گیرد.
    wakes:
      en: Every night, after the Doctor
      fa: هر شب، بعد از دکتر
      rules: [night-order]
      instead:
        without=doctor:
          en: Every night
          fa: هر شب
    abilities:
      - en: Each night you point at one player, and the moderator signals positive or negative
        fa: هر شب یک نفر را نشان می‌دهید و گرداننده با اشاره جواب مثبت یا منفی می‌دهد
        rules: [detective-inquiry]
    mistakes:
      - en: "A negative clears nobody: it may be Al Capone or Zodiac"
        fa: استعلام منفی کسی را سفید نمی‌کند؛ شاید آل‌کاپن یا زودیاک باشد
        rules: [capone-negative, zodiac-negative]
        instead:
          without=al-capone:
            en: "A negative clears nobody: it may be Zodiac"
            fa: استعلام منفی کسی را سفید نمی‌کند؛ شاید زودیاک باشد
            rules: [zodiac-negative]
      - en: If you are blocked you get no true answer, and a table rule says what you see
        fa: اگر بسته باشید جواب واقعی نمی‌گیرید؛ آنچه می‌بینید به قانون میز بستگی دارد
        rules: [table-blocked-detective]
        instead:
          without=magician:

  professional:
    summary:
      en: Has two bullets for the Mafia, and pays for a mistake.
      fa: دو تیر برای زدن مافیا دارد و تاوان اشتباهش را می‌دهد.
    wakes:
      en: Every night, before the Doctor
      fa: هر شب، پیش از دکتر
      rules: [night-order]
      instead:
        without=doctor:
          en: Every night
          fa: هر شب
    abilities:
      - en: You have two bullets for the whole game, at most one a night
        fa: در کل بازی دو تیر دارید و هر شب حداکثر یکی را می‌زنید
        rules: [professional-shots]
      - en: A bullet that removes nobody is still used up
        fa: تیری که کسی را خارج نکند هم مصرف می‌شود
        rules: [professional-bullet-spent]
    mistakes:
      - en: If you shoot Town, the Doctor cannot keep you in
        fa: اگر شهروند را بزنید، دکتر هم نمی‌تواند نگهتان دارد
        rules: [doctor-no-backfire-save]
        instead:
          without=doctor:
      - en: "You are not Leon: you have no armor"
        fa: شما لئون نیستید و زره ندارید
        rules: [professional-no-armor]

  gunner:
    summary:
      en: Hands out one live gun and two blanks.
      fa: یک تفنگ جنگی و دو تفنگ مشقی پخش می‌کند.
    wakes:
      en: Every night, after the Detective
      fa: هر شب، بعد از کارآگاه
      rules: [night-order]
      instead:
        without=detective:
          en: Every night
          fa: هر شب
    abilities:
      - en: You have one live gun and two blanks, and may give one a night
        fa: یک تفنگ جنگی و دو مشقی دارید و هر شب می‌توانید یکی را بدهید
        rules: [gun-stock, gun-one-a-night]
      - en: Its holder may fire at any time next day before the vote
        fa: گیرنده روز بعد تا پیش از رأی‌گیری هر وقت بخواهد شلیک می‌کند
        rules: [gun-window]
        instead:
          house-gun-reveal=announced:
            en: Its holder may fire next day before the vote; by house rule the victim's side is announced
            fa: گیرنده روز بعد تا پیش از رأی‌گیری شلیک می‌کند؛ طبق قانون خانگی ساید کشته اعلام می‌شود
    mistakes:
      - en: You cannot arm yourself
        fa: به خودتان نمی‌توانید تفنگ بدهید
        rules: [gun-not-self]
      - en: If the holder leaves that night, the live gun does not come back
        fa: اگر گیرنده همان شب خارج شود، تفنگ جنگی به شما برنمی‌گردد
        rules: [gun-lost]

  bodyguard:
    summary:
      en: Is Zodiac's undoing at night, and defuses the bomb by day.
      fa: تیر زودیاک را برمی‌گرداند و بمب را خنثی می‌کند.
      instead:
        without=bomber:
          en: Is Zodiac's undoing at night.
          fa: تیر زودیاک را برمی‌گرداند.
    wakes:
      en: Has no night turn; wakes at the noon sleep
      fa: شب نوبتی ندارید؛ در خواب نیمروز بیدار می‌شوید
      rules: [bodyguard-limits, bomb-noon]
      instead:
        without=bomber:
          en: Has no night turn
          fa: شب نوبتی ندارید
          rules: [bodyguard-limits]
        house-noon-sleep=before-vote:
          en: At the noon sleep only, which a house rule puts just before the vote
          fa: خواب نیمروز؛ طبق قانون خانگی پیش از رأی‌گیری
    abilities:
      - en: Zodiac's night shot at you removes Zodiac
        fa: اگر زودیاک در شب شما را بزند، خودش خارج می‌شود
        rules: [zodiac-backfire]
        instead:
          table-blocked-bodyguard=bodyguard-hit:
            en: Zodiac's night shot at you removes Zodiac, unless you are blocked
            fa: اگر بسته نباشید، تیر شب زودیاک به خودش برمی‌گردد
      - en: You may guess a bomb's code for its target; by custom, a miss removes only you
        fa: می‌توانید به‌جای هدفِ بمب رمز را حدس بزنید؛ طبق عرف، با حدس اشتباه فقط خودتان خارج می‌شوید
        rules: [bomb-noon, bomb-sacrifice]
        instead:
          without=bomber:
    mistakes:
      - en: Despite the name, you shield nobody from a shot
        fa: برخلاف اسمتان، جلوی تیرِ کسی را نمی‌گیرید
        rules: [bodyguard-limits]
      - en: When blocked you are not told the code of your own bomb
        fa: اگر بسته باشید، رمز بمبِ جلوی خودتان را هم نمی‌گیرید
        rules: [bomb-on-blocked-bodyguard]
        instead:
          without=bomber:
          without=magician:

  ocean:
    summary:
      en: Gathers trusted Town players at night.
      fa: شهروندان مورد اعتمادش را شبانه دور هم جمع می‌کند.
    wakes:
      en: Every night, last
      fa: هر شب، آخر از همه
      rules: [night-order]
    abilities:
      - en: Twice in the game, on different nights, you pick a player to meet
        fa: دو بار در بازی، در دو شب جدا، کسی را برای آشنایی انتخاب می‌کنید
        rules: [ocean-pick]
    mistakes:
      - en: Nobody may tell or explain an ability at the meeting
        fa: در جلسه هیچ‌کس حق ندارد قابلیتش را بگوید یا توضیح دهد
        rules: [ocean-no-disclosure]
      - en: The Doctor cannot save you from a bad pick
        fa: بعد از انتخاب اشتباه، دکتر نمی‌تواند نجاتتان دهد
        rules: [doctor-limits]
        instead:
          without=doctor:

  citizen:
    summary:
      en: Has a voice and a vote.
      fa: با حرف و رأیش بازی می‌کند.
    wakes:
      en: Only if Ocean picks you
      fa: فقط اگر اوشن انتخابتان کند
      rules: [ocean-meeting]
      instead:
        without=ocean:
          en: Never at night
          fa: شب‌ها بیدار نمی‌شوید
          rules: [setup-other-counts]
    abilities:
      - en: You have no night ability, but the Gunner may hand you a gun
        fa: قابلیت شب ندارید، ولی ممکن است تفنگدار به شما تفنگ بدهد
        rules: [gun-one-a-night]
        instead:
          without=gunner:
            en: "You have no night ability: you play by talking and voting"
            fa: قابلیت شب ندارید و با حرف و رأی بازی می‌کنید
            rules: [vote-procedure]
    mistakes:
      - en: "Removing the Mafia is not enough: Zodiac has to go too"
        fa: بیرون کردن مافیا کافی نیست؛ زودیاک هم باید برود
        rules: [win-town]
      - en: Once voting starts it is too late to fire a gun
        fa: با شروع رأی‌گیری دیگر نمی‌توانید شلیک کنید
        rules: [gun-window]
        instead:
          without=gunner:

  zodiac:
    summary:
      en: Plays alone, shoots on even nights, and shrugs off night shots.
      fa: تنها بازی می‌کند، شب‌های زوج می‌زند و تیر شب به او اثر ندارد.
      instead:
        house-zodiac-nights=odd:
          en: Plays alone, shoots on odd nights (a house rule), and shrugs off night shots.
          fa: تنها بازی می‌کند، شب‌های فرد می‌زند (قانون خانگی) و تیر شب به او اثر ندارد.
        house-zodiac-nights=every:
          en: Plays alone, shoots every night (a house rule), and shrugs off night shots.
          fa: تنها بازی می‌کند، هر شب می‌زند (قانون خانگی) و تیر شب به او اثر ندارد.
    wakes:
      en: On even nights, after the Mafia
      fa: شب‌های زوج، بعد از مافیا
      rules: [night-order]
      instead:
        house-zodiac-nights=odd:
          en: On odd nights, after the Mafia
          fa: شب‌های فرد، بعد از مافیا
        house-zodiac-nights=every:
          en: Every night, after the Mafia
          fa: هر شب، بعد از مافیا
    abilities:
      - en: On nights 2, 4, 6 and so on you shoot one player, Town or Mafia
        fa: در شب‌های ۲، ۴، ۶ و بعد از آن یک نفر را می‌زنید، شهروند یا مافیا
        rules: [zodiac-shot]
        instead:
          house-zodiac-nights=odd:
            en: By house rule you shoot on nights 1, 3, 5 and so on, Town or Mafia
            fa: طبق قانون خانگی در شب‌های ۱، ۳، ۵ و بعد از آن یک نفر را می‌زنید
          house-zodiac-nights=every:
            en: By house rule you shoot one player every night, Town or Mafia
            fa: طبق قانون خانگی هر شب یک نفر را می‌زنید، شهروند یا مافیا
      - en: Night shots do nothing to you
        fa: تیر شب به شما اثر ندارد
        rules: [zodiac-immune]
        instead:
          table-blocked-zodiac=vulnerable:
            en: Night shots hit you only while you are blocked
            fa: تیر شب فقط وقتی به شما اثر دارد که بسته باشید
      - en: If you shoot the Bodyguard at night, you leave, saved or not
        fa: اگر در شب محافظ را بزنید خودتان می‌روید، حتی با نجات دکتر
        rules: [zodiac-backfire, doctor-no-backfire-save]
        instead:
          without=bodyguard:
          table-blocked-bodyguard=bodyguard-hit:
            en: If you shoot the Bodyguard at night, you leave, unless he is blocked
            fa: اگر در شب محافظ را بزنید خودتان می‌روید، مگر اینکه او بسته باشد
            rules: [zodiac-backfire]
    mistakes:
      - en: "You cannot hold your fire: there is no air shot for you"
        fa: نمی‌توانید شلیک نکنید؛ شلیک هوایی ندارید
        rules: [zodiac-no-air-shot]
