# The reminders of the published moderator's checklist, in its order. rulebook/points.py explains `instead`.

- id: cast
  en: Write down all 12 players and their roles, with three Mafia, eight Town and Zodiac.
  fa: اسم و نقش هر ۱۲ بازیکن را یادداشت کنید؛ سه مافیا، هشت شهروند و زودیاک.
  rules: [setup-cast]
  instead:
    cast=unpublished:
      en: Announce the cast, and write down every player's role. Only the cast of 12 is published.
      fa: ترکیب را اعلام کنید و اسم و نقش همهٔ بازیکنان را بنویسید. فقط ترکیب ۱۲ نفره منتشر شده است.
      rules: [setup-other-counts]

- id: nights
  en: Number the nights. Zodiac shoots on the even ones, and never in the air.
  fa: شب‌ها را بشمارید. زودیاک در شب‌های زوج شلیک می‌کند و شلیک هوایی ندارد.
  rules: [night-order, zodiac-shot, zodiac-no-air-shot]
  instead:
    house-zodiac-nights=odd:
      en: Number the nights. By house rule Zodiac shoots on the odd ones, and never in the air.
      fa: شب‌ها را بشمارید. طبق قانون خانگی زودیاک در شب‌های فرد شلیک می‌کند و شلیک هوایی ندارد.
    house-zodiac-nights=every:
      en: Number the nights. By house rule Zodiac shoots on every one, and never in the air.
      fa: شب‌ها را بشمارید. طبق قانون خانگی زودیاک هر شب شلیک می‌کند و شلیک هوایی ندارد.

- id: zodiac
  en: Night shots do not hurt Zodiac, but he leaves if he shoots the Bodyguard at night.
  fa: تیر شب به زودیاک اثر ندارد، ولی اگر در شب محافظ را بزند خودش خارج می‌شود.
  rules: [zodiac-immune, zodiac-backfire]
  instead:
    without=bodyguard table-blocked-zodiac=vulnerable:
      en: Night shots hurt Zodiac only while he is blocked.
      fa: تیر شب فقط وقتی به زودیاک اثر دارد که بسته باشد.
      rules: [zodiac-immune]
    without=bodyguard:
      en: Night shots do not hurt Zodiac.
      fa: تیر شب به زودیاک اثر ندارد.
      rules: [zodiac-immune]
    table-blocked-zodiac=vulnerable table-blocked-bodyguard=bodyguard-hit:
      en: Night shots hurt Zodiac only while he is blocked. He leaves if he shoots an unblocked Bodyguard at night.
      fa: تیر شب فقط به زودیاکِ بسته اثر دارد. اگر در شب محافظ را بزند خودش خارج می‌شود، مگر اینکه محافظ بسته باشد.
    table-blocked-zodiac=vulnerable:
      en: Night shots hurt Zodiac only while he is blocked. He leaves if he shoots the Bodyguard at night.
      fa: تیر شب فقط به زودیاکِ بسته اثر دارد. اگر در شب محافظ را بزند خودش خارج می‌شود.
    table-blocked-bodyguard=bodyguard-hit:
      en: Night shots do not hurt Zodiac, but he leaves if he shoots an unblocked Bodyguard at night.
      fa: تیر شب به زودیاک اثر ندارد، ولی اگر در شب محافظ را بزند خودش خارج می‌شود، مگر اینکه محافظ بسته باشد.

- id: capone
  en: Al Capone and Zodiac both show negative. Al Capone has no armor.
  fa: استعلام آل‌کاپن و زودیاک منفی است. آل‌کاپن زره ندارد.
  rules: [capone-negative, zodiac-negative, capone-no-armor]
  instead:
    without=al-capone:
      en: Zodiac shows negative.
      fa: استعلام زودیاک منفی است.
      rules: [zodiac-negative]

- id: professional
  en: The Professional has two bullets and no armor, and leaves if he shoots a Town player.
  fa: حرفه‌ای دو تیر دارد، زره ندارد و اگر شهروندی را بزند خودش خارج می‌شود.
  rules: [professional-shots, professional-backfire, professional-no-armor]
  instead:
    without=professional:

- id: magician
  en: >-
    The Magician cannot block one player two nights in a row. By day, a blocked player's live gun is a blank
    and a blocked Bodyguard cannot defuse.
  fa: >-
    شعبده‌باز یک نفر را دو شب پشت سر هم نمی‌بندد. در روز، تفنگ جنگیِ بازیکن بسته مشقی می‌شود و محافظِ بسته
    نمی‌تواند بمب خنثی کند.
  rules: [magician-no-repeat, magician-gun, magician-bodyguard]
  instead:
    without=magician:
    without=bomber:
      en: The Magician cannot block one player two nights in a row. By day, a blocked player's live gun is a blank.
      fa: شعبده‌باز یک نفر را دو شب پشت سر هم نمی‌بندد. در روز، تفنگ جنگیِ بازیکن بسته مشقی می‌شود.
      rules: [magician-no-repeat, magician-gun]

- id: bomb
  en: >-
    There is one bomb, with a code from 1 to 4. Settle it at the next day's noon sleep. It is lost if its
    target leaves first.
  fa: >-
    بمب یکی است و رمزش از ۱ تا ۴. تکلیفش را در خواب نیمروزِ روز بعد روشن کنید. اگر هدفش زودتر خارج شود،
    بمب می‌سوزد.
  rules: [bomb-plant, bomb-noon, bomb-lost]
  instead:
    without=bomber:
    house-noon-sleep=before-vote:
      en: There is one bomb, with a code from 1 to 4. By house rule, settle it just before the vote. It is lost if its target leaves first.
      fa: بمب یکی است و رمزش از ۱ تا ۴. طبق قانون خانگی تکلیفش را درست پیش از رأی‌گیری روشن کنید. اگر هدفش زودتر خارج شود، بمب می‌سوزد.

- id: guns
  en: >-
    The Gunner has one live gun and two blanks, and gives at most one a night, never to himself. Do not
    announce the side of a player whom a gun removes.
  fa: >-
    تفنگدار یک تفنگ جنگی و دو مشقی دارد، شبی حداکثر یکی می‌دهد و به خودش نمی‌دهد. ساید کسی را که با تفنگ
    خارج شده اعلام نکنید.
  rules: [gun-stock, gun-one-a-night, gun-not-self, gun-side-secret]
  instead:
    without=gunner:
    house-gun-reveal=announced:
      en: The Gunner has one live gun and two blanks, and gives at most one a night, never to himself. By house rule, announce the side of a player whom a gun removes.
      fa: تفنگدار یک تفنگ جنگی و دو مشقی دارد، شبی حداکثر یکی می‌دهد و به خودش نمی‌دهد. طبق قانون خانگی ساید کسی را که با تفنگ خارج شده اعلام کنید.
      rules: [gun-stock, gun-one-a-night, gun-not-self]

- id: ocean
  en: Ocean has two picks, and leaves if he picks Mafia or Zodiac. Nobody reveals an ability at his meeting.
  fa: اوشن دو انتخاب دارد و با انتخاب مافیا یا زودیاک خارج می‌شود. در جلسه‌اش کسی قابلیتش را فاش نمی‌کند.
  rules: [ocean-pick, ocean-bad-pick, ocean-no-disclosure]
  instead:
    without=ocean:

- id: double-shot
  en: A player who takes two shots in one night leaves even if the Doctor saves him.
  fa: کسی که در یک شب دو تیر بخورد، با وجود نجات دکتر خارج می‌شود.
  rules: [doctor-double-shot]
  instead:
    without=doctor:

- id: ending
  en: Explain chaos before the game, and check all three wins after every exit.
  fa: کی‌آس را پیش از بازی توضیح بدهید و بعد از هر خروج، هر سه شرط برد را بررسی کنید.
  rules: [win-check, setup-briefing]

- id: last-move
  en: Do not use last-move cards.
  fa: از کارت حرکت آخر استفاده نکنید.
  rules: [setup-no-last-move]
