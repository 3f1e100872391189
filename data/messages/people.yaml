# Renaming, substituting, withdrawing, swapping seats and private notes.

how-rename: {en: 'Give the player, then the new name, as "rename 3 Mina".', fa: اول بازیکن را بنویسید و بعد اسم تازه را، مثل «تغییر اسم ۳ مینا».}
how-substitute:
  en: Give the player who goes, then the one who takes the seat, as "substitute 3 Mina".
  fa: اول کسی را که می‌رود بنویسید و بعد کسی را که جایش می‌نشیند، مثل «جایگزین ۳ مینا».
how-note:
  en: Give the player, then the note, as "note 3 talks out of turn". "status" shows the notes.
  fa: اول بازیکن را بنویسید و بعد یادداشت را، مثل «یادداشت ۳ وسط حرف بقیه می‌پرد». «وضعیت» یادداشت‌ها را نشان می‌دهد.
how-swap: {en: 'Give two players, as "swap 3 7".', fa: دو بازیکن را بنویسید، مثل «جابه‌جایی ۳ ۷».}
swap-too-late: {en: Seats can be swapped only before the deal., fa: جای بازیکن‌ها را فقط پیش از پخش نقش‌ها می‌شود عوض کرد.}
no-name: {en: A name needs more than digits., fa: اسم نمی‌تواند خالی یا فقط عدد باشد.}
long-name: {en: "“{name}” is longer than {limit} characters.", fa: "«{name}» از {limit} نویسه بلندتر است."}
long-note: {en: "A note may have up to {limit} characters.", fa: "یادداشت حداکثر {limit} نویسه است."}
name-taken:
  en: "{name} is in seat {seat} already. Add a surname or a nickname."
  fa: "{name} در صندلی {seat} نشسته است. نام خانوادگی یا لقبی اضافه کنید."
seat-out:
  en: "{name} is no longer playing, so nobody can take that seat (13.10)."
  fa: "{name} دیگر بازی نمی‌کند، پس کسی نمی‌تواند جایش بنشیند (۱۳.۱۰)."
tell-substitute:
  en: The seat keeps its role, so tell the newcomer in private what it is and what it has left (13.10).
  fa: نقش این صندلی عوض نمی‌شود. به نفر تازه خصوصی بگویید چه نقشی دارد و چه چیزی برایش مانده (۱۳.۱۰).

rename: {en: "{name} is now called {text}", fa: "اسم {name} شد {text}"}
substitute: {en: "{text} takes the seat of {name}", fa: "{text} جای {name} نشست"}
note: {en: "Note on {name}: {text}", fa: "یادداشت دربارهٔ {name}: {text}"}
