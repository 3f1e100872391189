# What the guard goes by. The lists hold concepts of data/vocabulary/.

# The probability that a reading needs to be ruled on, and what it needs despite each doubt. Above 1, none is enough.
sure: 0.9
sure-if-short: 0.85
short: 20  # words
sure-despite:
  stray-role: 0.93        # the text has one that the reading has no place for
  stray-action: 0.97
  stray-number: 0.85
  unsaid-player: 0.95     # the reading has one that the text does not
  unsaid-number: 0.9
  unsaid-action: 0.95
  unsaid-self: 1.1        # he acts on himself with no word for it, or is a Citizen and so may be two
  unsaid-target: 1.1      # the text ends on an actor and his verb
  negative: 0.98          # beside the verb of an act that the reading takes as done
  only-act-denied: 1.1    # the same, where the reading has nothing else
  denied-kind: 0.95       # a negative beside "live" or "blank"
  strange-word: 0.97      # an unknown word beside the verb
  unknown-verb: 1.1       # an unknown word in place of it
  another-actor: 0.95     # a role stands before the verb of a role that the text never names
  actor-is-out: 1.1       # his bomb or gun may be from an earlier night
  nothing-new: 1.1        # a follow-up that changes nothing
  several-nights: 0.95
  hedge: 0.98
  another-scenario: 0.98
# Among readings that are offered, each doubt multiplies the probability by this.
each-doubt: 0.4

# The words that speak of each action, the weak ones that may where those are absent, and the facts that tell of it.
actions:
  shot: {words: [shoot, shoot.kill, double], weak: [hit, choose, aim], facts: [shot, fires]}
  block: {words: [block, block.passive], weak: [choose], facts: [block, is-blocked, blocked-last-night]}
  bomb: {words: [bomb], weak: [choose], facts: [bomb, bomb-code, has-bomb, spent-bomb-1]}
  save: {words: [save, selfsave, save.from], weak: [choose], facts: [save, spent-self-save-1, spent-self-save-2]}
  inquiry: {words: [check], weak: [choose], facts: [inquiry]}
  gun:
    words: [gun, live, blank]
    weak: [choose]
    facts: [gun, gun-blank, passes-gun, has-live-gun, has-blank-gun, spent-live-gun-1, spent-blank-gun-1, spent-blank-gun-2]
  pick: {words: [recruit, recruit.wake], weak: [choose], facts: [pick, picked-before, spent-pick-1, spent-pick-2]}
any-action: [hit, choose, aim, arrow, colon, dash, take, give, put, show, "on", ro, bullet, go, go.away]
negatives: [not, "no", without, want, forget, regret, almost, believe, instead, pass, lacks, be.not, wrong.verb]
need-a-target: [save, block, check, shoot]
hedges: [hedge, dunno, except]
oneself: [self, self.first, self.plural, very, own]
clause-breaks: [comma, stop, query, but, and, then, side.mafia, side.town]
