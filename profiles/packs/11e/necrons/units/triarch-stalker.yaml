# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Triarch Stalker:
    faction: Necrons
    points: 110
    keywords: [frame, necrons, stalker, triarch, triarch stalker, vehicle, walker]
    toughness: 8
    save: 3+
    wounds: 12
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Heat ray, Stalker’s forelimbs]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Targeting Relay:
        friendly: ['ignores cover: ranged and if the target is marked']
    options:
    - replace: [Heat ray]
      with:
      - [Particle shredder]
      - [Heavy gauss cannon array]
weapons:
  Heat ray:
    modes:
      dispersed: {range: 12, A: 2D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
      focused: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 4]}
  Heavy gauss cannon array: {range: 24, A: 6, BS: 3+, S: 8, AP: -2, D: 2, abilities: [lethal hits]}
  Particle shredder: {range: 18, A: D6+6, BS: 2+, S: 7, AP: 0, D: 1, abilities: [blast, devastating wounds]}
  Stalker’s forelimbs: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 3}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 3, later: 10}
  digests: {Targeting Relay: c41f5e6926, (models): adcc458c7a, (options): baa7cc0954}
