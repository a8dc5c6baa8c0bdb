# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Spectrus Kill Team:
    faction: Deathwatch
    points: 185
    keywords: [adeptus astartes, deathwatch, explosives, imperium, infantry, kill team, phobos, smoke, spectrus kill team]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Kill Team Infiltrator with Combat Knife
      count: 2
      weapons: [Special-issue bolt pistol, Combat knife]
    - name: Kill Team Infiltrator with Marksman Bolt Carbine
      count: 4
      weapons: [Bolt pistol, Ceramite Fists, Deathwatch marksman bolt carbine]
    - name: Kill Team Infiltrator with Occulus Bolt Carbine
      count: 2
      weapons: [Bolt pistol, Deathwatch occulus bolt carbine, Paired combat blades]
    - name: Kill Team Infiltrator with Bolt Sniper Rifle
      count: 2
      weapons: [Bolt pistol, Bolt sniper rifle, Ceramite Fists]
    rules:
      Helix Gauntlet: [heal D3 wounds]
    options:
    - model: [Kill Team Infiltrator with Bolt Sniper Rifle]
      replace: [Bolt sniper rifle]
      with:
      - [Instigator bolt carbine]
      - [Las fusil]
    - model: [Kill Team Infiltrator with Combat Knife]
      replace: [Combat knife]
      with:
      - [Deathwatch bolt carbine, Ceramite Fists]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Bolt sniper rifle: {range: 36, A: 1, BS: 3+, S: 6, AP: -2, D: 3, abilities: [heavy, precision]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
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
    Close combat weapon: {weapons: [Ceramite Fists]}
  surcharges: {from_copy: 3, later: 10}
