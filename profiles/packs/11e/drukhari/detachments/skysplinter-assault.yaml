# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Rain of Cruelty: ['ignores cover: ranged and own unit drukhari and if it disembarked', 'lance: melee and own unit drukhari and if it disembarked']
  Skyborne Annihilation:
    source: stratagem
    cp: 1
    for: drukhari
    unit: ['sustained hits 1: ranged and if it disembarked', 'sustained hits 2: ranged and own unit kabalite warriors/own unit hand of the archon and if it disembarked']
  Vicious Blades:
    source: stratagem
    cp: 1
  Night Shield:
    source: stratagem
    cp: 1
    for: drukhari and vehicle
    turn: opponents
    unit: ['invulnerable 4+: ranged']
pack:
  name: Skysplinter Assault
  points: 2
  enhancements:
    Phantasmal Smoke:
      points: 15
      for: drukhari
      rules:
        Phantasmal Smoke: ['stealth: if a transport is within 6 inches', 'in cover: ranged and if a transport is within 6 inches']
    Sadistic Fulcrum:
      points: 15
      for: drukhari
      rules:
        Sadistic Fulcrum:
          friendly: ['reroll hits: ranged and own unit drukhari and own unit transport and if the bearer''s unit is empowered']
    Spiteful Raider: {points: 10, for: drukhari}
    Nightmare Shroud: {points: 20, for: drukhari}
  digests: {Rain of Cruelty: cfae37bcb6, Skyborne Annihilation: 3cac9c4a72, Vicious Blades: 3dabcd95d2, Wraithlike Retreat: 6450d52df3, Pounce on the Prey: fda4b122d0, Swooping Mockery: 3bdb342f93, Night Shield: 8cc0e8ac7f, Phantasmal Smoke: dec92b17da, Sadistic Fulcrum: 6a5aafe3a6, Spiteful Raider: f4168a373d, Nightmare Shroud: eb5024be95}
