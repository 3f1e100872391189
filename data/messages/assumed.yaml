even-night: {en: It is an even night, fa: شب زوج است}
odd-night: {en: It is an odd night, fa: شب فرد است}
live: {en: The gun is the live one, fa: تفنگ، جنگی است}
bomb-target: {en: The bomb is on a Citizen, fa: بمب جلوی یک شهروند ساده است}
third-player: {en: "The third player was not given, and makes no difference", fa: نفر سوم گفته نشده بود و در نتیجه اثری ندارد}
everyone-in: {en: "All {count} players are in the game", fa: "هر {count} بازیکن در بازی‌اند"}
citizen: {en: "{name} is a Citizen", fa: "{name} شهروند ساده است"}
gunfire: {en: "The shot is the gun's, by day", fa: این شلیک در روز و با همان تفنگ است}
