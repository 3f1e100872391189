illegal: {en: That move is not allowed., fa: این حرکت مجاز نیست.}
nobody-leaves: {en: Nobody leaves., fa: کسی خارج نمی‌شود.}
one-leaves: {en: "{who} leaves.", fa: "{who} خارج می‌شود."}
several-leave: {en: "{who} leave.", fa: "{who} خارج می‌شوند."}
inquiry-positive: {en: The inquiry is positive., fa: استعلام مثبت است.}
inquiry-negative: {en: The inquiry is negative., fa: استعلام منفی است.}
inquiry-none: {en: The inquiry gets no answer., fa: استعلام بی‌جواب می‌ماند.}
bomb-planted: {en: The bomb waits for a guess., fa: بمب تا حدس رمز سر جایش می‌ماند.}
bomb-defused: {en: The bomb is defused., fa: بمب خنثی می‌شود.}
bomb-exploded: {en: The bomb explodes., fa: بمب منفجر می‌شود.}
bomb-lost: {en: The bomb is lost., fa: بمب می‌سوزد.}
bomb-blocked: {en: No bomb is planted., fa: بمبی گذاشته نمی‌شود.}
gun-given: {en: The gun is handed over., fa: تفنگ به گیرنده می‌رسد.}
gun-live: {en: The shot is live., fa: تیر جنگی است.}
gun-blank: {en: The shot is a blank., fa: تیر مشقی است.}
gun-lost: {en: The gun is lost., fa: تفنگ می‌سوزد.}
gun-expired: {en: The gun expires., fa: تفنگ باطل می‌شود.}
gun-blocked: {en: No gun is given., fa: تفنگی داده نمی‌شود.}
winner-town: {en: Town wins., fa: شهر می‌برد.}
winner-mafia: {en: The Mafia win., fa: مافیا می‌برد.}
winner-zodiac: {en: Zodiac wins., fa: زودیاک می‌برد.}
winner-chaos: {en: The game goes to chaos., fa: بازی به کی‌آس می‌رود.}
winner-none: {en: The game goes on., fa: بازی ادامه دارد.}
votes_needed: {en: "It takes {count} votes.", fa: "{count} رأی لازم است."}
vote-defence: {en: The vote leads to a defence., fa: کار به دفاعیه می‌کشد.}
vote-stays: {en: The vote removes nobody., fa: با این رأی کسی خارج نمی‌شود.}
vote-leaves: {en: The vote is final., fa: نتیجهٔ رأی‌گیری قطعی است.}
vote-lot: {en: The death lot decides., fa: قرعهٔ مرگ می‌کشند.}
