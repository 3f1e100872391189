even-night: {en: It is an even night, fa: شب زوج است}
live: {en: The gun is the live one, fa: تفنگ، جنگی است}
shooter: {en: "The shooter was not given, and is taken as shown", fa: شلیک‌کننده گفته نشده بود و چنان که آمده فرض شد}
target: {en: "The target, who was not given, is a Citizen", fa: هدف گفته نشده بود و شهروند ساده فرض شد}
bomb-target: {en: The bomb is on a Citizen, fa: بمب جلوی یک شهروند ساده است}
first-vote: {en: "These are the first vote's counts, for going to defence", fa: این‌ها رأی‌های دور اول است، برای رفتن به دفاعیه}
exit-vote: {en: "These are the exit vote's counts", fa: این‌ها رأی‌های خروج است}
third-player: {en: "The third player was not given, and makes no difference", fa: نفر سوم گفته نشده بود و در نتیجه اثری ندارد}
rest-town: {en: The players who were not named are Town, fa: بازیکنانی که نامشان نیامده شهرند}
everyone-in: {en: "All {count} players are in the game", fa: "هر {count} بازیکن در بازی‌اند"}
citizen: {en: "{name} is a Citizen", fa: "{name} شهروند ساده است"}
gunfire: {en: "The shot is the gun's, by day", fa: این شلیک در روز و با همان تفنگ است}
