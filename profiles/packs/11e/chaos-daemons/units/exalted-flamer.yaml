# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Exalted Flamer:
    faction: Chaos Daemons
    points: 65
    keywords: [chaos, character, daemon, exalted flamer, fly, infantry, legiones daemonica, shadow legion, tzeentch]
    toughness: 4
    wounds: 6
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Fire of Tzeentch, Flamer mouths]
    rules:
      Blazing Warpfire:
        leading: ['assault: ranged']
      Flames of Change:
        enemy: ['-2 to charge: non-own unit monster/own unit vehicle']
    can_lead: [Flamers]
weapons:
  Fire of Tzeentch:
    modes:
      pink fire: {range: 12, A: 2D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, psychic, torrent]}
      blue fire: {range: 18, A: 3, BS: 3+, S: 9, AP: -3, D: 3, abilities: [ignores cover, psychic]}
  Flamer mouths: {range: melee, A: 4, WS: 4+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Blazing Warpfire: 1e7551a858, Flames of Change: d412ef3792, Manifestation of Destruction: 789c264543, (models): d1987d2204, (options): bb4ffeaa36, (attachments): 54dbc3c3de}
