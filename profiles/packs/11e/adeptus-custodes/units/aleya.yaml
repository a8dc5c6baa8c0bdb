# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Aleya:
    faction: Adeptus Custodes
    points: 55
    keywords: [adeptus custodes, aleya, anathema psykana, character, epic hero, imperium, infantry]
    toughness: 3
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Somnus]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Tactical Perception:
        unit: [fights first]
      Tenacious Spirit:
        unit: ['+1 to hit: own below full', '+1 to wound: own below half']
      Daughters of the Abyss:
        unit: ['feel no pain 3+: psychic']
      Psychic Null:
        friendly: ['feel no pain 5+: psychic and own unit adeptus custodes']
    can_lead: [Prosecutor Squad, Vigilator Squad, Witchseeker Squad]
weapons:
  Somnus: {range: melee, A: 4, WS: 2+, S: 6, AP: -3, D: 3, abilities: [anti-psyker 5+, devastating wounds]}
pack:
  faction_keywords: [Adeptus Custodes, Anathema Psykana]
  without: [Martial Ka'tah, Aegis of the Emperor]
