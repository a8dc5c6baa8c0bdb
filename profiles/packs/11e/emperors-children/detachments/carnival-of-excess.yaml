# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Daemonic Empowerment: ['sustained hits 1: if it is empowered']
  Daemonic Empowerment (Already sustained): ['critical hits 5+: if it is empowered and the weapon had sustained hits before']
  Uncanny Reactions:
    source: stratagem
    cp: 1
    for: slaanesh
    turn: opponents
    unit: ['-1 to be hit: ranged']
pack:
  name: Carnival of Excess
  points: 2
  enhancements:
    Dark Blessings:
      points: 10
      for: emperor's children and infantry
      rules:
        Dark Blessings:
          bearer: ['invulnerable 3+: if used']
    Possessed Blade:
      points: 35
      for: emperor's children
      rules:
        Possessed Blade:
          bearer: ['+1 attacks: melee and non-weapon with extra attacks']
        Possessed Blade (Unleashed):
          bearer: ['+1 damage: melee and if used with the chosen weapon', 'devastating wounds: melee and if used with the chosen weapon', 'hazardous: melee and if used with the chosen weapon']
    Empyric Suffusion: {points: 15, for: emperor's children}
    Warp Walker: {points: 35, for: emperor's children/keeper of secrets}
  digests: {Daemonic Empowerment: 8605f55a37, Sustained by Agony: 62d8291d3e, Sycophantic Surge: 0fa1edd584, Uncanny Reactions: 115da9f1b3, Ecstatic Slaughter: c0684ac7b4, Violent Crescendo: 415e64aa72, Dark Apparitions: cf33462d41, Empyric Suffusion: d1aaa11b53, Dark Blessings: d4a98b3b01, Possessed Blade: e501eb42a4, Warp Walker: 1916b0819b}
