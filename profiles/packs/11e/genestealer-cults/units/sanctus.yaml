# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sanctus:
    faction: Genestealer Cults
    points: 60
    keywords: [character, genestealer cults, great devourer, infantry, sanctus]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Sanctus bio-dagger]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Psychic Spoor: ['reroll hits: if the target is the chosen foe', 'reroll wounds: if the target is the chosen foe']
    options:
    - replace: [Sanctus bio-dagger]
      with:
      - [Close combat weapon, Cult sniper rifle]
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Cult sniper rifle: {range: 36, A: 1, BS: 3+, S: 7, AP: -2, D: 3, abilities: [anti-psyker 2+, heavy, precision]}
  Sanctus bio-dagger: {range: melee, A: 6, WS: 2+, S: 3, AP: -2, D: 2, abilities: [anti-infantry 3+, precision]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Creeping Shadow: 2207863e58, Cloaked Assassin: f9f30f94db, Psychic Spoor: 6b944a969d, (models): 926962b791, (options): a92c7c4acc}
