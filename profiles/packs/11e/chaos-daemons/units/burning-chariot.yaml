# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Burning Chariot:
    faction: Chaos Daemons
    points: 115
    keywords: [burning chariot, chaos, daemon, fly, legiones daemonica, mounted, shadow legion, tzeentch]
    toughness: 8
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Fire of Tzeentch, Screamer bites, Flamer mouths]
    rules:
      Eldritch Flames:
        friendly: ['ignores cover: ranged and if the target is marked']
weapons:
  Fire of Tzeentch:
    modes:
      pink fire: {range: 12, A: 2D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, psychic, torrent]}
      blue fire: {range: 18, A: 3, BS: 3+, S: 9, AP: -3, D: 3, abilities: [ignores cover, psychic]}
  Flamer mouths: {range: melee, A: 6, WS: 4+, S: 5, AP: 0, D: 1}
  Screamer bites: {range: melee, A: 6, WS: 3+, S: 6, AP: -2, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+, extra attacks]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Eldritch Flames: fb111d087f, (models): 88a4ce35fc, (options): 525ea70a92}
