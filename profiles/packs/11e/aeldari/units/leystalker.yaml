# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Leystalker:
    faction: Aeldari
    points: 75
    keywords: [aeldari, asuryani, character, exodite, leystalker, mobile, mounted, ynnari]
    toughness: 5
    save: 4+
    wounds: 4
    leadership: 7+
    weapons: [Drakesteed Fangs and Talons, Hunting Blades, Long rifle]
    rules:
      Stealth: [stealth]
      Drakolithe:
        unit: ['1 mortal wound on 3+: if used']
weapons:
  Drakesteed Fangs and Talons: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
  Hunting Blades: {range: melee, A: 2, WS: 3+, S: 3, AP: -1, D: 1}
  Long rifle: {range: 36, A: 2, BS: 2+, S: 6, AP: -2, D: 3, abilities: ['devastating wounds: non-monster/vehicle', precision]}
pack:
  faction_keywords: [Asuryani]
