# What can be done, and the things it is done with.
shoot:
  words: >-
    night-kill, nk, night-shot, offs, offed, head-shot, شلیک, شات, تیر‌اندازی, حمله, شوت, اسنایپ, آتش, رگبار, آتیش,
    هد‌شات, ماشه, گلوله‌بارون, تیربارون, تیرباران, تیرخلاص, gunned, nk'd, nkd
  verbs: >-
    shoot/shot, fire, hit/hit, attack, snipe, strike/struck, blast, pop, whack, gun down, open fire,
    pull the trigger, take/took/taken aim, smoke, clap, merk, gun for, take/took/taken a shot, discharge, unload,
    squeeze off, let off, take/took/taken a pop, dome, stab, ترکوند/ترکون, plug, blaze, lay/laid into,
    go/went/gone gunning for, light/lit up, spray, riddle, turn it on, turn the gun on, day-shoot
shoot.kill:
  words: >-
    ترور, قتل, کیل, ناک‌اوت, سر‌به‌نیست, نفله, از پا درآورد, از پا درآمد, کلک, ناکار, پودر, داغون, خلاص, شکار,
    کارشو ساخت, کارش رو ساخت, کارش را ساخت, دخلشو آورد, دخلشو اورد, هلاک, به قتل, لت و پار, آبکش, شهید, سقط, منهدم
  verbs: >-
    kill, murder, assassinate, take/took/taken out, take/took/taken down, slay/slew/slain, bump off, knock out,
    finish off, wipe out, pick off, execute, murk, delete, yeet, ice, erase, nuke, annihilate, obliterate, destroy,
    dispatch, کشت/کش, get/got/gotten rid of, slaughter, massacre, butcher, mow down, put/put down, do/did/done in,
    rub out, snuff out, liquidate, terminate, blow/blew/blown away, hunt, hunt down, cut/cut down,
    bring/brought down, polish off, night-kill
bullet:
  words: bullet, ammo, rounds, تیر, گلوله, فشنگ
double:
  words: double-shot, double-tap, double-tapped, دبل‌شات, دابل‌شات, دبل, دوبل‌شات
air:
  words: air, air-shot, sky, ceiling, no-kill, هوا, هوایی, آسمون, آسمان
backfire:
  words: بک‌فایر, کمانه, برمی‌گرده, برمی‌گردد, برنمی‌گرده
  verbs: back-fire, bounce, rebound, misfire
save:
  words: >-
    protection, guards, guarded, guarding, سیو, نجات, هیل, درمان, مداوا, سیف, پوشش, کاور, حفظ, خوب میکنه, مراقب,
    هواشو, هواش رو, بیمه, پانسمان, شفا, معالجه
  verbs: >-
    save, heal, protect, rescue, cover, treat, patch up, shield, spare, bandage, attend, look after, keep/kept alive,
    cure, patch, safeguard, watch over, stand/stood guard over, tend to, take/took/taken care of
selfsave:
  words: خود‌نجاتی, سلف‌سیو, خود‌سیو, خود‌سیوی, سیو خودی, خود‌درمانی, سلف
  verbs: self-save, self-heal, self-protect
block:
  words: >-
    rb, rb'd, rbd, frozen, بلاک, مسدود, سلب, سلب توان, غیر‌فعال, قفل, مهار, بلوک, خاموش, فریز, از کار انداخت,
    از کار انداخته, از کار میندازه, از کار می‌اندازد, از کار انداختم, از کار بندازه, فلج, خلع سلاح, معلق, تعلیق
  verbs: >-
    block, role-block, disable, shut/shut off, shut/shut down, lock, jam, neutralize, turn off, switch off, hook,
    nullify, cancel out, lock down, neutralise, strip, suppress, freeze, بست/بند, jinx, hex, deactivate, paralyze,
    paralyse, stun, shut/shut out, bench, depower, bind/bound, tie up, nerf, suspend, shut/shut
unblocked:
  words: unblocked, آزاد
ability:
  words: ability, abilities, power, skill, action, قابلیت, توانایی, توان, قدرت, ابیلیتی, اکت
check:
  words: >-
    inquiry, enquiry, inquiries, investigation, know about, find out about, ask after, استعلام, چک, بررسی, تحقیق,
    جویا, هویت, آمار, پرس‌وجو, پرس و جو, استعلام‌گیری, تفحص, peeks, her question, his question
  verbs: >-
    check, investigate, inquire, enquire, inspect, scan, query, ask about, look into, look up, check on, test, probe,
    verify, ask abt, sniff, look at, examine, run/ran/run a check on, check out, enquire about, inquire about,
    scope out, size up, interrogate, peek at, ask me about, ask us about, ask the moderator about, ask the mod about,
    ask the host about, ask god about, ask the narrator about, peek
sign:
  words: >-
    positive, negative, thumbs-up, thumbs-down, thumb, result, sign, inno, guilty, clean, red, green, plus sign,
    dislike, مثبت, منفی, لایک, دیس‌لایک, نتیجه, علامت, جواب, شست, which signal, what signal, the signal, پاسخ
recruit:
  words: دعوت, آشنا, آشنایی, یار‌گیری, یار‌کشی, اد, اضافه, جذب, رفیق, جلسه, فرا خواند, invitation, هم‌دست, عضو‌گیری
  verbs: >-
    recruit, invite, meet/met, add, befriend, get/got acquainted, bring/brought in, get/got to know, team up with,
    link up with, call in, rope in, pull in, hook up with, reach out to, reach out
choose:
  words: >-
    choice, انتخاب, پیک, دست گذاشت, دست گذاشته, دست بذاره, دست میذاره, دست میزاره, انگشت, برمی‌گزیند, برمی‌گزینم,
    برگزیند, برگزینم, توافق, تعیین
  verbs: >-
    pick, choose/chose/chosen, select, visit, aim, point, go/went/gone for, go/went/gone after, tap, settle on, act,
    opt for, indicate, mark, designate, nominate, signal, settle for, lock in, go/went/gone with, stack on, pile on,
    double up on, gang up on, برگزید/برگزین, single out, zero in on, agree on, decide on, gesture at,
    set/set his sights on, خوابوند/خوابون, submit, send/sent in
aim:
  words: targets, targeted, targeting, to target, نشونه, نشانه
accuse:
  words: اتهام, تهمت, شک, مشکوک, اعتماد, گیر, دودل, مردد, تردید, اطمینان, جواب رد, convinces, convincing, to convince
  verbs: accuse, suspect, blame, trust, doubt, distrust, hesitate, waver, persuade, deceive, trick, grill
bomb:
  words: explosive, device, explosives, بمب, بمب‌گذاری, tnt, dynamite, دینامیت
  verbs: bomb, rig, wire, wire up, booby-trap
code:
  words: code, number, digit, password, pin, combination, combo, رمز, کد, عدد, پسورد
guess:
  words: حدس
  verbs: guess
right:
  words: right, correct, correctly, rightly, successfully, درست, صحیح, به‌درستی
  verbs: nail, crack, match
wrong:
  words: wrong, wrongly, incorrect, incorrectly, اشتباه, غلط, نادرست, خطا, خراب
  verbs: mess up, botch, blow/blew/blown, fluff, flub
defuse:
  words: خنثی, خنثا, دیفیوز, خنثی‌سازی
  verbs: defuse, diffuse, disarm
explode:
  words: منفجر, انفجار, explosion, boom
  verbs: explode, blow/blew/blown up, go/went/gone off, detonate, ترکید/ترک
stepin:
  words: >-
    فدا, فداکاری, داوطلب, مداخله, دخالت, ایثار, جان‌فدا, وارد عمل, پیش‌قدم, قربانی, پاشد, پاشه, پا‌میشه, پاشده,
    offers himself, offered himself, offers herself, offered herself, offered myself, جورشو کشید, جا نزد
  verbs: >-
    step in, step up, step forward, sacrifice, volunteer, intervene, jump in, rise/rose/risen, stand/stood in,
    take/took/taken over, get/got involved, take/took/taken the risk, take/took/taken it on, come/came forward,
    throw/threw/thrown himself on, take/took/taken the fall, take/took/taken it over
decline:
  words: >-
    keeps his eyes shut, kept his eyes shut, نشست سر جاش, سر جاش نشست, دست رو دست گذاشت, جا زد, جا زده, جا بزنه,
    جا میزنه, انصراف
  verbs: >-
    stay out, sit/sat out, sit/sat it out, stay asleep, stay put, stay quiet, keep/kept out, opt out, sit/sat still,
    sit/sat tight, stay seated, stay down
noon:
  words: >-
    noon, noon sleep, midday, midday sleep, noon nap, nap, خواب نیم‌روز, خواب نیم‌روزی, نیم‌روز, خواب ظهر, ظهر
gun:
  words: gun, pistol, weapon, rifle, revolver, تفنگ, اسلحه, گان, کلت, سلاح
arm:
  verbs: arm
  words: مسلح
live:
  words: live, real, loaded, lethal, war, live round, جنگی, واقعی, راستکی, real thing, real deal
blank:
  words: blank, fake, dummy, dud, toy, مشقی, فیک, قلابی, تقلبی, پوچ
pass:
  words: پاس, اسکیپ, صرف‌نظر, خود‌داری, امتناع, رد, ممتنع
  verbs: pass, skip, abstain, hold/held fire, hold/held his fire
vote:
  words: >-
    ballot, raise his hand, raises his hand, raised his hand, raises her hand, raised her hand, show of hands,
    put my hand up, put his hand up, put her hand up, puts his hand up, رای, آرا, دست بلند, دستشو بلند,
    raised their hands, raise their hands, raised hands, raise hands, put their hands up, hands went up, hands go up
  verbs: vote
voting:
  words: >-
    voting, vote began, vote begins, vote starts, vote started, vote opened, vote opens, vote was called, رای‌گیری,
    through the vote, mid-vote, middle of the vote, opened the vote, open the vote, opened the voting,
    started the vote, begun the vote, began the vote
votedout:
  words: اعدام
  verbs: vote out, vote off, lynch, hang/hanged
defence:
  words: defence, defense, trial, the stand, the chopping block, دفاع, دفاعیه, on the block
  verbs: defend
tie:
  words: draw, equal, level, evenly, dead heat, deadlock, deadlocked, مساوی, برابر, تساوی, عین هم, اندازه هم
  verbs: tie
lot:
  words: lot, death lot, lottery, coin toss, coin flip, قرعه, قرعه مرگ, قرعه‌کشی, شیر یا خط
expel:
  words: expulsion, اخراج, کیک, از میز بیرون
  verbs: expel/expelled, kick, kick out, disqualify, eject, throw/threw/thrown out, ban, mod-kill
shake:
  words: hand, دست, هند‌شیک
  verbs: >-
    shake/shook/shaken, hand-shake/hand-shook, clasp hand, clasp hands, join hands, lock hands, grip hands,
    grasp hands
chaos:
  words: chaos, kaos, keyas, kias, kiyas, endgame, کی‌آس, کیاوس, کی‌اوس, کایاس, آشوب
win:
  words: winner, victory, game over, over, برنده, پیروز, پیروزی, وین
  verbs: win/won, برد/بر, باخت/باز
out:
  words: out, dead, gone, wiped, wiped out, خارج, بیرون, حذف, اوت, خروج, کشته, نابود, ترک
  verbs: die, leave/leaved, exit, eliminate, remove, flip, perish, مرد/میر, پرید/پر
left:
  words: left
remain:
  words: >-
    down to, survivor, باقی, باقی‌مانده, باقی‌مونده, بازمانده, بازماندگان, head count, headcount,
    everybody is out except, everyone is out except, everyone is dead except, everybody is dead except,
    everyone is gone except, everyone is out but, جا موند, جا ماند, جا مونده
  verbs: remain, ماند/مان, موند/مون
alive:
  words: >-
    alive, living, standing, still in, still playing, safe, seated, at the table, in play, present, active, playing,
    زنده, سالم, حضور, سر میز, سر میزیم, سر میزه, سر میزند, دور میز, دور میزیم, still around, lurking, at large,
    حاضرند, حاضرن
  verbs: survive, stay
lost:
  words: burned, هدر, باطل, حروم
  verbs: lose/lost, waste, burn/burnt, expire, return, refund, سوخت/سوز, سوزوند/سوزون, برگشت/برگرد
use:
  words: استفاده, مصرف, خرج
  verbs: use, spend/spent, use up, exhaust, empty/emptied
need:
  words: لازم, نیاز, کافی, حد نصاب, نصاب, حداقل, enough, threshold, minimum, necessary, majority, اکثریت
  verbs: need, require
effect:
  words: >-
    valid, legal, illegal, allowed, permitted, possible, effect, ruling, verdict, outcome, okay with, حساب, اثر,
    تاثیر, فایده, مجاز, قانونی, حکم, تکلیف, اجازه, اتفاق, عمل, اعمال, ممکن, معتبر, وضعیت, سرنوشت, کار, ایراد, اشکال,
    مشکل, خلاف, در‌میاد, در‌می‌آید, اتفاقی می‌افتد, اتفاقی میفته, اتفاقی می‌افته, اتفاقی میوفته
  verbs: happen, count, work, matter, apply, show, see/saw/seen, resolve, hold/held up, tell/told, دید/بین
regret:
  words: >-
    second thoughts, thought better, decided against, decides against, پشیمون, پشیمان, منصرف, بی‌خیال, عوض, تغییر, کنسل,
    موکول
  verbs: >-
    change his mind, change her mind, change their mind, change their minds, change my mind, change our mind,
    back out, switch, cancel, reconsider, withdraw/withdrew/withdrawn, retract, back down, back off, chicken out,
    take/took/taken it back
forget:
  words: فراموش, یادش رفت, یادم رفت, یادش رفته, یادم رفته
  verbs: forget/forgot/forgotten, refuse, decline

# Light verbs, whose meaning comes from the words beside them.
do:
  verbs: کرد/کن, نمود/نمای
  words: کن
make:
  words: "خالی"
  verbs: make/made, perform, stand/stood
become:
  verbs: get/got/gotten, receive, poll, collect, end up with, wind/wound up with, شد/شو/ش, pull out, whip out
eat:
  words: اصابت
  verbs: خورد/خور, eat/ate/eaten
give:
  words: handed, handing, hand out, hands out, handed out, تحویل, واگذار, پخش, نصیب, در اختیار, اختصاص
  verbs: >-
    give/gave/given, hand over, slip, issue, assign, deliver, award, grant, slide/slid, toss, give/gave/given out,
    داد/ده/د, رسید/رس, رسوند/رسون, سپرد/سپار, سپرد/سپر, فشرد/فشار
take:
  words: بردارد, برداره, برمی‌داره, برمی‌دارد, دریافت, برمی‌دارم, بردارم
  verbs: take/took/taken, take/took/taken away, گرفت/گیر, آورد/آور/آر, پرسید/پرس, برداشت/بردار
put:
  verbs: >-
    put/put, plant, place, set/set, drop, land, lay/laid, stick/stuck, گذاشت/گذار/ذار, گزاشت/گزار, ذاشت/زار,
    کاشت/کار, انداخت/انداز, افتاد/افت, افتاد/اوفت, انداخت/نداز, نشست/نشین/شین, strap, attach, slap, plop, dump
hit:
  verbs: زد/زن
go:
  verbs: come/came, send/sent, reach, آمد/آی, اومد/آ, درآمد/دربیا, دراومد/درمیا, کشید/کش, فرستاد/فرست
say:
  verbs: >-
    say/said, call, enter, answer, name, ask, call out, shout out, گفت/گوی/گ, blurt, blurt out, mumble, whisper,
    utter, پروند/پرون
have:
  words: has, have, having, ve, دارد, داره, دارن, دارند
  verbs: carry, داشت/دار
have.past:
  words: had
have.first:
  words: دارم, داریم
want:
  words: >-
    gonna, wanna, going to, about to, supposed to, thinking of, thinking about, thought about, thought of, would like,
    would love, boutta, finna, tryna, dying to, talked about, talk about, talking about, discussed, debated, قصد, تصمیم,
    سعی, تلاش, قول, نیت, نیتش, وعده, intention
  verbs: want, plan/planned, intend, mean/meant to, consider, wish, hope, promise, prefer, خواست/خواه/خوا, خاست/خا
try:
  words: موفق, موفق شد, toyed with, toying with, flirted with, had his heart set on, had her heart set on
  verbs: try, attempt, decide, end up, manage, elect, proceed, opt
can:
  words: can, could, may, able, allowed to, حق, might be
  verbs: توانست/توان, تونست/تون
go.away:
  verbs: go/went, رفت/رو/ر
accept:
  words: قبول, حاضر
  verbs: accept, agree, offer, پذیرفت/پذیر
qarar:
  words: "قرار"
believe:
  words: >-
    thought, believed, believes, assumed, expected, expecting, thinking, thinks, not that, was sure, was convinced,
    was certain, if only, not true that, is not true, fake-claim, fake-claims, fake-claimed, fake-claiming,
    told everyone, tells everyone, telling everyone, told us, spamming, is sure, is convinced, کلیم, دروغ, وانمود, بلوف,
    شوخی, ادعا کرد, ادعا کرده, ادعا میکنه, ادعا میکند, ادعا می‌کرد, نه اینکه, نه آنکه, مطمئن بودم, به خیال اینکه, تهدید,
    کاش, ای کاش, کاشکی, درست نیست که, به همه گفت, به همه گفته, الکی میگه, الکی گفت, الکی گفته, معرفی, believing,
    convinced, مطمئن بود, مطمئن بودن, مطمئن بودیم, told the table, tells the table, told the whole, tells the whole,
    told the room, به هوای اینکه, به هوای این که, believe
  verbs: >-
    claim, pretend, lie, bluff, joke, dream, threaten, mistake/mistook/mistaken, misread/misread, pose, masquerade,
    pass himself off, pass herself off, prove
report:
  words: داد میزنه, داد زد, اصرار, اعتراض, ادعا, ادعای, معتقد
  verbs: >-
    yell, shout, scream, protest, complain, argue, swear/swore/sworn, insist, reckon, demand, object, appeal,
    dispute, contest
accuse.target:
  words: "تارگت"
have.keep:
  words: "نگه"
  verbs: keep/kept, hold/held, sit/sat on, pocket, hang/hung on to, hold/held on to
hands:
  words: "hands"
show:
  words: نشون, نشان, اشاره
stepin.weak:
  words: hero, وسط, پا, جاش, به‌جایش, وارد, بلند, گردن, جلو اومد, جلو آمد, پیش آمد, اومد جلو, میاد جلو, بیاد جلو, کمک
  verbs: help, risk, go/went in, get/got up, stand/stood up, nod
win.end:
  words: تموم, تمام, پایان
  verbs: end, finish
announce:
  words: "اعلام"
  verbs: announce, declare
recruit.wake:
  words: بیدار
  verbs: wake/woke/woken
blank.weak:
  words: الکی
wrong.verb:
  verbs: fail, miss
wrong.adverb:
  words: اشتباهی
dealt:
  words: dealt, assigned the role of
become.drew:
  verbs: draw/drew/drawn
recruit.weak:
  words: صدا
  verbs: bring/brought, pull, rope, link, enlist, contact, کشوند/کشون, کشاند/کشان
save.from:
  words: محافظت, مراقبت, حفاظت, حمایت
decline.weak:
  words: >-
    shakes his head, shook his head, shakes her head, shaking his head, shook her head, کنار کشید, کنار بکشد,
    کنار بکشه, کنار میکشه, کنار می‌کشد, کشید کنار, به روی خودش نیاورد, به روی خودش نیورد, پا پس کشید, زیر بار نرفت,
    شونه خالی کرد, تکون نخورد
  verbs: stay back, hold/held back, hang/hung back, keep/kept quiet, stay silent, bow out
block.passive:
  words: از کار افتاد, از کار افتاده, از کار بیفته, از کار بیفتد
live.weak:
  words: اصلی
believe.noun:
  words: فکر, خیال, گمان, تصور, فک
abstained:
  words: everyone abstained, everybody abstained, everyone abstains, everybody abstains, all abstained, همه ممتنع
shoot.own:
  words: خود‌زنی
