# Every bundled weapon and unit, held to bundled.baseline.json. After a deliberate change to a
# profile or a rule, run `mathhammer check tests/suites/bundled.yaml --update` and read the diff.
edition: 11e
exact: true
cases:
  # Ranged weapons
  - {attacker: 20x lasgun, target: light-infantry, half_range: true}
  - {attacker: 10x boltgun, target: boyz}
  - {attacker: 10x bolt rifle, target: marines, cover: true}
  - {attacker: 5x storm bolter, target: light-infantry, half_range: true}
  - {attacker: 10x bolt pistol, target: berzerkers}
  - {attacker: 10x slugga, target: light-infantry}
  - {attacker: master-crafted bolter, target: marines}
  - {attacker: 2x flamer, target: light-infantry, overwatch: true}
  - {attacker: 2x meltagun, target: light-vehicle, half_range: true}
  - {attacker: 2x fusion blaster, target: crisis-team}
  - {attacker: 3x burst cannon, target: light-infantry}
  - {attacker: 3x plasma rifle, target: terminators}
  - {attacker: 3x missile pod, target: marines}
  - {attacker: 3x sniper rifle, target: marines + captain, precision: true}
  - {attacker: 2x plasma gun (standard), target: marines}
  - {attacker: 2x plasma gun (supercharge), target: terminators}
  - {attacker: 5x plasma incinerator (standard), target: devastators}
  - {attacker: 2x heavy stubber, target: boyz}
  - {attacker: 4x heavy bolter, target: intercessors, stationary: true}
  - {attacker: 2x heavy flamer, target: light-infantry, cover: true}
  - {attacker: assault cannon, target: terminators}
  - {attacker: 2x autocannon, target: light-vehicle}
  - {attacker: 4x grav-cannon, target: heavy-tank}
  - {attacker: 4x multi-melta, target: knight, half_range: true}
  - {attacker: 5x lascannon, target: heavy-tank}
  - {attacker: 3x mortar, target: light-infantry, indirect: true}
  - {attacker: 4x missile launcher (frag), target: boyz}
  - {attacker: 4x missile launcher (krak), target: monster}
  - {attacker: battle cannon, target: hellblasters}
  - {attacker: venom cannon, target: terminators}
  - {attacker: gatling cannon, target: marines}

  # Melee weapons
  - {attacker: 10x bayonet, target: light-infantry}
  - {attacker: 5x close combat weapon, target: boyz}
  - {attacker: 10x choppa, target: marines}
  - {attacker: 5x chainsword, target: light-infantry}
  - {attacker: 7x chainblade, target: intercessors}
  - {attacker: 3x power weapon, target: marines}
  - {attacker: relic blade, target: captain}
  - {attacker: 2x eviscerator, target: crisis-team}
  - {attacker: 5x power fist, target: light-vehicle}
  - {attacker: power klaw, target: terminators}
  - {attacker: 5x thunder hammer, target: monster}
  - {attacker: 3x battlesuit fists, target: light-infantry}
  - {attacker: armoured hull, target: marines}
  - {attacker: armoured tracks, target: boyz}
  - {attacker: monstrous talons, target: terminators}
  - {attacker: reaper chainsword (strike), target: heavy-tank}
  - {attacker: reaper chainsword (sweep), target: marines}

  # Units
  - {attacker: light-infantry, target: boyz}
  - {attacker: marines, target: light-infantry}
  - {attacker: terminators, target: monster, melee: true}
  - {attacker: light-vehicle, target: light-infantry}
  - {attacker: heavy-tank, target: light-vehicle}
  - {attacker: monster, target: heavy-tank, melee: true}
  - {attacker: knight, target: terminators}
  - {attacker: captain, target: marines, melee: true}
  - {attacker: intercessors, target: boyz, melee: true}
  - {attacker: hellblasters, target: terminators}
  - {attacker: berzerkers, target: terminators + captain, melee: true}
  - {attacker: crisis-team, target: knight, half_range: true}
  - {attacker: devastators, target: heavy-tank}
  - {attacker: boyz, target: marines, melee: true}

  # Fights
  - name: berzerkers charge terminators
    attacker: berzerkers
    target: terminators
    fight: true
    charge: 8
  - name: boyz charge intercessors through Overwatch, 10e
    edition: 10e
    attacker: boyz
    target: intercessors
    fight: true
    overwatch: true
    rounds: 2

  # 10th edition, mostly where its rules differ
  - name: 10x bolt rifle into marines, 10e
    edition: 10e
    attacker: 10x bolt rifle
    target: marines
    cover: true
  - name: 3x mortar into light-infantry, 10e
    edition: 10e
    attacker: 3x mortar
    target: light-infantry
    indirect: true
  - name: 3x sniper rifle into marines + captain, 10e
    edition: 10e
    attacker: 3x sniper rifle
    target: marines + captain
    precision: true
  - name: 5x plasma incinerator (supercharge) into terminators, 10e
    edition: 10e
    attacker: 5x plasma incinerator (supercharge)
    target: terminators
  - name: 4x heavy bolter into intercessors, 10e
    edition: 10e
    attacker: 4x heavy bolter
    target: intercessors
    stationary: true
  - name: 5x thunder hammer into monster, 10e
    edition: 10e
    attacker: 5x thunder hammer
    target: monster
  - name: knight into terminators, 10e
    edition: 10e
    attacker: knight
    target: terminators
  - name: devastators into heavy-tank, 10e
    edition: 10e
    attacker: devastators
    target: heavy-tank
    cover: true
  - name: berzerkers into terminators + captain, 10e
    edition: 10e
    attacker: berzerkers
    target: terminators + captain
    melee: true
