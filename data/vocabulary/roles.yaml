# Who can be meant. The format is described in zodiac_ref/language/vocabulary.py.
role.al-capone:
  words: >-
    al-capone, capone, al-capon, capon, al-kapon, al-kapone, kapon, al-cap, boss, mafia boss, mob boss, mafia leader,
    mafia don, head of the mafia, leader of the mafia, al, آل‌کاپن, آل‌کاپون, آل‌کاپونه, کاپن, کاپون, رئیس مافیا, رئیس, رهبر مافیا,
    سردسته مافیا, آل
role.magician:
  words: >-
    magician, illusionist, conjurer, mage, wizard, showman, role-blocker, blocker, magi, mag, power-blocker,
    شعبده‌باز, شعبده, شومن, جادوگر, مجیشن, تردست
role.bomber:
  words: bomber, bomb-maker, bomb-man, bomb-planter, bomb guy, بمب‌گذار, بمب‌گزار, بمب‌ساز, بمبر, بمب‌انداز, بمب‌ذار
role.zodiac:
  words: >-
    zodiac, zodiak, zodiac killer, zod, zodi, serial-killer, sk, independent, solo, third party, z, lone killer,
    solo killer, the killer, زودیاک, زودیک, زدیاک, مستقل, نقش مستقل, قاتل زنجیره‌ای, قاتل سریالی, زودی, قاتل مستقل,
    قاتل, indie, lone wolf
role.doctor:
  words: doctor, doc, dr, medic, healer, physician, دکتر, پزشک, دکی, طبیب, دکتر شهر, پزشک شهر, town doctor, درمانگر
role.detective:
  words: detective, cop, det, investigator, inspector, sheriff, کارآگاه, کارگاه, کار‌آگاه, پلیس, کاراگا
role.professional:
  words: >-
    professional, pro, prof, sniper, marksman, sharpshooter, vigilante, vig, vigi, حرفه‌ای, حرفه‌یی, حرفی,
    اسنایپر, تک‌تیر‌انداز
role.gunner:
  words: >-
    gunner, gun-smith, gun-slinger, gunman, gun-giver, gun-maker, gun guy, تفنگ‌دار, تفنگ‌ساز, اسلحه‌ساز, اسلحه‌دار,
    گانر, گان‌اسمیت, تفنگچی
role.bodyguard:
  words: body-guard, guard, bg, protector, guardian, محافظ, بادی‌گارد, نگهبان, گارد
role.ocean:
  words: ocean, oshen, oshan, ocen, اوشن, اوشین, اوشان, اشن, اووشن, اوشون
role.citizen:
  words: >-
    citizen, villager, civilian, civ, cit, townie, townsperson, townsman, vanilla, plain citizen, simple citizen,
    شهروند, شهروند ساده, شهر ساده, شهروند عادی, شهروند معمولی, ساده
role.mafia:
  words: >-
    plain mafia, plain mafia member, simple mafia, simple mafia member, vanilla mafia, regular mafia, ordinary mafia,
    مافیا ساده, مافیای ساده, مافیای عادی, مافیای معمولی, عضو ساده مافیا
side.town:
  words: >-
    town, city, village, town player, town member, town side, townsfolk, townspeople, innocent, good guy, شهر, سفید,
    شهری, ساید شهر, تیم شهر, یار شهر, بازیکن شهر, آدم خوبا, آدم خوبه
side.mafia:
  words: >-
    mafia, maf, mob, mafia team, mafia side, scum, bad guys, crew, baddie, baddies, bad guy, مافیا, تیم مافیا,
    ساید مافیا, گروه مافیا, یارام, یاراش, یارانم, یارانش, یارامون, هم‌تیمیام, هم‌تیمیاش, villain, آدم بدا, آدم بدها,
    آدم بده, تبهکار, خلافکار, اشرار
member:
  words: >-
    mafia member, mafia player, mafia guy, mafioso, mafiosi, mobster, gangster, goon, member of the mafia, عضو مافیا, اعضای مافیا,
    یار مافیا, بازیکن مافیا
teammate:
  words: >-
    team-mate, own member, own man, own player, own team, own guy, of their own, partner, یار خود, هم‌تیمی, یار, خودی, یار خودی
black:
  words: سیاه
moderator:
  words: moderator, mod, god, host, narrator, gm, referee, گرداننده, گاد, خدا, راوی, داور, مجری
someone:
  words: >-
    some-one, some-body, player, person, guy, man, woman, girl, lady, fellow, یه نفر, یک نفر, کسی, یکی, فلانی, آدم,
    اونی, آنی, همونی, همانی
someone.target:
  words: target, victim, هدف, مضروب, مقتول
nobody:
  words: nobody, no-one, none, any-one, any-body, هیچ‌کس, هیچکی, هیشکی, هیچ‌کسی, هیچ‌کدوم, هیچ‌کدام
holder:
  words: >-
    holder, gun-holder, shooter, recipient, receiver, دارنده, دارنده تفنگ, صاحب تفنگ, گیرنده, دارنده اسلحه, صاحب اسلحه,
    دریافت‌کننده, تیرانداز, ضارب
defendant:
  words: defendant, accused, nominee, candidate, متهم, مدافع, دفاع‌کننده

# Roles of other scenarios, by the nearest role of this one.
foreign.al-capone:
  words: god-father, don, پدر‌خوانده, پدر‌خونده, گاد‌فادر, دن
foreign.magician:
  words: >-
    matador, bartender, saghi, saqi, enchanter, silencer, natasha, escort, consort, ماتادور, ساقی, افسونگر, ناتاشا,
    jailkeeper, jail-keeper, bus driver, hooker, prostitute, زندانبان
foreign.professional:
  words: leon, hunter, ranger, لئون, لیون, شکارچی, تکاور, رنجر
foreign.zodiac:
  words: >-
    nostradamus, nostra, jack, jack sparrow, sherlock, joker, jester, werewolf, arsonist, vampire, imposter,
    impostor, نوستراداموس, نوسترا, جک, جک اسپارو, شرلوک, جوکر, گرگینه
foreign.citizen:
  words: >-
    mayor, die-hard, constantine, judge, priest, psychologist, psychiatrist, therapist, cowboy, lawyer, mason,
    freemason, witch, veteran, executioner, jailor, jailer, lookout, tracker, medium, cupid, شهردار, جان‌سخت,
    جون‌سخت, کنستانتین, کنستانتن, قاضی, کشیش, روان‌پزشک, روان‌شناس, زره‌پوش, رویین‌تن, کابوی, وکیل, فراماسون,
    فروشنده, بازپرس, gravedigger, grave-digger, miller, granny, paranoid, governor, president, commander,
    guardian angel, angel, lover, lovers, گورکن, فرمانده, کدخدا, فرشته, معشوقه, نانوا, زره‌ساز, the bulletproof,
    the armored, a bulletproof
foreign.bomber:
  words: >-
    nato, saul, saul goodman, goodman, negotiator, terrorist, kidnapper, yakuza, spy, framer, janitor,
    consigliere, ناتو, ساول, ساول گودمن, سائول, گودمن, مذاکره‌کننده, تروریست, گروگان‌گیر, یاکوزا, جاسوس, شیاد
foreign.detective:
  words: >-
    citizen kane, kane, seer, journalist, reporter, همشهری کین, همشهری, کین, خبرنگار, watcher, oracle,
    fortune teller, پیشگو, فالگیر
foreign.doctor:
  words: >-
    doctor lecter, dr lecter, lecter, lector, watson, doctor watson, dr watson, nurse, دکتر لکتر, لکتر, دکتر واتسون, واتسون, پرستار
power:
  words: >-
    sixth sense, night-kill card, face-off, beautiful mind, silence of the lambs, handcuffs, حس ششم, مذاکره, خریداری,
    سلاخی, ناتویی, طلسم, تغییر چهره, ذهن زیبا, سکوت بره‌ها, دستبند, احضار, احیا, سایلنت, نفرین, زنده کرد, زنده کرده,
    زنده میکنه, زنده می‌کند, زنده کنه
  verbs: revive, resurrect, negotiate, silence, poison, curse, convert, bribe, kidnap
self:
  words: >-
    him-self, her-self, them-selves, them-self, it-self, your-self, our-selves, self, خودش, خودت, his own chest,
    her own chest, his own name, سینه خودش
self.first:
  words: my-self, خودم, my own chest
someone.that:
  words: طرف, یارو, بنده خدا
someone.player:
  words: بازیکن, فرد, شخص, پلیر
card:
  words: role, card, نقش, کارت
self.plural:
  words: خودشون, خودشان
former:
  words: the former, the first of them, the first of the two
latter:
  words: the latter, the second of them, the second of the two
someone.each:
  words: نفری
