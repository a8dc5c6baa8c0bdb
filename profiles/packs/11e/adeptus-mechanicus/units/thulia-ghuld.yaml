# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Thulia Ghuld:
    faction: Adeptus Mechanicus
    points: 180
    keywords: [adeptus mechanicus, character, cult mechanicus, epic hero, imperium, mobile, monster, tech priest, thulia ghuld]
    toughness: 8
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Jericho‑class conversion resonator, Rod of the War Forge]
    rules:
      Secutor of Olympus:
        unit: ['D3+1 mortal wounds on 2+: ranged and within 12 and vehicle and non-overwatch']
      Mechanicus Bodyguard: ['lone operative: if a friendly unit is near']
      Rod of the War Forge (Fanatical Devotion):
        friendly: ['assault: ranged and own unit skitarii/own unit thulia ghuld']
      Rod of the War Forge (The Fires of Mars): []
weapons:
  Jericho‑class conversion resonator:
    modes:
      titanic impact: {range: 24, A: 2, BS: 2+, S: 12, AP: -3, D: D6+2, abilities: [devastating wounds]}
      shockwave: {range: 24, A: D6+2, BS: 2+, S: 6, AP: -2, D: 1, abilities: [blast, sustained hits 1]}
  Rod of the War Forge:
    modes:
      strike: {range: melee, A: 6, WS: 2+, S: 10, AP: -2, D: 3}
      sweep: {range: melee, A: 12, WS: 2+, S: 6, AP: -1, D: 1}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Rod of the War Forge: ada1202e45, Mechanicus Bodyguard: b256763e31, Secutor of Olympus: 4bf9e1eded, Supreme Commander: 35f9af666c, (models): d37549b3c2, (options): 995c75d96b}
