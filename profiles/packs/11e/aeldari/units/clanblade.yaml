# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Clanblade:
    faction: Aeldari
    points: 70
    keywords: [aeldari, asuryani, character, clanblade, exodite, mobile, mounted, ynnari]
    toughness: 5
    save: 4+
    wounds: 4
    leadership: 6+
    weapons: [Drakesteed Fangs and Talons, Moonblades, Solar Carbine]
    rules:
      Blade of the Clans:
        unit: ['sustained hits 1: melee']
    can_lead: [Dragon Knights]
weapons:
  Drakesteed Fangs and Talons: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
  Moonblades: {range: melee, A: 5, WS: 2+, S: 4, AP: -2, D: 2, abilities: [lethal hits, twin-linked]}
  Solar Carbine: {range: 18, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Asuryani]
