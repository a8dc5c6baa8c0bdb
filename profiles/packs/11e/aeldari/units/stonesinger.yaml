# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Stonesinger:
    faction: Aeldari
    points: 55
    keywords: [aeldari, asuryani, character, exodite, mobile, mounted, psyker, stonesinger, ynnari]
    toughness: 5
    save: 4+
    wounds: 4
    leadership: 7+
    weapons: [Drakesteed Fangs and Talons, Song of Waning, Solar Carbine, Stone Stave, Venomcrest Spit]
    can_support: [Dragon Knights]
weapons:
  Drakesteed Fangs and Talons: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
  Solar Carbine: {range: 18, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Song of Waning: {range: 24, A: 3, BS: 3+, S: 4, AP: -2, D: 3, abilities: [anti-monster/vehicle 3+, psychic]}
  Stone Stave: {range: melee, A: 3, WS: 3+, S: 3, AP: -1, D: 2, abilities: [anti-non-monster/vehicle 2+, psychic]}
  Venomcrest Spit: {range: 12, A: 3, S: 3, AP: -2, D: 2, abilities: [anti-non-monster/vehicle 3+, blast 1, torrent]}
pack:
  faction_keywords: [Asuryani]
