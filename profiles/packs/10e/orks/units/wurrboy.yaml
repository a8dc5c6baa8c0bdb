# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wurrboy:
    faction: Orks
    points: 60
    keywords: [beast snagga, character, infantry, orks, psyker, wurrboy]
    toughness: 5
    save: 5+
    wounds: 4
    leadership: 7+
    weapons: [Eyez of Mork, Close combat weapon]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Feel No Pain 6+: [feel no pain 6+]
      Unstable Oracle: ['+2 attacks: weapon eyez of mork and led and own models 5+', '+2 attacks: weapon eyez of mork and led and own models 10+', '+2 attacks: weapon eyez of mork and led and own models 15+', '+2 attacks: weapon eyez of mork and led and own models 20+', 'hazardous: weapon eyez of mork and led and own models 10+']
    can_lead: [Beast Snagga Boyz]
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Eyez of Mork: {range: 18, A: D6, BS: 5+, S: 8, AP: -3, D: 2, abilities: [psychic]}
pack:
  faction_keywords: [Orks]
  digests: {Unstable Oracle: 6a9ce71341, Roar of Mork: a01bf1b06b, (models): fd4872b00f, (options): 85e58bafd9, (attachments): 18b9c9e049}
