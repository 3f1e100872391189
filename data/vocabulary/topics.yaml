# What people ask about. Only search reads this file, and its forms win over those of the other files.
# data/search/terms.yaml says how each concept counts in a ranking. +ه is the linking vowel that Finglish spells out.

# Kinds of question.
when:
  words: >-
    when, at what point, timing, چه موقع, چه زمانی, چه وقت, چه وقتی, چه وقتایی, کی‌ها, موقع, at what stage,
    at which point, what point, at which moments, at what moment, under what conditions, in what case,
    under what circumstances, در چه صورتی, در چه صورت, در چه شرایطی, تحت چه شرایطی, چه مرحله‌ای
whenwho:
  words: کی
who:
  words: whom, کیا, کیه, کیان, کیست, چه کسی, چه کسانی, چه کسایی, which player, which players
whichrole:
  words: which role, which roles, what role, what roles, چه نقش‌هایی, چه نقشایی, چه نقشی, کدوم نقش, کدوم نقشا, کدوم نقش‌ها, کدام نقش, کدام نقش‌ها
how:
  words: >-
    how, ways, way to, method, procedure, چطور, چطوری, چجوری, چه‌جوری, چگونه, چه‌طوریه, چه‌جوریه, روش, نحوه, راه, شیوه,
    طریقه, چه شکلیه, چه شکلی, به چه صورت, به چه شکل, چه‌طور, چگونگی, mechanics, mechanism, سازوکار
howmany:
  words: >-
    number of, amount, how often, total, max, maximum, at most, chanta, chandta, chand ta, how few, count of, تعداد,
    چند‌تاست, چند‌تان, حداکثر, سقف, چن‌تا, چن, چندم, چندمین, ammo count, موجودی, inventory, stock
howlong:
  words: >-
    hours, how long, duration, lasts, lasting, hour, 24 hours, minute, seconds, deadline, window, until when, till when,
    how late, time limit, timer, permanent, wear off, wears off, latest, too late, how soon, 24 h, تا کی, تا چه زمانی,
    تا چه موقع, تا چه وقت, تا کجا, چقدر طول, طول می‌کشه, مدت, ساعت, ساعته, دقیقه, ثانیه, مهلت, تایم, زمان, وقت, فرصت,
    دائمی, در چه مدت, چه مدت, up to what point, until what point, up to when, by when, cut-off time, last moment,
    last chance, تا چه مرحله‌ای, تا کی وقت
must:
  words: >-
    must, has to, have to, had to, got to, forced, obliged, obligated, obligatory, mandatory, compulsory, required to,
    need to, needs to, optional, مجبور, اجباری, اجبار, حتما, الزامی, الزاما, موظف, اختیاری, ملزم, obligation, no choice,
    ناچار, واجب, زوری, ضروری, مجبوریم, مجبورن, مجبورم, مجبورند, مجبوره, مجبوری, ناچاره
should:
  words: نباید, باید, should, mustn't, shouldn't, meant to, expected to, ought to
can:
  words: >-
    allow, allows, allowed, permitted, possible, legal, okay to, ok to, free to, مجاز, اجازه, حق, امکان, ممکن, میشه,
    می‌شود, آزاد, قانونی, entitled, within my rights, within his rights, acceptable, any rule against,
    anything stopping, permissible, permission, get to, gets to, is it ok, is it okay, alright to, all right to, جایز,
    مقدور, می‌توان, دست خودشه
forbidden:
  words: forbidden, prohibited, banned, illegal, not allowed, against the rules, ممنوع, غیر‌مجاز, خلاف, قدغن, خطاست
limit:
  words: >-
    limit, limitation, restriction, restricted, limited, unlimited, cap, capped, محدودیت, محدود, نامحدود, حدود, quota,
    allowance, allotment, سهمیه
meaning:
  words: >-
    define, slang, jargon, term, table talk, اصطلاح, واژه, معنا, معنای, معنایی, معناست, ینی چی, به چی میگن, به کی میگن,
    meaning, definition, mean, means, tell me about, یعنی چی, یعنی چه, معنی, مفهوم, تعریف, منظور از, fill me in,
    what's that about, what is that about, all about, چه صیغه‌ایه, چه صیغه‌ای, جریانش چیه, داستانش چیه, قضیش چیه,
    منظورشون, what does that involve, what does it involve, whatever does that involve, what is involved
explain:
  words: explanation, briefing, توضیح, توضیحات, توجیه, شرح, گوشزد, یادآور شود, go over, run through
  verbs: explain, brief, describe
difference:
  words: difference, differ, differs, differently, فرق, تفاوت, فرق داره, متفاوت
ability:
  words: >-
    job, duty, duties, purpose, function, powers, night action, point of, good for, role of, وظیفه, وظایف, کاربرد,
    خاصیت, اکشن, اقدام, کارش, کارم, چه‌کاره, چی‌کاره, چی‌کار می‌کنه, چه‌کار می‌کند, چه‌کار می‌کنه, به چه درد,
    به چه دردی, به چه درد می‌خوره, به چه دردی می‌خوره, what am i for, what do i do, what is it i do, what i do,
    چی‌کار کنم, چی‌کار باید بکنم, چه کاری می‌کنه, چه کاری انجام می‌دهد, به چه کاری میاد, کاراییش, کارایی, اکتش,
    night move, talent, وظیفم, وظیفش, وظیفه‌ام, وظیفه‌اش, trick, tricks, responsibilities, responsibility, مسئولیت,
    meant to do, supposed to do, what good is, what use is, what is the use of
  verbs: act
effect:
  words: >-
    useless, ineffective, effective, بی‌اثر, بی‌فایده, کار می‌کنه, کار می‌کند, کار نمی‌کنه, go through, goes through,
    hurt, hurts, harm, harms, قبوله, کارسازه, کارساز, جواب میده, عمل می‌کنه, عمل می‌کند, مانع, اعتبار, کارگر, موثر,
    فعال, valid, stand, stands, counts for anything, any use, any good, stop
  verbs: affect, work, apply, help, stop, prevent
counted:
  words: حساب, محسوب, شمارش, شمرده
  verbs: count, شمرد/شمار/شمر
happen:
  words: >-
    what if, what about, outcome, ruling, verdict, consequence, اتفاق, تکلیف, حکم, سرنوشت, کار, عمل, چی میشه, چه میشه,
    چه می‌شود, okay with, ایراد, اشکال, مشکل, fate, becomes of, become of, awaits, what then, now what, the drill,
    بلایی, چه بلایی, عاقبت, پیامد, عواقب, سرش میاد
  verbs: happen, matter
nightly:
  words: >-
    every night, each night, per night, a night, in one night, in a single night, nightly, every single night, هر شب,
    در یک شب, تو یه شب, توی یه شب, در یه شب, تو یک شب, every nite, each nite, per nite, شبی
samenight:
  words: same night, that night, that same night, that very night, همون شب, همان شب, اون شب, آن شب
pergame:
  words: >-
    per game, a game, whole game, entire game, in total, overall, all game, کل بازی, طول بازی, در مجموع, کلا, جمعا,
    مجموعا, در طول بازی, تو کل بازی, سراسر بازی, throughout the game, over the game, whole evening, for the game,
    in a game, all game long

# Set-up.
role.professional:
  words: vig, اسنایپ, اسنایپه
side.mafia:
  words: >-
    factional, baddies, baddie, bad guy, villain, villains, crook, crooks, criminals, evil, wolves, gang, mafias,
    آدم بدا, آدم بدها, تبهکار, خلافکار, مافیایی, criminal, monsters, wrong 'un, syndicate, red team, black team, blacks
cast:
  words: >-
    cast, line-up, roster, composition, set-up, roles, role list, list of roles, characters, deck, ترکیب, چیدمان,
    نقش‌ها, نقش‌های, نقشا, نقشای, لیست, فهرست, کاراکتر, چینش, line up, make-up of, headcount of roles
role:
  words: role, identity, identities, character, نقش, هویت, نقشت, نقشتو, نقشتون, نقشمون
card:
  words: card, کارت
lastmove:
  words: >-
    last-move, last-move card, final move, last action, exit card, حرکت آخر, کارت حرکت آخر,
    کارت حرکت, کارت آخر, کارت خروج, حرکت پایانی, حرکت +ه آخر, farewell, parting shot, parting card,
    last-move cards, کارت وداع
lastwords:
  words: >-
    last words, final words, last will, last speech, final speech, parting words, farewell speech, goodbye speech,
    exit speech, death speech, say goodbye, وصیت, وصیت‌نامه, صحبت پایانی, صحبت آخر, حرف پایانی, دفاع آخر
howto:
  words: >-
    how to play, how do i play, how do you play, how do we play, how does one play, how is it played, how it's played,
    how is the game played, how is this game played, how does the game work, how does this game work, how the game works,
    how does it all work, how does the game go, teach me, teach us, learn the game, learn to play, tutorial, crash course,
    rundown, nutshell, start to finish, overview of the game, قوانین رو خلاصه, قانونای بازی, از اول تا آخر,
    short version, the basics, basic rules, basic idea, general idea, the gist, never played this,
    never played mafia, explain the game, explain the rules, explain this game, rules of the game, from scratch,
    where do i start, getting started, آموزش, یادم بده, یادم بدین, یادم میدی, یاد بده, یاد بگیرم, از صفر, از اول بگو,
    روش بازی, نحوه بازی, طرز بازی, شیوه بازی, روند بازی, جریان بازی, قوانین کلی, کلیات, کلیت, خلاصه قوانین, خلاصه بازی,
    بازی نکردم, بازی نکرده‌ام, بلد نیستم بازی, بازی رو توضیح, بازی را توضیح, توضیح بازی, بازی چجوریه, بازی چطوریه,
    بازی چگونه, چجوری بازی, چطوری بازی, چطور بازی, چگونه بازی, قوانین بازی چیه, کل بازی چجوری, کل بازی چطور,
    بازی را شرح, بازی رو شرح, بازی رو خلاصه, walk me through the game, walk me through a game
houserule:
  words: >-
    our club, my club, some clubs, other clubs, a club, clubs, our cafe, our group, some groups, our table, some tables,
    we play, we agree, custom rule, optional rule, homebrew, is that a thing, configure, setting, باشگاه, کلاب, کافه ما,
    کافه‌مون, کافه‌ها, جمع ما, جمعمون, اکیپ ما, میز ما, بعضی جاها, بعضی جمع‌ها, بعضی میزها, قرار بذاریم, قرار گذاشت,
    توافق, قانون خانگی, قوانین خانگی, خانگی, قانون بذاریم, تغییر, تنظیم, عوض کنیم, عوض کرد, change, changed, changing
substitute:
  words: >-
    sub, sub in, stand-in, take over, takes over, fill in, fills in, take his seat, take her seat, take my seat, جایگزین,
    جایگزینی, جانشین, تعویض, جاش بشینه, جاش بیاد, جاش بذاریم, جاش بازی
  verbs: substitute, replace
withdraw:
  words: >-
    withdrawal, drop out, drops out, dropped out, has to go home, have to go home, needs to go home, leave early,
    leaves early, walks out, rage quit, mid-game, emergency, انصراف, کناره‌گیری, بره خونه, برم خونه, باید بره, باید برم,
    کار پیش اومد, ترک, ول کنه
  verbs: withdraw/withdrew/withdrawn, quit/quit, resign
plainmafia:
  words: >-
    plain mafia, simple mafia, vanilla mafia, regular mafia, ordinary mafia, normal mafia, extra mafia, fourth mafia,
    4th mafia, goon, mafia goon, مافیای ساده, مافیا ساده, مافیای معمولی, مافیای چهارم, مافیای اضافه, مافیا +ه ساده
addrole:
  words: leave out, we drop, i drop, to drop, we cut, to cut, take out of the deck, برداریم, بردارم, کنار بذاریم, کنار بذارم, اضافه کنم, اضافه کنیم, کم کنیم, کم کنم
  verbs: add, omit
nineofus:
  words: نه نفر, نه نفریم, نه نفره, نه نفری, نه تاییم, نه بازیکن
num.14:
  words: fourteen, چهارده, چارده
num.15:
  words: fifteen, پانزده, پونزده
num.16:
  words: sixteen, شانزده, شونزده
scenario:
  words: scenario, سناریو, سناریوی
zodiacscenario:
  words: zodiac scenario, zodiac game, game of zodiac, سناریو زودیاک, سناریوی زودیاک, بازی زودیاک
version:
  words: version, variant, variation, edition, نسخه, ورژن
tablerule:
  words: table-rule, house-rule, table rules, house rules, قانون میز, قوانین میز
side:
  words: side, alignment, faction, allegiance, camp, ساید, جبهه, جناح, جزو, جزء, تعلق, متعلق, طرف کیه, طرف کدوم
  verbs: belong
team:
  words: team, crew, group, squad, تیم, گروه, اکیپ
independent:
  words: independent, neutral, مستقل
start:
  words: >-
    start, starts, started, starting, beginning, outset, kick-off, شروع, آغاز, ابتدا, ابتدای, استارت, اول بازی, begin,
    begins, began, begun
  verbs: begin/began/begun, trigger
before:
  words: beforehand, in advance, pre-game, earlier than, قبلش, زودتر
after:
  words: دیرتر
record:
  words: >-
    write down, writes down, note down, ثبت, یادداشت, jot, jot down, note, write, log, written down, wrote down, noted
  verbs: record, track, نوشت/نویس
intro:
  words: >-
    night zero, night 0, day zero, day 0, blind night, blind day, a night zero, a night 0, n 0, شب صفر, روز صفر,
    شب آشنایی, اینترو, بلایند, getting-to-know-you, get-to-know-you, introductions, meet and greet, شب معرفی, روز معرفی,
    getting acquainted
leader:
  words: >-
    leader, in charge, final say, تصمیم, تعیین, رهبر, decision, final word, last word on, calls the shots, حرف آخر,
    تصمیم‌گیری, دست کدومشونه, last word, با کیه, مشخص می‌کند, مشخص می‌کنه, تعیین می‌کند, تعیین می‌کنه
  verbs: decide, direct, lead/led

# Shots and protection.
shoot:
  words: shots, bump, attack, attacks, strike, knife, knifing, stab, order a hit, put a hit, pull the trigger
armor:
  words: >-
    lives, armor, armour, armored, armoured, vest, shield, shielded, bullet-proof, kevlar, extra life, second life,
    two lives, زره, جلیقه, شیلد, سپر, ضد‌گلوله, زره‌دار, جون اضافه, جان اضافه, آرمور, ذره, زرهی, وست, hp, hit points,
    health, kevlar vest, body armor, جون داره, دو جون, دو‌جونه, protection against, protection from, any protection
glass:
  words: glass, fragile, شیشه, شیشه‌ای
immune:
  words: >-
    immune, immunity, invincible, invulnerable, immortal, unkillable, untouchable, vulnerable, resistant, night-proof,
    مصون, مصونیت, نامیرا, ضد‌ضربه, ضد‌تیر, ایمن, آسیب‌پذیر, آسیب‌ناپذیر, رویین‌تن, مقاوم, شکست‌ناپذیر, ضد‌شات,
    shrugs off, shrug off, shrugs, proof against, هیچیش نمیشه, چیزیش نمیشه, impervious, indestructible, killable, مصونه,
    safe from, safe against, در امان, ضربه‌پذیر, ضربه‌ناپذیر
weakness:
  words: weakness, weak spot, نقطه ضعف, ضعف, kryptonite, achilles heel, nemesis, پاشنه آشیل
shoot.kill:
  words: get rid of, از بین برد, از بین ببریم
out:
  words: >-
    death, elimination, removal, victim, casualty, casualties, deaths, wiped out, gone, night-killed, مرگ, کشته‌ها,
    خروجی, مقتول, مردن, انداخت بیرون, از بازی رفته, از بازی بره, از بازی برم, از بازی میره, از بازی رفت, از بازی برود,
    از بازی می‌رود, از بازی خارج, از بازی حذف, از بازی بیرون, out of the game, leaves the game, leave the game,
    left the game, leaving the game, from the game, حزف, حذفی, تلفات, فوت, bites the dust, goes home, go home,
    sent home, send home, knocked out
  verbs: رفت/رو/ر
double:
  words: >-
    shot twice, hit twice, two hits, double kill, double hit, double-shots, شلیک دوبل, دوبل, شات دوبل, a double,
    two bullets on, two attacks, double attack, two shots on, 2 shots on, two shots at, crossfire, cross-kill, stacked,
    stack, double stack, overlap
alternate:
  words: every other night, every second night, alternate nights, alternating, یک شب در میان, یه شب در میون, یک شب در میون, یکی در میون, یک در میان, شب در میون
parity.odd:
  words: فرد, فرده
wrong:
  words: >-
    mistake, by mistake, mistakenly, accidentally, by accident, error, bad, mis-shot, اشتباها, به اشتباه, unwittingly,
    unknowingly, blunder, blunders, slip up, slips up, messes up, gets it wrong, سوتی, ندونسته, ندانسته, اشتباهات,
    mistaken, misjudges, misses, misfires, غلت, eshteba, گند بزنه, گند زد, fluffs, fluff, screws up, screw up, goofs
penalty:
  words: >-
    penalty, penalties, punishment, penalized, penalised, risk, danger, downside, جریمه, مجازات, تنبیه, تاوان, خطر,
    ریسک, fatal, deadly, dangerous, risky, خطرناک, the catch, drawback, ضرر
  verbs: punish
ownteam:
  words: >-
    friendly fire, team-kill, self-kill, self-shot, suicide, خود‌زنی, خود‌کشی, یار‌زنی, شلیک به خودی, شات خودی,
    self-knifing, self-knife, one of their own, their own side, bussing, هم‌دست, همدست, accomplice, fellow mafia
protect:
  words: protection, محافظت, مراقبت, حفاظت, protective, defend against
  verbs: protect, cover
block:
  words: >-
    سلب قابلیت, گرفتن قابلیت, گرفتن توانایی, شعبده شده, شعبده بشه, spell, hex, roleblocked, role-blocked, قابلیتش گرفته,
    قابلیتشو گرفته, قابلیتش رو گرفته, قابلیتشو بگیره, قابلیتش رو بگیره, قابلیتش را بگیرد, قابلیتش را گرفته,
    تواناییش گرفته, تواناییشو بگیره, توانایی‌اش گرفته, جادو, شعبده روش
another:
  words: someone else, somebody else, یکی دیگه, کس دیگه, یه نفر دیگه, نفر دیگه, بغل‌دستی
again:
  words: >-
    repeat, repeated, repeatedly, second time, re-block, re-pick, new target, different target, تکرار, تکراری, بار دوم,
    جدید, چندباره, چند باره, once again, over and over, دوباره‌کاری
inarow:
  words: >-
    successive, in succession, two nights, 2 nights, دو شب, ۲ شب, پشت‌سر‌هم, پی‌در‌پی, پشت, night after night,
    nights running, successive nights, consecutive nights, شب پشت سر هم, شب متوالی
pass:
  words: >-
    hold fire, sit out, do nothing, deliberately miss, miss on purpose, no-kill, رد, بگذره, بگذرد, بگذرم, بگذرن, بگذرند,
    بی‌خیال, decline to, opt out, take a night off, night off, spare everyone, leave everyone alive
abstain:
  words: abstention, ممتنع, on the fence, sit on the fence, sitting on the fence, رای سفید
  verbs: abstain
lost:
  words: >-
    gone for good, forfeit, حروم, حرام, از بین میره, از بین می‌رود, لغو, ملغی, منتفی, cancelled, canceled, void, voided,
    dropped, از بین رفته
spent:
  words: >-
    used up, uses up, use up, charge, deducted, consumed, کم میشه, کم می‌شود, کسر, از دست, سوخت, از سهمیه,
    lost it for good, کم بشه, کم میکنه, می‌پره, بپره, out of bullets, out of ammo, no bullets left, run out, runs out,
    ran out, تیراش تموم, تیرش تموم, تیرهاش تموم, ته کشیده
  verbs: spend/spent, consume, cost/cost
back:
  words: >-
    برمی‌گرده, برمی‌گردد, برنمی‌گرده, برنمی‌گردد, برمی‌گردونن, برنگشت, برنگرده, back, recover, reuse, برگشت, بازگشت,
    پس می‌گیره, پس داده, پس میده, پس میدن, پس بگیره, do-over, second chance, another go, replacement, given back,
    get it back, comes back, come back, goes back, go back, عودت, مسترد, پس گرفت, برگردانده, برگردونده, reissue,
    re-issue, reissued
  verbs: return, refund, برگشت/برگرد, برگردوند/برگردون
keep:
  words: carry over, carries over, hold on to, hold onto, نگه, ذخیره, محفوظ, hang on to, hang onto, save it for
  verbs: keep/kept

# Inquiries and what is made known.
positive:
  words: positive, thumbs-up, guilty, مثبت, لایک
negative:
  words: negative, thumbs-down, clean, منفی, دیس‌لایک, دیس
show:
  words: >-
    come up, comes up, come back as, comes back as, reads as, read as, نشون, نشان, درمیاد, در میاد, دربیاد, درمی‌آید,
    درمی‌آد, نمایش داده
  verbs: show/showed/shown, appear, register, see/saw/seen, دید/بین, دراومد/درمیا
detect:
  words: شناسایی, تشخیص, پیدا
  verbs: detect, find/found, catch/caught, spot, identify
status:
  words: status, status inquiry, status check, head-count, استعلام وضعیت, وضعیت, آمار, استعلام روز
announce:
  words: announcement, public, publicly, openly, aloud, out loud, اعلام, علنی, آشکارا, بلند
  verbs: announce, declare
reveal:
  words: >-
    disclosure, role-claim, role-claiming, out yourself, out myself, افشا, فاش, لو, معلوم, مشخص, آشکار, کلیم, ادعا,
    face up, face-up, turned over, made public, made known, رو میشه, رو بشه, رو کنه, رو کنم, رو می‌کنن, برملا
  verbs: reveal, disclose, expose, flip, claim, share
secret:
  words: secret, secretly, hidden, private, anonymous, مخفی, مخفیانه, پنهان, محرمانه
know:
  words: >-
    know, aware, informed, notified, find out, finds out, found out, خبر, متوجه, مطلع, اطلاع, با‌خبر, let you know,
    lets you know, let him know, let them know, be told, get told, am i told, are we told, is he told, hear, hint, clue,
    wiser, tipped off, راهنمایی میشه, حالیش, دستگیرش, بی‌خبر, آگاه, باخبر, پی ببره, پی می‌بره, notification, notice,
    alerted, warned in advance, اطلاع‌رسانی
  verbs: know/knew/known, learn, realize, realise, notice, دانست/دان, دونست/دون, فهمید/فهم, شناخت/شناس
say:
  verbs: tell/told, whisper, inform
naming:
  words: name, naming, by name, اسم, نام, نام بردن, اسم بردن, تارگت, اتهام, داد بزنم, جار بزنم, shout out, yell out
  verbs: mention, accuse, call out
cause:
  words: cause, reason, علت, دلیل

# The bomb and the guns.
code:
  words: range, combination, رقم, رقمی, بازه, digits, passcode, secret number, اعداد, ارقام
guess:
  words: tries, attempts, chances, شانس, attempt, have a try, فرصت حدس, حدس بزنه, حدس زد, حدث
stepin:
  words: >-
    sacrificial, فدایی, فدا‌شدن, بلند شه, بلند بشه, بلند میشه, بلند شد, بلند نشه, بلند شود, بلند نشود, پا شه,
    comes to my rescue, come to the rescue, comes to the rescue, takes the bomb, take the bomb, take his place,
    takes his place, takes someone's place, take someone's place, in his place, take the hit, جونشو به خطر, جانفشانی,
    جان‌فشانی, از خودگذشتگی, پیشمرگ, boland she, boland beshe
noon:
  words: >-
    afternoon sleep, siesta, day sleep, mid-day, خواب روز, خواب نیمه‌روز, نیمروزی, چرت, middle of the day, وسط روز,
    afternoon nap, in the afternoon
live:
  words: >-
    live bullet, real bullet, تیر جنگی, تیر واقعی, گلوله جنگی, فشنگ جنگی, real thing, real one, real ones, real deal,
    working gun
blank:
  words: >-
    blank bullet, fake bullet, تیر مشقی, گلوله مشقی, فشنگ مشقی, pretend ones, empty gun, prop gun, duds, unloaded, خالی,
    اسباب‌بازی, بی‌خطر
gun:
  words: >-
    guns, day shot, day kill, تیر روز, شلیک روز, gunshot, gunfire, firearm, gunned, gunned down, day gun, day-gun,
    handgun, arsenal, armory, armoury, weapons, pulled out his gun, pull out my gun, pull out the gun, draw my gun
kind:
  words: kind, type, sort, نوع, جنس
unused:
  words: >-
    unfired, unused, شلیک‌نشده, استفاده‌نشده, بلا‌استفاده, sitting on, sit on, sits on, never fire, never firing,
    never fired, never fires, never used, not fired, not used, goes unused, lapse, lapses
  verbs: expire
give:
  words: hand out, hands out a, handed out, hand a, hand the, hand my, hand one, give out, مسلح, پخش
transfer:
  words: >-
    pass it, hand it, give away, انتقال, منتقل, واگذار, دست به دست, پاس دادن, پاس بدم, پاس بده, hand over, hand it over,
    hand on, lend, قرض
  verbs: transfer, swap, trade
passgun:
  words: >-
    pass the gun, pass my gun, pass his gun, pass gun, pass a gun, pass guns, pass your gun, pass on the gun, hand one's
    gun, hand the gun, hand my gun, hand his gun
handsforward:
  words: >-
    hands forward, hand forward, hands up, hands in front, hands front, put their hands out, hold out their hands,
    hold out hands, دست‌ها جلو, دستا جلو, دست جلو, دست‌ها بالا, دستا بالا, دست‌ها رو جلو, دستاتون جلو
tap:
  words: لمس
  verbs: tap, touch
turn:
  words: turns, turn, نوبت
outofturn:
  words: out of turn, any time, anytime, any moment, خارج از نوبت, خارج نوبت, بدون نوبت, هر وقت, هر لحظه, هر موقع, هر زمان
during:
  words: during, middle of, وسط, حین, هنگام

# The night.
night:
  words: nights, شب‌های, شب‌هایی, شبای, شبایی, nighttime, night-time, شبا, شب‌ها, or a night, darkness, after dark
lastnight:
  words: دیشبش, دیشبشو, دیشبی
wake:
  words: >-
    awake, wake-up, wakes up, woken up, woke up, waking up, opens their eyes, open their eyes, opens his eyes,
    open my eyes, بیدار, بیداری, بیدار‌باش, چشم باز می‌کنه, چشماشو باز, چشمشو باز, چشمش رو باز, چشماش رو باز,
    چشم باز کنه, چشمانش را باز, open his eyes, open her eyes, opens her eyes, open our eyes, open your eyes, rouse
  verbs: wake/woke/woken, awaken
meeting:
  words: >-
    meeting, gathering, get to know, acquainted, neighborhood, neighbourhood, masonry, جلسه, دور‌همی, ملاقات, نشست,
    لابی, آشنا, آشنایی, مشورت, جمع, دور هم, circle, club of ocean, inner circle, night chat, حلقه, محفل, انجمن
  verbs: meet/met
recruit:
  words: >-
    یار گرفتن, یار بگیره, یار می‌گیره, یار بگیرد, عضو بگیره, عضو می‌گیره, عضو‌گیری, link up with, links up with,
    team up with, teams up with, bring in, brings in, bring into, pull in, pulls in
call:
  words: صدا, فرا خواند, فراخوان, فراخوانی, فراخوانده, صدا زدن, صداش
  verbs: call
decoy:
  words: decoy, fake call, dummy call, fake wake, fake wake-up, fake wake-ups, fake calls, صوری, نمایشی, فرمالیته, رد گم کنی
  verbs: pretend
order:
  words: order, sequence, flow, schedule, ترتیب, توالی, روند, روال
phase:
  words: phase, step, steps, stages, structure, فاز, مراحل
resolution:
  words: >-
    resolution, priority, precedence, work out, worked out, working out, اولویت, تقدم, محاسبه, جمع‌بندی, اعمال, پردازش,
    tot up, tally up, add up, calculations, priorities, resolves, resolving, adjudicate, حساب کتاب, حساب و کتاب,
    نتیجه‌گیری, برآیند
  verbs: resolve, calculate, process, settle
simultaneous:
  words: simultaneous, simultaneously, at the same time, same time, concurrent, هم‌زمان, هم‌زمانی
immediately:
  words: immediately, at once, right away, instantly, straight away, فوری, فورا, بلافاصله, همون لحظه, همان لحظه, درجا
still:
  words: still, anyway, هنوز, همچنان, باز هم, بازم

# The day.
morning:
  words: morning, dawn, daybreak, town wakes up, everyone wakes up, صبح, صب, صبحش, sunrise
tomorrow:
  words: tomorrow, next day, following day, day after, later day, another day, فردا, روز بعد, روزای بعد, روزهای بعد
speak:
  words: >-
    talk, talks, speech, speeches, speaker, discussion, chat, صحبت, حرف, سخنرانی, گفتگو, حرف زدن, حرف بزنه, حرف بزنم,
    حرف بزنن, حرف زد, حرف بزنیم, floor, the floor, speaking time, air time, مونولوگ, نطق, say my piece, say his piece,
    have my say, speak, spoke
  verbs: speak/spoke/spoken, talk, discuss, interrupt
challenge:
  words: چالش, چلنج
  verbs: challenge
expel:
  words: >-
    throw someone out, throw him out, throw a player out, send off, send him off, send her off, send someone off,
    sent off, throw her out, throw them out, ejection, disqualification, mod-killed, مادکیل, بندازمش بیرون, بیرونش کنم,
    بیرون کردن بازیکن, محروم, محرومیت, remove him from the game, remove her from the game,
    remove a player from the game, remove someone from the game
warning:
  words: >-
    warning, foul, discipline, disciplinary, misconduct, mod-kill, misbehave, misbehaving, swearing, اخطار, تذکر,
    انضباطی, تخلف, تقلب, بی‌انضباطی, توهین, فحش, peeking, told off, rude, disruptive, unsporting, بی‌ادبی, بی‌نظمی,
    sanction, sanctions, breaks the rules, break the rules, breaking the rules, rule-breaking, violation, offence,
    offense, قانون‌شکنی, خطای انضباطی, cheat, cheating, cheated, cheater
  verbs: warn, cheat
vote:
  words: >-
    raise my hand, raise a hand, raised a hand, raise hands, raise their hands, put my hand up, put a hand up,
    put their hand up, put their hands up, hand up, دستمو ببرم بالا, دست بالا, voter, voters, رای‌دهنده, رای‌دهندگان
defence:
  words: >-
    defaan, دفاعن, up for elimination, up for the vote, in the dock, nominated, nomination, on trial, defending,
    defender, defenders, کاندید, نامزد, دادگاه, محاکمه
threshold:
  words: >-
    threshold, majority, quorum, minimum, cut-off, hammer, حد نصاب, نصاب, اکثریت, حداقل, کف رای, hade nesab,
    hadde nesab, hade nesabe, hadenesab, magic number, at least
half:
  words: half, half plus one, percent, نصف, نیمی, نصف به‌علاوه یک, نصف بعلاوه یک, درصد
several:
  words: several, multiple, more than one, many people, as many, two or more, چندین, بیش از یک, بیشتر از یک, بیشتر از یه, چند‌نفره
most:
  words: most, highest, plurality, بیشترین, بالاترین
more:
  words: more, fewer, less, بیشتر, کمتر, بیش
eyesclosed:
  words: >-
    eyes closed, closed eyes, eyes shut, closed-eye, close their eyes, blind, چشم بسته, چشمان بسته, چشم‌های بسته, چشمای بسته,
    چشما بسته, رای در خواب, چشم +ه بسته
open:
  words: open, eyes open, show of hands, چشم باز
exitvote:
  words: >-
    exit vote, final vote, second vote, second round, elimination vote, run-off, رای خروج, رای دوم, رای نهایی, رای‌گیری دوم,
    رای‌گیری خروج, رای‌گیری نهایی, دور دوم, رای +ه خروج
tie:
  words: >-
    tie-break, tie-breaker, deadlock, same votes, same number, equal votes, equally, parity, split vote, even split,
    level, یکسان, هم‌رای, برابری, dead level, dead heat, neck and neck, stalemate, dead even, هم‌تعداد, هم‌اندازه,
    as many as, equal number, equal numbers, even numbers with, votes apiece, votes each, revote, re-vote, رای‌گیری مجدد
  verbs: outnumber
lot:
  words: draw lots, drawing lots, random draw, death draw, at random, تصادفی

# The end.
win:
  words: >-
    win condition, winning condition, victory condition, goal, objective, win-con, wincons, شرط برد, شرایط برد,
    شرط پیروزی, شرایط پیروزی, بردن, برنده‌ست, شرط +ه برد, برد, بردش, game is won, prevail, triumph, victorious, winners,
    پیروزی, برنده اعلام, declared the winner, declared winners, declared the winners, takes the game, take the game,
    playing for, aim of the game, win the game, wins the game, whose game, win conditions, winning conditions,
    victory conditions, وین, dub, ببازه, می‌بازه
chaos:
  words: caos, kayas, kiaas, keyaas
end:
  words: >-
    game over, ending, end-game, تموم, تمام, پایان, اتمام, آخر بازی, is over, it's over, game is over, be over, خاتمه
  verbs: end, finish
oneonone:
  words: >-
    one on one, head to head, last two, final two, last 2, final 2, 1 v 1, 1 vs 1, دو نفر آخر, ۲ نفر آخر, دو نفر پایانی,
    تک به تک, یک به یک, دو نفر +ه آخر
lastthree:
  words: >-
    last three, final three, last 3, final 3, three-way, three left, 3 left, 3 player end-game, three player end-game, lylo,
    سه نفر آخر, ۳ نفر آخر, سه نفر پایانی, سه‌نفره, ۳ نفره, سه نفر +ه آخر
oneeach:
  words: >-
    one of each, one each, one from each, 1 v 1 v 1, 1 vs 1 vs 1, از هر کدوم یکی, one from every side,
    one of every side, one per side, one player from each, one player of each, از هر ساید یک نفر, از هر ساید یه نفر,
    از هر ساید یکی, از هر گروه یک نفر, از هر تیم یه نفر

# Other words for the concepts of a situation.
holder:
  words: owner, bearer
eachother:
  words: علیه هم, علیه همدیگه, علیه یکدیگر, against each other
save:
  words: look after, bail out, bail him out, patients, patient
nobody:
  words: not a single, not one, not a soul, neither of them, هیچ‌یک, هیچ کدومشون, هیچکسو, هیچکیو
num.2:
  words: pair, a pair of, both of them, the two of them
absent:
  words: نباشه, نباشد, نباشن, absent, no longer in, not around, not in the game
put:
  words: گزاشت, گذاشت
moderator:
  words: narrating, narrate, moderating, moderate, facilitator, game master, umpire, judge of the game, گردانندگی
check:
  words: look at, looks at, looked at, looking at, checkup, پرس‌و‌جو, استعلام‌گیری
backfire:
  words: >-
    ricochet, ricochets, ricocheted, reflect, reflects, reflected, reflection, deflect, deflects, deflected, boomerang,
    recoil, برگشتی, ریفلکت, بازتاب
num.0:
  words: nil, nought, zilch
side.town:
  words: good guys, goodies, good side, good team, townies, innocents, آدم خوبا, مردم شهر, اهالی, اهالی شهر
shake:
  words: دست دادن, hand shaking, shaking hands, فشرد, بفشارد, بفشارند, مصافحه
someone:
  words: bestie, best friend, دوستم, دوستش, رفیقش, someone's
take:
  words: دریافت
remain:
  words: حضور, حاضر در بازی, ته بازی
role.detective:
  words: sleuth, detecive, investigator
role.gunner:
  words: gun giver, gun dealer, armorer, arms dealer, تفنگدارم
ord.1:
  words: opening
choose:
  words: هدف گرفت, هدف بگیره, هدف قرار, تارگت کرد, تارگت کنه

# Words of chat that tell nothing, and so should not pass for unknown subjects.
like:
  words: like, unlike, as in, same as, similar to, مثل, مث, مانند, شبیه, برخلاف, عین
here:
  words: same here, same for, same in this, here too, اینجا هم, اینجام
chat:
  words: >-
    hold, mind, run, runs, read, words, member, wondering, wonder, curious, remind, remember, clarify, confirm,
    clarification, doubt, newbie, beginner, noob, new here, first time playing, true, wait, hmm, btw, by the way, dumb,
    stupid, silly, ever, usually, normally, generally, officially, official, actual, exact, specific, particular,
    certain, supposed, something, everyone, everybody, everything, anyone, anybody, whenever, whatever, whichever,
    wherever, always, else's, u, ur, r, thx, ty, yo, sir, mate, folks, somebody's, gotta, kinda, according,
    regarding, automatically, automatic, completely, directly, info, details, rulebook, even if, good night,
    good morning, soon, alone, often, usual, deep, long, hard, easy, sure, late, later on, away, around, through,
    across, chance, quite, pretty, far, everywhere, anywhere, somewhere, else, dealt, deal with, deals, word,
    given that, moment, case, pending, waiting, killers, killer, becomes, let, lets, carry, carries, free, past, per,
    follow, follows, friends, kid, kids, real quick, somehow, hosting, first time hosting, bit, inside, outside, high,
    low, genuine, genuinely, honestly, seriously, literally, technically, apparently, obviously, totally,
    total beginner, ppl, bc, cuz, coz, tho, lmao, lmfao, omg, wtf, idk, tbh, imo, fr, rn, bruh, nah, ugh, huh, yall,
    you've, you're, you'd, your, wat, wut, gonna, settle this, settle an argument, settle it, keeps saying, keep saying,
    insisting, heard, told me, on the show, the show, stuff, things, sort of, kind of, a bit, at all, in general,
    in this one, a real rule, real rule, for real, proof, source, since when, on earth, the hell, properly, necessarily,
    anymore, otherwise, either way, versus, supposedly, get together, bunch, couple of, part, sense, idea, understand,
    understood, unclear, lost track, anything, go in, walk me through, figure out, drew, کس, کسانی, کسایی, حتی, مال,
    بگو, بگید, بگین, بفرمایید, می‌خواستم بدونم, می‌خوام بدونم, کسی می‌دونه, سوالی, تازه‌کار, تازه‌وارد, مبتدی, دقیق,
    معمولا, اصولا, اساسا, رسمی, درسته که, راسته, ببینم, حاجی, رفقا, استاد, قوانین, قانونش, جریان, قضیه, داستان,
    ماجرا, چیز, چیزی, جوری, طوری, شرط, شرایط, همیشه, کاملا, خودکار, آخه, مگر, اونوقت, اون‌وقت, وجود, عه, والا, ممنونم,
    تشکر, درود, وقت بخیر, شب بخیر, صبح بخیر, روز بخیر, خسته نباشید, شه, شم, شن, بیفته, بیفتد, برگزار, اجرا, جدا, کلمه,
    بالا, پایین, بقیش, خودمون, همش, اینطوری, اونجوری, راجب, کنار, بریم, برین, میای, بیا, این دست, اون دست, دست قبل, بحث,
    حل, هی, هرچقدر, هر چقدر, عشقش, دلش, ناموسا, خدایی, خداییش, وجدانا, انصافا, جدی, اونی, اونایی, اصن, دیگ, داش, بابا,
    ببین, ببینید, عزیزان, کی گفته, یکی بگه, می‌شه بگید, در اختیار, اختیار, کلن, مثلن, دقیقن, اصلن, فعلا, بالاخره, خلاصه,
    گیج, نفهمیدم, متوجه نشدم, برای پایان بحث, کاری, هرکی, هر کی, هر‌کس, راست میگه, رفیقم, over, so kind, kind enough,
    be so kind as to, in order to, called, so-called, known as, keep mentioning, keeps mentioning, keep hearing,
    keep going on, keep shouting, keep talking about, keep asking, keep forgetting, keep losing track, losing track,
    lose track, someone mentioned, somebody mentioned, someone said, somebody said, someone told me, i've been told,
    i was told, i have been told, could you tell me, can you tell me, would you tell me, please tell me, tell me,
    telling me, would you mind, if you don't mind, if you do not mind, do you know, does anyone know, does anybody know,
    would like to know, i'd like to know, want to know, need to know, let me know, i know, you know, could you,
    can you explain, could you explain, could someone explain, could somebody explain, could someone, could somebody,
    can someone explain, am i right, is he right, is she right, is that right, is that correct, is it true,
    right in thinking, first time, first game, last week, last time, the other day, the other night, game night,
    quick one, one more question, one more thing, one question, last question, this one, that one, in this version,
    turns out, turn out, turned out, after all, first of all, hi all, hello all, make sure, just to check, double check,
    double-check, to be sure, to be clear, just checking, forgive, ignorance, pardon, apologies, apology, apologise,
    apologize, bother, daft, obvious, basic, embarrass, embarrassing, nervous, curiosity, puzzled, puzzle, confusing,
    confusion, muddle, dispute, disputes, disagreement, debate, query, enquiry about, grateful, appreciate, appreciated,
    cheers, greetings, regards, darling, children, youngsters, family, grandchildren, relative, relatives, regulars,
    newcomer, edge case, procedural, hypothetically, theoretically, surely, merely, entirely, precisely, actually do,
    truly, suppose, supposing, feeling, feel, feels, seem, seems, wearing, wear, wears, little, big, soul, fellow, chap,
    lady, gentleman, ordinary folk, achieve, accomplish, involve, involves, entail, exist, exists, available,
    prescribed, proper, standard, practice, under the rules, according to the rules, rules say, rule says,
    the name suggests, suggests, in advance thanks, thanks in advance, done, have a go, fancies, fancy, likes, wishes,
    pleases, whom he likes, مزاحم, مزاحمت, جسارتا, جسارت, عرض ادب, عرض سلام, با عرض, معذرت, پوزش, عذر, عذرخواهی, احترام,
    احتراما, با احترام, خدمتتون, خدمت, قربان, قربونت, قربونت برم, فدات, فدات شم, فدای شما, خدا قوت, خدا خیرت بده,
    خدا خیرتون بده, تو رو خدا, دستتون درد نکنه, دستت درد نکنه, دست شما درد نکنه, وقتتون بخیر, وقتتون, وقتتونو میگیرم,
    شبتون بخیر, روزتون بخیر, عصر بخیر, بخیر, خوبین, خوبی, گلم, گل, مادر, مادر جون, پسرم, دخترم, نوه‌ام, ننه, یادم رفت,
    یادم رفته, یادم نمیاد, یادم, یادآوری, بلد, بلد نیستم, هیچی بلد نیستم, ابهام, ابهامی, ابتدایی, ابتداییه, سوالم,
    سوالم اینه, یه سوال داشتم, سوال داشتم, یه چیزی, ذهنمو, درگیر, راهنمایی, راهنمایی کنید, کمک کنید, میشه بگین,
    میشه بگی, میشه بفرمایید, میشه توضیح بدین, میشه توضیح بدید, ممکنه بگید, ممکنه بگین, ممکن است بفرمایید, لطف می‌کنید,
    لطف کنید, محبت, زحمت, که میگن, که می‌گویند, که هی میگن, شنیدم, شنیده‌ام, بار اولمه, اولین بارمه, دفعه اولمه,
    تازه اومدم, تازه شروع کردم, هفته, هفته پیش, آخر هفته, می‌خواستم ببینم, می‌خواستم بپرسم, می‌خواستم بدانم, بپرسم,
    بدونم, سر در نمیارم, نفهمیدیم, کدومشون, کدومشونه, لعنتی, بدبخت, بدبختی, محض, علیه, یا نه, یا خیر, or not, خواهشمند,
    خواهشمندم, مستحضر, مقررات, آیین‌نامه, بر اساس, مطابق, سپاسگزارم, متشکرم, پیشاپیش, اختلاف, دعوامون, بحثمون,
    سنی ازم گذشته, fools, fooled, year, years, county, cust, customer, guest, guests, events, nod, along, friday,
    saturday, sunday, thursday, weekend, evening, flat, living room, suddenly, اولین باره, بار اوله, اولین بارم, طبیعیه,
    عادیه, مخلص, چاکرم, نوکرتم, cheat sheet, handout, gather, having me, any reason, worked a treat, we've, they've,
    hooray, asking for a friend, for a laugh, the other way round, the other way around, سر میز, سر بازی, perform,
    performs, flatmate, roommate, colleague, colleagues, coworker, students, pupils, teacher, neighbour, neighbor,
    chums, pals, buddy, buddies, hiya, heya, howdy, enjoy, enjoys, summarise, summarize, summary, recap, overview,
    simple words, plain words, plain english, simple terms, first evening, novice, impose, in the event that, faintest,
    option, at work, good enough to, staff, tournament, league, baffled, unfair, arguing, q, quick q, صد در صد,
    دیر وقته, به عنوان, باعث, نکات, نکاتی, ممنون میشم, به زبان ساده, خلاصه‌وار, مسابقات, لیگ, دستم, دستش, دستشه, دستمه,
    دستشون, در دست, پاسخ بدین, جواب بدین, better aim, کارهایی, چه کارهایی, اتفاقات, sleeping, anyways, rly, srsly, fam,
    bestie's, ngl, lowkey, like literally, tf, smh, deadass, نیس, ناموسن, پشمام, مشتی, سلطان, عمو, دایی, خاله, عمه,
    ایول, luck, lucky, busy, felt, sus, rip, lmaooo, scared, afraid, sadly, bless, funny, generous, greedy, brave,
    clear, small, law, including, included, full, fast, sec, crazy, mad, idiot, kindness, patience, trouble you,
    novices, request, requested, review, incident, appeal, committee, advise, please advise, guidance, interpretation,
    regulation, regulations, policy, default, circumstances, pursuant, respect, with respect to, in terms of,
    concerning, regard, in regard to, whereby, thereof, hereby, prior to play, constitute, constitutes, considered,
    deemed, treated, regarded, handled, managed, conducted, carried out, takes place, take place, occur, occurs,
    occurred, applicable, relevant, correct procedure, خوشبختانه, متاسفانه, استدعا, استدعا دارم, بزرگواری, بزرگوار,
    تقدیم, الهی, طفلک, همچین, چنین, ینی, خخخ, گایز, اسکل, خنگ, عجب, اوکیه, اوکی, دمش گرم, کنجکاوی, کنجکاوم,
    با اجازه‌تون, با اجازه, عرض, ادب, رسما, موضوع, درخواست, خواستار, کمیته, سرداور, ناظر, کدام‌یک, عبارت‌اند, اینه,
    مشمول, در خصوص, در رابطه با, در ارتباط با, پیرامون, نسبت به, جهت, صورت می‌گیرد, صورت می‌پذیرد, انجام می‌شود,
    انجام میشه, می‌باشد, تلقی, قلمداد, لحاظ, چیزهایی, چیزایی, آن‌که, یاد, خوندم, خوانده‌ام, شنیدیم, قاطی, قاطی می‌کنم,
    مسخره, سریع, پدرم, مادرم, فامیل, آقاجون, زندایی, می‌فرمایند, بفرمایین, بگویید, ببخشیدا, تهش, if i may ask, if i may,
    may i ask, can i ask, any point in, any point, no point, outline, fool, a fool of myself, make a fool of myself,
    ask again, asking again, late at night, have a bet, a bet, bet, came up, comes up, asking because, just asking,
    only asking, i ask because, our host said, the host said, our host says, the host says, our moderator said,
    our mod said, couldn't find, could not find, can not find, start a fight, not trying to, lovely day, nice day,
    good day, شرط بستیم, شرط بستم, شرط بسته, شرط‌بندی, پیدا نکردم, پیدا نکردیم, پیش اومد, پیش اومده, پیش آمد, پیش میاد,
    این وقت شب, نصف شبی, پیام میدم, پیام, آبروم بره, آبرو, گرداننده‌مون میگه, گادمون میگه, گادمون گفت, امیدوارم,
    روز خوبی, برادرم, خواهرم, همسرم, شوهرم, خانومم, good afternoon, glasses, spectacles, terribly, absolutely, recall,
    special, such a thing, tangle, book club, خواهش, خواهش می‌کنم, یکی ساده, ساده توضیح بده, ساده بگو, ساده بگید, منه,
    حواسم نبود, pest, cheeky, muddled, heaven forbid, out of interest, avoidance of doubt, complaint, unhappy event,
    جزوه, any ideas, night out, a lot, lots, a lot of, lots of, thanks a lot, you lot, areas, ice, russia, russian,
    levels, oh my god, my god, thank god, for god's sake, best regards, all the best, best wishes, my best,
    best of my knowledge, for fun, good fun, great fun, on the other hand, on one hand, be patient, last season,
    this season, other season, a number of times, good job, in real games, real game, جز, به‌جز, بس, بسه, شو, ارائه,
    آرام, آروم, خاص, خاصی, قدر, آلمان, نقشه, دسته, دستی, حمل, کشتی, شمار, حفظ, بهتر, بهتر بگم, این قسمت, قسمتش, به خدا,
    خدایا, خدا رو شکر, بنده خدا, حرف شما, اصل, در اصل, سوال اصلی

# Subjects that the rules do not cover.
elsewhere:
  words: >-
    fun, app, download, install, website, price, buy, ticket, movie, film, episode, season, actor, song, horoscope,
    astrology, zodiac sign, star sign, birthday, born, weather, football, soccer, election, president, recipe, dinner,
    lunch, pizza, appointment, hospital, history, invented, real life, chess, poker, joke, poem, translate, what time,
    knee, headache, clinic, how deep, real person, real zodiac, who plays, who played, tv, اپلیکیشن, دانلود, نصب, سایت,
    قیمت, بلیت, فیلم, سریال, قسمت, بازیگر, آهنگ, فال, طالع, طالع‌بینی, تولد, آب و هوا, هوا چطوره, فوتبال, انتخابات,
    جمهور, شام, ناهار, غذا, پیتزا, مطب, بیمارستان, متخصص, دلار, شطرنج, جوک, شعر, ترجمه, آدرس, رزرو, ساعت چند, ساعت چنده,
    کی ساخته, wifi, wi-fi, instagram, telegram, whatsapp, link, stream, parking, traffic, fee, menu, coffee, latte,
    espresso, taxi, wedding, homework, exam results, running late, وای‌فای, اینستا, اینستاگرام, تلگرام, واتساپ, لینک,
    پارکینگ, ترافیک, ورودیه, منو کافه, قهوه, اسنپ, عروسی, کارتخوان, وقت دکتر, نوبت دکتر, خوش گذشت, who should, به نظرت,
    به نظرتون, water gun, pay, salary, cab, police force, become a, good name, music, موزیک, چایی, چای, حقوق, پول,
    شهریه, car, ماشین, خلافی, card tricks, bus stop, discount, تخفیف, streaming, netflix, imposter, impostor, among us,
    letter, letters, cipher, riddle, prize, prizes, trophy, odds, statistics, statistically, win rate, balanced, smoke,
    smoking, font, print, named after, why is it called, why is he called, role called, based on the real, real killer, از کجا اومده, چند درصد, چاپ, ساله, years old,
    نامه, نامه‌ش, نامه‌اش, معما, جایزه, شانس برد, درصد برد, متعادل,
    بالانس, سیگار, قلیون, ایونت, تورنمنت, مجری, وجه تسمیه, امتیاز, امتیازدهی, رنکینگ, scoring, leaderboard, ranking,
    vents, register to vote, tie a tie, you earn, get paid
# How to play well, which no rule says.
advice:
  words: >-
    strategy, strategies, tactic, tip, advice, best, recommend, suggest, favorite, favourite, strongest, weakest, smart, wise, good idea, worth it,
    hardest, easiest, smartest, is it better, better to, strategy wise, to trust, به نفعشه, به نفعمه, اعتماد کنم,
    bluff, بلوف, عاقلانه, سخت‌ترین, به صرفه,
    should i vote, should we vote, should i play, should i shoot, should i save, should we kill, استراتژی, ترفند,
    تاکتیک, بهترین, بهتره, پیشنهاد, توصیه, قوی‌ترین, who should i shoot,
    who should i save, who should we shoot, who should i check, who should i block, who should i pick, تشخیص بدم
selfsave:
  words: نجات خود پزشک, نجات خود دکتر
