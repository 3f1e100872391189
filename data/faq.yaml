# The published questions and answers. The tests run each example through `zodiac ask`.

- id: faq-1
  question:
    en: Does Zodiac leave if he shoots the Bodyguard by day with the live gun?
    fa: اگر زودیاک تفنگ جنگی بگیرد و در روز محافظ را بزند، خودش خارج می‌شود؟
  answer:
    en: No. Only his night shot backfires. By day the Bodyguard leaves, and Zodiac stays.
    fa: نه. فقط شلیک شب به خود زودیاک برمی‌گردد. در روز محافظ خارج می‌شود و زودیاک می‌ماند.
  rules: [zodiac-backfire, gun-no-penalty]
  roles: [zodiac, bodyguard, gunner]
  example:
    text:
      en: The Gunner gives Zodiac the live gun. By day Zodiac shoots the Bodyguard.
      fa: تفنگدار به زودیاک تفنگ جنگی می‌دهد. در روز زودیاک به محافظ شلیک می‌کند.
    status: ruled
    out: [bodyguard]
    results: {gun: live}

- id: faq-2
  question:
    en: Does the Doctor's save keep a player in when both the Mafia and Zodiac shoot him?
    fa: اگر مافیا و زودیاک هر دو یک نفر را بزنند و دکتر او را نجات بدهد، در بازی می‌ماند؟
  answer:
    en: No. That is a double shot. The save stops one of the two, and the other removes him.
    fa: نه. این دبل‌شات است. نجات جلوی یکی از دو تیر را می‌گیرد و تیر دیگر او را از بازی خارج می‌کند.
  rules: [doctor-double-shot]
  roles: [doctor, zodiac, al-capone]
  example:
    text:
      en: The Mafia and Zodiac shoot the Detective, and the Doctor saves the Detective.
      fa: مافیا و زودیاک به کارآگاه شلیک می‌کنند و دکتر کارآگاه را نجات می‌دهد.
    status: ruled
    out: [detective]

- id: faq-3
  question:
    en: Can the Doctor save Zodiac after he shoots the Bodyguard, or the Professional after he shoots Town?
    fa: اگر زودیاک محافظ را بزند یا حرفه‌ای شهروندی را، نجات دکتر آن‌ها را نگه می‌دارد؟
  answer:
    en: No. In both cases the save does nothing, and the one who fired leaves.
    fa: نه. در هر دو حالت نجات بی‌اثر است و کسی که شلیک کرده از بازی خارج می‌شود.
  rules: [doctor-no-backfire-save]
  roles: [doctor, zodiac, professional, bodyguard]
  example:
    text:
      en: Zodiac shoots the Bodyguard, and the Doctor saves Zodiac.
      fa: زودیاک به محافظ شلیک می‌کند و دکتر زودیاک را نجات می‌دهد.
    status: ruled
    out: [zodiac]

- id: faq-4
  question:
    en: Do the Mafia get the bomb back if it is on the Professional and he leaves that night for shooting Town?
    fa: اگر بمب جلوی حرفه‌ای باشد و او همان شب با شلیک اشتباه خارج شود، بمب به مافیا برمی‌گردد؟
  answer:
    en: No. The bomb is lost with its target, and the Bomber has no other.
    fa: نه. بمب با خروج هدفش می‌سوزد و بمب‌گذار بمب دیگری ندارد.
  rules: [bomb-lost]
  roles: [bomber, professional]
  example:
    text:
      en: The Bomber plants the bomb on the Professional, and the Professional shoots the Doctor.
      fa: بمب‌گذار جلوی حرفه‌ای بمب می‌گذارد و حرفه‌ای به دکتر شلیک می‌کند.
    status: ruled
    out: [professional]
    results: {bomb: lost}

- id: faq-5
  question:
    en: What happens to the live gun if the Mafia kill its holder on the night he gets it?
    fa: اگر مافیا کسی را که تفنگ جنگی گرفته همان شب بکشد، تکلیف تفنگ چه می‌شود؟
  answer:
    en: It is lost. The Gunner does not get it back, so the game has no live gun from then on.
    fa: تفنگ می‌سوزد. به تفنگدار برنمی‌گردد و تا آخر بازی دیگر تفنگ جنگی در کار نیست.
  rules: [gun-lost]
  roles: [gunner, al-capone]
  example:
    text:
      en: The Gunner gives the Detective the live gun, and the Mafia shoot the Detective.
      fa: تفنگدار به کارآگاه تفنگ جنگی می‌دهد و مافیا به کارآگاه شلیک می‌کند.
    status: ruled
    out: [detective]
    results: {gun: lost}

- id: faq-6
  question:
    en: What if the bomb is on the Bodyguard and the Magician blocked him the same night?
    fa: اگر بمب جلوی محافظ باشد و شعبده‌باز هم همان شب او را بسته باشد چه می‌شود؟
  answer:
    en: He is not given the code. He takes his turn to speak like any other player, and then has to guess.
    fa: رمز را به او نمی‌دهند. مثل یک بازیکن عادی صحبت می‌کند و بعد باید خودش حدس بزند.
  rules: [bomb-on-blocked-bodyguard]
  roles: [bodyguard, bomber, magician]
  example:
    text:
      en: The Bomber plants the bomb on the Bodyguard. The Magician blocks the Bodyguard. The Bodyguard guesses right.
      fa: بمب‌گذار جلوی محافظ بمب می‌گذارد. شعبده‌باز محافظ را می‌بندد. محافظ رمز را درست می‌گوید.
    status: ruled
    out: []
    results: {bomb: defused}

- id: faq-7
  question:
    en: Does the Doctor's save work on a Mafia member whom the Professional shoots?
    fa: دکتر می‌تواند مافیایی را که حرفه‌ای زده نجات بدهد؟
  answer:
    en: Yes. The Mafia member stays in the game, and so does the Professional.
    fa: بله. آن مافیا در بازی می‌ماند و حرفه‌ای هم خارج نمی‌شود.
  rules: [doctor-saves-mafia]
  roles: [doctor, professional, al-capone, magician, bomber]
  example:
    text:
      en: The Professional shoots the Magician, and the Doctor saves the Magician.
      fa: حرفه‌ای به شعبده‌باز شلیک می‌کند و دکتر شعبده‌باز را نجات می‌دهد.
    status: ruled
    out: []
