# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Spectrus Kill Team:
    faction: Deathwatch
    points: 170
    keywords: [adeptus astartes, deathwatch, grenades, imperium, infantry, kill team, phobos, smoke, spectrus kill team]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Kill Team Infiltrator with bolt sniper rifle
      count: 0
      weapons: [Bolt pistol, Bolt sniper rifle, Close combat weapon]
    - name: Kill Team Infiltrator with Deathwatch occulus bolt carbine
      count: 0
      weapons: [Bolt pistol, Deathwatch occulus bolt carbine, Paired combat blades]
    - name: Kill Team Infiltrator with combat knife
      count: 0
      weapons: [Special-issue bolt pistol, Combat knife]
    - name: Kill Team Infiltrator
      count: 10
      weapons: [Deathwatch marksman bolt carbine, Close combat weapon, Bolt pistol]
    sizes:
    - {models: [0, 0, 0, 10], points: 170}
    options:
    - model: [Kill Team Infiltrator]
      replace: [Deathwatch marksman bolt carbine, Close combat weapon, Bolt pistol]
      with:
      - [Bolt pistol, Bolt sniper rifle, Close combat weapon]
      up_to: 3
    - model: [Kill Team Infiltrator]
      replace: [Deathwatch marksman bolt carbine, Close combat weapon, Bolt pistol]
      with:
      - [Bolt pistol, Deathwatch occulus bolt carbine, Paired combat blades]
      up_to: 4
    - model: [Kill Team Infiltrator]
      replace: [Deathwatch marksman bolt carbine, Close combat weapon, Bolt pistol]
      with:
      - [Special-issue bolt pistol, Combat knife]
      up_to: 4
    - model: [Kill Team Infiltrator]
      replace: [Bolt sniper rifle]
      with:
      - [Instigator bolt carbine]
      - [Las fusil]
      limits:
      - {of: [Instigator bolt carbine], up_to: 1}
      - {of: [Las fusil], up_to: 1, per: 7}
      - {of: [Bolt sniper rifle, Instigator bolt carbine, Las fusil], up_to: 1, per: 7}
    - model: [Kill Team Infiltrator]
      replace: [Combat knife]
      with:
      - [Close combat weapon, Deathwatch bolt carbine]
      limits:
      - {of: [Deathwatch bolt carbine, Special-issue bolt pistol], up_to: 4, per: 21}
      - {of: [Combat knife, Deathwatch bolt carbine, Special-issue bolt pistol], up_to: 4, per: 21}
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Bolt sniper rifle: {range: 36, A: 1, BS: 3+, S: 6, AP: -2, D: 3, abilities: [heavy, precision]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Combat knife: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [precision]}
  Deathwatch bolt carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, precision]}
  Deathwatch marksman bolt carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [heavy, lethal hits]}
  Deathwatch occulus bolt carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, ignores cover, lethal hits]}
  Instigator bolt carbine: {range: 24, A: 2, BS: 2+, S: 5, AP: -2, D: 2, abilities: ['lethal hits: non-monster/vehicle', precision, rapid fire 2]}
  Las fusil: {range: 36, A: 1, BS: 3+, S: 10, AP: -3, D: D3+3, abilities: [heavy]}
  Paired combat blades: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
  Special-issue bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol, precision]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Infiltrator comms array: {}
    Helix gauntlet: {}
    Ceramite Fists: {weapons: [Close combat weapon]}
