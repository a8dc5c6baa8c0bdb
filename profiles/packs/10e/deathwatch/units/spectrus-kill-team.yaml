# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Spectrus Kill Team:
    faction: Deathwatch
    points: 180
    keywords: [adeptus astartes, deathwatch, grenades, imperium, infantry, kill team, phobos, smoke, spectrus kill team]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Kill Team Infiltrator
      count: 10
      weapons: [Bolt pistol, Deathwatch marksman bolt carbine, Close combat weapon]
    options:
    - replace: [Bolt pistol, Deathwatch marksman bolt carbine, Close combat weapon]
      with:
      - [Bolt pistol, Deathwatch occulus bolt carbine, Paired combat blades]
      up_to: 4
    - replace: [Bolt pistol, Deathwatch marksman bolt carbine, Close combat weapon]
      with:
      - [Bolt pistol, Bolt sniper rifle, Close combat weapon]
      up_to: 3
    - replace: [Bolt pistol, Deathwatch marksman bolt carbine, Close combat weapon]
      with:
      - [Special-issue bolt pistol, Combat knife]
      up_to: 4
    - replace: [Deathwatch marksman bolt carbine]
      with:
      - {weapons: [Deathwatch marksman bolt carbine], rules: {Helix Gauntlet: {source: wargear, unit: [feel no pain 6+]}}}
      up_to: 1
    - replace: [Bolt sniper rifle]
      with:
      - [Las fusil]
    - replace: [Combat knife]
      with:
      - [Deathwatch bolt carbine, Close combat weapon]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Bolt sniper rifle: {range: 36, A: 1, BS: 3+, S: 5, AP: -2, D: 3, abilities: [heavy, precision]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Combat knife: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1, abilities: [precision]}
  Deathwatch bolt carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, precision]}
  Deathwatch marksman bolt carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [heavy, lethal hits]}
  Deathwatch occulus bolt carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, ignores cover, lethal hits]}
  Las fusil: {range: 36, A: 1, BS: 3+, S: 9, AP: -3, D: D6, abilities: [heavy]}
  Paired combat blades: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1]}
  Special-issue bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol, precision]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Helix Gauntlet: {rules: {Helix Gauntlet: [feel no pain 6+]}}
    Infiltrator Comms Array: {}
    Instigator Bolt Carbine: {}
  digests: {Spectrus Doctrines: 6ed820289c, Attached Unit: 82d0447956, Helix Gauntlet: c086dac607, Infiltrator Comms Array: b433b1fabe, Instigator Bolt Carbine: 9c52a12ad3, (models): 82f7649082, (options): e5e4053ecc}
