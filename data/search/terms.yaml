# How the vocabulary's concepts count in a ranking. A concept that is not named here is a term of its own.

# Concepts that stand for other terms.
means:
  role.citizen: side.town
  member: side.mafia
  black: side.mafia
  independent: role.zodiac side
  zodiacscenario: scenario
  teammate: ownteam
  holder: holder gun
  defendant: defence
  hit: shoot
  bullet: bullet shoot
  arm: give gun
  live: live gun
  blank: blank gun
  glass: glass armor
  double: double shoot
  selfsave: self save
  own: self
  positive: positive check
  negative: negative check
  sign: show
  status: status check
  recruit: choose
  aim: choose
  accuse: naming
  decline: not stepin
  forget: not
  voting: vote
  ballot.final: exitvote vote
  votedout: vote out
  exitvote: exitvote vote
  abstain: abstain vote
  left: remain
  nightly: nightly night
  samenight: samenight night
  alternate: parity.even night
  lastnight: lastnight night
  go.away: out
  today: day
  tomorrow: tomorrow day
  count.1: num.1 times
  count.2: num.2 times
  count.3: num.3 times
  both: num.2
  "no": not
  without: not
  lacks: not
  nothing: nobody
  forbidden: not can
  until: howlong
  next: after
  rest: another
  people: someone
  oddnight: parity.odd night
  lastmove: lastmove card
  lastthree: lastthree num.3 remain
  oneonone: oneonone num.2 remain
  win.end: end
  have.keep: keep
  leaving: out
  absent: out
  passgun: transfer gun
  blank.weak: decoy
  whichrole: who role
  num.7: num.7 othercount
  nineofus: num.9 othercount someone
  plainmafia: plainmafia side.mafia
  version: version houserule
  tablerule: tablerule houserule
  lastwords: lastwords speak
  num.8: num.8 othercount
  num.9: num.9 othercount
  num.10: num.10 othercount
  num.11: num.11 othercount
  num.13: num.13 othercount
  num.14: num.14 othercount
  num.15: num.15 othercount
  num.16: num.16 othercount

# A term that is said in several words, which may stand far apart: «قابلیت محافظ را بگیرد».
spread:
  block: ability take

# Tags whose values are terms apart. Under any other tag, every value is the one term.
valued: role side num ord count parity shoot unknown

# Tags and concepts that tell nothing about the subject.
ignored: >-
  the a that his s him them it suffix me we am ra ro to on by from with for of in instead rather and versus but except then if or which ke what be
  is does will correction hedge almost already too previous yesterday filler th chat go do make become have want try regret name happen
  stop comma query colon dash open close arrow meaning like dunno very believe report
  kin now so n d qarar accept hands stepin.weak here tonight against neighbour foreign elsewhere advice

# Terms that shade a question without being its subject.
light: >-
  can should not how who when whenwho someone say take put give use effect still game all only each another same during times num.1 role moderator pergame
  show out alive need scenario round between more explain ability team counted right seat eat play

# Terms that belong to this game. A text with none of them is not about the rules.
telling: >-
  role.al-capone role.magician role.bomber role.zodiac role.doctor role.detective role.professional role.gunner role.bodyguard role.ocean side.town
  side.mafia moderator shoot shoot.kill bullet double air backfire save block check bomb code defuse stepin noon gun vote defence tie lot expel
  shake chaos intro lastmove armor immune handsforward challenge warning threshold ownteam cast tablerule scenario wake side ability role speak
  lastthree oneonone oneeach resolution parity.even decoy card half live blank exitvote howto lastwords substitute withdraw plainmafia

# The telling terms that have no everyday sense, so that one is enough to show that the game is meant.
own: >-
  role.al-capone role.magician role.bomber role.zodiac role.gunner role.bodyguard role.detective side.mafia lastmove handsforward noon ownteam
  tablerule lastthree oneeach double live blank exitvote howto lastwords plainmafia

# Terms that are not telling alone, but are when two of them meet.
suggestive: >-
  night day morning order phase game win end start someone howmany out remain announce reveal simultaneous card ord.1 num.3 num.12 call choose self turn
  before version difference say othercount houserule more addrole play

# A typed term also finds these, for less.
finds:
  lastnight: inarow again
  role.al-capone: side.mafia
  role.magician: side.mafia block
  role.bomber: side.mafia bomb
  role.doctor: side.town save
  role.detective: side.town check
  role.professional: side.town shoot
  role.ocean: choose
  role.gunner: side.town gun
  block: role.magician
  bomb: role.bomber
  save: role.doctor protect
  check: role.detective
  gun: role.gunner
  shoot: bullet shoot.kill
  shoot.kill: shoot out
  bullet: gun
  out: shoot.kill
  alive: remain out immune
  remain: alive
  protect: save immune armor
  end: win spent
  armor: immune
  immune: armor
  wrong: backfire
  backfire: wrong
  back: backfire lost
  lost: spent back unused
  spent: lost use
  use: spent shoot
  unused: lost
  keep: unused remain
  air: pass
  pass: air nobody not abstain
  nobody: pass num.0 not
  not: pass nobody
  num.0: nobody
  must: pass need should
  should: must
  need: threshold must
  threshold: need
  half: threshold
  limit: howmany
  howmany: limit several
  several: num.2
  times: howmany
  again: inarow same times
  inarow: again same
  same: again
  self: ownteam
  ownteam: self
  team: side ownteam meeting
  side: role team
  role: side ability cast
  cast: role
  card: role
  ability: role
  wake: choose call meeting
  choose: wake
  call: wake naming say
  announce: reveal say
  reveal: announce say know
  say: announce reveal speak know naming
  know: say reveal
  secret: reveal announce eyesclosed
  naming: say
  speak: say
  detect: check
  show: check reveal
  whenwho: when who
  when: whenwho howlong
  who: whenwho
  howlong: when
  before: order ord.1
  after: order
  ord.1: order before start
  last: order
  phase: order
  order: phase resolution
  resolution: order
  turn: outofturn order
  outofturn: turn
  start: ord.1
  win: end
  morning: day
  tie: lot
  abstain: nobody pass
  explode: bomb
  defuse: bomb stepin
  stepin: defuse
  guess: code
  shake: chaos
  lastthree: chaos
  warning: expel
  penalty: warning backfire
  transfer: give
  samenight: simultaneous
  immediately: simultaneous
  parity.odd: parity.even
  lastmove: lastwords
  lastwords: lastmove
  substitute: withdraw
  withdraw: substitute

# Tags that mark a text as a question.
asking: query what who whenwho when how howmany howlong can must should happen meaning explain difference if or does back

# Beside a role, these terms name no topic: "who is the Doctor?". The text then needs a tag of `describing`.
vague: who whenwho someone game not num.1 still only all
describing: what meaning or explain

# These terms, with no sign of a question, report a move instead of naming a topic: "Zodiac shot".
moves: lastnight shoot shoot.kill bullet save check choose block out give take put night day

# With "tonight" or "last night" and no role, these terms ask about an evening: "who won last night?".
gossip: lastnight night day tomorrow win start end moderator when howlong howmany out

# Tags that ask what a word means, and the terms that may stand beside the word without being another subject.
defining: meaning like difference
around_a_term: say speak call someone game how day night shoot give take put use num.1 same difference who scenario play side.mafia know not

# Common words that lie a typo from one of the game's, and so are never mended in a sentence.
real_words: >-
  alternative alternatives assignment assignments attached attention auction baked baking band bands banking banks based
  beast bets blacks blessing booked booking breeze cats changing charts chicks citing clan class classes clips cook
  cooked cooking dealer dealing depend depending depends dominated dressed earn earnings erected expenses falling
  farming fiction fictional files filled filling firms fitting fixed fixing fraction fried gaming grass grounds hacking
  having headed header heading headline headlines hearing heated heating heels height hiding hiking hiring illusion
  independence independently insects inspired interviewed invest judged junction keys lacking lacks lasted lived liver
  locker looked looking loose losses makeup media miller mood musician musicians orange owned palace passport patent
  peaks peers pestering physical pope poster pounds powder preference preferences processor profession progress prone
  prosecutor prospects proved proves proving psychiatric rage raising ranging reed reject rejected rejection report
  resist resting revolution rides riding rolls route routes runner sales scheduled sell sells severe shapes shell shells
  shorter sitting skilled skull slaves smell smells snake snakes sounds space spaces spark spring springs stake stakes
  staring starring stars statue steep striker stroke tablet tanks tasks terror texts threat threats tide tires towers
  traders trails treaty tribal upload uploaded wages walked walking warming warner waves willing wounds آثار آنهایی
  اسارت اصالت اصیل اعداد اقوام اماکن امور اندازه اینم باری بدرد برادر برادران برادرش برخورد برخی برداری بشکه بقای
  بمباران بنابر بنزین بهتر بهینه بیمار بیماران بیماری بیکاری تحقیر تصادف توجهی تولدت تیتر جراح جراحی جنازه جنایی حرفت
  حواس حواست خریدار داروها داروهای داروی دارویی دريافت دریافت دسترس دفتر راستای زهر زوده سادگی سازد سازنده ساعات ساقه
  ساله سالها سالهای سایر سایز سرده سرپرست سفیر شعبه شمار شهرت شهرک شیری صلاح طبیعی طبیعیه فضایی قائل قابل قضایی ماهر
  مجزا محفظه مداوم مدرن مستقر معلول مقاومتی منافع مهمونی میمون نقاش نقاشی نمایش نمایی همراه همراهی همسایه هیئت واقعیت
  پاشنه پلاس کاربر کاربران کارهایی کاروان کارگردان کالا کانون گالری گرفتگی یکسال
