# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Defend At All Costs: ['+1 to hit: own dire avengers/own guardians/own support weapon/own war walkers and if either unit is on an objective']
  Warding Salvoes:
    source: stratagem
    cp: 1
    for: dire avengers/guardians
    unit: ['reroll wounds: if the target is on an objective']
  Shield Nodes:
    source: stratagem
    cp: 1
    for: dire avengers/guardians
    unit: ['-1 to be wounded: if it is on an objective']
  Blades of Asuryan:
    source: stratagem
    cp: 1
    for: dire avengers/guardians
    unit: ['pistol: ranged']
  Time to Strike:
    source: stratagem
    cp: 1
    for: storm guardians
    unit: ['assault: ranged']
pack:
  name: Guardian Battlehost
  enhancements:
    Craftworld’s Champion: {points: 25, for: asuryani}
    Ethereal Pathway: {points: 30, for: asuryani}
    Protector of the Paths:
      points: 20
      for: asuryani
      rules:
        Protector of the Paths:
          leading: ['overwatch hits 5+: own unit dire avengers/own unit guardians and if used']
        Protector of the Paths (On an objective):
          leading: ['overwatch hits 4+: own unit dire avengers/own unit guardians and if it is on an objective']
    Breath of Vaul:
      points: 10
      for: asuryani
      rules:
        Breath of Vaul:
          leading: ['reroll attacks: weapon flamer and own unit storm guardians', 'reroll damage: weapon fusion gun and own unit storm guardians']
  digests: {Defend At All Costs: af941791fa, Warding Salvoes: 61957d65cc, Shield Nodes: a94661b1f8, Vaul’s Vengeance: 2e62d0e053, Blades of Asuryan: b6a7404a3c, Time to Strike: 586b635853, Cost of Victory: 989f1603db, Craftworld’s Champion: 5762f6ab90, Ethereal Pathway: 5f7b87a380, Protector of the Paths: 52352377ab, Breath of Vaul: d48929eb6e}
