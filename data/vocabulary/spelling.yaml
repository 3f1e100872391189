# Endings that are split off a word, and the words they stand for.
suffixes:
  و: +و
  رو: +و
  را: +و
  ه: +ه
  ست: است
  س: است
  مون: ""
  مونو: +و
  ید: کرد
  یده: کرده
  ییم: +م
  ایم: هستیم
  مان: +ش
  است: است
  هست: است
  هرو: +و
  م: +م
  ام: +م
  هم: +م
  مو: +م +و
  ش: +ش
  اش: +ش
  تش: +ش
  تم: +م
  شو: +ش +و
  اشو: +ش +و
  شرو: +ش +و
  شم: +ش هم
  شه: +ش +ه
  شون: +ش
  شان: +ش
  شونو: +ش +و
  ی: ""
  ای: ""
  یی: ""
  یه: +ه
  یم: +م
  یو: +و
  ها: +ها
  های: +ها
  هایش: +ها +ش
  هاش: +ها +ش
  هاشو: +ها +ش +و
  هارو: +ها +و
  هام: +ها +م
  ا: +ها
  ارو: +ها +و
  ان: +ها
  ن: +ها
  اند: +ها
  s: +ها
  es: +ها
  "'s": "+'s"
  "s'": "+'s"

# The same in Finglish.
latin-suffixes:
  {o: و, ro: رو, ra: را, yo: و, e: ه, eh: ه, ye: ی, i: ی, ie: ی, am: م, m: م, em: م, im: ییم, amo: مو, esh: ش, sh: ش, ash: ش, tesh: ش,
   esho: شو, sho: شو, asho: شو, esham: شم, ha: ها, haro: هارو, hash: هاش, hasho: هاشو, a: ا, aye: های, haye: های, an: ان, st: ست, s: ست, as: ست, ast: ست}

# One word that stands for several.
contractions:
  i'm: i am
  im: i am
  i've: i have
  i'd: i would
  i'll: i will
  he's: he +'s
  hes: he +'s
  she's: she +'s
  it's: it is
  it'd: it would
  همونم: همون +م
  that's: that is
  thats: that is
  اونیکه: اونی که
  آنکه: آن که
  کسیکه: کسی که
  دستش: دست +ش
  ایشونم: او هم
  ایشونو: او +و
  who's: who is
  whos: who is
  we're: we are
  we've: we have
  they're: they are
  they've: they have
  he'd: he does
  she'd: she does
  can't: can not
  cant: can not
  cannot: can not
  isn't: is not
  isnt: is not
  aren't: are not
  wasn't: was not
  wasnt: was not
  weren't: were not
  doesn't: does not
  doesnt: does not
  didn't: did not
  didnt: did not
  don't: do not
  dont: do not
  hasn't: has not
  hasnt: has not
  haven't: have not
  hadn't: had not
  won't: will not
  wont: will not
  wouldn't: would not
  couldn't: could not
  shouldn't: should not
  w: with
  unfired: not fired
  unused: not used
  بهش: به او
  بهم: به من
  بهشون: به اونا
  روش: روی او
  روشه: روی او است
  جلومه: جلوی من است
  رومه: روی من است
  دستمه: دست +م است
  جلوشه: جلوی او است
  مقابلش: جلوی او
  جفتش: هردو
  بلااستفاده: بدون استفاده
  رویش: روی او
  روم: روی من
  جلوش: جلوی او
  جلویش: جلوی او
  جلوم: جلوی من
  سراغم: به من
  سراغش: به او
  سمتم: به من
  سمتش: به او
  براش: برای او
  برایش: برای او
  برام: برای من
  واسش: برای او
  ازش: از او
  باهاش: با او
  باهام: با من
  منو: من +و
  مرا: من +و
  منم: من هم
  اونو: او +و
  اونم: او هم
  منه: من است
  اونه: او است
  اینو: او +و
  همونو: همون +و
  همینو: همون +و
  خودشو: خودش +و
  خودمو: خودم +و
  خودشم: خودش هم
  خودمونو: خودمون +و
  امشبم: امشب هم
  دیشبم: دیشب هم
  فرداش: فردا
  فردای: فردا
  صبحش: صبح
  روزش: روز
  شبش: شب
  شبی: شب
  شبه: شب +ه
  زوجه: زوج +ه
  فرده: شب فرد
  بودش: بود +ش
  هردوتاش: هردو +ش
  هردوتاشو: هردو +ش +و
  هردوش: هردو +ش
  کیو: کی
  بازیه: بازی +ه
  بازین: بازی هستن
  بازیاند: بازی هستن
  بازیم: بازی هستیم
  بازیو: بازی +و
  یکیم: یک

# Finglish is matched to the Persian words by sound. These are the short words, which also mark a text as Finglish.
finglish:
  {ad: عد, ro: رو, roo: رو, ru: رو, ra: را, o: و, va: و, ke: که, ba: با, az: از, ye: یه, yek: یک, ta: تا, ya: یا, na: نه, ki: کی, chi: چی, che: چه,
   chie: چیه, age: اگه, ageh: اگه, agar: اگر, ham: هم, vali: ولی, amma: اما, ama: اما, zad: زد, zade: زده, kard: کرد, karde: کرده, shod: شد,
   shode: شده, bood: بود, bud: بود, dad: داد, dade: داده, mishe: میشه, misheh: میشه, mire: میره, bast: بست, shab: شب, shabe: شب, rooz: روز, ruz: روز,
   rooye: روی, ruye: روی, roye: روی, jolo: جلو, joloye: جلوی, too: تو, tu: تو, dar: در, oon: اون, un: اون, se: سه, seh: سه, noh: نهتا, dah: ده,
   ray: رای, rai: رای, raay: رای, tir: تیر, kod: کد, ramz: رمز, dare: داره, chand: چند, kharj: خرج, kasht: کاشت, kashte: کاشته, snayper: اسنایپر, kargah: کارگاه, hads: حدس, savam: سیوم, rad: رد, kharej: خارج, salam: سلام, bande: بنده, baz: باز, kar: کار, tamam: تمام, bala: بالا, ma: ما, chanta: چندتا, nafar: نفر, kone: کنه, baad: بعد, badesh: بعدش, ei: ای,
   ee: ای, mi: می, nemi: نمی, seyv: سیو, siv: سیو, sheli: شلیک, herfei: حرفهای, herfeyi: حرفهای, herfeie: حرفهای, herfeii: حرفهای, herfe: حرفه,
   khonsa: خنثی, estelam: استعلام, defa: دفاع, defaie: دفاعیه, defaiye: دفاعیه, shobade: شعبده, shobadebaz: شعبدهباز, raees: رئیس, rais: رئیس, raeis: رئیس, miz: میز,
   gozasht: گذاشت, snaiper: اسنایپر, koshtesh: کشتش, shote: شات, shate: شات, selfesh: سلفش, selfesho: سلفشو, dor: دور}

# English words that mean something else in a Finglish text.
homographs:
  {jam: جمع, be: به, to: تو, man: من, bad: بعد, in: این, do: دو, "on": اون, bar: بار, i: ای, ye: یه, am: هم, are: آره, shot: شات, mord: مرد, made: مرده, bare: بار, baraye: برای}

# For mending slips of the fingers.
slips:
  # The words that are typed most, and so are the likeliest to be meant.
  common: >-
    about after again against alive alkapon alkapono already announce anyone anything asks aval back bast bayad been
    before being bezane bidar blank block blocked blocks bodyguard bomb bombed bomber bombgozar bombgozaro bombo
    bood boodam both bullet bullets capone chaos check checked checks chose citizen code count dadan dast dead defa
    defence defendant defendants detective doctor does doktor doktoram doktoro dore down during each emshab entekhab
    estelam estelame even exit final fire fired fires first five four from front game gave gereft gets gives goes
    goft gone guard guess guessed guesses gunner hamoon hand handed hands handshake happens have heal healed herfei
    himself host into jangi jeloye just karagah karagaho kard kardam karde kasi khodesh khodesho kill killed kills
    konam kone last leave left live mafia magician mano mashghi mire mishe mohafez mohafezo morning myself nafar
    nakard nejat neshoon next night nobody noon number ocean only oshen other over overnight people pick picked
    picks plain planted plants player players playing pointing points professional ramze raye real remaining result
    right roleblocked rooz round said same save saved saves says scum seat second self shab shabe shahr shelik
    shobade shod shook shoot shooting shoots shot should signal sniper sorry still table take takes target that
    their them then they this three tofangdar tofangdaro tonight took town townie trial tried tries used vali vase
    vote voted votes voting wants went were what when which while with would wrong yesterday zadam zade zodiac
    zodiaco zodiak
    اخرش استعلام اسنایپر اشتباه اعلام الان الکاپن الکاپون الکاپونو امروز امشب امشبم انتخاب انداخت اورد اوشن اوشنم
    اوشنه اوشنو اولین اونم بازم بازی بازیکن باقی باهاش باید ببخشید برای برنده بزند بزنه بسته بلاک بلاکه بمبم بمبو
    بمبگذار بمبگذارم بمبگذارو بودم بودن بوده بودیم بیدار بیرون تفنگ تفنگدار تفنگدارم تفنگدارو تنها توسط تیرشو جلوی
    جنگی جنگیو حالا حرفهای خارج خروج خواب خودش خودشو خودم خودمو خورد دادم دادن داده دارد دارم داره داریم داشت داوطلب
    درست دفاع دوازده دوباره دکتر دکترم دکتره دکترو دیروز دیشب رایگیری رسید رفتن رفته رمزو رییس زنده زودیاک زودیاکم
    زودیاکه زودیاکو ساده سراغ سیوش سیوم شعبده شعبدهباز شلیک شهروند صندلی قبلا قبول قرار مافیا ماندهاند مثبت محافظ
    محافظم محافظه محافظو مدافع مسدود مشقی مقابل موندن مونده میخواد میده میدهد میرم میره میشه میشود میشوم میمیره
    میکند میکنم میکنه میگه میگیرد نبود نتیجه نجات نجاتش نخست نداد نشده نشون نفریم نکرد نکرده نیست نیومد هستم هستند
    همان همون همونو هوایی هیشکیو واسه پزشک چهار چهارم چیست کاراگاه کاراگاهم کاراگاهو کردم کردن کرده کسیو کشته کشید
    کیاس گذاشت گذاشتن گذاشته گرداننده گرفت گرفتم گرفته گفتم گلوله یازده
  # Words in their own right, though they lie close to a word of the vocabulary.
  real: >-
    angle ass assumes band banks bavar bee beings bending bitch bob bond booth bot bothered butt cane cars cheeks
    citing clan class cleaning clearing cold concert cone constant contained contract cute deaf depending depends
    detected detection dime dmed dose dress drip ears east eve exist explore explored exploring falling farmer
    filing fist flop font fore form frame freed freezer fried fur goods grabbing handling hans header heading
    headline hearing heating hint hints hiring hot hurting infected injected inspired interviewed involves keys kiss
    lacking layer leading leaking leaning lest let lick licking liked liking lined liver loose losses loving lunch
    male males march marry math media mist monster mood moss musician musicians net non oven packing pads pain
    painted painting pants passport path paying perks persona physical pic pits pool precious printed printing
    project projects prone prospect puck ride rides riding ringing ripe rode rugged sage sail sane scam sea seed
    seem set sewing shale shit shits shoes shorter sing skull soon spring stat stated stating stats steep stock
    stocks stroke sum sweat sweating swing tale tales teen texting thrive thus tide timed tires ton tool tow trail
    tree truck trucks unlocked wales wet wit wore bought concerns existed maths paranoia pitched swapped suspense
    ابان ابکی اجاره اخیر اداره ازشون ازمون اسلام اسلامی اسمم اعداد اعلان اقدام اقدامی الله النا الکس انار انکار اور
    اونایی اکشن ایین باد بارم بالکن بام باند باک ببار بخواب بدتره بدترین بدونن برخورد بسه بعید بلا بلدن بلوغ بهای
    بورس بوم بیات بیمار بیماران بیماری بیکار تایید تحلیل تعویق تنگ توام جایی جنگ جنی جوون حرفت حرفتو حکایت خار خالص
    خرد خلاق خواننده خوش خوشی خونشون دارت دایم درام درشت دره دستت دستتو دسترس دشت دفتر دفترو دوستت دونی رشید رشیدی
    رفاه رقیق سادگی سایه سفره سلول سوالی سیم شبهه شعبه شفاف شناسایی شهرت طبیعی فریزر قابل قایل قبال قبیل قلبی ماسه
    ماسک ماهر مجرب مجزا محافل محدود محدوده محدودی مداوم مدرن مراتب مردود مردک مستقر مشق معابر معدود منافع منتقل
    میدان میداند میدانست میدانم میدانیم میله میگردند میگشتم ناخن نادری ناهار ناچار ناکام نسبت نسبتی نقره نماید
    نمایید نمیداند نهاد نهان نود نوزده نون نکته نیروی نینا همانند همسن پوشک پیاز پیشش کاست کاسته کانون کرم کره کلیک
    کمین گذشتن گردم گیرت یادگیری اشکار اعتراف اماده انصافا بخوابید زوده قائلم پایین
