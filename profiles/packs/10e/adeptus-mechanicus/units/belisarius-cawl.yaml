# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Belisarius Cawl:
    faction: Adeptus Mechanicus
    points: 210
    keywords: [adeptus mechanicus, belisarius cawl, character, cult mechanicus, epic hero, imperium, monster, tech priest]
    toughness: 8
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Arc scourge, Cawl’s Omnissian axe, Mechadendrite hive, Solar atomiser]
    rules:
      Canticles of the Omnissiah (Invocation of Machine Vengeance):
        unit: ['reroll hits: own unit adeptus mechanicus and if the target is marked']
        friendly: ['reroll hits: own unit adeptus mechanicus and if the target is marked']
      Canticles of the Omnissiah (Shroudpsalm):
        free_choice: unit
        unit: ['stealth: own unit adeptus mechanicus and if chosen']
        friendly: ['stealth: own unit adeptus mechanicus and if chosen']
      Self-repair Mechanisms: [regain D3 wounds]
      Mechanicus Bodyguard: ['lone operative: if a friendly unit is near']
weapons:
  Arc scourge: {range: melee, A: 4, WS: 2+, S: 5, AP: -1, D: 1, abilities: [anti-vehicle 4+, devastating wounds, extra attacks]}
  Cawl’s Omnissian axe: {range: melee, A: 4, WS: 2+, S: 8, AP: -2, D: 2}
  Mechadendrite hive: {range: melee, A: 2D6, WS: 3+, S: 4, AP: 0, D: 1, abilities: [extra attacks]}
  Solar atomiser: {range: 18, A: 3, BS: 2+, S: 14, AP: -4, D: D6, abilities: [melta 3]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Canticles of the Omnissiah: 81597b9dc7, Mechanicus Bodyguard: b256763e31, Self-repair Mechanisms: 52a3e065dd, Supreme Commander: 35f9af666c, (models): 84e1e32f9d, (options): 762e0aa947}
