# What augment.py puts round a pair's own words, by the script of its text. N is a name and R a role.
introductions:
  latin: ["N is R .", "N was R ,", "R is N ,", "N : R ,"]
  persian: ["N R است .", "N R بود", "R N بود ،", "N R ،"]
appositions:
  latin: ["N ( R )", "R N", "N , the R ,", "N who is R"]
  persian: ["N ( R )", "N که R بود", "N R", "R ( N )"]
joiners:
  latin: [",", ",", ".", and, ";", ""]
  persian: [،, ،, ".", و, "", ""]
openers:
  latin: [and, and if, what if, also, oh and]
  persian: [و, اگه, حالا اگه, و اگه, راستی]
