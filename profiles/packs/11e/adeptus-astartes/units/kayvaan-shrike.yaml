# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kayvaan Shrike:
    faction: Raven Guard
    points: 95
    keywords: [adeptus astartes, captain, character, epic hero, explosives, fly, imperium, infantry, jump pack, kayvaan shrike, phobos, raven guard, smoke]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Blackout, Raven’s Talons]
    rules:
      Trifold Path of Shadow:
        unit: [stealth]
      Lone Operative: [lone operative]
    can_lead: [Assault Intercessors with Jump Packs, Vanguard Veteran Squad with Jump Packs]
weapons:
  Blackout: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 2, abilities: [pistol, precision]}
  Raven’s Talons: {range: melee, A: 7, WS: 2+, S: 5, AP: -2, D: 2, abilities: [precision, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Raven Guard]
  wargear:
    The Raven’s Talons: {weapons: [Raven’s Talons]}
