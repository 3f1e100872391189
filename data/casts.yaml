# The cast for each number of players (rule 1.5). Only `published` comes from the published rules.

published: 12
casts:
  9: [al-capone, magician, doctor, detective, professional, gunner, bodyguard, citizen, zodiac]
  10: [al-capone, magician, doctor, detective, professional, gunner, bodyguard, ocean, citizen, zodiac]
  11: [al-capone, magician, bomber, doctor, detective, professional, gunner, bodyguard, ocean, citizen, zodiac]
  12: [al-capone, magician, bomber, doctor, detective, professional, gunner, bodyguard, ocean, citizen, citizen, zodiac]
  13: [al-capone, magician, bomber, doctor, detective, professional, gunner, bodyguard, ocean, citizen, citizen,
       citizen, zodiac]
  14: [al-capone, magician, bomber, mafia, doctor, detective, professional, gunner, bodyguard, ocean, citizen, citizen,
       citizen, zodiac]
  15: [al-capone, magician, bomber, mafia, doctor, detective, professional, gunner, bodyguard, ocean, citizen, citizen,
       citizen, citizen, zodiac]
