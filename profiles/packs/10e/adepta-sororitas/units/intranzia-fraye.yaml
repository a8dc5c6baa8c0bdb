# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Intranzia Fraye:
    faction: Adepta Sororitas
    points: 150
    keywords: [adepta sororitas, character, epic hero, imperium, intranzia fraye, penitent, vehicle, walker]
    toughness: 7
    save: 3+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [2x Heavy bolter, 2x Ministorum heavy flamer, Melta missile array, Mace of Saint Praxedes, Throne of Blame]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Feel No Pain 5+: [feel no pain 5+]
      Judged for Execution:
        friendly: ['lethal hits: own adepta sororitas and if the target is marked']
weapons:
  Heavy bolter: {range: 36, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Mace of Saint Praxedes: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 2, abilities: [sustained hits 1]}
  Melta missile array: {range: 24, A: 2, BS: 2+, S: 9, AP: -2, D: D3, abilities: [melta 2]}
  Ministorum heavy flamer: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Throne of Blame: {range: melee, A: 4, WS: 4+, S: 6, AP: 0, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Righteous Denunciation: 965fefb7ae, Judged for Execution: 9e9a88992a, (models): 76e180c280, (options): 270cc5c495}
