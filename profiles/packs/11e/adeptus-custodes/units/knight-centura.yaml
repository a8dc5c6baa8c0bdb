# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight-Centura:
    faction: Adeptus Custodes
    points: 55
    keywords: [adeptus custodes, anathema psykana, character, imperium, infantry, knight centura]
    toughness: 3
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Executioner greatblade]
    rules:
      Seeker's Instincts:
        unit: [reroll charge]
      Daughters of the Abyss:
        unit: ['feel no pain 3+: psychic']
      Psychic Null:
        friendly: ['feel no pain 5+: psychic and own unit adeptus custodes']
    options:
    - replace: [Executioner greatblade]
      with:
      - [Master-crafted boltgun, Gun Stock]
      - [Master-crafted Flamer, Gun Stock]
    can_support: [Prosecutor Squad, Vigilator Squad, Witchseeker Squad]
weapons:
  Executioner greatblade: {range: melee, A: 4, WS: 2+, S: 5, AP: -2, D: 2, abilities: [anti-psyker 5+, cleave 1, 'devastating wounds: psyker']}
  Gun Stock: {range: melee, A: 3, WS: 2+, S: 3, AP: 0, D: 1}
  Master-crafted boltgun: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [anti-psyker 4+, assault, rapid fire 1]}
  Master-crafted Flamer: {range: 12, A: 4, S: 4, AP: -1, D: 1, abilities: [anti-psyker 4+, assault, blast 2, torrent]}
pack:
  faction_keywords: [Anathema Psykana, Adeptus Custodes]
  without: [Martial Ka'tah, Aegis of the Emperor]
  wargear:
    Close combat weapon: {weapons: [Gun Stock]}
    Witchseeker flamer: {weapons: [Master-crafted Flamer]}
