and: {en: "{first} and {last}", fa: "{first} و {last}"}
comma: {en: ", ", fa: "، "}

side-town: {en: Town, fa: شهر}
side-mafia: {en: Mafia, fa: مافیا}
side-zodiac: {en: Zodiac, fa: زودیاک}

role-al-capone: {en: Al Capone, fa: آل‌کاپن}
role-magician: {en: Magician, fa: شعبده‌باز}
role-bomber: {en: Bomber, fa: بمب‌گذار}
role-doctor: {en: Doctor, fa: دکتر}
role-detective: {en: Detective, fa: کارآگاه}
role-professional: {en: Professional, fa: حرفه‌ای}
role-gunner: {en: Gunner, fa: تفنگدار}
role-bodyguard: {en: Bodyguard, fa: محافظ}
role-ocean: {en: Ocean, fa: اوشن}
role-citizen: {en: Citizen, fa: شهروند ساده}
role-zodiac: {en: Zodiac, fa: زودیاک}
role-mafia: {en: Mafia member, fa: عضو مافیا}

the-al-capone: {en: Al Capone, fa: آل‌کاپن}
the-magician: {en: the Magician, fa: شعبده‌باز}
the-bomber: {en: the Bomber, fa: بمب‌گذار}
the-doctor: {en: the Doctor, fa: دکتر}
the-detective: {en: the Detective, fa: کارآگاه}
the-professional: {en: the Professional, fa: حرفه‌ای}
the-gunner: {en: the Gunner, fa: تفنگدار}
the-bodyguard: {en: the Bodyguard, fa: محافظ}
the-ocean: {en: Ocean, fa: اوشن}
the-citizen: {en: the Citizen, fa: شهروند ساده}
the-zodiac: {en: Zodiac, fa: زودیاک}
the-mafia: {en: the Mafia member, fa: عضو مافیا}

# A dot in Persian would be read as the digit zero.
divider: {en: " · ", fa: " | "}
