# The strict reader's templates, beside the plain sentences of messages/understood.yaml.
#
# A template is read by the lexer like any text, so each word stands for all its synonyms and tenses.
# (a|b) is a choice, [a] may be left out, and <name> is one of the parts. The slots:
#   {who} {whom}  a player          {group}  players, and counts of a side, in a list: one fact for each
#   {number}      a number          {act}    the verb of a night action     {own}  a verb for any actor's own action
# `fact` is what the sentence says, with ; between two.
# Each example is run by the tests, and must give the plain sentences after it.

skipped: the a also           # and their synonyms, wherever they stand
separators: ", . ? and then but"

parts:
  ra: (را|رو)
  is: (is|was|gets|has been|had been)
  did: "[کرد|داد|گرفت|زد] [است]"
  shoots: (shoots|kills)
  shelik: (شلیک کرد|شلیک|تیر زد|شات زد)
  "on": (روی|رو|برای)
  live: (live gun|live|live bullet|gun live|bullet live)
  blank: (blank gun|blank|blank bullet|gun blank|bullet blank)
  by-day: (by day|in day|day|today)
  code: (with code|code|, code)
  first: (in first vote|در رأی‌گیری اول|در رأی اول)
  exit: (in exit vote|in second vote|in final vote|در رأی‌گیری دوم|در رأی دوم)
  gets: (gets {number} votes|{number} رأی (آورد|گرفت)|{number} تا رأی (آورد|گرفت))
  are-left: (are left|remain|are alive|[در بازی] [باقی] ماند)

templates:
  night-action:
    fact: "{act} {who} {whom}"
    says:
      - "{who} [has] {act} {whom}"
      - "{whom} <is> {act} by {who}"
      - "{who} {whom} <ra> {act} <did>"
      - "{whom} را {who} {act} <did>"
      - "{whom} توسط {who} {act} شد"
    examples:
      Doctor heals Ocean: The Doctor saves Ocean.
      the cop was blocked by the Illusionist: The Magician blocks the Detective.
      دکتر خودشو سیو کرد: The Doctor saves himself.
  own-action:
    fact: "own {who} {whom}"
    says: ["{who} {own} {whom}", "{whom} <is> {own} by {who}", "{who} {whom} <ra> {own} کرد"]
    examples:
      mafia > doc, Ocean chooses Zodiac: The Mafia shoot the Doctor. Ocean picks Zodiac.
  shot:
    fact: shot {who} {whom}
    says: ["{who} shoots at {whom}", "{who} به {whom} <shelik>", "{who} {whom} <ra> زد", "{who} زد به {whom}", "{whom} را {who} زد"]
    examples:
      herfei zodiac ro zad: The Professional shoots Zodiac.
  joint-shot:
    fact: shot {group} {whom}
    says: ["{group} [both] <shoots> {whom}", "{group} [هر دو] به {whom} <shelik>", "{group} [هر دو] {whom} <ra> زدند"]
    examples:
      The Mafia and Zodiac both shoot Ocean: The Mafia shoot Ocean. Zodiac shoots Ocean.
  air-shot:
    fact: shot {who} nobody
    says: ["{who} shoots [in|into] air", "{who} [شلیک|تیر] هوایی (کرد|زد)", "{who} هوایی شلیک کرد", "{who} شلیک نمی‌کند"]
    examples:
      مافیا هوایی زد: The Mafia shoot in the air.
  no-action:
    fact: "{act} {who} nobody"
    says: ["{who} هیچ‌کس <ra> {act} (نکرد|نداد)"]
    examples:
      دکتر هیچ‌کس را نجات نداد: The Doctor saves nobody.
  no-own-action:
    fact: own {who} nobody
    says: ["{who} هیچ‌کس <ra> {own} نکرد"]
    examples:
      اوشن هیچکی رو انتخاب نکرد: Ocean picks nobody.
  no-block:
    fact: block {who} nobody
    says: ["{who} هیچ‌کس <ra> نبست"]
    examples:
      شعبده هیچکسو نبست: The Magician blocks nobody.
  no-bomb:
    fact: bomb {who} nobody
    says: ["{who} does not plant bomb", "{who} بمب نگذاشت"]
    examples:
      Bomber didn't plant a bomb: The Bomber does not plant the bomb.
  no-gun:
    fact: gun {who} nobody
    says: ["{who} does not give gun", "{who} تفنگ نداد"]
    examples:
      تفنگدار اسلحه نداد: The Gunner does not give a gun.
  no-inquiry:
    fact: inquiry {who} nobody
    says: ["{who} استعلام نگرفت"]
    examples:
      کارآگاه استعلام نگرفت: The Detective checks nobody.
  self-save:
    fact: save {who} {who}
    says: ["{who} self-saves [کرد|زد]"]
    examples:
      doc self save: The Doctor saves himself.
  block:
    fact: block {who} {whom}
    says: ["{who} قابلیت {whom} <ra> گرفت"]
    examples:
      شعبده قابلیت دکتر رو گرفت: The Magician blocks the Doctor.
  inquiry:
    fact: inquiry {who} {whom}
    says: ["{who} استعلام {whom} <ra> گرفت", "{who} از {whom} استعلام گرفت"]
    examples:
      کارآگاه از بمب‌گذار استعلام می‌گیرد: The Detective checks the Bomber.
  bomb:
    fact: bomb {who} {whom}
    says: ["{who} bombs {whom}", "{who} plants [his] bomb on {whom}", "{who} بمب [<ra>] <on> {whom} گذاشت", "{who} (روی|برای) {whom} بمب گذاشت"]
    examples:
      بمب‌گذار روی دکتر بمب گذاشت: The Bomber plants the bomb on the Doctor.
  bomb-with-code:
    fact: bomb-code {who} {whom} {number}
    says: ["{who} (bombs|plants bomb on) {whom} <code> {number}"]
    examples:
      Bomber bombs Ocean, code 3: The Bomber plants the bomb on Ocean with code 3.
  live-gun:
    fact: gun {who} {whom}
    says: ["{who} gives <live> to {whom}", "{who} (gives|hands) {whom} <live>", "{who} <live> [<ra>] به {whom} داد", "{who} به {whom} <live> داد"]
    examples:
      Gunner hands Ocean the real gun: The Gunner gives the live gun to Ocean.
  blank-gun:
    fact: gun-blank {who} {whom}
    says: ["{who} gives <blank> to {whom}", "{who} (gives|hands) {whom} <blank>", "{who} <blank> [<ra>] به {whom} داد", "{who} به {whom} <blank> داد"]
    examples:
      تفنگدار به دکتر مشقی داد: The Gunner gives a blank gun to the Doctor.
  gunfire:
    fact: fires {who} {whom}
    says:
      - "<by-day> {who} shoots [at] {whom} [with gun]"
      - "{who} shoots [at] {whom} (by day|with gun)"
      - "{who} fires (gun|it) at {whom}"
      - "{who} [در روز] با تفنگ به {whom} <shelik>"
      - "(در روز {who}|{who} در روز) به {whom} <shelik>"
    examples:
      Zodiac shoots the Bodyguard by day: By day Zodiac fires the gun at the Bodyguard.
  live-gunfire:
    fact: has-live-gun {who}; fires {who} {whom}
    says: ["{who} shoots {whom} with live gun", "{who} با تفنگ جنگی به {whom} <shelik>"]
    examples:
      Ocean shoots Zodiac with the live gun: Ocean has the live gun. By day Ocean fires the gun at Zodiac.
  right-guess:
    fact: guesses-right {who}
    says: ["{who} guesses right", "{who} [رمز <ra>] درست (گفت|حدس زد)"]
    examples:
      دکتر رمزو درست گفت: The Doctor guesses the code right.
  wrong-guess:
    fact: guesses-wrong {who}
    says: ["{who} guesses wrong", "{who} [رمز <ra>] اشتباه (گفت|حدس زد)"]
    examples:
      Doctor guessed incorrectly: The Doctor guesses the code wrong.
  first-vote:
    fact: first-votes {who} {number}
    says: ["<first> {who} <gets>", "{who} <first> <gets>", "{who} <gets> <first>"]
    examples:
      Ocean got 5 votes in the first vote: In the first vote Ocean gets 5 votes.
  exit-vote:
    fact: exit-votes {who} {number}
    says: ["<exit> {who} <gets>", "{who} <exit> <gets>", "{who} <gets> <exit>"]
    examples:
      اوشن در رأی خروج ۵ تا رأی آورد: In the exit vote Ocean gets 5 votes.
  two-exit-votes:
    fact: exit-votes {who} {number}; exit-votes {whom} {votes}
    says: ["<exit> {who} gets {number} votes and {whom} gets {votes} votes", "<exit> {who} {number} رأی و {whom} {votes} رأی آورد"]
    examples:
      در رأی خروج اوشن ۴ رأی و دکتر ۳ رأی آورد: In the exit vote Ocean gets 4 votes. In the exit vote the Doctor gets 3 votes.
  tie:
    fact: tie {group}
    says: ["{group} tie in exit vote", "{group} در رأی‌گیری خروج مساوی شدند"]
    examples:
      Ocean and Zodiac tied in the exit vote: Ocean and Zodiac tie in the exit vote.
  defence:
    fact: defendants {group}
    says: ["{group} (is|are) in defence", "{group} در دفاعیه است"]
    examples:
      Ocean is in defence: Ocean is in defence.
  survivors:
    fact: left {group}
    says: ["only {group} <are-left>", "فقط {group} <are-left> است"]
    examples:
      Only Zodiac and 2 Mafia remain: Only Zodiac and 2 Mafia members are left.
  survivors-and-winner:
    fact: left {group}; asks-winner
    says: ["{group} (is|are) left. Who wins", "{group} مانده‌اند. چه کسی برنده است"]
    examples:
      Zodiac and 1 Town player are left. Who wins?: Only Zodiac and 1 Town player are left. Who wins?
  handshake:
    fact: handshake {who} {whom}
    says: ["{who} shakes hands with {whom}", "{who} با {whom} دست داد"]
    examples:
      Ocean shook hands with Zodiac: Ocean and Zodiac shake hands.
  expulsion:
    fact: expelled {who}
    says: ["moderator expels {who}", "گرداننده {who} <ra> اخراج کرد"]
    examples:
      گاد زودیاکو اخراج کرد: Zodiac is expelled.
  night:
    fact: night {number}
    says: ["[it is|on|در] night {number} [:]", "امشب شب {number} است", "this is about night {number}", "دربارهٔ شب {number} است"]
    examples:
      "Night 3: Zodiac shoots Ocean": It is night 3. Zodiac shoots Ocean.
  introduction:
    fact: night 0
    says: ["(it is|on) introduction night", "امشب شب معارفه است", "در شب معارفه"]
    examples:
      On the introduction night the Mafia shoot Ocean: It is the introduction night. The Mafia shoot Ocean.
  name:
    fact: named {who} {whom}
    says: ["{who} (is|was) {whom}", "{who} {whom} (است|بود)"]
    examples:
      Sara is Zodiac. Sara shoots Ocean: Sara (Zodiac) shoots Ocean.
  doubt:
    fact: maybe
    says: [maybe]
    examples:
      Perhaps Zodiac shot Ocean: Maybe Zodiac shoots Ocean.
  asking:
    fact: ""
    says: [if, what if, what happens, who leaves, who is out, چی میشه, کی میره]
    examples:
      What if Zodiac shoots Ocean? Who leaves?: Zodiac shoots Ocean.
