# The rulebook in Persian. Numbers and ids are public and never change: a new rule goes at the end of its
# chapter. All but the wording must equal rules_en.yaml. The tests run each example through `zodiac ask`.

- id: setup
  number: "1"
  title: آماده‌سازی
  rules:
    - id: setup-cast
      number: "1.1"
      title: ترکیب نقش‌ها
      status: stated
      text: >-
        زودیاک از سناریوهای «شب‌های مافیا» است و با ۱۲ نفر در سه ساید بازی می‌شود. مافیا سه نفرند: آل‌کاپن،
        شعبده‌باز و بمب‌گذار. شهر هشت نفر است: دکتر، کارآگاه، حرفه‌ای، تفنگدار، محافظ، اوشن و دو شهروند
        ساده. زودیاک مستقل است و تنها بازی می‌کند.

    - id: setup-briefing
      number: "1.2"
      title: توضیحات پیش از بازی
      status: stated
      text: >-
        قوانین در همهٔ نسخه‌های این سناریو یکی نیست. برای همین گرداننده پیش از شروع بازی نقش همه را یادداشت
        می‌کند، قوانین میز را می‌گوید و کی‌آس را توضیح می‌دهد.

    - id: setup-no-last-move
      number: "1.3"
      title: کارت حرکت آخر نداریم
      status: stated
      text: >-
        کسی که از بازی خارج می‌شود کارت حرکت آخر نمی‌کشد و کارت‌های سناریوی پدرخوانده هم اینجا به کار
        نمی‌رود. خروجِ روز با رأی‌گیری و دستور گرداننده است.

    - id: setup-introduction
      number: "1.4"
      title: معارفه
      status: custom
      text: >-
        بازی با روز و شب معارفه شروع می‌شود. روز معارفه رأی‌گیری ندارد. شب معارفه فقط مافیاها همدیگر را
        می‌شناسند و کسی از قابلیتش استفاده نمی‌کند. معارفه شمرده نمی‌شود؛ پس اولین شلیک زودیاک در دومین شبِ
        اصلی است.
      example:
        text: در شب معارفه مافیا به دکتر شلیک می‌کند.
        status: illegal
        out: []

    - id: setup-other-counts
      number: "1.5"
      title: بازی با ۹ تا ۱۵ نفر
      status: custom
      text: >-
        فقط ترکیب ۱۲ نفره منتشر شده است. با ۹ تا ۱۵ نفر، اول ترکیب نقش‌ها اعلام می‌شود، نقشی که در ترکیب نیست
        صدا زده نمی‌شود و بقیهٔ قوانین سر جایش است. این ترکیب‌ها پیشنهادی‌اند و فقط ۱۴ نفره‌اش جای دیگری هم
        دیده شده. برای ۱۱ نفر یک شهروند ساده را کنار بگذارید؛ برای ۱۰ نفر بمب‌گذار را هم؛ برای ۹ نفر اوشن را
        هم. برای ۱۳ نفر یک شهروند ساده اضافه کنید؛ برای ۱۴ نفر یک شهروند ساده و یک مافیای ساده؛ برای ۱۵ نفر دو
        شهروند ساده و یک مافیای ساده. میز می‌تواند ترکیب خودش را بچیند، به شرطی که یک زودیاک و یک تا چهار
        مافیا داشته باشد، شهر از بقیه روی هم بیشتر باشد و جز نقش‌های ساده نقشی تکرار نشود.

    - id: setup-plain-mafia
      number: "1.6"
      title: مافیای ساده
      status: custom
      roles: [mafia]
      text: >-
        در ترکیب‌های بزرگ‌تر ممکن است مافیای ساده هم باشد. او قابلیتی از خودش ندارد. با مافیا بیدار می‌شود، در
        شلیک تیم شریک است و استعلامش مثبت است.

- id: mafia
  number: "2"
  title: مافیا و آل‌کاپن
  rules:
    - id: mafia-shot
      number: "2.1"
      title: شلیک مافیا
      status: stated
      roles: [al-capone, magician, bomber]
      text: >-
        تیم مافیا هر شب روی هم یک شلیک دارد و هدفش را آل‌کاپن تعیین می‌کند. کسی که تیر بخورد از بازی خارج
        می‌شود، مگر اینکه قانون دیگری جلویش را بگیرد.
      example:
        text: مافیا به کارآگاه شلیک می‌کند.
        status: ruled
        out: [detective]

    - id: mafia-air-shot
      number: "2.2"
      title: شلیک هوایی مافیا
      status: stated
      roles: [al-capone, magician, bomber]
      text: >-
        مافیا مجبور نیست کسی را بزند. می‌تواند هوایی شلیک کند تا تیرش به کسی نخورد.
      example:
        text: مافیا هوایی شلیک می‌کند.
        status: ruled
        out: []

    - id: capone-negative
      number: "2.3"
      title: استعلام آل‌کاپن منفی است
      status: stated
      roles: [al-capone, detective]
      text: >-
        آل‌کاپن با اینکه مافیاست، استعلامش برای کارآگاه منفی است.
      example:
        text: کارآگاه استعلام آل‌کاپن را می‌گیرد.
        status: ruled
        out: []
        results: {inquiry: negative}

    - id: capone-no-armor
      number: "2.4"
      title: آل‌کاپن زره ندارد
      status: stated
      roles: [al-capone, professional]
      text: >-
        آل‌کاپن نقشی «شیشه‌ای» است و زره ندارد. با یک شلیک حرفه‌ای از بازی خارج می‌شود.
      example:
        text: حرفه‌ای به آل‌کاپن شلیک می‌کند.
        status: ruled
        out: [al-capone]

    - id: mafia-shot-survives
      number: "2.5"
      title: شلیک مال تیم مافیاست
      status: custom
      roles: [al-capone, magician, bomber]
      text: >-
        تا وقتی یکی از مافیاها در بازی باشد، شلیک شب سر جایش است؛ حتی بعد از خروج آل‌کاپن. بسته شدن هم جلوی
        این شلیک را نمی‌گیرد. اگر میز اجازه بدهد (۱۵.۷)، هر کدام از اعضای خود تیم هم می‌تواند هدفش باشد.
      example:
        text: آل‌کاپن از بازی خارج شده است. مافیا به دکتر شلیک می‌کند.
        status: ruled
        out: [doctor]

- id: magician
  number: "3"
  title: شعبده‌باز
  rules:
    - id: magician-block
      number: "3.1"
      title: قابلیت شعبده‌باز
      status: stated
      roles: [magician]
      text: >-
        شعبده‌باز هر شب یک نفر را می‌بندد. آن بازیکن ۲۴ ساعت، یعنی همان شب و روز بعدش، قابلیتی ندارد.
      example:
        text: شعبده‌باز دکتر را می‌بندد، مافیا به کارآگاه شلیک می‌کند و دکتر کارآگاه را نجات می‌دهد.
        status: ruled
        out: [detective]

    - id: magician-no-repeat
      number: "3.2"
      title: بستن پشت‌سرهم ممنوع است
      status: stated
      roles: [magician]
      text: >-
        شعبده‌باز نمی‌تواند یک نفر را دو شب پشت سر هم ببندد.
      example:
        text: شعبده‌باز دیشب دکتر را بست. امشب شعبده‌باز دوباره دکتر را می‌بندد.
        status: illegal
        out: []

    - id: magician-gun
      number: "3.3"
      title: تفنگ جنگیِ بازیکن بسته مشقی می‌شود
      status: stated
      roles: [magician, gunner]
      text: >-
        بستن در روز دو اثر دارد و این یکی از آن‌هاست: اگر بازیکنِ بسته با تفنگ جنگی شلیک کند، تیرش مشقی
        می‌شود و کسی بیرون نمی‌رود.
      example:
        text: شعبده‌باز کارآگاه را می‌بندد. تفنگدار به کارآگاه تفنگ جنگی می‌دهد. در روز کارآگاه به بمب‌گذار شلیک می‌کند.
        status: ruled
        out: []
        results: {gun: blank}

    - id: magician-bodyguard
      number: "3.4"
      title: محافظِ بسته بمب خنثی نمی‌کند
      status: stated
      roles: [magician, bodyguard, bomber]
      text: >-
        اثر دیگرِ بستن در روز این است: محافظی که شب بسته شده، نمی‌تواند برای خنثی کردن بمب فدا شود.
      example:
        text: شعبده‌باز محافظ را می‌بندد. بمب‌گذار جلوی دکتر بمب می‌گذارد. دکتر رمز را اشتباه می‌گوید.
        status: ruled
        out: [doctor]
        results: {bomb: exploded}

    - id: magician-blocked-action
      number: "3.5"
      title: بستن جلوی چه چیزی را می‌گیرد
      status: derived
      derives_from: [magician-block]
      roles: [magician, zodiac, professional, doctor, gunner, ocean, bomber, detective]
      text: >-
        کاری که بازیکنِ بسته در آن شب می‌کند نه اثری دارد و نه خطری. تیرش نه به کسی می‌خورد و نه به خودش
        برمی‌گردد؛ کسی را نجات نمی‌دهد، تفنگ نمی‌دهد و بمب نمی‌گذارد؛ اوشنِ بسته هم نه جلسه دارد و نه با
        انتخاب اشتباه بیرون می‌رود. بازیکنِ بسته همچنان صحبت می‌کند، رأی می‌دهد و رمز بمب خودش را حدس
        می‌زند؛ اوشن می‌تواند او را انتخاب کند و استعلامش هم عوض نمی‌شود. برای شلیک به محافظ یا زودیاکِ
        بسته، ۱۵.۱ و ۱۵.۲ را ببینید.
      example:
        text: شعبده‌باز حرفه‌ای را می‌بندد و حرفه‌ای به دکتر شلیک می‌کند.
        status: ruled
        out: []

- id: bomb
  number: "4"
  title: بمب‌گذار و بمب
  rules:
    - id: bomb-plant
      number: "4.1"
      title: گذاشتن بمب
      status: stated
      roles: [bomber]
      text: >-
        بمب‌گذار در کل بازی یک بمب دارد و هر شبی که بخواهد از آن استفاده می‌کند. بمب را جلوی یکی از شهروندان
        یا زودیاک می‌گذارد و برایش رمزی مخفی از ۱ تا ۴ انتخاب می‌کند. جلوی مافیا نمی‌شود بمب گذاشت.
      example:
        text: بمب‌گذار جلوی آل‌کاپن بمب می‌گذارد.
        status: illegal
        out: []

    - id: bomb-noon
      number: "4.2"
      title: خواب نیمروز
      status: stated
      roles: [bomber, bodyguard]
      text: >-
        فردای شبی که بمب گذاشته شده، گرداننده خواب نیمروز اعلام می‌کند. همه چشم‌ها را می‌بندند، محافظ بیدار
        می‌شود و اگر بخواهد فدا می‌شود. بعد نوبت حدس زدن رمز است.
      example:
        text: بمب‌گذار جلوی دکتر بمب می‌گذارد. محافظ فدا می‌شود و رمز را درست می‌گوید.
        status: ruled
        out: []
        results: {bomb: defused}

    - id: bomb-guess
      number: "4.3"
      title: حدس رمز با خودِ هدف
      status: derived
      derives_from: [bomb-noon, bomb-on-blocked-bodyguard, zodiac-day-exits]
      roles: [bomber, bodyguard]
      text: >-
        اگر محافظ فدا نشود، بسته باشد یا از بازی رفته باشد، کسی که بمب جلویش است صحبت می‌کند و بعد رمز را
        حدس می‌زند. اگر درست بگوید، بمب خنثی می‌شود و کسی بیرون نمی‌رود. اگر اشتباه بگوید، بمب منفجر می‌شود
        و خودش از بازی خارج می‌شود.
      example:
        text: بمب‌گذار جلوی کارآگاه بمب با رمز ۲ می‌گذارد. محافظ فدا نمی‌شود. کارآگاه ۳ را حدس می‌زند.
        status: ruled
        out: [detective]
        results: {bomb: exploded}

    - id: bomb-sacrifice
      number: "4.4"
      title: فدا شدن محافظ
      status: custom
      roles: [bodyguard, bomber]
      text: >-
        برای هر بمب فقط یک بار می‌شود حدس زد. محافظی که فدای دیگری می‌شود رمز را نمی‌داند و باید حدس بزند.
        اگر درست بگوید، کسی بیرون نمی‌رود. اگر اشتباه بگوید، فقط خودش خارج می‌شود و هدف بمب در بازی می‌ماند.
      example:
        text: بمب‌گذار جلوی دکتر بمب می‌گذارد. محافظ فدا می‌شود و رمز را اشتباه می‌گوید.
        status: ruled
        out: [bodyguard]
        results: {bomb: exploded}

    - id: bomb-on-bodyguard
      number: "4.5"
      title: بمب جلوی محافظ
      status: stated
      roles: [bodyguard, bomber]
      text: >-
        بمبی که جلوی خود محافظ باشد خنثی می‌شود، به شرطی که محافظ بسته نباشد: در خواب نیمروز بیدار می‌شود و
        رمز را به او می‌دهند. برای اینکه نقشش لو نرود، گرداننده مثل هر بار دیگری بلند به او می‌گوید «محافظ
        برای شما بلند شد و بمب را خنثی کرد» و عدد را اعلام می‌کند. لازم نیست خودش عدد را بگوید.
      example:
        text: بمب‌گذار جلوی محافظ بمب می‌گذارد.
        status: ruled
        out: []
        results: {bomb: defused}

    - id: bomb-on-blocked-bodyguard
      number: "4.6"
      title: بمب جلوی محافظِ بسته
      status: stated
      roles: [bodyguard, bomber, magician]
      text: >-
        اگر محافظ بسته باشد و بمب هم جلوی خودش باشد، رمز را به او نمی‌دهند. دوباره می‌خوابد، بعد مثل هر
        بازیکن دیگری صحبت می‌کند و خودش رمز را حدس می‌زند.
      example:
        text: شعبده‌باز محافظ را می‌بندد. بمب‌گذار جلوی محافظ بمب می‌گذارد. محافظ رمز را اشتباه می‌گوید.
        status: ruled
        out: [bodyguard]
        results: {bomb: exploded}

    - id: bomb-lost
      number: "4.7"
      title: با خروج هدف، بمب می‌سوزد
      status: stated
      roles: [bomber]
      text: >-
        اگر کسی که بمب جلویش است پیش از تعیین تکلیف بمب از بازی خارج شود، بمب می‌سوزد و به بمب‌گذار
        برنمی‌گردد.
      example:
        text: بمب‌گذار جلوی کارآگاه بمب می‌گذارد و زودیاک به کارآگاه شلیک می‌کند.
        status: ruled
        out: [detective]
        results: {bomb: lost}

- id: zodiac
  number: "5"
  title: زودیاک
  rules:
    - id: zodiac-shot
      number: "5.1"
      title: زودیاک شب‌های زوج شلیک می‌کند
      status: stated
      roles: [zodiac]
      text: >-
        زودیاک فقط در شب‌های زوج شلیک دارد و یکی از بازیکنان دیگر را می‌زند، چه شهروند باشد چه مافیا. شلیک
        او از شلیک مافیا جداست.
      example:
        text: در شب ۲ زودیاک به آل‌کاپن شلیک می‌کند.
        status: ruled
        out: [al-capone]

    - id: zodiac-no-air-shot
      number: "5.2"
      title: زودیاک شلیک هوایی ندارد
      status: stated
      roles: [zodiac]
      text: >-
        زودیاک نمی‌تواند هوایی شلیک کند. در شب‌هایی که نوبتش است باید حتماً یک نفر را بزند.
      example:
        text: زودیاک هوایی شلیک می‌کند.
        status: illegal
        out: []

    - id: zodiac-immune
      number: "5.3"
      title: تیر شب به زودیاک اثر ندارد
      status: stated
      roles: [zodiac, al-capone, professional]
      text: >-
        زودیاک با شلیک‌های عادیِ شب کشته نمی‌شود و در بازی می‌ماند.
      example:
        text: مافیا به زودیاک شلیک می‌کند.
        status: ruled
        out: []

    - id: zodiac-backfire
      number: "5.4"
      title: شلیک زودیاک به محافظ
      status: stated
      roles: [zodiac, bodyguard]
      text: >-
        اگر زودیاک در شب به محافظ شلیک کند، تیر به خودش برمی‌گردد: زودیاک از بازی خارج می‌شود و محافظ
        می‌ماند. این قانون فقط برای شب است.
      example:
        text: زودیاک به محافظ شلیک می‌کند.
        status: ruled
        out: [zodiac]

    - id: zodiac-day-exits
      number: "5.5"
      title: راه‌های خروج زودیاک در روز
      status: stated
      roles: [zodiac]
      text: >-
        زودیاک در روز مصونیتی ندارد و با رأی‌گیری، تیر جنگی یا انفجار بمب از بازی خارج می‌شود.
      example:
        text: کارآگاه با تفنگ جنگی به زودیاک شلیک می‌کند.
        status: ruled
        out: [zodiac]
        results: {gun: live}

    - id: zodiac-negative
      number: "5.6"
      title: استعلام زودیاک منفی است
      status: stated
      roles: [zodiac, detective]
      text: >-
        اگر کارآگاه استعلام زودیاک را بگیرد، جواب منفی است.
      example:
        text: کارآگاه استعلام زودیاک را می‌گیرد.
        status: ruled
        out: []
        results: {inquiry: negative}

    - id: zodiac-naming
      number: "5.7"
      title: نام بردن از زودیاک آزاد است
      status: stated
      roles: [zodiac]
      text: >-
        بازیکنان می‌توانند در صحبت‌های روز آشکارا از نقش زودیاک اسم ببرند.

- id: doctor
  number: "6"
  title: دکتر
  rules:
    - id: doctor-save
      number: "6.1"
      title: نجات دکتر
      status: stated
      roles: [doctor]
      text: >-
        دکتر هر شب یک نفر را انتخاب می‌کند و او را از شلیک نجات می‌دهد.
      example:
        text: مافیا به کارآگاه شلیک می‌کند و دکتر کارآگاه را نجات می‌دهد.
        status: ruled
        out: []

    - id: doctor-self-save
      number: "6.2"
      title: خودنجاتی دکتر
      status: stated
      roles: [doctor]
      text: >-
        دکتر در کل بازی فقط یک بار می‌تواند خودش را نجات بدهد. گرداننده آن را یادداشت می‌کند.
      example:
        text: مافیا به دکتر شلیک می‌کند و دکتر خودش را نجات می‌دهد.
        status: ruled
        out: []

    - id: doctor-double-shot
      number: "6.3"
      title: دبل‌شات با نجات جبران نمی‌شود
      status: stated
      roles: [doctor, zodiac, al-capone, professional]
      text: >-
        هر نجات فقط جلوی یک تیر را می‌گیرد. کسی که در یک شب دو تیر بخورد، مثلاً از مافیا و زودیاک، با وجود
        نجات دکتر از بازی خارج می‌شود.
      example:
        text: مافیا به تفنگدار شلیک می‌کند، زودیاک به تفنگدار شلیک می‌کند و دکتر تفنگدار را نجات می‌دهد.
        status: ruled
        out: [gunner]

    - id: doctor-no-backfire-save
      number: "6.4"
      title: نجات، شلیک اشتباه را جبران نمی‌کند
      status: stated
      roles: [doctor, zodiac, professional, bodyguard]
      text: >-
        دکتر نمی‌تواند کسی را از شلیک اشتباه خودش نجات بدهد. اگر زودیاک محافظ را بزند یا حرفه‌ای شهروندی را،
        با وجود نجات دکتر از بازی خارج می‌شود.
      example:
        text: حرفه‌ای به کارآگاه شلیک می‌کند و دکتر حرفه‌ای را نجات می‌دهد.
        status: ruled
        out: [professional]

    - id: doctor-saves-mafia
      number: "6.5"
      title: دکتر مافیا را هم نجات می‌دهد
      status: stated
      roles: [doctor, professional, al-capone, magician, bomber]
      text: >-
        نجات دکتر روی مافیا هم اثر دارد. اگر حرفه‌ای مافیایی را بزند و دکتر همان را نجات بدهد، هیچ‌کدام از
        بازی خارج نمی‌شوند.
      example:
        text: حرفه‌ای به بمب‌گذار شلیک می‌کند و دکتر بمب‌گذار را نجات می‌دهد.
        status: ruled
        out: []

    - id: doctor-limits
      number: "6.6"
      title: حدود نجات دکتر
      status: derived
      derives_from: [doctor-save, doctor-self-save, doctor-no-backfire-save]
      roles: [doctor]
      text: >-
        نجات فقط جلوی تیرِ همان شب را می‌گیرد، از طرف هر کس که باشد. در برابر بمب، تفنگ روز، رأی‌گیری و
        انتخاب اشتباه اوشن اثری ندارد. خودنجاتی حتی اگر کسی به دکتر شلیک نکرده باشد مصرف می‌شود. نجاتِ
        دوبارهٔ یک بازیکن دیگر محدودیتی ندارد.
      example:
        text: اوشن بمب‌گذار را انتخاب می‌کند و دکتر اوشن را نجات می‌دهد.
        status: ruled
        out: [ocean]

- id: detective
  number: "7"
  title: کارآگاه
  rules:
    - id: detective-inquiry
      number: "7.1"
      title: استعلام کارآگاه
      status: stated
      roles: [detective, al-capone, zodiac]
      text: >-
        کارآگاه هر شب استعلام یک نفر را می‌گیرد. استعلام آل‌کاپن و زودیاک منفی است.
      example:
        text: کارآگاه استعلام بمب‌گذار را می‌گیرد.
        status: ruled
        out: []
        results: {inquiry: positive}

    - id: detective-results
      number: "7.2"
      title: استعلام چه کسانی مثبت است
      status: derived
      derives_from: [detective-inquiry]
      roles: [detective, magician, bomber]
      text: >-
        فقط استعلام شعبده‌باز و بمب‌گذار مثبت است، و مافیای ساده اگر در ترکیب باشد (۱.۶).
        استعلام همهٔ شهروندان منفی است.
      example:
        text: کارآگاه استعلام شعبده‌باز را می‌گیرد.
        status: ruled
        out: []
        results: {inquiry: positive}

- id: professional
  number: "8"
  title: حرفه‌ای
  rules:
    - id: professional-shots
      number: "8.1"
      title: دو تیر حرفه‌ای
      status: stated
      roles: [professional]
      text: >-
        حرفه‌ای در کل بازی دو تیر دارد و هر شبی که بخواهد می‌تواند یکی را شلیک کند.
      example:
        text: حرفه‌ای هر دو تیرش را مصرف کرده است. حرفه‌ای به بمب‌گذار شلیک می‌کند.
        status: illegal
        out: []

    - id: professional-hits-mafia
      number: "8.2"
      title: شلیک حرفه‌ای به مافیا
      status: stated
      roles: [professional, al-capone, magician, bomber]
      text: >-
        اگر حرفه‌ای به یکی از مافیاها شلیک کند، آن مافیا از بازی خارج می‌شود.
      example:
        text: حرفه‌ای به شعبده‌باز شلیک می‌کند.
        status: ruled
        out: [magician]

    - id: professional-backfire
      number: "8.3"
      title: شلیک حرفه‌ای به شهروند
      status: stated
      roles: [professional]
      text: >-
        اگر حرفه‌ای به اشتباه یکی از شهروندان را بزند، خودش از بازی خارج می‌شود و آن شهروند می‌ماند.
      example:
        text: حرفه‌ای به دکتر شلیک می‌کند.
        status: ruled
        out: [professional]

    - id: professional-hits-zodiac
      number: "8.4"
      title: شلیک حرفه‌ای به زودیاک
      status: stated
      roles: [professional, zodiac]
      text: >-
        اگر حرفه‌ای به زودیاک شلیک کند، هیچ‌کدام از بازی خارج نمی‌شوند.
      example:
        text: حرفه‌ای به زودیاک شلیک می‌کند.
        status: ruled
        out: []

    - id: professional-no-armor
      number: "8.5"
      title: حرفه‌ای زره ندارد
      status: stated
      roles: [professional]
      text: >-
        حرفه‌ای زره ندارد و با تیر شب مثل بقیه از بازی خارج می‌شود.
      example:
        text: مافیا به حرفه‌ای شلیک می‌کند.
        status: ruled
        out: [professional]

    - id: professional-bullet-spent
      number: "8.6"
      title: تیرِ بی‌اثر هم حساب می‌شود
      status: derived
      derives_from: [professional-shots]
      roles: [professional, zodiac, doctor]
      text: >-
        تیری که حرفه‌ای به زودیاک یا به بازیکنِ نجات‌یافته بزند مصرف شده است و به او برنمی‌گردد.
      example:
        text: حرفه‌ای به آل‌کاپن شلیک می‌کند و دکتر آل‌کاپن را نجات می‌دهد.
        status: ruled
        out: []

- id: gun
  number: "9"
  title: تفنگدار و تفنگ‌ها
  rules:
    - id: gun-stock
      number: "9.1"
      title: سه تفنگ تفنگدار
      status: stated
      roles: [gunner]
      text: >-
        تفنگدار در کل بازی سه تفنگ دارد: یک جنگی و دو مشقی. گرداننده نوع هر تفنگ را مخفیانه یادداشت می‌کند.

    - id: gun-one-a-night
      number: "9.2"
      title: هر شب حداکثر یک تفنگ
      status: stated
      roles: [gunner]
      text: >-
        تفنگدار هر شب حداکثر یک تفنگ می‌دهد و می‌تواند هم ندهد. گیرندهٔ تفنگ از هر سایدی می‌تواند باشد.
      example:
        text: تفنگدار به آل‌کاپن تفنگ جنگی می‌دهد.
        status: ruled
        out: []
        results: {gun: given}

    - id: gun-not-self
      number: "9.3"
      title: تفنگدار به خودش تفنگ نمی‌دهد
      status: stated
      roles: [gunner]
      text: >-
        تفنگدار فقط به دیگران تفنگ می‌دهد و نمی‌تواند برای خودش تفنگ بردارد.
      example:
        text: تفنگدار به خودش تفنگ جنگی می‌دهد.
        status: illegal
        out: []

    - id: gun-window
      number: "9.4"
      title: زمان شلیک با تفنگ
      status: stated
      roles: [gunner]
      text: >-
        کسی که تفنگ گرفته، روز بعد می‌تواند شلیک کند. لازم نیست منتظر نوبتش بماند، ولی فقط تا شروع رأی‌گیری
        وقت دارد.
      example:
        text: بعد از شروع رأی‌گیری، کارآگاه با تفنگ جنگی به بمب‌گذار شلیک می‌کند.
        status: illegal
        out: []

    - id: gun-effect
      number: "9.5"
      title: تفنگ جنگی و مشقی
      status: stated
      roles: [gunner]
      text: >-
        کسی که با تفنگ جنگی تیر بخورد از بازی خارج می‌شود. تفنگ مشقی کسی را بیرون نمی‌کند.
      example:
        text: دکتر با تفنگ جنگی به بمب‌گذار شلیک می‌کند.
        status: ruled
        out: [bomber]
        results: {gun: live}

    - id: gun-side-secret
      number: "9.6"
      title: ساید کشتهٔ تفنگ اعلام نمی‌شود
      status: stated
      roles: [gunner]
      text: >-
        وقتی کسی با تفنگ از بازی خارج می‌شود، گرداننده ساید او را اعلام نمی‌کند.

    - id: gun-lost
      number: "9.7"
      title: با خروج گیرنده، تفنگ جنگی می‌سوزد
      status: stated
      roles: [gunner]
      text: >-
        اگر کسی که تفنگ جنگی گرفته همان شب از بازی خارج شود، تفنگ می‌سوزد و به تفنگدار برنمی‌گردد.
      example:
        text: تفنگدار به دکتر تفنگ جنگی می‌دهد و زودیاک به دکتر شلیک می‌کند.
        status: ruled
        out: [doctor]
        results: {gun: lost}

    - id: gun-hands-forward
      number: "9.8"
      title: «دست‌ها جلو» برای تفنگ
      status: stated
      roles: [gunner]
      text: >-
        با اعلام «دست‌ها جلو» همه با چشم بسته دستشان را جلو می‌آورند تا گرداننده روی دست یک نفر بزند.
        گرداننده برای تفنگ فقط شبی این را اعلام می‌کند که تفنگدار تفنگ داده باشد.

    - id: gun-no-penalty
      number: "9.9"
      title: شلیک روز جریمه ندارد
      status: derived
      derives_from: [gun-effect, zodiac-backfire]
      roles: [gunner, zodiac, bodyguard]
      text: >-
        کسی که در روز با تفنگ شلیک می‌کند، هر که را بزند خودش در بازی می‌ماند؛ چه شهروندی را زده باشد، چه
        زودیاک باشد و محافظ را زده باشد.
      example:
        text: کارآگاه با تفنگ جنگی به دکتر شلیک می‌کند.
        status: ruled
        out: [doctor]
        results: {gun: live}

    - id: gun-handling
      number: "9.10"
      title: تفنگ در دست گیرنده
      status: custom
      roles: [gunner]
      text: >-
        به گیرندهٔ تفنگ نمی‌گویند تفنگش جنگی است یا مشقی. او نمی‌تواند تفنگ را به دیگری بدهد یا به خودش شلیک
        کند. اگر بمبی در کار باشد، تفنگ بعد از تعیین تکلیف بمب آزاد می‌شود. با خروج دارنده، تفنگش از هر نوعی
        که باشد می‌سوزد.
      example:
        text: کارآگاه با تفنگ جنگی به خودش شلیک می‌کند.
        status: illegal
        out: []

- id: bodyguard
  number: "10"
  title: محافظ
  rules:
    - id: bodyguard-role
      number: "10.1"
      title: کار محافظ
      status: stated
      roles: [bodyguard, zodiac, bomber]
      text: >-
        محافظ دو قابلیت دارد: شلیک شب زودیاک به او به خود زودیاک برمی‌گردد (۵.۴)، و در خواب نیمروز سراغ بمب
        می‌رود، چه جلوی خودش باشد چه جلوی دیگری (۴.۲).
      example:
        text: در شب ۲ زودیاک به محافظ شلیک می‌کند.
        status: ruled
        out: [zodiac]

    - id: bodyguard-limits
      number: "10.2"
      title: محدودیت‌های محافظ
      status: derived
      derives_from: [bodyguard-role]
      roles: [bodyguard]
      text: >-
        محافظ شب بیدار نمی‌شود و از کسی در برابر تیر محافظت نمی‌کند. خودش هم مثل بقیه با شلیک مافیا، تیر
        جنگی یا رأی‌گیری از بازی خارج می‌شود.
      example:
        text: مافیا به محافظ شلیک می‌کند.
        status: ruled
        out: [bodyguard]

- id: ocean
  number: "11"
  title: اوشن
  rules:
    - id: ocean-pick
      number: "11.1"
      title: دو انتخاب اوشن
      status: stated
      roles: [ocean]
      text: >-
        اوشن در طول بازی دو شب، به انتخاب خودش، هر بار یک نفر را انتخاب می‌کند تا با هم آشنا شوند.
      example:
        text: اوشن دکتر را انتخاب می‌کند.
        status: ruled
        out: []

    - id: ocean-bad-pick
      number: "11.2"
      title: انتخاب اشتباه اوشن
      status: stated
      roles: [ocean, zodiac, al-capone, magician, bomber]
      text: >-
        اگر اوشن یکی از مافیاها یا زودیاک را انتخاب کند، روز بعد خودش از بازی خارج می‌شود.
      example:
        text: اوشن زودیاک را انتخاب می‌کند.
        status: ruled
        out: [ocean]

    - id: ocean-no-disclosure
      number: "11.3"
      title: افشای نقش در جلسهٔ اوشن ممنوع است
      status: stated
      roles: [ocean]
      text: >-
        کسانی که در جلسهٔ شبانهٔ اوشن بیدار می‌شوند حق ندارند قابلیتشان را فاش کنند یا توضیح بدهند.

    - id: ocean-hands-forward
      number: "11.4"
      title: «دست‌ها جلو» برای اوشن
      status: stated
      roles: [ocean]
      text: >-
        گرداننده برای اوشن فقط شبی «دست‌ها جلو» می‌گوید که او کسی را انتخاب کرده باشد. بعد از خروج اوشن دیگر
        این اعلام را نمی‌کند.

    - id: ocean-meeting
      number: "11.5"
      title: جلسهٔ اوشن
      status: custom
      roles: [ocean]
      text: >-
        وقتی اوشن شهروندی را انتخاب کند، با همهٔ انتخاب‌هایش که هنوز در بازی‌اند بیدار می‌شود. یک نفر را
        نمی‌تواند دو بار انتخاب کند. بعد از انتخاب اشتباه جلسه‌ای برگزار نمی‌شود؛ فقط اوشن بیرون می‌رود و
        اسمش همراه خروجی‌های صبح اعلام می‌شود.
      example:
        text: اوشن شعبده‌باز را انتخاب می‌کند.
        status: ruled
        out: [ocean]

- id: night
  number: "12"
  title: شب
  rules:
    - id: night-order
      number: "12.1"
      title: ترتیب بیدار شدن در شب
      status: stated
      text: >-
        گرداننده اول مافیا را برای شلیک بیدار می‌کند و بعد به ترتیب شعبده‌باز، بمب‌گذار، زودیاک (در شب‌های
        زوج)، حرفه‌ای، دکتر، کارآگاه، تفنگدار و در آخر اوشن را. از شب اول حساب شلیک‌های مافیا و شب‌های زوج
        زودیاک را جدا از هم نگه می‌دارد.

    - id: night-resolution
      number: "12.2"
      title: جمع‌بندی شب
      status: stated
      text: >-
        گرداننده پیش از اعلام صبح نتیجهٔ شب را به این ترتیب حساب می‌کند: اول بستن، بعد شلیک‌ها که
        هم‌زمان‌اند، بعد نجات، بعد واکنش محافظ و در آخر بمبِ روز بعد.
      example:
        text: زودیاک به دکتر شلیک می‌کند و شعبده‌باز زودیاک را می‌بندد.
        status: ruled
        out: []

    - id: night-simultaneous
      number: "12.3"
      title: کارهای شب هم‌زمان‌اند
      status: derived
      derives_from: [night-resolution]
      text: >-
        هر کس اول شب در بازی باشد کارش را انجام می‌دهد، حتی اگر همان شب تیر بخورد. خروجی‌های یک شب همه با هم
        حساب می‌شوند.
      example:
        text: مافیا به حرفه‌ای شلیک می‌کند و حرفه‌ای به بمب‌گذار شلیک می‌کند.
        status: ruled
        out: [professional, bomber]

    - id: night-targets
      number: "12.4"
      title: چه کسی اقدام می‌کند و روی چه کسی
      status: custom
      text: >-
        کسی که از بازی خارج شده نه اقدامی می‌کند و نه می‌شود او را هدف گرفت. هر قابلیت شبی یک بار استفاده
        می‌شود. فقط دکتر می‌تواند خودش را انتخاب کند و همه جز زودیاک می‌توانند از نوبتشان بگذرند. بستن، بمب
        و تفنگ با خروج کسی که آن‌ها را داده از بین نمی‌روند.
      example:
        text: کارآگاه از بازی خارج شده است. مافیا به کارآگاه شلیک می‌کند.
        status: illegal
        out: []

    - id: night-decoy
      number: "12.5"
      title: صدا زدن‌ها نباید چیزی را لو بدهد
      status: custom
      text: >-
        بازیکنان نباید از حرف‌های گرداننده چیزی بفهمند. نقشی که بیرون رفته یا قابلیتش تمام شده هم صدا زده
        می‌شود، با همان مکث همیشگی. به بازیکنِ بسته نمی‌گویند بسته است: مثل همیشه انتخاب می‌کند و «دست‌ها
        جلو» هم برایش اعلام می‌شود. محافظ در هر خواب نیمروز صدا زده می‌شود و جلسهٔ اوشن بعد از هر انتخاب.

- id: day
  number: "13"
  title: روز و رأی‌گیری
  rules:
    - id: day-order
      number: "13.1"
      title: ترتیب روز
      status: stated
      text: >-
        روز با اعلام خروجی‌های شب شروع می‌شود. بعد اگر بمبی باشد تکلیفش روشن می‌شود و نوبت به تفنگ‌ها
        می‌رسد. سپس صحبت، چالش، دفاعیه و رأی‌گیری است. در آخر گرداننده بررسی می‌کند که بازی تمام شده یا نه.

    - id: vote-threshold
      number: "13.2"
      title: حد نصاب رأی
      status: stated
      text: >-
        حد نصاب دفاعیه و خروج یکی است: نصف بازیکنان داخل بازی، که اگر کسری شد به بالا گرد می‌شود. یعنی با ۱۲
        یا ۱۱ نفر ۶ رأی، با ۱۰ یا ۹ نفر ۵ رأی و همین‌طور تا آخر. در قوانین منتشرشده «بیش از نصف» آمده و
        عددهایش نشان می‌دهد که منظور بیش از نصفِ بقیهٔ بازیکنان است. اگر چند نفر در دفاعیه باشند، خروج طبق
        ۱۳.۳ است.
      example:
        text: با ۹ نفر در بازی چند رأی لازم است؟
        status: ruled
        out: []
        results: {votes_needed: 5}

    - id: vote-several-defendants
      number: "13.3"
      title: چند نفر در دفاعیه
      status: stated
      text: >-
        وقتی دو نفر یا بیشتر به دفاعیه بروند، رأی خروج با چشم بسته گرفته می‌شود. هر کس فقط یک رأی دارد و آن
        که بیشترین رأی را بیاورد از بازی خارج می‌شود.
      example:
        text: در رأی‌گیری خروج بمب‌گذار ۴ رأی و دکتر ۳ رأی می‌آورد.
        status: ruled
        out: [bomber]
        results: {vote: leaves}

    - id: vote-tie
      number: "13.4"
      title: تساوی و قرعهٔ مرگ
      status: stated
      text: >-
        اگر بیشترین رأی بین چند نفر مساوی شود، قرعهٔ مرگ می‌کشند و یکی از همان‌ها به قید قرعه از بازی خارج
        می‌شود.
      example:
        text: در رأی‌گیری خروج بمب‌گذار ۴ رأی و دکتر ۴ رأی می‌آورد.
        status: ruled
        out: []
        results: {vote: lot}

    - id: vote-defendants
      number: "13.5"
      title: افرادِ در دفاعیه به هم رأی نمی‌دهند
      status: stated
      text: >-
        کسانی که در دفاعیه‌اند حق ندارند به همدیگر رأی بدهند.

    - id: vote-procedure
      number: "13.6"
      title: روش رأی‌گیری
      status: custom
      text: >-
        رأی‌گیری اول با چشم باز است. هر کس می‌تواند به هر چند نفر که بخواهد رأی بدهد، جز به خودش، و می‌تواند
        اصلاً رأی ندهد. حد نصاب از روی تعداد کسانی حساب می‌شود که موقع شروع رأی‌گیری در بازی‌اند.

    - id: day-announcement
      number: "13.7"
      title: اعلام صبح
      status: custom
      text: >-
        صبح، گرداننده اسم خروجی‌های شب را به ترتیب صندلی می‌گوید، بدون اینکه علت خروج، نقش یا سایدشان را
        بگوید. اگر بمبی هنوز سر جایش باشد، اعلام می‌کند جلوی کیست.

    - id: day-expulsion
      number: "13.8"
      title: اخطار و اخراج
      status: custom
      text: >-
        گرداننده می‌تواند به بازیکن اخطار بدهد و هر کسی را، حتی زودیاک را، اخراج کند. اخراج مثل هر خروج
        دیگری حساب می‌شود. کسی که در شب اخراج شود جزو خروجی‌های همان شب است و کار آن شبش هم باطل می‌شود.
        اگر با اخراج فقط یک نفر در دفاعیه بماند، برای خروجش حد نصاب لازم است (۱۳.۲). اگر از کسانی که مساوی
        شده‌اند فقط یک نفر بماند، بدون قرعه خارج می‌شود.
      example:
        text: گرداننده زودیاک را اخراج می‌کند.
        status: ruled
        out: [zodiac]

    - id: day-speaking
      number: "13.9"
      title: نوبت صحبت و چالش
      status: custom
      text: >-
        بازیکنان به نوبت و در زمانی مشخص صحبت می‌کنند. چالش فرصت کوتاهی است که صاحب نوبت به بازیکن دیگری
        می‌دهد.

    - id: day-withdrawal
      number: "13.10"
      title: بازیکنی که باید وسط بازی برود
      status: custom
      text: >-
        یک نفر می‌تواند جایگزین او شود و با همان نقش سر جایش بنشیند. اگر جایگزینی نباشد، بازیکن انصراف می‌دهد.
        انصراف خروجی است مثل اخراج (۱۳.۸)، ولی گرداننده اعلام می‌کند که جریمه نیست. برد و باخت آن صندلی به
        جایگزین می‌رسد و کسی که انصراف داده در نتیجهٔ ساید خودش شریک است.

- id: ending
  number: "14"
  title: برد و کی‌آس
  rules:
    - id: win-town
      number: "14.1"
      title: شرط برد شهر
      status: stated
      text: >-
        شهر وقتی برنده است که هم زودیاک و هم همهٔ مافیاها از بازی خارج شده باشند.
      example:
        text: زودیاک و همهٔ مافیاها از بازی خارج شده‌اند. چه کسی برنده است؟
        status: ruled
        out: []
        results: {winner: town}

    - id: win-mafia
      number: "14.2"
      title: شرط برد مافیا
      status: stated
      roles: [al-capone, magician, bomber]
      text: >-
        مافیا وقتی برنده است که زودیاک از بازی خارج شده باشد و تعداد مافیاها با شهروندان برابر یا از آن‌ها
        بیشتر باشد.
      example:
        text: ۲ مافیا و ۲ شهروند مانده‌اند. چه کسی برنده است؟
        status: ruled
        out: []
        results: {winner: mafia}

    - id: win-zodiac
      number: "14.3"
      title: شرط برد زودیاک
      status: stated
      roles: [zodiac]
      text: >-
        زودیاک اگر یکی از دو نفر آخر بازی باشد برنده است.
      example:
        text: زودیاک و ۱ شهروند مانده‌اند. چه کسی برنده است؟
        status: ruled
        out: []
        results: {winner: zodiac}

    - id: win-check
      number: "14.4"
      title: بررسی پایان بازی
      status: stated
      text: >-
        هر بار که کسی از بازی خارج می‌شود، گرداننده شرط برد شهر، مافیا و زودیاک را جداجدا بررسی می‌کند.

    - id: chaos-start
      number: "14.5"
      title: شروع کی‌آس
      status: stated
      roles: [zodiac]
      text: >-
        وقتی دقیقاً سه نفر در بازی بمانند کی‌آس می‌شود: دو نفرشان با هم دست می‌دهند و همین برنده را تعیین
        می‌کند. اگر زودیاک یکی از این سه نفر باشد حتماً کی‌آس است، مگر اینکه دو نفر دیگر هر دو مافیا باشند.
      example:
        text: زودیاک و ۲ شهروند مانده‌اند. چه کسی برنده است؟
        status: ruled
        out: []
        results: {winner: chaos}

    - id: chaos-zodiac-two-town
      number: "14.6"
      title: کی‌آس زودیاک و دو شهروند
      status: stated
      roles: [zodiac]
      text: >-
        وقتی زودیاک و دو شهروند مانده‌اند، اگر دو شهروند با هم دست بدهند شهر برنده است.
      example:
        text: زودیاک، دکتر و کارآگاه مانده‌اند. دکتر با کارآگاه دست می‌دهد.
        status: ruled
        out: []
        results: {winner: town}

    - id: chaos-zodiac-two-mafia
      number: "14.7"
      title: زودیاک و دو مافیا
      status: stated
      roles: [zodiac, al-capone, magician, bomber]
      text: >-
        وقتی زودیاک و دو مافیا مانده‌اند، کار به دست دادن نمی‌رسد و مافیا برنده است.
      example:
        text: زودیاک و ۲ مافیا مانده‌اند. چه کسی برنده است؟
        status: ruled
        out: []
        results: {winner: mafia}

    - id: chaos-mafia-two-town
      number: "14.8"
      title: کی‌آس یک مافیا و دو شهروند
      status: stated
      roles: [al-capone, magician, bomber]
      text: >-
        وقتی یک مافیا و دو شهروند مانده‌اند، اگر دو شهروند با هم دست بدهند شهر برنده است. اگر یکی از آن‌ها
        با مافیا دست بدهد، مافیا می‌برد.
      example:
        text: بمب‌گذار، دکتر و کارآگاه مانده‌اند. دکتر با بمب‌گذار دست می‌دهد.
        status: ruled
        out: []
        results: {winner: mafia}

    - id: chaos-one-each
      number: "14.9"
      title: کی‌آس با یک نفر از هر ساید
      status: stated
      roles: [zodiac, al-capone, magician, bomber]
      text: >-
        وقتی زودیاک، یک مافیا و یک شهروند مانده‌اند، هر کس با زودیاک دست بدهد زودیاک برنده است. اگر مافیا و
        شهروند با هم دست بدهند، مافیا می‌برد. شهر در این حالت راهی برای برد ندارد.
      example:
        text: زودیاک، بمب‌گذار و دکتر مانده‌اند. دکتر با بمب‌گذار دست می‌دهد.
        status: ruled
        out: []
        results: {winner: mafia}

    - id: chaos-zodiac-handshake
      number: "14.10"
      title: دست دادن شهروند با زودیاک
      status: derived
      derives_from: [win-zodiac, chaos-one-each]
      roles: [zodiac]
      text: >-
        وقتی زودیاک و دو شهروند مانده‌اند، اگر یکی از شهروندان با زودیاک دست بدهد زودیاک برنده است.
      example:
        text: زودیاک، دکتر و کارآگاه مانده‌اند. دکتر با زودیاک دست می‌دهد.
        status: ruled
        out: []
        results: {winner: zodiac}

    - id: win-no-town
      number: "14.11"
      title: وقتی شهروندی نمانده
      status: custom
      roles: [zodiac, al-capone, magician, bomber]
      text: >-
        اگر فقط زودیاک و سه مافیا یا بیشتر مانده باشند، مافیا مثل حالت ۱۴.۷ همان‌جا برنده است، هرچند ۱۴.۲ خروج
        زودیاک را شرط کرده. اگر زودیاک با یک مافیا یا به‌تنهایی بماند، طبق ۱۴.۳ خودش برنده است.
      example:
        text: زودیاک و ۳ مافیا مانده‌اند. چه کسی برنده است؟
        status: ruled
        out: []
        results: {winner: mafia}

    - id: chaos-at-once
      number: "14.12"
      title: برد و کی‌آس فوری‌اند
      status: custom
      text: >-
        اگر سایدی برده باشد، دیگر کی‌آس نمی‌شود. برد یا کی‌آس همان لحظه اعلام می‌شود و اگر بمب، تفنگ یا
        رأی‌گیری مانده باشد لغو می‌شود.
      example:
        text: ۲ مافیا و ۱ شهروند مانده‌اند. چه کسی برنده است؟
        status: ruled
        out: []
        results: {winner: mafia}

- id: table
  number: "15"
  title: قوانین میز
  rules:
    - id: table-blocked-bodyguard
      number: "15.1"
      title: شلیک زودیاک به محافظِ بسته
      status: table
      bears_on: [zodiac-backfire, bodyguard-role]
      roles: [bodyguard, zodiac, magician]
      text: >-
        قوانین منتشرشده نگفته‌اند اگر محافظ بسته باشد، شلیک شب زودیاک باز هم به خودش برمی‌گردد یا نه. به‌طور
        پیش‌فرض برمی‌گردد و زودیاک خارج می‌شود. میز می‌تواند آن را شلیک عادی حساب کند.
      values:
        zodiac-leaves: تیر زودیاک به محافظِ بسته هم به خودش برمی‌گردد.
        bodyguard-hit: تیر زودیاک به محافظِ بسته مثل یک تیر عادی می‌خورد.
      example:
        text: شعبده‌باز محافظ را می‌بندد و زودیاک به محافظ شلیک می‌کند.
        status: ruled
        out: [zodiac]

    - id: table-blocked-zodiac
      number: "15.2"
      title: شلیک به زودیاکِ بسته
      status: table
      bears_on: [zodiac-immune, professional-hits-zodiac]
      roles: [zodiac, magician]
      text: >-
        قوانین منتشرشده نگفته‌اند زودیاک با بسته شدن، مصونیتش در برابر تیر شب را از دست می‌دهد یا نه. به‌طور
        پیش‌فرض مصون می‌ماند. میز می‌تواند او را در آن شب آسیب‌پذیر بداند.
      values:
        immune: تیر شب به زودیاکِ بسته هم اثر ندارد.
        vulnerable: زودیاکِ بسته با تیر شب خارج می‌شود.
      example:
        text: شعبده‌باز زودیاک را می‌بندد و مافیا به زودیاک شلیک می‌کند.
        status: ruled
        out: []

    - id: table-blocked-detective
      number: "15.3"
      title: جواب استعلام کارآگاهِ بسته
      status: table
      bears_on: [detective-inquiry]
      roles: [detective, magician]
      text: >-
        قوانین منتشرشده نگفته‌اند گرداننده به کارآگاهِ بسته چه جوابی می‌دهد. به‌طور پیش‌فرض استعلام هر کس را
        بگیرد جواب منفی است. میز می‌تواند قرار بگذارد که جوابی به او داده نشود.
      values:
        negative: کارآگاهِ بسته همیشه جواب منفی می‌گیرد.
        no-answer: کارآگاهِ بسته جوابی نمی‌گیرد.
      example:
        text: شعبده‌باز کارآگاه را می‌بندد و کارآگاه استعلام بمب‌گذار را می‌گیرد.
        status: ruled
        out: []
        results: {inquiry: negative}

    - id: table-blocked-charge
      number: "15.4"
      title: سهمیهٔ بازیکنِ بسته می‌سوزد؟
      status: table
      bears_on: [magician-blocked-action]
      roles: [magician, professional, doctor, gunner, bomber, ocean]
      text: >-
        قوانین منتشرشده نگفته‌اند تیر، خودنجاتی، تفنگ، بمب یا انتخابی که بازیکنِ بسته خواسته استفاده کند
        می‌سوزد یا نه. به‌طور پیش‌فرض برای شبی دیگر محفوظ می‌ماند. میز می‌تواند آن را مصرف‌شده حساب کند.
      values:
        kept: از سهمیهٔ بازیکنِ بسته چیزی کم نمی‌شود.
        spent: تلاش بازیکنِ بسته هم از سهمیه‌اش کم می‌کند.
      example:
        text: شعبده‌باز حرفه‌ای را می‌بندد و حرفه‌ای به بمب‌گذار شلیک می‌کند.
        status: ruled
        out: []

    - id: table-backfired-shot
      number: "15.5"
      title: تیرِ برگشتی دبل‌شات می‌سازد؟
      status: table
      bears_on: [doctor-double-shot]
      roles: [doctor, professional, zodiac, bodyguard]
      text: >-
        دو نفر به کسی شلیک می‌کنند که دکتر نجاتش داده و یکی از دو تیر به شلیک‌کننده برمی‌گردد. قوانین
        منتشرشده نگفته‌اند این دبل‌شات است یا نه. به‌طور پیش‌فرض دبل‌شات نیست و نجات کار می‌کند. میز
        می‌تواند هر دو تیر را حساب کند.
      values:
        ignored: تیرِ برگشتی حساب نمی‌شود و نجات کار می‌کند.
        counts: تیرِ برگشتی هم حساب می‌شود و دبل‌شات است.
      example:
        text: مافیا به کارآگاه شلیک می‌کند، حرفه‌ای به کارآگاه شلیک می‌کند و دکتر کارآگاه را نجات می‌دهد.
        status: ruled
        out: [professional]

    - id: table-unfired-gun
      number: "15.6"
      title: تفنگ جنگیِ شلیک‌نشده
      status: table
      bears_on: [gun-window]
      roles: [gunner]
      text: >-
        قوانین منتشرشده نگفته‌اند اگر تفنگ جنگی تا شروع رأی‌گیری شلیک نشود چه می‌شود. به‌طور پیش‌فرض تفنگ
        فقط باطل می‌شود. میز می‌تواند قرار بگذارد که دارنده‌اش از بازی خارج شود. تفنگ مشقی و تفنگِ بازیکن
        بسته در هر حال فقط باطل می‌شوند.
      values:
        expires: تفنگ جنگیِ شلیک‌نشده باطل می‌شود و کسی بیرون نمی‌رود.
        holder-leaves: کسی که تفنگ جنگی را شلیک نکند خودش خارج می‌شود.
      example:
        text: تفنگدار به کارآگاه تفنگ جنگی می‌دهد. کارآگاه تا شروع رأی‌گیری شلیک نمی‌کند.
        status: ruled
        out: []
        results: {gun: expired}

    - id: table-own-team
      number: "15.7"
      title: خودزنی مافیا
      status: table
      bears_on: [mafia-shot-survives]
      roles: [al-capone, magician, bomber]
      text: >-
        قوانین منتشرشده نگفته‌اند مافیا می‌تواند یار خودش را بزند یا شعبده‌باز یارش را ببندد. به‌طور پیش‌فرض
        هر دو مجاز است. میز می‌تواند آن‌ها را ممنوع کند.
      values:
        allowed: مافیا می‌تواند یار خودش را بزند یا ببندد.
        forbidden: مافیا حق ندارد یار خودش را بزند یا ببندد.
      example:
        text: مافیا به بمب‌گذار شلیک می‌کند.
        status: ruled
        out: [bomber]

    - id: table-opening
      number: "15.8"
      title: شروع بازی با روز یا شب
      status: table
      bears_on: [setup-introduction]
      text: >-
        قوانین منتشرشده نگفته‌اند بعد از معارفه اول روز است یا شب. به‌طور پیش‌فرض بازی با روز اول شروع
        می‌شود. میز می‌تواند با شب اول شروع کند؛ در این صورت آشنایی مافیاها در ابتدای همان شب است.
      values:
        day: بعد از معارفه روز اول است.
        night: بعد از معارفه شب اول است و با آشنایی مافیاها شروع می‌شود.

    - id: table-status-inquiry
      number: "15.9"
      title: استعلام وضعیت
      status: table
      text: >-
        در قوانین منتشرشده حرفی از استعلام وضعیت نیست؛ یعنی اینکه بازیکنان در روز بپرسند از هر ساید چند نفر
        بیرون رفته. به‌طور پیش‌فرض استعلام وضعیت نداریم. میز می‌تواند دو بار در بازی آن را مجاز کند.
      values:
        none: استعلام وضعیت نداریم.
        two: دو بار در بازی می‌شود پرسید از هر ساید چند نفر خارج شده.

    - id: table-vote-reveal
      number: "15.10"
      title: اعلام ساید بعد از رأی خروج
      status: table
      text: >-
        قوانین منتشرشده نگفته‌اند ساید کسی که با رأی بیرون می‌رود اعلام می‌شود یا نه. به‌طور پیش‌فرض مخفی
        می‌ماند. میز می‌تواند قرار بگذارد که اعلام شود.
      values:
        hidden: ساید کسی که با رأی خارج شده مخفی می‌ماند.
        announced: ساید کسی که با رأی خارج شده اعلام می‌شود.

    - id: table-zero-votes
      number: "15.11"
      title: وقتی هیچ‌کس در دفاعیه رأی نمی‌آورد
      status: table
      bears_on: [vote-tie]
      text: >-
        قوانین منتشرشده نگفته‌اند اگر چند نفر در دفاعیه باشند و هیچ‌کدام رأی نیاورند چه می‌شود. به‌طور
        پیش‌فرض تساوی است و قرعهٔ مرگ می‌کشند. میز می‌تواند قرار بگذارد که همه بمانند.
      values:
        lot: اگر هیچ‌کس در دفاعیه رأی نیاورد، قرعهٔ مرگ می‌کشند.
        nobody: اگر هیچ‌کس در دفاعیه رأی نیاورد، کسی خارج نمی‌شود.
      example:
        text: در رأی‌گیری خروج بمب‌گذار ۰ رأی و دکتر ۰ رأی می‌آورد.
        status: ruled
        out: []
        results: {vote: lot}

- id: house
  number: "16"
  title: قوانین خانگی
  rules:
    - id: house-noon-sleep
      number: "16.1"
      title: زمان خواب نیمروز
      status: house
      departs_from: [day-order, gun-handling]
      roles: [bomber, bodyguard]
      text: >-
        طبق کتاب، تکلیف بمب اول روز روشن می‌شود (۱۳.۱) و تفنگ تا آن موقع بسته است (۹.۱۰). بعضی جمع‌ها خواب
        نیمروز را درست پیش از رأی‌گیری می‌گذارند: تفنگ، صحبت‌ها، خواب نیمروز، آخرین فرصت شلیک، رأی‌گیری.
        آن‌وقت ممکن است هدف بمب زودتر با تفنگ برود و بمب بسوزد (۴.۷)، یا محافظ برود و هدف بمب خودش حدس بزند
        (۴.۳).
      values:
        morning: خواب نیمروز اول روز است، پیش از تفنگ و صحبت‌ها.
        before-vote: خواب نیمروز درست پیش از رأی‌گیری است، بعد از تفنگ و صحبت‌ها.

    - id: house-zodiac-nights
      number: "16.2"
      title: زودیاک در شب‌های دیگر
      status: house
      departs_from: [zodiac-shot, setup-introduction, night-order]
      roles: [zodiac]
      text: >-
        طبق کتاب، زودیاک فقط شب‌های زوج شلیک می‌کند (۵.۱). بعضی جمع‌ها شب‌های فرد یا همهٔ شب‌ها را به او
        می‌دهند. در هر دو حالت از شب اول شروع می‌کند (۱.۴) و هر شبی که نوبتش باشد صدا زده می‌شود (۱۲.۱).
      values:
        even: زودیاک شب‌های زوج شلیک می‌کند.
        odd: زودیاک شب‌های فرد شلیک می‌کند.
        every: زودیاک هر شب شلیک می‌کند.

    - id: house-self-saves
      number: "16.3"
      title: خودنجاتی دوم
      status: house
      departs_from: [doctor-self-save]
      roles: [doctor]
      text: >-
        طبق کتاب، دکتر در کل بازی یک بار می‌تواند خودش را نجات بدهد (۶.۲). بعضی جمع‌ها دو بار اجازه می‌دهند.
      values:
        one: دکتر یک بار می‌تواند خودش را نجات بدهد.
        two: دکتر دو بار می‌تواند خودش را نجات بدهد.

    - id: house-gun-reveal
      number: "16.4"
      title: اعلام ساید کشتهٔ تفنگ
      status: house
      departs_from: [gun-side-secret]
      roles: [gunner]
      text: >-
        طبق کتاب، ساید کسی که با تفنگ خارج می‌شود مخفی می‌ماند (۹.۶). در بعضی جمع‌ها گرداننده آن را اعلام
        می‌کند.
      values:
        hidden: ساید کسی که با تفنگ خارج شده مخفی می‌ماند.
        announced: ساید کسی که با تفنگ خارج شده اعلام می‌شود.

    - id: house-warnings
      number: "16.5"
      title: اخراج با اخطار
      status: house
      departs_from: [day-expulsion]
      text: >-
        طبق کتاب، تعداد اخطارها خودبه‌خود کسی را اخراج نمی‌کند و تصمیم با گرداننده است (۱۳.۸). بعضی جمع‌ها
        بازیکن را با اخطار دوم یا سوم اخراج می‌کنند.
      values:
        no-limit: تعداد اخطارها خودبه‌خود کسی را اخراج نمی‌کند.
        two: بازیکن با اخطار دوم اخراج می‌شود.
        three: بازیکن با اخطار سوم اخراج می‌شود.

    - id: house-last-words
      number: "16.6"
      title: وصیت
      status: house
      departs_from: [day-order]
      text: >-
        در ترتیب روزِ این کتاب وصیت نداریم (۱۳.۱). بعضی جمع‌ها به کسی که با رأی، قرعهٔ مرگ، تفنگ یا بمب خارج
        می‌شود وقت کوتاهی برای حرف آخر می‌دهند، مگر اینکه با خروج او بازی تمام شود یا به کی‌آس برود. وصیت فقط
        صحبت است و کارت حرکت آخر نیست (۱.۳).
      values:
        none: کسی که خارج می‌شود وصیت ندارد.
        timed: کسی که با رأی، قرعه، تفنگ یا بمب خارج شود وقت وصیت دارد.
