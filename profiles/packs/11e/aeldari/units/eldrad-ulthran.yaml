# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Eldrad Ulthran:
    faction: Aeldari
    points: 120
    keywords: [aeldari, asuryani, character, eldrad ulthran, epic hero, farseer, infantry, psyker]
    toughness: 4
    save: 6+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Mind War, Shuriken pistol, Staff of Ulthamar and witchblade]
    rules:
      Doom:
        friendly: ['+1 to wound: own aeldari and if the target is marked']
    can_lead: [Guardian Defenders, Storm Guardians]
    beside:
    - {keywords: [warlocks]}
weapons:
  Mind War: {range: 18, A: 1, BS: 2+, S: 5, AP: -2, D: D6, abilities: [anti-character 4+, precision, psychic]}
  Shuriken pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Staff of Ulthamar and witchblade: {range: melee, A: 3, WS: 2+, S: 5, AP: -1, D: 2, abilities: [anti-infantry 2+, psychic]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    The Staff of Ulthamar and witchblade: {weapons: [Staff of Ulthamar and witchblade]}
  digests: {Diviner of Futures: 6db968973a, Doom: 6994e2bbf6, (models): 6526fce443, (options): f5fd46ab30}
