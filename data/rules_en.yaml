# The rulebook in English. Numbers and ids are public and never change: a new rule goes at the end of its
# chapter. All but the wording must equal rules_fa.yaml. The tests run each example through `zodiac ask`.

- id: setup
  number: "1"
  title: Set-up
  rules:
    - id: setup-cast
      number: "1.1"
      title: The cast
      status: stated
      text: >-
        Zodiac, a scenario from the show Mafia Nights, is played by 12 people on three sides. The Mafia are
        three: Al Capone, the Magician and the Bomber. Town is eight: the Doctor, the Detective, the
        Professional, the Gunner, the Bodyguard, Ocean and two Citizens. Zodiac is independent and plays
        alone.

    - id: setup-briefing
      number: "1.2"
      title: The briefing before play
      status: stated
      text: >-
        Not every version of the scenario has the same rules. So before the game starts, the moderator
        writes down who has which role, tells the players the table rules, and explains how chaos works.

    - id: setup-no-last-move
      number: "1.3"
      title: No last-move cards
      status: stated
      text: >-
        A player who leaves draws no last-move card, and none of the Godfather scenario's cards are in play.
        By day, players go out by the vote and on the moderator's order.

    - id: setup-introduction
      number: "1.4"
      title: The introduction
      status: custom
      text: >-
        Play begins with an introduction day, when nobody votes, and an introduction night, when the Mafia
        get to know each other and no ability is used. Neither is counted, so Zodiac's first shot comes on
        the second real night.
      example:
        text: On the introduction night the Mafia shoot the Doctor.
        status: illegal
        out: []

    - id: setup-other-counts
      number: "1.5"
      title: Playing with 9 to 15
      status: custom
      text: >-
        Only the cast of 12 is published. With 9 to 15 players the cast is announced first, a role that is not
        in it is not called, and every other rule stands. These casts are suggestions, and only the one for 14
        was found in use elsewhere. For 11, leave out a Citizen; for 10, the Bomber too; for 9, Ocean as well.
        For 13, add a Citizen; for 14, a Citizen and a plain Mafia member; for 15, two Citizens and a plain
        Mafia member. A table may choose its own cast, with one Zodiac, one to four Mafia members, more Town
        than the others together, and no named role twice.

    - id: setup-plain-mafia
      number: "1.6"
      title: The plain Mafia member
      status: custom
      roles: [mafia]
      text: >-
        A larger cast may have a plain Mafia member. He has no ability of his own. He wakes with the Mafia and
        shares their shot, and his inquiry is positive.

- id: mafia
  number: "2"
  title: The Mafia and Al Capone
  rules:
    - id: mafia-shot
      number: "2.1"
      title: The Mafia's shot
      status: stated
      roles: [al-capone, magician, bomber]
      text: >-
        Every night the Mafia share a single shot, and Al Capone decides where it goes. Whoever it hits
        leaves the game, unless another rule protects him.
      example:
        text: The Mafia shoot the Detective.
        status: ruled
        out: [detective]

    - id: mafia-air-shot
      number: "2.2"
      title: The Mafia's air shot
      status: stated
      roles: [al-capone, magician, bomber]
      text: >-
        The Mafia do not have to kill. They may fire in the air, and the shot then hits nobody.
      example:
        text: The Mafia shoot in the air.
        status: ruled
        out: []

    - id: capone-negative
      number: "2.3"
      title: Al Capone shows negative
      status: stated
      roles: [al-capone, detective]
      text: >-
        When the Detective asks about Al Capone, the answer is negative, although he is Mafia.
      example:
        text: The Detective checks Al Capone.
        status: ruled
        out: []
        results: {inquiry: negative}

    - id: capone-no-armor
      number: "2.4"
      title: Al Capone has no armor
      status: stated
      roles: [al-capone, professional]
      text: >-
        Al Capone is a "glass" role, with no armor. One shot from the Professional puts him out of the game.
      example:
        text: The Professional shoots Al Capone.
        status: ruled
        out: [al-capone]

    - id: mafia-shot-survives
      number: "2.5"
      title: The shot belongs to the team
      status: custom
      roles: [al-capone, magician, bomber]
      text: >-
        The Mafia keep their night shot for as long as one of them is in the game, even after Al Capone has
        left. A block cannot stop it. Where the table allows it (15.7), it can be aimed at any of their own
        members.
      example:
        text: Al Capone is out. The Mafia shoot the Doctor.
        status: ruled
        out: [doctor]

- id: magician
  number: "3"
  title: The Magician
  rules:
    - id: magician-block
      number: "3.1"
      title: The Magician's block
      status: stated
      roles: [magician]
      text: >-
        Every night the Magician blocks one player. That player has no ability for 24 hours: the same night
        and the day after it.
      example:
        text: The Magician blocks the Doctor, the Mafia shoot the Detective, and the Doctor saves the Detective.
        status: ruled
        out: [detective]

    - id: magician-no-repeat
      number: "3.2"
      title: No block twice in a row
      status: stated
      roles: [magician]
      text: >-
        The Magician cannot block the same player on two nights in a row.
      example:
        text: The Magician blocked the Doctor last night. Tonight the Magician blocks the Doctor again.
        status: illegal
        out: []

    - id: magician-gun
      number: "3.3"
      title: A block turns a live gun blank
      status: stated
      roles: [magician, gunner]
      text: >-
        This is one of the block's two effects by day. If a blocked player fires a live gun, it works as a
        blank and nobody leaves.
      example:
        text: The Magician blocks the Detective. The Gunner gives the Detective the live gun. By day the Detective shoots the Bomber.
        status: ruled
        out: []
        results: {gun: blank}

    - id: magician-bodyguard
      number: "3.4"
      title: A blocked Bodyguard cannot defuse
      status: stated
      roles: [magician, bodyguard, bomber]
      text: >-
        This is the block's other effect by day. A Bodyguard who was blocked in the night cannot step in to
        defuse a bomb.
      example:
        text: The Magician blocks the Bodyguard. The Bomber plants the bomb on the Doctor. The Doctor guesses wrong.
        status: ruled
        out: [doctor]
        results: {bomb: exploded}

    - id: magician-blocked-action
      number: "3.5"
      title: What a block does and does not stop
      status: derived
      derives_from: [magician-block]
      roles: [magician, zodiac, professional, doctor, gunner, ocean, bomber, detective]
      text: >-
        Whatever a blocked player tries that night has no effect and carries no risk. His shot neither hits
        nor backfires; he saves nobody, gives no gun and plants no bomb; a blocked Ocean holds no meeting
        and does not leave for a bad pick. A blocked player still speaks, votes and guesses at his own bomb,
        Ocean can still pick him, and he shows to the Detective as usual. For a shot at a blocked Bodyguard
        or a blocked Zodiac, see 15.1 and 15.2.
      example:
        text: The Magician blocks the Professional, and the Professional shoots the Doctor.
        status: ruled
        out: []

- id: bomb
  number: "4"
  title: The Bomber and the bomb
  rules:
    - id: bomb-plant
      number: "4.1"
      title: Planting the bomb
      status: stated
      roles: [bomber]
      text: >-
        The Bomber has one bomb for the whole game and chooses the night to use it. He plants it on a Town
        player or on Zodiac, never on a Mafia member, and gives it a secret code from 1 to 4.
      example:
        text: The Bomber plants the bomb on Al Capone.
        status: illegal
        out: []

    - id: bomb-noon
      number: "4.2"
      title: The noon sleep
      status: stated
      roles: [bomber, bodyguard]
      text: >-
        On the day after a bomb is planted, the moderator calls the noon sleep. All eyes close, and the
        Bodyguard is woken and may step in for the target. Then the code is guessed.
      example:
        text: The Bomber plants the bomb on the Doctor. The Bodyguard steps in and guesses right.
        status: ruled
        out: []
        results: {bomb: defused}

    - id: bomb-guess
      number: "4.3"
      title: The target guesses the code
      status: derived
      derives_from: [bomb-noon, bomb-on-blocked-bodyguard, zodiac-day-exits]
      roles: [bomber, bodyguard]
      text: >-
        When the Bodyguard chooses not to step in, is blocked or has left the game, the bomb's target gets a
        turn to speak and then guesses the code. A right guess defuses the bomb and everyone stays. A wrong
        guess sets it off, and the target leaves.
      example:
        text: The Bomber plants the bomb on the Detective with code 2. The Bodyguard does not step in. The Detective guesses 3.
        status: ruled
        out: [detective]
        results: {bomb: exploded}

    - id: bomb-sacrifice
      number: "4.4"
      title: The Bodyguard steps in
      status: custom
      roles: [bodyguard, bomber]
      text: >-
        There is only one guess for each bomb. If the Bodyguard steps in for someone else, he guesses
        without being told the code. If he is right, everyone stays. If he is wrong, he leaves and the
        target stays.
      example:
        text: The Bomber plants the bomb on the Doctor. The Bodyguard steps in and guesses wrong.
        status: ruled
        out: [bodyguard]
        results: {bomb: exploded}

    - id: bomb-on-bodyguard
      number: "4.5"
      title: A bomb on the Bodyguard
      status: stated
      roles: [bodyguard, bomber]
      text: >-
        A bomb planted on the Bodyguard is defused, provided he is not blocked: he wakes at the noon sleep
        and is given the code. To keep his role secret, the moderator announces it like any other rescue,
        telling him aloud that the Bodyguard rose for him and defused the bomb, and naming the number. He
        does not have to say the number himself.
      example:
        text: The Bomber plants the bomb on the Bodyguard.
        status: ruled
        out: []
        results: {bomb: defused}

    - id: bomb-on-blocked-bodyguard
      number: "4.6"
      title: A bomb on a blocked Bodyguard
      status: stated
      roles: [bodyguard, bomber, magician]
      text: >-
        If the Bodyguard is blocked and the bomb is on him, he is not given the code. He goes back to sleep,
        then speaks as any other target would and makes his own guess.
      example:
        text: The Magician blocks the Bodyguard. The Bomber plants the bomb on the Bodyguard. The Bodyguard guesses wrong.
        status: ruled
        out: [bodyguard]
        results: {bomb: exploded}

    - id: bomb-lost
      number: "4.7"
      title: The bomb is lost with its target
      status: stated
      roles: [bomber]
      text: >-
        A bomb whose target leaves the game before it is settled is lost. The Bomber does not get it back.
      example:
        text: The Bomber plants the bomb on the Detective, and Zodiac shoots the Detective.
        status: ruled
        out: [detective]
        results: {bomb: lost}

- id: zodiac
  number: "5"
  title: Zodiac
  rules:
    - id: zodiac-shot
      number: "5.1"
      title: Zodiac shoots on even nights
      status: stated
      roles: [zodiac]
      text: >-
        On even nights, and only then, Zodiac shoots one other player, Town or Mafia. His shot is separate
        from the Mafia's.
      example:
        text: On night 2 Zodiac shoots Al Capone.
        status: ruled
        out: [al-capone]

    - id: zodiac-no-air-shot
      number: "5.2"
      title: Zodiac has no air shot
      status: stated
      roles: [zodiac]
      text: >-
        Zodiac cannot fire in the air. On his nights he has to choose someone.
      example:
        text: Zodiac shoots in the air.
        status: illegal
        out: []

    - id: zodiac-immune
      number: "5.3"
      title: Zodiac is immune at night
      status: stated
      roles: [zodiac, al-capone, professional]
      text: >-
        Zodiac cannot be killed by an ordinary shot at night. He stays in the game.
      example:
        text: The Mafia shoot Zodiac.
        status: ruled
        out: []

    - id: zodiac-backfire
      number: "5.4"
      title: Zodiac shoots the Bodyguard
      status: stated
      roles: [zodiac, bodyguard]
      text: >-
        Zodiac's night shot at the Bodyguard backfires: Zodiac leaves the game and the Bodyguard stays. This
        does not apply by day.
      example:
        text: Zodiac shoots the Bodyguard.
        status: ruled
        out: [zodiac]

    - id: zodiac-day-exits
      number: "5.5"
      title: What removes Zodiac by day
      status: stated
      roles: [zodiac]
      text: >-
        By day Zodiac has no protection. He leaves if he is voted out, if he is hit by a live gun, or if a
        bomb explodes on him.
      example:
        text: The Detective shoots Zodiac with the live gun.
        status: ruled
        out: [zodiac]
        results: {gun: live}

    - id: zodiac-negative
      number: "5.6"
      title: Zodiac shows negative
      status: stated
      roles: [zodiac, detective]
      text: >-
        When the Detective asks about Zodiac, the answer is negative.
      example:
        text: The Detective checks Zodiac.
        status: ruled
        out: []
        results: {inquiry: negative}

    - id: zodiac-naming
      number: "5.7"
      title: Naming Zodiac is allowed
      status: stated
      roles: [zodiac]
      text: >-
        Players may speak of Zodiac's role by name in the day's talk.

- id: doctor
  number: "6"
  title: The Doctor
  rules:
    - id: doctor-save
      number: "6.1"
      title: The Doctor's save
      status: stated
      roles: [doctor]
      text: >-
        Every night the Doctor chooses one player and saves him from a shot.
      example:
        text: The Mafia shoot the Detective, and the Doctor saves the Detective.
        status: ruled
        out: []

    - id: doctor-self-save
      number: "6.2"
      title: One self-save a game
      status: stated
      roles: [doctor]
      text: >-
        The Doctor can save himself only once in the whole game. The moderator makes a note when he does.
      example:
        text: The Mafia shoot the Doctor, and the Doctor saves himself.
        status: ruled
        out: []

    - id: doctor-double-shot
      number: "6.3"
      title: A double shot beats the save
      status: stated
      roles: [doctor, zodiac, al-capone, professional]
      text: >-
        A save is good for one shot only. If two shots hit the same player in one night, say the Mafia's and
        Zodiac's, he leaves even though the Doctor saved him.
      example:
        text: The Mafia shoot the Gunner, Zodiac shoots the Gunner, and the Doctor saves the Gunner.
        status: ruled
        out: [gunner]

    - id: doctor-no-backfire-save
      number: "6.4"
      title: No save from a backfire
      status: stated
      roles: [doctor, zodiac, professional, bodyguard]
      text: >-
        The Doctor cannot save a player from his own mistake. Zodiac still leaves for shooting the
        Bodyguard, and the Professional still leaves for shooting a Town player.
      example:
        text: The Professional shoots the Detective, and the Doctor saves the Professional.
        status: ruled
        out: [professional]

    - id: doctor-saves-mafia
      number: "6.5"
      title: The Doctor can save Mafia
      status: stated
      roles: [doctor, professional, al-capone, magician, bomber]
      text: >-
        The save works on a Mafia member too. If the Professional shoots one and the Doctor saves him, both
        stay in the game.
      example:
        text: The Professional shoots the Bomber, and the Doctor saves the Bomber.
        status: ruled
        out: []

    - id: doctor-limits
      number: "6.6"
      title: What a save covers
      status: derived
      derives_from: [doctor-save, doctor-self-save, doctor-no-backfire-save]
      roles: [doctor]
      text: >-
        A save covers a shot fired that same night, by anyone. It is no help against a bomb, a day gun, the
        vote or Ocean's bad pick. A self-save is used up whether or not the Doctor was shot. He may save the
        same other player again, as often as he likes.
      example:
        text: Ocean picks the Bomber, and the Doctor saves Ocean.
        status: ruled
        out: [ocean]

- id: detective
  number: "7"
  title: The Detective
  rules:
    - id: detective-inquiry
      number: "7.1"
      title: The Detective's inquiry
      status: stated
      roles: [detective, al-capone, zodiac]
      text: >-
        Every night the Detective makes an inquiry about one player. The answer for Al Capone and for Zodiac
        is negative.
      example:
        text: The Detective checks the Bomber.
        status: ruled
        out: []
        results: {inquiry: positive}

    - id: detective-results
      number: "7.2"
      title: Who shows positive
      status: derived
      derives_from: [detective-inquiry]
      roles: [detective, magician, bomber]
      text: >-
        Only the Magician and the Bomber give a positive inquiry, and a plain Mafia member if the cast has one
        (1.6). Every Town player gives a negative one.
      example:
        text: The Detective checks the Magician.
        status: ruled
        out: []
        results: {inquiry: positive}

- id: professional
  number: "8"
  title: The Professional
  rules:
    - id: professional-shots
      number: "8.1"
      title: The Professional's two bullets
      status: stated
      roles: [professional]
      text: >-
        The Professional gets two bullets for the whole game. He chooses the nights, and fires at most one a
        night.
      example:
        text: The Professional has used both bullets. The Professional shoots the Bomber.
        status: illegal
        out: []

    - id: professional-hits-mafia
      number: "8.2"
      title: The Professional shoots Mafia
      status: stated
      roles: [professional, al-capone, magician, bomber]
      text: >-
        If the Professional's target is a Mafia member, that member leaves the game.
      example:
        text: The Professional shoots the Magician.
        status: ruled
        out: [magician]

    - id: professional-backfire
      number: "8.3"
      title: The Professional shoots Town
      status: stated
      roles: [professional]
      text: >-
        If the Professional's target is a Town player, the shot backfires: the Professional leaves and his
        target stays.
      example:
        text: The Professional shoots the Doctor.
        status: ruled
        out: [professional]

    - id: professional-hits-zodiac
      number: "8.4"
      title: The Professional shoots Zodiac
      status: stated
      roles: [professional, zodiac]
      text: >-
        If the Professional's target is Zodiac, nothing happens to either of them.
      example:
        text: The Professional shoots Zodiac.
        status: ruled
        out: []

    - id: professional-no-armor
      number: "8.5"
      title: The Professional has no armor
      status: stated
      roles: [professional]
      text: >-
        The Professional has no armor, so a night shot removes him as it would anyone.
      example:
        text: The Mafia shoot the Professional.
        status: ruled
        out: [professional]

    - id: professional-bullet-spent
      number: "8.6"
      title: A wasted bullet still counts
      status: derived
      derives_from: [professional-shots]
      roles: [professional, zodiac, doctor]
      text: >-
        The Professional does not get back a bullet that he fired at Zodiac or at a player whom the Doctor
        saved.
      example:
        text: The Professional shoots Al Capone, and the Doctor saves Al Capone.
        status: ruled
        out: []

- id: gun
  number: "9"
  title: The Gunner and the guns
  rules:
    - id: gun-stock
      number: "9.1"
      title: The Gunner's three guns
      status: stated
      roles: [gunner]
      text: >-
        For the whole game the Gunner has one live gun and two blanks. The moderator privately notes which
        kind each gun is.

    - id: gun-one-a-night
      number: "9.2"
      title: One gun a night
      status: stated
      roles: [gunner]
      text: >-
        Each night the Gunner may hand out one gun, or none. It can go to a player of any side.
      example:
        text: The Gunner gives Al Capone the live gun.
        status: ruled
        out: []
        results: {gun: given}

    - id: gun-not-self
      number: "9.3"
      title: No gun for the Gunner himself
      status: stated
      roles: [gunner]
      text: >-
        The Gunner can only arm other players, never himself.
      example:
        text: The Gunner gives himself the live gun.
        status: illegal
        out: []

    - id: gun-window
      number: "9.4"
      title: When a gun can be fired
      status: stated
      roles: [gunner]
      text: >-
        Whoever is given a gun can fire it on the following day. He need not wait for his turn, but he must
        fire before voting starts.
      example:
        text: After voting starts, the Detective shoots the Bomber with the live gun.
        status: illegal
        out: []

    - id: gun-effect
      number: "9.5"
      title: Live guns and blanks
      status: stated
      roles: [gunner]
      text: >-
        A player hit by a live gun leaves the game. A blank does nothing.
      example:
        text: The Doctor shoots the Bomber with the live gun.
        status: ruled
        out: [bomber]
        results: {gun: live}

    - id: gun-side-secret
      number: "9.6"
      title: A gun does not reveal a side
      status: stated
      roles: [gunner]
      text: >-
        When a gun removes a player, the moderator does not say which side he was on.

    - id: gun-lost
      number: "9.7"
      title: The live gun is lost with its holder
      status: stated
      roles: [gunner]
      text: >-
        If a player is given the live gun and leaves the game that same night, the gun is lost. It does not
        return to the Gunner.
      example:
        text: The Gunner gives the Doctor the live gun, and Zodiac shoots the Doctor.
        status: ruled
        out: [doctor]
        results: {gun: lost}

    - id: gun-hands-forward
      number: "9.8"
      title: "\"Hands forward\" for a gun"
      status: stated
      roles: [gunner]
      text: >-
        At "hands forward" all players hold out their hands with their eyes shut, so that the moderator can
        tap one of them. For a gun, the moderator calls it only on a night when the Gunner gives one.

    - id: gun-no-penalty
      number: "9.9"
      title: A day gun never backfires
      status: derived
      derives_from: [gun-effect, zodiac-backfire]
      roles: [gunner, zodiac, bodyguard]
      text: >-
        A player who fires a gun by day stays in the game, no matter whom he hits. That is so when he hits a
        Town player, and also when Zodiac fires at the Bodyguard.
      example:
        text: The Detective shoots the Doctor with the live gun.
        status: ruled
        out: [doctor]
        results: {gun: live}

    - id: gun-handling
      number: "9.10"
      title: Holding a gun
      status: custom
      roles: [gunner]
      text: >-
        The holder does not know whether his gun is live or blank. He cannot hand it to someone else or turn
        it on himself. On a day with a bomb, the gun waits until the bomb is settled. A gun of either kind
        is lost if its holder leaves.
      example:
        text: The Detective shoots himself with the live gun.
        status: illegal
        out: []

- id: bodyguard
  number: "10"
  title: The Bodyguard
  rules:
    - id: bodyguard-role
      number: "10.1"
      title: What the Bodyguard does
      status: stated
      roles: [bodyguard, zodiac, bomber]
      text: >-
        The Bodyguard has two powers. Zodiac's night shot at him backfires (5.4), and at the noon sleep he
        deals with a bomb, whether it is on him or on someone else (4.2).
      example:
        text: On night 2 Zodiac shoots the Bodyguard.
        status: ruled
        out: [zodiac]

    - id: bodyguard-limits
      number: "10.2"
      title: What the Bodyguard cannot do
      status: derived
      derives_from: [bodyguard-role]
      roles: [bodyguard]
      text: >-
        The Bodyguard does not wake at night and cannot shield anyone from a shot. He has no protection of
        his own against the Mafia's shot, a live gun or the vote.
      example:
        text: The Mafia shoot the Bodyguard.
        status: ruled
        out: [bodyguard]

- id: ocean
  number: "11"
  title: Ocean
  rules:
    - id: ocean-pick
      number: "11.1"
      title: Ocean's two picks
      status: stated
      roles: [ocean]
      text: >-
        Twice in the game, on whichever nights he likes, Ocean picks one player so that they can get to know
        each other.
      example:
        text: Ocean picks the Doctor.
        status: ruled
        out: []

    - id: ocean-bad-pick
      number: "11.2"
      title: Ocean picks Mafia or Zodiac
      status: stated
      roles: [ocean, zodiac, al-capone, magician, bomber]
      text: >-
        If the player Ocean picks is a Mafia member or Zodiac, Ocean leaves the game the following day.
      example:
        text: Ocean picks Zodiac.
        status: ruled
        out: [ocean]

    - id: ocean-no-disclosure
      number: "11.3"
      title: No roles revealed at the meeting
      status: stated
      roles: [ocean]
      text: >-
        Those who wake for Ocean's meeting must not disclose or describe their abilities.

    - id: ocean-hands-forward
      number: "11.4"
      title: "\"Hands forward\" for Ocean"
      status: stated
      roles: [ocean]
      text: >-
        For Ocean, "hands forward" is called only on a night when he picks a player. After he has left the
        game it is not called at all.

    - id: ocean-meeting
      number: "11.5"
      title: Ocean's meeting
      status: custom
      roles: [ocean]
      text: >-
        When Ocean picks a Town player, he wakes together with everyone he has picked who is still in the
        game. His two picks must be different players. A bad pick brings no meeting: only Ocean leaves, and
        he is named among the morning's exits.
      example:
        text: Ocean picks the Magician.
        status: ruled
        out: [ocean]

- id: night
  number: "12"
  title: The night
  rules:
    - id: night-order
      number: "12.1"
      title: The order of the night
      status: stated
      text: >-
        The moderator calls the Mafia for their shot, then the Magician, the Bomber, Zodiac (on even
        nights), the Professional, the Doctor, the Detective, the Gunner and last Ocean. Starting on the
        first night, he keeps one count of the Mafia's shots and another of Zodiac's even nights.

    - id: night-resolution
      number: "12.2"
      title: Working out the night
      status: stated
      text: >-
        The moderator settles the night before announcing the morning. The block comes first, then the
        shots, which land together, then the save, then the Bodyguard's reaction, and last the bomb for the
        coming day.
      example:
        text: Zodiac shoots the Doctor, and the Magician blocks Zodiac.
        status: ruled
        out: []

    - id: night-simultaneous
      number: "12.3"
      title: Night actions happen together
      status: derived
      derives_from: [night-resolution]
      text: >-
        A player who is in the game when night falls gets his action, even if he is shot that same night.
        Everyone who leaves in one night leaves at the same moment.
      example:
        text: The Mafia shoot the Professional, and the Professional shoots the Bomber.
        status: ruled
        out: [professional, bomber]

    - id: night-targets
      number: "12.4"
      title: Who can act, and on whom
      status: custom
      text: >-
        A player who has left can neither act nor be chosen. Each ability is used at most once a night. Only
        the Doctor can choose himself, and only Zodiac is not allowed to pass. A block, a bomb or a gun
        stays in force after the player it came from has left.
      example:
        text: The Detective is out. The Mafia shoot the Detective.
        status: illegal
        out: []

    - id: night-decoy
      number: "12.5"
      title: The calls give nothing away
      status: custom
      text: >-
        Listening to the moderator must tell the players nothing. He calls every role and waits as long as
        usual, even if its player has left or its ability is used up. A blocked player is not told of the
        block: he makes his choice, and "hands forward" is still called for it. The Bodyguard is called at
        each noon sleep, and Ocean's meeting is called after each pick.

- id: day
  number: "13"
  title: The day and the vote
  rules:
    - id: day-order
      number: "13.1"
      title: The order of the day
      status: stated
      text: >-
        The day opens with the names of those who left in the night. Next comes the bomb, if one was
        planted, and then the guns. Talk, challenges, defence and voting follow. Last, the moderator checks
        whether the game is over.

    - id: vote-threshold
      number: "13.2"
      title: How many votes are needed
      status: stated
      text: >-
        The same number of votes sends a player to defence and then puts him out: half of the players in the
        game, rounded up. That is 6 with 12 or 11 players, 5 with 10 or 9, and so on. The published rules
        say "more than half", and their figures show that this means more than half of the other players.
        With more than one defendant, the exit follows 13.3.
      example:
        text: With 9 players in the game, how many votes are needed?
        status: ruled
        out: []
        results: {votes_needed: 5}

    - id: vote-several-defendants
      number: "13.3"
      title: More than one defendant
      status: stated
      text: >-
        When two or more players go to defence, the exit vote is held with eyes closed. Each voter votes for
        one of them at most, and the one with the most votes leaves.
      example:
        text: In the exit vote the Bomber gets 4 votes and the Doctor gets 3 votes.
        status: ruled
        out: [bomber]
        results: {vote: leaves}

    - id: vote-tie
      number: "13.4"
      title: A tie goes to the death lot
      status: stated
      text: >-
        If defendants are level on the most votes, the death lot decides: one of them is drawn at random and
        leaves.
      example:
        text: In the exit vote the Bomber gets 4 votes and the Doctor gets 4 votes.
        status: ruled
        out: []
        results: {vote: lot}

    - id: vote-defendants
      number: "13.5"
      title: Defendants do not vote on each other
      status: stated
      text: >-
        A player who is in defence cannot vote for another defendant.

    - id: vote-procedure
      number: "13.6"
      title: How voting works
      status: custom
      text: >-
        The first vote is held with eyes open. You can vote for as many players as you like, though not for
        yourself, and you never have to vote. The number needed depends on how many are in the game at the
        moment voting starts.

    - id: day-announcement
      number: "13.7"
      title: The morning announcement
      status: custom
      text: >-
        In the morning the moderator names those who left, in the order of their seats. He does not say how
        they left, or give their roles or sides. If a bomb is still waiting, he says whom it is on.

    - id: day-expulsion
      number: "13.8"
      title: Warnings and expulsion
      status: custom
      text: >-
        The moderator can give a player a warning, and can expel any player, including Zodiac. Being
        expelled counts as any other exit. A player expelled at night leaves with that night's exits, and
        his action for the night is cancelled.
        If that leaves one defendant, he needs the usual number of votes (13.2). If it leaves one tied player,
        he goes out with no lot.
      example:
        text: The moderator expels Zodiac.
        status: ruled
        out: [zodiac]

    - id: day-speaking
      number: "13.9"
      title: Speaking turns and challenges
      status: custom
      text: >-
        Everyone gets a turn to speak, of a fixed length. The speaker can give another player a short turn,
        which is called a challenge.

    - id: day-withdrawal
      number: "13.10"
      title: A player who has to go home
      status: custom
      text: >-
        A substitute may take over the seat, role and all. With no substitute, the player withdraws. That is
        an exit like an expulsion (13.8), but the moderator announces that it is no penalty. A substitute gets
        the seat's win or loss, and a player who withdraws shares his side's.

- id: ending
  number: "14"
  title: Winning and chaos
  rules:
    - id: win-town
      number: "14.1"
      title: How Town wins
      status: stated
      text: >-
        Town wins once Zodiac and every Mafia member have left the game.
      example:
        text: Zodiac and all the Mafia are out. Who wins?
        status: ruled
        out: []
        results: {winner: town}

    - id: win-mafia
      number: "14.2"
      title: How the Mafia win
      status: stated
      roles: [al-capone, magician, bomber]
      text: >-
        The Mafia win once Zodiac has left the game and there are at least as many Mafia as Town players.
      example:
        text: "2 Mafia and 2 Town are left. Who wins?"
        status: ruled
        out: []
        results: {winner: mafia}

    - id: win-zodiac
      number: "14.3"
      title: How Zodiac wins
      status: stated
      roles: [zodiac]
      text: >-
        Zodiac wins if he is one of the last two players in the game.
      example:
        text: Zodiac and 1 Town player are left. Who wins?
        status: ruled
        out: []
        results: {winner: zodiac}

    - id: win-check
      number: "14.4"
      title: Checking for a win
      status: stated
      text: >-
        Each time someone leaves, the moderator goes through the three win conditions one by one: Town's,
        the Mafia's and Zodiac's.

    - id: chaos-start
      number: "14.5"
      title: When chaos starts
      status: stated
      roles: [zodiac]
      text: >-
        Chaos begins when the game is down to exactly three players. Two of them shake hands, and that
        handshake decides the winner. If Zodiac is one of the three there is always chaos, except when the
        other two are both Mafia.
      example:
        text: Zodiac and 2 Town players are left. Who wins?
        status: ruled
        out: []
        results: {winner: chaos}

    - id: chaos-zodiac-two-town
      number: "14.6"
      title: "Chaos: Zodiac and two Town"
      status: stated
      roles: [zodiac]
      text: >-
        With Zodiac and two Town players left, Town wins if those two shake each other's hand.
      example:
        text: Zodiac, the Doctor and the Detective are left. The Doctor shakes hands with the Detective.
        status: ruled
        out: []
        results: {winner: town}

    - id: chaos-zodiac-two-mafia
      number: "14.7"
      title: Zodiac and two Mafia
      status: stated
      roles: [zodiac, al-capone, magician, bomber]
      text: >-
        With Zodiac and two Mafia members left, there is no handshake: the Mafia have won.
      example:
        text: Zodiac and 2 Mafia are left. Who wins?
        status: ruled
        out: []
        results: {winner: mafia}

    - id: chaos-mafia-two-town
      number: "14.8"
      title: "Chaos: one Mafia and two Town"
      status: stated
      roles: [al-capone, magician, bomber]
      text: >-
        With one Mafia member and two Town players left, Town wins if the two Town players shake hands. If
        either of them shakes hands with the Mafia member, the Mafia win.
      example:
        text: The Bomber, the Doctor and the Detective are left. The Doctor shakes hands with the Bomber.
        status: ruled
        out: []
        results: {winner: mafia}

    - id: chaos-one-each
      number: "14.9"
      title: "Chaos: one from each side"
      status: stated
      roles: [zodiac, al-capone, magician, bomber]
      text: >-
        With Zodiac, one Mafia member and one Town player left, any handshake with Zodiac wins the game for
        him. If the Mafia member and the Town player shake hands, the Mafia win. There is no way for Town to
        win.
      example:
        text: Zodiac, the Bomber and the Doctor are left. The Doctor shakes hands with the Bomber.
        status: ruled
        out: []
        results: {winner: mafia}

    - id: chaos-zodiac-handshake
      number: "14.10"
      title: "Chaos: Town shakes hands with Zodiac"
      status: derived
      derives_from: [win-zodiac, chaos-one-each]
      roles: [zodiac]
      text: >-
        With Zodiac and two Town players left, Zodiac wins if either of them shakes his hand.
      example:
        text: Zodiac, the Doctor and the Detective are left. The Doctor shakes hands with Zodiac.
        status: ruled
        out: []
        results: {winner: zodiac}

    - id: win-no-town
      number: "14.11"
      title: When no Town player is left
      status: custom
      roles: [zodiac, al-capone, magician, bomber]
      text: >-
        If only Zodiac and three or more Mafia remain, the Mafia win there and then, as two of them
        would under 14.7, even though 14.2 asks for Zodiac to be out. If Zodiac is left with one Mafia
        member, or on his own, he wins under 14.3.
      example:
        text: Zodiac and 3 Mafia are left. Who wins?
        status: ruled
        out: []
        results: {winner: mafia}

    - id: chaos-at-once
      number: "14.12"
      title: A win or chaos comes at once
      status: custom
      text: >-
        If a side has won, there is no chaos. A win or chaos takes effect the moment it arises, and any
        bomb, gun or vote still to come is cancelled.
      example:
        text: "2 Mafia and 1 Town player are left. Who wins?"
        status: ruled
        out: []
        results: {winner: mafia}

- id: table
  number: "15"
  title: Table rules
  rules:
    - id: table-blocked-bodyguard
      number: "15.1"
      title: Zodiac shoots a blocked Bodyguard
      status: table
      bears_on: [zodiac-backfire, bodyguard-role]
      roles: [bodyguard, zodiac, magician]
      text: >-
        The published rules do not say whether Zodiac's night shot still backfires when the Bodyguard is
        blocked. By default it does, and Zodiac leaves. A table may treat it as an ordinary shot instead.
      values:
        zodiac-leaves: Zodiac's shot at a blocked Bodyguard still backfires.
        bodyguard-hit: Zodiac's shot hits a blocked Bodyguard like anyone else.
      example:
        text: The Magician blocks the Bodyguard, and Zodiac shoots the Bodyguard.
        status: ruled
        out: [zodiac]

    - id: table-blocked-zodiac
      number: "15.2"
      title: A shot at a blocked Zodiac
      status: table
      bears_on: [zodiac-immune, professional-hits-zodiac]
      roles: [zodiac, magician]
      text: >-
        The published rules do not say whether a block takes away Zodiac's immunity to night shots. By
        default he keeps it. A table may let the shot hit him instead.
      values:
        immune: A blocked Zodiac stays immune to night shots.
        vulnerable: A night shot can remove a blocked Zodiac.
      example:
        text: The Magician blocks Zodiac, and the Mafia shoot Zodiac.
        status: ruled
        out: []

    - id: table-blocked-detective
      number: "15.3"
      title: A blocked Detective's answer
      status: table
      bears_on: [detective-inquiry]
      roles: [detective, magician]
      text: >-
        The published rules do not say what the moderator shows a blocked Detective. By default the answer
        is negative, whoever he asks about. A table may give him no answer instead.
      values:
        negative: A blocked Detective is always shown negative.
        no-answer: A blocked Detective gets no answer.
      example:
        text: The Magician blocks the Detective, and the Detective checks the Bomber.
        status: ruled
        out: []
        results: {inquiry: negative}

    - id: table-blocked-charge
      number: "15.4"
      title: Is a blocked attempt used up?
      status: table
      bears_on: [magician-blocked-action]
      roles: [magician, professional, doctor, gunner, bomber, ocean]
      text: >-
        The published rules do not say whether a blocked player loses the bullet, self-save, gun, bomb or
        pick that he tried to use. By default he keeps it for another night. A table may count it as spent
        instead.
      values:
        kept: A blocked attempt uses nothing up.
        spent: A blocked attempt is used up all the same.
      example:
        text: The Magician blocks the Professional, and the Professional shoots the Bomber.
        status: ruled
        out: []

    - id: table-backfired-shot
      number: "15.5"
      title: Does a backfire make a double shot?
      status: table
      bears_on: [doctor-double-shot]
      roles: [doctor, professional, zodiac, bodyguard]
      text: >-
        Two players shoot at someone whom the Doctor saves, and one of the two shots backfires. The
        published rules do not say whether that is a double shot. By default it is not, and the save holds.
        A table may count both shots instead.
      values:
        ignored: A shot that backfires is not counted, so the save holds.
        counts: A shot that backfires counts towards a double shot.
      example:
        text: The Mafia shoot the Detective, the Professional shoots the Detective, and the Doctor saves the Detective.
        status: ruled
        out: [professional]

    - id: table-unfired-gun
      number: "15.6"
      title: A live gun that is not fired
      status: table
      bears_on: [gun-window]
      roles: [gunner]
      text: >-
        The published rules do not say what happens when voting starts and the live gun has not been fired.
        By default the gun simply expires. A table may have its holder leave instead. A blank, or any gun
        held by a blocked player, only ever expires.
      values:
        expires: An unfired live gun expires, and nobody leaves.
        holder-leaves: A player who does not fire the live gun leaves.
      example:
        text: The Gunner gives the Detective the live gun. The Detective does not fire it before voting starts.
        status: ruled
        out: []
        results: {gun: expired}

    - id: table-own-team
      number: "15.7"
      title: The Mafia target their own team
      status: table
      bears_on: [mafia-shot-survives]
      roles: [al-capone, magician, bomber]
      text: >-
        The published rules do not say whether the Mafia can shoot one of their own, or the Magician block a
        teammate. By default both are allowed. A table may forbid them.
      values:
        allowed: The Mafia may shoot or block their own members.
        forbidden: The Mafia may not shoot or block their own members.
      example:
        text: The Mafia shoot the Bomber.
        status: ruled
        out: [bomber]

    - id: table-opening
      number: "15.8"
      title: Day or night first
      status: table
      bears_on: [setup-introduction]
      text: >-
        The published rules do not say what follows the introduction. By default Day 1 does. A table may go
        to Night 1 instead, which then begins with the Mafia's meeting.
      values:
        day: Day 1 follows the introduction.
        night: Night 1 follows the introduction, and begins with the Mafia's meeting.

    - id: table-status-inquiry
      number: "15.9"
      title: Status inquiries
      status: table
      text: >-
        The published rules do not mention the status inquiry, in which the players ask by day how many of
        each side have left. By default there is none. A table may allow two in a game.
      values:
        none: There are no status inquiries.
        two: Twice a game, the players may ask how many of each side are out.

    - id: table-vote-reveal
      number: "15.10"
      title: The side of a player voted out
      status: table
      text: >-
        The published rules do not say whether the moderator reveals the side of a player who leaves by the
        vote. By default it stays secret. A table may have it announced.
      values:
        hidden: The side of a player who is voted out stays secret.
        announced: The side of a player who is voted out is announced.

    - id: table-zero-votes
      number: "15.11"
      title: No votes for any defendant
      status: table
      bears_on: [vote-tie]
      text: >-
        The published rules do not say what happens when there are several defendants and none of them gets
        a vote. By default it is a tie, settled by the death lot. A table may let them all stay instead.
      values:
        lot: If no defendant gets a vote, the death lot decides.
        nobody: If no defendant gets a vote, nobody leaves.
      example:
        text: In the exit vote the Bomber gets 0 votes and the Doctor gets 0 votes.
        status: ruled
        out: []
        results: {vote: lot}

- id: house
  number: "16"
  title: House rules
  rules:
    - id: house-noon-sleep
      number: "16.1"
      title: When the noon sleep is held
      status: house
      departs_from: [day-order, gun-handling]
      roles: [bomber, bodyguard]
      text: >-
        By the book, the bomb is dealt with first thing in the day (13.1), and guns wait for it (9.10). Some
        clubs hold the noon sleep just before the vote: guns, speeches, noon sleep, last call for guns, vote.
        There a gun may remove the bomb's target first, and the bomb is lost (4.7), or the Bodyguard, and the
        target guesses alone (4.3).
      values:
        morning: The noon sleep comes first, before guns and speeches.
        before-vote: The noon sleep comes just before the vote, after guns and speeches.

    - id: house-zodiac-nights
      number: "16.2"
      title: Zodiac on other nights
      status: house
      departs_from: [zodiac-shot, setup-introduction, night-order]
      roles: [zodiac]
      text: >-
        By the book, Zodiac shoots on even nights only (5.1). Some clubs give him the odd nights, or every
        night. Either way he starts on Night 1 (1.4), and is called on each of his nights (12.1).
      values:
        even: Zodiac shoots on even nights.
        odd: Zodiac shoots on odd nights.
        every: Zodiac shoots every night.

    - id: house-self-saves
      number: "16.3"
      title: A second self-save
      status: house
      departs_from: [doctor-self-save]
      roles: [doctor]
      text: >-
        By the book, the Doctor may save himself once a game (6.2). Some clubs let him do it twice.
      values:
        one: The Doctor may save himself once.
        two: The Doctor may save himself twice.

    - id: house-gun-reveal
      number: "16.4"
      title: Announcing a gun victim's side
      status: house
      departs_from: [gun-side-secret]
      roles: [gunner]
      text: >-
        By the book, the side of a player removed by a gun stays secret (9.6). Some clubs have the moderator
        announce it.
      values:
        hidden: The side of a player removed by a gun stays secret.
        announced: The side of a player removed by a gun is announced.

    - id: house-warnings
      number: "16.5"
      title: Expulsion for warnings
      status: house
      departs_from: [day-expulsion]
      text: >-
        By the book, no number of warnings expels a player: the moderator decides (13.8). Some clubs expel a
        player at his second warning, or his third.
      values:
        no-limit: No number of warnings expels a player by itself.
        two: A player is expelled at his second warning.
        three: A player is expelled at his third warning.

    - id: house-last-words
      number: "16.6"
      title: Last words
      status: house
      departs_from: [day-order]
      text: >-
        The book's day has no last speech (13.1). Some clubs give a timed one to a player who leaves by the
        vote, the death lot, a gun or the bomb, unless that exit ends the game or starts chaos. It is only a
        speech, and no last-move card (1.3).
      values:
        none: A player who leaves gets no last speech.
        timed: A player who leaves by vote, lot, gun or bomb gets a timed last speech.
