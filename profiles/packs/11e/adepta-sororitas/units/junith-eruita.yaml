# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Junith Eruita:
    faction: Adepta Sororitas
    points: 105
    keywords: [adepta sororitas, character, epic hero, fly, imperium, junith eruita, mounted]
    toughness: 5
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Twin Ministorum heavy flamer, Mace of Castigation]
    rules:
      Deadly Demise 1: [deadly demise 1]
      The Pulpit of Saint Holline's Basilica:
        unit: [stealth, '-1 to be hit: melee']
    can_lead: [Battle Sisters Squad, Celestian Insidiants, Celestian Sacresants, Dominion Squad, Retributor Squad, Sisters Novitiate Squad, Sanctifiers]
weapons:
  Mace of Castigation: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 2}
  Twin Ministorum heavy flamer: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {The Pulpit of Saint Holline’s Basilica: 5f9eca0005, Fiery Conviction: 3ed36c305f, (models): 434f6bdfca, (options): 598def4ac1}
