# The small words. One that starts with + is a suffix, split off by way of suffixes.yaml.
the:
  words: the, our, this, these, those, این
a:
  words: a, an, some, any, یه
another:
  words: another, other, different, else, دیگر, دیگری, دیگه‌ای
same:
  words: same, that same, very same, همون, همان, همین, همونجا
that:
  words: that, اون, آن
his:
  words: his, their, its, your
own:
  words: own, خودمون, خودمان
s:
  words: +'s
him:
  words: he, she, him, او, وی, ایشون, ایشان
him.her:
  words: her
them:
  words: they, them, اونا, آنها, اونها, اینا
it:
  words: it
suffix:
  words: +ش, ش, اش
me:
  words: i, me, mine, من, بنده, اینجانب
we:
  words: we, us, ما
am:
  words: +م, ام
eachother:
  words: one another, به‌هم, هم‌دیگه, هم‌دیگر, یک‌دیگر, همدیگرو, each-other
ra:
  words: را, +و
ro:
  words: رو
to:
  words: to, at, towards, toward, into, به, سمت, به سمت, به طرف, به سوی, سراغ
"on":
  words: on, onto, upon, in front of, under, روی, جلوی, جلو, مقابل, زیر, بر
by:
  words: by, توسط, به دست, از طرف, از سوی, به وسیله, از جانب
from:
  words: from, از
with:
  words: with, using, via, با
for:
  words: for, برای, برا, واسه, واسه‌ی, بخاطر, به خاطر
of:
  words: of, among
in:
  words: in, during, در, تو, توی, داخل, طی
between:
  words: between, بین, میان
instead:
  words: instead of, rather than, in place of, به‌جای, جای, جا
rather:
  words: >-
    instead, به‌جاش, عوضش, در عوض, آخرش, در نهایت, نهایتا, in the end, finally, eventually, سرانجام, آخر سر, آخرسر,
    دست آخر, تهش, ته‌ش, آخرشم
and:
  words: and, plus, as well as, along with, و
versus:
  words: vs, versus, v
but:
  words: >-
    but, however, though, although, yet, even so, ولی, اما, منتها, با اینکه, ولیکن, با وجود اینکه, هرچند,
    بلکه, با آن که, حال آن که, لیکن, حال آنکه
then:
  words: >-
    then, afterwards, later, while, whereas, meanwhile, because, since, بعدش, سپس, چون, در حالی که, غافل از اینکه,
    not knowing, unaware, unaware that, not realising, not realizing, little did i know, بی‌خبر از اینکه,
    نمی‌دونستم که
after:
  words: after, بعد, بعد از, پس از
before:
  words: before, قبل از, پیش از, قبل, until, تا قبل از
until:
  words: تا
if:
  words: >-
    if, when, suppose, assume, assuming, imagine, say that, let's say, lets say, what if, اگر, اگه, وقتی, وقتی که,
    فرض, فرض کن, فرض کنید, چنانچه, در صورتی که, right when, just when
or:
  words: or, یا
who:
  words: who, whom, whoever
which:
  words: which, whose
ke:
  words: که
what:
  words: >-
    what, what's, whats, where, wat, wut, چی, چه, چیه, چیست, کی, کیا, کیه, چه کسی, چه کسانی, کدوم, کدام, چی‌کار,
    چه‌کار, کجا, کدام یک, کدوم یکی, کیست, which way
howmany:
  words: how many, how much, چند, چند‌تا, چقدر, چنده, چنتا
be:
  words: >-
    is, are, am, be, being, re, m, there's, theres, است, هست, هستش, هستن, هستند, هستیم, باشه, باشد, باشن, باشند, باشیم, ست
be.past:
  words: >-
    was, were, been, turned out to be, turns out to be, turned out, بود, بوده, بودن, بودند, بودیم, از آب دراومد,
    از آب درومد, از آب درآمد, دراومد, درومد, it turned out to be, it turns out to be
be.first:
  words: هستم, بودم, باشم
is:
  words: +ه
does:
  words: do, does, doing
does.past:
  words: did
will:
  words: >-
    will, would, should, shall, ll, must, has to, have to, ought, ought to, باید, خواهد, نباید, بایست, مجبور
not:
  words: not, never, no longer, neither, nor
be.not:
  words: نیست, نیستش, نبود, نبوده, نباشه, نباشد, نیستن, نیستند, نیستم
"no":
  words: no, nope, نه, نخیر, خیر
without:
  words: without, بدون, بی, در غیاب, در نبود, in the absence of
nothing:
  words: nothing, anything, هیچی, کاری, هیچ کاری
lacks:
  words: run out of, ran out of, runs out of, نداره, ندارد, ندارم, ندارن, نداریم, نداشتیم, فاقد
correction:
  words: >-
    i mean, i meant, no wait, wait no, sorry, oops, correction, scratch that, make that, or rather, my bad,
    no actually, actually no, no sorry, sry, typo, wait, hold on, beg your pardon, my mistake, jk, just kidding,
    disregard, ignore that, hang on, ببخشید, منظورم, نه ببخشید, نه صبر کن, نه وایسا, نه نه, اصلاح, اشتباه شد,
    نه اشتباه شد, اشتباه نوشتم, نه راستش, یعنی نه, شرمنده, نه شرمنده, نه وایستا, چرت گفتم, شوخی کردم, وایسا, وایستا,
    صبر کن, اشتباه خوندم, wrong word, wrong name, wrong role, i misread, misread that, i misspoke, strike that,
    اشتباه تایپ کردم, غلط نوشتم, غلط تایپ کردم, اشتباه تایپی, بد نوشتم, edit, یا درست‌تر بگویم, درست‌تر بگویم,
    بهتر بگویم, یا بهتره بگم, بهتره بگم, چی میگم, آخ نه
hedge:
  words: >-
    maybe, perhaps, might, possibly, probably, i think, i guess, unless, شاید, احتمالا, فکر کنم, انگار, مگر اینکه,
    فک کنم
dunno:
  words: >-
    not sure, unsure, no idea, do not know, can not remember, do not remember, idk, did not see, could not see,
    did not catch, could not tell, can not tell, no clue, could not catch, did not hear, could not hear, which kind,
    what kind, which one it was, نمی‌دونم, نمی‌دانم, نمی‌دونیم, یادم نیست, مطمئن نیستم, معلوم نیست, ندیدم, نفهمیدم,
    نشنیدم, یادم نمیاد, مشخص نیست, مشخص نشد, معلوم نشد, نگفت کدوم, تشخیص ندادم, نمی‌دونستم کی, نتونستم ببینم,
    درست ندیدم, do not say, does not say, did not say which, can not recall, do not recall, forgot which,
    forget which, no longer remember, معلوم نبود, مشخص نبود, گم شده, گم کردم, گم کرده‌ام, یادداشت نکردم,
    یادداشت نکرده‌ام, ننوشتم, nobody recorded, nobody remembers, nobody knows, no one remembers, no one knows,
    did not write down, never wrote down, did not record, did not note, یادش نیست, روشن نیست, نامشخص, نامعلوم,
    مطمئن نیستیم, مطمئن نیست, قاطی کرده, قاطی کردم, پنجاه پنجاه, پنجاه پنجاهه, ناخوانا, lost track, lose track,
    unknown, unclear, unreadable, smudged, illegible, toss-up, fifty-fifty, without saying which, drowned out,
    inaudible, as good as mine, may or may not, what sort of, خبر ندارم, خبر نداریم, نگفته کدوم, نگفت کی,
    missed which, missed what, missed whether, can not tell from, نشمردم, did not count
almost:
  words: almost, nearly, نزدیک بود, کم مونده بود, would have, would've, could have, should have
again:
  words: again, once more, one more, anew, دوباره, باز, بازم, مجدد, مجددا, بار دیگر, بار دیگه, یه بار دیگه
already:
  words: already, earlier, previously, so far, قبلا, قبل‌تر, پیش‌تر, تا حالا, تا الان, از قبل
inarow:
  words: in a row, running, consecutive, consecutively, back to back, straight, پشت سر هم, پشت هم, متوالی, پیاپی
too:
  words: too, also, as well, so does, so did, does the same, did the same, likewise, هم, نیز, همچنین, همین‌طور, ایضا
only:
  words: only, just, sole, lone, فقط, تنها, یگانه, تک و تنها, تکی
all:
  words: all, every, whole, entire, همه, همه‌ی, کل, همگی, همشون, تمامی, سه‌تامون, سه‌تاشون, هر سه‌تامون, هر سه‌تاشون
both:
  words: both, هر‌دو, جفت, هر‌دو‌تا, دوتایی, هر‌دوشون, جفتشون, جفتی, جفتمون, هردومون, دوتاشون, دوتامون, هر‌دوتاشون
each:
  words: each, apiece, هر‌کدوم, هر‌کدام, هر‌یک
rest:
  words: rest, everyone else, everybody else, others, بقیه, مابقی, اون یکی دیگه
last:
  words: last, final, آخر, آخرین, نهایی, آخری, پایانی
previous:
  words: previous, prior, گذشته, پیش, قبلی, ago
next:
  words: next, following, بعدی, tomorrow night, فردا‌شب
night:
  words: >-
    night, nite, overnight, nights, شب, شبانه, شبا, شب‌ها, صبح نشده, before dawn, before sunrise, نصف شب, نیمه‌شب,
    شب‌هنگام, evening
tonight:
  words: tonight, tonite, امشب
lastnight:
  words: last night, night before, دیشب
day:
  words: day, daytime, days, broad daylight, daylight, روز
today:
  words: today, tomorrow, morning, امروز, فردا, صبح
yesterday:
  words: yesterday, دیروز, پریروز
intro:
  words: introduction, intro, introductory, معارفه
parity.even:
  words: even, even-numbered, زوج
parity.odd:
  words: odd, odd-numbered
oddnight:
  words: شب فرد, شب‌های فرد, شبای فرد
back:
  words: back, پس می‌گیره, پس بگیره
leaving:
  words: leaving, that leaves, which leaves
times:
  words: time, times, بار, دفعه, مرتبه
round:
  words: round, stage, دور, مرحله
ballot.final:
  words: >-
    exit vote, elimination vote, closing vote, exit votes, eyes-closed vote, closed-eye vote, closed-eyes vote,
    final votes, exit ballot, closed-eye count, blind vote, closed ballot, closed vote, secret ballot,
    eyes-shut vote, رای خروج, رای‌گیری خروج, رای چشم‌بسته, آرای خروج, آرا خروج, چشم بسته, با چشم بسته,
    رای‌گیری چشم‌بسته, نظرسنجی خروج, چشما بسته, چشم‌ها بسته, با چشمای بسته, با چشمان بسته, final count, final tally
people:
  words: people, players, persons, of us, نفر, نفره, نفریم, نفرن, نفرند, تن, نفره‌ایم, تاییم
game:
  words: game, table, match, بازی, میز, lobby, لابی
seat:
  words: seat, chair, slot, صندلی, مایک, شماره
filler:
  words: >-
    please, pls, plz, ok, okay, hey, hi, hello, thanks, thank you, guys, bro, dude, lol, um, uh, well, actually,
    really, simply, exactly, basically, anyway, still, up, down, off, about, there, here, quick, happened to, plain,
    simple, regular, ordinary, normal, random, poor, accidentally, by mistake, by accident, even though, even if,
    at the same time, simultaneously, same time, right away, right now, you, yes, yeah, very, safe side, skill issue,
    fine, five-star, like, give up, vote count, tries not, good, great, best, better, start, started, starts, sure,
    turn, new, old, open, close, closed, more, most, much, many, than, such, of all people, at all, by the way,
    alone, everyone, everybody, kindly, gg, literally, honestly, obviously, clearly, apparently, definitely, totally,
    straight up, hear me out, i am telling you, it turns out, it turned out, that is all, that is it, nothing else,
    for real, right there, right then, point blank, of course, in fact, somehow, ever, u, ya, tho, btw, fyi, asap,
    lmao, haha, bruh, man alive, omg, wow, dear, sir, folks, out loud, good evening, good morning, good night,
    excuse me, pardon me, thank, all right, alright, as usual, at once, on purpose, randomly, straight away, abt,
    thru, might i ask, may i ask, can i ask, could i ask, if you please, oh, ah, hmm, yo, politely, begin, begins,
    began, begun, namely, turns out, either, either one, after all, at that moment, legit, ngl, fr, tbh, nah,
    at the last second, at the last moment, rip, in one go, thanks in advance, good evening all, لطفا, سلام, ممنون,
    مرسی, بچه‌ها, داداش, دوستان, خب, خو, یعنی, اصلا, واقعا, دقیقا, مثلا, هنوز, همچنان, هم‌زمان, اینجا, حالت, صورت,
    بالاخره, خیلی, تا‌یی, بیچاره, عادی, معمولی, اشتباها, به اشتباه, سناریو, قانون, طبق, اینکه, آره, بله, ای, ی, ها,
    های, هر, جان, عزیز, خسته, شروع, مستقیم, یهو, اتفاقا, البته, ضمنا, راستی, مورد, درباره, راجع, شما, انجام, بنظرتون,
    از شانس ما, از شانس, از قضا, از شانس بد, اصن, آخه, دیگر چه, والا, والله, حاجی, ببین, ببینید, خلاصه, در واقع,
    واقع, شانسی, الکی الکی, دقیق, درجا, فوری, یه سوال, یک سوال, با سلام, با تشکر, سپاس, وقت بخیر, شب بخیر, دمت گرم,
    خسته نباشید, بی‌زحمت, به خدا, خدایی, راستش, عمدا, از قصد, همین الان, جون, محترم, عزیزم, لطف, ببخشین, اخه, ثبت,
    بالا, جمع, وای, نگو, رد گم کردن, رد گم کنی, رد گم, حتما, در اصل, ای وای, زد تو خال, بدبخت, در حال حاضر, حال حاضر,
    لحظه آخر, به عنوان, عجب, به جمع خود, به جمعش, به جمع خودش, شوخی شوخی, با خیال راحت, خیال راحت, خیالش راحت, آغاز,
    از جمع ما, nobody else, no one else, quick one, like everybody else, like everyone else, like anyone else,
    like anybody else, مثل بقیه, حواست باشه, گول خورد, گول خوردم, گول خورده, ugh, صاف, poor guy, تنهایی, ندانسته,
    ندونسته, در پایان بازی, برای فریب شهر, برای فریب, حتی, moved on to, move on to, بعدا فهمیدم, فهمیدم, با دست خودش,
    با دست خودم, bang, اکتا, اکتای, اکت‌های, بعدا, فهمیدیم, without meaning to, without knowing, without realising,
    without realizing, از خودش گذشت, در طول, در نوبت خود, در نوبت خودش, تو نوبت خودش, تو نوبتش, خارج از نوبت,
    خارج از نوبتش, out of turn, or anyone else, or anybody else, به‌تنهایی, fresh, not knowing any better,
    or something, just checking, checking i understood, just to check, to be sure, نمی‌دونستم, نمی‌دانستم, در پایان,
    بلاخره, odd number, even number, جون سالم به در برد, جان سالم به در برد, in this game, none other than, surely,
    عدل, to look innocent, to look clean, to look town, to seem innocent, wires crossed, ترکید از خنده,
    از خنده ترکید, مثل همیشه, طبق معمول, settle this for us, settle this, settle it, سریع بگو, زود بگو, چشم باز,
    i am moderating, چشماشو باز, چشمشو باز, in turn, or so, صرفا, شخصا, in play, for a while, lie low, از ترس جونش,
    از ترس جانش, برای رد گم کردن, واسه رد گم کردن, برای رد گم کنی, واسه رد گم کنی, got impatient, got greedy,
    got nervous, got excited, got bored, got angry, got scared, got suspicious, got confused, falls for it,
    fell for it, the only action, the only move, eyes are shut, eyes were shut, eyes shut, thought it would be funny,
    thought it was funny, thinks it is funny, in the dark, settle an argument, جوگیر شد, عد, یواش‌تر
very:
  words: خود, خویش, خویشتن
instead.clause:
  words: عوض اینکه, به‌جای اینکه, جای اینکه, به‌جای آنکه
filler.word:
  words: >-
    short, shop, shoe, sale, sake, black, clock, blink, bank, bland, comb, cheek, chick, pack, peck, sick, health,
    hear, head, heat, deal, fill, kid, kind, life, line, list, love, long, look, note, world, word, wrote, write,
    light, tired, think, thing, know, story, talk, talks, way, rule, rules, argument, confused, sleep, eyes, move,
    question, situation, scenario, case, state, cheating, cheat, cheated, cheater, chat, chats, chance, change,
    charge, cheer, fight, fair, fault, police, proof, post, reason, sad, shoulder, shy, silly, slow, smart, sound,
    speak, speech, spoke, stop, stuff, stupid, tea, trouble, true, truth, water, week, whine, wine, wise, worse,
    worst, young, guilt, immune, moment, nice, order, party, phone, pretty, problem, reading, ready, team, side,
    manager, room, froze, stream, left alone, leave alone, نظر, دعوا, بحث, حرف, صحبت, سر, چشم, خواب, شانس, زور, دل,
    مال, بابا, مامان, پسر, دختر, بچه, زن, خونه, کافه, مشتری, کلی, گریه, جواب‌گو, ترس, درد, مرگ, راه, بد, خوب, تازه,
    تیم, ساید, دوست, حریف, مسابقه, هفته, ماه, سال, وقت, his shield, a shield, the shield, her shield, no shield,
    my shield, any shield, بی‌خبر, از همه جا, ادامه, خودرو, گزارش, prison, thanks to, fingers, حواس, حواسش, حواسم,
    eyes shut, shut up, mouth shut, shut his eyes, shut their eyes, shut your eyes, range
no.any:
  words: "هیچ"
what.how:
  words: how, why, how come, whether, چرا, چطور, چطوری, چجوری, چگونه, آیا, مگه, مگر
so:
  words: so, therefore, hence, پس, بنابراین
n:
  words: "n"
d:
  words: "d"
now:
  words: now, this time, حالا, الان, اکنون, اینک, این بار, این دفعه
against:
  words: against, علیه, در برابر, در مقابل
play:
  verbs: play
neighbour:
  words: sitting next to, next to, beside, بغل‌دستی, کنار‌دستی
let:
  verbs: let/let, allow
another.that:
  words: اون یکی, آن یکی
filler.title:
  words: mr, mrs, ms, آقا, آقای, خانم, خانوم, جناب, استاد, مهندس
elsewhere:
  words: elsewhere, somewhere else, جای دیگه, جای دیگر, جای دیگری, یه جای دیگه
correction.said:
  words: اشتباه گفتم
already.long:
  words: in the past, previous nights, earlier nights, night before last, شب‌های قبل, شبای قبل, پریشب
then.as:
  words: as
respectively:
  words: respectively, in that order, به‌ترتیب
filler.another:
  words: دیگه
eachother.together:
  words: together, با‌هم
his.my:
  words: my
unit:
  words: minute, minutes, seconds, secs, year, years, hours, دقیقه, ثانیه, ساله, سالشه, ساعت, pm, o'clock
like:
  words: مثل, مانند, عین, شبیه, مث
except:
  words: >-
    except, except for, apart from, aside from, other than, all but, anything but, anyone but, everyone but,
    everybody but, جز, به‌جز, غیر از, به غیر از, به استثنای, الا, minus, منهای
reallife:
  words: in real life, for a living, irl, by profession
viceversa:
  words: >-
    vice versa, the other way round, the other way around, برعکس, بالعکس, reverse, backwards, opposite, برعکسش, جابه‌جا
question:
  words: سوال, پرسش
speaking:
  words: وسط صحبت, وسط نطق, وسط حرفای, وسط صحبتای, وسط چالش, موقع صحبت, هنگام صحبت
